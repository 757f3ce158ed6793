// Package scanreport writes the result of a scan for people and for programs.
// Each format has a file of its own.
package scanreport

import (
	"fmt"
	"io"
	"strings"
	"time"

	"assay/internal/finding"
	"assay/internal/model"
	"assay/internal/scan"
	"assay/internal/secret"
)

// Formats names what Write can make. The first is the default.
var Formats = []string{"text", "json", "sarif", "gitlab", "html"}

// Options says how to present a result.
type Options struct {
	// Known holds the fingerprints of findings that a baseline or an earlier commit already had.
	Known map[string]bool
	// Color is for text on a terminal.
	Color bool
	// Verbose lists every skipped and partly parsed file in text.
	Verbose bool
	// Notes are further lines for the summary.
	Notes []string
	// Started and Finished appear only in GitLab's format, which demands them.
	Started, Finished time.Time
}

// A Report is a result with each finding in exactly one of four lists.
type Report struct {
	Options
	scan *scan.Result
	// live findings are shown, and decide the exit code.
	live, rejected, suppressed, known []finding.Finding
	// sources caches masked files by path.
	sources map[string]*secret.File
}

// New prepares a result for writing.
func New(result *scan.Result, options Options) *Report {
	r := &Report{Options: options, scan: result, sources: map[string]*secret.File{}}
	for _, f := range result.Findings {
		list := &r.live
		switch {
		case f.Suppressed != "":
			list = &r.suppressed
		case options.Known[f.Fingerprint]:
			list = &r.known
		case f.Rejected():
			list = &r.rejected
		}
		*list = append(*list, secret.MaskFinding(f))
	}
	return r
}

// Live returns the findings that are not suppressed, known or rejected.
func (r *Report) Live() []finding.Finding { return r.live }

// Write writes the report in one of Formats.
func (r *Report) Write(w io.Writer, format string) error {
	switch format {
	case "text":
		return r.writeText(w)
	case "json":
		return r.writeJSON(w)
	case "sarif":
		return r.writeSARIF(w)
	case "gitlab":
		return r.writeGitLab(w)
	case "html":
		return r.writeHTML(w)
	}
	return fmt.Errorf("there is no format %q", format)
}

// ruleOf describes a finding's rule, even one that a language model named.
func (r *Report) ruleOf(f finding.Finding) *model.Rule {
	if rule := r.scan.Rules.Get(f.Rule); rule != nil {
		return rule
	}
	return &model.Rule{ID: f.Rule, CWE: f.CWEs, Severity: f.Severity, Title: f.Rule}
}

// detailOf is what a finding's message adds to its rule's title.
func (r *Report) detailOf(f finding.Finding) string {
	title := r.ruleOf(f).Title
	if f.Message == title {
		return ""
	}
	return strings.TrimPrefix(f.Message, title+": ")
}

// CWENames writes a list such as "CWE-95, CWE-94".
func CWENames(cwes []int) string {
	names := make([]string, len(cwes))
	for i, cwe := range cwes {
		names[i] = fmt.Sprint("CWE-", cwe)
	}
	return strings.Join(names, ", ")
}

func place(at finding.Location) string {
	if at.Line == 0 {
		return at.Path
	}
	return fmt.Sprintf("%s:%d", at.Path, at.Line)
}

// describeReview gives a language model's opinion in one sentence.
func describeReview(review *finding.Review) string {
	text := map[finding.Verdict]string{
		finding.Confirmed:     "Confirmed by the model",
		finding.FalsePositive: "Rejected by the model",
		finding.NeedsContext:  "The model needs more context",
		finding.Unverified:    "Not verified",
	}[review.Verdict]
	if review.Reason != "" {
		text += ": " + review.Reason
	}
	if len(review.Cited) > 0 {
		places := make([]string, len(review.Cited))
		for i, at := range review.Cited {
			places[i] = place(at)
		}
		text += " (" + strings.Join(places, ", ") + ")"
	}
	return text
}
