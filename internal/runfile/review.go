package runfile

import "assay/internal/finding"

// A Review is what a language model did to a run. The run's own figures are those after it.
type Review struct {
	Model    string `json:"model"`
	Verify   bool   `json:"verify"`
	Discover bool   `json:"discover"`
	// Failure says why the model could not finish; the scores then understate what it would do.
	Failure string `json:"failure,omitempty"`
	Effort
	Effect
}

// Effort is the work that went into a review.
type Effort struct {
	// Requests counts retries too. Cached counts the answers that needed no request, and no tokens.
	Requests     int     `json:"requests"`
	Cached       int     `json:"cached"`
	PromptTokens int     `json:"prompt_tokens"`
	ReplyTokens  int     `json:"reply_tokens"`
	Seconds      float64 `json:"seconds"`
	// Unread counts those of Handlers with no usable answer, and Discarded the claims with no real line, rule or reason.
	Handlers  int `json:"handlers"`
	Unread    int `json:"handlers_unread"`
	Discarded int `json:"claims_discarded"`
}

// Add counts further work.
func (e *Effort) Add(more Effort) {
	e.Requests += more.Requests
	e.Cached += more.Cached
	e.PromptTokens += more.PromptTokens
	e.ReplyTokens += more.ReplyTokens
	e.Seconds += more.Seconds
	e.Handlers += more.Handlers
	e.Unread += more.Unread
	e.Discarded += more.Discarded
}

// Effect is what a review changed. It follows from the run's findings and labels.
type Effect struct {
	// Before is the scanner's score alone.
	Before Totals `json:"before"`
	// FalseRemoved and Lost are the false flags and the hits that verification took away.
	FalseRemoved int    `json:"false_flags_removed"`
	Lost         []Lost `json:"true_findings_lost"`
	// TrueAdded and FalseAdded are the hits and the false flags that Discovered findings brought.
	Discovered int `json:"discovered"`
	TrueAdded  int `json:"true_findings_added"`
	FalseAdded int `json:"false_flags_added"`
	// Verdicts counts the model's verdicts by what the key says of the finding.
	Verdicts map[Expectation]map[finding.Verdict]int `json:"verdicts"`
}

// A Lost is a flaw that the scanner found and the model rejected.
type Lost struct {
	Target string `json:"target"`
	Place  string `json:"place"`
	Rule   string `json:"rule"`
	Reason string `json:"reason"`
}

// An Expectation is what a key says of a finding.
type Expectation string

// The expectations. The first three are the verdicts that a meta.json names.
const (
	ExpectConfirmed    Expectation = "confirmed"
	ExpectNeedsContext Expectation = "needs_context"
	ExpectAny          Expectation = "any"
	ExpectTrue         Expectation = "true"
	ExpectFalse        Expectation = "false"
	ExpectNothing      Expectation = "unjudged"
)

// Agreement counts the findings for which the key names a verdict, and those on which the model gave it.
func (e *Effect) Agreement() (agreed, named int) {
	for _, expected := range []Expectation{ExpectConfirmed, ExpectNeedsContext, ExpectAny} {
		for verdict, n := range e.Verdicts[expected] {
			named += n
			if string(verdict) == string(expected) || expected == ExpectAny && verdict != finding.Unverified {
				agreed += n
			}
		}
	}
	return agreed, named
}
