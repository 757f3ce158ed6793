package memory

// maxTextLength is the length of a string that nothing limits.
const maxTextLength = 1<<31 - 2

type textState uint8

const (
	textUnknown textState = iota
	textEnds              // the terminator is at end
	textRuns              // there is no terminator before end
)

// text is what is known of the string in an object.
type text struct {
	state textState
	// width is the bytes in a character; 0 suits any.
	width uint8
	// unterminated marks text that runs on into memory that was never set, or off the object.
	unterminated bool
	// start and end are offsets in bytes.
	start int64
	end   linear
	// provenance is who chooses the length, while the state is unknown.
	provenance
	// filled is the call that left it unterminated.
	filled moment
	// received is that call's result, if it may have received nothing.
	received symbolID
}

func (m *machine) forgetText(id objectID) {
	if m.objects[id].text != (text{}) {
		m.editObject(id).text = text{}
	}
}

func (m *machine) fillWithText(id objectID, s string, width int32) {
	length, size := textSize(s, int64(width))
	m.overwrite(address{object: id}, number(length), blankCell)
	o := &m.objects[id]
	o.text = text{state: textEnds, end: number(length), width: uint8(width)}
	if o.capacity.is(size-int64(width)) && length == o.capacity.constant {
		o.text.state, o.text.unterminated, o.text.filled = textRuns, true, m.now()
	}
}

// length returns the bytes in the string at an address, before its terminator.
func (m *machine) length(at address, width int64) linear {
	m.refresh(at.object)
	o := &m.objects[at.object]
	t := o.text
	if t.state == textUnknown && at.offset.isConstant() && at.offset.constant >= 0 {
		return m.measure(at, width)
	}
	if t.state == textEnds && t.width > 1 && width == 1 && at.offset.is(0) {
		return m.smaller(t.end, number(1)) // the second byte of a wide character is zero
	}
	hasOtherWidth := t.width != 0 && int64(t.width) != width
	if t.state == textUnknown || hasOtherWidth || !m.atMost(number(t.start), at.offset) {
		return m.anyLength(at, width, provenance{})
	}
	rest := m.add(t.end, -1, at.offset)
	if low, _ := m.bounds(&rest); low < 0 && !m.atMost(at.offset, t.end) {
		if t.end.isConstant() || m.provenanceOf(&t.end).origin == unknownOrigin {
			return m.anyLength(at, width, provenance{})
		}
		m.require(at.offset, t.end) // the program skips part of a string that it was given
	}
	if t.state == textRuns && m.provenanceOf(&t.end).origin == unknownOrigin {
		return m.anyLength(at, width, provenance{})
	}
	return rest
}

// measure gives a string of unknown length a symbol for it.
func (m *machine) measure(at address, width int64) linear {
	length := m.anyLength(at, width, m.objects[at.object].text.provenance)
	m.editObject(at.object).text = text{state: textEnds, width: uint8(width), start: at.offset.constant, end: length.plus(at.offset.constant)}
	return length
}

// anyLength returns a new length for a string that ends inside its object.
func (m *machine) anyLength(at address, width int64, from provenance) linear {
	o := m.objects[at.object]
	length := m.scaled(m.between(0, maxTextLength, from), width)
	if o.sized {
		m.require(m.add(length, 1, at.offset).plus(width), o.capacity)
	}
	return length
}

// setText records a string of so many bytes at an address.
func (m *machine) setText(at address, length linear, width int64, state textState) {
	end := m.add(at.offset, 1, length)
	o := m.editObject(at.object)
	next := text{state: state, width: uint8(width), end: end}
	switch previous := o.text; {
	case at.offset.isConstant() && (at.offset.constant == 0 || previous.state == textUnknown):
		next.start = at.offset.constant
	case previous.state != textUnknown && m.atMost(at.offset, previous.end):
		next.start = previous.start
	default:
		next = text{}
	}
	o.text = next
}

// setRun records bytes that are not followed by a terminator of their own.
func (m *machine) setRun(at address, count linear, width int64, wasZero bool) {
	o := m.objects[at.object]
	end := m.add(at.offset, 1, count)
	if o.text.state == textEnds && m.atMost(end, o.text.end) && !count.is(0) {
		return // it lands inside the string that was there
	}
	full := o.sized && m.reaches(m.add(end, -1, o.capacity), &attack{})
	if wasZero && !full {
		m.setText(at, count, width, textEnds)
		return
	}
	m.setText(at, count, width, textRuns)
	if t := &m.objects[at.object].text; t.state == textRuns && (full || o.blank && o.kind != memberObject) {
		t.unterminated, t.filled = true, m.now()
	}
}

// isZeroAfter reports whether the byte after a run is known to be zero, or the object's last is.
func (m *machine) isZeroAfter(at address, count linear, width int64) bool {
	end := m.add(at.offset, 1, count)
	for i, searched := m.objects[at.object].cells, 0; i != 0 && searched < maxCellsSearched; i, searched = m.cells[i].next, searched+1 {
		c := &m.cells[i]
		holdsZero := c.kind == zeroCell || c.kind == storedCell && c.value.is(0)
		if holdsZero && m.atMost(end.plus(width), c.offset.plus(c.size)) {
			return true
		}
	}
	return false
}

