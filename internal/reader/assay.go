package reader

import (
	"fmt"
	"io"

	"assay/internal/finding"
)

var assayFormat = format{name: "assay", list: "findings", marker: "location", sibling: "schema_version", read: readAssay}

// assaySchema is the newest version of `assay scan --format json` that is understood.
const assaySchema = 1

func readAssay(input io.Reader) (*Report, error) {
	var document struct {
		Schema   int                     `json:"schema_version"`
		Findings stream[finding.Finding] `json:"findings"`
	}
	found := newCollector()
	document.Findings.visit = func(f *finding.Finding) error {
		found.add(*f)
		return nil
	}
	if err := decode(input, &document); err != nil {
		return nil, err
	}
	if document.Schema > assaySchema {
		return nil, fmt.Errorf("schema_version %d is from a later release of assay", document.Schema)
	}
	return &Report{Tool: "assay", Findings: found.all()}, nil
}
