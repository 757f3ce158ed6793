package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// A call is the receiver and arguments of one call, or the operands of a load or store.
type call struct {
	mode ir.CallMode
	name string
	// node is the library name being called, if any.
	node     *node
	self     *value
	args     []*value
	keywords []keyword
	// rest and restKeywords are further arguments, of unknown number.
	rest, restKeywords *value
	// constructs: the callee is a constructor, and self is new.
	constructs bool
	// resultDropped: the call is a statement.
	resultDropped bool
	// taintsUnread: it matters whether the result is tainted, but not by what.
	taintsUnread bool
	// anyArity asks for the fullest overload, with unknown arguments.
	anyArity bool
	// skipped is the project function that the call stands in for.
	skipped *function
	// instr is the instruction, where the operands are still its own.
	instr *ir.Instr
}

type keyword struct {
	name  string
	value *value
}

// operands lists every argument.
func (c *call) operands() []*value {
	if c.keywords == nil && c.rest == nil && c.restKeywords == nil {
		return c.args
	}
	all := slices.Clone(c.args)
	for _, kw := range c.keywords {
		all = append(all, kw.value)
	}
	return append(all, orUnknown(c.rest), orUnknown(c.restKeywords))
}

func (c *call) takesCallback() bool {
	return slices.ContainsFunc(c.operands(), (*value).mayBeFunction)
}

func (c *call) identity() identity {
	id := hashStart.with(c.name)
	for _, arg := range c.args {
		id = id.and(arg)
	}
	return id
}

func (a *analysis) executeCall(f *frame, in *ir.Instr) *value {
	defer a.calls.release(a.calls.used)
	c := &a.calls.take(1)[0]
	c.mode, c.instr = ir.CallMode(in.Sub), in
	c.resultDropped = !in.Used && c.mode <= ir.Method
	args := f.code.Args(in)
	c.args = make([]*value, 0, len(args))
	for _, arg := range args {
		v := f.get(arg.Value)
		switch name, isKeyword := f.fn.File.Text(arg.Keyword); {
		case arg.Spread:
			a.spreadArgument(c, v)
		case isKeyword:
			c.keywords = append(c.keywords, keyword{name, v})
		case c.rest != nil:
			c.rest = join(c.rest, v)
		default:
			c.args = append(c.args, v)
		}
	}
	target := f.get(in.A)
	switch c.mode {
	case ir.Method:
		if name, ok := f.fn.File.Text(in.B); ok {
			return a.callMethod(target, name, c)
		}
		return a.callComputed(target, f.get(in.B), c)
	case ir.Super:
		c.name, _ = f.fn.File.Text(in.B)
		return a.callSuper(f, c)
	case ir.Decorate:
		return a.decorate(target, c)
	case ir.Include:
		return a.include(target, c)
	default:
		return a.callValue(target, c)
	}
}

func (a *analysis) spreadArgument(c *call, v *value) {
	c.instr = nil
	if len(v.refs) != 1 || len(v.taints) > 0 || v.refs[0].kind != dataObject {
		all := orUnknown(a.elementsOf(v))
		c.rest, c.restKeywords = join(c.rest, all), join(c.restKeywords, all)
		return
	}
	o := v.refs[0]
	held := a.read(o)
	for _, f := range held.fields {
		switch {
		case f.key.name != "":
			c.keywords = append(c.keywords, keyword{f.key.name, f.value})
		case c.rest == nil:
			c.args = append(c.args, f.value)
		default:
			c.rest = join(c.rest, f.value)
		}
	}
	switch {
	case held.rest == nil && !o.partial:
	case o.shape == ir.Map:
		c.restKeywords = join(c.restKeywords, orUnknown(held.rest))
	default:
		c.rest = join(c.rest, orUnknown(held.rest))
	}
}

func (v *value) mayBeFunction() bool { return slices.ContainsFunc(v.refs, isFunction) }

func isFunction(o *object) bool { return o.kind == closureObject || o.kind == setterObject }

// callValue calls whatever a value may be.
func (a *analysis) callValue(callee *value, template *call) *value {
	if a.program.Traits.CallableText && callee.isConst() && callee.consts[0].Kind == ir.StringConst {
		var named *value
		for _, c := range callee.consts {
			if template.mode == ir.Construct {
				named = join(named, a.lookUpClass(c.Text))
			} else {
				named = join(named, a.lookUp(c.Text))
			}
		}
		callee = named
	}
	callee = a.through(callee)
	if len(callee.refs) == 0 || !a.nest() {
		c := a.copyOf(template)
		if len(callee.taints) > 0 {
			c.self = join(c.self, callee)
		}
		return a.callUnknown(c)
	}
	defer a.unnest()
	return a.either(len(callee.refs), func(i int) *value { return a.callObject(callee.refs[i], a.copyOf(template)) })
}

func (a *analysis) callObject(o *object, c *call) *value {
	switch o.kind {
	case closureObject:
		if c.mode == ir.Construct {
			return a.construct(o, c)
		}
		return a.callClosure(o, c)
	case classObject:
		return a.construct(o, c)
	case nameObject:
		if o.behaviour != nil {
			c.self, c.args, c.instr = o.self, append(slices.Clip(o.bound), c.args...), nil
		} else if c.mode == ir.Method {
			c.self, c.instr = nil, nil
		}
		return a.callNode(o.typ, c)
	case setterObject:
		if len(c.args) > 0 {
			a.put(o.self, o.key.value(), a.await(c.args[0]), false)
		}
		return unknown
	case dataObject:
		return a.callData(o, c)
	default:
		return a.callUnknown(c)
	}
}

func (a *analysis) callData(o *object, c *call) *value {
	c.self, c.mode = o.value, ir.Method
	if held := a.read(o); a.program.Traits.CallableText && o.isContainer() && len(held.fields) == 2 {
		receiver := held.fields[0].value
		if name, ok := receiver.text(); ok {
			receiver = a.lookUpClass(name)
		}
		return a.callComputed(receiver, held.fields[1].value, c)
	}
	if o.class != nil {
		if m := a.findInClass(o.class, callMethodKey, c); m.value != nil {
			return a.callValue(m.value, c)
		}
		if only := a.methodsOf(o); a.program.Traits.Overloads && only != nil && len(only.refs) == 1 {
			return a.callValue(only, c) // an object that stands in for a lambda
		}
	}
	if n := o.typ.member(ir.CallMethod); n != nil {
		return a.callNode(n, c)
	}
	if o.typ != nil && o.typ.parent != nil && o.typ.segment == "()" || o.typ.has(model.Decorator) {
		return a.callNode(o.typ, c)
	}
	return a.callUnknown(c)
}

func (a *analysis) callNode(n *node, c *call) *value {
	c.node, c.name = n, n.segment
	return a.callModels(n.models, c)
}

func (a *analysis) callModels(models []*model.Model, c *call) *value {
	result := a.applyModels(models, model.Call, c)
	if n := c.node; n.has(model.Decorator) && a.state != nil { // a decorator factory: app.route("/")
		factory := a.newObject(nameObject, &behaviour{bound: c.args, keywords: c.keywords})
		factory.typ = n
		if index := slices.IndexFunc(c.args, (*value).mayBeFunction); index >= 0 {
			a.applyDecoratorModels(factory, c.args[index])
		}
		if len(result.refs) == 0 || result.refs[0].typ == n {
			return factory.value
		}
	}
	return result
}

// callUnknown is a call of which nothing is known but its operands.
func (a *analysis) callUnknown(c *call) *value {
	c.node = nil
	return a.applyModels(nil, model.Call, c)
}
