package runner

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"assay/internal/reader"
)

func TestStageHoldsNoKey(t *testing.T) {
	stage := stageOf(t, map[string]string{
		"app/a b.py": "one", "meta.json": "{}", "expectedresults-1.csv": "", "x/truth.sarif": "", ".git/HEAD": "", ".bandit": "",
		"results/run.json": "{\n  \"schema_version\": 1,\n  \"corpus\": {", "last.json": `{"schema_version":1,"tool":"assay"`,
	}, false)
	result := mustRun(t, resolve(t, fakeSpec(t, "list", "{target}", "{output}")), stage)
	if len(result.Findings) != 1 || result.Findings[0].Location.Path != "app/a b.py" || result.Findings[0].Message != "one" {
		t.Errorf("the scanner saw %+v", result.Findings)
	}
	if err := stage.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(stage.Dir); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the stage outlived Close: %v", err)
	}
}

func TestStageRefusesPathsOutside(t *testing.T) {
	if _, err := NewStage(Source{Files: []string{"../a.py"}}, false); err == nil {
		t.Error("a path outside the target was staged")
	}
}

func TestBlindStageIsMappedBack(t *testing.T) {
	stage := stageOf(t, map[string]string{"vuln/unsafe.py": "def bad(): pass  # flaw\n", "README.md": "The flaw is in bad.", "NOTES.txt": "See line 1."}, true)
	if len(stage.files) != 1 {
		t.Fatalf("staged %v", stage.files)
	}
	text, err := os.ReadFile(filepath.Join(stage.Dir, stage.files[0]))
	if seen := stage.files[0] + string(text); err != nil || slices.ContainsFunc([]string{"vuln", "unsafe", "bad", "flaw"}, func(hint string) bool { return strings.Contains(seen, hint) }) {
		t.Errorf("the stage holds %q (%v)", seen, err)
	}
	result := mustRun(t, resolve(t, fakeSpec(t, "list", ".", "{output}")), stage)
	found := result.Findings
	if len(found) != 1 || found[0].Location.Path != "vuln/unsafe.py" || found[0].Message != "def bad(): pass\n" {
		t.Fatalf("got %+v", found)
	}
	if stage.Disguise(&result.Report); found[0].Location.Path != stage.files[0] || found[0].Message != string(text) {
		t.Errorf("disguised again, it is %+v", found)
	}
}

func TestAScannerMayKnowTheStageByAnotherRoot(t *testing.T) {
	stage := stageOf(t, map[string]string{"a.py": "", "lib/a.py": "", "lib/b.py": ""}, false)
	for reported, want := range map[string]string{
		"/src/a.py /src/lib/b.py":   "a.py lib/b.py",
		"/src/lib/a.py":             "lib/a.py",
		"code/a.py":                 "a.py",
		"a.py /usr/lib/b.py":        "a.py /usr/lib/b.py",
		"/src/a.py /other/lib/b.py": "/src/a.py /other/lib/b.py",
	} {
		var results, got []string
		for path := range strings.FieldsSeq(reported) {
			results = append(results, `{"check_id":"r","path":"`+path+`"}`)
		}
		spec := fakeSpec(t, "print", `{"results":[`+strings.Join(results, ",")+`]}`, "0")
		for _, f := range mustRun(t, resolve(t, spec), stage).Findings {
			got = append(got, f.Location.Path)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s became %v", reported, got)
		}
	}
}

func TestArgumentsMeetNoShell(t *testing.T) {
	t.Setenv("LLM_API_KEY", "secret")
	result := mustRun(t, resolve(t, fakeSpec(t, "echo", "$HOME; a", "*", "`b`")), stageOf(t, oneFile, false))
	if got := result.Findings[0].Message; got != "$HOME; a|*|`b`" {
		t.Errorf("the scanner got %q", got)
	}
}

func TestArgumentsNameFilesBesideTheConfig(t *testing.T) {
	folder := t.TempDir()
	if err := errors.Join(os.WriteFile(filepath.Join(folder, "a.py"), nil, 0o600), os.Mkdir(filepath.Join(folder, "check"), 0o700)); err != nil {
		t.Fatal(err)
	}
	spec := fakeSpec(t, "echo", "check", "a.py", "--rules=./check", ".")
	scanner, err := Resolve("mine", Config{Scanners: map[string]Spec{"mine": spec}, Path: filepath.Join(folder, "assay.toml")})
	if err != nil {
		t.Fatal(err)
	}
	got := mustRun(t, scanner, stageOf(t, oneFile, false)).Findings[0].Message
	if want := "check|" + folder + "/a.py|--rules=" + folder + "/check|."; got != want {
		t.Errorf("the scanner got %q, want %q", got, want)
	}
}

