package score

import (
	"flag"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"assay/internal/cwe"
	"assay/internal/key"
	"assay/internal/runfile"
)

// check runs a property on the same cases every time.
func check(t *testing.T, property func(t *rapid.T, policy string, labels labels, findings findings)) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	// Few paths, lines and CWEs, so that findings compete for labels.
	path, line := rapid.SampledFrom([]string{"a", "b"}), rapid.IntRange(0, 16)
	cwes := rapid.SliceOfNDistinct(rapid.SampledFrom([]int{89, 564, 79}), 0, 2, rapid.ID)
	label := rapid.Custom(func(t *rapid.T) key.Label {
		l := key.Label{Path: path.Draw(t, "path"), Line: line.Draw(t, "line"), CWEs: cwes.Draw(t, "cwes"), Flawed: rapid.Bool().Draw(t, "flawed")}
		l.Optional = l.Flawed && rapid.Bool().Draw(t, "optional")
		if l.Line > 0 {
			l.EndLine = line.Draw(t, "end")
		}
		return l
	})
	finding := rapid.Custom(func(t *rapid.T) runfile.Finding {
		return runfile.Finding{
			Path: path.Draw(t, "path"), Line: line.Draw(t, "line"), EndLine: line.Draw(t, "end"), BuiltAt: line.Draw(t, "built"),
			CWEs: cwes.Draw(t, "cwes"), Rule: rapid.SampledFrom([]string{"x", "y"}).Draw(t, "rule"),
			Fate: rapid.SampledFrom([]runfile.Fate{"", "", "", "", runfile.Suppressed}).Draw(t, "fate"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		property(t, rapid.SampledFrom(PolicyNames()).Draw(t, "policy"),
			rapid.SliceOfN(label, 0, 7).Draw(t, "labels"), rapid.SliceOfN(finding, 0, 8).Draw(t, "findings"))
	})
}

func TestOrderOfFindingsChangesNothing(t *testing.T) {
	check(t, func(t *rapid.T, policy string, labels labels, findings findings) {
		shuffled := rapid.Permutation(findings).Draw(t, "shuffled")
		a, b := scored(t, policy, labels, findings), scored(t, policy, labels, shuffled)
		if len(findings) > 0 && !reflect.DeepEqual(a, b) {
			t.Fatalf("%+v\n%+v", a, b)
		}
	})
}

func TestScoringAgainChangesNothing(t *testing.T) {
	check(t, func(t *rapid.T, policy string, labels labels, findings findings) {
		once := scored(t, policy, labels, findings)
		if twice := scored(t, policy, labels, scored(t, "realvuln", labels, findings).Findings); !reflect.DeepEqual(once, twice) {
			t.Fatalf("%+v\n%+v", once, twice)
		}
	})
}

func TestEverythingIsAccountedFor(t *testing.T) {
	check(t, func(t *rapid.T, policy string, labels labels, findings findings) {
		run := scored(t, policy, labels, findings)
		fates := 0
		for _, fate := range runfile.Fates {
			fates += run.Fates[fate]
		}
		if fates != len(findings) || len(run.Findings) != len(findings) {
			t.Fatalf("%d findings have the fates %v", len(findings), run.Fates)
		}
		got, excused := run.Totals.Counts, 0
		for _, label := range run.Labels {
			if label.Outcome == runfile.Excused {
				excused++
			}
			if (label.Outcome == runfile.Missed) != (label.Why != "") {
				t.Fatalf("exactly the misses should say why: %+v", label)
			}
		}
		if got.TP+got.FN+got.TN+got.SafeFlagged+excused != len(labels) {
			t.Fatalf("%d labels are counted as %+v", len(labels), got)
		}
		if policy != "realvuln" && (run.Fates[runfile.Hit] != got.TP || run.Fates[runfile.False] != got.FP) {
			t.Fatalf("the fates %v disagree with %+v", run.Fates, got)
		}
		for _, groups := range [][]runfile.Group{run.ByTarget, run.ByCWE} {
			left := got
			for _, g := range groups {
				left = runfile.Counts{
					TP: left.TP - g.TP, FP: left.FP - g.FP, FN: left.FN - g.FN, TN: left.TN - g.TN,
					SafeFlagged: left.SafeFlagged - g.SafeFlagged, Unjudged: left.Unjudged - g.Unjudged,
				}
			}
			if left != (runfile.Counts{}) {
				t.Fatalf("%+v does not add up to %+v", groups, got)
			}
		}
	})
}

func TestMatchingIsMaximal(t *testing.T) {
	check(t, func(t *rapid.T, _ string, labels labels, findings findings) {
		flaws := slices.DeleteFunc(slices.Clone(labels), func(l key.Label) bool { return !l.Flawed })
		required := slices.DeleteFunc(slices.Clone(flaws), func(l key.Label) bool { return l.Optional })
		got := scored(t, "strict", labels, findings).Totals
		if hits, misses := mostHits(flaws, findings), len(required)-mostHits(required, findings); got.TP != hits || got.FN != misses {
			t.Fatalf("got %d hits and %d misses, want %d and %d", got.TP, got.FN, hits, misses)
		}
	})
}

var builtInFamilies = cwe.NewTable()

// mostHits tries every assignment under the strict policy.
func mostHits(labels labels, findings findings) int {
	if len(labels) == 0 {
		return 0
	}
	l, most := labels[0], mostHits(labels[1:], findings)
	for i, f := range findings {
		within := func(first, last int) bool { return first > 0 && first <= l.LastLine() && last >= l.Line }
		related := len(l.CWEs) == 0 || slices.ContainsFunc(l.CWEs, func(a int) bool {
			return slices.ContainsFunc(f.CWEs, func(b int) bool { return builtInFamilies.Related(a, b) })
		})
		if f.Fate == "" && f.Path == l.Path && related && (l.Line == 0 || within(f.Line, max(f.Line, f.EndLine)) || within(f.BuiltAt, f.BuiltAt)) {
			most = max(most, 1+mostHits(labels[1:], slices.Delete(slices.Clone(findings), i, i+1)))
		}
	}
	return most
}
