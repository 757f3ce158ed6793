package compare

import (
	"testing"

	"assay/internal/key"
	"assay/internal/runfile"
	"assay/internal/score"
)

// fileWith has flaws on lines 1 to 10 of app.py, and one run that flags the given lines.
func fileWith(t *testing.T, rule string, lines ...int) *runfile.File {
	run := runfile.Run{Scanner: rule}
	for line := 1; line <= 10; line++ {
		run.Labels = append(run.Labels, runfile.Label{Label: key.Label{Target: "t", Path: "app.py", Line: line, Flawed: true}})
	}
	for _, line := range lines {
		run.Findings = append(run.Findings, runfile.Finding{Target: "t", Path: "app.py", Line: line, Rule: rule})
	}
	file := &runfile.File{
		Targets: []runfile.Target{{Name: "t", Policy: "strict", Root: ".", SourceDigest: "same"}},
		Sources: []key.FileDigest{{Target: "t", Path: "app.py", Digest: "1"}, {Target: "t", Path: "helper.py", Digest: "1"}},
		Runs:    []runfile.Run{run},
	}
	if err := score.File(file); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestRuns(t *testing.T) {
	aligned, notes, err := Align(fileWith(t, "a", 1, 2, 3, 4, 5, 6, 7, 8, 9, 20), fileWith(t, "b", 1, 10, 20, 21, 22))
	if err != nil || notes != nil {
		t.Fatal(err, notes)
	}
	got := Runs(aligned)
	if pair := got.Pairs[0]; pair.FirstRight != 10 || pair.SecondRight != 1 || !pair.Significant {
		t.Errorf("got %+v", pair)
	}
	if got.Runs[0].Alone != 8 || got.Runs[1].Alone != 1 || got.Union.TP != 10 || got.Union.FP != 3 {
		t.Errorf("got %+v and %+v", got.Runs, got.Union)
	}
}

func TestSilenceMakesFewerMistakesButFindsLess(t *testing.T) {
	var lines []int
	for line := 1; line <= 50; line++ {
		lines = append(lines, line)
	}
	aligned, _, err := Align(fileWith(t, "noisy", lines...), fileWith(t, "silent"))
	if err != nil {
		t.Fatal(err)
	}
	pair := Runs(aligned).Pairs[0]
	if !pair.Significant || pair.FewerMistakes() != "silent" || !pair.HitsSignificant || pair.MoreHits() != "noisy" {
		t.Errorf("got %+v", pair)
	}
}

func TestAnEditedHelperUnsettlesItsTarget(t *testing.T) {
	after := fileWith(t, "a")
	after.Targets[0].SourceDigest, after.Sources[1].Digest = "other", "2"
	if aligned, notes, err := Align(fileWith(t, "a", 1), after); err != nil || len(aligned.Targets) != 0 || len(notes) != 1 {
		t.Errorf("got %v, %v, %v", aligned.Targets, notes, err)
	}
}

func TestWithoutTheCodeOnlyAMovedLabelExcludesItsFile(t *testing.T) {
	for name, c := range map[string]struct {
		edit func([]runfile.Label) []runfile.Label
		kept int
	}{
		"removed": {func(labels []runfile.Label) []runfile.Label { return labels[:9] }, 9},
		"added": {func(labels []runfile.Label) []runfile.Label {
			return append(labels, runfile.Label{Label: key.Label{Target: "t", Path: "app.py", Line: 30, Flawed: true}})
		}, 11},
		"moved": {func(labels []runfile.Label) []runfile.Label { labels[9].Line = 30; return labels }, 0},
	} {
		before, after := fileWith(t, "a", 1), fileWith(t, "a")
		after.Targets[0].SourceDigest, after.Targets[0].LabelDigest = "", "other"
		after.Runs[0].Labels = c.edit(after.Runs[0].Labels)
		aligned, notes, err := Align(before, after)
		if err != nil || len(notes) == 0 || len(aligned.Runs[0].Labels) != c.kept {
			t.Errorf("%s: kept %d labels, want %d; %v, %v", name, len(aligned.Runs[0].Labels), c.kept, notes, err)
		}
	}
}

func TestACheckoutUnderAnotherNameIsTheSameCorpus(t *testing.T) {
	before := fileWith(t, "a", 1)
	before.Targets[0].Name, before.Runs[0].Findings[0].Target = "old", "old"
	if aligned, notes, err := Align(before, fileWith(t, "a")); err != nil || notes != nil || aligned.Runs[0].Totals.TP != 1 {
		t.Errorf("got %v, %v", notes, err)
	}
}
