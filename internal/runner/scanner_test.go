package runner

import (
	"os"
	"strings"
	"testing"
)

func TestResolveRefusals(t *testing.T) {
	t.Setenv("SEMGREP_RULES", "")
	command := []string{"true"}
	for _, c := range []struct {
		value string
		spec  *Spec
		want  string
	}{
		{"nothing", nil, "choose one of assay, bandit,"},
		{"semgrep", nil, "--scanner semgrep=RULES"},
		{"semgrep=p/python", nil, "must be local"},
		{"semgrep", &Spec{Rules: "https://example.com/rules"}, "must be local"},
		{"bandit=rules", nil, "takes no rules"},
		{"bandit", &Spec{Command: command}, "cannot change"},
		{"Bandit", &Spec{Command: command}, "cannot change"},
		{"bandit", &Spec{Version: command}, "cannot change"},
		{"eslint", &Spec{Rules: "eslint.config.cjs"}, "cannot change"},
		{"mine", &Spec{}, "assay.toml: [scanners.mine]: it needs a command"},
		{"mine", &Spec{Command: []string{"no-such-scanner"}}, "not installed"},
		{"mine", &Spec{Command: []string{"true", "{dir}"}}, "{dir} is none of"},
		{"mine", &Spec{Command: command, Timeout: "soon"}, "timeout: soon"},
		{"mine", &Spec{Command: command, Timeout: int64(0)}, "timeout: 0"},
		{"mine", &Spec{Command: command, CWE: map[string]any{"r": "sql"}}, "cwe: rule r"},
	} {
		config := Config{Path: "assay.toml"}
		if c.spec != nil {
			config.Scanners = map[string]Spec{c.value: *c.spec}
		}
		if _, err := Resolve(c.value, config); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %+v: got %v, want %q", c.value, c.spec, err, c.want)
		}
	}
}

func TestNoConfigChangesAssay(t *testing.T) {
	own, _ := os.Executable()
	scanner, err := Resolve("assay", Config{Scanners: map[string]Spec{"assay": {Command: []string{"true"}}}, Trusted: true})
	if err != nil || scanner.program != own || scanner.command[1] != "scan" || scanner.uses(rulesMark) {
		t.Errorf("got %+v, %v", scanner, err)
	}
}

func TestNamedConfigChangesAPreset(t *testing.T) {
	scanner, err := Resolve("bandit", Config{Scanners: map[string]Spec{"bandit": fakeSpec(t, "echo", "mine")}, Trusted: true})
	if err != nil {
		t.Fatal(err)
	}
	if got := mustRun(t, scanner, stageOf(t, oneFile, false)).Findings[0].Message; got != "mine" {
		t.Errorf("got %q", got)
	}
}
