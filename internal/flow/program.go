package flow

import (
	"slices"
	"strings"
	"sync"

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

	// root is the top of the tree of names; anyType is "*" in it.
	root, anyType *node
	// These are the language's own types, or nil where it has none.
	textType, listType, mapType, bagType, regexType, funcType *node
	// listings holds every model. Those that select no name in the tree are in assigns, params or named too.
	listings        []listing
	assigns, params map[string][]*model.Model
	named           []*model.Model
	// shadowed counts the project's functions that have the one-word name of a library's.
	shadowed int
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

	// These remember answers that all runs share.
	patterns, nameMeanings, reach, excuses sync.Map
}

func newProgram(input *Program, options *Options) *program {
	p := &program{
		Program: input,
		rules:   options.Rules,
		audit:   options.Audit,
		root:    &node{foldCase: input.Traits.FoldCase},
		assigns: map[string][]*model.Model{},
		params:  map[string][]*model.Model{},
		scripts: map[string][]*function{},
		methods: map[string][]*function{},
		shared:  map[any][]share{},
		settled: map[settledHit]bool{},
	}
	p.findSinkRules()
	p.addModels()
	p.addBuiltinTypes()
	p.addModules(options.IsSupport)
	return p
}

func (p *program) findSinkRules() {
	for _, rule := range p.rules.All() {
		if rule.Sink == 0 {
			continue
		}
		p.sinkRules = append(p.sinkRules, rule)
		if rule.Grammar == "" && rule.From&^weakKinds != 0 {
			p.numbersCount = true
		}
	}
	p.remoteSinks = p.sinksFor(model.Remote)
}

func (p *program) addBuiltinTypes() {
	add := func(name string) *node {
		if name == "" {
			return nil
		}
		return p.root.add(name)
	}
	p.textType = add(p.Traits.TextType)
	p.listType = add(p.Traits.ListType)
	p.mapType = add(p.Traits.MapType)
	p.bagType = add(p.Traits.BagType)
	p.regexType = add(p.Traits.RegexType)
	p.funcType = add(p.Traits.FuncType)
}

func (p *program) addModules(isSupport func(path string) bool) {
	byPath := func(a, b *ir.File) int { return strings.Compare(a.Path, b.Path) }
	for _, file := range slices.SortedFunc(slices.Values(p.Files), byPath) {
		m := &module{program: p, file: file, ready: make(chan struct{})}
		m.tracedOnly = !p.audit && isSupport != nil && isSupport(file.Path)
		p.modules = append(p.modules, m)
		p.publish(m)
	}
	if p.Traits.Overloads {
		for _, m := range p.modules {
			p.addUnknownTypes(m)
		}
	}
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
		if !p.countFits(fn, c) {
			continue
		}
		if found = append(found, fn); len(found) > limit {
			return nil
		}
	}
	return found
}

// countFits reports whether the language lets a call with that many arguments reach the function.
func (p *program) countFits(fn *function, c *call) bool {
	switch {
	case len(fn.Params) == len(c.args):
		return true
	case p.Traits.Overloads:
		return false
	}
	isRest := func(param ir.ParamDecl) bool { return param.Kind == ir.Rest }
	return !p.Traits.Structs || c.rest != nil || slices.ContainsFunc(fn.Params, isRest)
}
