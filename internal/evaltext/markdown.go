package evaltext

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"assay/internal/compare"
	"assay/internal/cwe"
	"assay/internal/runfile"
)

// sampleSize bounds the lists that are context and not score. The run file has them whole.
const sampleSize = 25

// Markdown writes the summary of a run file. The details come first and the
// verdict last, where a terminal leaves it in view.
func Markdown(w io.Writer, file *runfile.File) error {
	s := summary{newPage(w), file}
	s.title()
	for i := range file.Runs {
		s.details(&file.Runs[i])
	}
	for i := range file.Runs {
		if file.Runs[i].Review != nil {
			s.review(&file.Runs[i])
		}
	}
	if len(file.Runs) > 1 {
		s.paragraph("## Comparison")
		s.comparison(compare.Runs(file))
	}
	s.aggregate()
	s.gates()
	return s.Flush()
}

type summary struct {
	page
	file *runfile.File
}

func (s summary) at(target, place string) string {
	return located(target, place, len(s.file.Targets) > 1)
}

func (s summary) title() {
	var scanned, recorded []string
	for i := range s.file.Runs {
		if run := &s.file.Runs[i]; run.Recorded {
			recorded = append(recorded, text(run.Scanner))
		} else {
			scanned = append(scanned, text(run.Scanner))
		}
	}
	var modes []string
	if scanned != nil {
		modes = append(modes, "live scan by "+strings.Join(scanned, ", "))
	}
	if recorded != nil {
		modes = append(modes, "recorded findings of "+strings.Join(recorded, ", "))
	}
	s.line("# %s: %s", text(s.file.Corpus.Name), strings.Join(modes, "; "))
	all := s.file.FlagEverything
	facts := fmt.Sprintf("%s, with %d flawed and %d safe labels. Policy: %s.",
		plural(len(s.file.Targets), "target", "targets"), all.TP, all.SafeFlagged, text(s.file.Policy))
	if s.file.Blind {
		facts += " Blind: comments and tell-tale names were hidden."
	}
	if shard := s.file.Shard; shard != nil {
		facts += fmt.Sprintf(" Shard %d/%d only: merge all with `assay report`.", shard.Index, shard.Count)
	}
	s.paragraph("%s", facts)
}

func (s summary) details(run *runfile.Run) {
	s.paragraph("## %s", text(strings.TrimSpace(run.Scanner+" "+run.Version)))
	s.paragraph("%s", fates(run))
	s.misses(run)
	s.findings("False flags", run, len(run.Findings), func(f *runfile.Finding) bool { return f.FalseFlags > 0 })
	for _, fate := range []runfile.Fate{runfile.Unlabelled, runfile.WithoutCWE, runfile.UnknownPath, runfile.Suppressed, runfile.Rejected} {
		if run.Fates[fate] > 0 {
			s.findings("Not scored: "+fateName(fate), run, sampleSize, func(f *runfile.Finding) bool { return f.Fate == fate })
		}
	}
	s.unscanned(run)
	s.groups("CWE", run.ByCWE)
	// Where each category is one CWE, its table would only repeat that one.
	if len(run.ByCategory) != len(scoredGroups(run.ByCWE)) {
		s.groups("category", run.ByCategory)
	}
	s.targets(run)
}

func fateName(fate runfile.Fate) string {
	return strings.NewReplacer("_", " ", "cwe", "CWE").Replace(string(fate))
}

func fates(run *runfile.Run) string {
	if len(run.Findings) == 0 {
		return "No findings."
	}
	var counts []string
	for _, fate := range runfile.Fates {
		if n := run.Fates[fate]; n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, fateName(fate)))
		}
	}
	return plural(len(run.Findings), "finding", "findings") + ": " + strings.Join(counts, ", ") + "."
}

func (s summary) misses(run *runfile.Run) {
	if run.Totals.FN == 0 {
		return
	}
	s.heading("### Misses (%d)", run.Totals.FN)
	for i := range run.Labels {
		if label := &run.Labels[i]; label.Outcome == runfile.Missed {
			s.line("- %s%s: %s", s.at(label.Target, label.Place()), mainCWE(label.CWEs), text(label.Why))
		}
	}
}

