package evaltext

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"

	"assay/internal/compare"
	"assay/internal/key"
	"assay/internal/runfile"
	"assay/internal/score"
)

func TestUntrustedTextIsInert(t *testing.T) {
	for raw, want := range map[string][2]string{
		"safe_twin.py":  {"safe_twin.py", "`safe_twin.py`"},
		"__init__.py":   {`\_\_init\_\_.py`, "`__init__.py`"},
		"<b>|[x](y)":    {`\<b\>\|\[x\](y)`, "`<b>|[x](y)`"},
		"`<i>\n\x1b[2J": {"\\`" + `\<i\>\\n\\x1b\[2J`, "\\`" + `\<i\>\\n\\x1b\[2J`},
	} {
		if got := [2]string{text(raw), code(raw)}; got != want {
			t.Errorf("%q: got %q, want %q", raw, got, want)
		}
	}
}

func TestHostileNamesBreakNoFormat(t *testing.T) {
	const hostile = "x\n# forged\x1b[0m</testcase>"
	run := runfile.Run{
		Scanner: hostile, Version: hostile,
		Labels:    []runfile.Label{{Label: key.Label{ID: hostile, Target: hostile, Path: hostile, Line: 1, Flawed: true}}},
		Findings:  []runfile.Finding{{Target: hostile, Path: hostile, Line: 3, Rule: hostile}},
		Unscanned: []runfile.Unscanned{{Target: hostile, Path: hostile, Reason: hostile}},
		Gates:     []runfile.Gate{{Name: hostile, Summary: hostile, Failures: []string{hostile}}},
	}
	file := &runfile.File{
		Corpus: runfile.Corpus{Name: hostile}, Policy: hostile,
		Targets: []runfile.Target{{Name: hostile, Policy: "strict"}}, Runs: []runfile.Run{run, run},
	}
	if err := score.File(file); err != nil {
		t.Fatal(err)
	}
	var markdown, junit strings.Builder
	if err := Markdown(&markdown, file); err != nil || strings.Contains(markdown.String(), "\n# forged") || strings.Contains(markdown.String(), "\x1b") {
		t.Errorf("%v in\n%s", err, &markdown)
	}
	if err := JUnit(&junit, file); err != nil {
		t.Fatal(err)
	}
	var parsed junitSuites
	if err := xml.Unmarshal([]byte(junit.String()), &parsed); err != nil || parsed.Failures != 6 || len(parsed.Suites[1].Cases) != 3 {
		t.Errorf("%v in\n%s", err, &junit)
	}
}

func TestJUnitFailsWhereTheModelDidNotFinish(t *testing.T) {
	file := &runfile.File{Runs: []runfile.Run{{Scanner: "s", Review: &runfile.Review{Failure: "it never answered"}}}}
	var junit strings.Builder
	if err := JUnit(&junit, file); err != nil || !strings.Contains(junit.String(), `<failure message="it never answered">`) {
		t.Errorf("%v in\n%s", err, &junit)
	}
}

func FuzzSavedRuns(f *testing.F) {
	const run = `{"scanner": "s", "totals": {"fn": 1, "fp": 1},
		"labels": [{"id": "x", "target": "t", "path": "a", "line": 1, "flawed": true, "outcome": "fn"}],
		"findings": [{"target": "t", "path": "a", "line": 9, "cwes": [89], "fate": "false", "false_flags": 1}]}`
	f.Add(`{"schema_version": 1, "corpus": {"digest": "d"}, "targets": [{"name": "t", "policy": "strict"}], "runs": [` + run + "," + run + "]}")
	f.Fuzz(func(t *testing.T, stored string) {
		file, err := runfile.Decode(strings.NewReader(stored))
		if err != nil {
			return
		}
		if err := errors.Join(Markdown(io.Discard, file), JUnit(io.Discard, file)); err != nil {
			t.Error(err)
		}
		if aligned, _, err := compare.Align(file, file); err == nil {
			if err := Comparison(io.Discard, compare.Runs(aligned)); err != nil {
				t.Error(err)
			}
		}
	})
}
