package memory

import (
	"sync"

	"assay/internal/ir"
)

// A program is the files under analysis, linked by name.
type program struct {
	functions []*function
	shared    map[string][]*function
	externals map[string][]*Variable
	// changedNames holds the program-wide variables that some function may assign.
	changedNames map[string]bool
	// ids numbers the names that nothing in the project defines.
	ids       map[string]int32
	variables int32
	hasMain   bool
}

type file struct {
	*ir.File
	id      int32
	layout  *Layout
	support bool
	// statics is Layout.Statics, and targets what each name calls; both by index.
	statics []*Variable
	targets []target
	// globals is what each variable that the file reaches by name means, by the constant or variable that names it.
	globals map[int32]global
}

// A global is a variable that is reached by name: its definition, or else an id for the name.
type global struct {
	variable *Variable
	id       int32
}

// A target is what a call runs: a function of the project, a library's, or neither.
type target struct {
	function *function
	effect   *effect
	name     string
	// id is set if function is not.
	id int32
	// soundsFatal marks an unknown function with a name such as die or fatal_error.
	soundsFatal bool
}

type function struct {
	*ir.Func
	FuncLayout
	id   int32
	file *file
	// called marks a function whose arguments the project's own code decides.
	called bool
	// exits marks a function that never returns.
	exits bool
	// readsInput marks a function that calls a library function for input.
	readsInput bool
	// declaresBuffer marks a function with an array or an allocation of its own.
	declaresBuffer bool
	// keeps marks a function that may store or free a pointer that it is given.
	keeps bool

	once  sync.Once
	ssa   *ir.Func
	loops loopForest
}

// isTest also takes in a main that only some build has, as under "#ifdef TEST".
func (f *function) isTest() bool { return f.file.support || f.Unusual && f.Name == "main" }

// prepare builds what only a function that is run needs.
func (f *function) prepare() *function {
	f.once.Do(func() {
		f.ssa = f.SSA()
		f.loops = findLoops(f.ssa)
	})
	return f
}

func link(files []*ir.File, isSupport func(string) bool) *program {
	p := &program{
		shared: map[string][]*function{}, externals: map[string][]*Variable{},
		ids: map[string]int32{}, changedNames: map[string]bool{},
	}
	var linked []*file
	for _, source := range files {
		if layout, ok := source.Extra.(*Layout); ok {
			linked = append(linked, p.add(&file{File: source, id: int32(len(linked)), layout: layout, support: isSupport != nil && isSupport(source.Path)}))
		}
	}
	for _, f := range linked {
		f.targets = make([]target, len(f.Names))
		for id := 1; id < len(f.Names); id++ {
			f.targets[id] = p.resolve(f.Names[id][0].Name, f)
		}
	}
	for _, fn := range p.functions {
		p.noteUses(fn)
	}
	p.markExits()
	return p
}

func (p *program) add(f *file) *file {
	first := len(p.functions)
	for _, source := range f.Funcs[1:] {
		fn := &function{Func: source, FuncLayout: f.layout.Funcs[source.Index], id: int32(len(p.functions) + 1), file: f}
		p.functions = append(p.functions, fn)
		if fn.Shared {
			p.shared[fn.Name] = append(p.shared[fn.Name], fn)
		}
		p.hasMain = p.hasMain || fn.Name == "main" && !f.support
	}
	adopt := func(v *Variable) {
		p.variables++
		v.id, v.home = p.variables, f
		if v.Func != nil {
			v.target = &target{function: p.functions[first+v.Func.Index-1], name: v.Name}
		}
	}
	f.statics = make([]*Variable, len(f.Vars))
	for v, variable := range f.layout.Statics {
		f.statics[v] = variable
		adopt(variable)
	}
	for name, variable := range f.layout.Externals {
		p.externals[name] = append(p.externals[name], variable)
		adopt(variable)
	}
	return f
}

func (p *program) idOf(name string) int32 {
	id, ok := p.ids[name]
	if !ok {
		id = int32(len(p.ids) + 1)
		p.ids[name] = id
	}
	return id
}

// resolve finds what a name means outside the file that uses it. A library's
// function keeps its meaning where the project has a stand-in for it.
func (p *program) resolve(name string, from *file) target {
	t := target{name: name, effect: library().effects[name]}
	if t.effect == nil {
		t.function = nearest(p.shared[name], from, func(fn *function) *file { return fn.file })
		t.soundsFatal = t.function == nil && library().soundsFatal(name)
	}
	if t.function == nil {
		t.id = p.idOf(name)
	}
	return t
}

// nearest picks the definition whose path shares the most with a file's; none if two are as near.
func nearest[T any](candidates []*T, from *file, home func(*T) *file) *T {
	const maxCandidates = 64
	var best *T
	bestScore := -1
	for _, candidate := range candidates[:min(len(candidates), maxCandidates)] {
		path, score := home(candidate).Path, 0
		for score < min(len(path), len(from.Path)) && path[score] == from.Path[score] {
			score++
		}
		if score > bestScore {
			best, bestScore = candidate, score
		} else if score == bestScore {
			best = nil
		}
	}
	return best
}

// linkGlobal works out which variable a file means by a name, and keeps that under the operand that gives the name.
func (p *program) linkGlobal(f *file, operand ir.Value, name string) {
	if _, linked := f.globals[int32(operand)]; linked {
		return
	}
	g := global{id: p.idOf(name)}
	if operand.IsConst() { // any other is a header's static variable
		g.variable = f.layout.Externals[name]
		if g.variable == nil {
			g.variable = nearest(p.externals[name], f, func(v *Variable) *file { return v.home })
		}
	}
	if f.globals == nil {
		f.globals = map[int32]global{}
	}
	f.globals[int32(operand)] = g
}

