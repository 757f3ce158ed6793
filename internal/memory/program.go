package memory

import (
	"sync"

	"assay/internal/ir"
)

// A program is the files under analysis, linked by name.
type program struct {
	functions []*function
	byFunc    map[*ir.Func]*function
	shared    map[string][]*function
	externals map[string][]*Variable
	// homes gives the file that defines each variable.
	homes map[*Variable]*file
	// changed holds the variables, and changedNames the program-wide ones, that some function may assign.
	changed      map[*Variable]bool
	changedNames map[string]bool
	hasMain      bool
}

type file struct {
	*ir.File
	layout  *Layout
	support bool
	// statics is Layout.Statics, and targets what each name calls; both by index.
	statics []*Variable
	targets []target
}

// A target is what a call runs: a function of the project, a library's, or neither.
type target struct {
	function *function
	effect   *effect
	name     string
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
		byFunc: map[*ir.Func]*function{}, shared: map[string][]*function{}, externals: map[string][]*Variable{},
		homes: map[*Variable]*file{}, changed: map[*Variable]bool{}, changedNames: map[string]bool{},
	}
	var linked []*file
	for _, source := range files {
		if layout, ok := source.Extra.(*Layout); ok {
			linked = append(linked, p.add(&file{File: source, layout: layout, support: isSupport != nil && isSupport(source.Path)}))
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
	const wrapperDepth = 3
	for range wrapperDepth {
		for _, fn := range p.functions {
			fn.exits = fn.exits || !fn.Partial && p.neverReturns(fn)
		}
	}
	return p
}

func (p *program) add(f *file) *file {
	f.statics = make([]*Variable, len(f.Vars))
	for v, variable := range f.layout.Statics {
		f.statics[v], p.homes[variable] = variable, f
	}
	for name, variable := range f.layout.Externals {
		p.externals[name], p.homes[variable] = append(p.externals[name], variable), f
	}
	for _, source := range f.Funcs[1:] {
		fn := &function{Func: source, FuncLayout: f.layout.Funcs[source.Index], id: int32(len(p.functions) + 1), file: f}
		p.functions, p.byFunc[source] = append(p.functions, fn), fn
		if fn.Shared {
			p.shared[fn.Name] = append(p.shared[fn.Name], fn)
		}
		p.hasMain = p.hasMain || fn.Name == "main" && !f.support
	}
	return f
}

// resolve finds what a name means outside the file that uses it. A library's
// function keeps its meaning where the project has a stand-in for it.
func (p *program) resolve(name string, from *file) target {
	t := target{name: name, effect: library().effects[name]}
	if t.effect == nil {
		t.function = nearest(p.shared[name], from, func(fn *function) *file { return fn.file })
		t.soundsFatal = t.function == nil && library().soundsFatal(name)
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

// external returns the program-wide variable that a file means by a name, or nil.
func (p *program) external(name string, from *file) *Variable {
	if own := from.layout.Externals[name]; own != nil {
		return own
	}
	return nearest(p.externals[name], from, func(v *Variable) *file { return p.homes[v] })
}

// named returns what an instruction names, if it names a function outright.
func (p *program) named(f *file, in *ir.Instr) (target, bool) {
	if in.Code == ir.Name {
		return f.targets[in.A], true
	}
	if in.Code == ir.Get && f.statics[in.A] != nil && f.statics[in.A].Func != nil {
		return target{function: p.byFunc[f.statics[in.A].Func], name: f.statics[in.A].Name}, true
	}
	return target{}, false
}

// noteUses records which variables a function may change, and which functions it calls.
func (p *program) noteUses(fn *function) {
	f := fn.file
	var demonstrated map[ir.Value]bool
	for i := len(fn.Instrs) - 1; i > 0; i-- {
		switch in := &fn.Instrs[i]; in.Code {
		case ir.Set, ir.Address:
			if variable := f.statics[in.A]; variable != nil {
				p.changed[variable], fn.keeps = true, fn.keeps || !variable.Type.IsInteger()
			}
		case ir.Store, ir.Pointer:
			fn.keeps = fn.keeps || in.Code == ir.Store && !fn.Notes[i].Type.IsInteger()
			if in.A > 0 && fn.Instrs[in.A].Code == ir.Globals {
				name, _ := f.Text(in.B)
				p.changedNames[name] = true
			}
		case ir.Alloc:
			fn.declaresBuffer = true
		case ir.Call:
			if fn.Name == "main" && isDemonstration(fn.Func, in) {
				if demonstrated == nil {
					demonstrated = map[ir.Value]bool{}
				}
				demonstrated[in.A] = true
			}
		case ir.Name, ir.Get:
			t, _ := p.named(f, in)
			fn.readsInput = fn.readsInput || t.effect != nil && t.effect.readsInput()
			fn.declaresBuffer = fn.declaresBuffer || t.effect != nil && t.effect.Do == "allocate"
			fn.keeps = fn.keeps || t.function != nil || t.effect != nil && t.effect.Do == "free"
			if t.function != nil && t.function != fn && (!f.support || t.function.file.support) {
				t.function.called = t.function.called || !demonstrated[ir.Value(i)] || !t.function.Shared
			}
		}
	}
}

// isDemonstration reports whether a call passes only literals, text among them.
// Such a call from main says nothing of what other callers may pass.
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

// neverReturns reports whether every way through a function ends in a call that exits.
func (p *program) neverReturns(fn *function) bool {
	seen := make([]bool, len(fn.Blocks))
	var returns func(index int32) bool
	returns = func(index int32) bool {
		if index < 0 || seen[index] {
			return false
		}
		seen[index] = true
		block := &fn.Blocks[index]
		for i := block.First; i < block.End; i++ {
			if in := &fn.Instrs[i]; in.Code == ir.Call && in.A > 0 {
				if t, ok := p.named(fn.file, &fn.Instrs[in.A]); ok && t.exits() {
					return false
				}
			}
		}
		return fn.Instrs[block.End-1].Code == ir.Return || returns(block.Succs[0]) || returns(block.Succs[1])
	}
	return !returns(0)
}

func (t target) exits() bool {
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
	isExternal := p.homes[v].layout.Externals[v.Name] == v
	return v.Type.Class != Aggregate && !p.changed[v] && (!isExternal || !p.changedNames[v.Name])
}
