package memory

import (
	"fmt"

	"assay/internal/finding"
)

// An access is one read or write.
type access struct {
	write bool
	// indexed marks an access by the program's own subscript or dereference, rather than by a library.
	indexed bool
	// element is the size of the smallest piece that is accessed.
	element int64
	// by names the library function.
	by string
	// optional marks a pointer that may be null.
	optional bool
	// looped marks an address or a count that depends on how often a loop has run.
	looped bool
	// throughNull marks an address that is a null pointer plus an offset.
	throughNull bool
}

// dereference checks that a pointer is alive and not null, and finds where it points.
func (m *machine) dereference(pointer value, use access) (address, bool) {
	if pointer.test != noTest {
		return address{}, false
	}
	m.adopt(&pointer.linear)
	base := m.baseOf(&pointer.linear)
	if base == 0 && (pointer.is(0) || use.throughNull) || base != 0 && m.symbols[base].high == 0 {
		if !use.optional {
			m.reportNull(&pointer, base)
			m.dead = true
		}
		return address{}, false
	}
	if sym := &m.symbols[base]; base != 0 && sym.low <= 0 && !use.optional {
		if sym.mayFail {
			m.reportUnchecked(sym)
		}
		m.editSymbol(base).low = 1
	}
	at, ok := m.locate(pointer.linear)
	if ok && m.checkAlive(at.object) && m.frame.depth == 0 {
		m.passed[m.at] = true
	}
	return at, ok
}

// isNullSuspect reports whether dereferencing a base address would be reported.
func (m *machine) isNullSuspect(base symbolID) bool {
	return m.symbols[base].mayFail || m.symbols[base].high == 0
}

func (m *machine) reportUnchecked(result *symbol) {
	f := m.newFault(uncheckedResult, "The result of "+m.calledAt(result.source)+" is used without a check for null.")
	f.once = result.source
	m.report(f.after(result.source, "may return null"))
}

func (m *machine) reportNull(pointer *value, base symbolID) {
	f := m.newFault(nullDereference, "The pointer is null here.")
	f.doubtful = !m.isSure(pointer) || m.guessedInCallee()
	if base != 0 {
		test := m.symbols[base].nulled
		if sym := &m.symbols[base]; test.frame == 0 && sym.mayFail {
			m.reportUnchecked(sym)
		}
		// A test in a callee, or in the same macro, says nothing of what this code has.
		if !m.isActive(test.frame) || m.program.span(test.site) == m.program.span(m.here()) {
			return
		}
		f = f.after(test.site, "the pointer is found to be null")
		f.doubtful = test.guesses != m.guesses
	}
	m.report(f)
}

// isActive reports whether a call has not returned yet.
func (m *machine) isActive(serial int32) bool {
	for f := m.frame; f != nil; f = f.caller.frame {
		if f.serial == serial {
			return true
		}
	}
	return false
}

// isFreed reports whether an object's allocation has been freed.
func (m *machine) isFreed(id objectID) bool {
	o := &m.objects[m.owner(id)]
	return o.freed.function != 0 && (o.freedIf == 0 || m.symbols[o.freedIf].high > 0)
}

func (m *machine) checkAlive(id objectID) bool {
	if !m.isFreed(id) {
		return true
	}
	id = m.owner(id)
	if o := &m.objects[id]; !o.reported {
		m.report(m.blameCaller(m.freedFault(useAfterFree, "Memory is used after it was freed.", o), id, o.freed))
		m.editObject(id).reported = true
	}
	return false
}

func (m *machine) freedFault(r rule, message string, o *object) fault {
	f := m.newFault(r, message).after(o.created.site, "allocated").after(o.freed.site, "freed")
	f.doubtful = o.freedByGuess
	return f
}

// free runs a call that frees memory. If the call may fail and leave it, result is null then.
func (m *machine) free(pointer value, result symbolID) {
	at, ok := m.locate(m.number(pointer))
	o := &m.objects[at.object]
	if !ok || m.symbols[o.base].high == 0 {
		return
	}
	switch {
	case m.isFreed(at.object):
		m.report(m.freedFault(doubleFree, "Memory is freed a second time.", &m.objects[m.owner(at.object)]))
		return
	case o.kind == stackObject || o.kind == staticObject || o.kind == literalObject:
		f := m.newFault(invalidFree, "Memory that is not on the heap is freed.").after(o.created.site, "not from an allocator")
		f.cwes, f.doubtful = []int{590}, !m.isSure(&pointer) || m.guesses > m.frame.entered.guesses && m.frame.depth > 0
		m.report(f)
		return
	case o.kind == heapObject && !m.mayBeZero(at.offset):
		f := m.newFault(invalidFree, "The pointer has moved from the start of its block.").after(o.created.site, "allocated")
		f.cwes = []int{761}
		m.report(f)
	case o.kind == memberObject || !at.offset.is(0):
		m.escape(&pointer.linear)
		return
	}
	if m.frame.depth == 0 {
		m.passed[m.at] = true
	}
	o = m.editObject(at.object)
	o.freed, o.freedIf, o.unlinked = m.now(), result, m.aliased
	m.frees++
	m.fuel = max(m.fuel, fuelPerEdge)
}

