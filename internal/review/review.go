// Package review has a language model judge findings, and read request
// handlers for flaws that data flow cannot see.
//
// An answer counts only if it is whole, well formed, and cites lines that the
// model was shown. Anything else leaves a finding standing as unverified.
package review

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"assay/internal/finding"
	"assay/internal/llm"
)

// A Reviewer is safe for concurrent use.
type Reviewer struct {
	Client *llm.Client
	// Progress, if set, is told of each question that is done. Calls may be concurrent.
	Progress func(stage string, done, total int)
}

const (
	// bytesPerToken is low for code, so that a prompt errs on the short side.
	bytesPerToken = 3
	// maxHalvings is how often a prompt that proves too long is made again at half the size.
	maxHalvings = 2
)

// A question is a prompt with the code that it shows.
type question struct {
	llm.Prompt
	shown *excerpt
}

// ask has compose make a question of at most so many bytes, and accept check the answer.
func (r *Reviewer) ask(ctx context.Context, compose func(room int) (question, error), accept func(answer string, shown *excerpt) error) error {
	if ctx.Err() != nil {
		return llm.ErrInterrupted
	}
	room := r.Client.PromptTokens() * bytesPerToken
	for halvings := 0; ; halvings++ {
		q, err := compose(room)
		if errors.Is(err, errNoRoom) && halvings > 0 {
			return llm.ErrTooLong
		} else if err != nil {
			return err
		}
		err = r.Client.Ask(ctx, q.Prompt, func(answer string) error { return accept(answer, q.shown) })
		if !errors.Is(err, llm.ErrTooLong) || halvings == maxHalvings {
			return err
		}
		room = len(q.System) + len(q.User)/2
	}
}

// each does n jobs in order, as many at once as the client takes.
func (r *Reviewer) each(stage string, n int, job func(i int)) {
	var done atomic.Int64
	report := func(done int64) {
		if r.Progress != nil {
			r.Progress(stage, int(done), n)
		}
	}
	report(0)
	var group errgroup.Group
	group.SetLimit(r.Client.Concurrency())
	for i := range n {
		group.Go(func() error {
			job(i)
			report(done.Add(1))
			return nil
		})
	}
	_ = group.Wait() // no job fails
}

// Verify gives each finding a review, and changes nothing else. The gravest
// go first, in case the cap on requests is reached.
func (r *Reviewer) Verify(ctx context.Context, code *Code, findings []*finding.Finding) {
	findings = slices.Clone(findings)
	slices.SortStableFunc(findings, func(a, b *finding.Finding) int { return cmp.Compare(b.Severity.Rank(), a.Severity.Rank()) })
	reviews := make([]*finding.Review, len(findings))
	r.each("Verifying findings", len(findings), func(i int) { reviews[i] = r.verify(ctx, code, findings[i]) })
	for i, f := range findings {
		f.Review = reviews[i]
	}
}
