package python

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// An imported is one item of an import statement.
type imported struct {
	local string
	// means lists what the local name may stand for, and module is what must run first.
	means  []ir.Global
	module string
}

func (l *lowerer) importsOf(statement syntax.Node) []imported {
	var items []imported
	from := statement.Field("module_name")
	for child := range statement.Children() {
		if child.FieldName() != "name" {
			continue
		}
		name, alias := child.Text(), ""
		if child.Kind() == "aliased_import" {
			name, alias = child.Field("name").Text(), child.Field("alias").Text()
		}
		if from.Exists() {
			items = append(items, l.importMember(from.Text(), name, alias))
		} else {
			items = append(items, l.importModule(name, alias))
		}
	}
	return items
}

func (l *lowerer) importModule(spec, alias string) imported {
	module := l.modules.resolve(spec, "", l.File.Path)
	if alias != "" {
		return imported{alias, []ir.Global{{Import: module}}, module}
	}
	// import a.b.c binds a.
	first, _, _ := strings.Cut(spec, ".")
	outermost := module
	for range strings.Count(spec, ".") {
		if dot := strings.LastIndexByte(outermost, '.'); dot >= 0 {
			outermost = outermost[:dot]
		}
	}
	return imported{first, []ir.Global{{Import: outermost}}, module}
}

func (l *lowerer) importMember(spec, member, alias string) imported {
	if alias == "" {
		alias = member
	}
	module := l.modules.resolve(spec, member, l.File.Path)
	means := []ir.Global{{Import: module, Name: member}}
	if inProject(module) && !strings.HasPrefix(spec, ".") {
		// The module was a guess; if it lacks the member, a library was meant.
		means = append(means, ir.Global{Name: spec + "." + member})
	}
	return imported{alias, means, module}
}

func (l *lowerer) declareImports(statement syntax.Node) {
	if statement.Find("wildcard_import").Exists() {
		module := l.modules.resolve(statement.Field("module_name").Text(), "", l.File.Path)
		kept := l.wildcards[:min(len(l.wildcards), maxWildcards-1)]
		l.wildcards = slices.Insert(kept, 0, module)
		l.File.Reexports = append(l.File.Reexports, l.NameOf(ir.Global{Import: module}))
	}
	for _, item := range l.importsOf(statement) {
		if l.isOwnSubmodule(item) {
			l.scope.bind(item.local, &binding{variable: l.NewVar(item.local)})
		}
		if library, _, _ := strings.Cut(item.module, "."); !slices.Contains(l.libraries, library) {
			l.libraries = append(l.libraries, library)
		}
		b := l.declare(l.scope, item.local)
		for _, meaning := range item.means {
			if len(b.imports) < maxMeanings && !slices.Contains(b.imports, meaning) {
				b.imports = append(b.imports, meaning)
			}
		}
	}
}

const (
	// maxMeanings bounds the alternatives kept for a name that is imported again and again.
	maxMeanings = 8
	// maxWildcards is how many of the latest wildcard imports an unbound name is looked for in.
	maxWildcards = 64
)

func (l *lowerer) importStatement(statement syntax.Node) {
	l.At(statement.Span())
	for _, item := range l.importsOf(statement) {
		if inProject(item.module) {
			l.NameOf(ir.Global{Import: item.module}) // orders the initialisers
		}
		l.write(item.local, l.Name(l.NameOf(item.means...)))
	}
}

// isOwnSubmodule reports a package's import of its submodule, which an export of that name would hide.
func (l *lowerer) isOwnSubmodule(item imported) bool {
	return item.means[0] == ir.Global{Import: l.File.Module, Name: item.local} && l.scope.bindings[item.local] == nil
}
