package scan

import (
	"cmp"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/git"
	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/secret"
)

// finish turns what the analyses returned into the Result.
func (s *scanner) finish(programs []*program) {
	r := &s.result
	for _, file := range allFiles(programs) {
		s.account(file)
	}
	// A check may point into a file that no front end read.
	for _, f := range r.Findings {
		for _, at := range f.Locations() {
			if r.files[at.Path] == nil {
				text, _ := s.project.Read(at.Path)
				r.files[at.Path] = &ir.File{Source: text}
			}
		}
	}
	s.rebase()
	r.sortLists()

	// Within a repository, the working folder makes no difference to fingerprints.
	top := s.project.root
	if repository, ok := git.Find(s.Paths[0]); ok {
		top = repository.Top
	}
	r.stablePath = func(path string) string { return relative(top, filepath.Join(s.Base, path)) }
	r.Add()
}

func (s *scanner) account(file *ir.File) {
	r := &s.result
	// A page is lowered twice if it holds scripts, and counts once.
	if r.files[file.Path] == nil {
		r.Scanned = append(r.Scanned, file.Path)
		r.files[file.Path] = file
		if file.Source != "" {
			r.Lines += strings.Count(strings.TrimSuffix(file.Source, "\n"), "\n") + 1
		}
	}
	if len(file.Gaps) > 0 {
		first := slices.MinFunc(file.Gaps, func(a, b ir.Gap) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
		r.Partial = append(r.Partial, Partial{file.Path, file.Locate(first.Span).Line, first.Reason, len(file.Gaps)})
	}
}

// Add merges more findings in scanned files into the result. It keeps one for
// each site and rule, fills in what the rule supplies, gives fingerprints and
// applies ignore comments.
func (r *Result) Add(findings ...finding.Finding) {
	r.Findings = append(r.Findings, findings...)
	compareSites := func(a, b finding.Finding) int {
		return cmp.Or(a.Location.Compare(b.Location), cmp.Compare(a.Rule, b.Rule))
	}
	slices.SortStableFunc(r.Findings, func(a, b finding.Finding) int {
		return cmp.Or(compareSites(a, b), cmp.Compare(b.Evidence.Rank(), a.Evidence.Rank()), finding.Compare(a, b))
	})
	r.Findings = slices.CompactFunc(r.Findings, func(a, b finding.Finding) bool { return compareSites(a, b) == 0 })
	for i, f := range r.Findings {
		if rule := r.Rules.Get(f.Rule); rule != nil {
			f.Severity, f.Message = cmp.Or(f.Severity, rule.Severity), cmp.Or(f.Message, rule.Title)
			if len(f.CWEs) == 0 {
				f.CWEs = rule.CWE
			}
		}
		r.Findings[i] = secret.MaskFinding(f)
	}
	r.fingerprint()
	r.suppress()
}

func (r *Result) sortLists() {
	slices.Sort(r.Scanned)
	slices.SortStableFunc(r.Partial, func(a, b Partial) int { return cmp.Compare(a.Path, b.Path) })
	r.Partial = slices.CompactFunc(r.Partial, func(a, b Partial) bool { return a.Path == b.Path })
	slices.SortStableFunc(r.Skipped, func(a, b Skip) int { return cmp.Compare(a.Path, b.Path) })
	r.Skipped = slices.Compact(r.Skipped)
	slices.SortFunc(r.Incomplete, func(a, b lang.Incomplete) int {
		return cmp.Or(a.Location.Compare(b.Location), cmp.Compare(a.Reason, b.Reason))
	})
}

// byFile yields the runs of sorted findings that share a path. They alias findings.
func byFile(findings []finding.Finding) iter.Seq2[string, []finding.Finding] {
	return func(yield func(string, []finding.Finding) bool) {
		for start, end := 0, 0; start < len(findings); start = end {
			path := findings[start].Location.Path
			for end < len(findings) && findings[end].Location.Path == path {
				end++
			}
			if !yield(path, findings[start:end]) {
				return
			}
		}
	}
}
