package memory

import (
	"math/bits"

	"assay/internal/ir"
)

// estimate makes a symbol for the result of nonlinear arithmetic, and relates it to the operands.
func (m *machine) estimate(op ir.Operator, x, y linear, t Scalar) linear {
	lowX, highX := m.bounds(&x)
	lowY, highY := m.bounds(&y)
	from := m.freeProvenance(&x)
	if other := m.freeProvenance(&y); !y.isConstant() && other.origin < from.origin {
		from = other
	}
	isFixedY, neverNegative := lowY == highY, lowX >= 0 && lowY >= 0
	switch {
	case (op == ir.Div || op == ir.FloorDiv) && isFixedY && lowY > 0:
		return m.quotient(x, lowY)
	case op == ir.Div && neverNegative:
		return m.between(0, highX, provenance{})
	case op == ir.Mod && lowY >= 0:
		remainder := m.between(max(min(lowX, 0), 1-highY), min(max(highX, 0), highY-1), from)
		m.require(remainder, y.plus(-1))
		if t.Class == Unsigned {
			m.require(number(0), remainder)
		}
		return remainder
	case op == ir.And && isFixedY && isAlignment(-lowY): // rounds down
		return m.scaled(m.quotient(x, -lowY), -lowY)
	case op == ir.And && lowY >= 0:
		masked := m.between(0, highY, from)
		m.require(masked, y)
		if lowX >= 0 {
			m.require(masked, x)
		}
		return masked
	case op == ir.Or && neverNegative && (isAbove(x, highY) || isAbove(y, highX)):
		return m.add(x, 1, y)
	case (op == ir.Or || op == ir.Xor) && neverNegative:
		_, most := t.limits()
		return m.between(0, min(most, 1<<bits.Len64(uint64(highX|highY))-1), from)
	case op == ir.Mul && neverNegative:
		if t.Bytes == 8 && max(highX, highY) < 1<<32 { // it fits, though it is past what a range can hold
			from = provenance{}
		}
		return m.product(times(lowX, lowY), times(highX, highY), from)
	case op == ir.Mul:
		most := times(max(highX, -lowX), max(highY, -lowY))
		return m.product(-most, most, from)
	}
	return m.fresh(t, provenance{})
}

// product makes the symbol for a product, which may be more than its type holds.
func (m *machine) product(low, high int64, from provenance) linear {
	if from.origin == behindParameter {
		from = provenance{}
	}
	return m.between(low, high, from)
}

func isAlignment(n int64) bool { return 0 < n && n < 1<<16 && n&(n-1) == 0 }

// isAbove reports whether a number has no bit in common with any up to a limit.
func isAbove(e linear, limit int64) bool {
	_, ok := e.dividedBy(1 << bits.Len64(uint64(limit)))
	return ok
}

func (m *machine) quotient(x linear, divisor int64) linear {
	if exact, ok := x.dividedBy(divisor); ok {
		return exact
	}
	low, high := m.bounds(&x)
	if high < infinity {
		high /= divisor
	}
	// It takes whatever value the dividend allows, so it is as free as the facts leave it.
	q := m.between(floorDiv(low, divisor), high, m.provenanceOf(&x))
	if whole, ok := combine(divisor, &q, 0, &linear{}); ok && low > -infinity {
		m.require(whole, x)
		m.require(x, whole.plus(divisor-1))
	}
	return q
}

// freeProvenance is the provenance of a number that is tied to no other, so that all its range can be chosen.
func (m *machine) freeProvenance(e *linear) provenance {
	for _, t := range e.used() {
		sym := &m.symbols[t.symbol]
		if sym.origin == unknownOrigin || sym.origin == loopCounter {
			return provenance{}
		}
		for f := range m.factsAbout(t.symbol) {
			if !f.unequal {
				return provenance{}
			}
		}
	}
	return m.provenanceOf(e)
}
