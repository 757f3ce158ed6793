package scanreport

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"assay/internal/finding"
	"assay/internal/textfile"
)

// A Baseline is the findings of an earlier scan: the evidence of each, by fingerprint.
type Baseline map[string]finding.Evidence

// ReadBaseline reads a JSON or SARIF report of assay's own.
func ReadBaseline(path string) (Baseline, error) {
	text, err := textfile.Read(path, 1<<30)
	if err != nil {
		return nil, fmt.Errorf("baseline: %w", err)
	}
	baseline, err := parseBaseline([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("baseline %s: %w", path, err)
	}
	return baseline, nil
}

func parseBaseline(data []byte) (Baseline, error) {
	var report struct {
		SchemaVersion   int `json:"schema_version"`
		Tool            string
		Findings, Known []finding.Finding
		Runs            []struct {
			Tool    struct{ Driver struct{ Name string } }
			Results []struct {
				PartialFingerprints map[string]string
				Properties          struct{ Evidence finding.Evidence }
			}
		}
	}
	notOurs := errors.New("not a report of 'assay scan --format json' or '--format sarif'")
	if err := json.Unmarshal(data, &report); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = fmt.Errorf("line %d: %w", bytes.Count(data[:syntax.Offset], []byte("\n"))+1, err)
		} else if field, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = fmt.Errorf("%s is an unexpected %s", cmp.Or(field.Field, "the whole file"), field.Value)
		}
		return nil, fmt.Errorf("%w: %w", notOurs, err)
	}
	baseline := Baseline{}
	switch {
	case len(report.Runs) == 1 && report.Runs[0].Tool.Driver.Name == "assay":
		for _, result := range report.Runs[0].Results {
			baseline[result.PartialFingerprints[fingerprintKey]] = result.Properties.Evidence
		}
	case report.Tool != "assay" || report.Findings == nil:
		return nil, fmt.Errorf(`%w: it lacks "tool": "assay" or "findings"`, notOurs)
	case report.SchemaVersion > schemaVersion:
		return nil, fmt.Errorf("its schema_version is %d, which needs a later release of assay", report.SchemaVersion)
	}
	for _, f := range slices.Concat(report.Findings, report.Known) {
		baseline[f.Fingerprint] = f.Evidence
	}
	if _, ok := baseline[""]; ok {
		return nil, errors.New("a finding has no fingerprint")
	}
	return baseline, nil
}

// Has reports whether the baseline holds f. Stronger evidence makes it news again.
func (b Baseline) Has(f finding.Finding) bool {
	evidence, ok := b[f.Fingerprint]
	return ok && f.Evidence.Rank() <= evidence.Rank()
}
