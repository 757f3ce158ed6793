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
	t.Setenv("ASSAY_EVAL_FLOOR", "")
	t.Setenv("BACO_EVAL_FLOOR", "")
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
	if found, err := load(t, text, ""); err != nil || found.LLM != nil || found.Trusted || len(found.Warnings) != 1 {
		t.Errorf("a file that was only found gave %+v, %v", found, err)
	}
	if named, err := load(t, text, ownFile); err != nil || named.LLM["model"] != "any" || !named.Trusted {
		t.Errorf("a named file gave %+v, %v", named, err)
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"[eval]\nmin_precison = 0.9":  "assay.toml: line 2: unknown setting eval.min_precison",
		"floor = 0.9":                 "assay.toml: line 1: unknown setting floor",
		"[eval]\nfloor = 'high'":      "assay.toml: line 2: ",
		"[eval]\nmin_recall = nan":    "assay.toml: [eval] min_recall must be from 0 to 1",
		"[eval":                       "assay.toml: line 1: ",
		"version = 2\nnew = true":     "assay.toml: its version is 2",
		"[cwe]\nfamilies = [[22]]":    "assay.toml: [cwe] families: [22] needs two",
		"[scanners.x]\ncomand = ['']": "assay.toml: line 2: unknown setting scanners.x.comand",
	} {
		if _, err := load(t, text, ""); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
