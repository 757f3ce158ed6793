package memory

import "assay/internal/ir"

// operate evaluates an Op instruction.
func (m *machine) operate(in *ir.Instr, note Note) value {
	op := ir.Operator(in.Sub)
	if note.Form == WideText {
		return plain(m.literal(m.frame.file, in.A, uint8(note.Size)))
	}
	a := m.operand(in.A)
	switch op {
	case ir.Not:
		return opposite(m.condition(a))
	case ir.ToBool:
		return m.condition(a)
	case ir.Copy:
		return m.convert(a, note.Type)
	}
	b := m.operand(in.B)
	if note.Form == Fractional {
		return plain(m.remembered(op, m.number(a), m.number(b), m.anything))
	}
	if ir.Eq <= op && op <= ir.Ge {
		return m.compare(op, a, b, note.Type)
	}
	x, y, doubt := m.number(a), m.number(b), max(a.doubt, b.doubt)
	switch {
	case note.Form == Distance:
		return value{linear: m.distance(x, y, int64(note.Size)), doubt: doubt}
	case note.Type.Class == Pointer && op == ir.Sub:
		a.linear, a.doubt = m.advance(x, y.negated(), note.Size), doubt
		return a
	case note.Type.Class == Pointer:
		a.linear, a.doubt = m.advance(x, y, note.Size), doubt
		return a
	}
	result := value{linear: m.calculate(op, x, y, note.Type), doubt: doubt}
	result.stepped = op == ir.Add && in.A > 0 && m.frame.ssa.Instrs[in.A].Code != ir.Phi
	if op == ir.Add || op == ir.Mul || op == ir.Shl {
		result.multiplied = op != ir.Add || a.multiplied || b.multiplied
		result.computedIn = narrower(note.Type, narrower(a.computedIn, b.computedIn))
	}
	return result
}

func narrower(a, b Scalar) Scalar {
	if !a.IsInteger() || b.IsInteger() && b.Bytes < a.Bytes {
		return b
	}
	return a
}

// number reads a value as a number: a test is 0 or 1.
func (m *machine) number(v value) linear {
	switch {
	case v.test == noTest:
		return v.linear
	case !m.mayHold(v):
		return number(0)
	case !m.mayHold(opposite(v)):
		return number(1)
	}
	return m.remembered(ir.ToBool, v.linear, number(int64(v.test)), func() linear { return m.between(0, 1, provenance{}) })
}

// condition reads a value as a test. A pointer into an object is null only if its base is.
func (m *machine) condition(v value) value {
	if base := m.baseOf(&v.linear); base != 0 && v.test == noTest {
		return value{linear: base.linear(), test: notZero, merged: v.merged}
	}
	return asTest(v)
}

// remembered gives an operation the same unknown result each time that it has the same operands.
func (m *machine) remembered(op ir.Operator, a, b linear, compute func() linear) linear {
	key := operation{op, a, b}
	if result, ok := m.computed.entries[key]; ok {
		return result
	}
	return m.computed.add(key, compute())
}

// advance moves a pointer by a number of elements, whose size may be unknown.
func (m *machine) advance(pointer, count linear, size int32) linear {
	if size == 0 && !count.is(0) {
		return m.add(pointer, 1, m.remembered(ir.Pow, count, linear{}, m.anything))
	}
	return m.add(pointer, int64(size), count)
}

func (m *machine) distance(a, b linear, size int64) linear {
	if m.baseOf(&a) == m.baseOf(&b) {
		if count, ok := m.add(a, -1, b).dividedBy(size); ok {
			return count
		}
	}
	return m.remembered(ir.Sub, a, b, m.anything)
}

func (m *machine) compare(op ir.Operator, a, b value, t Scalar) value {
	if op == ir.Eq || op == ir.Ne {
		equal := m.equality(a, b, t)
		equal.merged = a.merged || b.merged
		if op == ir.Ne {
			return opposite(equal)
		}
		return equal
	}
	x, y := m.number(a), m.number(b)
	if t.Class == Unsigned {
		x, y = m.asUnsigned(x, t), m.asUnsigned(y, t)
	}
	if op == ir.Gt || op == ir.Ge {
		x, y = y, x
	}
	if op == ir.Lt || op == ir.Gt {
		x = x.plus(1)
	}
	return value{linear: m.add(x, -1, y), test: atMostZero}
}

