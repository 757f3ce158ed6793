package flow

import (
	"slices"

	"assay/internal/ir"
)

// maxFieldFunctions is how many functions may be kept under one field name for a call to try them all.
const maxFieldFunctions = 16

// indexFieldFunctions lists the functions that the module puts into fields, as in a table of commands.
func (m *module) indexFieldFunctions() {
	for i := 0; i < len(m.functions) && !m.file.TestOnly; i++ {
		fn := &m.functions[i]
		note := func(field, stored ir.Value) {
			name, isNamed := m.file.Text(field)
			if !isNamed {
				return
			}
			for _, held := range fn.functionsIn(stored) {
				m.program.fieldFunctions[name] = appendNew(m.program.fieldFunctions[name], held)
			}
		}
		for j := range fn.Instrs {
			switch in := &fn.Instrs[j]; {
			case in.Code == ir.Store:
				note(in.B, in.C)
			case in.Code == ir.Call && ir.CallMode(in.Sub) == ir.Construct:
				for _, arg := range fn.Args(in) {
					note(arg.Keyword, arg.Value)
				}
			}
		}
	}
}

// functionsIn returns the functions that an operand plainly is, without running anything.
func (fn *function) functionsIn(operand ir.Value) []*function {
	if operand <= 0 {
		return nil
	}
	m := fn.module
	switch in := &fn.Instrs[operand]; in.Code {
	case ir.Closure:
		return []*function{&m.functions[in.A]}
	case ir.Get:
		if decl := &m.file.Vars[in.A]; decl.Cell && decl.Owner.Index == 0 {
			return symbol{m, ir.Var(in.A)}.functions()
		} else if !m.program.Traits.Structs { // a factory's return { find, save }
			return slices.DeleteFunc(fn.literals(), func(inner *function) bool { return inner.name != decl.Name })
		}
	case ir.Name:
		if n := m.names[in.A].node; n != nil && len(n.symbols) == 1 {
			return n.symbols[0].functions()
		}
	case ir.Load: // a method as a value
		if name, _ := m.file.Text(in.B); len(m.program.methods[name]) == 1 {
			return m.program.methods[name]
		}
	case ir.Op:
		if ir.Operator(in.Sub) == ir.MemberOrSelf {
			return fn.functionsIn(in.A)
		}
	case ir.Call: // a factory
		if makers := fn.functionsIn(in.A); len(makers) == 1 && ir.CallMode(in.Sub) == ir.Plain {
			return makers[0].literals()
		}
	default:
	}
	return nil
}

func (s symbol) functions() []*function {
	held := s.initialValue()
	if held == nil || len(held.refs) != 1 || held.refs[0].kind != closureObject {
		return nil
	}
	return []*function{held.refs[0].fn}
}

// literals lists the functions written in this one that it hands on rather than calls.
func (fn *function) literals() []*function {
	var found []*function
	for i := fn.Index + 1; i < len(fn.module.functions) && fn.module.functions[i].Within(fn.Func); i++ {
		if inner := &fn.module.functions[i]; inner.parent == fn && !inner.calledInPlace {
			found = append(found, inner)
		}
	}
	return found
}

// callField calls a field of an object that was filled out of view, by trying
// what the program keeps under that name. It returns nil if nothing is worth trying.
func (a *analysis) callField(c *call) *value {
	kept := a.program.fieldFunctions[c.name]
	if len(kept) == 0 || len(kept) > maxFieldFunctions || a.mode != entryMode {
		return nil
	}
	if !a.program.Traits.Structs && !a.isOnCollaborator(c) { // where any object may hold functions, names are too common
		return nil
	}
	kept = slices.DeleteFunc(slices.Clone(kept), func(fn *function) bool {
		return len(fn.Params) != len(c.args) || a.sketch != nil && fn.closure == nil || !a.worthGuessing(fn, c)
	})
	if len(kept) == 0 {
		return nil
	}
	return a.either(len(kept), func(i int) *value {
		fn, guess := kept[i], *c
		closure := fn.closure
		if closure == nil { // the variables of the function around it are unknown
			closure = a.newObject(closureObject, &behaviour{fn: fn, env: fn.module.env})
		}
		guess.self = a.receiverFor(closure, unknown)
		return a.callClosure(closure, &guess)
	})
}
