package memory

type saved[T any] struct {
	index int32
	was   T
}

func restore[T any](items []T, log []saved[T], length int) []saved[T] {
	for i := len(log) - 1; i >= length; i-- {
		items[log[i].index] = log[i].was
	}
	return log[:length]
}

// A journalMap is a map whose newest entries can be taken out again.
type journalMap[K comparable, V any] struct {
	entries map[K]V
	keys    []K
}

func (m *journalMap[K, V]) add(key K, v V) V {
	if m.entries == nil {
		m.entries = map[K]V{}
	}
	m.entries[key], m.keys = v, append(m.keys, key)
	return v
}

func (m *journalMap[K, V]) truncate(length int) {
	for _, key := range m.keys[length:] {
		delete(m.entries, key)
	}
	m.keys = m.keys[:length]
}

// A mark holds the lengths of a state's lists.
type mark struct {
	symbols, objects, facts, cells, gaps, blocks, named, computed int
	oldSymbols, oldObjects, oldRegisters                          int
}

func (s *state) mark() mark {
	s.forked = mark{
		len(s.symbols), len(s.objects), len(s.facts), len(s.cells), len(s.gaps), len(s.blocks), len(s.named.keys), len(s.computed.keys),
		len(s.oldSymbols), len(s.oldObjects), len(s.oldRegisters),
	}
	return s.forked
}

func (s *state) undo(to mark) {
	s.forked = to
	s.oldSymbols = restore(s.symbols, s.oldSymbols, to.oldSymbols)
	s.oldObjects = restore(s.objects, s.oldObjects, to.oldObjects)
	s.oldRegisters = restore(s.registers, s.oldRegisters, to.oldRegisters)
	s.symbols, s.objects = s.symbols[:to.symbols], s.objects[:to.objects]
	s.facts, s.cells, s.gaps = s.facts[:to.facts], s.cells[:to.cells], s.gaps[:to.gaps]
	s.blocks = s.blocks[:to.blocks]
	s.named.truncate(to.named)
	s.computed.truncate(to.computed)
}

// editSymbol returns a symbol to change. The pointer lasts until the next symbol is made.
func (s *state) editSymbol(id symbolID) *symbol {
	sym := &s.symbols[id]
	if int(id) < s.forked.symbols && int(sym.journalled) <= s.forked.oldSymbols {
		s.oldSymbols = append(s.oldSymbols, saved[symbol]{int32(id), *sym})
		sym.journalled = int32(len(s.oldSymbols))
	}
	return sym
}

// editObject returns an object to change. The pointer lasts until the next object is made.
func (s *state) editObject(id objectID) *object {
	o := &s.objects[id]
	if int(id) < s.forked.objects && int(o.journalled) <= s.forked.oldObjects {
		s.oldObjects = append(s.oldObjects, saved[object]{int32(id), *o})
		o.journalled = int32(len(s.oldObjects))
	}
	return o
}
