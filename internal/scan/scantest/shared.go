package scantest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"assay/internal/finding"
	"assay/internal/scan"
)

// Shared returns the path of name in the folder ../shared beside the repository, or skips the test.
func Shared(t testing.TB, name string) string {
	t.Helper()
	_, self, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(self), "../../../../shared", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("../shared/%s is absent", name)
	}
	return path
}

// SharedCases checks the flawed and safe pairs in ../shared/cases/PREFIX-*.
func SharedCases(t *testing.T, prefix string) {
	t.Helper()
	pairs, err := filepath.Glob(filepath.Join(Shared(t, "cases"), prefix+"-*"))
	if err != nil || len(pairs) == 0 {
		t.Fatalf("no case starts with %s-", prefix)
	}
	for _, pair := range pairs {
		t.Run(filepath.Base(pair), func(t *testing.T) { checkPair(t, pair) })
	}
}

func checkPair(t *testing.T, pair string) {
	var truth struct {
		CWE, Flawed, File string
		Line              int
	}
	data, err := os.ReadFile(filepath.Join(pair, "truth.json"))
	if err == nil {
		err = json.Unmarshal(data, &truth)
	}
	if err != nil {
		t.Fatal(err)
	}
	isAtFlaw := func(at *finding.Location) bool {
		return at != nil && at.Path == truth.File && at.Line <= truth.Line && truth.Line <= max(at.Line, at.EndLine)
	}
	isFlaw := func(f finding.Finding) bool {
		return (isAtFlaw(&f.Location) || isAtFlaw(f.BuiltAt)) &&
			slices.ContainsFunc(f.CWEs, func(cwe int) bool { return fmt.Sprint("CWE-", cwe) == truth.CWE })
	}
	for _, half := range []string{"a", "b"} {
		findings := Scan(t, scan.Options{Base: filepath.Join(pair, half)}).Findings
		if half != truth.Flawed {
			for _, f := range findings {
				t.Errorf("the safe half, %s, has %s", half, describe(f.Location.Path, f.Location.Line, f.Rule))
			}
		} else if !slices.ContainsFunc(findings, isFlaw) {
			t.Errorf("missing %s in the flawed half, %s; found %+v", describe(truth.File, truth.Line, truth.CWE), half, findings)
		}
	}
}
