package memory

import "slices"

// maxCellsSearched bounds the history of an object that a load looks through.
const maxCellsSearched = 48

type cellKind uint8

const (
	storedCell cellKind = iota
	loadedCell          // what a load found, so that the next finds the same
	memberCell          // the address of an array member's own object
	blankCell           // overwritten with something unknown
	zeroCell
)

// A cell is one event in the history of an object's bytes.
type cell struct {
	kind   cellKind
	object objectID
	// index is its own place in state.cells, and next that of the one before.
	index, next int32
	offset      linear
	size        int64
	value       value
}

// everything is a cell that covers a whole object.
func everything(kind cellKind) cell { return cell{kind: kind, size: infinity} }

// An address is a place in an object.
type address struct {
	object objectID
	offset linear
}

func (m *machine) putCell(id objectID, c cell) {
	o := m.editObject(id)
	c.object, c.index, c.next = id, int32(len(m.cells)), o.cells
	o.cells = c.index
	m.cells = append(m.cells, c)
}

// adopt makes a value of unknown type a pointer, now that it is used as one.
func (m *machine) adopt(e *linear) {
	if t := e.terms[0]; t.factor == 1 && e.terms[1].symbol == 0 && !m.symbols[t.symbol].pointer {
		m.editSymbol(t.symbol).pointer = true
	}
}

// locate splits a pointer into an object and an offset, making the object on first use.
func (m *machine) locate(e linear) (address, bool) {
	m.adopt(&e)
	base := m.baseOf(&e)
	if base == 0 {
		return address{}, false
	}
	if sym := &m.symbols[base]; sym.object == 0 {
		o := object{base: base, content: sym.provenance, text: text{provenance: sym.provenance}}
		if sym.origin == fromParameter {
			o.content.origin = behindParameter
		}
		m.objects = append(m.objects, o)
		m.editSymbol(base).object = objectID(len(m.objects) - 1)
	}
	return address{m.symbols[base].object, e.without(base)}, true
}

// find returns the newest cell that decides some bytes, and whether it holds just those.
func (m *machine) find(id objectID, offset *linear, size int64) (found *cell, exact bool) {
	return m.findFrom(m.objects[id].cells, offset, size)
}

// findFrom is find in the history from one cell back.
func (m *machine) findFrom(newest int32, offset *linear, size int64) (found *cell, exact bool) {
	searched := 0
	for i := newest; i != 0; i = m.cells[i].next {
		c := &m.cells[i]
		if searched++; c.size == infinity {
			return c, false
		}
		if searched == maxCellsSearched {
			return &cell{kind: blankCell}, false
		}
		sameTerms, gap := c.offset.terms == offset.terms, offset.constant-c.offset.constant
		isApart := sameTerms && (gap >= max(c.size, 1) || -gap >= max(size, 1))
		isWithin := sameTerms && gap >= 0 && gap+size <= c.size
		switch {
		case sameTerms && gap == 0 && c.size == size:
			return c, true
		case c.kind == loadedCell || c.kind == memberCell || isApart:
		case c.kind == zeroCell && !isWithin:
			return &cell{kind: blankCell}, false
		default:
			return c, false
		}
	}
	return nil, false
}

