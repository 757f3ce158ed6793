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
	// in is one object that the holder stands for.
	in    *object
	key   key
	label string
	held  *value
	from  *function
}

// holderOf returns what stands for the object across entries, or nil.
func holderOf(o *object) any {
	switch {
	case o.frozen && !o.private:
		return o
	case o.partial && o.givesSources():
		return o.typ
	case o.partial && o.class != nil && o.class.frozen && o.class.kind == classObject:
		return o.class.decl
	}
	return nil
}

// A readSet holds the shared places that a run has read, with rare false members.
type readSet [16]uint64

// placeOf picks a bit that is the same for all objects with one holder, and in every scan.
func (r *readSet) placeOf(o *object, k key) (word *uint64, bit uint64) {
	id := k.identity()
	switch holderOf(o).(type) {
	case *object:
		id = id.plus(uint64(o.serial))
	case *class:
		id = id.plus(uint64(o.class.serial))
	}
	return &r[id/64%identity(len(r))], 1 << (id % 64)
}

func (r *readSet) add(o *object, k key) {
	word, bit := r.placeOf(o, k)
	*word |= bit
}

// sees reports whether a run with these reads would have met the share.
func (r *readSet) sees(s *share) bool {
	has := func(k key) bool {
		word, bit := r.placeOf(s.in, k)
		return *word&bit != 0
	}
	return has(s.key) || has(anyKey)
}

// sharedInto returns what other entries leave in an object under a key; nil for nothing.
func (a *analysis) sharedInto(o *object, k key) *value {
	holder := holderOf(o)
	if holder == nil || !a.isInEarnest() {
		return nil
	}
	if o.isContainer() {
		a.outcome.reads.add(o, anyKey)
	} else {
		a.outcome.reads.add(o, k)
	}
	var held *value
	for _, s := range a.program.shared[holder] {
		if (s.from != a.started || o.frozen) && (k == anyKey || s.key == k || s.key == anyKey && o.isContainer()) {
			held = join(held, s.held)
		}
	}
	if held == nil {
		return nil
	}
	a.outcome.readShared, a.sawSource = true, true
	return held
}

// collectShares looks through what a finished entry has written.
func (a *analysis) collectShares(f *frame) {
	written := a.writtenFrozen()
	for _, v := range append([]*value{f.self}, f.params...) {
		if len(v.refs) == 1 && !v.refs[0].frozen && (v == f.self && !f.fn.isConstructor || v.refs[0].typ != nil) {
			c := *a.read(v.refs[0])
			c.of, c.rest = v.refs[0], nil
			written = append(written, &c)
		}
	}
	a.noteShares(written, f)
}

// collectAtExit keeps what a script has put in a store that outlives it, such as
// a session, on a path that stops the script and so never reaches the entry's end.
func (a *analysis) collectAtExit() {
	if a.state == nil || !a.sawSource || !a.isInEarnest() {
		return
	}
	stores := slices.DeleteFunc(a.writtenFrozen(), func(c *contents) bool { return c.of.kind != nameObject })
	a.noteShares(stores, a.frame.outermost())
}

func (a *analysis) writtenFrozen() (written []*contents) {
	for _, page := range a.state.pages {
		for i := 0; page != nil && i < pageSize; i++ {
			if c := page.contents[i]; c != nil && c.of.frozen {
				written = append(written, c)
			}
		}
	}
	return written
}

func (a *analysis) noteShares(written []*contents, f *frame) {
	for _, c := range written {
		holder := holderOf(c.of)
		if holder == nil || c.of.kind == nameObject && !c.of.typ.inProject && c.of.typ.member("*").has(model.Value) {
			continue // a library's store, such as a session, has its own rule
		}
		for _, member := range append(slices.Clip(c.fields), field{anyKey, c.rest}) {
			if member.value == nil || c.of.frozen && (member.value == c.of.initial.get(member.key) || member.value == c.of.initial.rest) {
				continue
			}
			if n := c.of.typ.member(member.key.name); n.has(model.Store) || n.isSource() {
				continue // a sink, such as location.href, or a source, which is untrusted already
			}
			if c.of.kind == nameObject && c.of.typ.has(model.Value) || c.of.typ.member(member.key.name).has(model.Value) {
				continue // a request's own data does not outlive it
			}
			label := member.key.name
			if c.of.isContainer() || member.key == anyKey || label == "" {
				label = c.of.label
			}
			visits := 0
			held := a.untrustedPart(member.value, f.fn, label, &visits)
			if held == nil {
				continue
			}
			s := share{holder: holder, in: c.of, key: member.key, label: label, held: held, from: a.started}
			if c.of.isContainer() && member.key.name == "" {
				s.key = anyKey
			}
			a.outcome.shares = append(a.outcome.shares, s)
		}
	}
}

// untrustedPart copies the untrusted data in a value, each piece in its own
// field, so that a reader of one field does not get another's; nil if there is none.
func (a *analysis) untrustedPart(v *value, writer *function, label string, visits *int) *value {
	if v == nil {
		return nil
	}
	v = a.through(v)
	var part *value
	live := slices.DeleteFunc(a.liveIn(v.withoutRefs()), func(t *taint) bool { return t.kinds == model.Argv || !t.isFirstHand(writer) })
	if len(live) > 0 {
		part = a.noted(tainted(live), stepShared, label)
	}
	for _, o := range v.refs {
		if *visits++; o.kind != dataObject || o.frozen || *visits > maxDeepVisits {
			continue // a frozen object has shares of its own
		}
		old := a.read(o)
		twin := &object{shape: o.shape, frozen: true, private: true, partial: true}
		twin.initial = &contents{of: twin, stale: true, rest: a.untrustedPart(old.rest, writer, label, visits)}
		for _, f := range old.fields {
			if inner := a.untrustedPart(f.value, writer, label, visits); inner != nil {
				twin.initial.fields = append(twin.initial.fields, field{f.key, inner})
			}
		}
		if o.class != nil && o.class.frozen {
			twin.class = o.class
		}
		if twin.value = (&value{refs: []*object{twin}, open: true}); twin.initial.rest != nil || len(twin.initial.fields) > 0 {
			part = join(part, twin.value)
		}
	}
	return part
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
