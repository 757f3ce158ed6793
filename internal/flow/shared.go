package flow

import (
	"slices"

	"assay/internal/model"
)

// A share is untrusted data that one entry leaves where others can read it: a
// global, a field of its own instance, or a member of the request.
type share struct {
	// holder is a frozen object, a class's object or a library type.
	holder any
	key    key
	label  string
	taints []*taint
	from   *function
}

// holderOf returns what stands for the object across entries, or nil.
func holderOf(o *object) any {
	switch {
	case o.frozen && !o.private:
		return o
	case o.partial && o.typ != nil && o.typ.givesSources:
		return o.typ
	case o.partial && o.class != nil && o.class.frozen && o.class.kind == classObject:
		return o.class.decl
	}
	return nil
}

// sharedInto returns what other entries leave in an object under a key; nil for nothing.
func (a *analysis) sharedInto(o *object, k key) *value {
	if len(a.program.shared) == 0 || a.mode != entryMode || a.sketch != nil {
		return nil
	}
	var taints []*taint
	for _, s := range a.program.shared[holderOf(o)] {
		if s.from != a.started && (k == anyKey || s.key == k || s.key == anyKey && o.isContainer()) {
			taints = joinTaints(taints, s.taints)
		}
	}
	if taints == nil {
		return nil
	}
	a.outcome.readShared, a.sawSource = true, true
	return tainted(taints)
}

// collectShares looks through what a finished entry has written.
func (a *analysis) collectShares(f *frame) {
	var written []*contents
	for _, page := range a.state.pages {
		for i := 0; page != nil && i < pageSize; i++ {
			if c := page.contents[i]; c != nil && c.of.frozen {
				written = append(written, c)
			}
		}
	}
	for _, v := range append([]*value{f.self}, f.params...) {
		if len(v.refs) == 1 && !v.refs[0].frozen && (v == f.self && !f.fn.isConstructor || v.refs[0].typ != nil) {
			c := *a.read(v.refs[0])
			c.of, c.rest = v.refs[0], nil
			written = append(written, &c)
		}
	}
	for _, c := range written {
		holder := holderOf(c.of)
		if holder == nil || c.of.kind == nameObject && !c.of.typ.inProject && c.of.typ.member("*").has(model.Value) {
			continue // a library's store, such as a session, has its own rule
		}
		for _, member := range append(slices.Clip(c.fields), field{anyKey, c.rest}) {
			if member.value == nil || c.of.frozen && (member.value == c.of.initial.get(member.key) || member.value == c.of.initial.rest) {
				continue
			}
			if c.of.typ.member(member.key.name).has(model.Store) {
				continue // a sink, such as location.href
			}
			if c.of.kind == nameObject && (c.of.typ.has(model.Value) || c.of.typ.member(member.key.name).has(model.Value)) {
				continue // a request's own data does not outlive it
			}
			live := slices.DeleteFunc(a.liveIn(member.value), func(t *taint) bool { return t.kinds == model.Argv || !t.isFirstHand(f.fn) })
			if len(live) == 0 {
				continue
			}
			s := share{holder: holder, key: member.key, label: member.key.name, from: a.started}
			if c.of.isContainer() || member.key == anyKey || s.label == "" {
				s.label = c.of.label
			}
			if c.of.isContainer() && member.key.name == "" {
				s.key = anyKey
			}
			s.taints = a.noted(tainted(live), stepShared, s.label).taints
			for _, t := range s.taints {
				t.member = t.member && len(member.value.refs) == 0
			}
			a.outcome.shares = append(a.outcome.shares, s)
		}
	}
}

// addShare publishes a share, and reports whether it is news.
func (p *program) addShare(s share) bool {
	known := p.shared[s.holder]
	writers := 0
	for _, old := range known {
		if old.key == s.key && old.from == s.from {
			return false
		}
		if old.key == s.key {
			writers++
		}
	}
	if writers >= maxGuesses {
		return false
	}
	p.shared[s.holder] = append(known, s)
	return true
}
