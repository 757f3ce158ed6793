package llm

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	openai "github.com/sashabaranov/go-openai"

	"assay/internal/lazyregexp"
)

const (
	// maxRetryAfter is the longest pause that a server may ask for.
	maxRetryAfter = 5 * time.Minute
	maxFaultText  = 300
)

var errRedirect = errors.New("it answered with a redirect, which is never followed: set the base URL to the final address")

// A fault is a request that brought no completion.
type fault struct {
	kind       faultKind
	text       string
	retryAfter time.Duration
}

func (f *fault) Error() string { return f.text }

type faultKind int

const (
	// passing may not happen again.
	passing faultKind = iota
	// lasting would happen again to this request.
	lasting
	// refused is a request that the server calls malformed, perhaps for a part that can be left out.
	refused
	tooLong
	// fatal would happen to every request.
	fatal
)

// Servers agree on neither the shape nor the codes of errors, so these are sought in the whole of one.
var (
	quotaSpent      = lazyregexp.New(`insufficient_quota|credit_balance_exhausted|(?:spend|usage)_limit_exceeded`)
	contextExceeded = lazyregexp.New(`(?i)context[ _](?:length|size|window)|prompt is too long|too large for model`)
)

func diagnose(err error, header http.Header) *fault {
	var status int
	var said string
	if apiError, ok := errors.AsType[*openai.APIError](err); ok {
		status, said = apiError.HTTPStatusCode, describe(apiError)
	} else if other, ok := errors.AsType[*openai.RequestError](err); ok {
		status, said = other.HTTPStatusCode, string(other.Body)
	}
	text := strings.TrimSuffix(fmt.Sprintf("%d %s: %s", status, http.StatusText(status), said), ": ")
	wait := retryAfter(header)
	switch {
	case errors.Is(err, errRedirect):
		return &fault{kind: fatal, text: errRedirect.Error()}
	case status == 0 && header != nil:
		return &fault{kind: passing, text: "the reply is no chat completion: " + err.Error()}
	case status == 0:
		return &fault{kind: passing, text: err.Error()}
	case status == http.StatusUnauthorized:
		// The server's own words often repeat a part of the key.
		return &fault{kind: fatal, text: "401 Unauthorized: check LLM_API_KEY"}
	case status == http.StatusPaymentRequired || quotaSpent.MatchString(said):
		return &fault{kind: fatal, text: "the quota is exhausted: " + text}
	case status == http.StatusForbidden:
		return &fault{kind: fatal, text: text}
	case status == http.StatusNotFound || status == http.StatusMethodNotAllowed:
		return &fault{kind: fatal, text: "check the model's name and the base URL, which often ends in /v1: " + text}
	case status == http.StatusRequestEntityTooLarge || contextExceeded.MatchString(said):
		return &fault{kind: tooLong, text: text}
	case wait > maxRetryAfter:
		return &fault{kind: fatal, text: fmt.Sprintf("it asks for a pause of %s: %s", wait.Round(time.Second), text)}
	case mayPass(status):
		return &fault{kind: passing, text: text, retryAfter: wait}
	}
	return &fault{kind: refused, text: text}
}

func mayPass(status int) bool {
	switch status {
	case http.StatusRequestTimeout, http.StatusConflict, http.StatusTooManyRequests:
		return true
	}
	return status >= http.StatusInternalServerError
}

func describe(e *openai.APIError) string {
	var tags []string
	if code, ok := e.Code.(string); ok {
		tags = append(tags, code)
	}
	if e.Param != nil {
		tags = append(tags, *e.Param)
	}
	if tags := strings.TrimSpace(e.Type + " " + strings.Join(tags, " ")); tags != "" {
		return e.Message + " (" + tags + ")"
	}
	return e.Message
}

func retryAfter(header http.Header) time.Duration {
	if milliseconds, err := strconv.ParseFloat(header.Get("Retry-After-Ms"), 64); err == nil {
		return time.Duration(milliseconds * float64(time.Millisecond))
	}
	if seconds, err := strconv.ParseFloat(header.Get("Retry-After"), 64); err == nil {
		return time.Duration(seconds * float64(time.Second))
	}
	if date, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return time.Until(date)
	}
	return 0
}

// shorten makes one line of a server's words, which may be a whole page.
func shorten(text string) string {
	return fmt.Sprintf("%.*s", maxFaultText, strings.Join(strings.Fields(text), " "))
}
