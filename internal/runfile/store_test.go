package runfile

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"assay/internal/key"
)

// firstVersion must open in every later release.
const firstVersion = `{"schema_version": 1, "corpus": {"name": "c", "digest": "d"}, "policy": "oracle", "unheard_of": 1,
"targets": [{"name": "t", "policy": "oracle"}],
"runs": [{"scanner": "s", "totals": {"tp": 1, "precision": null},
"labels": [{"id": "t/a:1", "target": "t", "path": "a", "line": 1, "flawed": true, "outcome": "tp"}],
"findings": [{"target": "t", "path": "a", "line": 1, "rule": "r", "fate": "hit"}]}]}`

func read(t *testing.T, text string) (*File, error) {
	path := filepath.Join(t.TempDir(), "run.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Read(path)
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	file, err := read(t, "\ufeff"+firstVersion)
	if err != nil {
		t.Fatal(err)
	}
	groups := []Group{{Name: "g", Counts: Counts{TP: 1}}}
	file.Sources = []key.FileDigest{{Target: "t", Path: "a", Digest: "d"}}
	run := &file.Runs[0]
	run.ByTarget, run.ByCWE, run.ByCategory, run.Unscanned = groups, groups, groups, []Unscanned{{Path: "\"\n"}}
	var text strings.Builder
	if err := file.Write(&text); err != nil {
		t.Fatal(err)
	}
	if again, err := read(t, text.String()); err != nil || !reflect.DeepEqual(file, again) {
		t.Errorf("%v from\n%s", err, &text)
	}
}

func TestADamagedFileIsRefused(t *testing.T) {
	for want, text := range map[string]string{
		"is empty":            "",
		"cut short":           firstVersion[:200],
		"more text":           firstVersion + firstVersion,
		"no schema_version":   `{"runs": []}`,
		"schema_version is 2": strings.Replace(firstVersion, ": 1,", ": 2,", 1),
		"totals disagree":     strings.Replace(firstVersion, `"tp": 1`, `"tp": 2`, 1),
		"unknown fate":        strings.Replace(firstVersion, "hit", "luck", 1),
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "run.json") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
