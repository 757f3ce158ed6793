package evaltext

import (
	"fmt"
	"slices"
	"strconv"

	"assay/internal/runfile"
)

func (s summary) aggregate() {
	s.paragraph("## Aggregate")
	rows := [][]string{append([]string{"Scanner"}, countHeaders...)}
	for i := range s.file.Runs {
		run := &s.file.Runs[i]
		rows = append(rows, append([]string{text(run.Scanner)}, countCells(run.Totals.Counts)...))
		if s.file.Policy != "strict" {
			rows = append(rows, append([]string{"  under strict"}, countCells(run.Strict.Counts)...))
		}
	}
	s.table(append(rows, append([]string{"flag everything"}, countCells(s.file.FlagEverything.Counts)...)))

	rows = [][]string{{"With 95% intervals"}}
	for i := range s.file.Runs {
		rows[0] = append(rows[0], text(s.file.Runs[i].Scanner))
	}
	for _, figure := range figures {
		row := []string{figure.name}
		for i := range s.file.Runs {
			row = append(row, figure.cell(&s.file.Runs[i]))
		}
		if slices.ContainsFunc(row[1:], func(cell string) bool { return cell != "" }) {
			rows = append(rows, row)
		}
	}
	s.table(rows)
}

// figures are the rows of the aggregate. One that is empty for every run is left out.
var figures = []struct {
	name string
	cell func(*runfile.Run) string
}{
	{"Score (mean TPR − FPR × 100)", func(r *runfile.Run) string {
		return when(r.Totals.Score != nil, withInterval(r.Totals.Score, r.Totals.Intervals.Score, 1))
	}},
	{"Precision", func(r *runfile.Run) string { return withInterval(r.Totals.Precision, r.Totals.Intervals.Precision, 3) }},
	{"Precision if all were labelled", func(r *runfile.Run) string {
		if span := r.Totals.PrecisionRange; span != nil {
			return fmt.Sprintf("%.3f to %.3f", span.Low, span.High)
		}
		return ""
	}},
	{"Recall (TPR)", func(r *runfile.Run) string { return withInterval(r.Totals.Recall, r.Totals.Intervals.Recall, 3) }},
	{"FPR", func(r *runfile.Run) string { return withInterval(r.Totals.FPR, r.Totals.Intervals.FPR, 3) }},
	{"F1", func(r *runfile.Run) string { return withInterval(r.Totals.F1, r.Totals.Intervals.F1, 3) }},
	{"TPR − FPR", func(r *runfile.Run) string {
		return withInterval(r.Totals.TPRMinusFPR, r.Totals.Intervals.TPRMinusFPR, 3)
	}},
	{"Pair accuracy", func(r *runfile.Run) string {
		return when(r.Totals.Pairs > 0, withInterval(r.Totals.PairAccuracy, r.Totals.Intervals.PairAccuracy, 3))
	}},
	{"Files not scanned in full", func(r *runfile.Run) string {
		return when(!r.Recorded || len(r.Unscanned) > 0, strconv.Itoa(len(r.Unscanned)))
	}},
	{"TN in files never read", func(r *runfile.Run) string {
		unread := 0
		for i := range r.Labels {
			if r.Labels[i].CleanButUnread() {
				unread++
			}
		}
		return when(unread > 0, strconv.Itoa(unread))
	}},
	{"Mean scan time", func(r *runfile.Run) string { return when(r.Scans > 0, duration(r.Seconds/float64(max(1, r.Scans)))) }},
	{"Total CPU time", func(r *runfile.Run) string { return when(r.Scans > 0, duration(r.CPUSeconds)) }},
	{"Peak memory", func(r *runfile.Run) string { return when(r.PeakMemory > 0, fmt.Sprintf("%d MB", r.PeakMemory>>20)) }},
}
