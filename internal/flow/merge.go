package flow

import (
	"slices"

	"assay/internal/ir"
)

// An arrival gathers the paths that reach one place, each with a value for every phi.
type arrival struct {
	state  *state
	values []*value
}

// A merger joins two paths.
type merger struct {
	// onlyOld and onlyNew are the facts that the join forgets.
	onlyOld, onlyNew facts
	widening, grew   bool
}

// arrive adds a path to an arrival, which takes over the state and the values.
func (a *analysis) arrive(at *arrival, s *state, values []*value) {
	a.merge(at, s, values, &merger{})
}

func (a *analysis) merge(at *arrival, s *state, values []*value, m *merger) {
	if at.state == nil {
		at.state, at.values = s, values
		return
	}
	old := at.state
	common := old.facts.common(s.facts)
	m.onlyOld, m.onlyNew = old.facts.beyond(common), s.facts.beyond(common)
	for i, v := range values {
		if at.values[i] != v || v != nil && v.proof != nil {
			at.values[i] = m.join(m.onlyOld.carry(at.values[i]), m.onlyNew.carry(v))
		}
	}
	for index := range max(len(old.pages), len(s.pages)) {
		if index < len(old.pages) && index < len(s.pages) && old.pages[index] == s.pages[index] {
			continue
		}
		a.steps++
		for slot := int32(index * pageSize); slot < int32((index+1)*pageSize); slot++ {
			if c := m.contents(old, s, slot); c != nil {
				a.steps += 1 + len(c.fields)/16
				old.put(slot, c)
			}
		}
	}
	old.facts, old.newest = common, max(old.newest, s.newest)
	if old.output != s.output {
		old.output = mergeOutput(old.output, s.output)
	}
}

func mergeOutput(a, b string) string {
	if htmlPlaceOf(a) == htmlPlaceOf(b) {
		return a
	}
	return ""
}

func (m *merger) join(old, added *value) *value {
	if !m.widening {
		return join(old, added)
	}
	joined, grew := widen(old, added)
	m.grew = m.grew || grew
	return joined
}

// member joins what two paths hold in one place; nil on one side means "not set there".
func (m *merger) member(old, added *value) *value {
	if old == added {
		return old
	}
	if old.isFlag() && added.isFlag() {
		return m.join(m.onlyOld.carry(old), m.onlyNew.carry(added))
	}
	return m.join(m.onlyOld.seal(old), m.onlyNew.seal(added))
}

// isFlag reports whether a value may record how a check went, as a boolean or an error message does.
func (v *value) isFlag() bool { return v != nil && len(v.consts) > 0 && len(v.taints)+len(v.refs) == 0 }

// ifEmpty is what finding a container empty proves, as with a list of errors.
func (m *merger) ifEmpty(old, added *contents) facts {
	first, second := old.ifEmpty.and(m.onlyOld), added.ifEmpty.and(m.onlyNew)
	switch {
	case old.filled:
		return second
	case added.filled:
		return first
	}
	return first.common(second)
}

// implies is what a value's truth or falsehood proves, a container's being empty included.
func (a *analysis) implies(v *value, outcome bool) facts {
	if outcome || len(v.refs) != 1 || !v.refs[0].isContainer() {
		return v.implies(outcome)
	}
	return v.implies(false).and(a.read(v.refs[0]).ifEmpty)
}

// contents joins one slot, and returns nil if the old state's stands.
func (m *merger) contents(oldState, newState *state, slot int32) *contents {
	old, added := oldState.at(slot), newState.at(slot)
	switch {
	case old == added:
		return nil
	case old == nil && !added.of.frozen && added.of.serial > oldState.newest:
		return added
	case added == nil && !old.of.frozen && old.of.serial > newState.newest:
		return nil
	}
	var o *object
	isWritten := old != nil
	if old == nil {
		o, old = added.of, added.of.initial
	} else if o = old.of; added == nil {
		added = o.initial
	}
	out := contents{
		of: o, epoch: oldState.epoch, stale: old.stale || added.stale,
		rest: m.member(old.rest, added.rest), keys: join(old.keys, added.keys),
	}
	if o.kind == cellObject && (old.rest == nil) != (added.rest == nil) && len(out.rest.consts) > 0 {
		out.rest = out.rest.opened()
	}
	if o.isContainer() {
		out.filled, out.ifEmpty = old.filled && added.filled, m.ifEmpty(old, added)
	}
	var buffer [16]field
	fields := m.fields(buffer[:0], &out, old, added)
	if isWritten && out.equals(old) && slices.Equal(fields, old.fields) {
		return nil
	}
	out.fields = append([]field(nil), fields...)
	return new(out)
}

// fields joins the members of two contents. Those that lose their place go to out.rest.
func (m *merger) fields(joined []field, out, old, added *contents) []field {
	o := out.of
	oneSided := func(f field, only facts, other *contents) {
		// Where the other path left a source's member alone, reading it must still give the source.
		if (o.kind == nameObject || o.partial && o.serial != 0) && len(f.value.taints)+len(f.value.refs) == 0 {
			return
		}
		f.value = only.seal(f.value)
		if o.shape == ir.List && f.key.name == "" { // the lengths differ, so later positions are lost
			out.rest = m.join(out.rest, f.value)
			return
		}
		m.grew = m.grew || other == old && len(f.value.taints) > 0
		joined = append(joined, field{f.key, join(f.value, other.rest).opened()})
	}
	shared := 0
	for i, f := range old.fields {
		var twin *value
		if i < len(added.fields) && added.fields[i].key == f.key {
			twin = added.fields[i].value
		} else if twin = added.get(f.key); twin == nil {
			oneSided(f, m.onlyOld, added)
			continue
		}
		shared++
		joined = append(joined, field{f.key, m.member(f.value, twin)})
	}
	if shared < len(added.fields) {
		for _, f := range added.fields {
			if old.get(f.key) == nil {
				oneSided(f, m.onlyNew, old)
			}
		}
	}
	return joined
}

// equals compares all but the fields.
func (c *contents) equals(other *contents) bool {
	return c.stale == other.stale && c.filled == other.filled && c.rest == other.rest && c.keys == other.keys &&
		slices.Equal(c.ifEmpty, other.ifEmpty)
}

// either runs each alternative from the current state and joins what they leave.
func (a *analysis) either(count int, alternative func(i int) *value) *value {
	if count == 1 {
		return alternative(0)
	}
	var after arrival
	start := a.state
	for i := range count {
		if a.state = start; i < count-1 {
			a.state = a.fork(start)
		}
		if v := alternative(i); a.state != nil {
			a.arrive(&after, a.state, []*value{v})
		}
	}
	if a.state = after.state; after.state == nil {
		return unknown
	}
	return after.values[0]
}

// surviving runs something that may throw or exit without ending the current path.
func (a *analysis) surviving(run func() *value) *value {
	before := a.fork(a.state)
	v := run()
	if a.state == nil {
		a.state = before
	}
	return v
}
