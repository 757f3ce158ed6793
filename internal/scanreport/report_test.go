package scanreport

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"assay/internal/finding"
	"assay/internal/reader"
	"assay/internal/scan"
	"assay/internal/scan/scantest"
)

const (
	markup  = "<img src=x onerror=document.title='ran'>"
	hostile = "a:b #1 é" + markup + "\x1b[2J.py"
	source  = `name = receive()  # ` + markup + "\x1b[2J\u202e" + `
token = "hunter2-by-name"
query = build(name)
run(query, "é")
login("hunter2-by-finding")
doubted(name)
quiet(name)  # assay:ignore xss it is plain text
`
)

func at(line, column, endColumn int) finding.Location {
	return finding.Location{Path: hostile, Line: line, Column: column, EndLine: line, EndColumn: endColumn}
}

// sample has two live findings, a rejected and a suppressed one, and a file that was lost.
func sample(t *testing.T) *Report {
	t.Helper()
	dir := scantest.Write(t, map[string]string{hostile: source, "blob.py": "\x00\x00\x00"})
	result, err := scan.Run(t.Context(), scan.Options{Base: dir})
	if err != nil {
		t.Fatal(err)
	}
	built := at(3, 9, 20)
	result.Add(
		finding.Finding{
			Rule: "sql-injection", Evidence: finding.Traced, Location: at(4, 1, 16), BuiltAt: &built,
			Message: markup + ` token = "hunter2-in-message"`,
			Flow:    []finding.Step{{Location: at(1, 8, 17), Note: markup}, {Location: built}, {Location: at(4, 1, 16), Note: "runs"}},
		},
		finding.Finding{
			Rule: "unlisted", CWEs: []int{798}, Severity: finding.Low, Message: "A secret", Evidence: finding.Model,
			Location: finding.Location{Path: hostile, Line: 5},
		},
		finding.Finding{Rule: "path-traversal", Location: at(6, 1, 14), Review: &finding.Review{Verdict: finding.FalsePositive, Reason: "checked upstream"}},
		finding.Finding{Rule: "xss", Location: at(7, 1, 12)},
	)
	return New(result, Options{Started: time.Unix(0, 0), Finished: time.Unix(61, 0)})
}