func (s summary) findings(title string, run *runfile.Run, limit int, wanted func(*runfile.Finding) bool) {
	var listed []*runfile.Finding
	for i := range run.Findings {
		if wanted(&run.Findings[i]) {
			listed = append(listed, &run.Findings[i])
		}
	}
	s.list(title, len(listed), limit, func(i int) string {
		f := listed[i]
		item := s.at(f.Target, f.Place()) + mainCWE(f.CWEs)
		if f.Rule == "" || f.Rule != cwe.Name(f.CWEs...) {
			item += ": " + cmp.Or(code(f.Rule), "no rule")
		}
		alsoHits := f.FalseFlags > 0 && f.Fate == runfile.Hit
		if alsoHits || f.FalseFlags > 1 {
			item += fmt.Sprintf(", for %d of its %d CWEs", f.FalseFlags, len(f.CWEs))
		}
		return item
	})
}

func (s summary) unscanned(run *runfile.Run) {
	s.list("Files not scanned in full", len(run.Unscanned), sampleSize, func(i int) string {
		file := run.Unscanned[i]
		return s.at(file.Target, file.Path) + ": " + text(file.Reason)
	})
}

func countCells(c runfile.Counts) []string {
	return []string{
		strconv.Itoa(c.TP), strconv.Itoa(c.FP), strconv.Itoa(c.FN), strconv.Itoa(c.TN),
		ratio(c.Precision().Value()), ratio(c.Recall().Value()), ratio(c.F1()), ratio(c.TPRMinusFPR()),
	}
}

var countHeaders = []string{"TP", "FP", "FN", "TN", "Precision", "Recall", "F1", "TPR − FPR"}

func scoredGroups(groups []runfile.Group) []runfile.Group {
	return slices.DeleteFunc(slices.Clone(groups), func(g runfile.Group) bool { return g.Counts == runfile.Counts{Unjudged: g.Unjudged} })
}

func (s summary) groups(kind string, groups []runfile.Group) {
	rows := [][]string{append([]string{strings.ToUpper(kind[:1]) + kind[1:]}, countHeaders...)}
	for _, group := range scoredGroups(groups) {
		rows = append(rows, append([]string{text(group.Name)}, countCells(group.Counts)...))
	}
	if len(rows) > 1 {
		s.paragraph("### By %s", kind)
		s.table(rows)
	}
}

func (s summary) targets(run *runfile.Run) {
	s.paragraph("### By target")
	rows := [][]string{{"Target", "Matched", "Pass-rate", "False flags", "Unjudged", "Precision", "F1"}}
	for _, group := range append(slices.Clone(run.ByTarget), runfile.Group{Name: "Aggregate", Counts: run.Totals.Counts}) {
		rows = append(rows, []string{
			text(group.Name), fmt.Sprintf("%d/%d", group.TP, group.TP+group.FN), ratio(group.Recall().Value()),
			strconv.Itoa(group.FP), strconv.Itoa(group.Unjudged), ratio(group.Precision().Value()), ratio(group.F1()),
		})
	}
	s.table(rows)
}

func (s summary) gates() {
	if !slices.ContainsFunc(s.file.Runs, func(run runfile.Run) bool { return len(run.Gates) > 0 }) {
		return
	}
	s.heading("## Gates")
	for i := range s.file.Runs {
		run := &s.file.Runs[i]
		for _, gate := range run.Gates {
			s.line("- %s %s%s: %s", verdict(gate.Passed), text(gate.Name), when(len(s.file.Runs) > 1, " for "+text(run.Scanner)), text(gate.Summary))
			for _, detail := range slices.Concat(gate.Notes, gate.Failures) {
				s.line("  - %s", text(detail))
			}
		}
	}
}

func verdict(passed bool) string {
	if passed {
		return "PASS"
	}
	return "FAIL"
}
