package config

import (
	"os"
	"reflect"
	"strings"
	"testing"
)

func load(t *testing.T, text, named string) (*Config, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range []string{"ASSAY_EVAL_FLOOR", "BACO_EVAL_FLOOR", "LLM_BASE_URL", "LLM_MODEL", "LLM_API_KEY"} {
		t.Setenv(name, "")
	}
	if err := os.WriteFile(ownFile, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(named)
}

func TestSettings(t *testing.T) {
	got, err := load(t, "\ufeffversion = 1\r\n[eval]\r\nfloor = 0\r\nmin_f1 = 1\r\n[cwe]\r\nfamilies = [[73, 'cwe-022']]\r\n", "")
	if err != nil {
		t.Fatal(err)
	}
	want := &Config{Path: ownFile, MinF1: new(1.0), Families: [][]int{{22, 73}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyANamedFileSetsTheLLM(t *testing.T) {
	const text = "[llm]\nmodel = 'any'\n"
	if found, err := load(t, text, ""); err != nil || found.LLM.Model != "" || found.Trusted || len(found.Warnings) != 1 {
		t.Errorf("a file that was only found gave %+v, %v", found, err)
	}
	if named, err := load(t, text, ownFile); err != nil || named.LLM.Model != "any" || !named.Trusted {
		t.Errorf("a named file gave %+v, %v", named, err)
	}
	t.Setenv("LLM_MODEL", " other\n")
	if both, err := Load(ownFile); err != nil || both.LLM.Model != "other" {
		t.Errorf("the environment gave %+v, %v", both, err)
	}
}

func TestMistakesInTheLLMTable(t *testing.T) {
	for text, want := range map[string]string{
		"[llm]\nmax_request = 5":  "assay.toml: line 2: unknown setting llm.max_request",
		"[llm]\napi_key = 'abc'":  "assay.toml: line 2: unknown setting llm.api_key: the key goes in LLM_API_KEY",
		"[llm]\ntimeout = 'long'": "assay.toml: line 2: ",
	} {
		if _, err := load(t, text, ownFile); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
		if _, err := load(t, text, ""); err != nil {
			t.Errorf("%q in a file that was only found: %v", text, err)
		}
	}
	if got, err := load(t, "[eval]\nfloor = 0.5\n[llm]\ntimeout = 30\ntemperature = 1", ownFile); err != nil || got.LLM.Timeout != 30 || got.LLM.Temperature != 1 {
		t.Errorf("whole numbers gave %+v, %v", got, err)
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"[eval]\nmin_precison = 0.9":    "assay.toml: line 2: unknown setting eval.min_precison",
		"floor = 0.9":                   "assay.toml: line 1: unknown setting floor",
		"[eval]\nfloor = 'high'":        "assay.toml: line 2: this setting takes a number, and not a TOML string",
		"[scanners.x]\ncommand = 'a b'": "assay.toml: line 2: this setting takes a list of strings",
		"[evals]\nfloor = 0.9":          "assay.toml: line 1: unknown setting evals",
		"[eval]\nmin_recall = nan":      "assay.toml: [eval] min_recall must be from 0 to 1",
		"[eval":                         "assay.toml: line 1: ",
		"version = 2\nnew = true":       "assay.toml: its version is 2",
		"[cwe]\nfamilies = [[22]]":      "assay.toml: [cwe] families: [22] needs two",
		"[scanners.x]\ncomand = ['']":   "assay.toml: line 2: unknown setting scanners.x.comand",
	} {
		if _, err := load(t, text, ""); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
