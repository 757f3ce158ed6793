package memory

import (
	"slices"

	"assay/internal/ir"
)

// A loop is one round of a loop that the path is in. It does not change.
type loop struct {
	outer   *loop
	head    int32
	round   int32
	context uint64
	// cells, frees and symbols are how many the path had when the round began.
	cells, frees int32
	symbols      symbolID
	// counter is set in the round that stands for all later ones: how many rounds came before.
	counter symbolID
	// strides holds how much each phi grows in a round.
	strides []int64
	// chosen marks the phis whose strides outside data chooses; a tally's is if it is more than one.
	chosen []bool
	// tallies are the numbers in memory that grow likewise.
	tallies []tally
}

// A tally is a field or a global variable that a round of a loop adds a constant to.
type tally struct {
	cell
	stride int64
}

func (m *machine) enterLoop(head int32) {
	m.loop = &loop{outer: m.loop, head: head, context: m.context, cells: int32(len(m.cells)), frees: m.frees, symbols: symbolID(len(m.symbols))}
}

func (m *machine) leavesLoop(to int32) bool {
	return m.loop != nil && !m.frame.loops.contains(m.loop.head, to)
}

func (m *machine) leaveLoops(to int32) {
	for m.leavesLoop(to) {
		if m.loop.counter != 0 {
			// The tests of earlier rounds limited it too, and those are not known here.
			m.editSymbol(m.loop.counter).origin = unknownOrigin
		}
		m.loop, m.context = m.loop.outer, m.loop.context
	}
}

// repeatLoop prepares another round, changing the values of the phis, and reports whether there is one.
func (m *machine) repeatLoop(head *ir.Block, incoming []value) bool {
	if m.loop.counter != 0 {
		m.confirmSuspects(head, incoming)
		return false
	}
	next := *m.loop
	next.round++
	next.cells, next.frees, next.symbols = int32(len(m.cells)), m.frees, symbolID(len(m.symbols))
	// A round that frees something is followed by one more as written, which may use it;
	// so is one that looks like the last.
	if m.frees == m.loop.frees && !m.lastRound || next.round > 1 {
		m.generalise(&next, head, incoming)
	}
	m.lastRound = false
	m.loop, m.context, m.repeated = &next, mix(mix(next.context, next.head), next.round), true
	return true
}

// generalise makes the state stand for that after any number of rounds like the last.
func (m *machine) generalise(next *loop, head *ir.Block, incoming []value) {
	next.counter = m.newSymbol(0, infinity, provenance{origin: loopCounter, source: m.here()})
	m.generalised, m.symbols[next.counter].approximate = true, true
	next.strides, next.chosen = make([]int64, len(incoming)), make([]bool, len(incoming))
	for i := range incoming {
		phi := ir.Value(head.FirstPhi) + ir.Value(i)
		growth := m.growth(phi, &incoming[i])
		switch {
		case growth.is(0):
		case !m.feedsItself(phi):
			if read := incoming[i].terms[0].symbol; read >= m.loop.symbols && !m.symbols[read].loaded {
				m.editSymbol(read).renewed = true
			}
		case m.strideOf(growth) != 0:
			next.strides[i], next.chosen[i] = m.strideOf(growth), !growth.isConstant()
			incoming[i].linear = m.add(incoming[i].linear, next.strides[i], next.counter.linear())
		default:
			incoming[i] = plain(m.drifted(incoming[i].linear, growth))
		}
		if !growth.is(0) {
			incoming[i].doubt = max(incoming[i].doubt, loopDoubt)
		}
	}
	next.tallies = m.findTallies(m.loop.cells)
	m.forgetChanges(m.loop.cells)
	for i := range next.tallies {
		t := &next.tallies[i]
		t.value.linear, t.value.doubt = m.add(t.value.linear, t.stride, next.counter.linear()), max(t.value.doubt, loopDoubt)
		m.putCell(t.object, t.cell)
	}
}