func render(t *testing.T, r *Report, format string) string {
	t.Helper()
	var out strings.Builder
	if err := r.Write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func save(t *testing.T, r *Report, format string) string {
	t.Helper()
	return filepath.Join(scantest.Write(t, map[string]string{"report." + format: render(t, r, format)}), "report."+format)
}

func TestEveryFormat(t *testing.T) {
	r := sample(t)
	for _, format := range Formats {
		out := render(t, r, format)
		for _, banned := range []string{"hunter2", "\x1b", "\u202e"} {
			if strings.Contains(out, banned) {
				t.Errorf("%s holds %q", format, banned)
			}
		}
		if !strings.Contains(out, "blob.py") {
			t.Errorf("%s does not name the lost file", format)
		}
		keepsAll := format == "json" || format == "html"
		for _, reason := range []string{"checked upstream", "it is plain text"} {
			if strings.Contains(out, reason) != keepsAll {
				t.Errorf("%s holding %q should be %v", format, reason, keepsAll)
			}
		}
	}
	if got, want := r.findingsLine(), "2 findings (1 high, 1 low); 1 suppressed by a comment; 1 rejected by the model."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestColor(t *testing.T) {
	r := sample(t)
	r.Color = true
	if out := render(t, r, "text"); !strings.Contains(out, "\x1b[1;31mrun(query, \"é\")\x1b[0m") || strings.Contains(out, "\x1b[2J") {
		t.Errorf("got %q", out)
	}
}

func TestTheHarnessReadsOurReports(t *testing.T) {
	r := sample(t)
	for _, format := range []string{"sarif", "gitlab", "json"} {
		read, err := reader.ReadFile(save(t, r, format))
		if err != nil {
			t.Fatal(err)
		}
		f := read.Findings[0]
		if strings.TrimPrefix(f.Location.Path, "./") != hostile || f.Location.Line != 4 || CWENames(f.CWEs) != "CWE-89" || f.Severity != finding.High {
			t.Errorf("%s: got %+v", format, f)
		}
	}
}

func TestSARIFFitsTheSchema(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(scantest.Shared(t, "data/sarif-schema-2.1.0.json"))
	if err != nil {
		t.Fatal(err)
	}
	r := sample(t)
	for _, report := range []*Report{r, New(&scan.Result{Rules: r.scan.Rules}, Options{})} {
		if err := schema.Validate(decode(t, render(t, report, "sarif"))); err != nil {
			t.Error(err)
		}
	}
}

func decode(t *testing.T, text string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// has reports whether a dotted path leads to a value that is not empty, in every element of each list on the way.
func has(value any, path string) bool {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			if !has(element, path) {
				return false
			}
		}
		return len(value) > 0
	case object:
		key, rest, _ := strings.Cut(path, ".")
		return has(value[key], rest)
	}
	return path == "" && value != nil && value != "" && value != 0.0
}

func TestWhatTheServicesRequire(t *testing.T) {
	const rule, region = "runs.tool.driver.rules.", "runs.results.locations.physicalLocation.region."
	r := sample(t)
	for format, paths := range map[string][]string{
		"sarif": {
			"$schema", "version", "runs.columnKind", "runs.tool.driver.name", rule + "id", rule + "shortDescription.text",
			rule + "fullDescription.text", rule + "help.text", rule + "properties.security-severity", rule + "properties.tags",
			"runs.results.message.text", "runs.results.partialFingerprints.primaryLocationLineHash",
			"runs.results.locations.physicalLocation.artifactLocation.uri",
			region + "startLine", region + "startColumn", region + "endLine", region + "endColumn",
		},
		"gitlab": {
			"version", "scan.type", "scan.status", "scan.start_time", "scan.end_time", "scan.analyzer.id", "scan.analyzer.vendor.name",
			"scan.scanner.name", "scan.scanner.version", "vulnerabilities.id", "vulnerabilities.location.file",
			"vulnerabilities.identifiers.type", "vulnerabilities.identifiers.name", "vulnerabilities.identifiers.value",
		},
	} {
		document := decode(t, render(t, r, format))
		for _, path := range paths {
			if !has(document, path) {
				t.Errorf("%s lacks %s", format, path)
			}
		}
	}
	if out := render(t, r, "gitlab"); !strings.Contains(out, `"end_time": "1970-01-01T00:01:01"`) {
		t.Error("GitLab's times must have no zone")
	}
}

func TestBaselineKnowsAFindingUntilItsEvidenceGrows(t *testing.T) {
	r := sample(t)
	for _, format := range []string{"json", "sarif"} {
		path := save(t, r, format)
		data, _ := os.ReadFile(path)
		if err := os.WriteFile(path, append([]byte("\ufeff"), data...), 0o600); err != nil {
			t.Fatal(err)
		}
		baseline, err := ReadBaseline(path)
		if err != nil {
			t.Fatal(err)
		}
		f := r.live[1]
		if !baseline.Has(f) {
			t.Errorf("%s lacks its own finding", format)
		}
		if f.Evidence = finding.Traced; baseline.Has(f) {
			t.Errorf("%s hides a finding with stronger evidence", format)
		}
	}
}

func FuzzBaseline(f *testing.F) {
	f.Add(`{"tool": "assay", "findings": [{"fingerprint": "a:1"}]}`)
	f.Add(`{"runs": [{"tool": {"driver": {"name": "assay"}}, "results": [{}]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if baseline, err := parseBaseline([]byte(text)); (baseline == nil) == (err == nil) || baseline.Has(finding.Finding{}) {
			t.Errorf("got %v, %v", baseline, err)
		}
	})
}
