package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// A callback is a function argument whose parameters a model's flows fill.
type callback struct {
	function *value
	args     []*value
	rest     *value
	ran      bool
	result   *value
}

func (x *application) callback(function *value) *callback {
	index := slices.IndexFunc(x.callbacks, func(cb *callback) bool {
		return cb.function == function || len(function.refs) > 0 && slices.Equal(cb.function.refs, function.refs)
	})
	if index < 0 {
		index, x.callbacks = len(x.callbacks), append(x.callbacks, &callback{function: function})
	}
	return x.callbacks[index]
}

func (x *application) runCallback(cb *callback) *value {
	if !cb.ran {
		cb.ran = true
		for i := range cb.args {
			cb.args[i] = orUnknown(cb.args[i])
		}
		cb.result = x.surviving(func() *value {
			return x.callValue(cb.function, &call{args: cb.args, rest: orUnknown(cb.rest)})
		})
	}
	return cb.result
}

func (x *application) argument(p *model.Path) *value {
	if p.Index >= 0 && p.Index < len(x.args) {
		return x.args[p.Index]
	}
	var v *value
	if p.Keyword != "" {
		v = x.keyword(p.Keyword)
	}
	if v == nil && p.Index >= 0 {
		v = x.rest
	}
	return v
}

// roots returns each value that a path's root names.
func (x *application) roots(p *model.Path) []*value {
	if p.Root == model.ArgumentsFrom {
		values := x.args[min(p.Index, len(x.args)):]
		if x.rest != nil {
			values = append(slices.Clip(values), x.rest)
		}
		return values
	}
	if v := x.root(p); v != nil {
		return []*value{v}
	}
	return nil
}

// root returns what a root that stands for one value names; nil if it is absent.
func (x *application) root(p *model.Path) *value {
	switch p.Root {
	case model.Argument:
		return x.argument(p)
	case model.LastArgument:
		if x.rest == nil && len(x.args) > 0 {
			return x.args[len(x.args)-1]
		}
		return x.rest
	case model.Keywords:
		return x.keywordMap(x.keywords, x.restKeywords)
	case model.Self:
		return x.self
	case model.Result:
		return x.result
	case model.Globals:
		return x.scriptGlobals()
	case model.Route:
		if x.route != "" {
			return textValue(x.route)
		}
	case model.Literal:
		return constant(p.Const)
	default:
	}
	return nil
}

// readAll returns each value that a path names.
func (x *application) readAll(p *model.Path) []*value {
	roots := x.roots(p)
	if len(p.Steps) == 0 {
		return roots
	}
	var values []*value
	for _, v := range roots {
		if v = x.readSteps(v, p.Steps); v != nil {
			values = append(values, v)
		}
	}
	return values
}

// read joins what a path names; nil if it is surely absent.
func (x *application) read(p *model.Path) *value {
	if p.Root != model.ArgumentsFrom {
		return x.readSteps(x.root(p), p.Steps)
	}
	var all *value
	for _, v := range x.readAll(p) {
		all = join(all, v)
	}
	return all
}

func (x *application) stepKey(s *model.Step) *value {
	switch s.Kind {
	case model.Member:
		return textValue(s.Key)
	case model.MemberOf:
		return x.read(s.KeyOf)
	case model.Append:
		return constant(ir.Const{Kind: ir.KeyConst, Text: "<append>"})
	default:
		return unknown
	}
}

func (x *application) readSteps(v *value, steps []model.Step) *value {
	for i := 0; i < len(steps) && v != nil; i++ {
		switch s := &steps[i]; s.Kind {
		case model.Member, model.MemberOf:
			index := x.stepKey(s)
			switch {
			case index == nil:
				return nil
			case s.Kind == model.Member && v.shape != "" && len(v.refs) == 0 && s.Key != textKey.name:
				return nil // built text has no members, so url and {url} can share a model
			case i+1 < len(steps) && steps[i+1].Kind == model.Setter:
				return x.newObject(setterObject, &behaviour{self: v, key: keyNamed(s.Key)}).value
			}
			v = x.readMember(v, index)
		case model.AnyElement, model.Append:
			v = x.elementsOf(v)
		case model.AnyKey:
			v = x.keysOf(v)
		case model.CallbackResult:
			v = x.runCallback(x.callback(v))
		default:
			return nil
		}
	}
	return v
}

// readMember is a load that sees what models stored, and that says when a member is surely absent.
func (x *application) readMember(base, index *value) *value {
	base = x.through(base)
	if !index.isConst() || len(base.refs) == 0 {
		if base.isConst() {
			return nil
		}
		return x.load(base, index)
	}
	var v *value
	for _, c := range index.consts {
		k := keyOf(c)
		for _, o := range base.refs {
			own := x.ownMember(o, k)
			if class := classOf(o); own == nil && class != nil && x.program.Traits.Overloads {
				if declared, _ := x.fieldDecl(class, k.name); declared == nil {
					own = x.findInClass(class, k, &call{anyArity: true}).value
				}
			}
			if own == nil && o.class != nil && x.program.Traits.Structs && k != textKey && !x.find(o, base, k, nil).found() {
				continue
			}
			if own == nil && (o.class != nil || o.kind != dataObject || o.typ.member(k.name).has(model.Value)) {
				own = x.loadKey(base.withRef(o), k)
			}
			if own == nil {
				own = x.loadMissing(o, base, k)
			}
			if own == nil && (len(base.taints) > 0 || o.partial || o.isContainer() && x.analysis.read(o).stale) {
				own = x.keepingText(base, k)
			}
			v = join(v, own)
		}
	}
	return v
}

