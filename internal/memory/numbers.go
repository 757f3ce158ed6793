package memory

import "assay/internal/finding"

// checkDivisor reports a divisor that input can make zero.
func (m *machine) checkDivisor(divisor linear) {
	if !m.mayBeZero(divisor) {
		return
	}
	var up, down attack
	f := m.newFault(divisionByZero, "The divisor is zero here.")
	if _, known := m.exactly(divisor); known {
		f.doubtful = m.guesses > 0
		m.report(f)
		m.dead = true
		return
	}
	if from := m.freeProvenance(&divisor); from.origin == fromInput && m.reaches(divisor, &up) && m.reaches(divisor.negated(), &down) {
		f.message = "The divisor comes from input and is not checked for zero."
		m.report(f.from(from))
	} else if from.origin == fromParameter {
		f.message, f.evidence = "The divisor is a parameter that is not checked for zero.", finding.Forwarded
		m.report(f.from(from))
	}
	m.assume(value{linear: divisor, test: notZero}, false)
}

// checkSize reports a size whose arithmetic can wrap round.
func (m *machine) checkSize(size value, by string) {
	if !size.computedIn.IsInteger() || size.test != noTest {
		return
	}
	_, most := size.computedIn.limits()
	var a attack
	wraps := m.reaches(size.plus(-min(most+1, infinity/4)), &a) && (a.unbounded || size.computedIn.Bytes < 8)
	if !wraps {
		a = attack{}
		wraps = size.multiplied && m.reaches(size.negated().plus(-1), &a) && a.origin == fromInput
	}
	if !wraps || a.origin == unknownOrigin || a.counter != 0 || m.isLength(&size.linear) {
		return
	}
	f := m.newFault(sizeOverflow, "The size passed to "+by+" can wrap round, and the block is then too small.").from(a.provenance)
	switch {
	case a.origin == fromParameter && size.multiplied && m.frame.depth <= 1:
		f.evidence = finding.UnsafeAPI
	case a.origin != fromInput:
		f.evidence = finding.Forwarded
	}
	m.report(f)
}

// isLength reports whether a number is made only of the lengths of things that are already in memory.
func (m *machine) isLength(e *linear) bool {
	for _, t := range e.used() {
		if sym := &m.symbols[t.symbol]; !sym.extent && (sym.low < 0 || sym.high > maxTextLength || sym.loaded) {
			return false
		}
	}
	return true
}
