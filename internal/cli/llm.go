package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"assay/internal/config"
	"assay/internal/llm"
)

// llmOptions are the flags with which scan and eval turn a language model on. Nothing else can.
type llmOptions struct {
	verify, discover         bool
	maxRequests, concurrency int
	timeout                  time.Duration
	noCache                  bool
}

func (o *llmOptions) addFlags(cmd *cobra.Command, verifyFlag string) {
	flags := cmd.Flags()
	flags.BoolVar(&o.verify, verifyFlag, false, "have a language model judge each finding; this sends code to LLM_BASE_URL")
	flags.BoolVar(&o.discover, "discover", false, "have a language model read each request handler; this sends code to LLM_BASE_URL")
	flags.IntVar(&o.maxRequests, "llm-max-requests", 0, fmt.Sprintf("send the model at most `N` requests (%d if not configured)", llm.DefaultMaxRequests))
	flags.IntVar(&o.concurrency, "llm-concurrency", 0, fmt.Sprintf("send the model `N` requests at once (%d if not configured)", llm.DefaultConcurrency))
	flags.DurationVar(&o.timeout, "llm-timeout", 0, fmt.Sprintf("give up a request after this long (%gs if not configured)", llm.DefaultTimeout.Seconds()))
	flags.BoolVar(&o.noCache, "llm-no-cache", false, "neither read nor keep the model's answers on disk")
}

func (o *llmOptions) isOn() bool { return o.verify || o.discover }

func (o *llmOptions) client(cmd *cobra.Command, from *config.Config) (*llm.Client, error) {
	for name, value := range map[string]int{"llm-max-requests": o.maxRequests, "llm-concurrency": o.concurrency, "llm-timeout": int(o.timeout)} {
		if cmd.Flags().Changed(name) && value <= 0 {
			return nil, errors.New("--" + name + " must be above 0")
		}
	}
	settings := from.LLM
	settings.MaxRequests = cmp.Or(o.maxRequests, settings.MaxRequests)
	settings.Concurrency = cmp.Or(o.concurrency, settings.Concurrency)
	settings.Timeout = cmp.Or(o.timeout.Seconds(), settings.Timeout)
	settings.NoCache = o.noCache || settings.NoCache
	return llm.New(settings, func(format string, args ...any) { warn(cmd, format, args...) })
}