// findTallies returns the numbers in memory that have grown by a constant since there were so many cells.
func (m *machine) findTallies(since int32) []tally {
	var tallies []tally
	for i := since; i < int32(len(m.cells)); i++ {
		c := &m.cells[i]
		if c.kind != storedCell || !c.value.stepped || !c.offset.isConstant() {
			continue
		}
		if newest, _ := m.find(c.object, &c.offset, c.size); newest != c {
			continue
		}
		before, exact := m.findFrom(c.next, &c.offset, c.size)
		if before == nil || !exact && before.kind != zeroCell {
			continue
		}
		if storedThisRound := before.index >= since && before.kind != loadedCell; storedThisRound {
			continue
		}
		growth := m.add(c.value.linear, -1, before.value.linear)
		if stride := m.strideOf(growth); stride == 1 || stride > 0 && !growth.isConstant() {
			tallies = append(tallies, tally{*c, stride})
		}
	}
	return tallies
}

// isDrivenByData reports whether a number grows with the rounds of the current loop, by strides that outside data chooses.
func (m *machine) isDrivenByData(e *linear) bool {
	if m.loop == nil || e.factorOf(m.loop.counter) <= 1 {
		return false
	}
	return slices.Contains(m.loop.chosen, true) || slices.ContainsFunc(m.loop.tallies, func(t tally) bool { return t.stride > 1 })
}

// strideOf gives how much a number grows in each round, or 0 if that is not known.
// Where outside data chooses that anew each time, it chooses the most.
func (m *machine) strideOf(growth linear) int64 {
	const longest = 1 << 16
	if growth.isConstant() {
		return growth.constant
	}
	chosen := growth.terms[0].symbol
	sym := &m.symbols[chosen]
	isChosen := sym.origin == fromInput || sym.origin == fromParameter && sym.inData
	low, high := m.bounds(&growth)
	isNew := chosen >= m.loop.symbols && growth.hasOneTerm()
	if isChosen && isNew && low >= 0 && high <= longest {
		return high
	}
	return 0
}

// growsBy narrows the path to a round that grows by a stride, if there can be one.
func (m *machine) growsBy(growth linear, stride int64) bool {
	if growth.isConstant() || stride == 0 {
		return growth.is(stride)
	}
	if m.strideOf(growth) != stride || !m.mayReachZero(growth.plus(-stride), proofDepth) {
		return false
	}
	m.require(number(stride), growth)
	return true
}

func (m *machine) growth(phi ir.Value, next *value) linear {
	before := m.operand(phi)
	if before.test != noTest || next.test != noTest {
		return linear{}
	}
	return m.add(next.linear, -1, before.linear)
}

// drifted returns a value that has moved on by an unknown amount, in the direction of its growth if that is known.
func (m *machine) drifted(e, growth linear) linear {
	if m.baseOf(&growth) != 0 {
		return e // it points somewhere else in each round
	}
	low, high := m.bounds(&growth)
	drift := m.newSymbol(-infinity, infinity, provenance{})
	sym := &m.symbols[drift]
	sym.approximate = true
	if low >= 0 {
		sym.low = 0
	} else if high <= 0 {
		sym.high = 0
	}
	return m.add(e, 1, drift.linear())
}

// feedsItself reports whether a phi's next value is its own, plus or minus something.
func (m *machine) feedsItself(phi ir.Value) bool {
	const maxVisited = 24
	fn := m.frame.ssa
	visited := append(make([]ir.Value, 0, maxVisited), phi)
	for i := 0; i < len(visited); i++ {
		var sources []ir.Value
		switch in := &fn.Instrs[visited[i]]; {
		case in.Code == ir.Phi:
			sources = fn.Operands(in)
		case in.Code != ir.Op:
		case ir.Operator(in.Sub) == ir.Add:
			sources = []ir.Value{in.A, in.B}
		case ir.Operator(in.Sub) == ir.Sub || ir.Operator(in.Sub) == ir.Copy:
			sources = []ir.Value{in.A}
		}
		for _, source := range sources {
			if source == phi {
				return true
			}
			if source > 0 && len(visited) < maxVisited && !slices.Contains(visited, source) {
				visited = append(visited, source)
			}
		}
	}
	return false
}

