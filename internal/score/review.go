package score

import (
	"cmp"
	"slices"

	"assay/internal/finding"
	"assay/internal/runfile"
)

// measureReview scores a run again without the model's discoveries, and then
// without its rejections too, so that a gain by one cannot hide a loss by the other.
func (s *scorer) measureReview(run *runfile.Run) error {
	review := *run.Review // other copies of the run may share it
	verified := runfile.Run{Scanner: run.Scanner, Labels: slices.Clone(run.Labels)}
	verified.Findings = slices.DeleteFunc(slices.Clone(run.Findings), func(f runfile.Finding) bool { return review.Discover && f.Discovered })
	before := runfile.Run{Scanner: run.Scanner, Labels: slices.Clone(run.Labels), Findings: slices.Clone(verified.Findings)}
	for i := range before.Findings {
		if f := &before.Findings[i]; review.Verify && f.Fate == runfile.Rejected {
			f.Fate = ""
		}
	}
	if err := cmp.Or(s.score(&verified), s.score(&before)); err != nil {
		return err
	}
	review.Effect = runfile.Effect{
		Before: before.Totals, FalseRemoved: before.Totals.FP - verified.Totals.FP, Lost: lost(&before, &verified),
		Discovered: len(run.Findings) - len(verified.Findings),
		TrueAdded:  run.Totals.TP - verified.Totals.TP, FalseAdded: run.Totals.FP - verified.Totals.FP,
	}
	if review.Verify {
		review.Verdicts = verdicts(&before)
	}
	run.Review = &review
	return nil
}

func lost(before, after *runfile.Run) []runfile.Lost {
	reasons := map[string]string{}
	for i := range before.Findings {
		if f := &before.Findings[i]; f.Fate == runfile.Hit && f.Review != nil {
			reasons[f.Label] = f.Review.Reason
		}
	}
	list := []runfile.Lost{}
	for i := range before.Labels {
		if label := &before.Labels[i]; label.Outcome == runfile.Found && after.Labels[i].Outcome != runfile.Found {
			list = append(list, runfile.Lost{Target: label.Target, Place: label.Place(), Rule: label.Rule, Reason: reasons[label.ID]})
		}
	}
	return list
}

// verdicts takes a run that was scored with no finding rejected.
func verdicts(run *runfile.Run) map[runfile.Expectation]map[finding.Verdict]int {
	labels := map[string]*runfile.Label{}
	for i := range run.Labels {
		labels[run.Labels[i].ID] = &run.Labels[i]
	}
	table := map[runfile.Expectation]map[finding.Verdict]int{}
	for i := range run.Findings {
		f := &run.Findings[i]
		if f.Review == nil {
			continue
		}
		expected := runfile.ExpectNothing
		switch label := labels[f.Label]; {
		case f.Fate == runfile.False || label != nil && !label.Flawed:
			expected = runfile.ExpectFalse
		case label != nil:
			expected = cmp.Or(runfile.Expectation(label.Verdict), runfile.ExpectTrue)
		}
		if table[expected] == nil {
			table[expected] = map[finding.Verdict]int{}
		}
		table[expected][f.Review.Verdict]++
	}
	return table
}
