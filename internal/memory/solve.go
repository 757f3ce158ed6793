package memory

import "iter"

// How far reasoning goes: the facts tried for each symbol, and how many are chained.
const (
	maxFactsTried = 6
	proofDepth    = 2
	attackDepth   = 5
)

// bounds gives the range of an expression from the ranges of its symbols alone.
func (s *state) bounds(e *linear) (low, high int64) {
	low, high = e.constant, e.constant
	var noLow, noHigh bool
	for _, t := range e.used() {
		sym := &s.symbols[t.symbol]
		a, b := sym.low, sym.high
		if t.factor == -1 {
			a, b = -b, -a
		} else if t.factor != 1 {
			a, b = times(int64(t.factor), a), times(int64(t.factor), b)
		}
		if a > b {
			a, b = b, a
		}
		low, high = low+a, high+b
		noLow, noHigh = noLow || a <= -infinity, noHigh || b >= infinity
	}
	if noLow {
		low = -infinity
	}
	if noHigh {
		high = infinity
	}
	return clamp(low), clamp(high)
}

// exactly returns the one number that an expression can be, if there is only one.
func (s *state) exactly(e linear) (int64, bool) {
	low, high := s.bounds(&e)
	return low, low == high
}

// maxFactsSearched keeps a switch with thousands of cases from taking the square of that.
const maxFactsSearched = 256

// factsAbout yields the latest facts about a symbol.
func (s *state) factsAbout(id symbolID) iter.Seq[*fact] {
	return func(yield func(*fact) bool) {
		i := s.symbols[id].facts
		for searched := 0; i != 0 && searched < maxFactsSearched && yield(&s.facts[i]); searched++ {
			i = s.facts[i].next
		}
	}
}

// limiting yields the facts that keep a term from growing, each with e rewritten by it.
func (s *state) limiting(e *linear, t term, visit func(id int32, rest linear, ok bool) bool) bool {
	tried := 0
	for f := range s.factsAbout(t.symbol) {
		if tried == maxFactsTried {
			break
		}
		k := f.e.factorOf(t.symbol)
		if f.unequal || (k > 0) != (t.factor > 0) {
			continue
		}
		tried++
		rest, ok := combine(max(k, -k), e, -int64(max(t.factor, -t.factor)), &f.e)
		if !visit(f.id, rest, ok) {
			return false
		}
	}
	return true
}

// mayReachZero reports whether e ≥ 0 cannot be ruled out.
func (s *state) mayReachZero(e linear, depth int) bool {
	low, high := s.bounds(&e)
	if high < 0 || low >= 0 || depth == 0 {
		return high >= 0
	}
	for _, t := range e.used() {
		if s.symbols[t.symbol].facts == 0 {
			continue
		}
		if !s.limiting(&e, t, func(_ int32, rest linear, ok bool) bool { return !ok || s.mayReachZero(rest, depth-1) }) {
			return false
		}
	}
	return true
}

// atMost reports whether a ≤ b is certain.
func (s *state) atMost(a, b linear) bool {
	excess, ok := combine(1, &a, -1, &b)
	return ok && !s.mayReachZero(excess.plus(-1), proofDepth)
}

func (s *state) mayBeZero(e linear) bool {
	if !s.mayReachZero(e, proofDepth) || !s.mayReachZero(e.negated(), proofDepth) {
		return false
	}
	if t := e.terms[0]; t.symbol != 0 && e.terms[1].symbol == 0 && e.constant%int64(t.factor) != 0 {
		return false
	}
	for f := range s.factsAbout(e.terms[0].symbol) {
		if f.unequal && (f.e == e || f.e == e.negated()) {
			return false
		}
	}
	return true
}

// asTest reads a value as a condition.
func asTest(v value) value {
	if v.test == noTest {
		return value{linear: v.linear, test: notZero}
	}
	return v
}

func opposite(v value) value {
	switch v = asTest(v); v.test {
	case atMostZero:
		v.linear = v.negated().plus(1)
	case isZero:
		v.test = notZero
	default:
		v.test = isZero
	}
	return v
}

// mayHold reports whether a test cannot be ruled out.
func (s *state) mayHold(v value) bool {
	switch v.test {
	case atMostZero:
		return s.mayReachZero(v.negated(), proofDepth)
	case isZero:
		return s.mayBeZero(v.linear)
	}
	return s.mayReachZero(v.plus(-1), proofDepth) || s.mayReachZero(v.negated().plus(-1), proofDepth)
}

// assume narrows the path to where a test holds; checked says that the program itself made the test.
func (s *state) assume(v value, checked bool) {
	switch v.test {
	case atMostZero:
		s.assumeAtMostZero(v.linear, checked)
	case isZero:
		s.assumeAtMostZero(v.linear, checked)
		s.assumeAtMostZero(v.negated(), checked)
	default:
		switch low, high := s.bounds(&v.linear); {
		case low == 0 || v.terms[1].symbol != 0 && !s.mayReachZero(v.negated().plus(-1), 1):
			s.assumeAtMostZero(v.negated().plus(1), checked)
		case high == 0 || v.terms[1].symbol != 0 && !s.mayReachZero(v.plus(-1), 1):
			s.assumeAtMostZero(v.plus(1), checked)
		default:
			s.addFact(v.linear, true)
		}
	}
}

// require narrows the path to where a ≤ b, if that can be.
func (s *state) require(a, b linear) {
	if excess, ok := combine(1, &a, -1, &b); ok && s.mayReachZero(excess.negated(), 0) {
		s.assumeAtMostZero(excess, false)
	}
}

func (s *state) assumeAtMostZero(e linear, checked bool) {
	terms := e.used()
	checked = checked && len(terms) == 1
	for _, t := range terms {
		rest := e.without(t.symbol)
		least, _ := s.bounds(&rest)
		if least <= -infinity && len(terms) > 1 {
			continue
		}
		// factor·symbol ≤ -least
		sym, k := &s.symbols[t.symbol], int64(t.factor)
		if limit := floorDiv(-least, max(k, -k)); k > 0 && limit < sym.high {
			sym = s.editSymbol(t.symbol)
			sym.high, sym.highChecked = max(limit, sym.low), checked
		} else if k < 0 && -limit > sym.low {
			sym = s.editSymbol(t.symbol)
			sym.low, sym.lowChecked = min(-limit, sym.high), checked
		}
	}
	if len(terms) > 1 {
		s.addFact(e, false)
	}
}

func (s *state) addFact(e linear, unequal bool) {
	id := int32(len(s.facts))
	for _, t := range e.used() {
		sym := s.editSymbol(t.symbol)
		s.facts = append(s.facts, fact{e: e, unequal: unequal, id: id, next: sym.facts})
		sym.facts = int32(len(s.facts) - 1)
	}
}

// smaller returns the least of two numbers.
func (s *state) smaller(a, b linear) linear {
	switch {
	case s.atMost(a, b):
		return a
	case s.atMost(b, a):
		return b
	}
	lowA, highA := s.bounds(&a)
	lowB, highB := s.bounds(&b)
	from := s.provenanceOf(&a)
	if from.origin == unknownOrigin {
		from = s.provenanceOf(&b)
	}
	least := s.between(min(lowA, lowB), min(highA, highB), from)
	s.require(least, a)
	s.require(least, b)
	return least
}

// provenanceOf tells who chooses a number: the most believable of those who choose its parts.
func (s *state) provenanceOf(e *linear) provenance {
	var best provenance
	for _, t := range e.used() {
		if sym := &s.symbols[t.symbol]; sym.origin > best.origin && sym.origin != loopCounter {
			best = sym.provenance
		}
	}
	return best
}
