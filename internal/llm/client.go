// Package llm asks questions of an OpenAI-compatible server, within limits on
// concurrency, time and the number of requests, and keeps the answers on disk.
//
// A question that fails costs only its own answer. What would fail every
// question, such as a bad key, stops the client, and Err then says why.
package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

const (
	firstBackoff = 500 * time.Millisecond
	maxBackoff   = 30 * time.Second
	// maxSilence is how many questions in a row may go unanswered before the client stops.
	maxSilence  = 5
	maxBodySize = 4 << 20
	// shortestKey tells a key from a stand-in such as "none", which is an ordinary word in code.
	shortestKey = 6
)

// Two of the reasons for which a question has no answer.
var (
	ErrTooLong     = errors.New("the prompt is too long for the model")
	ErrInterrupted = errors.New("interrupted")
)

// A Prompt is one question, whose answer is JSON.
type Prompt struct {
	System, User string
	Schema       json.RawMessage
}

func (p Prompt) size() int { return len(p.System) + len(p.User) }

// Usage is what a client has spent.
type Usage struct {
	// Requests counts retries too. Cached counts the answers that needed no request.
	Requests, Cached          int
	PromptTokens, ReplyTokens int
}

// A Client is safe for concurrent use.
type Client struct {
	settings Settings
	api      *openai.Client
	cache    *cache
	slots    chan struct{}
	// stopped is cancelled, with the reason, once nothing more can be asked.
	stopped context.Context
	stop    context.CancelCauseFunc

	mu      sync.Mutex
	usage   Usage
	sent    int
	omitted map[string]bool
	// resume is when the server said that it would take requests again.
	resume time.Time
	// silence counts the questions since the last answer, and lastFailure is the latest one's error.
	silence     int
	lastFailure error
	answered    bool
}

// New checks the settings, and sends nothing. warn is told if answers cannot be kept.
func New(settings Settings, warn func(format string, args ...any)) (*Client, error) {
	settings, err := settings.resolved()
	if err != nil {
		return nil, err
	}
	config := openai.DefaultConfig(settings.Key)
	config.BaseURL, config.HTTPClient = settings.BaseURL, transport{}
	c := &Client{
		settings: settings, api: openai.NewClientWithConfig(config), cache: openCache(settings, warn),
		slots: make(chan struct{}, settings.Concurrency), omitted: omittedAtFirst(settings),
	}
	c.stopped, c.stop = context.WithCancelCause(context.Background())
	return c, nil
}

// transport follows no redirect, which could take the key and the code elsewhere, and bounds a reply's size.
type transport struct{}

func (transport) Do(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode/100 == 3 {
		return nil, errors.Join(errRedirect, response.Body.Close())
	}
	response.Body = http.MaxBytesReader(nil, response.Body, maxBodySize)
	return response, nil
}

// Model is the model's name.
func (c *Client) Model() string { return c.settings.Model }

// PromptTokens is the budget of one prompt.
func (c *Client) PromptTokens() int { return c.settings.PromptTokens }

// Concurrency is how many requests may be under way at once.
func (c *Client) Concurrency() int { return c.settings.Concurrency }

// TakeUsage returns what was spent since the last call.
func (c *Client) TakeUsage() Usage {
	c.mu.Lock()
	defer c.mu.Unlock()
	usage := c.usage
	c.usage = Usage{}
	return usage
}

// Err is nil unless the client has stopped, or the server was asked and never answered.
func (c *Client) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	err := context.Cause(c.stopped)
	if err == nil && !c.answered && c.lastFailure != nil {
		err = fmt.Errorf("it never answered: %w", c.lastFailure)
	}
	if err == nil {
		return nil
	}
	return fmt.Errorf("the language model at %s: %w", c.redact(c.settings.BaseURL), err)
}

// Ask passes the answer to accept, which says what is wrong with it. Only an
// accepted answer is kept, so that a later run asks the other questions again.
func (c *Client) Ask(ctx context.Context, prompt Prompt, accept func(answer string) error) error {
	prompt.User = c.redact(prompt.User)
	if answer, ok := c.cache.read(prompt); ok && accept(answer) == nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.usage.Cached++
		return nil
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(c.stopped, func() { cancel(context.Cause(c.stopped)) })()

	response, err := c.exchange(ctx, prompt)
	if err != nil {
		return err
	}
	answer, err := answerIn(response, prompt)
	if err != nil {
		return err
	}
	answer = c.redact(answer)
	if err := accept(answer); err != nil {
		return err
	}
	c.cache.write(prompt, answer)
	return nil
}

// exchange gets one response from the server, trying again where that may help.
func (c *Client) exchange(ctx context.Context, prompt Prompt) (*openai.ChatCompletionResponse, error) {
	select {
	case c.slots <- struct{}{}:
		defer func() { <-c.slots }()
	case <-ctx.Done():
		return nil, ended(ctx)
	}
	var pause time.Duration
	var earlier error
	for retries := 0; ; {
		if err := c.admit(ctx, pause); err != nil {
			if earlier != nil && ctx.Err() == nil {
				c.noteSilence(earlier)
			}
			return nil, err
		}
		request := c.request(prompt)
		response, fault := c.send(ctx, request)
		switch {
		case fault == nil:
			c.noteAnswer(response.Usage)
			return response, nil
		case ctx.Err() != nil:
			return nil, ended(ctx)
		case fault.kind == fatal:
			c.stop(fault)
			return nil, fault
		case fault.kind == tooLong:
			c.noteAnswer(openai.Usage{})
			return nil, ErrTooLong
		case fault.kind == refused && c.omitRefused(request, fault.Error()):
			pause = 0
		case fault.kind == passing && retries < *c.settings.Retries:
			c.holdAll(fault.retryAfter)
			pause, earlier = backoff(retries), fault
			retries++
		default:
			c.holdAll(fault.retryAfter)
			c.noteSilence(fault)
			return nil, fault
		}
	}
}

func (c *Client) send(ctx context.Context, request openai.ChatCompletionRequest) (*openai.ChatCompletionResponse, *fault) {
	ctx, cancel := context.WithTimeout(ctx, c.settings.timeout())
	defer cancel()
	response, err := c.api.CreateChatCompletion(ctx, request)
	switch {
	case err == nil:
		return &response, nil
	case ctx.Err() != nil:
		// A model that is too slow for a prompt would be as slow again.
		return nil, &fault{kind: lasting, text: fmt.Sprintf("no reply within %s", c.settings.timeout())}
	}
	fault := diagnose(err, response.Header())
	fault.text = shorten(c.redact(fault.text))
	return nil, fault
}

func (c *Client) redact(text string) string {
	if len(c.settings.Key) < shortestKey {
		return text
	}
	return strings.ReplaceAll(text, c.settings.Key, "********")
}

// ended says why a question was given up: the client's own reason, or the user's signal.
func ended(ctx context.Context) error {
	if stop, ok := errors.AsType[*fault](context.Cause(ctx)); ok {
		return stop
	}
	return ErrInterrupted
}