// forgetChanges blurs what a round stored, since later rounds store there too.
func (m *machine) forgetChanges(since int32) {
	for i, end := since, int32(len(m.cells)); i < end; i++ {
		c := m.cells[i]
		if c.kind != storedCell || m.baseOf(&c.value.linear) != 0 && c.value.constant == 0 {
			continue
		}
		if c.size == 1 || !c.offset.isConstant() || m.objects[c.object].text.state != textUnknown {
			m.putCell(c.object, everything(blankCell))
			m.forgetText(c.object)
			continue
		}
		c.kind, c.value = blankCell, value{}
		m.putCell(c.object, c)
	}
}

// learnFromLoop sharpens a test in the round that stands for all later ones.
func (m *machine) learnFromLoop(test value, leaves, otherLeaves bool) value {
	if m.loop == nil || m.loop.counter == 0 {
		return test
	}
	counter := m.loop.counter
	step := test.factorOf(counter)
	switch {
	case step != 0 && test.test == notZero && !leaves: // i != n stops at n
		if step < 0 {
			test.linear = test.negated()
		}
		if below := (value{linear: test.plus(max(step, -step)), test: atMostZero}); m.mayHold(below) {
			return below
		}
	case leaves == otherLeaves:
	case step == 0 && m.isFreshInput(&test.linear, counter):
		m.editSymbol(counter).fed = true
	case step == 0 || m.isApproximate(test.without(counter)): // something unknown may end the loop at any round
		m.editSymbol(counter).origin = unknownOrigin
	case test.test == atMostZero && leaves && step < 0: // the round before did not leave
		m.require(test.negated(), number(-step-1))
	}
	return test
}

func (m *machine) isApproximate(e linear) bool {
	return slices.ContainsFunc(e.used(), func(t term) bool { return m.symbols[t.symbol].approximate })
}

// isFreshInput reports whether outside data can pass a test in every round: it
// is read anew, or comes from a string whose end the analysis is watching for.
func (m *machine) isFreshInput(e *linear, counter symbolID) bool {
	return slices.ContainsFunc(e.used(), func(t term) bool {
		sym := &m.symbols[t.symbol]
		isNew := t.symbol > counter || sym.renewed
		isOutside := sym.origin == fromParameter || sym.origin == fromInput
		if !isNew || !isOutside {
			return false
		}
		return !sym.loaded || sym.beforeEnd != 0 && m.mayReachZero(m.gaps[sym.beforeEnd], proofDepth)
	})
}

// noteCertainTest looks at a test that must hold.
func (m *machine) noteCertainTest(test value, untaken int32) {
	if test.hasOneTerm() {
		m.assume(test, false) // it may follow from facts that the symbol's range does not show
	}
	if m.loop == nil {
		return
	}
	onlyJustHolds := test.test == atMostZero && test.is(0)
	m.lastRound = m.lastRound || onlyJustHolds && m.leavesLoop(untaken)
	// A stride that jumps over the value tested for leaves the counter with no known end.
	if step := test.factorOf(m.loop.counter); test.test == notZero && max(step, -step) > 1 &&
		m.mayReachZero(test.linear, 0) && m.mayReachZero(test.negated(), 0) {
		m.editSymbol(m.loop.counter).origin = unknownOrigin
	}
}

// doubtPhis marks the variables of a loop that may end here or go on.
func (m *machine) doubtPhis() {
	head := &m.frame.ssa.Blocks[m.loop.head]
	m.repeated = true
	for phi := ir.Value(head.FirstPhi); phi < ir.Value(head.EndPhi); phi++ {
		if v := m.operand(phi); v.doubt == noDoubt {
			v.doubt = loopDoubt
			m.set(phi, v)
		}
	}
}
