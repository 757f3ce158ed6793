package reader

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"assay/internal/finding"
)

func sharedReports(t *testing.T) string {
	t.Helper()
	folder := filepath.Join("..", "..", "..", "shared", "reports")
	if _, err := os.Stat(folder); err != nil {
		t.Skip("the real reports in ../shared/reports are absent")
	}
	return folder
}

func TestRealReports(t *testing.T) {
	folder := sharedReports(t)
	const zip, built = "src/main/java/org/zeroturnaround/zip/", "/builds/acme/sample/"
	bandit := []string{"B602 [78] high api/util.py:22", "B307 [78] medium café menu.py:6", "B506 [20] medium jobs/util.py:20"}
	for name, want := range map[string]struct {
		tool              string
		count, suppressed int
		some              []string
		skipped, warning  string
	}{
		"public/bandit-1.9.2.sarif": {tool: "Bandit", count: 4, skipped: "broken.py", some: []string{"B605 [78] high app.py:6", "B307 [78] medium app.py:10"}},
		"public/codeql-2.13-extensions.sarif": {tool: "CodeQL", count: 2, some: []string{
			"java/sql-injection [89 564] high src/main/java/org/owasp/benchmark/testcode/BenchmarkTest00002.java:0",
		}},
		"public/codeql-2.21-java.sarif":    {tool: "CodeQL", count: 5, some: []string{"java/zipslip [22] high " + zip + "ZipUtil.java:1150"}},
		"public/cppcheck-2.17-empty.sarif": {tool: "Cppcheck"},
		"public/cppcheck-2.17.sarif":       {tool: "Cppcheck", count: 7, some: []string{"nullPointer [] critical cc_many.c:22"}},
		"public/flawfinder-2.0.sarif":      {tool: "Flawfinder", count: 4, some: []string{"FF1013 [119 120] low vulnerable.c:4", "FF1016 [134] high vulnerable.c:6"}},
		"public/gosec.sarif": {tool: "gosec", count: 21, warning: "14 results", some: []string{
			"G404 [338] high main.go:106", "G101 [798] high main.go:77", "G201 [89] high main.go:78", "G304 [22] high main.go:47",
		}},
		"public/semgrep-1.69-cwe-trimmed.sarif": {tool: "Semgrep OSS", count: 6, some: []string{"[95] medium routes/captcha.ts:23", "[22] medium Gruntfile.js:75"}},
		"public/semgrep-suppressed.sarif":       {tool: "Semgrep OSS", count: 1, suppressed: 1},
		"public/snyk-code.sarif":                {tool: "SnykCode", count: 7, some: []string{"javascript/Sqli [89] high sample-project/goof/routes/index.js:39"}},
		"sample/ast-grep-0.51.3.sarif":          {tool: "ast-grep", count: 4, some: []string{"js-eval [] high web/admin/résumé view.js:8"}},
		"sample/bandit-1.9.2.json":              {tool: "Bandit", count: 9, some: bandit},
		"sample/bandit-1.9.2.sarif":             {tool: "Bandit", count: 9, some: bandit},
		"sample/cppcheck-2.20.0.sarif": {tool: "Cppcheck", count: 3, some: []string{
			"deallocret [672] critical native/card.c:17", "arrayIndexOutOfBounds [788] critical native/legacy/reçu print.c:10",
		}},
		"sample/eslint-9.39.5.sarif":                   {tool: "ESLint", count: 6, suppressed: 1, some: []string{"[] medium " + built + "web/admin/résumé view.js:8"}},
		"sample/flawfinder-2.0.19.sarif":               {tool: "Flawfinder", count: 9, some: []string{"FF1044 [78] high native/legacy/reçu print.c:10"}},
		"sample/gosec-2.30.0.sarif":                    {tool: "gosec", count: 7, some: []string{"G701 [89] high svc/store/prêt query.go:13"}},
		"sample/gosec-2.30.0.track-suppressions.sarif": {tool: "gosec", count: 8, suppressed: 1, some: []string{"svc/handler.go:27 (cache key only)"}},
		"sample/ruff-0.16.9.sarif":                     {tool: "ruff", count: 7, some: []string{"S307 [] high " + built + "café menu.py:6"}},
	} {
		t.Run(name, func(t *testing.T) {
			report, err := ReadFile(filepath.Join(folder, name))
			if err != nil {
				t.Fatal(err)
			}
			live := slices.DeleteFunc(slices.Clone(report.Findings), func(f finding.Finding) bool { return f.Suppressed != "" })
			if report.Tool != want.tool || len(report.Findings) != want.count || len(live) != want.count-want.suppressed {
				t.Errorf("%s has %d findings, %d live; want %+v", report.Tool, len(report.Findings), len(live), want)
			}
			got := describe(report)
			for _, line := range want.some {
				if !strings.Contains(got+"\n", line+"\n") {
					t.Errorf("no %q in\n%s", line, got)
				}
			}
			if (want.skipped == "") != (len(report.Skipped) == 0) || want.skipped != "" && report.Skipped[0].Path != want.skipped {
				t.Errorf("skipped %v, want %q", report.Skipped, want.skipped)
			}
			if warnings := strings.Join(report.Warnings, "\n"); (want.warning == "") != (warnings == "") || !strings.Contains(warnings, want.warning) {
				t.Errorf("warnings are %q, want %q", warnings, want.warning)
			}
		})
	}
}

func TestRealFailedRun(t *testing.T) {
	_, err := ReadFile(filepath.Join(sharedReports(t), "public", "semgrep-failed-run.sarif"))
	if !errors.Is(err, ErrFailedRun) || !strings.Contains(err.Error(), "inexistent.py") {
		t.Errorf("got %v, want a failed run that names the file", err)
	}
}

// Each report is compared with a plain decoding of it.
func TestRealVulnReports(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(sharedReports(t), "realvuln", "*", "s*.json"))
	if len(paths) != 31 {
		t.Fatalf("found %d reports, want 31", len(paths))
	}
	for _, path := range paths {
		var plain struct {
			Results []struct {
				Path  string
				Start struct{ Line int }
				Extra struct{ Metadata struct{ CWE json.RawMessage } }
			}
			Errors []struct{ Path string }
		}
		data, _ := os.ReadFile(path)
		report, err := ReadFile(path)
		if err := errors.Join(err, json.Unmarshal(data, &plain)); err != nil || len(report.Findings) != len(plain.Results) {
			t.Fatalf("%s: want %d findings; error %v", path, len(plain.Results), err)
		}
		for i, want := range plain.Results {
			got, cwes := report.Findings[i], string(want.Extra.Metadata.CWE)
			if got.Location.Path != want.Path || got.Location.Line != want.Start.Line || len(got.CWEs) != strings.Count(cwes, `"CWE-`) ||
				len(got.CWEs) > 0 && !strings.Contains(cwes, `"CWE-`+strconv.Itoa(got.CWEs[0])) {
				t.Errorf("%s: result %d is %+v, want %s:%d %s", path, i, got, want.Path, want.Start.Line, cwes)
			}
		}
		for _, problem := range plain.Errors {
			if !slices.ContainsFunc(report.Skipped, func(s Skip) bool { return s.Path == problem.Path && s.Partial }) {
				t.Errorf("%s: %s is not listed as partly analysed", path, problem.Path)
			}
		}
	}
}
