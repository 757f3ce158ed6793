package evalhtml

import (
	"fmt"
	"slices"
	"strconv"

	"assay/internal/runfile"
	"assay/internal/stats"
)

// A board is the table of scores: a row for each run, and one for flagging everything.
type board struct {
	Columns    []column
	Rows       [][]cell
	Everything []cell
}

type cell struct{ Value, Note string }

type column struct {
	Name, Meaning string
	shown         presence
	cell          func(*runfile.Run) cell
}

// A presence says when a column is shown.
type presence int

const (
	always presence = iota
	ifFilled
)

func estimate(value *float64, interval *stats.Interval, decimals int) cell {
	c := cell{Value: number(value, decimals)}
	if value != nil && interval != nil {
		c.Note = number(&interval.Low, min(decimals, 2)) + " to " + number(&interval.High, min(decimals, 2))
	}
	return c
}

func outOf(part, whole int) cell { return cell{strconv.Itoa(part), "of " + strconv.Itoa(whole)} }

var scoreColumns = []column{
	{"Score", "The mean over categories of TPR − FPR, times 100", ifFilled, func(r *runfile.Run) cell {
		return estimate(r.Totals.Score, r.Totals.Intervals.Score, 1)
	}},
	{"TPR − FPR", "0 for guessing, 1 for a perfect scanner", ifFilled, func(r *runfile.Run) cell {
		return estimate(r.Totals.TPRMinusFPR, r.Totals.Intervals.TPRMinusFPR, 3)
	}},
	{"F1", "The harmonic mean of precision and recall", always, func(r *runfile.Run) cell {
		return estimate(r.Totals.F1, r.Totals.Intervals.F1, 3)
	}},
	{"Precision", "The share of scored findings that are right", always, func(r *runfile.Run) cell {
		return estimate(r.Totals.Precision, r.Totals.Intervals.Precision, 3)
	}},
	{"Recall", "The share of flaws found (TPR)", always, func(r *runfile.Run) cell {
		return estimate(r.Totals.Recall, r.Totals.Intervals.Recall, 3)
	}},
	{"Pairs right", "The share of flaws that were found while their safe twins stayed clean", ifFilled, func(r *runfile.Run) cell {
		return estimate(r.Totals.PairAccuracy, r.Totals.Intervals.PairAccuracy, 3)
	}},
	{"Found", "True positives", always, func(r *runfile.Run) cell { return outOf(r.Totals.TP, r.Totals.TP+r.Totals.FN) }},
	{"False flags", "False positives", always, func(r *runfile.Run) cell { return cell{Value: strconv.Itoa(r.Totals.FP)} }},
	{"Unjudged", "Findings on which the key is silent, and the range of precision from all being wrong to all being right", ifFilled, func(r *runfile.Run) cell {
		if span := r.Totals.PrecisionRange; span != nil {
			return cell{strconv.Itoa(r.Totals.Unjudged), fmt.Sprintf("precision %.2f to %.2f", span.Low, span.High)}
		}
		return cell{}
	}},
	{"Strict F1", "F1 under the strict policy, where every other site with a finding is a false flag", ifFilled, func(r *runfile.Run) cell {
		if r.Scanner == "" {
			return cell{}
		}
		return estimate(r.Strict.F1, r.Strict.Intervals.F1, 3)
	}},
	{"Not scanned", "Files that the scanner skipped, or parsed only in part", ifFilled, func(r *runfile.Run) cell {
		if r.Scans == 0 && len(r.Unscanned) == 0 {
			return cell{}
		}
		return cell{strconv.Itoa(len(r.Unscanned)), "files"}
	}},
	{"CPU time", "With the peak of memory", ifFilled, func(r *runfile.Run) cell {
		if r.Scans == 0 {
			return cell{}
		}
		return cell{fmt.Sprintf("%.1f s", r.CPUSeconds), fmt.Sprintf("%d MB", r.PeakMemory>>20)}
	}},
}

func newBoard(file *runfile.File) board {
	b := board{Rows: make([][]cell, len(file.Runs))}
	for _, c := range slices.Concat(scoreColumns, reviewColumns) {
		cells := make([]cell, len(file.Runs))
		for i := range file.Runs {
			cells[i] = c.cell(&file.Runs[i])
		}
		if c.shown == ifFilled && !slices.ContainsFunc(cells, func(c cell) bool { return c.Value != "" && c.Value != notApplicable }) {
			continue
		}
		b.Columns = append(b.Columns, c)
		for i := range cells {
			b.Rows[i] = append(b.Rows[i], cells[i])
		}
		b.Everything = append(b.Everything, cell{Value: c.cell(&runfile.Run{Totals: file.FlagEverything}).Value})
	}
	return b
}