// keepingText reads an unknown member; a wrapper's text is the wrapper's own data.
func (x *application) keepingText(base *value, k key) *value {
	if k == textKey {
		return base.withoutRefs()
	}
	return tainted(x.project(base.taints, k.identity(), k.name))
}

// target returns a path's root with an object to write into.
func (x *application) target(p *model.Path, root *value) *value {
	if len(root.refs) > 0 {
		return root
	}
	f := x.frame
	switch {
	case p.Root == model.Result:
		o := x.newData(ir.Record)
		x.result = root.withRef(o)
		x.result.open = len(root.taints) > 0
		if len(p.Steps) > 0 && p.Steps[0].Kind != model.Member && p.Steps[0].Kind != model.MemberOf {
			o.shape = ir.List
		}
		return x.result
	case x.instr == nil:
	case p.Root == model.Self && x.call.mode == ir.Method:
		x.self = x.materialize(f, x.instr.A)
		return x.self
	case p.Root != model.Self:
		for i, arg := range f.code.Args(x.instr) {
			if i < len(x.args) && x.args[i] == root && i >= p.Index {
				x.args[i] = x.materialize(f, arg.Value)
				return x.args[i]
			}
		}
	}
	return root
}

// write carries a value to a path. Only a moved value replaces what was there.
func (x *application) write(p *model.Path, v *value, moves bool) {
	if p.Root == model.Result && len(p.Steps) == 0 {
		if moves && x.result != nil && len(v.refs) > 0 && len(x.result.refs) == 1 && x.result.refs[0].typ == x.node {
			x.result = nil // the call yields its operand, not a new instance
		}
		x.addToResult(v)
		return
	}
	if p.Root == model.Result && x.result == nil {
		x.result = unknown
	}
	for _, root := range x.roots(p) {
		if at := slices.IndexFunc(p.Steps, func(s model.Step) bool { return s.Kind == model.CallbackParam }); at >= 0 {
			x.writeParam(x.readSteps(root, p.Steps[:at]), p.Steps[at:], v, moves)
		} else if root.moved && len(p.Steps) == 1 && keyNamed(p.Steps[0].Key) == textKey {
			x.appendText(x.holders(root), []*value{v})
		} else if len(p.Steps) > 0 {
			x.writeSteps(x.holders(x.target(p, root)), p.Steps, v, moves)
		} else if len(v.taints)+len(v.refs) > 0 || len(root.refs) > 0 {
			x.fillOut(x.target(p, root), v, moves)
		}
	}
}

func (x *application) writeParam(function *value, steps []model.Step, v *value, moves bool) {
	if function == nil || function.isConst() && !x.program.Traits.CallableText || function == unknown {
		return
	}
	cb, index := x.callback(function), steps[0].Index
	for len(cb.args) <= index {
		cb.args = append(cb.args, nil)
	}
	if len(steps) == 1 {
		cb.args[index] = join(cb.args[index], v)
		return
	}
	if cb.args[index] == nil {
		cb.args[index] = x.newData(shapeFor(steps[1:], ir.Record)).value
	}
	x.writeSteps(cb.args[index], steps[1:], v, moves)
}

// shapeFor makes a list of a container whose elements have parts that a model writes, such as rows.
func shapeFor(steps []model.Step, otherwise ir.Shape) ir.Shape {
	if len(steps) > 1 && steps[0].Kind == model.AnyElement {
		return ir.List
	}
	return otherwise
}

func (x *application) writeSteps(base *value, steps []model.Step, v *value, moves bool) {
	index := x.stepKey(&steps[0])
	if index == nil {
		return
	}
	if steps[0].Kind == model.AnyKey {
		for _, o := range base.refs {
			c := x.analysis.write(o)
			c.keys, c.rest = join(c.keys, v), join(c.rest, unknown)
		}
		return
	}
	if len(steps) == 1 {
		x.put(base, index, v, len(base.refs) == 1 && (moves || steps[0].Kind == model.Append))
		return
	}
	inner := x.readMember(base, index)
	if steps[0].Kind == model.AnyElement || steps[0].Kind == model.Append {
		inner = x.elementsOf(base)
	}
	if inner == nil || len(inner.refs) == 0 {
		shape := shapeFor(steps[1:], ir.Map)
		if k := keyNamed(steps[1].Key); steps[1].Kind == model.Append || steps[1].Kind == model.Member && k.name == "" {
			shape = ir.List
		}
		inner = x.newData(shape).value
		x.put(base, index, inner, len(base.refs) == 1)
	}
	x.writeSteps(inner, steps[1:], v, moves)
}

// fillOut writes into an operand itself, as a decoder fills its out-parameter.
func (x *application) fillOut(target, v *value, moves bool) {
	for _, o := range target.refs {
		switch {
		case isPointer(o) && moves:
			x.putThrough(o, v, len(target.refs) == 1)
		case isPointer(o):
			held := x.deref(o)
			if x.nest() {
				x.fillOut(held, v, false)
				x.unnest()
			}
			x.putThrough(o, held.withTaints(joinTaints(held.taints, v.taints)).opened(), true)
		case o.kind == dataObject:
			c := x.analysis.write(o)
			for i := range c.fields {
				if f := &c.fields[i]; o.typ == nil {
					f.value = join(f.value, tainted(x.project(v.taints, f.key.identity(), f.key.name)))
				}
			}
			if c.rest = join(c.rest, v); x.program.Traits.Structs { // the data says which members are set
				c.keys = join(c.keys, tainted(v.taints))
			}
		}
	}
}
