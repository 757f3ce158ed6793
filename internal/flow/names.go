package flow

import (
	"sort"
	"strings"

	"assay/internal/ir"
	"assay/internal/model"
)

type symbol struct {
	module   *module
	variable ir.Var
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