func (m *machine) load(id objectID, offset linear, note Note) value {
	m.refresh(id)
	size := int64(note.Size)
	if c, ok := m.character(id, offset, size); ok {
		return plain(c)
	}
	c, exact := m.find(id, &offset, size)
	o := &m.objects[id]
	from := o.content
	switch {
	case c == nil && o.variable != nil:
		if e, ok := m.initialValue(o.variable, offset, size); ok {
			return plain(e)
		}
	case c == nil:
	case exact && m.stillHolds(c):
		return c.value
	case c.kind == zeroCell && note.Type.Class != Opaque: // one of unknown type may be an array
		return value{merged: true, guesses: c.value.guesses}
	default:
		m.escapeContents(id) // what comes out may be any pointer that went in
		if c.kind == storedCell {
			from = provenance{}
		}
	}
	isData := o.stated != 0 && note.Type.IsInteger()
	isCharacter := size == 1 && o.text.origin == fromParameter
	if from.origin == behindParameter && (isData || isCharacter) {
		from.origin, from.inData = fromParameter, isData // the caller's own, rather than a field that the project maintains
	}
	v := plain(m.fresh(note.Type, from))
	m.symbols[v.terms[0].symbol].loaded = true
	if o.variable == nil || !o.variable.Volatile {
		m.noteCharacter(v.terms[0].symbol, id, offset, note)
		m.putCell(id, cell{kind: loadedCell, offset: offset, size: size, value: v})
	}
	return v
}

// stillHolds reports whether a cell has a value, other than a pointer that may have been replaced before its object was freed.
func (m *machine) stillHolds(c *cell) bool {
	hasValue := c.kind == storedCell || c.kind == loadedCell
	return hasValue && c.index >= m.objects[m.objectOf(&c.value.linear)].unlinked
}

func (m *machine) store(id objectID, offset linear, size int64, v value) {
	m.refresh(id)
	m.wroteGlobal = m.wroteGlobal || m.objects[id].kind == staticObject
	if o := &m.objects[id]; o.kind == foreignObject && m.symbols[o.base].loaded && size == 8 {
		m.aliased = int32(len(m.cells)) // as in *node->link = node->next
	}
	m.putCell(id, cell{offset: offset, size: size, value: m.stamped(v)})
}

// refresh forgets what calls out of view may have done to a global variable.
// A number that was only read is taken to be a setting, which stays.
func (m *machine) refresh(id objectID) {
	o := &m.objects[id]
	if o.kind != staticObject || o.epoch == m.epoch {
		return
	}
	m.editObject(id).epoch = m.epoch
	newest := &m.cells[o.cells]
	isSetting := newest.kind == loadedCell && newest.next == 0 && m.baseOf(&newest.value.linear) == 0
	if o.cells != 0 && !isSetting && !o.isReadOnly() {
		m.putCell(id, everything(blankCell))
		m.forgetText(id)
	}
}

func (m *machine) zero(id objectID) {
	c := everything(zeroCell)
	c.value.guesses = m.guesses
	m.putCell(id, c)
	o := &m.objects[id]
	o.text, o.content, o.blank = text{state: textEnds}, provenance{}, false
}

// overwrite records that some bytes now hold something else.
func (m *machine) overwrite(at address, count linear, kind cellKind) {
	m.refresh(at.object)
	c := everything(blankCell)
	if n, known := m.exactly(count); known && at.offset.isConstant() {
		c = cell{kind: kind, offset: at.offset, size: n, value: value{guesses: m.guesses}}
	}
	m.putCell(at.object, c)
}

// member returns the address of an array inside a struct, as an object with its own bounds.
func (m *machine) member(pointer linear, size int64) linear {
	at, ok := m.locate(pointer)
	if !ok || m.symbols[m.objects[at.object].base].low == 0 && m.isNullSuspect(m.objects[at.object].base) {
		return pointer
	}
	m.refresh(at.object)
	c, exact := m.find(at.object, &at.offset, size)
	if exact && c.kind == memberCell {
		return c.value.linear
	}
	parent := &m.objects[at.object]
	o := object{kind: memberObject, parent: at.object, sized: true, capacity: number(size), created: m.now(), content: parent.content}
	if o.content.origin == fromInput {
		o.text.provenance = o.content
	} else if parent.text.origin == fromInput {
		o.text.provenance = parent.text.provenance
	}
	isZero := c != nil && c.kind == zeroCell
	o.blank = c == nil && parent.blank
	member := m.newObject(o)
	if isZero {
		m.zero(m.objectOf(&member))
	}
	m.putCell(at.object, cell{kind: memberCell, offset: at.offset, size: size, value: plain(member)})
	return member
}

