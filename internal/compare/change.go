package compare

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"assay/internal/runfile"
)

// nameIn is what one file calls a target of another. A corpus of one target
// is named for its folder, which may differ between checkouts.
func nameIn(to, from *runfile.File, name string) string {
	if len(to.Targets) == 1 && len(from.Targets) == 1 && to.Targets[0].Root == "." && from.Targets[0].SameCode(to.Targets[0]) {
		return to.Targets[0].Name
	}
	return name
}

// A corpusChange names what differs between the corpora of two files.
type corpusChange struct {
	// Targets that were added, removed or edited cannot be compared. Relabelled ones can.
	added, removed, edited, relabelled []string
	// files cannot be compared, though the rest of their targets can.
	files []sourceID
}

func changeBetween(before, after *runfile.File) corpusChange {
	var change corpusChange
	earlier := map[string]runfile.Target{}
	for _, target := range before.Targets {
		earlier[nameIn(after, before, target.Name)] = target
	}
	files, unsettled := changedFiles(before, after)
	moved := filesWithMovedLabels(before, after)
	for _, target := range after.Targets {
		switch old, known := earlier[target.Name]; {
		case !known:
			change.added = append(change.added, target.Name)
		case old.SameCode(target) && old.LabelDigest != target.LabelDigest:
			change.relabelled = append(change.relabelled, target.Name)
		case old.SameCode(target):
		case old.SourceDigest == "" || target.SourceDigest == "":
			change.relabelled = append(change.relabelled, target.Name)
			change.files = append(change.files, moved[target.Name]...)
			if old.SourceDigest != target.SourceDigest {
				change.files = append(change.files, filesLabelledOnce(before, after, target.Name)...)
			}
		case unsettled[target.Name]:
			change.edited = append(change.edited, target.Name)
		default:
			change.files = append(change.files, files[target.Name]...)
		}
		delete(earlier, target.Name)
	}
	for name := range earlier {
		change.removed = append(change.removed, name)
	}
	slices.Sort(change.removed)
	return change
}

// changedFiles lists each target's new, edited and removed files. A target is
// unsettled if it no longer has an unlabelled file as it was, since any of its
// cases may depend on that.
func changedFiles(before, after *runfile.File) (files map[string][]sourceID, unsettled map[string]bool) {
	files, unsettled = map[string][]sourceID{}, map[string]bool{}
	labelled, digests := map[sourceID]bool{}, map[sourceID]string{}
	for _, label := range before.Runs[0].Labels {
		labelled[sourceID{label.Target, label.Path}] = true
	}
	for _, source := range after.Sources {
		digests[sourceID{source.Target, source.Path}] = source.Digest
	}
	for _, source := range before.Sources {
		id := sourceID{source.Target, source.Path}
		if digests[id] != source.Digest {
			files[id.target] = append(files[id.target], id)
			unsettled[id.target] = unsettled[id.target] || !labelled[id]
		}
		delete(digests, id)
	}
	for id := range digests {
		files[id.target] = append(files[id.target], id)
	}
	for _, ids := range files {
		slices.SortFunc(ids, func(a, b sourceID) int { return cmp.Compare(a.path, b.path) })
	}
	return files, unsettled
}

// filesWithMovedLabels lists each target's files that both lost and gained a
// labelled place. Where the code is not at hand, that is the sign of an edit.
func filesWithMovedLabels(before, after *runfile.File) map[string][]sourceID {
	type place struct {
		file          sourceID
		line, endLine int
	}
	places := func(file *runfile.File) map[place]bool {
		set := map[place]bool{}
		for _, label := range file.Runs[0].Labels {
			set[place{sourceID{label.Target, label.Path}, label.Line, label.EndLine}] = true
		}
		return set
	}
	earlier, later := places(before), places(after)
	lost := map[sourceID]bool{}
	for at := range earlier {
		lost[at.file] = lost[at.file] || !later[at]
	}
	moved := map[string][]sourceID{}
	for _, label := range after.Runs[0].Labels {
		if id := (sourceID{label.Target, label.Path}); lost[id] && !earlier[place{id, label.Line, label.EndLine}] {
			moved[id.target] = append(moved[id.target], id)
			delete(lost, id) // it is listed once
		}
	}
	return moved
}

// filesLabelledOnce lists the files of a target that only one of two runs labels.
// A key that knows files by name gives them other paths with its code than
// without, and findings under one path say nothing of the other.
func filesLabelledOnce(before, after *runfile.File, target string) []sourceID {
	runsLabelling := map[string]int{}
	for _, file := range []*runfile.File{before, after} {
		seen := map[string]bool{}
		for _, label := range file.Runs[0].Labels {
			if label.Target == target && !seen[label.Path] {
				seen[label.Path] = true
				runsLabelling[label.Path]++
			}
		}
	}
	var files []sourceID
	for _, path := range slices.Sorted(maps.Keys(runsLabelling)) {
		if runsLabelling[path] == 1 {
			files = append(files, sourceID{target, path})
		}
	}
	return files
}

func (c corpusChange) notes(before, after *runfile.File) []string {
	var notes []string
	say := func(format string, names []string) {
		if len(names) > 0 {
			notes = append(notes, fmt.Sprintf(format, some(names)))
		}
	}
	var files []string
	for _, id := range c.files {
		files = append(files, id.target+"/"+id.path)
	}
	say("The corpus changed. Not compared, as new, edited or removed: %s.", files)
	say("The corpus changed. Not compared, as code that its cases share was edited: %s.", c.edited)
	say("The corpus changed. Not compared, as only in the later run: %s.", c.added)
	if len(after.Corpus.Only) == 0 {
		say("The corpus changed. Not compared, as only in the earlier run: %s.", c.removed)
	}
	say("The corpus changed. All findings are scored against the later key of %s.", c.relabelled)
	if policyChanged(before, after) {
		notes = append(notes, fmt.Sprintf("The policy changed from %s to %s, so all findings are scored under %[2]s.", before.Policy, after.Policy))
	}
	if !slices.EqualFunc(before.Families, after.Families, slices.Equal) {
		notes = append(notes, "The CWE families changed, so all findings are scored with the later ones.")
	}
	if hasCode(before) != hasCode(after) {
		notes = append(notes, "Only one run had the code at hand.")
	}
	if before.Blind != after.Blind {
		notes = append(notes, "One run is blind and the other is not.")
	}
	return notes
}

func hasCode(file *runfile.File) bool {
	return slices.ContainsFunc(file.Targets, func(t runfile.Target) bool { return t.SourceDigest != "" })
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
