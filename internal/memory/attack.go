package memory

import (
	"math"
	"slices"
)

// An attack is a way to bring an expression up to zero, by choosing the values that someone is free to choose.
type attack struct {
	// provenance is that of the least believable choice; none if no choice is needed.
	provenance
	// counter is the loop that has to run far enough, if any.
	counter symbolID
	// unbounded marks a choice that nothing limits. pastCheck marks one that a test in the program lets through.
	unbounded, pastCheck bool
	// slack is how far an expression may pass zero for a test to count as off by one.
	slack int64
	// hopeful takes a loop to go on, since what stops it may be still to come.
	hopeful bool
	// shortens lets a caller pass a buffer that is too short. signedByte marks the choice of a character past ASCII.
	shortens, signedByte bool
	used                 []int32
}

// reaches reports whether e ≥ 0 is certain, or can be brought about. A number
// of unknown origin takes its most harmless value, so that it raises nothing.
func (s *state) reaches(e linear, a *attack) bool {
	low, high := s.bounds(&e)
	if high < 0 || low >= 0 {
		return high >= 0
	}
	t, free := s.freeTerm(&e, a)
	if !free || len(a.used) == attackDepth {
		return !s.mayReachZero(e.negated().plus(-1), proofDepth) || s.isOffByOne(&e, high, a)
	}
	sym := &s.symbols[t.symbol]
	if sym.origin == loopCounter {
		if a.counter != 0 && a.counter != t.symbol {
			return false // what ties two loops together is not known
		}
		a.counter = t.symbol
	} else if a.origin == unknownOrigin || sym.origin < a.origin {
		a.provenance = sym.provenance
	}
	limited := false
	if !s.limiting(&e, t, func(id int32, rest linear, ok bool) bool {
		if slices.Contains(a.used, id) {
			return true
		}
		limited, a.used = true, append(a.used, id)
		ok = ok && s.reaches(rest, a)
		a.used = a.used[:len(a.used)-1]
		return ok
	}) {
		return false
	}
	extreme, checked := sym.high, sym.highChecked
	if t.factor < 0 {
		extreme, checked = sym.low, sym.lowChecked
	}
	if limited && !checked {
		return true
	}
	a.pastCheck = a.pastCheck || checked && high < a.slack
	a.unbounded = a.unbounded || !checked && max(extreme, -extreme) >= maxTextLength
	mayStopAnyTime := sym.origin == loopCounter && !checked && !sym.fed
	if mayStopAnyTime && t.factor > 0 && !a.hopeful {
		return false
	}
	return s.reaches(e.without(t.symbol).plus(times(int64(t.factor), min(extreme, infinity/4))), a)
}

// freeTerm picks a term whose symbol someone can push in the harmful direction.
func (s *state) freeTerm(e *linear, a *attack) (term, bool) {
	for _, t := range e.used() {
		sym := &s.symbols[t.symbol]
		switch {
		case sym.pointer || sym.origin == unknownOrigin:
		case t.factor > 0 || sym.origin >= fromInput:
			return t, true
		case sym.origin == fromParameter && sym.extent && a.shortens:
			return t, true
		case sym.origin == fromParameter && sym.loaded && sym.low == math.MinInt8:
			a.signedByte = true
			return t, true
		case sym.origin == fromParameter && sym.low < 0 && sym.highChecked:
			// A caller is trusted not to pass too little, unless the function checks one side and forgets the sign.
			return t, true
		}
	}
	return term{}, false
}

// isOffByOne reports whether the program's own test admits a value just past the limit.
func (s *state) isOffByOne(e *linear, high int64, a *attack) bool {
	t := e.terms[0]
	a.pastCheck = e.terms[1].symbol == 0 && t.factor > 0 && s.symbols[t.symbol].highChecked &&
		high < a.slack && s.mayReachZero(*e, proofDepth)
	return a.pastCheck
}
