// Package stats holds the intervals and the paired test that go with every score.
package stats

import (
	"cmp"
	"math"
	"slices"
)

// z95 is the normal quantile that leaves 2.5% in each tail.
const z95 = 1.959963984540054

// An Interval is a closed range of values.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// A Share is Part out of Whole.
type Share struct{ Part, Whole int }

// Value is the ratio, or nil if there is no denominator.
func (s Share) Value() *float64 {
	if s.Whole == 0 {
		return nil
	}
	return new(float64(s.Part) / float64(s.Whole))
}

// Interval is Wilson's 95% interval, which keeps a width at 0 and at 1. It is
// nil if there is no denominator.
func (s Share) Interval() *Interval {
	if s.Whole == 0 {
		return nil
	}
	n, p := float64(s.Whole), *s.Value()
	scale := 1 + z95*z95/n
	centre := (p + z95*z95/(2*n)) / scale
	margin := z95 * math.Sqrt(p*(1-p)/n+z95*z95/(4*n*n)) / scale
	// Rounding must push neither end past p, nor outside 0 to 1.
	return &Interval{Low: min(p, max(0, centre-margin)), High: max(p, min(1, centre+margin))}
}

// F1Interval is the 95% interval of F1. F1 equals 2J/(1+J) for the share
// J = TP/(TP+FP+FN), and rises with it, so J's interval carries over.
func F1Interval(tp, fp, fn int) *Interval {
	j := Share{tp, tp + fp + fn}.Interval()
	if j == nil {
		return nil
	}
	return &Interval{Low: 2 * j.Low / (1 + j.Low), High: 2 * j.High / (1 + j.High)}
}

// MeanDifference is the mean of plus[i] − minus[i] over the independent pairs
// in which both have a value, with its 95% interval by Newcombe's method of
// adding Wilson margins in quadrature. Both are nil if there is no such pair.
func MeanDifference(plus, minus []Share) (*float64, *Interval) {
	var sum, below, above, pairs float64
	for i := range plus {
		a, b := plus[i].Value(), minus[i].Value()
		if a == nil || b == nil {
			continue
		}
		ia, ib := plus[i].Interval(), minus[i].Interval()
		sum += *a - *b
		below = math.Hypot(below, math.Hypot(*a-ia.Low, ib.High-*b))
		above = math.Hypot(above, math.Hypot(ia.High-*a, *b-ib.Low))
		pairs++
	}
	if pairs == 0 {
		return nil, nil
	}
	return new(sum / pairs), &Interval{Low: (sum - below) / pairs, High: (sum + above) / pairs}
}

// McNemar is the exact two-sided p-value for two scanners judged on the same
// cases, where each alone was right on so many of them.
func McNemar(onlyA, onlyB int) float64 {
	n := onlyA + onlyB
	var tail float64
	for k := range min(onlyA, onlyB) + 1 {
		tail += math.Exp(logFactorial(n) - logFactorial(k) - logFactorial(n-k) - float64(n)*math.Ln2)
	}
	return min(1, 2*tail)
}

func logFactorial(n int) float64 {
	value, _ := math.Lgamma(float64(n) + 1)
	return value
}

// Holm corrects p-values for having made several tests at once.
func Holm(pValues []float64) []float64 {
	order := make([]int, len(pValues))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(pValues[a], pValues[b]) })
	corrected := make([]float64, len(pValues))
	var floor float64
	for rank, i := range order {
		floor = max(floor, min(1, pValues[i]*float64(len(order)-rank)))
		corrected[i] = floor
	}
	return corrected
}
