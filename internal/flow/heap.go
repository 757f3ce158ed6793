package flow

import (
	"slices"

	"assay/internal/ir"
)

type objectKind uint8

const (
	dataObject    objectKind = iota // a container, or an instance of class or typ
	cellObject                      // a variable; its value is contents.rest
	pointerObject                   // the member key of self
	closureObject                   // fn in env, perhaps bound to self and bound
	classObject
	nameObject   // a library name or a namespace, perhaps bound to self
	lazyObject   // path under a project name whose module had not run yet
	setterObject // a function that stores its argument as the member key of self
)

// An object is something with an identity. What it holds depends on the path
// taken, and lives in a state; initial is what it holds until a state says otherwise.
type object struct {
	kind  objectKind
	shape ir.Shape
	// frozen objects were made by an earlier analysis, and are shared and never written.
	frozen bool
	// private: it is a frozen copy that only one analysis sees.
	private bool
	// partial: it was made elsewhere, so it may be of a subclass and hold more than is known.
	partial bool
	serial  int32
	slot    int32 // its place in a state, from 1; a frozen object's is in analysis.slots
	initial *contents
	value   *value // a value that is just this object
	class   *object
	typ     *node
	// label is the variable or field that first held it.
	label string
	*behaviour
}

// behaviour is what objects other than data and cells also have.
type behaviour struct {
	fn       *function
	env      *env
	self     *value
	bound    []*value
	keywords []keyword // of a decorator factory
	home     *object   // the class that a method was stored in
	wrapped  *object   // the function that a decorator replaced with this one
	decl     *class
	key      key
	path     []string
}

func (o *object) holdsData() bool { return o.kind <= pointerObject }

// givesSources reports whether the object is a way to untrusted data, as a request is.
func (o *object) givesSources() bool { return o.typ != nil && o.typ.givesSources }

func (o *object) isContainer() bool {
	return o.kind == dataObject && o.shape != ir.Record && o.shape <= ir.Bag
}

type field struct {
	key   key
	value *value
}

// contents is what an object holds on one path. Only the state whose epoch it
// carries may change it.
type contents struct {
	of    *object
	epoch int32
	// stale: code that the analysis did not follow may have changed it.
	stale bool
	// filled: it surely has an element. ifEmpty is what held on every path that left it without one.
	filled  bool
	ifEmpty facts
	fields  []field
	// rest is whatever is stored under unknown keys, and keys are those keys.
	rest, keys *value
}

var noContents = &contents{}

func (c *contents) get(k key) *value {
	for i := range c.fields {
		if c.fields[i].key == k {
			return c.fields[i].value
		}
	}
	return nil
}

func (c *contents) set(k key, v *value) {
	for i := range c.fields {
		if c.fields[i].key == k {
			c.fields[i].value = v
			return
		}
	}
	c.fields = append(c.fields, field{k, v})
}

// complete reports whether fields lists all that the object holds.
func (c *contents) complete() bool { return !c.stale && c.rest == nil }

// positions counts the elements at 0, 1, 2 and so on.
func (c *contents) positions() int {
	count := 0
	for _, f := range c.fields {
		if f.key == (key{index: count}) {
			count++
		}
	}
	return count
}

func (c *contents) elements() *value {
	all := c.rest
	for _, f := range c.fields {
		if f.value.mayBeFunction() {
			all = joinUpTo(all, f.value, maxFunctions)
		} else {
			all = join(all, f.value)
		}
	}
	return all
}

const pageSize = 16

type page struct {
	epoch    int32
	contents [pageSize]*contents
}

// A state is the heap and the facts on one path. Forks share pages until one writes.
type state struct {
	epoch     int32
	ownsPages bool
	// newest is the serial of the last object that can exist on this path.
	newest int32
	pages  []*page
	facts  facts
	// output is the outline of what has been written to the response.
	output string
}

func (a *analysis) newEpoch() int32 {
	a.epochs++
	return a.epochs
}

func (a *analysis) fork(s *state) *state {
	s.epoch, s.ownsPages = a.newEpoch(), false
	twin := *s
	twin.epoch = a.newEpoch()
	return &twin
}

func (a *analysis) adopt(o *object) *object {
	a.serials++
	o.serial, o.initial = a.serials, noContents
	a.state.newest = a.serials
	if a.mode != entryMode {
		a.made = append(a.made, o)
	}
	return o
}

func (a *analysis) newObject(kind objectKind, with *behaviour) *object {
	// One allocation holds the object, its value and its first contents.
	whole := &struct {
		object   object
		value    value
		refs     [1]*object
		contents contents
	}{}
	o := a.adopt(&whole.object)
	whole.refs[0], whole.value.refs = o, whole.refs[:]
	whole.contents.of, whole.contents.epoch = o, a.state.epoch
	o.kind, o.behaviour, o.value, o.initial = kind, with, &whole.value, &whole.contents
	return o
}

func (a *analysis) newData(shape ir.Shape) *object {
	o := a.newObject(dataObject, nil)
	o.shape = shape
	return o
}

func (a *analysis) newList(elements ...*value) *value {
	list := a.newData(ir.List)
	for _, element := range elements {
		a.appendTo(list, element, true)
	}
	return list.value
}

func (a *analysis) slotOf(o *object) int32 {
	if o.frozen && len(a.slots) > 0 {
		return a.slots[o]
	}
	return o.slot
}

func (s *state) at(slot int32) *contents {
	if index := int(slot) / pageSize; slot > 0 && index < len(s.pages) && s.pages[index] != nil {
		return s.pages[index].contents[slot%pageSize]
	}
	return nil
}

func (s *state) put(slot int32, c *contents) {
	index := int(slot) / pageSize
	if !s.ownsPages {
		s.pages, s.ownsPages = slices.Clone(s.pages), true
	}
	for len(s.pages) <= index {
		s.pages = append(s.pages, nil)
	}
	if old := s.pages[index]; old == nil || old.epoch != s.epoch {
		fresh := &page{epoch: s.epoch}
		if old != nil {
			fresh.contents = old.contents
		}
		s.pages[index] = fresh
	}
	s.pages[index].contents[slot%pageSize] = c
}

func (a *analysis) read(o *object) *contents {
	if c := a.state.at(a.slotOf(o)); c != nil {
		return c
	}
	return o.initial
}

// write returns contents that the current path may change.
func (a *analysis) write(o *object) *contents {
	old := a.read(o)
	if old.epoch == a.state.epoch {
		return old
	}
	slot := a.slotOf(o)
	if slot == 0 {
		a.slotCount++
		if slot = a.slotCount; !o.frozen {
			o.slot = slot
		} else {
			if a.slots == nil {
				a.slots = map[*object]int32{}
			}
			a.slots[o] = slot
		}
	}
	a.steps += len(old.fields) / 16
	c := &contents{of: o, epoch: a.state.epoch, stale: old.stale, fields: slices.Clone(old.fields), rest: old.rest, keys: old.keys}
	a.state.put(slot, c)
	return c
}

// freeze makes the objects of a finished analysis shareable, as the current state leaves them.
func (a *analysis) freeze() {
	for _, o := range a.made {
		c := a.read(o)
		if c == noContents {
			c = &contents{of: o}
		}
		c.epoch, c.stale = 0, true
		o.initial, o.slot, o.frozen = c, 0, true
	}
}
