package llm

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"
)

// Settings is the [llm] table. A zero field has its default.
type Settings struct {
	BaseURL string `toml:"base_url"`
	Model   string `toml:"model"`
	// Key comes only from the environment, so that it is never saved beside code.
	Key string `toml:"-"`

	// PromptTokens is the budget of a prompt, and ReplyTokens the cap on a reply.
	PromptTokens    int     `toml:"prompt_tokens"`
	ReplyTokens     int     `toml:"reply_tokens"`
	Temperature     float32 `toml:"temperature"`
	Seed            *int    `toml:"seed"`
	ReasoningEffort string  `toml:"reasoning_effort"`
	// Omit names the optional parts of a request that the server does not take.
	Omit []string `toml:"omit"`

	Concurrency int `toml:"concurrency"`
	// MaxRequests caps the requests of a whole run, retries included.
	MaxRequests int `toml:"max_requests"`
	// Timeout is the time, in seconds, allowed to one request.
	Timeout float64 `toml:"timeout"`
	Retries *int    `toml:"retries"`

	CacheDir string `toml:"cache_dir"`
	NoCache  bool   `toml:"no_cache"`
}

// The defaults. A prompt fits the 4,096 tokens that local servers often start with.
const (
	DefaultConcurrency = 4
	DefaultMaxRequests = 1000
	DefaultTimeout     = 2 * time.Minute

	defaultPromptTokens = 3000
	defaultReplyTokens  = 2048
	// defaultReasoningTokens is the cap where it counts a model's reasoning too.
	defaultReasoningTokens = 16384
	defaultRetries         = 3
)

// resolved checks the settings and fills in the defaults.
func (s Settings) resolved() (Settings, error) {
	if s.BaseURL == "" || s.Model == "" {
		return s, errors.New("no language model is set up: set LLM_BASE_URL and LLM_MODEL, or base_url and model under [llm] in a file named by --config")
	}
	// The address is not repeated in a message, since it may hold a password.
	address, err := url.Parse(s.BaseURL)
	switch {
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return s, errors.New("the language model's base URL must be such as http://127.0.0.1:8080/v1")
	case address.User != nil || address.RawQuery != "" || address.Fragment != "":
		return s, errors.New("the language model's base URL cannot hold a password or a query: put the key in LLM_API_KEY")
	}
	s.BaseURL = strings.TrimSuffix(strings.TrimRight(s.BaseURL, "/"), "/chat/completions")

	s.PromptTokens = cmp.Or(s.PromptTokens, defaultPromptTokens)
	s.Concurrency = cmp.Or(s.Concurrency, DefaultConcurrency)
	s.MaxRequests = cmp.Or(s.MaxRequests, DefaultMaxRequests)
	s.Timeout = cmp.Or(s.Timeout, DefaultTimeout.Seconds())
	s.Retries = cmp.Or(s.Retries, new(defaultRetries))
	for _, part := range s.Omit {
		if !slices.Contains(optionalParts, part) {
			return s, fmt.Errorf("[llm] omit cannot hold %q: choose from %s", part, strings.Join(optionalParts, ", "))
		}
	}
	return s, cmp.Or(
		notNegative("prompt_tokens", s.PromptTokens), notNegative("reply_tokens", s.ReplyTokens),
		notNegative("temperature", s.Temperature), notNegative("concurrency", s.Concurrency),
		notNegative("max_requests", s.MaxRequests), notNegative("timeout", s.Timeout), notNegative("retries", *s.Retries))
}

func notNegative[N int | float32 | float64](name string, value N) error {
	if value >= 0 {
		return nil
	}
	return fmt.Errorf("[llm] %s cannot be %v", name, value)
}

func (s Settings) timeout() time.Duration { return time.Duration(s.Timeout * float64(time.Second)) }
