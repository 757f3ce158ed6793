package key

import (
	"cmp"
	"encoding/json"
	"errors"

	"assay/internal/cwe"
)

// realVulnFormat is the RealVuln benchmark's: flaws and traps in one real application.
var realVulnFormat = &Format{
	Name:     "realvuln",
	Policy:   "realvuln",
	pattern:  "ground-truth.json",
	marks:    []string{"repo_id", "findings"},
	parse:    parseRealVuln,
	detached: true,
}

type realVulnEntry struct {
	ID         scalar   `json:"id"`
	Vulnerable scalar   `json:"is_vulnerable"`
	Class      string   `json:"vulnerability_class"`
	Primary    scalar   `json:"primary_cwe"`
	Acceptable []scalar `json:"acceptable_cwes"`
	File       scalar   `json:"file"`
	Location   struct {
		Start scalar          `json:"start_line"`
		End   scalar          `json:"end_line"`
		Line  json.RawMessage `json:"line"`
	} `json:"location"`
	// These, and Location's Line, are where lines get written by mistake.
	Line      json.RawMessage `json:"line"`
	StartLine json.RawMessage `json:"start_line"`
}

func parseRealVuln(text string, target *Target) ([]Label, error) {
	var truth struct {
		Repo     string           `json:"repo_id"`
		Findings *[]realVulnEntry `json:"findings"`
	}
	if err := decodeJSON(text, &truth); err != nil {
		return nil, err
	}
	if truth.Findings == nil {
		return nil, errors.New(`"findings" is missing`)
	}
	target.Name = cmp.Or(target.Name, truth.Repo)
	return labelsOf(target, "findings", *truth.Findings, (*realVulnEntry).label)
}

func (e *realVulnEntry) label() (Label, error) {
	misplacedLine := e.Line != nil || e.StartLine != nil || e.Location.Line != nil
	if misplacedLine && e.Location.Start == "" {
		return Label{}, errors.New(`its line must be written as "start_line" in "location", or it would cover the whole file`)
	}
	path, pathErr := e.File.path("file")
	flawed, truthErr := e.Vulnerable.truth("is_vulnerable")
	line, endLine, lineErr := lineRange(e.Location.Start, e.Location.End, "start_line", "end_line")
	cwes, cweErr := e.cwes()
	return Label{ID: string(e.ID), Path: path, Line: line, EndLine: endLine, CWEs: cwes, Flawed: flawed, Category: e.Class},
		cmp.Or(pathErr, truthErr, lineErr, cweErr)
}

func (e *realVulnEntry) cwes() ([]int, error) {
	var ids []int
	if e.Primary != "" || len(e.Acceptable) == 0 {
		var err error
		if ids, err = e.Primary.cwes("primary_cwe"); err != nil {
			return nil, err
		}
	}
	for _, name := range e.Acceptable {
		more, err := name.cwes("acceptable_cwes")
		if err != nil {
			return nil, err
		}
		ids = cwe.Union(ids, more)
	}
	return ids, nil
}
