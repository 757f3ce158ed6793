package flow

import (
	"path"
	"slices"
	"strings"
	"sync/atomic"

	"assay/internal/ir"
	"assay/internal/model"
)

func (p *program) publish(m *module) {
	inProject := func(name string) *node {
		n := p.root.add(name)
		for above := n; above != nil && !above.inProject; above = above.parent {
			above.inProject = above.selectors == 0 || above == n
		}
		return n
	}
	if m.file.Module != "" {
		inProject(m.file.Module).module = m
	}
	for _, export := range m.file.Exports {
		n := inProject(export.Name)
		if own := strings.TrimPrefix(export.Name, p.Traits.FunctionPrefix); own != export.Name && p.root.child(own).has(model.Call) {
			p.shadowed++
		}
		n.symbols = append(n.symbols, symbol{m, export.Var})
	}
}

// link resolves the module's names and describes its functions.
func (m *module) link() {
	file := m.file
	m.imports, m.names = map[string]string{}, make([]resolved, len(file.Names))
	for id, candidates := range file.Names {
		for _, candidate := range candidates {
			if _, known := m.imports[candidate.Import]; !known && candidate.Import != "" {
				m.imports[candidate.Import] = m.program.Resolve(candidate.Import, file.Path)
			}
		}
		m.names[id] = m.choose(candidates)
	}
	m.constants = make([]atomic.Pointer[value], len(file.Consts))
	m.classes = make([]class, len(file.Classes))
	classes := make(map[*ir.ClassDecl]*class, len(file.Classes))
	for i, decl := range file.Classes {
		m.classes[i].ClassDecl, m.classes[i].module = decl, m
		classes[decl] = &m.classes[i]
	}
	m.functions = make([]function, len(file.Funcs))
	for i, lowered := range file.Funcs {
		fn := &m.functions[i]
		fn.Func, fn.module, fn.class, fn.name = lowered, m, classes[lowered.Class], lowered.Name
		if lowered.Parent != nil {
			fn.parent = &m.functions[lowered.Parent.Index]
		}
	}
	m.cellIndex = make([]int32, len(file.Vars))
	for v, decl := range file.Vars {
		if decl.Cell {
			owner := &m.functions[decl.Owner.Index]
			m.cellIndex[v], owner.cells = int32(len(owner.cells)), append(owner.cells, ir.Var(v))
		}
	}
	for i := range m.functions {
		if fn := &m.functions[i]; fn.hasChildren() {
			m.describeChildren(fn)
		}
	}
	for i := range m.functions {
		m.functions[i].modelled = m.modelFor(&m.functions[i])
	}
}

// describeChildren learns from how a function uses the functions written in it.
func (m *module) describeChildren(parent *function) {
	written := func(v ir.Value) *function {
		if v > 0 && parent.Instrs[v].Code == ir.Closure {
			return &m.functions[parent.Instrs[v].A]
		}
		return nil
	}
	for i := range parent.Instrs {
		switch in := &parent.Instrs[i]; in.Code {
		case ir.Call:
			if child := written(in.A); child != nil {
				child.calledInPlace = true
			}
		case ir.Set:
			if child := written(in.B); child != nil && child.name == "" {
				child.name = m.file.Vars[in.A].Name
			}
		case ir.Store:
			member, _ := m.file.Text(in.B)
			if child := written(in.C); child != nil {
				if child.isConstructor = member == ir.Constructor || member == ir.FieldInit; child.name == "" {
					child.name = member
				}
			}
		default:
		}
	}
}

// minShadowed is how many of a library's global functions a project must define to count as a
// copy of that library. With fewer, its redirect() or db_query() is its own.
const minShadowed = 32

var dotted = strings.NewReplacer("/", ".", "@", "")

// modelFor finds the model name that a function's qualified name ends in.
func (m *module) modelFor(fn *function) *node {
	candidates := m.program.callable(fn.name)
	if len(candidates) == 0 {
		return nil
	}
	own := "." + fn.name
	if fn.Class != nil {
		own = "." + fn.Class.Name + own
	} else if owner := m.name(fn.Owner).node; owner != nil {
		own = "." + owner.segment + own
	}
	byModule := "." + strings.TrimPrefix(dotted.Replace(m.file.Module)+own, ".")
	byPath := "." + dotted.Replace(strings.TrimSuffix(m.file.Path, path.Ext(m.file.Path))) + own
	spellings := [...]string{strings.ToLower(byModule), strings.ToLower(byPath)}
	isInCopyOfLibrary := m.program.shadowed >= minShadowed && fn.parent != nil && fn.parent.isTopLevel()
	for _, n := range candidates {
		name := "." + strings.ToLower(dotted.Replace(n.shown()))
		isSpecific := strings.Count(name, ".") > 1 || slices.ContainsFunc(n.models, func(m *model.Model) bool { return m.User })
		for _, qualified := range spellings {
			if isInCopyOfLibrary && qualified == name || isSpecific && strings.HasSuffix(qualified, name) {
				return n
			}
		}
	}
	return nil
}
