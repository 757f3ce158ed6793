package scanreport

import (
	"encoding/json"
	"io"
	"slices"

	"assay/internal/finding"
	"assay/internal/lang"
	"assay/internal/scan"
	"assay/internal/version"
)

// schemaVersion changes when a reader of the JSON report would misread it.
const schemaVersion = 1

type jsonReport struct {
	SchemaVersion int         `json:"schema_version"`
	Tool          string      `json:"tool"`
	Version       string      `json:"version"`
	Summary       jsonSummary `json:"summary"`
	// Findings includes those that a language model rejected, each with its review.
	Findings   []finding.Finding `json:"findings"`
	Known      []finding.Finding `json:"known"`
	Suppressed []finding.Finding `json:"suppressed"`
	Partial    []scan.Partial    `json:"partly_parsed"`
	Skipped    []scan.Skip       `json:"skipped"`
	Incomplete []lang.Incomplete `json:"incomplete"`
	Uncovered  map[string]int    `json:"uncovered"`
	Notes      []string          `json:"notes,omitempty"`
}

type jsonSummary struct {
	Findings   int `json:"findings"`
	Rejected   int `json:"rejected"`
	Unverified int `json:"unverified"`
	Known      int `json:"known"`
	Suppressed int `json:"suppressed"`
	Scanned    int `json:"files_scanned"`
	Lines      int `json:"lines_scanned"`
	Partial    int `json:"files_partly_parsed"`
	Skipped    int `json:"skipped"`
}

func (r *Report) writeJSON(w io.Writer) error {
	findings := slices.Concat(r.live, r.rejected)
	slices.SortStableFunc(findings, finding.Compare)
	return encode(w, jsonReport{
		SchemaVersion: schemaVersion,
		Tool:          "assay",
		Version:       version.String(),
		Summary: jsonSummary{
			Findings: len(r.live), Rejected: len(r.rejected), Unverified: r.unverified(),
			Known: len(r.known), Suppressed: len(r.suppressed),
			Scanned: len(r.scan.Scanned), Lines: r.scan.Lines, Partial: len(r.scan.Partial), Skipped: len(r.scan.Skipped),
		},
		Findings:   orEmpty(findings),
		Known:      orEmpty(r.known),
		Suppressed: orEmpty(r.suppressed),
		Partial:    orEmpty(r.scan.Partial),
		Skipped:    orEmpty(r.scan.Skipped),
		Incomplete: orEmpty(r.scan.Incomplete),
		Uncovered:  r.scan.Uncovered,
		Notes:      r.Notes,
	})
}

// orEmpty has a list written as [] rather than null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// An object is a JSON object in a format that we only write.
type object = map[string]any

func encode(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
