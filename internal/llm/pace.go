package llm

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

// admit waits out a pause and any that the server asked for, and counts one more request.
func (c *Client) admit(ctx context.Context, pause time.Duration) error {
	for {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return ended(ctx)
		}
		var err error
		if pause, err = c.reserve(); pause <= 0 {
			return err
		}
	}
}

// reserve counts a request, or says how much longer it must wait.
func (c *Client) reserve() (wait time.Duration, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := context.Cause(c.stopped); err != nil {
		return 0, err
	}
	if c.sent == c.settings.MaxRequests {
		return 0, fmt.Errorf("the cap on requests (%d) was reached", c.sent)
	}
	if wait = time.Until(c.resume); wait > 0 {
		return wait, nil
	}
	c.sent++
	c.usage.Requests++
	return 0, nil
}

// holdAll delays every request, since a rate limit is on them all.
func (c *Client) holdAll(wait time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if resume := time.Now().Add(wait); resume.After(c.resume) {
		c.resume = resume
	}
}

func (c *Client) noteAnswer(usage openai.Usage) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.answered, c.silence = true, 0
	c.usage.PromptTokens += usage.PromptTokens
	c.usage.ReplyTokens += usage.CompletionTokens
}

func (c *Client) noteSilence(failure error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastFailure = failure
	if c.silence++; c.silence == maxSilence {
		c.stop(&fault{kind: fatal, text: fmt.Sprintf("%d questions in a row went unanswered: %v", maxSilence, failure)})
	}
}

func backoff(retries int) time.Duration {
	const doublings = 6
	pause := min(firstBackoff<<min(retries, doublings), maxBackoff)
	return pause - rand.N(pause/4)
}
