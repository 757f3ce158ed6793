package flow

import (
	"slices"
	"strings"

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
	// element: it is whichever element or character a loop or an unknown index gave.
	element bool
	// whole is then the identity of what it is an element of.
	whole identity
	// decoded: it has been through a decoder.
	decoded bool
	// smeared: a skipped call spread it over a whole object.
	smeared bool
	// input is the input that it derives from, in a sketch.
	input inputs
	// member: the program read it out of untrusted data, so it is likely text and not an object.
	member bool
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
	for i := range len(text) {
		id = (id ^ identity(text[i])) * hashPrime
	}
	return id.plus(uint64(len(text)))
}

func (id identity) plus(n uint64) identity {
	id = (id ^ identity(n)) * hashPrime
	return id ^ id>>29
}

// and mixes in what can be told about an operand.
func (id identity) and(v *value) identity {
	for _, c := range v.consts {
		id = id.with(c.Text).plus(uint64(c.Int))
	}
	for _, t := range v.taints {
		id = id.plus(uint64(t.id))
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

func joinTaints(a, b []*taint) []*taint {
	if len(a) == 0 {
		return b
	}
	for _, t := range b {
		a = addTaint(a, t)
	}
	return a
}

// addTaint returns the list with t in it, leaving the old list as it was.
func addTaint(list []*taint, t *taint) []*taint {
	twin := slices.IndexFunc(list, func(u *taint) bool { return u == t || u.id == t.id && u.before == t.before })
	if twin < 0 && len(list) < maxTaints {
		return append(slices.Clip(list), t)
	}
	if twin < 0 { // full: fold it into the one that is most like it
		if twin = slices.IndexFunc(list, func(u *taint) bool { return u.kinds == t.kinds && u.safety == t.safety && u.input == t.input }); twin >= 0 {
			return list
		}
		// Folding a number into a parameter would make untrusted text that neither is.
		if t.safety.Lacks.Has(model.Letters) {
			return list
		}
		if twin = slices.IndexFunc(list, func(u *taint) bool { return u.kinds == t.kinds }); twin < 0 {
			weakest := max(0, slices.IndexFunc(list, func(u *taint) bool { return !u.isLive(false) }))
			list = slices.Clone(list)
			if t.isLive(false) || !list[weakest].isLive(false) {
				list[weakest] = t
			}
			return list
		}
	}
	old := list[twin]
	safety, kinds := old.safety.Common(t.safety), old.kinds|t.kinds
	if safety == old.safety && kinds == old.kinds && t.input&^old.input == 0 {
		return list
	}
	merged := t.clone() // the newcomer is the less safe, so its witness is the one to show
	merged.safety, merged.kinds, merged.input = safety, kinds, old.input|t.input
	list = slices.Clone(list)
	list[twin] = merged
	return list
}

func mapTaints(taints []*taint, change func(*taint)) []*taint {
	if len(taints) == 0 {
		return nil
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
		if change.View != 0 {
			t.view = change.View
		}
	})
	for i, t := range out {
		if change.Same && !change.Resets {
			continue
		}
		t.id, t.from, t.dropped = t.id.plus(uint64(op)), taints[i], 0
		if change.Resets {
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
	named := a.program.kindsNamed(name)
	return mapTaints(taints, func(t *taint) {
		t.safety = a.state.facts.safetyOf(t)
		if t.whole = 0; name == "" && part != anyKey.identity() {
			t.whole = t.id
		}
		t.id, t.from, t.view, t.before, t.built = t.id.plus(uint64(part)), nil, 0, "", nil
		t.element, t.member = name == "", true
		if t.kinds&model.Remote != 0 {
			t.kinds |= named
		} else if t.kinds == model.Stored && name != "" {
			t.safety = t.safety.With(a.program.safetyNamed(name))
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
	return v.withTaints(mapTaints(v.taints, func(t *taint) {
		t.trail = &step{site: a.site, previous: t.trail, verb: verb, name: name}
	}))
}

// maxDeepVisits bounds the objects searched for the taints inside one value.
const maxDeepVisits = 48

// deep returns the taints of a value and of all that it holds.
func (a *analysis) deep(v *value) []*taint {
	if len(v.refs) == 0 {
		return v.taints
	}
	taints := v.taints
	a.walk(v, func(inner *value) bool {
		taints = joinTaints(taints, inner.taints)
		return true
	})
	return taints
}

// walk visits the values inside v, breadth first, until visit returns false.
func (a *analysis) walk(v *value, visit func(*value) bool) {
	var buffer [maxDeepVisits]*object
	queue, going := buffer[:0], true
	enqueue := func(v *value) {
		for _, o := range v.refs {
			if o.holdsData() && len(queue) < len(buffer) && !slices.Contains(queue, o) {
				queue = append(queue, o)
			}
		}
	}
	see := func(inner *value) {
		if inner != nil && going && len(inner.taints)+len(inner.refs) > 0 {
			going = visit(inner)
			enqueue(inner)
		}
	}
	enqueue(v)
	for i := 0; i < len(queue) && going; i++ {
		o := queue[i]
		if o.kind == pointerObject {
			see(a.deref(o))
			continue
		}
		c := a.read(o)
		for _, f := range c.fields {
			see(f.value)
		}
		see(c.rest)
		see(c.keys)
		if o.typ == nil || !o.typ.givesSources { // what middleware leaves in a request is read by name, not with the whole
			see(a.sharedInto(o, anyKey))
		}
	}
}
