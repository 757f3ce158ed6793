package evalhtml

import (
	"cmp"
	"math"
	"slices"

	"assay/internal/runfile"
	"assay/internal/stats"
)

// plotSize is the side of the plot, in the units of its SVG.
const plotSize = 300

// A plot places each run by its false and true positive rates.
type plot struct {
	Points []point
	Ticks  []tick
	// NoSafeLabels is set where there is no false positive rate, and every run stands at 0.
	NoSafeLabels bool
}

type point struct {
	Run  int
	Name string
	runfile.Totals
	X, Y float64
	// Left, Right, Top and Bottom bound the 95% intervals.
	Left, Right, Top, Bottom float64
	LabelX, LabelY           float64
	Anchor                   string
}

type tick struct {
	X, Y    float64
	Percent int
}

func plotX(rate float64) float64 { return math.Round(rate*plotSize*10) / 10 }
func plotY(rate float64) float64 { return plotX(1 - rate) }

func newPlot(file *runfile.File) plot {
	p := plot{NoSafeLabels: file.FlagEverything.FPR == nil}
	for percent := 0; percent <= 100; percent += 25 {
		p.Ticks = append(p.Ticks, tick{plotX(float64(percent) / 100), plotY(float64(percent) / 100), percent})
	}
	for i := range file.Runs {
		totals := file.Runs[i].Totals
		tpr, fpr := *cmp.Or(totals.Recall, new(0.0)), *cmp.Or(totals.FPR, new(0.0))
		tprs, fprs := cmp.Or(totals.Intervals.Recall, &stats.Interval{}), cmp.Or(totals.Intervals.FPR, &stats.Interval{})
		p.Points = append(p.Points, point{
			Run: i, Name: file.Runs[i].Scanner, Totals: totals, X: plotX(fpr), Y: plotY(tpr),
			Left: plotX(fprs.Low), Right: plotX(fprs.High), Top: plotY(tprs.High), Bottom: plotY(tprs.Low),
		})
	}
	placeLabels(p.Points)
	return p
}

// placeLabels puts each name above its point on the roomier side, and moves it down clear of those before it.
func placeLabels(points []point) {
	const gap, lineHeight, width = 9, 13, 110
	slices.SortStableFunc(points, func(a, b point) int { return cmp.Compare(a.Y, b.Y) })
	for i := range points {
		p := &points[i]
		p.LabelX, p.LabelY, p.Anchor = p.X+gap, p.Y-gap/2, "start"
		if p.X > plotSize-width {
			p.LabelX, p.Anchor = p.X-gap, "end"
		}
		if p.LabelY < lineHeight {
			p.LabelY += lineHeight + gap/2
		}
		for _, earlier := range points[:i] {
			if math.Abs(earlier.X-p.X) < width {
				p.LabelY = max(p.LabelY, earlier.LabelY+lineHeight)
			}
		}
	}
}
