package reader

import (
	"cmp"
	"io"
	"slices"

	"assay/internal/finding"
)

var eslintFormat = format{name: "eslint", marker: "filePath", read: readESLint}

type eslintFile struct {
	Path       string          `json:"filePath"`
	Messages   []eslintMessage `json:"messages"`
	Suppressed []eslintMessage `json:"suppressedMessages"`
}

type eslintMessage struct {
	Rule         string             `json:"ruleId"`
	Fatal        bool               `json:"fatal"`
	Severity     int                `json:"severity"`
	Message      string             `json:"message"`
	Line         position           `json:"line"`
	Column       position           `json:"column"`
	EndLine      position           `json:"endLine"`
	EndColumn    position           `json:"endColumn"`
	Suppressions []sarifSuppression `json:"suppressions"`
}

func readESLint(input io.Reader) (*Report, error) {
	report := &Report{Tool: "ESLint"}
	found := newCollector()
	files := stream[eslintFile]{visit: func(file *eslintFile) error {
		if file.Path == "" {
			return missing("filePath")
		}
		path := cleanPath(file.Path)
		report.Scanned = append(report.Scanned, path)
		for _, m := range slices.Concat(file.Messages, file.Suppressed) {
			if m.Fatal {
				report.Skipped = append(report.Skipped, Skip{Path: path, Reason: firstLine(m.Message)})
			}
			// A message with no rule is about ESLint's own directives.
			if m.Rule == "" {
				continue
			}
			found.add(finding.Finding{
				Rule: m.Rule, Severity: cmp.Or(eslintSeverities[m.Severity], finding.Info), Message: m.Message,
				Location:   finding.Location{Path: path, Line: int(m.Line), Column: int(m.Column), EndLine: int(m.EndLine), EndColumn: int(m.EndColumn)},
				Suppressed: suppression(m.Suppressions),
			})
		}
		return nil
	}}
	if err := decode(input, &files); err != nil {
		return nil, err
	}
	report.Findings = found.all()
	return report, nil
}

var eslintSeverities = map[int]finding.Severity{1: finding.Medium, 2: finding.High}
