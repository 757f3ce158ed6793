package flow

import (
	"slices"

	"assay/internal/ir"
)

const (
	// enoughHandoffs is how many calls of one function are taken over if they differ only in detail.
	enoughHandoffs = 3
	// maxCopied is how many objects of a call's arguments keep their shape.
	maxCopied = 24
)

// A handoff is a call that an entry needed to follow but could not afford.
// A later round runs it by itself, once for all the entries that make it, so
// no depth of calls is lost and a big callee is not run for each of its callers.
type handoff struct {
	fn    *function
	call  *call
	cargo cargo
}

// handOff leaves a call to a later round, with a frozen copy of its operands.
func (a *analysis) handOff(fn *function, c *call, load cargo) {
	if !fn.wouldTake(load) || slices.ContainsFunc(a.outcome.handoffs, func(h handoff) bool { return h.fn == fn && h.cargo == load }) {
		return
	}
	if !a.isWorthARun(orUnknown(c.self)) && !slices.ContainsFunc(c.operands(), a.isWorthARun) {
		return
	}
	copies := map[*object]*object{}
	frozen := func(v *value) *value { return a.snapshot(v, copies) }
	given := &call{self: frozen(c.self), rest: frozen(c.rest), restKeywords: frozen(c.restKeywords)}
	for _, arg := range c.args {
		given.args = append(given.args, frozen(a.noted(arg, stepPassed, fn.name)))
	}
	for _, kw := range c.keywords {
		given.keywords = append(given.keywords, keyword{kw.name, frozen(a.noted(kw.value, stepPassed, fn.name))})
	}
	a.outcome.handoffs = append(a.outcome.handoffs, handoff{fn, given, load})
}

// isWorthARun reports whether an operand holds untrusted data by more than a guess about a whole object.
func (a *analysis) isWorthARun(v *value) bool {
	return slices.ContainsFunc(a.deep(v), func(t *taint) bool { return !t.smeared && t.isLive(a.program.numbersCount) }) ||
		slices.ContainsFunc(v.refs, (*object).givesSources)
}

func (fn *function) wouldTake(load cargo) bool { return fn.taken.lacks(load, enoughHandoffs) }

// snapshot copies a value as the current state has it, for another analysis to use.
func (a *analysis) snapshot(v *value, copies map[*object]*object) *value {
	if v == nil {
		return nil
	}
	out := a.state.facts.seal(a.through(v)).clone()
	originals := out.refs
	out.refs, out.proof = nil, nil
	for _, o := range originals {
		switch {
		case o.frozen && o.kind != dataObject:
		case o.kind == closureObject && o.fn.closure != nil:
			o = o.fn.closure
		case o.kind == nameObject:
			o = o.typ.value().refs[0]
		case o.kind == dataObject && (copies[o] != nil || len(copies) < maxCopied):
			o = a.snapshotObject(o, copies)
		default:
			out.taints, out.open = joinTaints(out.taints, a.deep(o.value)), true
			continue
		}
		out.refs = append(out.refs, o)
	}
	return out
}

func (a *analysis) snapshotObject(o *object, copies map[*object]*object) *object {
	if twin := copies[o]; twin != nil {
		return twin
	}
	old := a.read(o)
	if o.frozen && old == o.initial {
		return o
	}
	twin := &object{shape: o.shape, frozen: true, private: true, partial: o.partial, typ: o.typ}
	if o.class != nil && o.class.frozen {
		twin.class = o.class
	}
	copies[o], twin.value = twin, &value{refs: []*object{twin}}
	twin.initial = &contents{of: twin, stale: old.stale, rest: a.snapshot(old.rest, copies), keys: a.snapshot(old.keys, copies)}
	for _, f := range old.fields {
		twin.initial.fields = append(twin.initial.fields, field{f.key, a.snapshot(f.value, copies)})
	}
	return twin
}

// runHandedOff runs a call that another entry left.
func (a *analysis) runHandedOff(closure *object, given *call) {
	c := *given
	a.sawSource, a.site.span = true, ir.Span{}
	f := a.frameFor(closure, &c)
	a.frame = nil
	a.runToEnd(f)
	a.outcome.served = append(append(a.outcome.served, closure.fn), a.entered...)
}
