package flow

import (
	"slices"
	"sort"
	"strings"
	"sync"

	"assay/internal/ir"
	"assay/internal/model"
)

// A node is one name in a language's tree of dotted names, which holds both
// the libraries that models describe and what the project exports. Its methods accept nil.
type node struct {
	segment  string
	parent   *node
	children map[string]*node
	foldCase bool

	models    []*model.Model
	selectors uint16
	extends   []*node
	// givesSources: an instance of this type is a way to untrusted data.
	givesSources bool
	// takesHandlers: it is a router or the like, on which a callee may register handlers.
	takesHandlers bool

	// symbols are the project's variables of this name, sorted by path.
	symbols []symbol
	// module is the file whose exports are below this name.
	module    *module
	inProject bool

	alone     [1]*node
	valueOnce sync.Once
	asValue   *value
}

type symbol struct {
	module   *module
	variable ir.Var
}

// segments splits a dotted name, with "()" as a segment of its own.
func segments(name string) []string {
	if strings.Contains(name, "()") {
		name = strings.ReplaceAll(name, "()", ".()")
	}
	return strings.Split(name, ".")
}

func lastSegment(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

func (n *node) child(segment string) *node {
	if n == nil {
		return nil
	}
	if n.foldCase {
		segment = strings.ToLower(segment)
	}
	return n.children[segment]
}

// add returns the node of a dotted name below n, making it if need be.
func (n *node) add(name string) *node {
	for _, segment := range segments(name) {
		next := n.child(segment)
		if next == nil {
			next = &node{segment: segment, parent: n, foldCase: n.foldCase}
			next.alone[0] = next
			if n.foldCase {
				segment = strings.ToLower(segment)
			}
			if n.children == nil {
				n.children = map[string]*node{}
			}
			n.children[segment] = next
		}
		n = next
	}
	return n
}

// at returns the node of a dotted name below n, or nil.
func (n *node) at(name string) *node {
	for _, segment := range segments(name) {
		n = n.child(segment)
	}
	return n
}

const maxSupertypes = 8

// member finds a name below n, or below a type that it extends.
func (n *node) member(name string) *node { return n.memberWithin(name, maxSupertypes) }

func (n *node) memberWithin(name string, depth int) *node {
	own := n.child(name)
	if n == nil || depth == 0 || own != nil && (own.selectors != 0 || own.inProject) {
		return own
	}
	for _, base := range n.extends {
		if inherited := base.memberWithin(name, depth-1); inherited != nil {
			return inherited
		}
	}
	return own
}

// memberOrAny is member, or else what models say of every member.
func (n *node) memberOrAny(name string) *node {
	if own := n.member(name); own != nil {
		return own
	}
	if every := n.member("*"); every.has(model.Value) || every.has(model.Call) || every.hasMembers() {
		return every
	}
	return nil
}

func (n *node) has(selector model.Selector) bool { return n != nil && n.selectors&(1<<selector) != 0 }

func (n *node) hasMembers() bool { return n != nil && len(n.children)+len(n.extends) > 0 }

// hasOwnMembers reports whether calling the name is likely to construct the type that it also names.
func (n *node) hasOwnMembers() bool { return n.hasMembers() && !n.inProject }

// is reports whether n is the other type or extends it.
func (n *node) is(other *node) bool { return n.isWithin(other, maxSupertypes) }

func (n *node) isWithin(other *node, depth int) bool {
	return n != nil && (n == other || depth > 0 && slices.ContainsFunc(n.extends, func(base *node) bool { return base.isWithin(other, depth-1) }))
}

func (n *node) isNumeric() bool {
	return n != nil && slices.ContainsFunc(n.models, func(m *model.Model) bool { return m.Numeric })
}

func (n *node) isSource() bool {
	return n != nil && slices.ContainsFunc(n.models, func(m *model.Model) bool { return m.Selector == model.Value && m.Source != 0 })
}

func (n *node) isInjected() bool {
	return n != nil && (n.givesSources || slices.ContainsFunc(n.models, func(m *model.Model) bool { return m.Injected }))
}

func (n *node) name() string {
	if n.parent == nil || n.parent.parent == nil {
		return n.segment
	}
	return strings.Replace(n.parent.name()+"."+n.segment, ".()", "()", 1)
}

// shown is the name in a message.
func (n *node) shown() string {
	return strings.TrimSuffix(strings.TrimPrefix(n.name(), "*."), ".*")
}

// value is the name as a value.
func (n *node) value() *value {
	if n == nil {
		return unknown
	}
	n.valueOnce.Do(func() {
		o := &object{kind: nameObject, frozen: true, typ: n}
		o.initial, o.value = &contents{of: o, stale: true}, &value{refs: []*object{o}}
		n.asValue = o.value
	})
	return n.asValue
}

// nearestSymbols picks among definitions of one name: the file's own, or those in the nearest folder.
func (n *node) nearestSymbols(from *module) []symbol {
	if len(n.symbols) == 1 {
		return n.symbols
	}
	here := from.file.Path
	at := sort.Search(len(n.symbols), func(i int) bool { return n.symbols[i].module.file.Path >= here })
	if at < len(n.symbols) && n.symbols[at].module == from {
		return n.symbols[at : at+1]
	}
	closeness := func(i int) int {
		if i < 0 || i >= len(n.symbols) {
			return -1
		}
		return strings.LastIndexByte(here[:sharedPrefix(here, n.symbols[i].module.file.Path)], '/') + 1
	}
	best, start, end := max(closeness(at-1), closeness(at)), at, at
	for end-start < maxGuesses && closeness(end) == best {
		end++
	}
	for end-start < maxGuesses && closeness(start-1) == best {
		start--
	}
	return n.symbols[start:end]
}

// A resolved name is a node, and the members still to be read from its value.
type resolved struct {
	node      *node
	rest      []string
	inProject bool
}

func (m *module) name(id ir.NameID) resolved { return m.names[id] }

// choose takes the first candidate that the project defines, else the first that a model knows.
func (m *module) choose(candidates []ir.Global) resolved {
	var best resolved
	for _, candidate := range candidates {
		name := m.resolve(candidate)
		switch {
		case name.inProject && (len(name.rest) == 0 || len(name.node.symbols) > 0):
			return name
		case name.node == nil:
		case best.node == nil, len(name.rest) == 0 && len(best.rest) > 0:
			best = name
		}
	}
	return best
}

func (m *module) resolve(global ir.Global) resolved {
	full := global.Name
	if global.Import != "" {
		prefix, known := m.imports[global.Import]
		if !known {
			prefix = m.program.Resolve(global.Import, m.file.Path)
		}
		if full = prefix; global.Name != "" {
			full += "." + global.Name
		}
	}
	n, rest := m.program.root, full
	var exported *node
	var afterExported string
	for rest != "" && !n.has(model.Value) {
		segment, after, _ := strings.Cut(rest, ".")
		next := n.child(segment)
		if next == nil {
			break
		}
		if n, rest = next, after; len(n.symbols) > 0 {
			exported, afterExported = n, rest
		}
	}
	if exported != nil && rest != "" && n.module == nil {
		n, rest = exported, afterExported
	}
	// A namespace that lacks the rest of the name is no match, unless it has other ways to a member.
	open := len(n.symbols)+len(n.extends) > 0 || n.has(model.Value) || n.child("*") != nil ||
		n.module != nil && len(n.module.file.Reexports) > 0
	if n.parent == nil || rest != "" && !open {
		return resolved{}
	}
	name := resolved{node: n, inProject: n.inProject}
	if rest != "" {
		name.rest = strings.Split(rest, ".")
	}
	return name
}
