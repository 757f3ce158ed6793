package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// Past these sizes a container keeps further members together, with no key.
const (
	maxPositions = 32
	maxMapKeys   = 96
	maxMembers   = 1024
)

func (a *analysis) executeStore(f *frame, in *ir.Instr) {
	base, v := a.materialize(f, in.A), f.get(in.C)
	switch ir.StoreMode(in.Sub) {
	case ir.Spread:
		a.spread(a.holders(base), v)
	case ir.Delete:
		a.remove(a.through(base), f.get(in.B))
	case ir.Extend:
		a.put(base, f.get(in.B), v, false)
	case ir.Assign:
		if in.B == ir.Append && len(base.refs) == 1 && base.refs[0].kind == dataObject && base.refs[0].typ == nil {
			a.appendTo(base.refs[0], v, true) // most stores build a literal
			return
		}
		a.store(base, f.get(in.B), v)
	}
}

// holders looks through pointers for the objects to store into, making one where a variable has none.
func (a *analysis) holders(base *value) *value {
	for _, o := range base.refs {
		if !isPointer(o) {
			continue
		}
		if target := a.deref(o); len(target.refs) == 0 {
			fresh := a.newData(ir.Record)
			fresh.partial = true
			a.putThrough(o, target.withRef(fresh).opened(), true)
		}
	}
	return a.through(base)
}

// store is an assignment in the program: models and setters see it.
func (a *analysis) store(base, index, v *value) {
	name, _ := index.text()
	if c, isKey := index.single(ir.KeyConst); !isKey || c.Text != derefKey.name {
		base = a.holders(base)
		a.applyStoreModels(base, index, name, v)
		if a.globals != nil && base == a.globals.value {
			v = a.assigned(a.frame, name, v)
		}
	}
	if len(base.refs) == 1 && base.refs[0].class != nil && name != "" && a.storeThroughMethod(base, name, v) {
		return
	}
	a.put(base, index, v, len(base.refs) == 1)
}

func (a *analysis) applyStoreModels(base, index *value, name string, v *value) {
	if a.mode != entryMode {
		return
	}
	apply := func(n *node, index *value) bool {
		if n == nil || !n.has(model.Store) {
			return false
		}
		a.applyModels(n.models, model.Store, &call{node: n, name: name, self: base, args: []*value{index, v}})
		return true
	}
	known := !base.open
	for _, o := range base.refs {
		for _, n := range a.libraryTypes(o) {
			known = apply(n.member(name), index) || known
			known = apply(n.member("*"), index) || known
		}
	}
	if !known {
		apply(a.program.anyType.member(name), index)
	}
	if base.pickedBy != nil && !index.isConst() {
		apply(a.program.root.member("*[*]"), tainted([]*taint{base.pickedBy}))
	}
}

func (a *analysis) storeThroughMethod(base *value, name string, v *value) bool {
	o := base.refs[0]
	if a.read(o).get(keyNamed(name)) != nil {
		return false
	}
	run := func(f *object, args ...*value) bool {
		if a.isRunning(f.fn) { // the setter itself stores for real
			return false
		}
		a.surviving(func() *value { return a.callClosure(f, &call{self: base, args: args}) })
		return true
	}
	if m := a.findInClass(o.class, keyNamed(name), nil); m.value != nil {
		index := slices.IndexFunc(m.value.refs, func(f *object) bool { return f.kind == closureObject && f.fn.Kind == ir.Setter })
		return index >= 0 && run(m.value.refs[index], v)
	}
	m := a.findInClass(o.class, missingSetKey, nil)
	if m.value == nil || len(m.value.refs) != 1 || m.value.refs[0].kind != closureObject {
		return false
	}
	declared, _ := a.fieldDecl(o.class, name)
	return declared == nil && run(m.value.refs[0], textValue(name), v)
}

