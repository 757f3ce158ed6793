package reader

import (
	"cmp"
	"io"

	"assay/internal/finding"
)

// BACO writes a bare list, or an object when it is told to include rejected findings.
var (
	bacoFormat     = format{name: "baco", list: "findings", marker: "file_path", read: readBACO}
	bacoListFormat = format{name: "baco", marker: "file_path", read: readBACOList}
)

type bacoFinding struct {
	Title    string   `json:"title"`
	Path     string   `json:"file_path"`
	Line     position `json:"line_number"`
	CWE      words    `json:"cwe_id"`
	Severity string   `json:"severity"`
}

type bacoRejection struct {
	Inline bacoFinding  `json:",inline"`
	Nested *bacoFinding `json:"finding"`
}

func readBACOList(input io.Reader) (*Report, error) {
	found := newCollector()
	list := stream[bacoFinding]{visit: func(f *bacoFinding) error { return f.addTo(found, "") }}
	if err := decode(input, &list); err != nil {
		return nil, err
	}
	// An empty list could be from any tool.
	if found.findings.count == 0 {
		return &Report{}, nil
	}
	return &Report{Tool: "BACO", Findings: found.all()}, nil
}

func readBACO(input io.Reader) (*Report, error) {
	var document struct {
		Findings stream[bacoFinding]   `json:"findings"`
		Rejected stream[bacoRejection] `json:"rejected"`
	}
	found := newCollector()
	document.Findings.visit = func(f *bacoFinding) error { return f.addTo(found, "") }
	document.Rejected.visit = func(r *bacoRejection) error {
		return cmp.Or(r.Nested, &r.Inline).addTo(found, "rejected by the scanner's own verification")
	}
	if err := decode(input, &document); err != nil {
		return nil, err
	}
	if !document.Findings.present {
		return nil, failedRun(`"findings" is null`)
	}
	return &Report{Tool: "BACO", Findings: found.all()}, nil
}

// addTo ignores verification_status, as BACO's own scoring does.
func (f *bacoFinding) addTo(found *collector, suppressed string) error {
	if f.Path == "" {
		return missing("file_path")
	}
	found.add(finding.Finding{
		// BACO has no rules, and its ids are unique to each finding.
		Rule:       cmp.Or(f.CWE.first(), "baco"),
		CWEs:       found.parseCWEs(f.CWE...),
		Severity:   severityNamed(f.Severity),
		Message:    f.Title,
		Location:   finding.Location{Path: f.Path, Line: int(f.Line)},
		Suppressed: suppressed,
	})
	return nil
}