// doubtFrees marks what a returning call freed after a guess, such as on a count of references.
func (m *machine) doubtFrees(callee *frame) {
	if m.frees == callee.caller.frees {
		return
	}
	for id := range m.objects {
		if o := &m.objects[id]; o.freed.step > callee.entered.step && o.freed.guesses > callee.entered.guesses && !o.freedByGuess {
			m.editObject(objectID(id)).freedByGuess = true
		}
	}
}

// checkBounds checks an access of so many bytes.
func (m *machine) checkBounds(at address, count linear, use access) {
	o := &m.objects[at.object]
	if !o.sized || o.reported || count.is(0) {
		return
	}
	past := m.add(m.add(at.offset, 1, count), -1, o.capacity).plus(-1)
	before := at.offset.negated().plus(-1)
	negative := count.negated().plus(-1) // which the library reads as a huge count
	for i, excess := range [...]linear{past, before, negative} {
		if _, high := m.bounds(&excess); high < 0 {
			continue
		}
		a := attack{slack: use.element, hopeful: true}
		if !m.mayReachZero(excess, proofDepth) || !m.reaches(excess, &a) {
			continue
		}
		f := m.boundsFault(at, count, use, i == 1)
		m.weigh(&f, o, excess, &a)
		if a.counter != 0 {
			m.suspect(suspect{f, excess, a.counter, at.object})
		} else if m.reportBounds(f, &a) {
			m.editObject(at.object).reported = true
		}
		return
	}
	if m.frame.depth == 0 {
		m.fitted[m.at] = true
	}
}

func (m *machine) boundsFault(at address, count linear, use access, under bool) fault {
	o := &m.objects[at.object]
	subject, verb, where := "This", "reads", "past the end"
	f := m.newFault(outOfBoundsRead, "")
	f.cwes = []int{126, 125}
	if use.by != "" {
		subject = use.by
	}
	if under {
		where, f.cwes = "before the start", []int{127, 125}
	}
	if use.write {
		f.rule, verb, f.cwes = outOfBoundsWrite, "writes", writeCWEs(m.objects[m.owner(at.object)].kind, under)
	}
	amount, buffer := "", "a buffer"
	if count.isConstant() && !use.indexed && count.constant > 0 {
		amount = fmt.Sprintf(" %d bytes, and so", count.constant)
	}
	if o.capacity.isConstant() {
		buffer = fmt.Sprintf("a buffer of %d bytes", o.capacity.constant)
	}
	f.message = fmt.Sprintf("%s %s%s %s of %s.", subject, verb, amount, where, buffer)
	f.use, f.slack, f.under, f.kind = use, use.element, under, o.kind
	f.variable = o.variable
	return f.after(o.created.site, "the buffer")
}

func writeCWEs(kind objectKind, under bool) []int {
	switch {
	case under:
		return []int{124, 787}
	case kind == stackObject:
		return []int{121, 787, 120}
	case kind == heapObject:
		return []int{122, 787, 120}
	}
	return []int{787, 120}
}

// weigh marks an access whose path the program may never take, such as one that skips a loop.
func (m *machine) weigh(f *fault, o *object, excess linear, a *attack) {
	by, known := m.exactly(excess)
	justPast := a.pastCheck || known && by < a.slack && !f.under
	switch {
	case m.guesses == 0 && !m.generalised:
	case o.unsureSize, f.use.looped && a.counter == 0 && !(justPast && f.use.write) && (m.generalised || a.origin == unknownOrigin):
		f.evidence = finding.Forwarded
	case a.origin != unknownOrigin, f.use.looped && justPast && m.generalised && a.counter == 0 && o.capacity.isConstant():
	case a.counter != 0 && !f.use.write && (!o.capacity.isConstant() && m.guesses > o.created.guesses+1 || m.guessedInCallee()):
		f.evidence = finding.Forwarded
	case o.kind == literalObject && a.counter == 0 && !excess.isConstant():
		f.evidence = finding.Forwarded
	case a.counter != 0 || a.pastCheck:
		f.doubtful = m.guessedInCallee() && o.created.guesses < m.guesses && m.frame.depth > 1
	case !known: // the path assumes a number to be too large, and the program may know better
		f.evidence = finding.Forwarded
	default:
		f.doubtful = m.guesses > o.created.guesses && (f.under || f.use.indexed || !excess.isConstant() || m.guessedInCallee())
	}
}