// put writes base[index]. A strong write replaces what was there.
func (a *analysis) put(base, index, v *value, strong bool) {
	for _, o := range base.refs {
		switch special, _ := index.single(ir.KeyConst); {
		case special.Kind == ir.KeyConst && special.Text == derefKey.name:
			a.putThrough(o, v, strong)
		case special.Kind == ir.KeyConst && special.Text == "<append>":
			a.appendTo(o, v, strong)
		case special.Kind == ir.KeyConst:
			a.putAnywhere(o, unknown, v)
		case index.isConst():
			for _, c := range index.consts {
				a.putKey(o, keyOf(c), v, strong && len(index.consts) == 1)
			}
		default:
			a.putAnywhere(o, index, v)
		}
	}
}

func (a *analysis) putThrough(o *object, v *value, strong bool) {
	switch o.kind {
	case cellObject:
		a.setCell(o, v, strong)
	case pointerObject:
		a.put(a.through(o.self), o.key.value(), v, strong && len(o.self.refs) == 1)
	default:
		a.putKey(o, derefKey, v, strong)
	}
}

func (a *analysis) putKey(o *object, k key, v *value, strong bool) {
	if n := o.typ.member(k.name); o.kind == nameObject && n != nil && len(n.symbols) == 1 && a.mode != initMode {
		if cell := n.symbols[0].cell(); cell != nil {
			a.setCell(cell, v, strong)
			return
		}
	}
	if o.kind == classObject {
		for _, f := range v.refs {
			if f.kind == closureObject && !f.frozen && f.home == nil {
				f.home = o
			}
		}
	}
	a.label(v, k.name)
	c := a.write(o)
	old := c.get(k)
	switch {
	case old == nil && len(c.fields) >= o.capacity(), old == nil && o.shape == ir.List && k.name == "" && k.index < 0:
		a.putAnywhere(o, unknown, v)
		return
	case !strong:
		v = join(old, v)
	}
	c.filled = strong && o.isContainer()
	c.set(k, v)
}

func (o *object) capacity() int {
	switch {
	case o.kind != dataObject || o.shape == ir.Record:
		return maxMembers
	case o.shape == ir.Map:
		return maxMapKeys
	}
	return maxPositions
}

// putAnywhere writes under a key that is not known, and so may be any.
func (a *analysis) putAnywhere(o *object, index, v *value) {
	c := a.write(o)
	if len(v.taints)+len(v.refs) == 0 {
		v = v.opened()
	}
	if o.kind == dataObject && len(c.fields) < o.capacity() {
		for i := range c.fields {
			c.fields[i].value = join(c.fields[i].value, v)
		}
	}
	c.rest, c.keys = join(c.rest, v), join(c.keys, a.state.facts.seal(tainted(index.taints)))
}

func (a *analysis) appendTo(o *object, v *value, strong bool) {
	c := a.write(o)
	c.filled = strong
	ordered := o.shape != ir.Record && o.shape <= ir.Bag
	if count := c.positions(); strong && ordered && c.complete() && !o.partial && count < maxPositions {
		c.set(key{index: count}, v)
		return
	}
	c.rest = join(c.rest, v)
}

// spread copies the members of source into target, appending those that have positions.
func (a *analysis) spread(target, source *value) {
	source = a.through(source)
	exact := len(target.refs) == 1 && len(source.refs) == 1 && len(source.taints) == 0
	for _, to := range target.refs {
		for _, from := range source.refs {
			c := a.read(from)
			a.steps += len(c.fields)
			for _, f := range slices.Clone(c.fields) {
				if f.key.name == "" && to.shape != ir.Record && from.shape != ir.Record && (from.shape != ir.Map || to.shape != ir.Map) {
					a.appendTo(to, f.value, exact)
				} else {
					a.putKey(to, f.key, f.value, exact)
				}
			}
			if !c.complete() || from.partial {
				a.spreadRest(to, orUnknown(c.keys), orUnknown(c.rest))
			}
		}
		if len(source.refs) == 0 || len(source.taints) > 0 {
			a.spreadRest(to, tainted(source.taints), tainted(source.taints))
		}
	}
}