func TestEndings(t *testing.T) {
	const clean, found = `{"results":[]}`, `{"results":[{"check_id":"r","path":"a.py"}]}`
	for name, c := range map[string]struct {
		args      []string
		exitCodes []int
		want      string
	}{
		"clean":                    {args: []string{"print", clean, "0"}},
		"1 with findings":          {args: []string{"print", found, "1"}},
		"1 with none":              {args: []string{"print", clean, "1"}, want: "exit status 1\n  last words"},
		"a crash after a report":   {args: []string{"print", found, "3"}, want: "exit status 3"},
		"an allowed code":          {args: []string{"print", clean, "3"}, exitCodes: []int{3}},
		"a code no longer allowed": {args: []string{"print", found, "1"}, exitCodes: []int{0}, want: "exit status 1"},
		"a signal":                 {args: []string{"die"}, want: "killed"},
		"no output":                {args: []string{"print", "", "0"}, want: "empty"},
		"no file":                  {args: []string{"print", clean, "0", "{output}"}, want: "wrote no report"},
		"half a report":            {args: []string{"print", found[:20], "0"}, want: "truncated"},
	} {
		t.Run(name, func(t *testing.T) {
			spec := fakeSpec(t, c.args...)
			spec.ExitCodes = c.exitCodes
			_, err := resolve(t, spec).Run(t.Context(), stageOf(t, oneFile, false), nil)
			if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

func TestFilesPassedOverAreListed(t *testing.T) {
	spec := fakeSpec(t, "print", `{"results":[],"paths":{"scanned":["a.py"]}}`, "0")
	result := mustRun(t, resolve(t, spec), stageOf(t, map[string]string{"a.py": "", "tests/b.py": "", "notes.txt": ""}, false))
	if len(result.Skipped) != 1 || result.Skipped[0].Path != "tests/b.py" {
		t.Errorf("skipped %v", result.Skipped)
	}
}

func TestCostAndVersion(t *testing.T) {
	spec := fakeSpec(t, "grow")
	spec.Version = fakeSpec(t, "print", "mine version 4.5.6 (linux)\n", "0").Command
	result := mustRun(t, resolve(t, spec), stageOf(t, oneFile, false))
	if result.Version != "4.5.6" || result.Wall <= 0 || result.CPU <= 0 || result.PeakMemory < 200<<20 || result.PeakMemory > 400<<20 {
		t.Errorf("version %q, %v, %v of CPU, %d bytes", result.Version, result.Wall, result.CPU, result.PeakMemory)
	}
}

func TestTimeLimit(t *testing.T) {
	spec := fakeSpec(t, "lock", filepath.Join(t.TempDir(), "lock"))
	spec.Timeout = 0.05
	if _, err := resolve(t, spec).Run(t.Context(), stageOf(t, oneFile, false), nil); err == nil || !strings.Contains(err.Error(), "time limit of 50ms") {
		t.Errorf("got %v", err)
	}
}

func TestStoppingLeavesNoProcess(t *testing.T) {
	for _, child := range []string{"grouped", "detached"} {
		t.Run(child, func(t *testing.T) {
			if child == "detached" && runtime.GOOS != "linux" {
				t.Skip("only Linux lists the descendants that leave a group")
			}
			lock := filepath.Join(t.TempDir(), "lock")
			ctx, stop := context.WithCancel(t.Context())
			go func() {
				eventually(func() bool { text, _ := os.ReadFile(lock); return len(text) > 0 })
				stop()
			}()
			if _, err := resolve(t, fakeSpec(t, "fork", lock, child)).Run(ctx, stageOf(t, oneFile, false), nil); !errors.Is(err, context.Canceled) {
				t.Fatalf("got %v", err)
			}
			file, err := os.Open(lock)
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = file.Close() }()
			if !eventually(func() bool { return syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil }) {
				t.Error("the scanner's child is still running")
			}
		})
	}
}

func eventually(done func() bool) bool {
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if done() {
			return true
		}
	}
	return false
}

func TestConfiguredCWEs(t *testing.T) {
	spec := fakeSpec(t, "echo")
	spec.CWE = map[string]any{"team": map[string]any{"rule": []any{"cwe-089", int64(564)}}}
	if got := mustRun(t, resolve(t, spec), stageOf(t, oneFile, false)).Findings[0].CWEs; !slices.Equal(got, []int{89, 564}) {
		t.Errorf("got %v", got)
	}
}

func TestRecordedCWEs(t *testing.T) {
	for _, c := range []struct {
		tool, rule, tags string
		spec             Spec
		want             []int
	}{
		{tool: "ruff", rule: "S307", want: []int{95, 94}},
		{tool: "ruff", rule: "S307", spec: Spec{OwnCWEs: true}},
		{tool: "Bandit", rule: "B307", tags: `"CWE-78"`, want: []int{78}},
		{tool: "Bandit", rule: "B307", tags: `"CWE-78"`, spec: Spec{CWE: map[string]any{"B3*": int64(94)}}, want: []int{94}},
	} {
		report, err := reader.Read("r", strings.NewReader(
			`{"runs":[{"tool":{"driver":{"name":"`+c.tool+`"}},"results":[{"ruleId":"`+c.rule+`","properties":{"tags":[`+c.tags+`]}}]}]}`))
		if err == nil {
			err = CompleteCWEs(report, Config{Scanners: map[string]Spec{"ruff": c.spec, "bandit": c.spec}})
		}
		if err != nil || !slices.Equal(report.Findings[0].CWEs, c.want) {
			t.Errorf("%+v: got %+v, %v", c, report, err)
		}
	}
}
