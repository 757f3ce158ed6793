package score

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"assay/internal/key"
	"assay/internal/runfile"
)

func flaw(path string, line int, cwes ...int) key.Label {
	return key.Label{Path: path, Line: line, CWEs: cwes, Flawed: true}
}

func safe(path string, line int, cwes ...int) key.Label {
	return key.Label{Path: path, Line: line, CWEs: cwes}
}

func optional(label key.Label) key.Label {
	label.Optional = true
	return label
}

func through(end int, label key.Label) key.Label {
	label.EndLine = end
	return label
}

func at(path string, line int, cwes ...int) runfile.Finding {
	return runfile.Finding{Path: path, Line: line, CWEs: cwes, Rule: "r"}
}

func unscored(policy string, labels []key.Label, findings []runfile.Finding) *runfile.File {
	run := runfile.Run{Findings: slices.Clone(findings)}
	for i, label := range labels {
		label.ID, label.Target = fmt.Sprintf("t/%03d", i), "t"
		run.Labels = append(run.Labels, runfile.Label{Label: label})
	}
	for i := range run.Findings {
		run.Findings[i].Target = "t"
	}
	return &runfile.File{Targets: []runfile.Target{{Name: "t", Policy: policy}}, Runs: []runfile.Run{run}}
}

type fataler interface{ Fatal(...any) }

func scored(t fataler, policy string, labels []key.Label, findings []runfile.Finding) *runfile.Run {
	file := unscored(policy, labels, findings)
	if err := File(file); err != nil {
		t.Fatal(err)
	}
	return &file.Runs[0]
}

type (
	labels   = []key.Label
	findings = []runfile.Finding
)

func TestPolicies(t *testing.T) {
	for _, c := range []struct {
		name, policy string
		labels       labels
		findings     findings
		// want is TP, FP, FN and TN, then each finding's fate in order of place.
		want string
	}{
		{"five lines off is a hit", "oracle", labels{flaw("a", 10, 89)}, findings{at("a", 15, 89)}, "1 0 0 0 hit"},
		{"six is not", "oracle", labels{flaw("a", 10, 89)}, findings{at("a", 4, 89)}, "0 0 1 0 unlabelled"},
		{"family", "oracle", labels{flaw("a", 10, 327)}, findings{at("a", 10, 328)}, "1 0 0 0 hit"},
		{"another family", "oracle", labels{flaw("a", 10, 119)}, findings{at("a", 10, 416)}, "0 0 1 0 unlabelled"},
		{"no CWE", "oracle", labels{flaw("a", 10, 89)}, findings{at("a", 10)}, "0 0 1 0 no_cwe"},
		{"no line", "oracle", labels{flaw("a", 2, 89)}, findings{at("a", 0, 89)}, "0 0 1 0 unlabelled"},
		{"the nearest is the hit", "oracle", labels{flaw("a", 10, 89)}, findings{at("a", 6, 89), at("a", 11, 89)}, "1 0 0 0 duplicate hit"},
		{"one finding hits one label", "oracle", labels{flaw("a", 10, 89), flaw("a", 12, 89)}, findings{at("a", 11, 89)}, "1 0 1 0 hit"},
		{"an exact fit gives way to make two hits", "oracle", labels{flaw("a", 10, 89), flaw("a", 14, 89)}, findings{at("a", 5, 89), at("a", 10, 89)}, "2 0 0 0 hit hit"},
		{"each finding in a twin is false", "oracle", labels{safe("s", 0), safe("u", 0)}, findings{at("i", 1, 89), at("s", 1, 22), at("s", 1)}, "0 2 0 1 unlabelled false false"},

		{"CWE is ignored and a line collapses", "meta", labels{flaw("a", 7, 95)}, findings{at("a", 7, 22), at("a", 7), at("a", 8, 95), at("a", 8, 95)}, "1 1 0 0 hit duplicate false duplicate"},
		{"an optional miss is free and a hit counts", "meta", labels{optional(flaw("a", 1)), optional(flaw("a", 2))}, findings{at("a", 2)}, "1 0 0 0 hit"},

		{"exact CWE anywhere", "owasp", labels{flaw("a", 0, 328), flaw("b", 0, 328)}, findings{at("a", 90, 327, 328), at("b", 1, 327)}, "1 0 1 0 hit unlabelled"},
		{"a safe case is false once", "owasp", labels{safe("a", 0, 89), safe("b", 0, 89)}, findings{at("a", 1, 89), at("a", 2, 89), at("b", 1, 79)}, "0 1 0 1 false duplicate unlabelled"},

		{"ten lines from the range", "realvuln", labels{through(30, flaw("a", 20, 89, 564))}, findings{at("a", 40, 564), at("a", 41, 89)}, "1 1 0 0 hit false"},
		{"a repeat is false", "realvuln", labels{flaw("a", 20, 89)}, findings{at("a", 20, 89), at("a", 20, 89)}, "1 1 0 0 hit false"},
		{"each CWE counts", "realvuln", labels{flaw("a", 20, 89), flaw("a", 21, 79)}, findings{at("a", 20, 79, 89, 20), at("a", 21)}, "2 1 0 0 hit no_cwe"},

		{"one line off", "strict", labels{flaw("a", 10, 89)}, findings{at("a", 11, 89), at("a", 11, 79)}, "0 1 1 0 false duplicate"},
		{"the line that builds the value", "strict", labels{flaw("a", 10, 89)}, findings{{Path: "a", Line: 14, BuiltAt: 10, CWEs: []int{89}}}, "1 0 0 0 hit"},
		{"the finding's range", "strict", labels{flaw("a", 10, 89)}, findings{{Path: "a", Line: 9, EndLine: 11, CWEs: []int{89}}}, "1 0 0 0 hit"},
		{"a site that is hit is not false", "strict", labels{flaw("a", 10, 89)}, findings{at("a", 10, 20), at("a", 10, 89)}, "1 0 0 0 duplicate hit"},
		{"unless the key says so", "strict", labels{flaw("a", 10, 614), safe("a", 10, 1004)}, findings{at("a", 10, 614), at("a", 10, 1004)}, "1 1 0 0 hit false"},
		{"a required label comes first", "strict", labels{optional(flaw("a", 10)), flaw("a", 10, 89)}, findings{at("a", 10, 89)}, "1 0 0 0 hit"},
		{"what is set aside is not scored", "strict", labels{flaw("a", 10)}, findings{{Path: "a", Line: 10, Fate: runfile.Suppressed}, {Path: "x", Fate: runfile.UnknownPath}}, "0 0 1 0 suppressed unknown_path"},
	} {
		run := scored(t, c.policy, c.labels, c.findings)
		got := fmt.Sprint(run.Totals.TP, run.Totals.FP, run.Totals.FN, run.Totals.TN)
		for _, f := range run.Findings {
			got += " " + string(f.Fate)
		}
		if got != c.want {
			t.Errorf("%s, %s: got %q, want %q", c.policy, c.name, got, c.want)
		}
	}
}

