package flow

import (
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"assay/internal/ir"
	"assay/internal/model"
)

// weakKinds are sources too common to follow at any cost: they are tracked
// where the analysis goes anyway, but never send it anywhere.
const weakKinds = model.Parameter | model.Stored | model.Local | model.Error | model.Password

// A taint is one piece of untrusted data inside a value. It never changes once made.
type taint struct {
	kinds model.Kinds
	// id is the same wherever the program reads the same data, so that a guard
	// on one copy speaks for all of them.
	id identity
	// from is the text that this was computed from; nil for a part of something.
	from   *taint
	safety model.Safety
	// dropped is what from may hold beyond this, if this is from with some text taken out.
	dropped model.Chars
	view    model.View
	// guessed: it passed as an argument through a call of which nothing is known.
	guessed bool
	// decoded: it has been through a decoder.
	decoded bool
	// smeared: a skipped call spread it over a whole object.
	smeared bool
	// member: the program read it out of untrusted data, so it is likely text and not an object.
	member bool
	// element: it is whichever element or character a loop or an unknown index gave.
	element bool
	// input is the input that it derives from, in a sketch.
	input inputs
	// whole is the identity of what it is an element of.
	whole identity
	// before is the outline of the text in front of it.
	before string
	// trail is the witness, latest step first; built is the step that spliced it into text.
	trail, built *step
}

// An identity is a hash of how data was obtained.
type identity uint64

const (
	hashStart identity = 14695981039346656037
	hashPrime identity = 1099511628211
)

func (id identity) with(text string) identity {
	if text == "" {
		return id.plus(0)
	}
	return id.plus(xxhash.Sum64String(text))
}

func (id identity) plus(n uint64) identity {
	id = (id ^ identity(n)) * hashPrime
	return id ^ id>>29
}

// and mixes in what can be told about an operand.
func (id identity) and(v *value) identity {
	id = id.andConsts(v.consts)
	for _, t := range v.taints {
		id = id.plus(uint64(t.id))
	}
	return id
}

func (id identity) andConsts(consts []ir.Const) identity {
	for _, c := range consts {
		id = id.with(c.Text).plus(uint64(c.Int))
	}
	return id
}

// A site is a place in the source.
type site struct {
	file *ir.File
	span ir.Span
}

// A step is one link of a witness.
type step struct {
	site
	previous *step
	verb     stepVerb
	name     string
	// owner is the function whose parameter starts the witness, or that was skipped.
	owner *function
}

type stepVerb uint8

const (
	stepSource stepVerb = iota
	stepParameter
	stepBuilt
	stepPassed
	stepReturned
	stepShared
	stepSkipped
)

func (t *taint) clone() *taint {
	c := *t
	return &c
}

// isLive reports whether the data is worth following into any callee.
func (t *taint) isLive(numbersCount bool) bool {
	return t.kinds&^weakKinds != 0 && (numbersCount || !t.safety.Lacks.Has(model.Letters))
}

func firstOf(taints []*taint) []*taint { return taints[:min(len(taints), 1)] }

func copyTaints(taints []*taint) []*taint { return mapTaints(taints, func(*taint) {}) }

// mapTaints returns changed copies, which the caller may change further.
func mapTaints(taints []*taint, change func(*taint)) []*taint {
	if len(taints) == 0 {
		return nil
	}
	if len(taints) == 1 { // the usual case, in one allocation
		one := &struct {
			taint taint
			list  [1]*taint
		}{taint: *taints[0]}
		change(&one.taint)
		one.list[0] = &one.taint
		return one.list[:]
	}
	copies, out := make([]taint, len(taints)), make([]*taint, len(taints))
	for i, t := range taints {
		copies[i] = *t
		change(&copies[i])
		out[i] = &copies[i]
	}
	return out
}

// newTaint starts a flow at the current instruction.
func (a *analysis) newTaint(kinds model.Kinds, id identity, verb stepVerb, name string) *taint {
	a.sawSource = a.sawSource || kinds&^weakKinds != 0
	return &taint{kinds: kinds, id: id, trail: &step{site: a.site, verb: verb, name: name}}
}

// transform derives text from the taints by the operation that op identifies.
func (a *analysis) transform(taints []*taint, op identity, change model.Change) []*taint {
	out := mapTaints(taints, func(t *taint) {
		t.safety = a.state.facts.safetyOf(t)
		if change.Resets && !t.safety.Lacks.Has(model.Letters|model.CharOf('%')) { // no decoder makes text of a number
			t.safety, t.view, t.decoded = model.Safety{Lacks: t.safety.Lacks & model.Structure}, 0, true
		}
		t.safety = t.safety.With(change.Gains)
		if change.Gains.Lacks.Has(model.CharOf('<')) || change.Gains.Contexts&model.HTMLScript != 0 {
			t.before = strings.ReplaceAll(t.before, "<", " ") // the markup around it was escaped too
		}
		if change.Gains.Lacks.Has(model.CharOf('"')) {
			t.before = strings.ReplaceAll(t.before, `"`, " ")
		}
		if change.View != 0 {
			t.view = change.View
		}
	})
	for i, t := range out {
		if change.Same && !change.Resets {
			continue
		}
		t.id, t.from, t.dropped = t.id.plus(uint64(op)), taints[i], 0
		if change.Resets || change.Piece {
			t.from = nil
		}
	}
	return out
}

// project derives a part of tainted data: a field, an element or a getter's result.
func (a *analysis) project(taints []*taint, part identity, name string) []*taint {
	if len(taints) == 0 {
		return nil
	}
	var named nameMeaning
	if slices.ContainsFunc(taints, func(t *taint) bool { return t.kinds&(model.Remote|model.Stored) != 0 }) {
		named = a.program.meaningOf(name)
	}
	return mapTaints(taints, func(t *taint) {
		t.safety = a.state.facts.safetyOf(t)
		if t.whole = 0; name == "" && part != anyKey.identity() {
			t.whole = t.id
		}
		t.id, t.from, t.view, t.before, t.built = t.id.plus(uint64(part)), nil, 0, "", nil
		t.element, t.member = name == "", true
		if t.kinds&model.Remote != 0 {
			t.kinds |= named.kinds
		} else if t.kinds == model.Stored {
			t.safety = t.safety.With(named.stored)
		}
	})
}

var numeric = model.Change{Gains: model.Safety{Lacks: model.Only(model.CharsOf(".-"))}}

// asNumber is a number or boolean computed from the operands.
func (a *analysis) asNumber(op identity, operands ...*value) *value {
	var taints []*taint
	for _, v := range operands {
		taints = joinTaints(taints, v.taints)
	}
	if !a.program.numbersCount {
		taints = firstOf(taints) // it only marks the value as a number
	}
	taints = a.transform(taints, op, numeric)
	for _, t := range taints {
		t.from, t.view, t.kinds = nil, 0, t.kinds&^model.Password
	}
	return tainted(taints)
}

// noted adds a step to the witnesses of a value's own taints.
func (a *analysis) noted(v *value, verb stepVerb, name string) *value {
	if len(v.taints) == 0 {
		return v
	}
	copies := copyTaints(v.taints)
	extendTrails(copies, step{site: a.site, verb: verb, name: name})
	return v.withTaints(copies)
}

// extendTrails adds a step to the witnesses of taints that nothing else refers to yet.
func extendTrails(fresh []*taint, next step) {
	var added *step
	for _, t := range fresh {
		if added == nil || added.previous != t.trail {
			added = new(next)
			added.previous = t.trail
		}
		t.trail = added
	}
}
