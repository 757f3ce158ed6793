package memory

import (
	"fmt"
	"slices"

	"assay/internal/finding"
)

// checkBounds checks an access of so many bytes.
func (m *machine) checkBounds(at address, count linear, use access) {
	o := &m.objects[at.object]
	if o.stated != 0 && !o.reported {
		m.checkStatedBounds(at, count, use)
	}
	if !o.sized || o.reported || count.is(0) {
		return
	}
	isFixed := at.offset.isConstant() && count.isConstant() && o.capacity.isConstant()
	plainlyFits := isFixed && min(at.offset.constant, count.constant) >= 0 && at.offset.constant+count.constant <= o.capacity.constant
	if (plainlyFits || !m.findExcess(at, count, use)) && m.frame.depth == 0 {
		m.fitted[m.at] = true
	}
}

// findExcess looks for a way to take an access out of its object, and reports whether there is one.
func (m *machine) findExcess(at address, count linear, use access) bool {
	o := &m.objects[at.object]
	past := m.add(m.add(at.offset, 1, count), -1, o.capacity).plus(-1)
	before := at.offset.negated().plus(-1)
	negative := count.negated().plus(-1) // which the library reads as a huge count
	for i, excess := range [...]linear{past, before, negative} {
		if _, high := m.bounds(&excess); high < 0 {
			continue
		}
		a := attack{slack: use.element, hopeful: true, shortens: i == 2}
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
		return true
	}
	return false
}

// checkStatedBounds checks an access to a caller's buffer against the length that came with it.
// Only a length or an offset that is read from the data counts: the caller is trusted to pass a whole header.
func (m *machine) checkStatedBounds(at address, count linear, use access) {
	stated := m.objects[at.object].stated
	end := m.add(at.offset, 1, count)
	isData := func(t term) bool {
		sym := &m.symbols[t.symbol]
		return t.factor > 0 && sym.origin == fromParameter && sym.inData
	}
	if !slices.ContainsFunc(end.used(), isData) || use.doubt == calleeDoubt {
		return
	}
	// The sender chooses how long the message is, too.
	chooser := m.symbols[stated].origin
	if chooser == fromParameter {
		m.symbols[stated].origin = fromInput
	}
	var a attack
	excess := m.add(end, -1, stated.linear()).plus(-1)
	isReached := m.mayReachZero(excess, attackDepth) && m.reaches(excess, &a) && a.counter == 0
	m.symbols[stated].origin = chooser
	if isReached {
		f := m.boundsFault(at, count, use, false)
		f.evidence = finding.UnsafeAPI
		m.report(f.from(a.provenance))
		m.editObject(at.object).reported = true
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
	if o.stated != 0 {
		buffer = "the caller's buffer, by a number that is read from the data"
	} else if o.capacity.isConstant() {
		buffer = fmt.Sprintf("a buffer of %d bytes", o.capacity.constant)
	}
	f.message = fmt.Sprintf("%s %s%s %s of %s.", subject, verb, amount, where, buffer)
	f.use, f.slack, f.under = use, use.element, under
	f.kind, f.variable = o.kind, o.variable
	if m.frame.depth > 0 && m.configured > m.frame.entered.step { // each build of the callee has the same flaw
		f.once = m.frame.entered.site
	}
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

// checkTerminated checks that a string which a library function reads has an end.
func (m *machine) checkTerminated(at address, by string) {
	t := m.objects[at.object].text
	if !t.unterminated || t.received != 0 && m.symbols[t.received].high <= 0 {
		return
	}
	f := m.newFault(outOfBoundsRead, by+" reads a string that may have no terminator.").after(t.filled.site, "fills the buffer and adds no terminator")
	f.cwes, f.doubtful = []int{170, 126, 125}, m.guesses > t.filled.guesses
	if m.provenanceOf(&t.end).origin.isCaller() {
		f.evidence = finding.UnsafeAPI
	}
	m.report(m.blameCaller(f, at.object, t.filled))
	m.editObject(at.object).text.unterminated = false
}
