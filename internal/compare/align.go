// Package compare sets runs side by side, case by case.
package compare

import (
	"fmt"
	"slices"
	"strings"

	"assay/internal/runfile"
	"assay/internal/score"
)

// Align puts the runs of several files on equal terms: it scores the findings
// of all of them against the labels and policy of the last, on the targets
// whose code is the same in every file. So an edited key or another policy is
// never mistaken for a change in a scanner. The notes say what differed; the
// result has no targets if nothing can be compared.
func Align(files ...*runfile.File) (aligned *runfile.File, notes []string, err error) {
	last := files[len(files)-1]
	aligned = &runfile.File{Corpus: last.Corpus, Policy: last.Policy, Families: last.Families}
	shared := map[string]bool{}
	for _, target := range last.Targets {
		shared[target.Name] = true
	}
	for _, file := range files[:len(files)-1] {
		change := changeBetween(file, last)
		if len(change.added) == len(last.Targets) && len(last.Targets) > 0 {
			return nil, nil, fmt.Errorf("the corpora %s and %s have no target in common", file.Corpus.Name, last.Corpus.Name)
		}
		for _, name := range slices.Concat(change.added, change.edited) {
			delete(shared, name)
		}
		for _, note := range change.notes(file, last) {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	aligned.Targets = slices.DeleteFunc(slices.Clone(last.Targets), func(t runfile.Target) bool { return !shared[t.Name] })
	for _, file := range files {
		for _, run := range file.Runs {
			run.Labels = slices.DeleteFunc(slices.Clone(last.Runs[0].Labels), func(l runfile.Label) bool { return !shared[l.Target] })
			run.Findings = slices.Clone(run.Findings)
			for i := range run.Findings {
				run.Findings[i].Target = nameIn(last, file, run.Findings[i].Target)
			}
			run.Findings = slices.DeleteFunc(run.Findings, func(f runfile.Finding) bool { return !shared[f.Target] })
			run.Gates = nil
			aligned.Runs = append(aligned.Runs, run)
		}
	}
	return aligned, notes, score.File(aligned)
}

// nameIn is what one file calls a target of another. A corpus of one target
// is named for its folder, which may differ between checkouts.
func nameIn(to, from *runfile.File, name string) string {
	if len(to.Targets) == 1 && len(from.Targets) == 1 && to.Targets[0].Root == "." && from.Targets[0].SameCode(to.Targets[0]) {
		return to.Targets[0].Name
	}
	return name
}

// A corpusChange names targets by how they differ between two files.
type corpusChange struct{ added, removed, edited, relabelled []string }

func changeBetween(before, after *runfile.File) corpusChange {
	var change corpusChange
	earlier := map[string]runfile.Target{}
	for _, target := range before.Targets {
		earlier[nameIn(after, before, target.Name)] = target
	}
	for _, target := range after.Targets {
		switch old, known := earlier[target.Name]; {
		case !known:
			change.added = append(change.added, target.Name)
		case !old.SameCode(target):
			change.edited = append(change.edited, target.Name)
		case old.LabelDigest != target.LabelDigest:
			change.relabelled = append(change.relabelled, target.Name)
		}
		delete(earlier, target.Name)
	}
	for name := range earlier {
		change.removed = append(change.removed, name)
	}
	slices.Sort(change.removed)
	return change
}

func (c corpusChange) notes(before, after *runfile.File) []string {
	var notes []string
	say := func(format string, targets []string) {
		if len(targets) > 0 {
			notes = append(notes, fmt.Sprintf(format, some(targets)))
		}
	}
	say("The corpus changed: the code or key of %s is not the same, so it is not compared.", c.edited)
	say("The corpus changed: the key of %s was edited, so all findings are scored against the later one.", c.relabelled)
	say("The corpus changed: the earlier run lacks %s, so it is not compared.", c.added)
	if after.Shard == nil {
		say("The corpus changed: the later run lacks %s, so it is not compared.", c.removed)
	}
	if policyChanged(before, after) {
		notes = append(notes, fmt.Sprintf("The policy changed from %s to %s, so all findings are scored under %[2]s.", before.Policy, after.Policy))
	}
	if !slices.EqualFunc(before.Families, after.Families, slices.Equal) {
		notes = append(notes, "The CWE families changed, so all findings are scored with the later ones.")
	}
	if before.Blind != after.Blind {
		notes = append(notes, "One run is blind and the other is not.")
	}
	return notes
}

func policyChanged(before, after *runfile.File) bool {
	policies := map[string]string{}
	for _, target := range before.Targets {
		policies[nameIn(after, before, target.Name)] = target.Policy
	}
	return slices.ContainsFunc(after.Targets, func(t runfile.Target) bool {
		policy, known := policies[t.Name]
		return known && policy != t.Policy
	})
}

func some(names []string) string {
	const shown = 8
	if len(names) <= shown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
}