func (m *machine) equality(a, b value, t Scalar) value {
	if a.test == noTest && a.isConstant() {
		a, b = b, a
	}
	switch {
	case b.test == noTest && b.is(0):
		return opposite(m.condition(a))
	case b.test == noTest && b.is(1) && a.test != noTest:
		return a
	}
	x, y := m.number(a), m.number(b)
	if low, _ := m.bounds(&x); t.Class == Unsigned && low >= 0 {
		y = m.wrapNegative(y, t)
	}
	first, second := m.objectOf(&x), m.objectOf(&y)
	areAddresses := m.baseOf(&x) != 0 && (m.baseOf(&y) != 0 || y.isConstant())
	if areAddresses && first != second {
		if m.isDistinct(first, &y) || m.isDistinct(second, &x) {
			return value{linear: number(1), test: isZero}
		}
		// They may be one object, and then it can be freed through either.
		m.escape(&x)
		m.escape(&y)
	}
	return value{linear: m.add(x, -1, y), test: isZero}
}

// isDistinct reports whether a pointer that has another base cannot be the address of an object.
func (m *machine) isDistinct(id objectID, other *linear) bool {
	o, base := &m.objects[id], m.baseOf(other)
	if o.kind == foreignObject || o.kind == memberObject {
		return false
	}
	otherKind := m.objects[m.symbols[base].object].kind
	isNew := (o.kind == stackObject || o.kind == heapObject) && base < o.base
	return isNew || otherKind != foreignObject && otherKind != memberObject
}

func (m *machine) wrapNegative(e linear, t Scalar) linear {
	if _, high := m.bounds(&e); high >= 0 {
		return e
	}
	_, limit := t.limits()
	return e.plus(limit + 1)
}

// asUnsigned prepares a number for an unsigned comparison. A negative one
// compares as a huge one does, so the path keeps only the others.
func (m *machine) asUnsigned(e linear, t Scalar) linear {
	e = m.wrapNegative(e, t)
	if low, _ := m.bounds(&e); low < 0 {
		m.require(number(0), e)
	}
	return e
}

// convert changes a number's type. A wide number of unknown range is taken to fit.
func (m *machine) convert(v value, t Scalar) value {
	least, most := t.limits()
	low, high := m.bounds(&v.linear)
	switch {
	case v.test != noTest || least <= low && high <= most:
	case low == high && t.Bytes < 8:
		v.linear = number((low-least)&(most-least) + least)
	case t.Bytes < 4:
		from := m.provenanceOf(&v.linear)
		if v.terms[1].symbol != 0 {
			from = provenance{}
		}
		narrowed := m.remembered(ir.Copy, v.linear, number(most), func() linear { return m.fresh(t, from) })
		m.editSymbol(narrowed.terms[0].symbol).beforeEnd = m.gapOf(&v.linear)
		if low >= 0 {
			m.require(narrowed, v.linear)
		}
		return value{linear: narrowed, doubt: v.doubt}
	case t.Class == Unsigned:
		v.linear = m.wrapNegative(v.linear, t)
	}
	if v.computedIn.IsInteger() {
		v.computedIn = narrower(v.computedIn, t)
	}
	return v
}

func (m *machine) calculate(op ir.Operator, x, y linear, t Scalar) linear {
	if op == ir.Div || op == ir.Mod {
		m.checkDivisor(y)
	}
	commutes := op == ir.Mul || op == ir.And || op == ir.Or || op == ir.Xor
	if commutes && x.isConstant() {
		x, y = y, x
	}
	c, known := m.exactly(y)
	isShift := op == ir.Shl || op == ir.Shr
	if isShift && known && 0 <= c && c < 31 {
		c, y = 1<<c, number(1<<c)
		if op == ir.Shl {
			op = ir.Mul
		} else if low, _ := m.bounds(&x); low >= 0 {
			op = ir.Div
		} else {
			op = ir.FloorDiv
		}
	}
	switch {
	case op == ir.Add:
		return m.add(x, 1, y)
	case op == ir.Sub && m.baseOf(&y) != 0:
		return m.distance(x, y, 1)
	case op == ir.Sub:
		return m.add(x, -1, y)
	case op == ir.Mul && known:
		return m.scaled(x, c)
	}
	if a, ok := m.exactly(x); ok && known {
		if result, ok := foldConstants(op, a, c); ok {
			return number(result)
		}
	}
	m.escape(&x) // an address that is masked or divided can no longer be followed
	return m.remembered(op, x, y, func() linear { return m.estimate(op, x, y, t) })
}

func foldConstants(op ir.Operator, a, b int64) (int64, bool) {
	switch {
	case max(a, -a, b, -b) >= infinity/2:
	case op == ir.And:
		return a & b, true
	case op == ir.Or:
		return a | b, true
	case op == ir.Xor:
		return a ^ b, true
	case op == ir.Div && b != 0:
		return a / b, true
	case op == ir.Mod && b != 0:
		return a % b, true
	}
	return 0, false
}
