package flow

import (
	"iter"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"assay/internal/ir"
	"assay/internal/model"
)

// A program is the linked files of one language.
type program struct {
	*Program
	rules     *model.Rules
	sinkRules []*model.Rule
	// remoteSinks are those at which request data is a flaw.
	remoteSinks model.Kinds
	audit       bool
	// numbersCount: some rule holds even a number dangerous.
	numbersCount bool

	root, anyType                                             *node
	textType, listType, mapType, bagType, regexType, funcType *node
	assigns, params                                           map[string][]*model.Model
	named                                                     []*model.Model
	// shadowed counts the project's functions that have the one-word name of a library's.
	shadowed int
	listings []listing
	// callNames holds the names for which callable may have an answer, and callables the answers so far.
	callNames *nameSet
	callables sync.Map

	modules []*module
	// scripts and templates index each File.Main by its file's stem.
	scripts, templates map[string][]*function
	methods            map[string][]*function
	// fieldFunctions indexes functions by the fields that they are stored in.
	fieldFunctions map[string][]*function
	// rowReaders holds the names of the calls that read from a database.
	rowReaders *nameSet
	// reassigned holds the names of fields that are written after construction.
	reassigned *nameSet
	settled    map[settledHit]bool
	// handedOff holds the outcomes of calls that ran by themselves.
	handedOff []*outcome
	// shared is the untrusted data that entries leave for each other.
	shared map[any][]share

	// sinkNames gives the kinds of sink that a method of that name may be.
	sinkNames map[string]model.Kinds

	patterns, nameMeanings, reach, excuses sync.Map
}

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

	mentions []nameHash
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
	taken   []cargo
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

func newProgram(input *Program, options *Options) *program {
	p := &program{
		Program: input, rules: options.Rules, audit: options.Audit,
		root:    &node{foldCase: input.Traits.FoldCase},
		assigns: map[string][]*model.Model{}, params: map[string][]*model.Model{},
		scripts: map[string][]*function{}, methods: map[string][]*function{}, shared: map[any][]share{},
		settled: map[settledHit]bool{},
	}
	for _, rule := range options.Rules.All() {
		if rule.Sink != 0 {
			p.sinkRules = append(p.sinkRules, rule)
			p.numbersCount = p.numbersCount || rule.Grammar == "" && rule.From&^weakKinds != 0
		}
	}
	p.remoteSinks = p.sinksFor(model.Remote)
	p.addModels()
	builtin := func(name string) *node {
		if name == "" {
			return nil
		}
		return p.root.add(name)
	}
	traits := &input.Traits
	p.textType, p.listType, p.mapType = builtin(traits.TextType), builtin(traits.ListType), builtin(traits.MapType)
	p.bagType, p.regexType, p.funcType = builtin(traits.BagType), builtin(traits.RegexType), builtin(traits.FuncType)

	files := slices.SortedFunc(slices.Values(input.Files), func(a, b *ir.File) int { return strings.Compare(a.Path, b.Path) })
	for _, file := range files {
		m := &module{program: p, file: file, ready: make(chan struct{})}
		m.tracedOnly = !options.Audit && options.IsSupport != nil && options.IsSupport(file.Path)
		p.modules = append(p.modules, m)
		p.publish(m)
	}
	if traits.Overloads {
		for _, m := range p.modules {
			p.addUnknownTypes(m)
		}
	}
	return p
}

// addUnknownTypes names the imported types that neither a model nor the project
// knows, so that their methods are not guessed to be text's or the project's.
func (p *program) addUnknownTypes(m *module) {
	for _, candidates := range m.file.Names {
		if len(candidates) == 1 && candidates[0].Import == "" && m.resolve(candidates[0]).node == nil {
			p.root.add(candidates[0].Name)
		}
	}
}

func (p *program) builtinType(o *object) *node {
	switch {
	case o.kind != dataObject:
		return nil
	case o.shape == ir.List:
		return p.listType
	case o.shape == ir.Bag:
		return p.bagType
	case o.shape == ir.Map:
		return p.mapType
	}
	return nil
}

// isReassigned reports whether any function may write a field of that name.
func (p *program) isReassigned(k key) bool {
	return p.reassigned == nil || k.name != "" && p.reassigned.has(p.hash(k.name))
}

// methodsNamed returns the project's methods that a call by name alone may mean, if they are few.
func (p *program) methodsNamed(name string, c *call, limit int) []*function {
	var found []*function
	for _, fn := range p.methods[name] {
		isFixed := p.Traits.Structs && c.rest == nil && !slices.ContainsFunc(fn.Params, func(param ir.ParamDecl) bool { return param.Kind == ir.Rest })
		if (p.Traits.Overloads || isFixed) && len(fn.Params) != len(c.args) {
			continue
		}
		if found = append(found, fn); len(found) > limit {
			return nil
		}
	}
	return found
}
