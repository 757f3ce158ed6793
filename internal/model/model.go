// Package model loads the rules, and the YAML that describes libraries.
// docs/models.md is the reference for both; the fields here follow its keys.
package model

import (
	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/lazyregexp"
)

// A Set is every model of one language.
type Set struct{ Models []*Model }

// Selector says what a model applies to.
type Selector uint8

// The selectors.
const (
	Call Selector = iota + 1
	Value
	Store
	Assign
	Decorator
	Override
	Param
	Type
	Named
)

// A Model says what one library operation does.
type Model struct {
	Selector Selector
	// Families holds the names that it selects.
	Families []Family
	// Pattern is the selector of a Named model.
	Pattern *lazyregexp.Regexp
	// User marks a model that is not built in.
	User bool

	// These limit where the model applies.
	When, Unless     []Condition
	File             *lazyregexp.Regexp
	Near, UnlessNear *lazyregexp.Regexp
	// Beside limits a Param model to functions that also have one of these parameters.
	Beside []string

	Source Kinds
	Sink   *Sink
	Flag   *Rule
	// At is where the source or the sink is. It is never empty, and models may share it.
	At []Path

	// These say what the result is, and where data goes.
	Returns, Alias string
	Const          *ir.Const
	New            *ir.Shape
	Flows          []Flow
	Clean, Exits   bool
	Change
	Guard     *Guard
	Intrinsic string
	// With holds the operands of Intrinsic.
	With    []Path
	Handler *Handler

	// These describe a type.
	Extends           []string
	Injected, Numeric bool
}

// KeepsDefaultFlow reports whether the result still derives from the receiver and arguments.
func (m *Model) KeepsDefaultFlow() bool {
	return m.Flows == nil && !m.Clean && m.Intrinsic == "" && m.New == nil && m.Guard == nil &&
		m.Source == 0 && m.Sink == nil && m.Handler == nil && m.Const == nil
}

// A Change is what an operation does to the data that passes through it.
type Change struct {
	Gains        Safety
	Resets, Same bool
	// Piece: it is cut off, so a later test of what is left, or of another piece, says nothing of it.
	Piece bool
	View  View
}

// View says which aspect of its origin a value shows.
type View uint8

// The views.
const (
	Host View = iota + 1
	Canonical
	Extension
	// Inside is text without its first and last character.
	Inside
	// Relative is the way from a folder to a path, which starts with ".." if the path is outside it.
	Relative
)

// A Sink is a dangerous use of data.
type Sink struct {
	Kind            Kinds
	Shape, Guess    string
	Shallow, Stream bool
	// From, if set, narrows Rule.From.
	From Kinds
	// Parameters, if set, replaces Rule.Parameters.
	Parameters *finding.Evidence
}

// A Flow carries data from one path to another.
type Flow struct {
	From, To Path
	// Moves is true for the very value, false for one derived from it.
	Moves bool
}

// A Condition holds when its path has one of the values.
type Condition struct {
	Path   Path
	Values []Expected
}

// An Expected is one value of a condition; exactly one field is set.
type Expected struct {
	Const      *ir.Const
	Pattern    *lazyregexp.Regexp
	Name, Word string
}

// A Guard says what a call's outcome proves about a value.
type Guard struct {
	Value         Path
	Outcome, Test string
	Operand       Path
	// At is where the verdict is, if that is not the result itself.
	At *Path
	// Gains is the proof of the tests "only" and "safe".
	Gains Safety
	// Plain lists the schemas that admit only numbers and plain words, for the tests "schema" and "fields".
	Plain []Expected
}

// A Handler describes functions that a framework calls with requests.
type Handler struct {
	// At names the registered functions, for a Call model.
	At             []Path
	Types, Methods []string
	Params         Kinds
	NumericParams  *lazyregexp.Regexp
	SegmentParams  *lazyregexp.Regexp
	NotRoute       bool
	PlainParams    bool
	With, Without  []string
}
