package reader

import (
	"cmp"
	"io"
	"strings"

	"assay/internal/finding"
)

var gitlabFormat = format{name: "gitlab", list: "vulnerabilities", marker: "location", sibling: "version", read: readGitLab}

type gitlabVulnerability struct {
	Name        string `json:"name"`
	Message     string `json:"message"`
	Description string `json:"description"`
	Severity    string `json:"severity"`
	Identifiers []struct {
		Type  string `json:"type"`
		Name  string `json:"name"`
		Value words  `json:"value"`
	} `json:"identifiers"`
	Location *struct {
		File      string   `json:"file"`
		StartLine position `json:"start_line"`
		EndLine   position `json:"end_line"`
	} `json:"location"`
	Flags []struct {
		Type string `json:"type"`
	} `json:"flags"`
}

func readGitLab(input io.Reader) (*Report, error) {
	var document struct {
		Vulnerabilities stream[gitlabVulnerability] `json:"vulnerabilities"`
		Scan            struct {
			Status  string `json:"status"`
			Scanner struct {
				Name    string `json:"name"`
				Version string `json:"version"`
			} `json:"scanner"`
			Messages []struct {
				Level string `json:"level"`
				Value string `json:"value"`
			} `json:"messages"`
		} `json:"scan"`
	}
	found := newCollector()
	document.Vulnerabilities.visit = func(v *gitlabVulnerability) error { return v.addTo(found) }
	if err := decode(input, &document); err != nil {
		return nil, err
	}
	scan := document.Scan
	report := &Report{Tool: scan.Scanner.Name, Version: scan.Scanner.Version, Findings: found.all()}
	for _, message := range scan.Messages {
		switch message.Level {
		case "fatal":
			return nil, failedRun(message.Value)
		case "warn":
			report.warnf("%s", firstLine(message.Value))
		}
	}
	if strings.EqualFold(scan.Status, "failure") {
		return nil, failedRun(`its status is "failure"`)
	}
	if !document.Vulnerabilities.present {
		return nil, failedRun(`"vulnerabilities" is null`)
	}
	return report, nil
}

func (v *gitlabVulnerability) addTo(found *collector) error {
	if v.Location == nil {
		return missing("location")
	}
	f := finding.Finding{
		Severity: severityNamed(v.Severity),
		Message:  cmp.Or(v.Message, v.Name, v.Description),
		Location: finding.Location{Path: v.Location.File, Line: int(v.Location.StartLine), EndLine: int(v.Location.EndLine)},
	}
	var cwes []string
	for _, identifier := range v.Identifiers {
		value := cmp.Or(identifier.Value.first(), identifier.Name)
		if strings.EqualFold(identifier.Type, "cwe") {
			cwes = append(cwes, value)
			value = cmp.Or(identifier.Name, value)
		}
		f.Rule = cmp.Or(f.Rule, value)
	}
	f.CWEs = found.parseCWEs(cwes...)
	for _, flag := range v.Flags {
		if flag.Type == "flagged-as-likely-false-positive" {
			f.Suppressed = "flagged as a likely false positive"
		}
	}
	found.add(f)
	return nil
}