// reportBounds grades an access by who has to choose what for it to go wrong, and reports whether it is shown.
func (m *machine) reportBounds(f fault, a *attack) bool {
	if (a.origin == fromParameter || a.origin == behindParameter) && f.evidence != finding.Forwarded {
		isCopy := f.use.write && !f.use.indexed && f.kind != memberObject
		if f.evidence = finding.Forwarded; a.pastCheck || isCopy || f.use.write && a.origin == fromParameter {
			f.evidence = finding.UnsafeAPI
		}
	}
	m.report(f.from(a.provenance))
	return f.evidence != finding.Forwarded && !f.doubtful
}

// checkTerminated checks that a string which a library function reads has an end.
func (m *machine) checkTerminated(at address, by string) {
	t := m.objects[at.object].text
	if !t.unterminated {
		return
	}
	f := m.newFault(outOfBoundsRead, by+" reads a string that may have no terminator.").after(t.filled.site, "fills the buffer and adds no terminator")
	f.cwes, f.doubtful = []int{170, 126, 125}, m.guesses > t.filled.guesses
	if origin := m.provenanceOf(&t.end).origin; origin == fromParameter || origin == behindParameter {
		f.evidence = finding.UnsafeAPI
	}
	m.report(m.blameCaller(f, at.object, t.filled))
	m.editObject(at.object).text.unterminated = false
}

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
	case a.origin == fromParameter && size.multiplied:
		f.evidence = finding.UnsafeAPI
	case a.origin != fromInput:
		f.evidence = finding.Forwarded
	}
	m.report(f)
}

// isLength reports whether a number is made only of the lengths of things that are already in memory.
func (m *machine) isLength(e *linear) bool {
	for _, t := range e.used() {
		if sym := &m.symbols[t.symbol]; sym.low < 0 || sym.high > maxTextLength {
			return false
		}
	}
	return true
}

// checkReturn reports a pointer into the frame that is being left, or to freed memory.
func (m *machine) checkReturn(result *value) {
	o := &m.objects[m.owner(m.objectOf(&result.linear))]
	if result.test == noTest && o.kind == stackObject && o.created.frame == m.frame.serial && m.frame.depth == 0 {
		f := m.newFault(danglingReturn, "The function returns the address of its own local variable.").after(o.created.site, "lives only in this call")
		f.doubtful = !m.isSure(result)
		m.report(f)
	} else if m.frame.depth == 0 {
		m.passed[m.at] = true
	}
}

// checkLeaks reports the blocks that nothing can reach once the root returns.
func (m *machine) checkLeaks(result *value) {
	if m.allocations == 0 || m.root.Partial || m.root.Name == "main" {
		return
	}
	reachable := make([]bool, len(m.objects))
	var mark func(e *linear)
	hold := func(id objectID) {
		if reachable[id] {
			return
		}
		reachable[id] = true
		for i := m.objects[id].cells; i != 0; i = m.cells[i].next {
			mark(&m.cells[i].value.linear)
		}
	}
	mark = func(e *linear) {
		for _, t := range e.used() {
			hold(m.owner(m.symbols[t.symbol].object))
			hold(m.symbols[t.symbol].object)
		}
	}
	mark(&result.linear)
	for id := range m.objects {
		if o := &m.objects[id]; o.escaped || o.kind == foreignObject || o.kind == staticObject || o.freedIf != 0 && m.isFreed(objectID(id)) {
			hold(objectID(id))
		}
	}
	for id := range m.objects {
		o := &m.objects[id]
		isLost := o.kind == heapObject && !reachable[id] && !m.isFreed(objectID(id)) && m.symbols[o.base].high > 0
		if isLost && o.rootOwns && o.created.step > m.configured {
			f := m.newFault(leak, "The block from "+m.calledAt(o.created.site)+" is not freed on this path.").after(o.created.site, "allocated")
			f.once = o.created.site
			m.report(f)
		}
	}
}
