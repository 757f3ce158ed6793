package reader

import (
	"cmp"
	"fmt"
	"io"

	"assay/internal/finding"
)

var assayFormat = format{name: "assay", list: "findings", marker: "location", sibling: "schema_version", read: readAssay}

// assaySchema is the newest version of `assay scan --format json` that is understood.
const assaySchema = 1

func readAssay(input io.Reader) (*Report, error) {
	var document struct {
		Schema     int                     `json:"schema_version"`
		Tool       string                  `json:"tool"`
		Version    string                  `json:"version"`
		Findings   stream[finding.Finding] `json:"findings"`
		Known      stream[finding.Finding] `json:"known"`
		Suppressed stream[finding.Finding] `json:"suppressed"`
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
	report := &Report{Tool: cmp.Or(document.Tool, "assay"), Version: document.Version, Findings: found.all(), Skipped: document.Skipped}
	for _, gap := range document.Partial {
		report.Skipped = append(report.Skipped, Skip{Path: gap.Path, Reason: gap.Reason, Partial: true})
	}
	for _, gap := range document.Incomplete {
		report.Skipped = append(report.Skipped, Skip{Path: gap.Location.Path, Reason: gap.Reason, Partial: true})
	}
	return report, nil
}