func TestAMissSaysWhy(t *testing.T) {
	for want, found := range map[string]findings{
		"no finding":                    {at("a", 30, 79), at("b", 10, 89)},
		"wrong CWE: r gives CWE-79":     {at("a", 10, 79), at("a", 30, 89)},
		"wrong CWE: r gives none":       {at("a", 10)},
		"7 lines off: r on line 3":      {at("a", 3, 89), at("a", 30, 89)},
		"its finding (r) names no line": {at("a", 0, 89)},
		"its finding (r) is suppressed": {{Path: "a", Line: 10, Rule: "r", CWEs: []int{89}, Fate: runfile.Suppressed}},
	} {
		if got := scored(t, "oracle", labels{flaw("a", 10, 89)}, found).Labels[0].Why; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	run := scored(t, "oracle", labels{flaw("a", 10, 89), flaw("a", 12, 89)}, findings{at("a", 12, 89)})
	if why := run.Labels[0].Why; !strings.Contains(why, "line 12 counts for another label") {
		t.Errorf("got %q", why)
	}
}

func TestFigures(t *testing.T) {
	var twins labels
	for _, pair := range []string{"a", "b", "c", "d"} {
		bad, good := flaw(pair, 1, 89), safe(pair+"-twin", 0)
		bad.Pair, good.Pair = pair, pair
		twins = append(twins, bad, good)
	}
	file := unscored("oracle", twins, findings{at("a", 1, 89), at("b", 1, 89), at("b-twin", 1, 89), at("c", 2, 89), at("other", 1, 89)})
	if err := File(file); err != nil {
		t.Fatal(err)
	}
	got, strict, all := file.Runs[0].Totals, file.Runs[0].Strict, file.FlagEverything
	for name, figure := range map[string][2]float64{
		"precision": {*got.Precision, 0.75}, "recall": {*got.Recall, 0.75}, "F1": {*got.F1, 0.75},
		"TPR − FPR": {*got.TPRMinusFPR, 0.5}, "pair accuracy": {*got.PairAccuracy, 0.5},
		"least precision": {got.PrecisionRange.Low, 0.6}, "greatest precision": {got.PrecisionRange.High, 0.8},
		"strict precision":          {*strict.Precision, 0.4},
		"flag-everything precision": {*all.Precision, 0.5}, "flag-everything TPR − FPR": {*all.TPRMinusFPR, 0},
	} {
		if figure[0] != figure[1] {
			t.Errorf("%s is %v, want %v", name, figure[0], figure[1])
		}
	}
}

func TestScoreIsAMeanOverCategories(t *testing.T) {
	run := scored(t, "owasp",
		labels{flaw("a", 0, 89), flaw("b", 0, 89), flaw("c", 0, 89), safe("d", 0, 89), flaw("e", 0, 79), safe("f", 0, 79), safe("g", 0, 79)},
		findings{at("a", 1, 89), at("b", 1, 89), at("c", 1, 89), at("f", 1, 79)})
	if *run.Totals.Score != 25 {
		t.Errorf("got %v, want the mean of 100 and -50", *run.Totals.Score)
	}
}

func TestSilenceHasNoPrecision(t *testing.T) {
	got := scored(t, "oracle", labels{flaw("a", 1, 89)}, nil).Totals
	if got.Precision != nil || got.FPR != nil || got.TPRMinusFPR != nil || got.PairAccuracy != nil || *got.Recall != 0 || *got.F1 != 0 {
		t.Errorf("got %+v", got)
	}
}
