package compare

import (
	"slices"

	"assay/internal/runfile"
	"assay/internal/score"
)

// A Case is a hit or a false flag that one run has and another lacks.
type Case struct {
	Target string `json:"target"`
	Place  string `json:"place"`
	CWEs   []int  `json:"cwes,omitempty"`
	Rule   string `json:"rule"`
	// Why says, of a hit, why the other run missed it.
	Why string `json:"why,omitempty"`
}

// An Excess is what one run reports and another does not.
type Excess struct {
	Hits       []Case `json:"hits"`
	FalseFlags []Case `json:"false_flags"`
}

// Beyond lists what a run has that another lacks. Both belong to the aligned file.
func Beyond(file *runfile.File, run, other *runfile.Run) Excess {
	excess := Excess{Hits: []Case{}, FalseFlags: []Case{}}
	for i := range run.Labels {
		if label := &run.Labels[i]; label.Outcome == runfile.Found && other.Labels[i].Outcome != runfile.Found {
			excess.Hits = append(excess.Hits, Case{label.Target, label.Place(), label.CWEs, label.Rule, other.Labels[i].Why})
		}
	}
	ours, order := falseFlags(file, run)
	theirs, _ := falseFlags(file, other)
	for _, at := range order {
		for _, f := range surplus(ours[at], theirs[at]) {
			excess.FalseFlags = append(excess.FalseFlags, Case{Target: f.Target, Place: f.Place(), CWEs: f.CWEs, Rule: f.Rule})
		}
	}
	return excess
}

// A site is where a false flag is. It leaves out the rule, so that renaming one changes nothing.
type site struct {
	target, path string
	line         int
	label        string
}

// falseFlags holds each finding as often as it costs a false positive.
func falseFlags(file *runfile.File, run *runfile.Run) (flags map[site][]*runfile.Finding, order []site) {
	byLabel := map[string]bool{}
	for _, target := range file.Targets {
		policy, err := score.PolicyNamed(target.Policy)
		byLabel[target.Name] = err == nil && policy.FlagsLabels()
	}
	flags = map[site][]*runfile.Finding{}
	for i := range run.Findings {
		f := &run.Findings[i]
		for range f.FalseFlags {
			at := site{target: f.Target, path: f.Path, line: f.Line}
			if byLabel[f.Target] {
				at = site{label: f.Label}
			}
			if flags[at] == nil {
				order = append(order, at)
			}
			flags[at] = append(flags[at], f)
		}
	}
	return flags, order
}

// surplus picks as many of our flags at a site as we have more than they, of rules that they lack if possible.
func surplus(ours, theirs []*runfile.Finding) []*runfile.Finding {
	if len(ours) <= len(theirs) {
		return nil
	}
	rules := map[string]int{}
	for _, f := range theirs {
		rules[f.Rule]++
	}
	unmatched := slices.DeleteFunc(slices.Clone(ours), func(f *runfile.Finding) bool {
		rules[f.Rule]--
		return rules[f.Rule] >= 0
	})
	return unmatched[:len(ours)-len(theirs)]
}
