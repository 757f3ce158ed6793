package memory

import (
	"math"
)

func (m *machine) guess() { m.guesses = min(m.guesses+1, math.MaxInt16-1) }

// guessedInCallee reports whether the path has guessed since it left the root.
func (m *machine) guessedInCallee() bool {
	outermost := m.frame
	for outermost.depth > 1 {
		outermost = outermost.caller.frame
	}
	return outermost.depth == 1 && m.guesses > outermost.entered.guesses
}

// isGuess reports whether a test might in truth be settled by something that the path has already assumed.
func (m *machine) isGuess(test *value) bool {
	for _, t := range test.used() {
		// A callee's test for a null argument only skips its work.
		skips := m.frame.depth > 0 && test.test == notZero && test.terms[1].symbol == 0 && m.symbols[t.symbol].pointer
		if sym := &m.symbols[t.symbol]; sym.origin < fromInput && !sym.mayFail && !skips {
			return true
		}
	}
	return false
}

// stamped notes on a value how many guesses the path has made so far.
func (m *machine) stamped(v value) value {
	if !v.merged {
		v.merged, v.guesses = true, m.guesses
		if m.frame.depth > 0 && v.isConstant() && m.guessedInCallee() {
			v.guesses = -1
		}
	}
	return v
}

// isSure reports whether nothing has been guessed since a value was chosen.
func (m *machine) isSure(v *value) bool { return !v.merged || v.guesses == m.guesses }

// doubtCall allows for a callee's path being one that its caller knows it will not take.
func (m *machine) doubtCall(callee *frame, result value) value {
	for i := 0; callee.keeps && i < len(callee.args); i++ {
		m.escape(&callee.args[i].linear)
	}
	// A search in the same file that finds nothing is the one null result to expect.
	isSearch := callee.depth == 1 && callee.loops.inner != nil && callee.file == m.root.file && !callee.keeps
	if result.is(0) && !result.merged && isSearch {
		result.merged, result.guesses = true, m.guesses
		return result
	}
	if callee.keeps {
		m.escape(&result.linear)
	}
	result.merged, result.guesses = true, -1
	if m.provenanceOf(&result.linear).origin != fromInput {
		result.doubt = calleeDoubt
	}
	return result
}
