package reader

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/encoding/unicode"
)

type readCase struct{ report, want string }

func describe(report *Report) string {
	var lines []string
	for _, f := range report.Findings {
		line := fmt.Sprintf("%s %v %s %s:%d", f.Rule, f.CWEs, f.Severity, f.Location.Path, f.Location.Line)
		if f.BuiltAt != nil {
			line += fmt.Sprintf(" built at %d", f.BuiltAt.Line)
		}
		if f.Suppressed != "" {
			line += " (" + f.Suppressed + ")"
		}
		lines = append(lines, line)
	}
	for _, skip := range report.Skipped {
		lines = append(lines, map[bool]string{true: "partial ", false: "skipped "}[skip.Partial]+skip.Path+": "+skip.Reason)
	}
	for _, warning := range report.Warnings {
		lines = append(lines, "warning: "+warning)
	}
	return strings.Join(lines, "\n")
}

func mustRead(t *testing.T, text string) *Report {
	t.Helper()
	report, err := Read("report", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// runCases also reads each report as Windows saves it, and cut short at every byte.
func runCases(t *testing.T, cases map[string]readCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(c.report)
			for _, text := range []string{c.report, "\ufeff" + c.report + "\r\n", wide} {
				if got := describe(mustRead(t, text)); got != c.want {
					t.Fatalf("got\n%s\nwant\n%s", got, c.want)
				}
			}
			for end := range len(c.report) {
				if _, err := Read("report", strings.NewReader(c.report[:end])); err == nil {
					t.Fatalf("no error for the truncated %s", c.report[:end])
				}
			}
		})
	}
}

