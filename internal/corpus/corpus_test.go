package corpus

import (
	"os"
	"strconv"
	"strings"
	"testing"

	bundled "assay/eval"
	"assay/internal/key"
)

func TestBundledCorpusIsSound(t *testing.T) {
	corpus, err := bundled.Open()
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range Check(corpus) {
		t.Errorf("%+v", problem)
	}
}

func TestScaffoldsAreSound(t *testing.T) {
	dir := t.TempDir()
	for _, language := range Languages() {
		if _, err := Scaffold(dir, language+"-example", ""); err != nil {
			t.Fatal(err)
		}
	}
	corpus, err := key.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	if problems := Check(corpus); len(problems) > 0 || len(corpus.Targets) != len(Languages()) {
		t.Errorf("%d targets, with problems %+v", len(corpus.Targets), problems)
	}
	for _, target := range corpus.Targets {
		for _, label := range target.Labels {
			source, _ := target.Original(label.Path)
			if label.Flawed && !strings.Contains(strings.Split(string(source), "\n")[label.Line-1], "ping") && target.Name != "c-example" {
				t.Errorf("%s is not on the line that runs the command", label.ID)
			}
		}
	}
}

func TestAnswersInComments(t *testing.T) {
	for comment, leaks := range map[string]bool{
		"# CWE-89": true, "// BAD": true, "/* ok */": true, "# Safe: bound parameter": true, "# SQL injection here": true,
		"// POTENTIAL FLAW: no bound": true, "# this is safe": true, `"""The secure version."""`: true, "// use-after-free": true,
		"# a good default": false, "// thread-safe counter": false, "# uses dependency injection": false, "# sqlite only": false,
		"// overflow: hidden": false, "# fix the rounding later": false, "# the source of truth": false,
	} {
		if answer.MatchString(comment) != leaks {
			t.Errorf("%s: want leak = %v", comment, leaks)
		}
	}
}

func TestWeaknessesAgreeWithMITRE(t *testing.T) {
	table, err := os.ReadFile("../../../shared/data/cwe.tsv")
	if err != nil {
		t.Skip("MITRE's table in ../shared/data is absent")
	}
	current := map[int]bool{}
	for row := range strings.Lines(string(table)) {
		number, rest, _ := strings.Cut(row, "\t")
		if id, err := strconv.Atoi(number); err == nil {
			current[id] = !strings.HasPrefix(rest, "DEPRECATED")
		}
	}
	for id := range plausibleCWE {
		if isWeakness(id) != current[id] {
			t.Errorf("CWE-%d: want weakness = %v", id, current[id])
		}
	}
}
