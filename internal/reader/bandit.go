package reader

import (
	"io"
	"maps"
	"slices"

	"assay/internal/finding"
)

var banditFormat = format{name: "bandit", list: "results", marker: "test_id", sibling: "metrics", read: readBandit}

type banditResult struct {
	TestID    string     `json:"test_id"`
	Filename  string     `json:"filename"`
	Line      position   `json:"line_number"`
	Lines     []position `json:"line_range"`
	Offset    *position  `json:"col_offset"`
	EndOffset *position  `json:"end_col_offset"`
	Severity  string     `json:"issue_severity"`
	Text      string     `json:"issue_text"`
	CWE       struct {
		ID words `json:"id"`
	} `json:"issue_cwe"`
}

// banditMetrics has an entry for each file that Bandit opened.
type banditMetrics map[string]words

func (m banditMetrics) files() []string {
	delete(m, "_totals")
	if m == nil {
		return nil
	}
	return cleanPaths(append([]string{}, slices.Sorted(maps.Keys(m))...))
}

func readBandit(input io.Reader) (*Report, error) {
	var document struct {
		Results stream[banditResult] `json:"results"`
		Metrics banditMetrics        `json:"metrics"`
		Errors  []struct {
			Filename string `json:"filename"`
			Reason   string `json:"reason"`
		} `json:"errors"`
	}
	found := newCollector()
	document.Results.visit = func(result *banditResult) error { return result.addTo(found) }
	if err := decode(input, &document); err != nil {
		return nil, err
	}
	if !document.Results.present {
		return nil, errNoResults
	}
	report := &Report{Tool: "Bandit", Findings: found.all(), Scanned: document.Metrics.files()}
	for _, problem := range document.Errors {
		report.Skipped = append(report.Skipped, Skip{Path: cleanPath(problem.Filename), Reason: problem.Reason})
	}
	return report, checkOpenedAny(report)
}

// checkOpenedAny catches a mistyped path, for which Bandit reports success.
func checkOpenedAny(report *Report) error {
	if report.Scanned != nil && len(report.Scanned)+len(report.Findings) == 0 && len(report.Skipped) > 0 {
		return failedRun("it opened no file: " + report.Skipped[0].Path + ": " + report.Skipped[0].Reason)
	}
	return nil
}

func (r *banditResult) addTo(found *collector) error {
	if r.TestID == "" {
		return missing("test_id")
	}
	at := finding.Location{Path: r.Filename, Line: int(r.Line), EndLine: int(r.Line)}
	// line_number may be that of one argument. The range is the whole call, as in Bandit's SARIF.
	if len(r.Lines) > 0 {
		at.Line, at.EndLine = int(slices.Min(r.Lines)), int(slices.Max(r.Lines))
	}
	if r.Offset != nil && r.EndOffset != nil {
		at.Column, at.EndColumn = int(*r.Offset)+1, int(*r.EndOffset)+1
	}
	found.add(finding.Finding{
		Rule: r.TestID, CWEs: found.parseCWEs(r.CWE.ID...), Severity: severityNamed(r.Severity), Message: r.Text, Location: at,
	})
	return nil
}
