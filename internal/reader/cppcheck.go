package reader

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"

	"assay/internal/finding"
)

// Every release of cppcheck writes XML with CWEs; only recent ones write such SARIF.
var cppcheckFormat = format{name: "cppcheck", read: readCppcheck}

type cppcheckError struct {
	ID        string `xml:"id,attr"`
	Severity  string `xml:"severity,attr"`
	Message   string `xml:"msg,attr"`
	CWE       string `xml:"cwe,attr"`
	Locations []struct {
		File   string `xml:"file,attr"`
		Line   uint32 `xml:"line,attr"`
		Column uint32 `xml:"column,attr"`
	} `xml:"location"`
}

func readCppcheck(input io.Reader) (*Report, error) {
	decoder := xml.NewDecoder(input)
	// The text has been decoded already, whatever its declaration says.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	report := &Report{}
	found := newCollector()
	for {
		token, err := decoder.Token()
		start, _ := token.(xml.StartElement)
		name := start.Name.Local
		fitsHead := err == nil && (name == "" || name == "results" || name == "cppcheck")
		switch {
		case report.Tool == "" && !fitsHead:
			return nil, ErrUnknownFormat
		case errors.Is(err, io.EOF):
			report.Findings = found.all()
			return report, nil
		case err != nil:
			return nil, fmt.Errorf("the report is truncated or malformed: %w", err)
		case name == "cppcheck" && len(start.Attr) > 0:
			report.Tool, report.Version = "Cppcheck", start.Attr[0].Value
		case name == "error":
			var problem cppcheckError
			if err := decoder.DecodeElement(&problem, &start); err != nil {
				return nil, fmt.Errorf("the report is truncated or malformed: %w", err)
			}
			problem.addTo(found)
		}
	}
}

func (e *cppcheckError) addTo(found *collector) {
	if e.Severity == "information" {
		return
	}
	f := finding.Finding{Rule: e.ID, CWEs: found.parseCWEs(e.CWE), Severity: cmp.Or(severityNamed(e.Severity), finding.Low), Message: e.Message}
	if len(e.Locations) > 0 {
		main := e.Locations[0]
		f.Location = finding.Location{Path: main.File, Line: int(main.Line), Column: int(main.Column)}
	}
	found.add(f)
}
