package python

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// This file tells what a dotted expression names, without running anything.

// staticName lists the program-wide names that a dotted expression may have.
func (l *lowerer) staticName(n syntax.Node) []ir.Global {
	switch n.Kind() {
	case "identifier":
		return l.staticRoot(n.Text())
	case "attribute":
		return members(l.staticName(n.Field("object")), n.Field("attribute").Text())
	}
	return nil
}

func (l *lowerer) staticRoot(name string) []ir.Global {
	switch b := l.lookup(name); {
	case b == nil:
		return l.unbound(name)
	case len(b.imports) > 0:
		return b.imports
	case b == l.top.bindings[name]:
		return []ir.Global{{Name: l.File.Module + "." + name}}
	}
	return nil
}

func members(owners []ir.Global, member string) []ir.Global {
	owners = slices.Clone(owners)
	for i := range owners {
		owners[i].Name = joinNames(owners[i].Name, member)
	}
	return owners
}

func joinNames(owner, member string) string {
	if owner == "" || member == "" {
		return owner + member
	}
	return owner + "." + member
}

// libraryName spells out the import or built-in that an expression names, or gives "".
func (l *lowerer) libraryName(n syntax.Node) string {
	names := l.staticName(n)
	if len(names) == 0 {
		return ""
	}
	last := names[len(names)-1]
	return joinNames(last.Import, last.Name)
}

func lastSegment(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// isProjectName reports whether the likeliest of a name's meanings is in the project.
func isProjectName(meanings []ir.Global) bool {
	return len(meanings) > 0 && inProject(joinNames(meanings[0].Import, meanings[0].Name))
}
