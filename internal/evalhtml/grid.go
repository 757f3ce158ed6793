package evalhtml

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"assay/internal/cwe"
	"assay/internal/runfile"
)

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
