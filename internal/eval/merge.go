package eval

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"assay/internal/runfile"
	"assay/internal/score"
)

// Merge joins run files, which messages call by their paths, into what one run
// would have made: all the shards of a run, or the runs of different scanners on one corpus.
func Merge(paths []string, files []*runfile.File) (*runfile.File, error) {
	first := files[0]
	merged := *first
	merged.Shard, merged.Runs = nil, nil
	pieces := map[string][]piece{}
	var scanners []string
	for n, file := range files {
		name := paths[n]
		if err := sameTerms(first, file); err != nil {
			return nil, fmt.Errorf("%s and %s cannot be merged: %w", paths[0], name, err)
		}
		// Whether the floor applies must not depend on the order of the files.
		merged.Corpus.Suite = merged.Corpus.Suite || file.Corpus.Suite
		shard := cmp.Or(file.Shard, &runfile.Shard{Index: 1, Count: 1})
		for i := range file.Runs {
			run := &file.Runs[i]
			if pieces[run.Scanner] == nil {
				scanners = append(scanners, run.Scanner)
			}
			pieces[run.Scanner] = append(pieces[run.Scanner], piece{name, *shard, run})
		}
	}
	for _, scanner := range scanners {
		run, err := join(pieces[scanner])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", scanner, err)
		}
		merged.Runs = append(merged.Runs, run)
	}
	return &merged, score.File(&merged)
}

func sameTerms(a, b *runfile.File) error {
	switch {
	case a.Corpus.Digest != b.Corpus.Digest:
		return errors.New("their corpora differ")
	case a.Policy != b.Policy:
		return fmt.Errorf("their policies differ (%s and %s)", a.Policy, b.Policy)
	case !slices.Equal(a.Targets, b.Targets):
		return errors.New("their targets are named differently")
	case !slices.EqualFunc(a.Families, b.Families, slices.Equal):
		return errors.New("their CWE families differ")
	case a.Blind != b.Blind:
		return errors.New("only one is blind")
	}
	return nil
}

// A piece is one scanner's run in one file.
type piece struct {
	file  string
	shard runfile.Shard
	run   *runfile.Run
}

func join(pieces []piece) (runfile.Run, error) {
	slices.SortStableFunc(pieces, func(a, b piece) int { return cmp.Compare(a.shard.Index, b.shard.Index) })
	if err := checkComplete(pieces); err != nil {
		return runfile.Run{}, err
	}
	first := pieces[0].run
	run := runfile.Run{Scanner: first.Scanner, Version: first.Version, Command: first.Command, Recorded: first.Recorded}
	var err error
	if run.Review, err = joinReviews(pieces); err != nil {
		return run, err
	}
	unscanned := map[runfile.Unscanned]bool{}
	for _, p := range pieces {
		if p.run.Version != "" && run.Version != "" && p.run.Version != run.Version {
			return run, fmt.Errorf("%s is from version %s, and an earlier shard from %s", p.file, p.run.Version, run.Version)
		}
		run.Version = cmp.Or(run.Version, p.run.Version)
		if len(run.Command) == 0 {
			run.Command = p.run.Command // an empty shard ran none
		}
		run.Add(p.run.Cost)
		run.Labels = append(run.Labels, p.run.Labels...)
		for _, file := range p.run.Unscanned {
			unscanned[file] = true
		}
	}
	run.Seconds, run.CPUSeconds = toMilliseconds(run.Seconds), toMilliseconds(run.CPUSeconds)
	run.Findings = joinFindings(pieces)
	run.Unscanned = slices.Collect(maps.Keys(unscanned))
	return run, nil
}

// joinReviews adds up the effort of the pieces' reviews. Their effect comes from scoring the whole.
func joinReviews(pieces []piece) (*runfile.Review, error) {
	terms := func(p piece) string {
		if review := p.run.Review; review != nil {
			return fmt.Sprint(review.Model, review.Verify, review.Discover)
		}
		return ""
	}
	if i := slices.IndexFunc(pieces, func(p piece) bool { return terms(p) != terms(pieces[0]) }); i >= 0 {
		return nil, fmt.Errorf("%s and %s differ in their use of a language model", pieces[0].file, pieces[i].file)
	}
	if pieces[0].run.Review == nil {
		return nil, nil
	}
	joined := *pieces[0].run.Review
	for _, p := range pieces[1:] {
		joined.Add(p.run.Review.Effort)
		joined.Failure = cmp.Or(joined.Failure, p.run.Review.Failure)
	}
	joined.Seconds = toMilliseconds(joined.Seconds)
	return &joined, nil
}

// joinFindings counts once a finding in a file that cases share, on which every shard reports.
func joinFindings(pieces []piece) []runfile.Finding {
	type identity struct {
		target, path, rule, message, cwes string
		line, endLine                     int
	}
	var findings []runfile.Finding
	kept := map[identity]int{}
	for _, p := range pieces {
		seen := map[identity]int{}
		for _, f := range p.run.Findings {
			id := identity{f.Target, f.Path, f.Rule, f.Message, fmt.Sprint(f.CWEs), f.Line, f.EndLine}
			if seen[id]++; seen[id] > kept[id] {
				kept[id]++
				findings = append(findings, f)
			}
		}
	}
	return findings
}

// checkComplete takes pieces in order of shard.
func checkComplete(pieces []piece) error {
	count := pieces[0].shard.Count
	for i, p := range pieces {
		switch {
		case p.shard.Count != count:
			return fmt.Errorf("%s is one of %d shards, and %s one of %d", pieces[0].file, count, p.file, p.shard.Count)
		case p.shard.Index <= i && count == 1:
			return fmt.Errorf("%s and %s both hold its whole run: use `assay compare` to set them side by side", pieces[i-1].file, p.file)
		case p.shard.Index <= i:
			return fmt.Errorf("%s and %s are both shard %d/%d", pieces[i-1].file, p.file, p.shard.Index, count)
		case p.shard.Index > i+1:
			return fmt.Errorf("shard %d/%d is missing", i+1, count)
		}
	}
	if len(pieces) < count {
		return fmt.Errorf("shard %d/%d is missing", len(pieces)+1, count)
	}
	return nil
}
