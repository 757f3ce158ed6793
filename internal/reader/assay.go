package reader

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"assay/internal/finding"
)

var assayFormat = format{name: "assay", list: "findings", marker: "rule", sibling: "schema_version", read: readAssay}

// assaySchema is the newest version of `assay scan --format json` that is understood.
const assaySchema = 1

// Write stores a report in assay's own format, from which Read takes it back.
func (r *Report) Write(w io.Writer) error {
	document := struct {
		Schema   int               `json:"schema_version"`
		Tool     string            `json:"tool,omitempty"`
		Version  string            `json:"version,omitempty"`
		Findings []finding.Finding `json:"findings"`
		Scanned  []string          `json:"scanned,omitzero"`
		Skipped  []Skip            `json:"skipped,omitempty"`
	}{assaySchema, r.Tool, r.Version, r.Findings, r.Scanned, r.Skipped}
	if document.Findings == nil {
		document.Findings = []finding.Finding{}
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

func readAssay(input io.Reader) (*Report, error) {
	var document struct {
		Schema     int                     `json:"schema_version"`
		Tool       string                  `json:"tool"`
		Version    string                  `json:"version"`
		Findings   stream[finding.Finding] `json:"findings"`
		Known      stream[finding.Finding] `json:"known"`
		Suppressed stream[finding.Finding] `json:"suppressed"`
		Scanned    []string                `json:"scanned"`
		Skipped    []Skip                  `json:"skipped"`
		Partial    []Skip                  `json:"partly_parsed"`
		Incomplete []struct {
			Location finding.Location `json:"location"`
			Reason   string           `json:"reason"`
		} `json:"incomplete"`
	}
	found := newCollector()
	adder := func(suppressed string) func(*finding.Finding) error {
		return func(f *finding.Finding) error {
			if f.Rule == "" && f.Location.Path == "" {
				return missing("location")
			}
			f.Suppressed = cmp.Or(f.Suppressed, suppressed)
			found.add(*f)
			return nil
		}
	}
	document.Findings.visit = adder("")
	document.Known.visit = adder("in the scan's baseline")
	document.Suppressed.visit = adder(suppressedInSource)
	err := decode(input, &document)
	switch {
	case document.Schema > assaySchema:
		return nil, fmt.Errorf("schema_version %d is from a later release of assay", document.Schema)
	case err != nil:
		return nil, err
	case !document.Findings.present:
		return nil, failedRun(`"findings" is null`)
	}
	report := &Report{Tool: document.Tool, Version: document.Version, Findings: found.all(), Scanned: document.Scanned, Skipped: document.Skipped}
	for _, gap := range document.Partial {
		report.Skipped = append(report.Skipped, Skip{Path: gap.Path, Reason: gap.Reason, Partial: true})
	}
	for _, gap := range document.Incomplete {
		report.Skipped = append(report.Skipped, Skip{Path: gap.Location.Path, Reason: gap.Reason, Partial: true})
	}
	return report, nil
}