var formatCases = map[string]readCase{
	"Semgrep": {`{"version":"1.1","results":[
		{"check_id":"a","path":"./x.py","start":{"line":2},"extra":{"severity":"ERROR","fingerprint":"requires login","metadata":{"cwe":"CWE-89: SQL"}}},
		{"check_id":"b","path":"x.py","start":{"line":2},"extra":{"severity":"INFO","fingerprint":"requires login","is_ignored":true,"metadata":{"cwe":["CWE-95","CWE-94"]}}}],
		"errors":[{"level":"warn","type":["PartialParsing",[{"path":"y.py"}]],"path":"y.py","message":"Syntax error at line y.py:1:\n x"},
		{"level":"warn","type":"Syntax error","path":"z.py","message":"unparsable"}],"paths":{"skipped":[{"path":"big.py","reason":"exceeded_size_limit"}]}}`,
		"a [89] high x.py:2\nb [95 94] info x.py:2 (suppressed in the source)\n" +
			"skipped big.py: exceeded_size_limit\npartial y.py: Syntax error at line y.py:1\nskipped z.py: unparsable"},
	"Semgrep, clean": {`{"results":[]}`, ""},
	"Bandit": {`{"errors":[{"filename":"./y.py","reason":"syntax error"}],"metrics":{"./x.py":{"loc":3},"./y.py":{},"_totals":{}},"results":[
		{"test_id":"B602","filename":"./x.py","line_number":5,"line_range":[4,5,6],"issue_severity":"HIGH","issue_cwe":{"id":78}},
		{"test_id":"B999","filename":"./x.py","line_number":7,"issue_severity":"LOW","issue_cwe":{}}]}`,
		"B602 [78] high x.py:4\nB999 [] low x.py:7\nskipped y.py: syntax error"},
	"Bandit, clean but for one file": {`{"results":[],"errors":[{"filename":"y.py","reason":"syntax error"}],"metrics":{"y.py":{}}}`, "skipped y.py: syntax error"},
	"BACO's list": {`[{"file_path":"a.c","line_number":4,"cwe_id":"CWE-120","severity":"critical","verification_status":"false_positive"},
		{"file_path":"b.c","line_number":null,"cwe_id":null,"severity":"low"}]`, "CWE-120 [120] critical a.c:4\nbaco [] low b.c:0"},
	"BACO's object": {`{"findings":[],"rejected":[{"file_path":"a.c","line_number":4,"cwe_id":"cwe-089"}],"summary":{}}`,
		"cwe-089 [89]  a.c:4 (rejected by the scanner's own verification)"},
	"an empty list": {`[]`, ""},
	"GitLab": {`{"version":"15.0.2","vulnerabilities":[
		{"severity":"Critical","identifiers":[{"type":"x_id","value":"r1"},{"type":"cwe","name":"CWE-79","value":"79"}],"location":{"file":"a.js","start_line":8}},
		{"severity":"Unknown","identifiers":[{"type":"cwe","name":"CWE-22","value":"22"}],"location":{},"flags":[{"type":"flagged-as-likely-false-positive"}]}],
		"scan":{"status":"success"}}`, "r1 [79] critical a.js:8\nCWE-22 [22]  :0 (flagged as a likely false positive)"},
	"gosec": {`{"Golang errors":{"/s/b.go":[{"error":"undefined: x"}]},"Issues":[{"rule_id":"G201","severity":"MEDIUM","cwe":{"id":"89"},"file":"/s/a.go","line":"12-14","column":"2"}],"Stats":{}}`,
		"G201 [89] medium /s/a.go:12\npartial /s/b.go: undefined: x"},
	"ESLint": {`[{"filePath":"/s/a.js","messages":[{"ruleId":"no-eval","severity":2,"line":1}],
		"suppressedMessages":[{"ruleId":"no-eval","severity":1,"line":2,"suppressions":[{"kind":"directive","justification":""}]}]},
		{"filePath":"/s/b.js","messages":[{"ruleId":null,"fatal":true,"message":"Parsing error"}]}]`,
		"no-eval [] high /s/a.js:1\nno-eval [] medium /s/a.js:2 (suppressed)\nskipped /s/b.js: Parsing error"},
	"cppcheck": {`<?xml version="1.0" encoding="UTF-8"?><results version="2"><cppcheck version="2.10"/><errors>
		<error id="doubleFree" severity="error" cwe="415"><location file="a.c" line="9"/><location file="a.c" line="7"/></error>
		<error id="syntaxError" severity="error" msg="Unmatched"><location file="b.c" line="1"/></error></errors></results>`,
		"doubleFree [415] high a.c:9\nskipped b.c: Unmatched"},
	"assay": {`{"schema_version":1,"findings":[{"rule":"sql","cwes":[89],"severity":"high","location":{"path":"a.py","line":5},"built_at":{"path":"a.py","line":4}}],
		"known":[{"rule":"xss","cwes":[79],"location":{"path":"a.py","line":9}}],"partly_parsed":[{"path":"b.py","reason":"syntax error"}],
		"skipped":[{"path":"c.py","kind":"binary","reason":"not text"}],"incomplete":[{"location":{"path":"d.py"},"reason":"too long"}]}`,
		"sql [89] high a.py:5 built at 4\nxss [79]  a.py:9 (in the scan's baseline)\npartial b.py: syntax error\nskipped c.py: not text\npartial d.py: too long"},
}

func TestFormats(t *testing.T) { runCases(t, formatCases) }

func TestRefusals(t *testing.T) {
	const unknown, failed = "not a report of a known format", "run failed"
	for report, want := range map[string]string{
		" \n":                                   "empty",
		"Traceback (most recent call last)":     unknown,
		"<html><body>502</body></html>":         unknown,
		`{}`:                                    unknown,
		`null`:                                  unknown,
		`[1]`:                                   unknown,
		`[{"file":"a.py"}]`:                     unknown,
		`{"results":[{"rule":"x"}]}`:            unknown,
		`{"vulnerabilities":{"left-pad":{}}}`:   unknown,
		`{"findings":[{"file":"a"}]}`:           unknown,
		`{"findings":[{"location":{}}]}`:        unknown,
		`{"results":[{"check_id":"a"},{}]}`:     `no "check_id" (at /results/1)`,
		`{"results":[{"check_id":"a"}`:          "truncated",
		`{"results":[]}{"results":[]}`:          "invalid JSON at byte 14",
		`{"results":null}`:                      failed,
		`{"runs":[]}`:                           "holds no run",
		`{"runs":null}`:                         "holds no run",
		`{"runs":{}}`:                           "expected a list",
		`{"runs":[{"tool":{}}]}`:                "never began",
		`{"runs":[{"tool":{},"results":null}]}`: "never began",
		`{"runs":[{"scanner":"assay"}]}`:        "not SARIF",
		`{"schema_version":2,"findings":[]}`:    "later release",
		`{"version":"1.0.0","runs":[{"tool":{},"results":[]}]}`:                                       "not supported",
		`{"results":[{"check_id":"a","start":{"line":"ten"}}]}`:                                       `"ten" is not a line or column number (at /results/0/start/line)`,
		`{"results":[],"errors":[{"level":"error","message":"bad rules"}]}`:                           "bad rules",
		`{"results":[],"metrics":{"_totals":{}},"errors":[{"filename":"x","reason":"No such file"}]}`: "opened no file: x: No such file",
		`{"version":"15","vulnerabilities":[],"scan":{"status":"failure"}}`:                           failed,
		withRun("", `"invocations":[{"executionSuccessful":false}]`):                                  failed,
		withRun("", `"invocations":[{"toolConfigurationNotifications":[{"level":"error"}]}]`):         failed,
		`{"runs":[{"x":` + strings.Repeat("[", 1e5):                                                   "depth",
	} {
		_, err := Read("r.json", strings.NewReader(report))
		if err == nil || !strings.HasPrefix(err.Error(), "r.json: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70s: got %.200v, want an error with %q", report, err, want)
		}
	}
}

