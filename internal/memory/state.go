package memory

// state is what one path knows. It changes in place, and undo takes it back to a fork.
type state struct {
	symbols []symbol
	objects []object
	facts   []fact
	cells   []cell
	gaps    []linear
	// blocks are the objects that allocators have returned.
	blocks    []objectID
	registers []value
	named     journalMap[name, linear]
	computed  journalMap[operation, linear]

	// forked is the latest mark. What has been made since is dropped by undo, and so needs no journal.
	forked       mark
	oldSymbols   []saved[symbol]
	oldObjects   []saved[object]
	oldRegisters []saved[value]
}

// reset empties the state. Index 0 of each list means "none".
func (s *state) reset() {
	s.undo(mark{})
	s.symbols, s.objects = append(s.symbols, symbol{}), append(s.objects, object{})
	s.facts, s.cells, s.gaps = append(s.facts, fact{}), append(s.cells, cell{}), append(s.gaps, linear{})
}

func (s *state) newSymbol(low, high int64, from provenance) symbolID {
	s.symbols = append(s.symbols, symbol{})
	sym := &s.symbols[len(s.symbols)-1] // filled in place, which is several times faster than a copy
	sym.low, sym.high, sym.provenance = low, high, from
	return symbolID(len(s.symbols) - 1)
}

// between returns a new number in a range.
func (s *state) between(low, high int64, from provenance) linear {
	if low >= high {
		return number(low)
	}
	return s.newSymbol(low, high, from).linear()
}

// fresh returns a new value of a type.
func (s *state) fresh(t Scalar, from provenance) linear {
	low, high := t.limits()
	id := s.newSymbol(low, high, from)
	s.symbols[id].pointer = t.Class == Pointer || t.Class == Aggregate
	return id.linear()
}

func (s *state) anything() linear { return s.fresh(Scalar{}, provenance{}) }

// limits gives the range of a type.
func (t Scalar) limits() (low, high int64) {
	switch {
	case t.Class == Opaque || t.Class == Signed && t.Bytes == 8:
		return -infinity, infinity
	case t.Class == Signed:
		return -1 << (8*t.Bytes - 1), 1<<(8*t.Bytes-1) - 1
	case t.Class == Unsigned && t.Bytes < 8:
		return 0, 1<<(8*t.Bytes) - 1
	}
	return 0, infinity
}

// newObject makes an object and returns its address.
func (s *state) newObject(o object) linear {
	o.base = s.newSymbol(1, infinity, provenance{})
	s.objects = append(s.objects, o)
	base := &s.symbols[o.base]
	base.pointer, base.object = true, objectID(len(s.objects)-1)
	return o.base.linear()
}

// add returns a + k·b, or a new unknown where that is too long to keep.
func (s *state) add(a linear, k int64, b linear) linear {
	if b.isConstant() {
		return a.plus(times(k, b.constant))
	}
	if sum, ok := combine(1, &a, k, &b); ok {
		return sum
	}
	if base := s.baseOf(&a); base != 0 {
		return s.add(base.linear(), 1, s.anything())
	}
	return s.anything()
}

func (s *state) scaled(e linear, k int64) linear { return s.add(linear{}, k, e) }

// baseOf returns the symbol that is known to be the base address in a pointer, if there is one.
func (s *state) baseOf(e *linear) symbolID {
	for _, t := range e.used() {
		if t.factor == 1 && s.symbols[t.symbol].pointer {
			return t.symbol
		}
	}
	return 0
}

// objectOf returns the object that a value points into, if one has been made for it.
func (s *state) objectOf(e *linear) objectID { return s.symbols[s.baseOf(e)].object }

// owner returns the allocation that an object is, or is a member of.
func (s *state) owner(id objectID) objectID {
	for s.objects[id].parent != 0 {
		id = s.objects[id].parent
	}
	return id
}
