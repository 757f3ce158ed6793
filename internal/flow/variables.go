package flow

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/model"
)

// newEnv makes the cells for one call of a function.
func (a *analysis) newEnv(fn *function, outer *env) *env {
	if len(fn.cells) == 0 {
		return outer
	}
	e := &env{fn: fn, outer: outer, cells: make([]*object, len(fn.cells))}
	cells := make([]object, len(fn.cells))
	for i, v := range fn.cells {
		cells[i].kind, cells[i].label = cellObject, fn.File.Vars[v].Name
		e.cells[i] = a.adopt(&cells[i])
	}
	return e
}

// cell returns a variable's cell, or nil if its owner's call is not in view.
func (f *frame) cell(v ir.Var) *object {
	owner := f.fn.File.Vars[v].Owner
	for e := f.env; e != nil; e = e.outer {
		if e.fn.Func == owner {
			return e.cells[f.fn.module.cellIndex[v]]
		}
	}
	return nil
}

func (a *analysis) getCell(cell *object, assignedElsewhere bool) *value {
	if cell == nil {
		return unknown
	}
	c := a.read(cell)
	v := orUnknown(c.rest)
	if assignedElsewhere && (c.stale || a.skippedAny) {
		v = v.opened()
	}
	if c.stale {
		v = join(v, a.sharedInto(cell, anyKey))
	}
	return a.settle(v)
}

func (a *analysis) setCell(cell *object, v *value, strong bool) {
	c := a.write(cell)
	if !strong {
		v = join(c.rest, v)
	}
	c.rest, c.stale = v, c.stale && !strong
	a.label(v, cell.label)
}

func (a *analysis) setVariable(f *frame, variable ir.Var, v *value) {
	cell := f.cell(variable)
	if cell == nil {
		return
	}
	a.setCell(cell, a.assigned(f, cell.label, v), true)
}

// label remembers a name under which other functions may read what an initialiser made.
func (a *analysis) label(v *value, name string) {
	if a.mode == entryMode {
		return
	}
	for _, o := range v.refs {
		if !o.frozen && o.label == "" {
			o.label = name
		}
	}
}

func (a *analysis) pointerTo(base, index *value) *value {
	if len(index.consts) != 1 || !index.isConst() || index.consts[0].Kind == ir.IntConst {
		return base // a pointer into a buffer stands for the buffer
	}
	k := keyOf(index.consts[0])
	if k == derefKey || index.consts[0].Kind == ir.KeyConst {
		return base
	}
	return a.newObject(pointerObject, &behaviour{self: base, key: k}).value
}

// deref returns what a cell or a pointer leads to.
func (a *analysis) deref(o *object) *value {
	if o.kind == cellObject {
		return a.getCell(o, false)
	}
	if !a.nest() {
		return unknown
	}
	defer a.unnest()
	return a.loadKey(o.self, o.key)
}

func isPointer(o *object) bool { return o.kind == cellObject || o.kind == pointerObject }

// through replaces the pointers in a value with what they lead to.
func (a *analysis) through(v *value) *value {
	return a.replaceRefs(v, isPointer, func(o *object) *value {
		if slices.Contains(a.followed, o) { // as in a list whose nodes point to each other's links
			return unknown
		}
		a.followed = append(a.followed, o)
		defer func() { a.followed = a.followed[:len(a.followed)-1] }()
		return a.through(a.deref(o))
	})
}

// settle replaces references to modules that had not run yet with what they turned out to be.
func (a *analysis) settle(v *value) *value {
	if a.mode == initMode {
		return v
	}
	return a.replaceRefs(v, func(o *object) bool { return o.kind == lazyObject }, func(o *object) *value {
		return a.descend(a.symbolValue(o.typ, o.fn.module), o.path)
	})
}

func (a *analysis) replaceRefs(v *value, match func(*object) bool, with func(*object) *value) *value {
	if !slices.ContainsFunc(v.refs, match) {
		return v
	}
	out := v.clone()
	out.refs = slices.DeleteFunc(slices.Clone(v.refs), match)
	if !a.nest() {
		return out.opened()
	}
	defer a.unnest()
	if len(out.refs)+len(out.consts) == 0 && !out.open {
		out = nil
	}
	for _, o := range v.refs {
		if match(o) {
			out = join(out, with(o))
		}
	}
	return out
}

// materialize gives an operand an object to store into, if it has none, and
// writes that back to where the operand was read from.
func (a *analysis) materialize(f *frame, operand ir.Value) *value {
	v := f.get(operand)
	if len(v.refs) > 0 || operand <= 0 || !a.nest() {
		return v
	}
	defer a.unnest()
	origin := &f.code.Instrs[operand]
	if start := startOfBuffer(f.code, origin); start > 0 && a.program.Traits.Buffers {
		f.regs[operand] = join(v, a.materialize(f, start))
		return f.regs[operand]
	}
	o := a.newData(ir.Record)
	o.partial = true
	if origin.Code == ir.Name { // a library's own table, which later reads of the name must see
		if name := f.fn.module.name(ir.NameID(origin.A)); name.node != nil && name.rest == nil {
			o = name.node.value().refs[0]
		}
	}
	v = v.withRef(o)
	v.consts, v.open = nil, true
	f.regs[operand] = v
	switch origin.Code {
	case ir.Get:
		if cell := f.cell(ir.Var(origin.A)); cell != nil {
			a.setCell(cell, v, true)
		}
	case ir.Self:
		f.self = v
	case ir.Param:
		if a.program.Traits.Buffers && int(origin.A) < len(f.params) { // so that filling it counts as a spill
			f.params[origin.A] = v
		}
	case ir.Load:
		if origin.B.IsConst() {
			base := a.materialize(f, origin.A)
			a.put(base, f.get(origin.B), v, len(base.refs) == 1)
		}
	default:
	}
	return v
}

