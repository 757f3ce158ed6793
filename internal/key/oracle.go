package key

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"assay/internal/lazyregexp"
)

// oracleFormat is BACO's: oracles/<target>.json, with the code in fixtures/<target>/.
var oracleFormat = &Format{
	Name:   "oracle",
	Policy: "oracle",
	marks:  []string{"expected_findings", "expected_suppressed"},
	parse:  parseOracle,
}

type oracleEntry struct {
	FilePath scalar `json:"file_path"`
	Line     scalar `json:"line"`
	CWE      scalar `json:"cwe_id"`
	Class    string `json:"class"`
}

// oraclePair joins all of an oracle's labels: its safe files are the twins of its flaws.
const oraclePair = "twins"

func parseOracle(text string, target *Target) ([]Label, error) {
	var oracle struct {
		Target     string         `json:"target"`
		Findings   *[]oracleEntry `json:"expected_findings"`
		Suppressed []oracleEntry  `json:"expected_suppressed"`
	}
	if err := decodeJSON(text, &oracle); err != nil {
		return nil, err
	}
	if oracle.Findings == nil {
		return nil, errors.New(`"expected_findings" is missing`)
	}
	if err := checkOracleLists(text, oracle.Suppressed != nil); err != nil {
		return nil, err
	}
	target.Name = cmp.Or(target.Name, oracle.Target)
	flaws, err := labelsOf(target, "expected_findings", *oracle.Findings, (*oracleEntry).flaw)
	if err != nil {
		return nil, err
	}
	twins, err := labelsOf(target, "expected_suppressed", oracle.Suppressed, (*oracleEntry).twin)
	return slices.Concat(flaws, twins), err
}

// checkOracleLists catches a list that is written twice, of which only one would count,
// and a mistyped list of twins, without which no flag could be false.
func checkOracleLists(text string, hasTwins bool) error {
	seen := map[string]bool{}
	for _, match := range expectedField.FindAllStringSubmatch(text, -1) {
		name := strings.ToLower(match[1])
		switch known := name == "expected_findings" || name == "expected_suppressed"; {
		case known && seen[name]:
			return fmt.Errorf("%q is written twice: put all its entries in one list", match[1])
		case !known && !hasTwins:
			return fmt.Errorf(`unknown field %q: the safe files are listed in "expected_suppressed"`, match[1])
		}
		seen[name] = true
	}
	return nil
}

var expectedField = lazyregexp.New(`"([Ee]xpected[^"]*)"\s*:\s*\[`)

func (e *oracleEntry) flaw() (Label, error) {
	path, pathErr := e.FilePath.path("file_path")
	line, lineErr := e.Line.line("line")
	cwes, cweErr := e.CWE.cwes("cwe_id")
	return Label{Path: path, Line: line, CWEs: cwes, Flawed: true, Category: e.Class, Pair: oraclePair},
		cmp.Or(pathErr, lineErr, cweErr)
}

func (e *oracleEntry) twin() (Label, error) {
	path, err := e.FilePath.path("file_path")
	return Label{Path: path, Pair: oraclePair}, err
}
