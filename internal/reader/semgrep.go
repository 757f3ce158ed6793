package reader

import (
	"cmp"
	"io"

	"assay/internal/finding"
)

var semgrepFormat = format{name: "semgrep", list: "results", marker: "check_id", read: readSemgrep}

type semgrepResult struct {
	CheckID string          `json:"check_id"`
	Path    string          `json:"path"`
	Start   semgrepPosition `json:"start"`
	End     semgrepPosition `json:"end"`
	Extra   struct {
		Message  string `json:"message"`
		Severity string `json:"severity"`
		Ignored  bool   `json:"is_ignored"`
		Metadata struct {
			CWE words `json:"cwe"`
		} `json:"metadata"`
	} `json:"extra"`
}

type semgrepPosition struct {
	Line   position `json:"line"`
	Column position `json:"col"`
}

type semgrepError struct {
	Level   string `json:"level"`
	Type    words  `json:"type"`
	Message string `json:"message"`
	Long    string `json:"long_msg"`
	Path    string `json:"path"`
}

func readSemgrep(input io.Reader) (*Report, error) {
	var document struct {
		Version string                `json:"version"`
		Results stream[semgrepResult] `json:"results"`
		Errors  []semgrepError        `json:"errors"`
		Paths   struct {
			Scanned []string `json:"scanned"`
			Skipped []Skip   `json:"skipped"`
		} `json:"paths"`
	}
	found := newCollector()
	document.Results.visit = func(result *semgrepResult) error { return result.addTo(found) }
	if err := decode(input, &document); err != nil {
		return nil, err
	}
	if !document.Results.present {
		return nil, errNoResults
	}
	report := &Report{Version: document.Version, Findings: found.all(), Scanned: cleanPaths(document.Paths.Scanned)}
	// Other tools' results are converted to this shape, and then carry no version.
	if document.Version != "" {
		report.Tool = "Semgrep"
	}
	for _, skip := range document.Paths.Skipped {
		// The errors say more of the files that Semgrep began and did not finish.
		partial := skip.Reason == "analysis_failed_parser_or_internal_error"
		report.Skipped = append(report.Skipped, Skip{cleanPath(skip.Path), skip.Reason, partial})
	}
	var failures []Skip
	for _, problem := range document.Errors {
		kind := problem.Type.first()
		text := firstLine(cmp.Or(problem.Message, problem.Long, kind))
		switch {
		case problem.Path != "" && !semgrepRuleErrors[kind]:
			failures = append(failures, Skip{cleanPath(problem.Path), text, semgrepPartialErrors[kind]})
		case severityNamed(problem.Level).Rank() >= finding.High.Rank():
			return nil, failedRun(text)
		default:
			report.warnf("%s", text)
		}
	}
	report.Skipped = append(failures, report.Skipped...)
	return report, nil
}

var errNoResults = failedRun(`"results" is null or missing, so the analysis never began`)

var (
	semgrepPartialErrors = map[string]bool{"PartialParsing": true, "Timeout": true, "Fixpoint timeout": true, "Too many matches": true}
	// The path of these errors is a file of rules.
	semgrepRuleErrors = map[string]bool{"Rule parse error": true, "PatternParseError": true, "Invalid YAML": true, "InvalidRuleSchemaError": true}
)

func (r *semgrepResult) addTo(found *collector) error {
	if r.CheckID == "" {
		return missing("check_id")
	}
	f := finding.Finding{
		Rule:     r.CheckID,
		CWEs:     found.parseCWEs(r.Extra.Metadata.CWE...),
		Severity: severityNamed(r.Extra.Severity),
		Message:  r.Extra.Message,
		Location: finding.Location{
			Path: r.Path, Line: int(r.Start.Line), Column: int(r.Start.Column),
			EndLine: int(r.End.Line), EndColumn: int(r.End.Column),
		},
	}
	if r.Extra.Ignored {
		f.Suppressed = suppressedInSource
	}
	found.add(f)
	return nil
}