// startOfBuffer returns the pointer that an instruction may have moved along, as in buffer + used, or None.
func startOfBuffer(code *ir.Func, in *ir.Instr) ir.Value {
	switch {
	case in.Code == ir.Op && ir.Operator(in.Sub) == ir.Add:
		return in.A
	case in.Code == ir.Phi:
		if first := code.Operands(in)[0]; first > 0 && code.Instrs[first].Code == ir.Param {
			return first
		}
	}
	return ir.None
}

// global evaluates one of a module's names.
func (a *analysis) global(m *module, id ir.NameID) *value {
	name := m.name(id)
	if name.node == nil {
		return unknown
	}
	return a.descend(a.nodeValue(name.node, nil, m), name.rest)
}

func (a *analysis) descend(v *value, path []string) *value {
	for _, member := range path {
		if name, optional := strings.CutPrefix(member, optionalMember); optional {
			v = a.memberOrSelf(v, textValue(name))
		} else {
			v = a.loadKey(v, keyNamed(member))
		}
	}
	return v
}

// lookUp evaluates a name that the program computed, as a function before a class.
func (a *analysis) lookUp(text string) *value {
	if class, method, ok := strings.Cut(text, "::"); ok {
		return a.methodByPair(textValue(class), textValue(method))
	}
	return a.lookUpUnder(text, a.program.Traits.FunctionPrefix, a.program.Traits.ClassPrefix)
}

func (a *analysis) lookUpClass(text string) *value {
	return a.lookUpUnder(text, a.program.Traits.ClassPrefix)
}

func (a *analysis) lookUpUnder(text string, prefixes ...string) *value {
	m, dotted := a.frame.fn.module, strings.Trim(strings.ReplaceAll(text, `\`, "."), ".")
	var candidates []ir.Global
	for _, prefix := range prefixes {
		if prefix != "" {
			candidates = append(candidates, ir.Global{Name: strings.TrimSuffix(prefix, ".") + "." + dotted})
		}
	}
	candidates = append(candidates, ir.Global{Name: m.file.Module + "." + dotted}, ir.Global{Import: dotted}, ir.Global{Name: dotted})
	for _, candidate := range candidates {
		if name := m.resolve(candidate); name.node != nil && (len(name.node.symbols) > 0 || len(name.rest) == 0) {
			return a.descend(a.nodeValue(name.node, nil, m), name.rest)
		}
	}
	return unknown
}

// nodeValue is the value of a name, as a member of self if that is not nil.
func (a *analysis) nodeValue(n *node, self *value, from *module) *value {
	switch {
	case n.has(model.Value):
		return a.applyModels(n.models, model.Value, a.copyOf(&call{node: n, name: n.segment, self: self}))
	case len(n.symbols) > 0 && !n.has(model.Call):
		return a.symbolValue(n, from)
	case self != nil && n.has(model.Call):
		bound := a.newObject(nameObject, &behaviour{self: self})
		bound.typ = n
		return bound.value
	}
	return n.value()
}

// symbolValue reads the exported variable that a name stands for.
func (a *analysis) symbolValue(n *node, from *module) *value {
	var v *value
	for _, s := range n.nearestSymbols(from) {
		if a.mode == initMode && s.module != a.module {
			if s.module.order > a.module.order {
				return a.lazy(n, from, nil)
			}
			<-s.module.ready
		}
		cell := s.cell()
		if cell == nil {
			return unknown
		}
		if a.read(cell).rest == nil && n.hasChildren() {
			return n.value() // a package that imports its own submodule
		}
		v = join(v, a.getCell(cell, s.module.file.Vars[s.variable].Shared))
	}
	if v == unknown && n.hasChildren() {
		return n.value()
	}
	return v
}

func (a *analysis) lazy(n *node, from *module, path []string) *value {
	o := a.newObject(lazyObject, &behaviour{fn: &from.functions[0], path: path})
	o.typ = n
	return o.value
}

func (a *analysis) makeClosure(f *frame, fn *function) *value {
	closure := a.newObject(closureObject, &behaviour{fn: fn, env: f.env})
	if fn.Kind == ir.Lambda {
		closure.self, closure.home = f.self, f.closure.home
	}
	if a.mode == initMode && fn.module == a.module && fn.closure == nil && fn.parent.runsOnce() {
		fn.closure = closure
	}
	if a.mode == entryMode && fn.closure == nil && fn.root == a.root {
		a.closures = append(a.closures, closure)
	}
	return closure.value
}

// assigned runs the models of a top-level variable, which may make it a source.
func (a *analysis) assigned(f *frame, name string, v *value) *value {
	if models := a.program.assigns[name]; models != nil && f.fn.isTopLevel() {
		if made := a.applyModels(models, model.Assign, &call{name: name, args: []*value{textValue(name), v}}); len(made.taints) > 0 {
			return made
		}
	}
	return v
}

// cell returns the variable's cell, or nil if its module's initialiser failed.
func (s symbol) cell() *object {
	if s.module.env == nil {
		return nil
	}
	return s.module.env.cells[s.module.cellIndex[s.variable]]
}

// initialValue returns what its module's initialiser left in the variable, or nil.
func (s symbol) initialValue() *value {
	if cell := s.cell(); cell != nil {
		return cell.initial.rest
	}
	return nil
}