// named returns what an instruction names, if it names a function outright, and otherwise nil.
func (f *file) named(in *ir.Instr) *target {
	switch {
	case in.Code == ir.Name:
		return &f.targets[in.A]
	case in.Code == ir.Get && f.statics[in.A] != nil:
		return f.statics[in.A].target
	}
	return nil
}

// noteUses records which variables a function uses and may change, and which functions it calls.
func (p *program) noteUses(fn *function) {
	f, demonstrated := fn.file, demonstrations(fn.Func)
	for i := 1; i < len(fn.Instrs); i++ {
		in := &fn.Instrs[i]
		switch in.Code {
		case ir.Get, ir.Set, ir.Address:
			p.noteVariable(fn, in)
		case ir.Load, ir.Store, ir.Pointer:
			fn.keeps = fn.keeps || in.Code == ir.Store && !fn.Notes[i].Type.IsInteger()
			if in.A > 0 && fn.Instrs[in.A].Code == ir.Globals {
				name, _ := f.Text(in.B)
				if p.linkGlobal(f, in.B, name); in.Code != ir.Load {
					p.changedNames[name] = true
				}
			}
		case ir.Alloc:
			fn.declaresBuffer = true
		}
		if t := f.named(in); t != nil {
			fn.noteTarget(t, demonstrated[ir.Value(i)])
		}
	}
}

func (p *program) noteVariable(fn *function, in *ir.Instr) {
	f := fn.file
	switch variable, declared := f.statics[in.A], &f.Vars[in.A]; {
	case variable == nil && declared.Owner != fn.Func:
		p.linkGlobal(f, in.A, declared.Name)
	case variable != nil && in.Code != ir.Get:
		variable.changed = true
		fn.keeps = fn.keeps || !variable.Type.IsInteger()
	}
}

// noteTarget records what follows from a function's naming another.
func (f *function) noteTarget(t *target, demonstrated bool) {
	if t.effect != nil {
		f.readsInput = f.readsInput || t.effect.readsInput()
		f.declaresBuffer = f.declaresBuffer || t.effect.Do == "allocate"
		f.keeps = f.keeps || t.effect.Do == "free"
	}
	callee := t.function
	if callee == nil {
		return
	}
	f.keeps = true
	isOnlyTested := f.file.support && !callee.file.support
	if callee != f && !isOnlyTested && (!demonstrated || !callee.Shared) {
		callee.called = true
	}
}

// demonstrations holds the callees of main's calls that say nothing of what other callers may pass.
func demonstrations(fn *ir.Func) map[ir.Value]bool {
	if fn.Name != "main" {
		return nil
	}
	callees := map[ir.Value]bool{}
	for i := range fn.Instrs {
		if in := &fn.Instrs[i]; in.Code == ir.Call && isDemonstration(fn, in) {
			callees[in.A] = true
		}
	}
	return callees
}

// isDemonstration reports whether a call passes only literals, text among them.
func isDemonstration(fn *ir.Func, call *ir.Instr) bool {
	hasText := false
	for _, arg := range fn.Args(call) {
		if !arg.Value.IsConst() {
			return false
		}
		_, isText := fn.File.Text(arg.Value)
		hasText = hasText || isText
	}
	return hasText
}

// isOpen reports whether code outside the project chooses a function's arguments.
func (p *program) isOpen(fn *function) bool {
	if fn.file.support || fn.Name == "main" {
		return false
	}
	return !fn.called || fn.Public && !p.hasMain
}

// markExits marks the functions that never return, through a few levels of wrappers.
func (p *program) markExits() {
	const wrapperDepth = 3
	var seen []bool
	for round, changed := 0, true; round < wrapperDepth && changed; round++ {
		changed = false
		for _, fn := range p.functions {
			seen = append(seen[:0], make([]bool, len(fn.Blocks))...)
			if !fn.exits && !fn.Partial && !fn.mayReturnFrom(0, seen) {
				fn.exits, changed = true, true
			}
		}
	}
}

// mayReturnFrom reports whether some way on from a block gets to a return, past no call that exits.
func (f *function) mayReturnFrom(index int32, seen []bool) bool {
	if index < 0 || seen[index] {
		return false
	}
	seen[index] = true
	block := &f.Blocks[index]
	for i := block.First; i < block.End; i++ {
		if in := &f.Instrs[i]; in.Code == ir.Call && in.A > 0 {
			if t := f.file.named(&f.Instrs[in.A]); t != nil && t.exits() {
				return false
			}
		}
	}
	return f.Instrs[block.End-1].Code == ir.Return || f.mayReturnFrom(block.Succs[0], seen) || f.mayReturnFrom(block.Succs[1], seen)
}

func (t *target) exits() bool {
	switch {
	case t.function != nil:
		return t.function.exits
	case t.effect != nil:
		return t.effect.Do == "exit" && !t.effect.Unless.isSet()
	}
	return t.soundsFatal
}

// isFixed reports whether a variable always holds its initial value.
func (p *program) isFixed(v *Variable) bool {
	if v.ReadOnly || v.Volatile {
		return !v.Volatile
	}
	isExternal := v.home.layout.Externals[v.Name] == v
	return v.Type.Class != Aggregate && !v.changed && (!isExternal || !p.changedNames[v.Name])
}
