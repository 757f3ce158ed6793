package flow

import (
	"slices"

	"assay/internal/model"
)

const maxFacts = 32

// A fact is safety that a guard has proved of some data.
type fact struct {
	id   identity
	gain model.Safety
	// whole is the data of which this is whichever character a loop has got to; 0 for none.
	whole identity
}

// facts holds at most one fact for each identity, and never changes once made.
type facts []fact

// A proof holds the facts that follow from a value's being true or false.
type proof struct {
	ifTrue, ifFalse facts
	// index: the value is a position, and "true" means that it is one, not -1.
	index bool
	// ifFirst follows from that position's being 0.
	ifFirst, ifNotFirst facts
}

func (f facts) about(id identity) model.Safety {
	for _, known := range f {
		if known.id == id {
			return known.gain
		}
	}
	return model.Safety{}
}

func (f facts) safetyOf(t *taint) model.Safety {
	safety := t.safety
	for origin := t; origin != nil && len(f) > 0; origin = origin.from {
		safety = safety.With(f.about(origin.id))
	}
	return safety
}

func (f facts) and(more facts) facts {
	if len(f) == 0 {
		return more
	}
	owned := false
	for i, added := range more {
		if old := f.about(added.id); added.gain.With(old) == old {
			continue
		}
		if !owned {
			f, owned = append(make(facts, 0, len(f)+len(more)-i), f...), true
		}
		f = f.put(added)
	}
	return f[max(0, len(f)-maxFacts):]
}

// put adds to facts that nothing else refers to yet.
func (f facts) put(added fact) facts {
	for i := range f {
		if f[i].id == added.id {
			f[i].gain = f[i].gain.With(added.gain)
			return f
		}
	}
	return append(f, added)
}

func (f facts) same(other facts) bool {
	return len(f) == len(other) && (len(f) == 0 || &f[0] == &other[0])
}

func (f facts) common(other facts) facts {
	if f.same(other) {
		return f
	}
	var both facts
	for _, known := range f {
		theirs := other.about(known.id)
		if theirs.Lacks == model.AllChars || known.gain.Lacks == model.AllChars {
			known.whole = 0 // on one side it equals something, and nothing says what
		}
		if known.gain = known.gain.Common(theirs); known.gain != (model.Safety{}) {
			both = append(both, known)
		}
	}
	return both
}

// beyond returns the facts that say more than those in base.
func (f facts) beyond(base facts) facts {
	if f.same(base) {
		return nil
	}
	var more facts
	for _, known := range f {
		if known.gain != base.about(known.id) {
			more = append(more, known)
		}
	}
	return more
}

// ofWholes returns what follows for whole texts if these facts hold of every character.
func (f facts) ofWholes() facts {
	var wholes facts
	for _, known := range f {
		// An element that equals something may as well be a key, which says nothing of the values.
		if known.whole != 0 && known.gain.Lacks != model.AllChars {
			lacks := known.gain.Lacks &^ (model.DotDot | model.ProtoKey | model.Structure)
			wholes = wholes.put(fact{id: known.whole, gain: model.Safety{Lacks: lacks}})
		}
	}
	return wholes
}

// seal writes facts into a value's own taints, before a join forgets them.
func (f facts) seal(v *value) *value {
	if v == nil || len(f) == 0 || !slices.ContainsFunc(v.taints, func(t *taint) bool { return f.safetyOf(t) != t.safety }) {
		return v
	}
	return v.withTaints(mapTaints(v.taints, func(t *taint) { t.safety = f.safetyOf(t) }))
}

// carry is seal for a value that may later be tested: whichever way the test
// goes, if the value came along this edge then the facts held. That is how a
// project's own validator works without a model.
func (f facts) carry(v *value) *value {
	if v == nil || len(f) == 0 {
		return v
	}
	c := f.seal(v).clone()
	c.proof = &proof{ifTrue: v.implies(true).and(f), ifFalse: v.implies(false).and(f)}
	return c
}

var (
	// exact is proved of data that equals something trusted.
	exact = model.Safety{Lacks: model.AllChars}

	viewProves = [...]model.Contexts{
		model.Host: model.TrustedHost, model.Canonical: model.InsideFolder,
		model.Extension: model.TrustedEnding, model.Inside: 0, model.Relative: model.InsideFolder,
	}
)

// implies returns what follows from the value's truth or falsehood.
func (v *value) implies(outcome bool) facts {
	switch {
	case v.proof == nil || v.proof.index:
		if outcome || len(v.refs) > 0 && len(v.taints) > 0 && v.taints[0].view == 0 {
			return nil
		}
		if !v.isWhole() { // the empty read that ends a loop says nothing of those before it
			return nil
		}
		return prove(v.taints, exact) // false text is empty
	case outcome:
		return v.proof.ifTrue
	default:
		return v.proof.ifFalse
	}
}

func joinProofs(a, b *value) *proof {
	if a.proof == b.proof {
		return a.proof
	}
	aTrue, aFalse := a.outcomes()
	bTrue, bFalse := b.outcomes()
	side := func(outcome, inA, inB bool) facts {
		switch {
		case !inA:
			return b.implies(outcome)
		case !inB:
			return a.implies(outcome)
		}
		return a.implies(outcome).common(b.implies(outcome))
	}
	joined := &proof{ifTrue: side(true, aTrue, bTrue), ifFalse: side(false, aFalse, bFalse)}
	if len(joined.ifTrue)+len(joined.ifFalse) == 0 {
		return nil
	}
	return joined
}

// prove makes the facts that give the taints some safety. Where a taint is a
// view of other data, such as a URL's host, pinning it down speaks for that data too.
func prove(taints []*taint, gain model.Safety) facts {
	if gain == (model.Safety{}) || len(taints) == 0 {
		return nil
	}
	proved := make(facts, 0, len(taints))
	for _, t := range taints {
		proved = proved.put(fact{t.id, gain, t.whole})
		for part, lacks := t, gain.Lacks; part.dropped != 0 && part.from != nil && lacks != 0; part = part.from {
			lacks &^= part.dropped
			proved = proved.put(fact{id: part.from.id, gain: model.Safety{Lacks: lacks}})
		}
		about := gain.Contexts & viewProves[t.view]
		if gain.Lacks == model.AllChars {
			about = viewProves[t.view]
		}
		if t.view == model.Inside && gain.Lacks&model.CharsOf(`'"`) != 0 {
			about = model.QuoteFree
		}
		for origin := t.from; origin != nil && about != 0; origin = origin.from {
			proved = proved.put(fact{id: origin.id, gain: model.Safety{Contexts: about}})
		}
	}
	return proved
}

func (v *value) proving(ifTrue, ifFalse facts) *value {
	if len(ifTrue)+len(ifFalse) == 0 {
		return v
	}
	c := v.clone()
	c.proof = &proof{ifTrue: ifTrue, ifFalse: ifFalse}
	return c
}