func TestReadsFromAPipe(t *testing.T) {
	for _, name := range []string{"Bandit", "cppcheck"} {
		c := formatCases[name]
		report, err := Read("pipe", iotest.OneByteReader(strings.NewReader(c.report)))
		if err != nil || describe(report) != c.want {
			t.Errorf("%s: got %v, %v", name, report, err)
		}
	}
}

func TestWrittenReportsReadBack(t *testing.T) {
	for name, c := range formatCases {
		report := mustRead(t, c.report)
		var text strings.Builder
		if err := report.Write(&text); err != nil {
			t.Fatal(err)
		}
		again := mustRead(t, text.String())
		if describe(again) != c.want || again.Tool != report.Tool || again.Version != report.Version || !slices.Equal(again.Scanned, report.Scanned) {
			t.Errorf("%s came back as %+v", name, again)
		}
	}
}

func TestRemap(t *testing.T) {
	const results = `{"ruleId":"A"},{"ruleId":"x.sql.raw"},{"ruleId":"x.other"},{"ruleId":"B"}`
	cwes := CWEMap{"A": {1}, "x.*": {2}, "x.sql.*": {3}}
	replaced, filled := mustRead(t, sarif(results, twoRules, "")), mustRead(t, sarif(results, twoRules, ""))
	replaced.Remap(cwes)
	filled.FillCWEs(cwes)
	for report, want := range map[*Report]string{replaced: "[1][3][2][89]", filled: "[22][3][2][89]"} {
		got := ""
		for _, f := range report.Findings {
			got += fmt.Sprint(f.CWEs)
		}
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	seeds := maps.Clone(formatCases)
	maps.Copy(seeds, sarifCases)
	for _, c := range seeds {
		f.Add(c.report)
	}
	f.Fuzz(func(t *testing.T, text string) {
		report, err := Read("report", strings.NewReader(text))
		if (report == nil) == (err == nil) {
			t.Fatalf("got both or neither of a report and an error: %v", err)
		}
	})
}

func largeSARIF(results int) string {
	var text strings.Builder
	for i := range results {
		fmt.Fprintf(&text, `,{"ruleId":"A","ruleIndex":0,"level":"error","message":{"text":"Request data reaches query %d."},"locations":[{"physicalLocation":`+
			`{"artifactLocation":{"uri":"src/file%d.py"},"region":{"startLine":%d,"startColumn":5}}}]}`, i, i%10000, i%500+1)
	}
	return sarif(text.String()[1:], twoRules, "")
}

// The peer is a decoding of the same text into generic values.
func BenchmarkRead(b *testing.B) {
	text := largeSARIF(100_000)
	for name, read := range map[string]func(io.Reader) error{
		"reader": func(r io.Reader) error { _, err := Read("report", r); return err },
		"decode": func(r io.Reader) error { return json.UnmarshalRead(bufio.NewReader(r), new(any)) },
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				if err := read(strings.NewReader(text)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
