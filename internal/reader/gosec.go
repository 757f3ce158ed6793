package reader

import (
	"io"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"assay/internal/finding"
)

// gosec's JSON, unlike its SARIF, names the files that did not compile.
var gosecFormat = format{name: "gosec", list: "Issues", marker: "rule_id", sibling: "Stats", read: readGosec}

type gosecIssue struct {
	Rule     string `json:"rule_id"`
	Severity string `json:"severity"`
	Details  string `json:"details"`
	File     string `json:"file"`
	// Lines is a number, or a range such as "12-14".
	Lines        string             `json:"line"`
	Column       position           `json:"column"`
	Suppressions []sarifSuppression `json:"suppressions"`
	CWE          struct {
		ID words `json:"id"`
	} `json:"cwe"`
}

func readGosec(input io.Reader) (*Report, error) {
	var document struct {
		Issues  stream[gosecIssue] `json:"Issues"`
		Version string             `json:"GosecVersion"`
		Stats   struct {
			Files *int `json:"files"`
		} `json:"Stats"`
		Errors map[string][]struct {
			Error string `json:"error"`
		} `json:"Golang errors"`
	}
	found := newCollector()
	document.Issues.visit = func(issue *gosecIssue) error {
		first, last, _ := strings.Cut(issue.Lines, "-")
		line, _ := strconv.Atoi(first)
		endLine, _ := strconv.Atoi(last)
		found.add(finding.Finding{
			Rule: issue.Rule, CWEs: found.parseCWEs(issue.CWE.ID...), Severity: severityNamed(issue.Severity), Message: issue.Details,
			Location:   finding.Location{Path: issue.File, Line: line, Column: int(issue.Column), EndLine: max(line, endLine)},
			Suppressed: suppression(issue.Suppressions),
		})
		return nil
	}
	if err := decode(input, &document); err != nil {
		return nil, err
	}
	report := &Report{Tool: "gosec", Version: document.Version, Findings: found.all()}
	for _, file := range slices.Sorted(maps.Keys(document.Errors)) {
		for _, problem := range document.Errors[file] {
			if path.Ext(file) == ".go" {
				report.Skipped = append(report.Skipped, Skip{Path: cleanPath(file), Reason: firstLine(problem.Error), Partial: true})
			} else {
				report.warnf("%s", strings.TrimPrefix(file+": "+firstLine(problem.Error), ": "))
			}
		}
	}
	if files := document.Stats.Files; files != nil && *files == 0 && len(report.Findings) == 0 {
		if len(report.Warnings) > 0 {
			return nil, failedRun("it opened no file: " + report.Warnings[0])
		}
		report.Scanned = []string{}
	}
	return report, nil
}