func (a *analysis) spreadRest(to *object, keys, rest *value) {
	if to.shape == ir.List || to.shape == ir.Bag || len(rest.taints) == 0 {
		c := a.write(to)
		c.rest = join(c.rest, rest)
		return
	}
	a.putAnywhere(to, keys, rest)
}

// remove deletes a member and returns it; later elements of a list move up.
func (a *analysis) remove(base, index *value) *value {
	removed := a.load(base, index)
	for _, o := range base.refs {
		if o.kind == nameObject || o.kind == lazyObject {
			continue
		}
		c := a.write(o)
		c.filled, c.ifEmpty = false, nil
		exact := len(base.refs) == 1 && index.isConst() && len(index.consts) == 1
		position := -1
		if exact {
			k := keyOf(index.consts[0])
			if k.name == "" && k.index < 0 && c.complete() {
				k.index += len(c.fields)
			}
			position = slices.IndexFunc(c.fields, func(f field) bool { return f.key == k })
		}
		if o.shape == ir.Bag || o.shape == ir.List && position < 0 { // by value
			position = slices.IndexFunc(c.fields, func(f field) bool { return sameData(f.value, index) })
		}
		switch {
		case position >= 0:
			removed = c.fields[position].value
			c.fields = slices.Delete(c.fields, position, position+1)
			if o.shape == ir.List || o.shape == ir.Bag {
				c.renumber()
			}
		case o.shape == ir.List:
			removed = join(removed, c.elements())
			c.collapse()
		case !exact:
			c.stale = true
		}
	}
	if index.isConst() && index.consts[0].Kind == ir.IntConst { // the next removal there gives another element
		return a.oneOf(removed, a.siteIdentity())
	}
	return removed
}

func sameData(a, b *value) bool {
	if a.isConst() && b.isConst() {
		return len(a.consts) == 1 && slices.Equal(a.consts, b.consts)
	}
	return len(a.taints) == 1 && len(b.taints) == 1 && a.taints[0].id == b.taints[0].id && a.shape == b.shape
}

func (c *contents) renumber() {
	next := 0
	for i := range c.fields {
		if c.fields[i].key.name == "" {
			c.fields[i].key.index, next = next, next+1
		}
	}
}

// collapse forgets which element is where.
func (c *contents) collapse() { c.rest, c.fields = orUnknown(c.elements()), nil }

// shallowCopy clones the objects that are copied by assignment; with all set, any data.
func (a *analysis) shallowCopy(v *value, all bool) *value {
	copied := func(o *object) bool {
		return o.kind == dataObject && (all || o.typ == nil && (o.class == nil || !a.program.Traits.CallableText))
	}
	return a.replaceRefs(v, copied, func(o *object) *value {
		twin, c := a.newData(o.shape), a.read(o)
		twin.class, twin.typ, twin.partial = o.class, o.typ, o.partial
		a.steps += len(c.fields) / 16
		twin.initial.fields, twin.initial.stale = slices.Clone(c.fields), c.stale
		twin.initial.rest, twin.initial.keys = join(c.rest, a.sharedInto(o, anyKey)), c.keys
		return twin.value
	})
}

// escape notes that code which the analysis does not follow got hold of a value.
func (a *analysis) escape(v *value) {
	for _, o := range v.refs {
		switch {
		case o == a.globals:
			a.escapeGlobals()
		case o.kind == dataObject && !a.read(o).stale:
			a.write(o).stale = true
		case isPointer(o):
			if target := a.deref(o); !target.open {
				a.putThrough(o, target.opened(), true)
			}
			for _, inner := range a.deref(o).refs {
				if inner.kind == dataObject {
					a.escape(inner.value)
				}
			}
		}
	}
}
