// Package compare sets runs side by side, case by case.
package compare

import (
	"fmt"
	"slices"

	"assay/internal/runfile"
	"assay/internal/score"
)

// Align puts the runs of several files on equal terms: it scores the findings
// of all of them against the labels and policy of the last, on the code that is
// the same in every file. So an edited corpus or another policy is never
// mistaken for a change in a scanner. The notes say what differed; the result
// has no targets if nothing can be compared.
func Align(files ...*runfile.File) (aligned *runfile.File, notes []string, err error) {
	last := files[len(files)-1]
	shared := scope{targets: map[string]bool{}, except: map[sourceID]bool{}}
	for _, target := range last.Targets {
		shared.targets[target.Name] = true
	}
	for _, file := range files[:len(files)-1] {
		change := changeBetween(file, last)
		if len(change.added) == len(last.Targets) {
			return nil, nil, fmt.Errorf("the corpora %s and %s have no target in common", file.Corpus.Name, last.Corpus.Name)
		}
		shared.narrow(change)
		for _, note := range change.notes(file, last) {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	aligned = &runfile.File{Corpus: last.Corpus, Policy: last.Policy, Families: last.Families}
	aligned.Targets = slices.DeleteFunc(slices.Clone(last.Targets), func(t runfile.Target) bool { return !shared.targets[t.Name] })
	labels := slices.DeleteFunc(slices.Clone(last.Runs[0].Labels), func(l runfile.Label) bool { return shared.lacks(l.Target, l.Path) })
	for _, file := range files {
		for _, run := range file.Runs {
			run.Labels, run.Findings, run.Gates = slices.Clone(labels), slices.Clone(run.Findings), nil
			for i := range run.Findings {
				run.Findings[i].Target = nameIn(last, file, run.Findings[i].Target)
			}
			run.Findings = slices.DeleteFunc(run.Findings, func(f runfile.Finding) bool { return shared.lacks(f.Target, f.Path) })
			aligned.Runs = append(aligned.Runs, run)
		}
	}
	return aligned, notes, score.File(aligned)
}

type sourceID struct{ target, path string }

// A scope is some targets, less some of their files.
type scope struct {
	targets map[string]bool
	except  map[sourceID]bool
}

func (s scope) lacks(target, path string) bool {
	return !s.targets[target] || s.except[sourceID{target, path}]
}

func (s scope) narrow(change corpusChange) {
	for _, name := range slices.Concat(change.added, change.edited) {
		delete(s.targets, name)
	}
	for _, file := range change.files {
		s.except[file] = true
	}
}
