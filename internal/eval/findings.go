package eval

import (
	"cmp"
	"fmt"
	"slices"

	"assay/internal/finding"
	"assay/internal/reader"
	"assay/internal/runfile"
)

// unscored puts a submission's findings beside the labels, and lets go of its reports.
func (job *Job) unscored(s *submission, parts []part) runfile.Run {
	run, total := s.run, 0
	for _, report := range s.reports {
		total += len(report.Findings)
	}
	run.Findings = make([]runfile.Finding, 0, total)
	for _, part := range parts {
		run.Labels = slices.Grow(run.Labels, len(part.target.Labels))
		for _, label := range part.target.Labels {
			if part.holds(label.Path) {
				run.Labels = append(run.Labels, runfile.Label{Label: label})
			}
		}
		addReport(&run, part, s.reports[part.target.Name])
	}
	if outside := s.reports[""]; outside != nil {
		for i := range outside.Findings {
			run.Findings = append(run.Findings, stored("", &outside.Findings[i], false))
		}
	}
	s.reports = nil
	return run
}

func addReport(run *runfile.Run, part part, report *reader.Report) {
	target := part.target
	known := knownPaths(target)
	for i := range report.Findings {
		if f := &report.Findings[i]; part.holds(f.Location.Path) {
			inTarget := known[f.Location.Path] || !target.HasSource() && isInside(f.Location.Path)
			run.Findings = append(run.Findings, stored(target.Name, f, inTarget))
		}
	}
	for _, skip := range report.Skipped {
		if part.holds(skip.Path) {
			run.Unscanned = append(run.Unscanned, runfile.Unscanned{Target: target.Name, Path: skip.Path, Reason: skip.Reason, Partial: skip.Partial})
		}
	}
}

func stored(target string, f *finding.Finding, knownPath bool) runfile.Finding {
	record := runfile.Finding{
		Target: target, Path: f.Location.Path, Line: f.Location.Line,
		Rule: f.Rule, CWEs: f.CWEs, Message: f.Message, Review: f.Review, Discovered: f.Evidence == finding.Model,
	}
	if f.Location.EndLine > f.Location.Line {
		record.EndLine = f.Location.EndLine
	}
	if f.BuiltAt != nil && f.BuiltAt.Path == f.Location.Path && f.BuiltAt.Line != f.Location.Line {
		record.BuiltAt = f.BuiltAt.Line
	}
	switch {
	case f.Suppressed != "":
		record.Fate = runfile.Suppressed
	case !knownPath:
		record.Fate = runfile.UnknownPath
	case f.Rejected():
		record.Fate = runfile.Rejected
	}
	return record
}

// checkPaths refuses a scan that read some other code. A recorded report is checked as it is lined up.
func checkPaths(run *runfile.Run) error {
	stray := ""
	for i := range run.Findings {
		if run.Recorded || run.Findings[i].Fate != runfile.UnknownPath {
			return nil
		}
		stray = cmp.Or(stray, run.Findings[i].Path)
	}
	if stray == "" {
		return nil
	}
	return fmt.Errorf("scanner %s: none of its paths, such as %s, fits a file that it was given", run.Scanner, stray)
}

// warnOfGaps says on standard error what makes a score less than it seems.
func (job *Job) warnOfGaps(run *runfile.Run) {
	var unknown, withoutCWE, unverified int
	for i := range run.Findings {
		if review := run.Findings[i].Review; review != nil && review.Verdict == finding.Unverified {
			unverified++
		}
		switch f := &run.Findings[i]; {
		case f.Fate == runfile.UnknownPath:
			unknown++
		case len(f.CWEs) == 0:
			withoutCWE++
		}
	}
	if unknown > 0 {
		job.Warn("%s: %d of %d findings are on paths that are not in the corpus, and are not scored", run.Scanner, unknown, len(run.Findings))
	}
	if withoutCWE > 0 {
		job.Warn("%s: %d of %d findings have no CWE; a rule-to-CWE map in the config can give them one", run.Scanner, withoutCWE, len(run.Findings))
	}
	if unverified > 0 {
		job.Warn("%s: %d of %d findings got no usable answer from the model, and stand as they were", run.Scanner, unverified, len(run.Findings))
	}
	if n := len(run.Unscanned); n > 0 {
		job.Warn("%s: files skipped or not fully parsed: %d", run.Scanner, n)
	}
}
