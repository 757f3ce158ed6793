// Package finding holds the one type in which the scanner and the harness meet.
package finding

import (
	"cmp"
	"slices"
)

// A Finding is one reported flaw, from assay or from any other scanner.
type Finding struct {
	Rule string `json:"rule"`
	// CWEs lists the weaknesses that describe the flaw, most specific first.
	CWEs     []int    `json:"cwes"`
	Severity Severity `json:"severity,omitempty"`
	Message  string   `json:"message,omitempty"`
	// Location is the dangerous operation.
	Location Location `json:"location"`
	// BuiltAt is where the dangerous value is put together, if that is known.
	BuiltAt  *Location `json:"built_at,omitempty"`
	Evidence Evidence  `json:"evidence,omitempty"`
	// Flow runs from the source to the dangerous operation.
	Flow []Step `json:"flow,omitempty"`
	// Fingerprint identifies the finding across edits that only move it.
	Fingerprint string `json:"fingerprint,omitempty"`
	// Suppressed is why the scanner's user silenced the finding; empty if it is live.
	Suppressed string `json:"suppressed,omitempty"`
	// Review is a language model's opinion, if one was asked for.
	Review *Review `json:"review,omitempty"`
}

// A Location is a range of source. Path uses forward slashes. Lines and
// columns start at 1, and 0 means unknown. Columns count code points, and
// EndColumn is exclusive.
type Location struct {
	Path      string `json:"path"`
	Line      int    `json:"line,omitempty"`
	Column    int    `json:"column,omitempty"`
	EndLine   int    `json:"end_line,omitempty"`
	EndColumn int    `json:"end_column,omitempty"`
}

// A Step is one place on the way from a source to a sink.
type Step struct {
	Location Location `json:"location"`
	Note     string   `json:"note,omitempty"`
}

// Severity says how much harm a flaw can do.
type Severity string

// The severities, weakest first.
const (
	Info     Severity = "info"
	Low      Severity = "low"
	Medium   Severity = "medium"
	High     Severity = "high"
	Critical Severity = "critical"
)

// Rank orders severities from 1 (info) upwards. It is 0 for an unknown one.
func (s Severity) Rank() int {
	return slices.Index([]Severity{Info, Low, Medium, High, Critical}, s) + 1
}

// Evidence says how much of a flaw the scanner could see.
type Evidence string

// The evidence levels. Forwarded findings are shown only in an audit.
const (
	Traced    Evidence = "traced"
	Built     Evidence = "built"
	UnsafeAPI Evidence = "unsafe-api"
	Forwarded Evidence = "forwarded"
	// Model marks a finding that a language model discovered.
	Model Evidence = "model"
)

// Rank orders evidence levels: the stronger is the greater.
func (e Evidence) Rank() int {
	return slices.Index([]Evidence{Model, Forwarded, UnsafeAPI, Built, Traced}, e) + 1
}

// Verdict is a language model's answer on one finding.
type Verdict string

// The verdicts. Unverified means that no usable answer came.
const (
	Confirmed     Verdict = "confirmed"
	FalsePositive Verdict = "false_positive"
	NeedsContext  Verdict = "needs_context"
	Unverified    Verdict = "unverified"
)

// A Review is a verdict with its grounds.
type Review struct {
	Verdict Verdict    `json:"verdict"`
	Reason  string     `json:"reason,omitempty"`
	Cited   []Location `json:"cited,omitempty"`
}

// Rejected reports whether a language model called the finding a false positive.
func (f *Finding) Rejected() bool {
	return f.Review != nil && f.Review.Verdict == FalsePositive
}

// Compare orders locations by path and position.
func (l Location) Compare(other Location) int {
	return cmp.Or(
		cmp.Compare(l.Path, other.Path),
		cmp.Compare(l.Line, other.Line),
		cmp.Compare(l.Column, other.Column),
		cmp.Compare(l.EndLine, other.EndLine),
		cmp.Compare(l.EndColumn, other.EndColumn),
	)
}

// Compare gives findings the order in which every report lists them.
func Compare(a, b Finding) int {
	return cmp.Or(
		a.Location.Compare(b.Location),
		cmp.Compare(a.Rule, b.Rule),
		slices.Compare(a.CWEs, b.CWEs),
		cmp.Compare(a.Message, b.Message),
	)
}
