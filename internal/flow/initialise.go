package flow

import (
	"slices"

	"assay/internal/ir"
)

// initOrder sorts modules so that each comes after those that its initialiser
// names, and far enough after them for workers seldom to wait.
func (p *program) initOrder() []*module {
	levels := make(map[*module]int, len(p.modules))
	var level func(m *module) int
	level = func(m *module) int {
		if known, visited := levels[m]; visited {
			return known
		}
		levels[m] = 0 // what a cycle sees
		highest := 0
		for _, needed := range m.needs() {
			highest = max(highest, level(needed))
		}
		levels[m] = highest + 1
		return highest + 1
	}
	for _, m := range p.modules {
		level(m)
	}
	order := slices.Clone(p.modules)
	slices.SortStableFunc(order, func(a, b *module) int { return levels[a] - levels[b] })
	for i, m := range order {
		m.order = i
	}
	return order
}

func (m *module) needs() []*module {
	var needed []*module
	for i := range m.functions {
		fn := &m.functions[i]
		for j := 0; fn.runsOnce() && j < len(fn.Instrs); j++ {
			if fn.Instrs[j].Code != ir.Name {
				continue
			}
			switch n := m.names[fn.Instrs[j].A].node; {
			case n == nil:
			case len(n.symbols) > 0:
				for _, s := range n.nearestSymbols(m) {
					needed = append(needed, s.module)
				}
			case n.module != nil:
				needed = append(needed, n.module)
			}
		}
	}
	return needed
}

func (p *program) newAnalysis(mode analysisMode, m *module) *analysis {
	a := &analysis{program: p, mode: mode, module: m, site: site{file: m.file}}
	a.scratch, _ = spareScratch.Get().(*scratch)
	a.limit = maxSteps
	a.state = &state{epoch: a.newEpoch()}
	return a
}

// initialise runs the module's top level and freezes what it leaves.
func (m *module) initialise() {
	a, top := m.program.newAnalysis(initMode, m), &m.functions[0]
	a.limit += 2 * len(m.file.Source)
	defer close(m.ready)
	defer func() { // even after a failure, others may read only frozen objects
		if a.state == nil {
			a.state = &state{}
		}
		a.freeze()
	}()
	if m.env = a.newEnv(top, nil); m.env == nil {
		m.env = &env{fn: top}
	}
	top.closure = a.newObject(closureObject, &behaviour{fn: top, env: m.env})
	a.runToEnd(a.newFrame(top.closure, nil))
	a.close()
}

// runToEnd runs a frame that has no caller, and leaves the state in which it ends, however it does.
func (a *analysis) runToEnd(f *frame) *value {
	before := a.fork(a.state)
	result := a.run(f)
	for _, s := range [...]*state{f.thrown.state, f.last, before} {
		if a.state == nil {
			a.state = s
		}
	}
	return result
}

// findRoots gives every top-level function a closure, and every function its root.
func (m *module) findRoots() {
	for i := range m.functions {
		fn := &m.functions[i]
		if fn.closure == nil && (i == 0 || fn.parent.Index == 0) {
			o := &object{kind: closureObject, frozen: true, initial: noContents, behaviour: &behaviour{fn: fn, env: m.env}}
			o.value, fn.closure = &value{refs: []*object{o}}, o
		}
		if fn.root = fn; fn.closure == nil {
			fn.root = fn.parent.root
		}
	}
}

// indexDeclarations lists methods by name, scripts by stem and each class's subclasses.
func (p *program) indexDeclarations(templates map[string][]*function) {
	p.templates = templates
	for _, m := range p.modules {
		for i := range m.functions {
			switch fn := &m.functions[i]; {
			case fn.Func == m.file.Main:
				stem := stemOf(m.file.Path)
				if p.scripts[stem] = append(p.scripts[stem], fn); len(fn.Params) > 0 {
					templates[stem] = append(templates[stem], fn)
				}
			case fn.closure != nil && !m.file.TestOnly && !fn.Abstract && !fn.isConstructor && fn.Kind == ir.MethodFunc:
				p.methods[fn.name] = append(p.methods[fn.name], fn)
			}
		}
		a := p.newAnalysis(templateMode, m)
		a.frame = &frame{fn: &m.functions[0]}
		for i := range m.classes {
			sub := m.classes[i].object
			if sub == nil {
				continue
			}
			a.steps = 0
			m.classes[i].line = a.ancestry(sub)
			for _, base := range m.classes[i].line[1:] {
				if m.classes[i].extendsLibrary = m.classes[i].extendsLibrary || base.typ != nil; base.kind == classObject {
					base.decl.subclasses = append(base.decl.subclasses, sub)
				}
			}
		}
		a.close()
	}
	p.fieldFunctions = map[string][]*function{}
	for i := 0; (p.Traits.Structs || p.Traits.PathImports) && i < len(p.modules); i++ {
		p.modules[i].indexFieldFunctions()
	}
}
