package evalhtml

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"assay/internal/htmlpage/browsertest"
	"assay/internal/key"
	"assay/internal/runfile"
)

const markup = `</script><img src=x onerror="document.title='run'"><!--`

// sample has two scanners: the first is right on all three labels, and the second on none but one.
func sample() *runfile.File {
	labels := []key.Label{
		{ID: "flaw", Target: "shop", Path: markup + ".py", Line: 2, CWEs: []int{89}, Flawed: true, Pair: "p", Category: markup},
		{ID: "twin", Target: "shop", Path: "twin.py", Pair: "p"},
		{ID: "page", Target: "shop", Path: "page.js", Line: 1, CWEs: []int{79}, Flawed: true},
	}
	run := func(name string, sql runfile.Counts, outcomes [3]runfile.Outcome, findings ...runfile.Finding) runfile.Run {
		r := runfile.Run{Scanner: name, Version: markup, Findings: findings}
		r.ByCWE = []runfile.Group{{Name: "CWE-79", Counts: runfile.Counts{TP: 1}}, {Name: "CWE-89", Counts: sql}}
		sql.TP++
		r.Totals = runfile.Totals{Counts: sql, Recall: sql.Recall().Value(), FPR: sql.FPR().Value()}
		for i, label := range labels {
			r.Labels = append(r.Labels, runfile.Label{Label: label, Outcome: outcomes[i]})
		}
		return r
	}
	sharp := run("sharp", runfile.Counts{TP: 1, TN: 1}, [3]runfile.Outcome{runfile.Found, runfile.Clean, runfile.Found},
		runfile.Finding{Target: "shop", Path: labels[0].Path, Line: 2, Rule: markup, Message: markup, Fate: runfile.Hit, Label: "flaw"})
	blunt := run(markup, runfile.Counts{FN: 1, FP: 1, SafeFlagged: 1}, [3]runfile.Outcome{runfile.Missed, runfile.Flagged, runfile.Found},
		runfile.Finding{Target: "shop", Path: "twin.py", Line: 1, Rule: "any-query", Fate: runfile.False, FalseFlags: 1, Label: "twin"},
		runfile.Finding{Target: "shop", Path: "other.py", Line: 90, Rule: "stray", Fate: runfile.Unlabelled})
	blunt.Labels[0].Why = "no finding"
	blunt.Unscanned = []runfile.Unscanned{{Path: markup, Reason: markup}}
	blunt.Gates = []runfile.Gate{{Name: "baseline", Summary: markup, Failures: []string{markup}}}
	return &runfile.File{
		Corpus: runfile.Corpus{Name: markup}, Policy: "oracle", Targets: []runfile.Target{{Name: "shop", Policy: "oracle"}},
		FlagEverything: runfile.Totals{FPR: new(1.0)}, Runs: []runfile.Run{sharp, blunt},
	}
}

func source(_, path string) (string, bool) {
	return "password = \"k8Jd0q2Lx7Vb\"\nrun(\"" + markup + "\")\n", path != "other.py"
}

func render(t *testing.T, file *runfile.File, source Source) string {
	t.Helper()
	var page strings.Builder
	if err := Render(&page, file, source); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestPageHoldsNoMarkupOrSecretOfTheCode(t *testing.T) {
	page := render(t, sample(), source)
	if !strings.Contains(page, "password = ") {
		t.Fatal("the page holds no code")
	}
	for _, text := range []string{"<img", "k8Jd0q2Lx7Vb", "ZgotmplZ", "http://", "https://"} {
		if strings.Contains(page, text) {
			t.Errorf("the page holds %q", text)
		}
	}
}

func TestRatioWithNoDenominator(t *testing.T) {
	page := render(t, &runfile.File{Runs: []runfile.Run{{Scanner: "idle"}}}, nil)
	if !strings.Contains(page, "<td>n/a") || !strings.Contains(page, "no safe labels") || strings.Contains(page, "NaN") {
		t.Errorf("got\n%s", page)
	}
}

func TestWindows(t *testing.T) {
	got := windows([][2]int{{500, 502}, {0, 0}, {205, 205}, {900, 900}}, 510)
	if want := [][2]int{{1, 217}, {488, 510}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPageInABrowser(t *testing.T) {
	path := filepath.Join(t.TempDir(), "report.html")
	if err := os.WriteFile(path, []byte(render(t, sample(), source)), 0o600); err != nil {
		t.Fatal(err)
	}
	page := browsertest.Open(t, path)
	expect := func(selector, property string, want ...string) {
		t.Helper()
		page.Expect(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.%s).join("|")`, selector, property), strings.Join(want, "|"))
	}
	expectCases := func(want ...string) { t.Helper(); expect("#list code", "textContent", want...) }
	choose := func(filter, value string) {
		page.Evaluate(fmt.Sprintf(`(e => { e.value = %q; e.dispatchEvent(new Event("input", {bubbles: true})) })(document.querySelector("[name=%s]"))`, value, filter))
	}
	flaw := markup + ".py:2"

	expect(".point circle", "cx.baseVal.value", "0", "300")
	expect(".point circle", "cy.baseVal.value", "0", "150")
	expect("#grid tr:last-child .heat", "className", "heat above4", "heat below4")
	expectCases(flaw, "twin.py", "page.js:1")
	expect("#detail .labelled", "textContent", `run("`+markup+`")`)
	expect("#detail .labelled + .finding p:not(.soft)", "textContent", markup)
	expect("#detail li", "textContent", "sharp ✓ found", markup+" ✗ missed: no finding")

	page.Click(`#grid [data-cwe="CWE-89"][data-run="1"]`)
	expectCases(flaw, "twin.py")
	page.Click("#list tbody tr:nth-child(2) button")
	expect("#detail .finding code", "textContent", "any-query")
	choose("result", "fn")
	expectCases(flaw)
	choose("run", "0")
	expectCases()

	page.Click("#filters button")
	choose("result", "differ")
	expectCases(flaw, "twin.py")
	choose("result", "unlabelled duplicate no_cwe unknown_path suppressed rejected")
	expectCases("other.py:90")
	expect("#detail .finding code", "textContent", "stray")
	page.Click("#filters button")
	page.Type(`input[name="text"]`, "ANY-query")
	expectCases("twin.py")

	expect("img, [src], [href]", "tagName")
	expect("title:not(svg *)", "textContent", markup+": assay eval")
}
