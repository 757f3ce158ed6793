package score

import (
	"cmp"
	"maps"
	"slices"

	"assay/internal/cwe"
	"assay/internal/runfile"
	"assay/internal/stats"
)

func countLabel(c *runfile.Counts, label *runfile.Label) {
	switch label.Outcome {
	case runfile.Found:
		c.TP++
	case runfile.Missed:
		c.FN++
	case runfile.Flagged:
		c.SafeFlagged++
	case runfile.Clean:
		c.TN++
	case runfile.Excused:
	}
}

func isUnjudged(f *runfile.Finding) bool {
	return f.Fate == runfile.Unlabelled || f.Fate == runfile.WithoutCWE || f.Fate == runfile.UnknownPath
}

func countFinding(c *runfile.Counts, f *runfile.Finding) {
	c.FP += f.FalseFlags
	if isUnjudged(f) {
		c.Unjudged++
	}
}

func count(run *runfile.Run) runfile.Counts {
	var counts runfile.Counts
	for i := range run.Labels {
		countLabel(&counts, &run.Labels[i])
	}
	for i := range run.Findings {
		countFinding(&counts, &run.Findings[i])
	}
	return counts
}

// groups are counts by some property.
type groups[Name cmp.Ordered] map[Name]*runfile.Counts

func (g groups[Name]) of(name Name) *runfile.Counts {
	counts := g[name]
	if counts == nil {
		counts = new(runfile.Counts)
		g[name] = counts
	}
	return counts
}

func (g groups[Name]) list(spell func(Name) string) []runfile.Group {
	list := make([]runfile.Group, 0, len(g))
	for _, name := range slices.Sorted(maps.Keys(g)) {
		list = append(list, runfile.Group{Name: spell(name), Counts: *g[name]})
	}
	return list
}

func asIs(name string) string { return name }

func (s *scorer) tally(run *runfile.Run) {
	byTarget, byCWE := groups[string]{}, groups[int]{}
	for name := range s.policies {
		byTarget.of(name)
	}
	twinCWE := map[pairID]int{}
	for i := range run.Labels {
		if label := &run.Labels[i]; label.Flawed && label.Pair != "" {
			twinCWE[pairOf(label)] = mainCWE(label.CWEs)
		}
	}
	flaggedCWE := map[string]int{}
	for i := range run.Labels {
		label := &run.Labels[i]
		countLabel(byTarget.of(label.Target), label)
		countLabel(byCWE.of(cmp.Or(mainCWE(label.CWEs), twinCWE[pairOf(label)])), label)
		if label.Outcome == runfile.Flagged {
			flaggedCWE[label.ID] = mainCWE(label.CWEs)
		}
	}
	run.Fates = map[runfile.Fate]int{}
	for i := range run.Findings {
		f := &run.Findings[i]
		run.Fates[f.Fate]++
		if f.FalseFlags == 0 && !isUnjudged(f) {
			continue
		}
		countFinding(byCWE.of(cmp.Or(flaggedCWE[f.Label], mainCWE(f.CWEs))), f)
		if f.Target != "" {
			countFinding(byTarget.of(f.Target), f)
		}
	}
	run.ByTarget = byTarget.list(asIs)
	run.ByCWE = byCWE.list(func(id int) string {
		if id == 0 {
			return runfile.NoCWE
		}
		return cwe.Name(id)
	})
	run.ByCategory = s.categories(run.Labels)
	run.Totals = totals(count(run), run.Labels, run.ByCategory)
}

func mainCWE(ids []int) int {
	if len(ids) == 0 {
		return 0
	}
	return ids[0]
}

func (s *scorer) categories(labels []runfile.Label) []runfile.Group {
	if !s.meanOverCategories {
		return nil
	}
	byCategory := groups[string]{}
	for i := range labels {
		counts := byCategory.of(cmp.Or(labels[i].Category, cwe.Name(labels[i].CWEs...), runfile.NoCWE))
		countLabel(counts, &labels[i])
		counts.FP = counts.SafeFlagged
	}
	return byCategory.list(asIs)
}

// flagEverything scores a scanner that flags every label and nothing else.
func (s *scorer) flagEverything(labels []runfile.Label) runfile.Totals {
	run := runfile.Run{Labels: slices.Clone(labels)}
	for i := range run.Labels {
		run.Labels[i].Outcome = runfile.Flagged
		if run.Labels[i].Flawed {
			run.Labels[i].Outcome = runfile.Found
		}
	}
	counts := count(&run)
	counts.FP = counts.SafeFlagged
	return totals(counts, run.Labels, s.categories(run.Labels))
}

func totals(c runfile.Counts, labels []runfile.Label, categories []runfile.Group) runfile.Totals {
	pairs := pairAccuracy(labels)
	t := runfile.Totals{
		Counts:    c,
		Precision: c.Precision().Value(), Recall: c.Recall().Value(), F1: c.F1(), FPR: c.FPR().Value(),
		PairAccuracy: pairs.Value(), Pairs: pairs.Whole, PairsRight: pairs.Part,
		Intervals: runfile.Intervals{
			Precision: c.Precision().Interval(), Recall: c.Recall().Interval(), FPR: c.FPR().Interval(),
			F1: stats.F1Interval(c.TP, c.FP, c.FN), PairAccuracy: pairs.Interval(),
		},
	}
	t.TPRMinusFPR, t.Intervals.TPRMinusFPR = stats.MeanDifference([]stats.Share{c.Recall()}, []stats.Share{c.FPR()})
	if c.Unjudged > 0 {
		all := float64(c.TP + c.FP + c.Unjudged)
		t.PrecisionRange = &stats.Interval{Low: float64(c.TP) / all, High: float64(c.TP+c.Unjudged) / all}
	}
	var tprs, fprs []stats.Share
	for _, category := range categories {
		// OWASP's scorer takes a rate with no cases as 0; leaving the category out would be another score.
		tprs = append(tprs, orZero(category.Recall()))
		fprs = append(fprs, orZero(category.FPR()))
	}
	if mean, interval := stats.MeanDifference(tprs, fprs); mean != nil {
		const percent = 100
		t.Score = new(*mean * percent)
		t.Intervals.Score = &stats.Interval{Low: interval.Low * percent, High: interval.High * percent}
	}
	return t
}

func orZero(rate stats.Share) stats.Share {
	return stats.Share{Part: rate.Part, Whole: max(1, rate.Whole)}
}

type pairID struct{ target, pair string }

func pairOf(label *runfile.Label) pairID { return pairID{label.Target, label.Pair} }

// pairAccuracy is the share of flaws with twins that were found while every twin stayed clean.
func pairAccuracy(labels []runfile.Label) stats.Share {
	twinsClean := map[pairID]bool{}
	for i := range labels {
		if label := &labels[i]; label.Pair != "" && !label.Flawed {
			clean, seen := twinsClean[pairOf(label)]
			twinsClean[pairOf(label)] = (clean || !seen) && label.Outcome == runfile.Clean
		}
	}
	var share stats.Share
	for i := range labels {
		label := &labels[i]
		if clean, hasTwin := twinsClean[pairOf(label)]; hasTwin && label.Flawed && !label.Optional {
			share.Whole++
			if clean && label.Outcome == runfile.Found {
				share.Part++
			}
		}
	}
	return share
}
