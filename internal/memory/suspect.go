package memory

import (
	"slices"

	"assay/internal/ir"
)

// A suspect is a fault that needs a loop to get far enough.
type suspect struct {
	fault   fault
	excess  linear
	counter symbolID
	object  objectID
}

// suspect keeps a fault until the end of the round, when it is known what stops the loop.
func (m *machine) suspect(s suspect) {
	const maxSuspects = 8
	m.suspects = append(slices.Clip(m.suspects[max(0, len(m.suspects)-maxSuspects):]), s)
}

// confirmSuspects reports the accesses that the next round would make out of bounds too.
func (m *machine) confirmSuspects(head *ir.Block, incoming []value) {
	if len(m.suspects) == 0 || !m.isLikeOtherRounds(head, incoming) {
		return
	}
	for _, s := range m.suspects {
		if o := &m.objects[s.object]; o.kind == heapObject && (o.escaped || m.isFreed(s.object)) {
			continue // it may have been replaced by a larger one
		}
		a := attack{slack: s.fault.slack}
		if s.counter != m.loop.counter || !m.reaches(s.excess.plus(s.excess.factorOf(s.counter)), &a) {
			continue
		}
		counter := &m.symbols[s.counter]
		seenToGoOn := counter.fed || counter.highChecked || a.counter != 0 || counter.facts != 0
		if a.pastCheck || counter.origin == loopCounter && seenToGoOn {
			m.reportBounds(s.fault, &a)
		}
	}
}

// isLikeOtherRounds reports whether a round kept to the loop's strides. One that resets an index or grows a buffer does not.
func (m *machine) isLikeOtherRounds(head *ir.Block, incoming []value) bool {
	for i, stride := range m.loop.strides {
		phi := ir.Value(head.FirstPhi) + ir.Value(i)
		growth := m.growth(phi, &incoming[i])
		if m.growsBy(growth, stride) {
			continue
		}
		movesBuffer := m.baseOf(&growth) != 0
		addsData := !growth.isConstant() && growth.factorOf(m.loop.counter) == 0 && !movesBuffer
		isSum := addsData && !m.loop.chosen[i] // and so no index
		if stride != 0 && !isSum || movesBuffer && m.isOwned(m.operand(phi)) {
			return false
		}
	}
	for _, t := range m.loop.tallies {
		now, exact := m.find(t.object, &t.offset, t.size)
		if !exact || !m.growsBy(m.add(now.value.linear, -1, t.value.linear), t.stride) {
			return false
		}
	}
	return true
}

func (m *machine) isOwned(v value) bool { return m.objects[m.objectOf(&v.linear)].sized }
