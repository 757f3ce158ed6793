package memory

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
	// doubt is that of the address and the count.
	doubt doubt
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
	isNull := pointer.is(0) || use.throughNull
	if base != 0 {
		isNull = m.symbols[base].high == 0
	}
	if isNull {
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

const allocationMayFail = "returns null if memory runs out"

func (m *machine) reportUnchecked(result *symbol) {
	f := m.newFault(uncheckedResult, "The result of "+m.calledAt(result.source)+" is used without a check for null.")
	f.once = result.source
	note := "may return null"
	if m.objects[result.object].kind == heapObject {
		note = allocationMayFail
	}
	m.report(f.after(result.source, note))
}

func (m *machine) reportNull(pointer *value, base symbolID) {
	f := m.newFault(nullDereference, "The pointer is null here.")
	f.doubtful = !m.isSure(pointer) || m.guessedInCallee() || m.blind || m.root.Unusual
	if base != 0 {
		test := m.symbols[base].nulled
		if sym := &m.symbols[base]; sym.mayFail && test.frame == 0 {
			m.reportUnchecked(sym)
		}
		// A test in a callee, at the end of a list or in the same macro says little of what this code has.
		if test.frame == 0 || m.program.span(test.site) == m.program.span(m.here()) {
			return
		}
		f = f.after(test.site, "the pointer is found to be null")
		testedAnother := m.symbols[base].nulledAsCopy && !pointer.merged
		f.doubtful = test.guesses != m.guesses || m.frame.depth > 2 || testedAnother
	}
	m.report(f)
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
	if m.steps <= m.budget { // a run of frees would otherwise keep every path going
		m.fuel = max(m.fuel, fuelPerEdge)
	}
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
