// Package eval runs scanners on a corpus, or reads their reports, and has the findings scored.
package eval

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"assay/internal/key"
	"assay/internal/reader"
	"assay/internal/runfile"
	"assay/internal/runner"
	"assay/internal/score"
)

// A Job is one evaluation.
type Job struct {
	Corpus *key.Corpus
	// Origin says where the corpus came from and which targets to evaluate; its name and digest are filled in.
	Origin runfile.Corpus
	// Policy, if set, replaces each key's own.
	Policy   string
	Families [][]int
	Shard    *runfile.Shard

	Scanners []Scanner
	// Findings names recorded reports, or folders of them.
	Findings []string
	// Config supplies the CWEs that recorded reports lack.
	Config runner.Config
	Blind  bool
	// Review is nil unless the user turned a language model on.
	Review *Review
	// Record is a folder in which to keep every run's findings.
	Record string

	// Progress and Warn may be nil.
	Progress io.Writer
	Warn     func(format string, args ...any)
}

// A Scanner finds flaws in a staged copy of a target.
type Scanner struct {
	Name string
	Run  func(ctx context.Context, stage *runner.Stage, progress io.Writer) (*runner.Result, error)
}

// A submission is all that one scanner said about the corpus.
type submission struct {
	run runfile.Run
	// reports holds paths relative to each target. Under "" is what lies in no target.
	reports map[string]*reader.Report
}

// Run evaluates. The result has no gates yet.
func Run(ctx context.Context, job Job) (*runfile.File, error) {
	job.Progress = cmp.Or(job.Progress, io.Discard)
	if job.Warn == nil {
		job.Warn = func(string, ...any) {}
	}
	targets, err := job.targets()
	if err != nil {
		return nil, err
	}
	file, err := job.describe(targets)
	if err != nil {
		return nil, err
	}
	parts := divide(targets, job.Shard)
	if err := cmp.Or(job.checkParts(parts), job.checkReviewable(parts)); err != nil {
		return nil, err
	}
	// Reports come first: a bad one should not cost the user a long scan.
	recorded, err := job.readRecorded(targets)
	if err != nil {
		return nil, err
	}
	submissions, err := job.scan(ctx, parts)
	if err != nil {
		return nil, err
	}
	submissions = append(submissions, recorded...)
	nameApart(submissions)
	for _, s := range submissions {
		if err := job.review(ctx, parts, s); err != nil {
			return nil, err
		}
	}
	if err := job.record(parts, submissions); err != nil {
		return nil, err
	}
	for _, s := range submissions {
		run := job.unscored(s, parts)
		if err := checkPaths(&run); err != nil {
			return nil, err
		}
		job.warnOfGaps(&run)
		file.Runs = append(file.Runs, run)
	}
	return file, score.File(file)
}

func (job *Job) targets() ([]*key.Target, error) {
	for _, name := range job.Origin.Only {
		if err := job.checkTargetName(name); err != nil {
			return nil, err
		}
	}
	if links := job.Corpus.Links; len(links) > 0 {
		job.Warn("symbolic links are not followed: the corpus has %d, such as %s", len(links), links[0])
	}
	var targets []*key.Target
	for _, target := range job.Corpus.Targets {
		if len(job.Origin.Only) > 0 && !slices.Contains(job.Origin.Only, target.Name) {
			continue
		}
		if err := target.Verify(); err != nil {
			return nil, err
		}
		if missing := target.MissingFiles(); target.HasSource() && len(missing) > 0 {
			job.Warn("%s labels files that are not in %s, and those flaws count as missed: %s", target.KeyFile, target.Dir, strings.Join(missing, ", "))
		}
		if len(job.Scanners) > 0 && !target.HasSource() {
			return nil, fmt.Errorf("%s: the source to scan is missing from %s: name the key with --ground-truth and its source with --target, or score a report with --findings", target.KeyFile, target.Dir)
		}
		targets = append(targets, target)
	}
	return targets, nil
}

func (job *Job) checkTargetName(name string) error {
	var all, alike []string
	for _, target := range job.Corpus.Targets {
		if target.Name == name {
			return nil
		}
		all = append(all, target.Name)
		if strings.Contains(strings.ToLower(target.Name), strings.ToLower(name)) {
			alike = append(alike, target.Name)
		}
	}
	corpus := cmp.Or(job.Origin.Path, job.Origin.Key, "the bundled corpus")
	if alike != nil {
		return fmt.Errorf("%s has no target %q; did you mean %s?", corpus, name, strings.Join(alike, " or "))
	}
	return fmt.Errorf("%s has no target %q; it has %s", corpus, name, strings.Join(all, ", "))
}

// describe makes a run file with no runs.
func (job *Job) describe(targets []*key.Target) (*runfile.File, error) {
	file := &runfile.File{
		SchemaVersion: runfile.SchemaVersion, Corpus: job.Origin,
		Families: job.Families, Blind: job.Blind, Shard: job.Shard,
	}
	policies, sum := map[string]bool{}, sha256.New()
	for _, target := range targets {
		policy, err := score.PolicyNamed(cmp.Or(job.Policy, target.Format.Policy))
		if err != nil {
			return nil, err
		}
		files, source, err := target.SourceDigests()
		if err != nil {
			return nil, err
		}
		described := runfile.Target{
			Name: target.Name, Format: target.Format.Name, Policy: policy.Name, Root: target.Root,
			LabelDigest: target.LabelDigest(), SourceDigest: source,
		}
		policies[policy.Name] = true
		file.Targets = append(file.Targets, described)
		file.Sources = append(file.Sources, files...)
		sum.Write(fmt.Appendln(nil, described.Root, described.LabelDigest, described.SourceDigest))
	}
	file.Corpus.Name, file.Corpus.Digest = job.Corpus.Name, hex.EncodeToString(sum.Sum(nil))
	file.Policy = strings.Join(slices.Sorted(maps.Keys(policies)), "+")
	return file, nil
}

// nameApart numbers the runs that would share a name.
func nameApart(submissions []*submission) {
	uses := map[string]int{}
	for _, s := range submissions {
		if uses[s.run.Scanner]++; uses[s.run.Scanner] > 1 {
			s.run.Scanner = fmt.Sprintf("%s (%d)", s.run.Scanner, uses[s.run.Scanner])
		}
	}
}
