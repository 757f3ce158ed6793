package score

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"assay/internal/cwe"
	"assay/internal/runfile"
)

// File scores every run of a file in place: it puts labels and findings in
// order, and fills in outcomes, fates and figures. Only the fates suppressed,
// rejected and unknown path are taken as given, so a file can be scored again.
func File(file *runfile.File) error {
	s := scorer{families: cwe.NewTable(file.Families...), policies: map[string]*Policy{}, meanOverCategories: true}
	for _, target := range file.Targets {
		policy, err := PolicyNamed(target.Policy)
		if err != nil {
			return err
		}
		s.policies[target.Name] = policy
		s.meanOverCategories = s.meanOverCategories && policy.meanOverCategories
	}
	for i := range file.Runs {
		if err := s.score(&file.Runs[i]); err != nil {
			return err
		}
		file.FlagEverything = s.flagEverything(file.Runs[i].Labels)
	}
	return nil
}

type scorer struct {
	families           *cwe.Table
	policies           map[string]*Policy
	meanOverCategories bool
}

// A fileID names one file of a corpus.
type fileID struct{ target, path string }

func (a fileID) compare(b fileID) int {
	return cmp.Or(cmp.Compare(a.target, b.target), cmp.Compare(a.path, b.path))
}

// A fileCase is the labels and findings of one file.
type fileCase struct {
	labels   []runfile.Label
	findings []runfile.Finding
}

func (s *scorer) score(run *runfile.Run) error {
	slices.SortFunc(run.Unscanned, func(a, b runfile.Unscanned) int {
		return cmp.Or(fileID{a.Target, a.Path}.compare(fileID{b.Target, b.Path}), cmp.Compare(a.Reason, b.Reason))
	})
	slices.SortFunc(run.Labels, func(a, b runfile.Label) int { return a.Compare(&b.Label) })
	files := sortFindings(run.Findings)
	for start, end := 0, 0; start < len(run.Labels); start = end {
		id := fileID{run.Labels[start].Target, run.Labels[start].Path}
		for end < len(run.Labels) && id == (fileID{run.Labels[end].Target, run.Labels[end].Path}) {
			end++
		}
		files[id] = fileCase{run.Labels[start:end], files[id].findings}
	}

	match := fileMatch{families: s.families, Policy: Strict}
	for _, file := range files {
		match.labels, match.findings = file.labels, file.findings
		match.run()
	}
	run.Strict = totals(count(run), run.Labels, nil)

	for id, file := range files {
		match.Policy, match.labels, match.findings = s.policies[id.target], file.labels, file.findings
		if id.target == "" && match.Policy == nil {
			continue // the path lies in no target
		}
		if match.Policy == nil {
			return fmt.Errorf("%s: the target %q is not listed", run.Scanner, id.target)
		}
		match.run()
		match.explainMisses()
	}
	for _, unscanned := range run.Unscanned {
		explainSilence(files[fileID{unscanned.Target, unscanned.Path}].labels, unscanned.Partial)
	}
	s.tally(run)
	if run.Review == nil {
		return nil
	}
	return s.measureReview(run)
}

// sortFindings puts findings in an order that depends on their content alone,
// and returns them by file. Findings are large and many, so each is moved to
// its file's stretch in one step, and only the stretches are sorted.
func sortFindings(findings []runfile.Finding) map[fileID]fileCase {
	number := map[fileID]int{}
	var sizes []int
	place := make([]int, len(findings))
	for i := range findings {
		id := fileID{findings[i].Target, findings[i].Path}
		n, seen := number[id]
		if !seen {
			n, number[id], sizes = len(sizes), len(sizes), append(sizes, 0)
		}
		place[i] = n
		sizes[n]++
	}
	files := make(map[fileID]fileCase, len(number))
	next, offset := make([]int, len(sizes)), 0
	for _, id := range slices.SortedFunc(maps.Keys(number), fileID.compare) {
		n := number[id]
		next[n], offset = offset, offset+sizes[n]
		files[id] = fileCase{findings: findings[next[n]:offset]}
	}
	for i, n := range place {
		place[i] = next[n]
		next[n]++
	}
	for i := range findings {
		for j := place[i]; j != i; j = place[i] {
			findings[i], findings[j] = findings[j], findings[i]
			place[i], place[j] = place[j], j
		}
	}
	for _, file := range files {
		slices.SortFunc(file.findings, compareInFile)
	}
	return files
}

func compareInFile(a, b runfile.Finding) int {
	if a.Line != b.Line {
		return cmp.Compare(a.Line, b.Line)
	}
	return cmp.Or(
		cmp.Compare(a.Rule, b.Rule),
		cmp.Compare(a.EndLine, b.EndLine),
		cmp.Compare(a.BuiltAt, b.BuiltAt),
		slices.Compare(a.CWEs, b.CWEs),
		cmp.Compare(a.Message, b.Message),
		cmp.Compare(givenFate(&a), givenFate(&b)),
	)
}

func givenFate(f *runfile.Finding) runfile.Fate {
	if setAside(f) {
		return f.Fate
	}
	return ""
}
