package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// A member is what looking up a key found: a value, or a library's name.
type member struct {
	value *value
	node  *node
	// self is the receiver, if the lookup went into an embedded field.
	self *value
	// inherited: the value is a class's, so functions in it are methods.
	inherited bool
}

func (m member) found() bool { return m.value != nil || m.node != nil }

func (a *analysis) executeLoad(f *frame, in *ir.Instr) *value {
	if _, isMember := f.fn.File.Text(in.B); a.program.Traits.Buffers && !isMember {
		if character := a.characterOf(f, in); character != nil {
			return character
		}
	}
	if in.B < ir.Deref { // an ordinary constant
		return a.loadKey(f.get(in.A), keyOf(f.fn.File.Const(in.B)))
	}
	switch base := f.get(in.A); in.B {
	case ir.AnyElement, ir.Append:
		return orUnknown(a.elementsOf(base))
	case ir.AnyKey:
		return orUnknown(a.keysOf(base))
	case ir.Deref:
		return a.loadThrough(base)
	default:
		return a.load(base, f.get(in.B))
	}
}

func (a *analysis) loadThrough(pointer *value) *value {
	return a.replaceRefs(pointer, func(o *object) bool { return isPointer(o) || a.read(o).get(derefKey) != nil },
		func(o *object) *value {
			if isPointer(o) {
				return a.deref(o)
			}
			return a.read(o).get(derefKey)
		})
}

// load reads base[index].
func (a *analysis) load(base, index *value) *value {
	if index.isConst() {
		var v *value
		for _, c := range index.consts {
			v = join(v, a.loadKey(base, keyOf(c)))
		}
		return v
	}
	// An unknown key picks among what is stored, so a constant table gives clean data.
	v := orUnknown(a.elementsAs(base, hashStart.and(index))).opened()
	for _, o := range base.refs {
		if o.class != nil {
			v = join(v, a.methodsOf(o))
		}
	}
	if len(index.taints) == 0 || v.isConst() {
		return v
	}
	v = v.clone()
	var table *contents
	if len(base.refs) == 1 && base.refs[0].kind == dataObject && len(base.taints) == 0 {
		table = a.read(base.refs[0])
	}
	if table == nil || !table.inheritsNothing() {
		v.pickedBy = index.taints[0]
	}
	if table != nil && len(table.fields) > 0 && table.rest == nil && table.keys == nil && len(v.taints) == 0 {
		// The key is one of the table's, or a name that every object inherits.
		v.proof = &proof{ifTrue: prove(index.taints, plainWord)}
	}
	return v
}

// inheritsNothing reports whether the object was made without a prototype, so that no key leads to one.
func (c *contents) inheritsNothing() bool {
	bases := c.get(basesKey)
	return bases != nil && slices.ContainsFunc(bases.consts, func(c ir.Const) bool { return c.Kind == ir.NullConst })
}

func (a *analysis) elementsOf(base *value) *value { return a.elementsAs(base, hashStart) }

// elementsAs joins all that a container holds; nil if it is surely empty.
func (a *analysis) elementsAs(base *value, part identity) *value {
	base = a.through(base)
	var v *value
	if base.open || len(base.consts) > 0 {
		v = tainted(a.project(base.taints, part, ""))
	}
	for _, o := range base.refs {
		c := a.read(o)
		a.steps += len(c.fields) / 4
		if v = join(v, c.elements()); c.stale || o.partial || o.kind != dataObject {
			v = join(orUnknown(v).opened(), a.sharedInto(o, anyKey))
		}
		if n := o.typ.member("*"); n != nil && n.has(model.Value) {
			v = join(v, a.nodeValue(n, base, a.module))
		}
	}
	if v == nil {
		return nil
	}
	return a.settle(v)
}

// keysOf joins a container's keys; nil if it is surely empty.
func (a *analysis) keysOf(base *value) *value {
	base = a.through(base)
	var v *value
	if base.open || len(base.consts) > 0 {
		v = tainted(a.project(base.taints, anyKey.identity(), ""))
	}
	for _, o := range base.refs {
		c := a.read(o)
		for _, f := range c.fields[:min(len(c.fields), maxConsts+1)] {
			v = join(v, f.key.value())
		}
		if v = join(v, c.keys); !c.complete() || o.partial || o.kind != dataObject {
			v = orUnknown(v).opened()
		}
	}
	return v
}

// loadKey reads one member of whatever base may be.
func (a *analysis) loadKey(base *value, k key) *value {
	base = a.through(base)
	var v *value
	missing := len(base.refs) == 0
	for _, o := range base.refs {
		if m := a.find(o, base, k, nil); m.found() {
			v = join(v, a.memberValue(m, base, o))
		} else if fallback := a.loadMissing(o, base, k); fallback != nil {
			v = join(v, fallback)
		} else {
			missing = true
		}
		if a.state == nil {
			return unknown
		}
	}
	if missing || base.mayBeRawData() {
		v = join(v, a.loadUnknown(base, k))
	}
	return v
}

// mayBeRawData reports whether a value with objects may instead be the untrusted data that it is tainted with.
func (v *value) mayBeRawData() bool {
	return len(v.taints) > 0 && (len(v.refs) > 1 || v.refs[0].isContainer() && !v.refs[0].partial)
}

