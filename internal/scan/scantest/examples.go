package scantest

import (
	"cmp"
	"maps"
	"slices"
	"testing"

	"assay/internal/finding"
	"assay/internal/lang"
	"assay/internal/scan"
)

// Examples checks that each bad example of a front end raises its rule, and that each good one does not.
func Examples(t *testing.T, frontend lang.Frontend) {
	t.Helper()
	examples, err := lang.Examples(frontend)
	if err != nil {
		t.Fatal(err)
	}
	if len(examples) == 0 {
		t.Fatal("examples.yaml is empty")
	}
	for _, rule := range slices.Sorted(maps.Keys(examples)) {
		t.Run(rule, func(t *testing.T) { Example(t, frontend, rule, examples[rule]) })
	}
}

// Example checks that the bad half of one example raises the rule, and that the good half does not.
func Example(t *testing.T, frontend lang.Frontend, rule string, example lang.Example) {
	t.Helper()
	raises := func(source string) bool {
		if source == "" {
			t.Fatal("an example needs both a bad and a good half")
		}
		dir := Write(t, map[string]string{cmp.Or(example.File, "app"+frontend.Extensions()[0]): source})
		result := Scan(t, scan.Options{Base: dir})
		for _, partial := range result.Partial {
			t.Errorf("line %d: %s", partial.Line, partial.Reason)
		}
		return slices.ContainsFunc(result.Findings, func(f finding.Finding) bool { return f.Rule == rule })
	}
	if !raises(example.Bad) {
		t.Error("the bad example does not raise the rule")
	}
	if raises(example.Good) {
		t.Error("the good example raises the rule")
	}
}
