package evalhtml

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"assay/internal/cwe"
	"assay/internal/runfile"
	"assay/internal/stats"
)

const (
	notApplicable = "n/a"
	paletteSize   = 8
)

func colour(run int) string { return "c" + strconv.Itoa(run%paletteSize) }

func number(value *float64, decimals int) string {
	if value == nil {
		return notApplicable
	}
	return strings.Replace(strconv.FormatFloat(*value, 'f', decimals, 64), "-", "−", 1)
}

func ratio(value *float64) string { return number(value, 3) }

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

func pValue(p float64) string {
	if p < 0.001 {
		return "p < 0.001"
	}
	return fmt.Sprintf("p = %.3f", p)
}

// A board is the table of scores: a row for each run, and one for flagging everything.
type board struct {
	Columns    []column
	Rows       [][]cell
	Everything []cell
}

type cell struct{ Value, Note string }

type column struct {
	Name, Meaning string
	// optional columns are left out where no run has a value.
	optional bool
	cell     func(*runfile.Run) cell
}

func estimate(value *float64, interval *stats.Interval, decimals int) cell {
	c := cell{Value: number(value, decimals)}
	if value != nil && interval != nil {
		c.Note = number(&interval.Low, min(decimals, 2)) + " to " + number(&interval.High, min(decimals, 2))
	}
	return c
}

func outOf(part, whole int) cell { return cell{strconv.Itoa(part), "of " + strconv.Itoa(whole)} }

var columns = []column{
	{"Score", "The mean over categories of TPR − FPR, times 100", true, func(r *runfile.Run) cell {
		return estimate(r.Totals.Score, r.Totals.Intervals.Score, 1)
	}},
	{"TPR − FPR", "0 for guessing, 1 for a perfect scanner", true, func(r *runfile.Run) cell {
		return estimate(r.Totals.TPRMinusFPR, r.Totals.Intervals.TPRMinusFPR, 3)
	}},
	{"F1", "The harmonic mean of precision and recall", false, func(r *runfile.Run) cell {
		return estimate(r.Totals.F1, r.Totals.Intervals.F1, 3)
	}},
	{"Precision", "The share of scored findings that are right", false, func(r *runfile.Run) cell {
		return estimate(r.Totals.Precision, r.Totals.Intervals.Precision, 3)
	}},
	{"Recall", "The share of flaws found (TPR)", false, func(r *runfile.Run) cell {
		return estimate(r.Totals.Recall, r.Totals.Intervals.Recall, 3)
	}},
	{"Pairs right", "The share of flaws that were found while their safe twins stayed clean", true, func(r *runfile.Run) cell {
		return estimate(r.Totals.PairAccuracy, r.Totals.Intervals.PairAccuracy, 3)
	}},
	{"Found", "True positives", false, func(r *runfile.Run) cell { return outOf(r.Totals.TP, r.Totals.TP+r.Totals.FN) }},
	{"False flags", "False positives", false, func(r *runfile.Run) cell { return cell{Value: strconv.Itoa(r.Totals.FP)} }},
	{"Unjudged", "Findings on which the key is silent, and the range of precision from all being wrong to all being right", true, func(r *runfile.Run) cell {
		if span := r.Totals.PrecisionRange; span != nil {
			return cell{strconv.Itoa(r.Totals.Unjudged), fmt.Sprintf("precision %.2f to %.2f", span.Low, span.High)}
		}
		return cell{}
	}},
	{"Strict F1", "F1 under the strict policy, where every other site with a finding is a false flag", true, func(r *runfile.Run) cell {
		if r.Scanner == "" {
			return cell{}
		}
		return estimate(r.Strict.F1, r.Strict.Intervals.F1, 3)
	}},
	{"Not scanned", "Files that the scanner skipped, or parsed only in part", true, func(r *runfile.Run) cell {
		if r.Scans == 0 && len(r.Unscanned) == 0 {
			return cell{}
		}
		return cell{strconv.Itoa(len(r.Unscanned)), "files"}
	}},
	{"CPU time", "With the peak of memory", true, func(r *runfile.Run) cell {
		if r.Scans == 0 {
			return cell{}
		}
		return cell{fmt.Sprintf("%.1f s", r.CPUSeconds), fmt.Sprintf("%d MB", r.PeakMemory>>20)}
	}},
}

func newBoard(file *runfile.File) board {
	b := board{Rows: make([][]cell, len(file.Runs))}
	for _, c := range columns {
		cells := make([]cell, len(file.Runs))
		for i := range file.Runs {
			cells[i] = c.cell(&file.Runs[i])
		}
		if c.optional && !slices.ContainsFunc(cells, func(c cell) bool { return c.Value != "" && c.Value != notApplicable }) {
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

// A gridRow is one CWE, with a cell for each run.
type gridRow struct {
	Name, Title  string
	Flawed, Safe int
	Cells        []gridCell
}

type gridCell struct {
	runfile.Counts
	// Shade is a class from "below4" through "above0" to "above4", by TPR − FPR.
	Shade string
}

func newGrid(file *runfile.File) []gridRow {
	rows := map[string]*gridRow{}
	for i := range file.Runs {
		for _, group := range file.Runs[i].ByCWE {
			if group.Counts == (runfile.Counts{Unjudged: group.Unjudged}) {
				continue
			}
			row := rows[group.Name]
			if row == nil {
				row = &gridRow{Name: group.Name, Title: titleOf(file, group.Name), Cells: make([]gridCell, len(file.Runs))}
				rows[group.Name] = row
			}
			row.Flawed, row.Safe = max(row.Flawed, group.TP+group.FN), group.SafeFlagged+group.TN
			row.Cells[i] = gridCell{group.Counts, shade(group.Counts)}
		}
	}
	var grid []gridRow
	for _, row := range rows {
		grid = append(grid, *row)
	}
	slices.SortFunc(grid, func(a, b gridRow) int { return cmp.Or(len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name)) })
	return grid
}

// titleOf is the key's own name for a CWE.
func titleOf(file *runfile.File, name string) string {
	id, _ := cwe.Parse(name)
	for i := range file.Runs[0].Labels {
		if label := &file.Runs[0].Labels[i]; label.Category != "" && len(label.CWEs) > 0 && label.CWEs[0] == id {
			return label.Category
		}
	}
	return ""
}

func shade(c runfile.Counts) string {
	const steps = 4
	value := cmp.Or(c.TPRMinusFPR(), c.Recall().Value())
	switch {
	case value == nil && c.FP > 0:
		return "below1"
	case value == nil:
		return "above0"
	case *value < 0:
		return fmt.Sprint("below", math.Ceil(-*value*steps))
	}
	return fmt.Sprint("above", math.Round(*value*steps))
}