func (a *analysis) memberValue(m member, base *value, o *object) *value {
	if m.self != nil {
		base = m.self
	}
	if m.node != nil {
		if o.kind == nameObject && !m.node.has(model.Value) {
			base = nil
		}
		v := a.nodeValue(m.node, base, a.frame.fn.module)
		if base != nil && len(base.taints) > 0 && !m.node.has(model.Value) {
			v = v.withTaints(a.project(base.taints, hashStart.with(m.node.segment), m.node.segment))
		}
		return v
	}
	isMethod := func(f *object) bool {
		return f.kind == closureObject && f.self == nil && (m.inherited && f.fn.Kind != ir.Lambda || f.fn.Kind >= ir.Getter)
	}
	return a.replaceRefs(m.value, isMethod, func(f *object) *value {
		switch {
		case f.fn.Kind == ir.Setter:
			return unknown
		case f.fn.Kind == ir.Getter && o.kind != classObject:
			return a.surviving(func() *value { return a.callClosure(f, &call{self: base}) })
		case o.kind != dataObject && f.fn.Kind != ir.StaticMethod:
			return f.value
		case f.fn.Kind == ir.Function && a.program.Traits.ExplicitSelf:
			return a.bind(f, nil, []*value{base}).value
		}
		return a.bind(f, base, nil).value
	})
}

func (a *analysis) bind(f *object, self *value, args []*value) *object {
	with := *f.behaviour
	with.self, with.bound = self, append(slices.Clip(with.bound), args...)
	bound := a.newObject(f.kind, &with)
	bound.typ = f.typ
	return bound
}

// find looks a key up in one object, then in its class or library type. With
// a call, it looks for a method that fits.
func (a *analysis) find(o *object, base *value, k key, c *call) member {
	if o.kind == lazyObject {
		return member{value: a.lazy(o.typ, o.fn.module, append(slices.Clip(o.path), k.name))}
	}
	if k.name == ir.ClassOf {
		if o.class != nil {
			o = o.class
		}
		return member{value: o.value}
	}
	if o.kind == classObject || o.kind == closureObject {
		return a.findInClass(o, k, c)
	}
	builtin := a.program.builtinType(o)
	mayCallField := !o.isContainer() && (!a.program.keepsMethodsApart() || o.class == nil && o.typ == nil)
	if c == nil || mayCallField {
		if v := a.ownMember(o, k); v != nil && (c == nil || o.typ.member(k.name) == nil || len(v.refs) > 0) {
			if o.class != nil && (len(v.refs) == 0 && v.open || len(base.taints) > 0) {
				v = a.declaredField(o, k, v, base)
			}
			return member{value: v}
		}
	}
	if o.class != nil {
		return a.findInInstance(o, base, k, c)
	}
	if o.kind == nameObject && o.typ.module != nil && o.typ.member(k.name) == nil {
		return a.findReexported(o.typ.module, k)
	}
	if n := o.typ.memberOrAny(k.name); n != nil {
		return member{node: n}
	}
	if n := builtin.member(k.name); n != nil && (c != nil || n.has(model.Value) || o.shape != ir.Map && o.shape != ir.Record) {
		return member{node: n}
	}
	if c != nil && o.isContainer() {
		return member{value: a.ownMember(o, k)}
	}
	return member{}
}

// ownMember reads what is stored in the object itself under a key, or nil.
func (a *analysis) ownMember(o *object, k key) *value {
	c := a.read(o)
	if k.name == "" && k.index < 0 && a.program.Traits.NegativeIndex && o.shape == ir.List {
		if !c.complete() {
			return c.elements()
		}
		k.index += len(c.fields)
	}
	v := c.get(k)
	if v != nil && c.stale && (o.isContainer() && !o.frozen || a.program.isReassigned(k)) {
		v = v.opened()
	}
	if (o.frozen || o.partial) && (c == o.initial || v == o.initial.get(k)) {
		if shared := a.sharedInto(o, k); shared != nil {
			v = join(orUnknown(v), shared)
		}
	}
	if v == nil {
		return nil
	}
	return a.settle(v)
}

func (a *analysis) findReexported(m *module, k key) member {
	if !a.nest() {
		return member{}
	}
	defer a.unnest()
	for _, id := range m.file.Reexports {
		source := a.global(m, id)
		for _, o := range source.refs {
			if found := a.find(o, source, k, nil); found.found() {
				return found
			}
		}
	}
	return member{}
}

// loadMissing answers for a key that an object is not known to have; nil if it cannot.
func (a *analysis) loadMissing(o *object, base *value, k key) *value {
	if o.class != nil {
		if m := a.findInClass(o.class, missingGetKey, nil); m.value != nil {
			return a.surviving(func() *value { return a.callValue(m.value, &call{self: base, args: []*value{k.value()}}) })
		}
	}
	rest := a.read(o).rest
	if rest == nil || o.kind != dataObject {
		return nil
	}
	if o.shape == ir.Record || o.shape == ir.Map { // a decoder or an unknown key filled it
		rest = rest.withTaints(a.project(rest.taints, k.identity(), k.name))
	} else {
		rest = a.oneOf(rest, k.identity())
	}
	if len(base.taints) > 0 {
		rest = join(rest, a.loadUnknown(base, k))
	}
	return a.settle(rest.opened())
}

// oneOf picks an element from those that a list holds together. A guard on all of them
// speaks for it, but a guard on it says nothing of the others.
func (a *analysis) oneOf(elements *value, which identity) *value {
	if len(elements.taints) == 0 {
		return elements
	}
	return elements.withTaints(a.transform(elements.taints, which, model.Change{}))
}

// loadUnknown reads a member of text, of tainted data or of something unknown.
func (a *analysis) loadUnknown(base *value, k key) *value {
	if k.name == "" && base.isConst() {
		return a.charAt(base, k.value())
	}
	for _, owner := range [...]*node{a.program.anyType, a.program.textType} {
		if n := owner.member(k.name); n != nil && n.has(model.Value) && (base.open || owner == a.program.textType) {
			return a.nodeValue(n, base, a.module)
		}
	}
	return tainted(a.project(base.taints, k.identity(), k.name))
}
