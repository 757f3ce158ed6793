package eval

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"assay/internal/blind"
	"assay/internal/finding"
	"assay/internal/llm"
	"assay/internal/reader"
	"assay/internal/review"
	"assay/internal/runfile"
	"assay/internal/runner"
)

// A Review has a language model go over each scanner's findings before they
// are scored. It sees a blind copy of the source and the findings in that
// copy's names, and nothing of the key.
type Review struct {
	Client           *llm.Client
	Verify, Discover bool
	// Progress is told how far the review has come. Calls may be concurrent.
	Progress func(stage string, done, total int)
}

// checkReviewable comes before the scans, which may be long.
func (job *Job) checkReviewable(parts []part) error {
	for _, part := range parts {
		if job.Review != nil && !part.target.HasSource() {
			return fmt.Errorf("%s: the language model needs the source: name its folder with --target", part.target.KeyFile)
		}
	}
	return nil
}

// review goes on when the model fails or the user interrupts it, so that the static findings are still scored.
func (job *Job) review(ctx context.Context, parts []part, s *submission) error {
	if job.Review == nil {
		return nil
	}
	client, started := job.Review.Client, time.Now()
	record := &runfile.Review{Model: client.Model(), Verify: job.Review.Verify, Discover: job.Review.Discover}
	var mu sync.Mutex
	done := 0
	job.Review.Progress("Reviewing targets", done, len(parts))
	// Most targets have too few findings to keep the server busy alone.
	var group errgroup.Group
	group.SetLimit(client.Concurrency())
	for _, part := range parts {
		group.Go(func() error {
			reviewer := &review.Reviewer{Client: client}
			if len(parts) == 1 {
				reviewer.Progress = job.Review.Progress
			}
			discovery, err := job.reviewPart(ctx, reviewer, part, s.reports[part.target.Name])
			if err != nil {
				return fmt.Errorf("reviewing %s: %w", part.target.Name, err)
			}
			mu.Lock()
			defer mu.Unlock()
			record.Add(runfile.Effort{Handlers: discovery.Handlers, Unread: len(discovery.Unread), Discarded: discovery.Discarded})
			if len(discovery.Unread) > 0 {
				job.Warn("%s: handlers that the model did not read: %d; the first: %s", part.target.Name, len(discovery.Unread), discovery.Unread[0].Reason)
			}
			done++
			job.Review.Progress("Reviewing targets", done, len(parts))
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	usage := client.TakeUsage()
	record.Add(runfile.Effort{
		Requests: usage.Requests, Cached: usage.Cached, PromptTokens: usage.PromptTokens, ReplyTokens: usage.ReplyTokens,
		Seconds: toMilliseconds(time.Since(started).Seconds()),
	})
	if ctx.Err() != nil {
		record.Failure = llm.ErrInterrupted.Error()
	} else if err := client.Err(); err != nil {
		record.Failure = err.Error()
	}
	s.run.Review = record
	return nil
}

// reviewPart adds reviews and discoveries to a report. The reviewer works on copies, and so can lose or alter no finding.
func (job *Job) reviewPart(ctx context.Context, reviewer *review.Reviewer, part part, report *reader.Report) (discovery review.Discovery, err error) {
	var toVerify []int
	for i := range report.Findings {
		f := &report.Findings[i]
		isLiveAndStatic := f.Suppressed == "" && f.Evidence != finding.Model
		if job.Review.Verify && isLiveAndStatic && part.holds(f.Location.Path) {
			f.Review = review.Unverified(llm.ErrInterrupted) // until an answer comes
			toVerify = append(toVerify, i)
		}
	}
	hasWork := len(toVerify) > 0 || job.Review.Discover
	if !hasWork || ctx.Err() != nil {
		return discovery, nil
	}
	err = part.staged(true, func(stage *runner.Stage) error {
		disguised := &reader.Report{Findings: part.withoutComments(report.Findings)}
		stage.Disguise(disguised)
		code, err := review.Open(ctx, stage.Dir, job.Config.Models, disguised.Findings)
		if err != nil {
			return err
		}
		var asked []*finding.Finding
		for _, i := range toVerify {
			asked = append(asked, &disguised.Findings[i])
		}
		reviewer.Verify(ctx, code, asked)
		if job.Review.Discover {
			discovery = reviewer.Discover(ctx, code, code.Handlers(), disguised.Findings)
		}
		stage.Restore(disguised)
		stage.Restore(&reader.Report{Findings: discovery.Findings})
		for _, i := range toVerify {
			report.Findings[i].Review = disguised.Findings[i].Review
		}
		return nil
	})
	report.Findings = append(report.Findings, discovery.Findings...)
	if ctx.Err() != nil {
		return discovery, nil
	}
	return discovery, err
}

// withoutComments copies findings, less any comment that a scanner which saw the original code has quoted.
func (p part) withoutComments(findings []finding.Finding) []finding.Finding {
	comments := map[string][]string{}
	strip := func(text, path string) string {
		if _, seen := comments[path]; !seen {
			comments[path] = p.commentLines(path)
		}
		for _, comment := range comments[path] {
			text = strings.ReplaceAll(text, comment, "")
		}
		return text
	}
	copies := slices.Clone(findings)
	for i := range copies {
		f := &copies[i]
		f.Review = nil
		f.Message = strip(f.Message, f.Location.Path)
		f.Flow = slices.Clone(f.Flow)
		for j, step := range f.Flow {
			f.Flow[j].Note = strip(step.Note, step.Location.Path)
		}
		if f.BuiltAt != nil {
			f.BuiltAt = new(*f.BuiltAt)
		}
	}
	return copies
}

// commentLines lists the lines of a file's comments, each with its marks and, if it is a phrase, without.
func (p part) commentLines(path string) []string {
	// A file that cannot be read or parsed is not staged either, so nothing is asked about it.
	source, _ := p.target.Original(path)
	comments, _ := blind.ListComments(path, source)
	var lines []string
	for _, comment := range comments {
		for line := range strings.Lines(comment.Text) {
			switch line, bare := strings.TrimSpace(line), strings.Trim(line, " \t\n#/*\"'<!->"); {
			case strings.Contains(bare, " "):
				lines = append(lines, bare)
			case bare != "" && bare != line:
				lines = append(lines, line)
			}
		}
	}
	return lines
}
