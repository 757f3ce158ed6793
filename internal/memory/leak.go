package memory

import (
	"slices"
)

// mayLeak reports whether a block is the root's to free, and is still there.
func (m *machine) mayLeak(id objectID) bool {
	o := &m.objects[id]
	isThere := o.kind == heapObject && !m.isFreed(id) && m.symbols[o.base].high > 0
	return isThere && o.rootOwns && !o.escaped && o.created.step > m.configured
}

// Each return pays for the blocks beyond the usual, so that many of both cannot take their product in time.
const (
	usualBlocks   = 64
	stepsPerBlock = 16
)

// checkLeaks reports the blocks that nothing can reach once the root returns.
func (m *machine) checkLeaks(result linear) {
	if m.root.Partial || m.root.Name == "main" || !slices.ContainsFunc(m.blocks, m.mayLeak) {
		return
	}
	m.steps += int32(max(0, len(m.blocks)-usualBlocks)) * stepsPerBlock
	reachable := make([]bool, len(m.objects))
	var mark func(e linear)
	hold := func(id objectID) {
		if reachable[id] {
			return
		}
		reachable[id] = true
		for i := m.objects[id].cells; i != 0; i = m.cells[i].next {
			mark(m.cells[i].value.linear)
		}
	}
	mark = func(e linear) {
		for _, t := range e.used() {
			hold(m.owner(m.symbols[t.symbol].object))
			hold(m.symbols[t.symbol].object)
		}
	}
	mark(result)
	for id := range m.objects {
		o := &m.objects[id]
		outlivesRoot := o.escaped || o.kind == foreignObject || o.kind == staticObject
		wasMoved := o.freedIf != 0 && m.isFreed(objectID(id)) // by realloc, with all that it holds
		if outlivesRoot || wasMoved {
			hold(objectID(id))
		}
	}
	for _, id := range m.blocks {
		if o := &m.objects[id]; !reachable[id] && m.mayLeak(id) {
			f := m.newFault(leak, "The block from "+m.calledAt(o.created.site)+" is not freed on this path.").after(o.created.site, "allocated")
			f.once = o.created.site
			m.report(f)
		}
	}
}
