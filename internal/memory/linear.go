package memory

import "math"

// infinity stands for the end of a 64-bit range. Numbers are clamped to it,
// which leaves room to add them.
const infinity = 1 << 60

// maxTerms is enough for a base address, an index and two lengths.
const maxTerms = 4

// A symbolID names an unknown number or base address; 0 is none.
type symbolID int32

// A linear is constant + Σ factor·symbol. Terms are sorted by symbol, newest
// first, so equal expressions compare equal.
type linear struct {
	constant int64
	terms    [maxTerms]term
}

type term struct {
	symbol symbolID
	factor int32
}

func number(n int64) linear { return linear{constant: clamp(n)} }

func (s symbolID) linear() linear { return linear{terms: [maxTerms]term{{s, 1}}} }

func clamp(n int64) int64 { return max(-infinity, min(n, infinity)) }

// times multiplies, stopping at infinity.
func times(a, b int64) int64 {
	if product := float64(a) * float64(b); product >= infinity {
		return infinity
	} else if product <= -infinity {
		return -infinity
	}
	return a * b
}

func floorDiv(a, b int64) int64 {
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

func (e *linear) isConstant() bool { return e.terms[0].symbol == 0 }

func (e *linear) is(n int64) bool { return e.isConstant() && e.constant == n }

// hasOneTerm reports whether there is just one symbol.
func (e *linear) hasOneTerm() bool { return e.terms[0].symbol != 0 && e.terms[1].symbol == 0 }

// used returns the terms that are there.
func (e *linear) used() []term {
	for i := range maxTerms {
		if e.terms[i].symbol == 0 {
			return e.terms[:i]
		}
	}
	return e.terms[:]
}

func (e *linear) factorOf(s symbolID) int64 {
	for _, t := range e.used() {
		if t.symbol == s {
			return int64(t.factor)
		}
	}
	return 0
}

func (e linear) plus(n int64) linear {
	e.constant = clamp(e.constant + n)
	return e
}

func (e linear) negated() linear {
	e.constant = -e.constant
	for i := range e.terms {
		e.terms[i].factor = -e.terms[i].factor
	}
	return e
}

// without drops a symbol's term.
func (e linear) without(s symbolID) linear {
	for i, t := range e.used() {
		if t.symbol == s {
			copy(e.terms[i:], e.terms[i+1:])
			e.terms[maxTerms-1] = term{}
			break
		}
	}
	return e
}

// dividedBy divides exactly, if every part allows it.
func (e linear) dividedBy(n int64) (linear, bool) {
	if n == 0 || e.constant%n != 0 {
		return e, false
	}
	e.constant /= n
	for i, t := range e.used() {
		if int64(t.factor)%n != 0 {
			return e, false
		}
		e.terms[i].factor = int32(int64(t.factor) / n)
	}
	return e, true
}

// combine returns j·a + k·b, unless that has too many terms or too large a factor.
func combine(j int64, a *linear, k int64, b *linear) (linear, bool) {
	sum := linear{constant: clamp(times(j, a.constant) + times(k, b.constant))}
	left, right, count := a.used(), b.used(), 0
	for len(left) > 0 || len(right) > 0 {
		var s symbolID
		var factor int64
		if len(left) > 0 {
			s = left[0].symbol
		}
		if len(right) > 0 && right[0].symbol >= s {
			s, factor, right = right[0].symbol, times(k, int64(right[0].factor)), right[1:]
		}
		if len(left) > 0 && left[0].symbol == s {
			factor, left = factor+times(j, int64(left[0].factor)), left[1:]
		}
		if factor == 0 {
			continue
		}
		if count == maxTerms || factor > math.MaxInt32 || factor < -math.MaxInt32 {
			return linear{}, false
		}
		sum.terms[count] = term{s, int32(factor)}
		count++
	}
	return sum, true
}
