package cli

import (
	"context"
	"fmt"
	"time"

	"assay/internal/finding"
	"assay/internal/lang"
	"assay/internal/llm"
	"assay/internal/review"
)

// review puts a result to the model, and returns lines for the summary. Whatever the error, the result can be reported.
func (c *scanCommand) review(ctx context.Context, client *llm.Client, result scanned) (notes []string, err error) {
	started := time.Now()
	reviewer, code := &review.Reviewer{Client: client, Progress: c.options.Progress}, review.Scanned(result.Result)
	if c.llm.verify {
		notes = append(notes, verifyScan(ctx, reviewer, code, result))
	}
	if c.llm.discover {
		note, err := discoverInScan(ctx, reviewer, code, result)
		if err != nil {
			return notes, err
		}
		notes = append(notes, note)
	}
	usage := client.TakeUsage()
	notes = append(notes, fmt.Sprintf("Model %s: requests %d, prompt tokens %d, reply tokens %d, answers from the cache %d, time %.1f s.",
		client.Model(), usage.Requests, usage.PromptTokens, usage.ReplyTokens, usage.Cached, time.Since(started).Seconds()))
	if ctx.Err() != nil {
		return notes, ctx.Err()
	}
	return notes, client.Err()
}

// verifyScan spends nothing on findings that would not be shown.
func verifyScan(ctx context.Context, reviewer *review.Reviewer, code *review.Code, result scanned) (note string) {
	var shown []*finding.Finding
	for i := range result.Findings {
		if f := &result.Findings[i]; f.Suppressed == "" && !result.known[f.Fingerprint] {
			shown = append(shown, f)
		}
	}
	reviewer.Verify(ctx, code, shown)
	counts := map[finding.Verdict]int{}
	var why string
	for _, f := range shown {
		if counts[f.Review.Verdict]++; f.Review.Verdict == finding.Unverified {
			why = " (the last: " + f.Review.Reason + ")"
		}
	}
	return fmt.Sprintf("Verification: %d confirmed, %d rejected, %d in need of context, %d unverified%s.",
		counts[finding.Confirmed], counts[finding.FalsePositive], counts[finding.NeedsContext], counts[finding.Unverified], why)
}

func discoverInScan(ctx context.Context, reviewer *review.Reviewer, code *review.Code, result scanned) (note string, err error) {
	handlers := code.Handlers()
	if result.change != nil {
		before, err := result.change.Before(ctx)
		if err != nil {
			return "", fmt.Errorf("--since: %w", err)
		}
		handlers = code.HandlersSince(review.Scanned(before))
	}
	discovery := reviewer.Discover(ctx, code, handlers, result.Findings)
	result.Add(discovery.Findings...)
	result.applyBaseline()
	for _, unread := range discovery.Unread {
		result.Incomplete = append(result.Incomplete, lang.Incomplete{Location: unread.At, Reason: "the model did not read this handler: " + unread.Reason})
	}
	return fmt.Sprintf("Discovery: %d of %d handlers read, %d found, %d discarded for want of a real line, rule or reason.",
		discovery.Handlers-len(discovery.Unread), discovery.Handlers, len(discovery.Findings), discovery.Discarded), nil
}