func (m *machine) copyRecord(to, from value, size int64) {
	source, readable := m.dereference(from, access{optional: from.isConstant() && !from.merged})
	target, writable := m.dereference(to, access{write: true})
	if size == 0 {
		size = infinity
	} else {
		use := access{indexed: true, element: size}
		if readable {
			m.checkBounds(source, number(size), use)
		}
		use.write = true
		if writable {
			m.checkBounds(target, number(size), use)
		}
	}
	if writable {
		m.copyCells(target, source, number(size))
	} else if readable {
		m.escapeContents(source.object)
	}
}

// copyCells copies what is known of some bytes. The source's object is 0 if it is unknown.
func (m *machine) copyCells(to, from address, count linear) {
	var copies []cell
	size, known := m.exactly(count)
	for i, searched := m.objects[from.object].cells, 0; known && i != 0 && searched < maxCellsSearched; i, searched = m.cells[i].next, searched+1 {
		c := m.cells[i]
		gap := c.offset.constant - from.offset.constant
		if c.kind > loadedCell || c.offset.terms != from.offset.terms || gap < 0 || gap+c.size > size {
			continue
		}
		if newest, _ := m.find(from.object, &c.offset, c.size); newest == &m.cells[i] {
			c.kind, c.offset = storedCell, to.offset.plus(gap)
			copies = append(copies, c)
		}
	}
	if !known {
		m.escapeContents(from.object)
	}
	content := m.objects[from.object].content
	if content.origin == behindParameter && m.objects[from.object].stated != 0 && known {
		content.origin, content.inData = fromParameter, true
	}
	if !known && m.hasCheckedCell(from.object) {
		content = provenance{}
	}
	m.overwrite(to, count, blankCell)
	m.objects[to.object].content, m.objects[to.object].blank = content, m.objects[to.object].blank && size != infinity
	for _, c := range slices.Backward(copies) {
		m.putCell(to.object, c)
	}
}

// hasCheckedCell reports whether the program has looked at any of an object's bytes.
func (m *machine) hasCheckedCell(id objectID) bool {
	return m.cells[m.objects[id].cells].kind == loadedCell && m.objects[id].cells != 0
}

// escape notes that code out of view may keep a pointer.
func (m *machine) escape(e *linear) {
	for _, t := range e.used() {
		if id := m.owner(m.symbols[t.symbol].object); id != 0 && !m.objects[id].escaped {
			m.editObject(id).escaped = true
		}
	}
}

func (m *machine) escapeContents(id objectID) {
	for i, searched := m.objects[id].cells, 0; i != 0; i = m.cells[i].next {
		if searched++; searched > 4*maxCellsSearched {
			m.editObject(id).escaped = true
			return
		}
		if m.cells[i].kind == storedCell {
			m.escape(&m.cells[i].value.linear)
		}
	}
}

// release hands a pointer to code out of view, which may keep it and change all that it leads to.
func (m *machine) release(e *linear, depth int) {
	const maxDepth = 4
	m.escape(e)
	id := m.objectOf(e)
	o := &m.objects[id]
	if id == 0 || o.kind == literalObject || o.kind == functionObject || o.isReadOnly() {
		return
	}
	history, seen := o.cells, m.hasCheckedCell(id)
	m.putCell(id, everything(blankCell))
	o.blank, o.text.unterminated = false, false
	if seen || o.content.origin != fromInput {
		o.content = provenance{}
	}
	// Outside text is usually only read there. Any other may be replaced.
	if o.text.state != textUnknown && m.provenanceOf(&o.text.end).origin == unknownOrigin {
		o.text = text{}
	}
	for i := history; i != 0 && m.cells[i].size != infinity && depth < maxDepth; i = m.cells[i].next {
		m.release(&m.cells[i].value.linear, depth+1)
		m.steps++
	}
}
