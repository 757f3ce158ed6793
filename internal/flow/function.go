package flow

import (
	"iter"
	"sync"
	"sync/atomic"

	"assay/internal/ir"
)

// A module is one linked file.
type module struct {
	program   *program
	file      *ir.File
	names     []resolved
	imports   map[string]string
	functions []function
	classes   []class
	cellIndex []int32
	constants []atomic.Pointer[value]
	// tracedOnly: it is test or example code, where only flows from a source are reported.
	tracedOnly bool
	textLike   map[string]bool
	// heldTypes are the top names of library values that it gets from other modules.
	heldTypes []*node

	// order is its place among initialisers; ready is closed once env is frozen.
	order int
	ready chan struct{}
	env   *env
}

// A function is a lowered function and what the rounds have learned of it.
// All of it is written between rounds, or by its own module's initialiser.
type function struct {
	*ir.Func
	module *module
	parent *function
	class  *class
	// name is Func.Name, or else the variable or member that it is stored in.
	name          string
	cells         []ir.Var
	isConstructor bool
	// calledInPlace marks a function that is called where it is written.
	calledInPlace bool
	// modelled is the name whose models replace it.
	modelled *node

	// closure is set if the function can be run without first running another;
	// root is the nearest such function around it.
	closure *object
	root    *function
	// host is another root that made it and ran it as a handler.
	host *function

	// mentions is sorted.
	mentions []nameHash
	// storesOutside: it may write what outlives its call. readsRows: it may read from a database.
	storesOutside, readsRows bool
	// wanted: it, or a function inside it with the same root, is worth running as an entry.
	wanted bool
	// followsParameters: it is near enough to a sink for its parameters to be worth tainting.
	followsParameters bool
	// leaked is the untrusted data that it may return, whatever its arguments.
	leaked []*taint
	// spills: it leaves such data in its caller's objects. reaches: its callers decide whether it has a flaw.
	spills, reaches bool
	// setsGlobals names the shared variables in which it leaves such data.
	setsGlobals []nameHash
	sketchOnce  sync.Once
	sketch      *sketch
	roles       []role
	// taken is the cargo of the calls that were handed off to it.
	taken   history
	outcome *outcome
}

// functions yields every function, in the order of their files.
func (p *program) functions() iter.Seq[*function] {
	return func(yield func(*function) bool) {
		for _, m := range p.modules {
			for i := range m.functions {
				if !yield(&m.functions[i]) {
					return
				}
			}
		}
	}
}

func (fn *function) isTopLevel() bool { return fn.Index == 0 || fn.Func == fn.File.Main }

func (fn *function) hasChildren() bool {
	siblings := fn.module.functions
	return fn.Index+1 < len(siblings) && siblings[fn.Index+1].parent == fn
}

// runsOnce reports whether the function is part of its module's initialisation.
func (fn *function) runsOnce() bool {
	return fn != nil && (fn.Index == 0 || fn.calledInPlace && fn.parent.runsOnce())
}
