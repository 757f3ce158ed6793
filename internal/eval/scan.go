package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"assay/internal/reader"
	"assay/internal/runfile"
	"assay/internal/runner"
)

// progressInterval keeps a fast scanner on many targets from filling the log.
const progressInterval = 2 * time.Second

// scan runs every scanner on every part, one at a time so that their times can be compared.
func (job *Job) scan(ctx context.Context, parts []part) ([]*submission, error) {
	var submissions []*submission
	for _, scanner := range job.Scanners {
		s := &submission{run: runfile.Run{Scanner: scanner.Name, Command: []string{}}, reports: map[string]*reader.Report{}}
		var announced time.Time
		for i, part := range parts {
			if time.Since(announced) > progressInterval {
				announced = time.Now()
				_, _ = fmt.Fprintf(job.Progress, "[%d/%d] running %q on %q\n", i+1, len(parts), scanner.Name, part.target.Name)
			}
			// Each scanner has a fresh copy, in case one writes to it.
			err := part.staged(job.Blind, func(stage *runner.Stage) error {
				result, err := scanner.Run(ctx, stage, job.Progress)
				if err == nil {
					job.accept(s, part, result)
				}
				return err
			})
			if err != nil {
				return nil, fmt.Errorf("scanning %s: %w", part.target.Name, err)
			}
		}
		s.run.Seconds, s.run.CPUSeconds = toMilliseconds(s.run.Seconds), toMilliseconds(s.run.CPUSeconds)
		submissions = append(submissions, s)
	}
	return submissions, nil
}

func (job *Job) accept(s *submission, part part, result *runner.Result) {
	for _, warning := range result.Warnings {
		job.Warn("%s on %s: %s", s.run.Scanner, part.target.Name, warning)
	}
	result.AddSkipped(unopened(part, &result.Report)...)
	s.reports[part.target.Name] = &result.Report
	s.run.Version = cmp.Or(s.run.Version, result.Version)
	if len(s.run.Command) == 0 && result.Command != nil {
		s.run.Command = result.Command
	}
	s.run.Add(runfile.Cost{Scans: 1, Seconds: result.Wall.Seconds(), CPUSeconds: result.CPU.Seconds(), PeakMemory: result.PeakMemory})
}

// unopened lists the labelled files that a scanner passed over without a word.
func unopened(part part, report *reader.Report) []reader.Skip {
	if report.Scanned == nil {
		return nil
	}
	accounted := map[string]bool{}
	for _, path := range report.Scanned {
		accounted[path] = true
	}
	for _, skip := range report.Skipped {
		accounted[skip.Path] = true
	}
	for i := range report.Findings {
		accounted[report.Findings[i].Location.Path] = true
	}
	var skips []reader.Skip
	for i := range part.target.Labels {
		if path := part.target.Labels[i].Path; part.holds(path) && !accounted[path] {
			accounted[path] = true
			skips = append(skips, reader.Skip{Path: path, Reason: "the scanner did not open it"})
		}
	}
	return skips
}

func toMilliseconds(seconds float64) float64 {
	const perSecond = float64(time.Second / time.Millisecond)
	return math.Round(seconds*perSecond) / perSecond
}

// staged lends use a copy of the part's source that holds no key.
func (p part) staged(blind bool, use func(*runner.Stage) error) error {
	files := slices.DeleteFunc(slices.Clone(p.target.Files), func(path string) bool { return !p.holds(path) })
	stage, err := runner.NewStage(runner.Source{Files: files, Read: p.target.ForScanner}, blind)
	if err != nil {
		return err
	}
	return errors.Join(use(stage), stage.Close())
}