// storeCharacter keeps the string in an object up to date with one store.
func (m *machine) storeCharacter(at address, size int64, c linear) {
	o := &m.objects[at.object]
	t := o.text
	if from := m.provenanceOf(&c); size == 1 && from.origin == fromInput && o.content.origin != fromInput && !at.offset.isConstant() {
		m.editObject(at.object).content = from // a loop is copying or decoding input
	}
	startsWideText := t.width == 0 && c.is(0) && o.sized
	isCharacter := size == 1 || int64(t.width) == size || startsWideText
	if size == 0 || size > wideCharacter || !isCharacter {
		if t.state != textUnknown {
			m.forgetText(at.object)
		}
		return
	}
	switch {
	case t.state == textEnds && m.atMost(t.end.plus(1), at.offset):
	case c.is(0):
		m.terminate(at, size)
	case t.state != textUnknown && m.atMost(at.offset.plus(1), t.end):
	case t.state == textEnds && !c.isConstant() && !m.atMost(t.end, at.offset) && m.atMost(at.offset, t.end): // edited in place
	default:
		m.forgetText(at.object)
		if m.objects[at.object].blank {
			m.editObject(at.object).blank = false
		}
	}
}

func (m *machine) terminate(at address, width int64) {
	t := m.objects[at.object].text
	end := at.offset
	if content := m.objects[at.object].content; t.state == textUnknown && content.origin == fromInput {
		t.provenance = content
	}
	switch {
	case t.state == textUnknown && t.origin == unknownOrigin && !at.offset.is(0):
		_, high := m.bounds(&at.offset)
		end = m.scaled(m.between(0, min(high/width, maxTextLength), provenance{}), width)
		m.require(end, at.offset)
	case t.state == textUnknown && !at.offset.is(0):
		end = m.smaller(m.anyLength(address{object: at.object}, width, t.provenance), at.offset)
	case t.state != textUnknown && !m.atMost(number(t.start), at.offset):
		m.forgetText(at.object)
		return
	case t.state != textUnknown:
		end = m.smaller(t.end, at.offset)
		if end != t.end && !m.objects[at.object].capacity.isConstant() {
			m.editObject(at.object).unsureSize = true // the rest of the string, which kept a scan inside, is forgotten
		}
	}
	m.editObject(at.object).text = text{state: textEnds, width: uint8(width), start: t.start, end: end}
}

// character gives a character whose value is known from the string that it is in.
func (m *machine) character(id objectID, offset linear, size int64) (linear, bool) {
	o := &m.objects[id]
	isInWord := offset.isConstant() && 0 <= offset.constant && offset.constant < int64(len(o.word))
	if o.literal == 1 && size == 1 && isInWord && o.word[offset.constant] < 0x80 {
		return number(int64(o.word[offset.constant])), true
	}
	return linear{}, o.text.state == textEnds && int64(o.text.width) == size && o.text.end == offset
}

// noteCharacter ties a loaded character to its string, so that testing it for zero says where the string ends.
func (m *machine) noteCharacter(c symbolID, id objectID, offset linear, note Note) {
	o, size := &m.objects[id], int64(note.Size)
	if o.text.state == textUnknown && size == 1 && o.text.origin != unknownOrigin {
		m.measure(address{object: id}, 1)
	}
	if o.text.state == textEnds && int64(o.text.width) == size && note.Type.IsInteger() {
		m.gaps = append(m.gaps, m.add(o.text.end, -1, offset))
		m.symbols[c].beforeEnd = int32(len(m.gaps) - 1)
	}
}

// gapOf returns the index in gaps for a value that is just a character of a string, else 0.
func (m *machine) gapOf(e *linear) int32 {
	if *e != e.terms[0].symbol.linear() {
		return 0
	}
	return m.symbols[e.terms[0].symbol].beforeEnd
}

// learnFromText turns a test of a character against zero into one of the string's length.
func (m *machine) learnFromText(test value) value {
	c := test.terms[0].symbol
	index := m.symbols[c].beforeEnd
	if index == 0 || test.terms[1].symbol != 0 {
		return test
	}
	gap := m.gaps[index]
	atEnd := value{linear: gap, test: isZero}
	inside := value{linear: gap.negated().plus(1), test: atMostZero}
	zeroFails := test.test == atMostZero && test.constant > 0 || test.test == isZero && test.constant != 0
	switch {
	case !m.mayReachZero(gap, proofDepth): // it is past the string, where anything may be
	case test.test == isZero && test.constant == 0:
		m.assume(test, true)
		m.dead = !m.mayHold(atEnd)
		return atEnd
	case test.test == notZero && test.constant == 0:
		m.assume(test, true)
		m.dead = !m.mayHold(inside)
		return inside
	case zeroFails || m.symbols[c].low > 0:
		m.dead = !m.mayHold(inside)
		m.assume(inside, true)
	}
	return test
}
