package runner

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"assay/internal/finding"
	"assay/internal/reader"
)

// Each preset meets its real program. The flaw is on line 3 of a file in a folder that
// scanners like to skip, beside a file that does not parse and settings that turn the check off.
func TestPresets(t *testing.T) {
	const (
		python = "import sys\n\neval(sys.argv[1])\n"
		c      = "void f(char *name) {\n  char text[4];\n  strcpy(text, \"far too long\");\n}\n"
	)
	for value, test := range map[string]struct {
		flawed, source, broken, nonsense string
		settings                         map[string]string
		cwe                              int
	}{
		"semgrep=testdata/rules.yaml": {"tests/café a.py", python, "broken.py", "eval(x)\ndef (:\n)) class", map[string]string{".semgrepignore": "*.py\n"}, 95},
		"bandit":                      {"tests/café a.py", python, "broken.py", "def (:", map[string]string{".bandit": "[bandit]\nskips: B307\n"}, 95},
		"ruff":                        {"dist/café a.py", python, "broken.py", "def (:", map[string]string{"ruff.toml": "exclude = ['*']\n"}, 95},
		"cppcheck":                    {"lib/café a.c", c, "broken.c", "void f( {", nil, 788},
		"flawfinder":                  {".lib/café a.c", c, "", "", nil, 120},
		"gosec":                       {"lib/café a.go", "package lib\nimport \"crypto/md5\"\nfunc F(b []byte) [16]byte { return md5.Sum(b) }\n", "other/broken.go", "package other\nfunc f() { g() }", nil, 328},
		"eslint":                      {"lib/café a.js", "\n\neval(location.hash);\n", "broken.js", "function (", map[string]string{"eslint.config.js": "process.exit(9)"}, 95},
	} {
		name, _, _ := strings.Cut(value, "=")
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath(name); err != nil {
				t.Skipf("%s is not installed", name)
			}
			scanner, err := Resolve(value, Config{})
			if err != nil {
				t.Fatal(err)
			}
			files := map[string]string{test.flawed: test.source}
			if test.broken != "" {
				files[test.broken] = test.nonsense
			}
			for name, text := range test.settings {
				files[name] = text
			}
			result, err := scanner.Run(t.Context(), stageOf(t, files, false), nil)
			if err != nil && strings.Contains(err.Error(), "is not installed beside") {
				t.Skip(err)
			} else if err != nil {
				t.Fatal(err)
			}
			if !slices.ContainsFunc(result.Findings, func(f finding.Finding) bool {
				return f.Location.Path == test.flawed && f.Location.Line == 3 && slices.Contains(f.CWEs, test.cwe)
			}) {
				t.Errorf("no CWE-%d on line 3 of %s among %+v", test.cwe, test.flawed, result.Findings)
			}
			skipped := func(name string) bool {
				return slices.ContainsFunc(result.Skipped, func(s reader.Skip) bool { return s.Path == name })
			}
			if skipped(test.flawed) || test.broken != "" && !skipped(test.broken) || !slices.Contains(result.Scanned, test.flawed) {
				t.Errorf("scanned %v and skipped %+v", result.Scanned, result.Skipped)
			}
			if result.Version == "" || result.PeakMemory == 0 {
				t.Errorf("version %q, %d bytes", result.Version, result.PeakMemory)
			}
			if other := mustRun(t, scanner, stageOf(t, map[string]string{"Main.java": "class Main {}"}, false)); len(other.Findings)+len(other.Scanned) > 0 {
				t.Errorf("in another language it gave %+v", other)
			}
		})
	}
}

func TestSemgrepWithBrokenRulesIsAnError(t *testing.T) {
	if _, err := exec.LookPath("semgrep"); err != nil {
		t.Skip("semgrep is not installed")
	}
	rules := stageOf(t, map[string]string{"rules.yaml": "rules:\n  - id: no-pattern\n"}, false)
	scanner, err := Resolve("semgrep="+rules.Dir, Config{})
	if err != nil {
		t.Fatal(err)
	}
	if result, err := scanner.Run(t.Context(), stageOf(t, oneFile, false), nil); err == nil {
		t.Errorf("got %+v", result)
	}
}
