package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// typed applies a declared type to a value of which nothing better is known.
func (a *analysis) typed(v *value, m *module, typ ir.NameID) *value {
	if typ != 0 && len(v.taints) > 0 && a.program.Traits.Overloads && a.isNumericType(m, typ) {
		v = v.withTaints(a.transform(v.taints, hashStart, numeric))
	}
	if typ == 0 || !v.open || m.name(typ).node == nil || m.name(typ).node == a.program.textType {
		return v
	}
	if len(v.refs) > 1 || len(v.refs) == 1 && (v.refs[0].frozen || v.refs[0].class != nil || v.refs[0].kind != dataObject) {
		return v
	}
	types := a.global(m, typ).refs
	if len(types) == 0 {
		return v
	}
	if len(v.refs) == 1 { // a cast may narrow a library type
		if o, to := v.refs[0], types[0]; to.kind == nameObject && !o.isContainer() && to.typ.hasChildren() && !o.typ.is(to.typ) {
			o.typ = to.typ
		}
		return v
	}
	isClean := func(m *model.Model) bool { return m.Selector == model.Type && m.Clean }
	// The project's own errors say what it means them to.
	if types[0].kind == classObject || types[0].typ != nil && slices.ContainsFunc(types[0].typ.models, isClean) {
		v = v.withTaints(slices.DeleteFunc(slices.Clone(v.taints), func(t *taint) bool { return t.kinds == model.Error }))
	}
	if o := a.someInstance(types[0]); o != nil {
		return v.withRef(o)
	}
	return v
}

// someInstance makes an instance that was built out of view.
func (a *analysis) someInstance(of *object) *object {
	if of.kind != nameObject && of.kind != classObject && of.kind != closureObject {
		return nil
	}
	o := a.newData(ir.Record)
	o.partial, o.initial.stale = true, true
	if of.kind == nameObject {
		o.typ = of.typ
		return o
	}
	o.class = of
	if a.mode == entryMode && of.kind == classObject && of.decl.object == of {
		o.initial = a.program.templateOf(of.decl)
	}
	return o
}

// templateOf returns what a class's constructor leaves in an instance, whatever its arguments.
func (p *program) templateOf(c *class) *contents {
	c.templateOnce.Do(func() {
		c.template = noContents // stands if the run fails
		a := p.newAnalysis(templateMode, c.module)
		a.frame = &frame{fn: &c.module.functions[0], env: c.module.env, closure: a.newObject(closureObject, &behaviour{})}
		var built *value
		a.surviving(func() *value {
			built = a.construct(c.object, &call{anyArity: true, rest: unknown, restKeywords: unknown})
			return built
		})
		a.freeze()
		a.close()
		if len(built.refs) == 1 {
			c.template = built.refs[0].initial
		}
	})
	return c.template
}

// construct makes an instance of a project class, or of a function used as one.
func (a *analysis) construct(class *object, c *call) *value {
	o := a.newData(ir.Record)
	o.class = class
	init := a.copyOf(c)
	init.self, init.mode, init.constructs, init.resultDropped = o.value, ir.Method, true, false
	if class.kind == closureObject {
		if result := a.callClosure(class, init); len(result.refs) > 0 {
			return result
		}
		return o.value
	}
	ancestors := a.ancestry(class)
	for _, ancestor := range slices.Backward(ancestors) {
		if fields := a.classMember(ancestor, fieldInitKey); fields != nil {
			a.surviving(func() *value { return a.callValue(fields, &call{self: o.value}) })
		}
	}
	a.initialise(ancestors, init)
	return o.value
}

// initialise runs the nearest constructor on c.self, or does what a missing one would.
func (a *analysis) initialise(ancestors []*object, c *call) {
	if m := a.findAmong(ancestors, constructorKey, c); m.value != nil {
		a.callValue(m.value, c)
		return
	}
	args := c.args
	for _, ancestor := range slices.Backward(ancestors) {
		if ancestor.kind == nameObject && ancestor.typ.has(model.Call) {
			library := *c
			library.node = ancestor.typ
			made := a.surviving(func() *value { return a.applyModels(ancestor.typ.models, model.Call, &library) })
			if len(made.refs) == 1 && made.refs[0].kind == dataObject && len(a.read(made.refs[0]).fields) > 0 {
				a.spread(c.self, made.refs[0].value)
			}
		}
		for i := 0; ancestor.kind == classObject && i < len(ancestor.decl.Fields) && len(args) > 0; i++ {
			a.put(c.self, textValue(ancestor.decl.Fields[i].Name), args[0], true)
			args = args[1:]
		}
	}
	if slices.ContainsFunc(ancestors, func(o *object) bool { return o.kind == nameObject && o.typ.isNumeric() }) {
		return // an enumeration picks one of its members, and keeps nothing of the argument
	}
	for _, kw := range c.keywords {
		a.put(c.self, textValue(kw.name), kw.value, true)
	}
	a.absorbInto(c.self, a.mixture(append(slices.Clip(args), orUnknown(c.rest), orUnknown(c.restKeywords))))
}

// absorbInto makes objects hold tainted data in no particular place.
func (a *analysis) absorbInto(target, v *value) {
	for _, o := range target.refs {
		if len(v.taints) > 0 && o.kind == dataObject {
			c := a.write(o)
			c.rest = join(c.rest, tainted(v.taints))
		}
	}
}

func (a *analysis) isInstance(o *object, of *value) bool {
	for _, class := range of.refs {
		if class.kind == nameObject && slices.ContainsFunc(a.libraryTypes(o), func(n *node) bool { return n.is(class.typ) }) {
			return true
		}
		if o.class != nil && slices.Contains(a.ancestry(o.class), class) {
			return true
		}
	}
	return false
}

// isNumericType reports whether a framework that fills in a value of the type leaves no free text in it.
func (a *analysis) isNumericType(m *module, typ ir.NameID) bool {
	n := m.name(typ).node
	if n == nil || len(n.symbols) == 0 {
		return n.isNumeric()
	}
	return slices.ContainsFunc(a.global(m, typ).refs, func(o *object) bool {
		return o.kind == classObject && slices.ContainsFunc(a.ancestry(o), func(base *object) bool { return base.typ.isNumeric() })
	})
}
