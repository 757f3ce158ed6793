package java

import (
	"path"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/syntax"
)

// imports is what a file's header says about names.
type imports struct {
	// prefix is the package's name and a dot, or empty.
	prefix string
	// single maps a simple name to the type or static member imported under it.
	single map[string]string
	// statics maps a statically imported member to its class.
	statics                    map[string]string
	wildcards, staticWildcards []string
	resolved                   map[string]ir.NameID
	sources                    sourceIndex
}

// A sourceIndex maps the simple name of a class to the files named after it.
type sourceIndex map[string][]string

type sourceIndexKey struct{}

func indexSources(project lang.Project) sourceIndex {
	return project.Once(sourceIndexKey{}, func() any {
		index := sourceIndex{}
		for _, file := range project.Paths() {
			if name, ok := strings.CutSuffix(path.Base(file), ".java"); ok {
				index[name] = append(index[name], file)
			}
		}
		return index
	}).(sourceIndex)
}

func (l *lowerer) readImports(root syntax.Node) {
	l.imports = imports{
		single: map[string]string{}, statics: map[string]string{},
		resolved: map[string]ir.NameID{}, sources: indexSources(l.project),
	}
	for n := range root.Children() {
		switch n.Kind() {
		case "package_declaration":
			for part := range n.Children() {
				l.b.File.Module = dotted(part)
			}
			l.prefix = l.b.File.Module + "."
		case "import_declaration":
			l.readImport(n)
		}
	}
}

func (l *lowerer) readImport(n syntax.Node) {
	name := dotted(n.Child(0))
	static, wildcard := n.Find("static").Exists(), n.Find("asterisk").Exists()
	owner, simple := splitLast(name)
	switch {
	case static && wildcard:
		l.staticWildcards = append(l.staticWildcards, name)
	case wildcard:
		l.wildcards = append(l.wildcards, name)
	case static:
		l.statics[simple] = owner
	default:
		l.single[simple] = name
	}
}

// nameOf interns the qualified names that something may have.
func (l *lowerer) nameOf(qualified ...string) ir.NameID {
	candidates := make([]ir.Global, len(qualified))
	for i, name := range qualified {
		candidates[i].Name = name
	}
	return l.b.NameOf(candidates...)
}

// importedName resolves a type's name that this file does not declare.
func (l *lowerer) importedName(name string) ir.NameID {
	id, ok := l.resolved[name]
	if !ok {
		id = l.nameOf(l.candidates(name)...)
		l.resolved[name] = id
	}
	return id
}

// candidates lists what a type's name may mean, in the compiler's order.
func (l *lowerer) candidates(name string) []string {
	first, _, isDotted := strings.Cut(name, ".")
	if imported, ok := l.single[first]; ok {
		return []string{imported + name[len(first):]}
	}
	if owner, ok := l.statics[first]; ok {
		return []string{owner + "." + name}
	}
	if isDotted && !startsUpper(first) {
		return []string{name}
	}
	names := []string{l.prefix + name}
	for _, wildcard := range l.wildcards {
		names = append(names, wildcard+"."+name)
	}
	for _, wildcard := range l.staticWildcards {
		names = append(names, wildcard+"."+name)
	}
	return append(names, "java.lang."+name)
}

// importsPackage reports whether a simple name may come from a package or one below it.
func (l *lowerer) importsPackage(name, packagePrefix string) bool {
	for _, candidate := range l.candidates(name) {
		if strings.HasPrefix(candidate, packagePrefix) {
			return true
		}
	}
	return false
}

// staticOwner returns the project's class from which a wildcard imports a member, or "".
func (l *lowerer) staticOwner(member string) string {
	for _, owner := range l.staticWildcards {
		_, simple := splitLast(owner)
		for _, file := range l.sources[simple] {
			if staticMembers(l.project, file)[member] {
				return owner
			}
		}
	}
	return ""
}

type staticMembersKey struct{ file string }

// staticMembers lists the fields, constants and methods of a file's top-level classes.
func staticMembers(project lang.Project, file string) map[string]bool {
	return project.Once(staticMembersKey{file}, func() any {
		members := map[string]bool{}
		// A file that cannot be read or parsed is reported when its own turn comes.
		source, _ := project.Read(file)
		root, _ := parser.Parse(source)
		defer root.Release()
		root.Walk(func(n syntax.Node) bool {
			switch n.Kind() {
			case "method_declaration", "variable_declarator", "enum_constant":
				members[n.Field("name").Text()] = true
				return false
			}
			return n.Kind() != "block" && n.Kind() != "constructor_body"
		})
		return members
	}).(map[string]bool)
}

func (l *lowerer) isEnum(name string) bool { return l.isDeclaredAs("enum", name) }

type declarationKey struct{ keyword, name string }

// isDeclaredAs reports whether the project declares a simple name with the keyword enum or interface.
func (l *lowerer) isDeclaredAs(keyword, name string) bool {
	if c := l.findClass(name); c != nil {
		return c.is(keyword + "_declaration")
	}
	files := l.sources[name]
	return len(files) == 1 && l.project.Once(declarationKey{keyword, name}, func() any {
		source, _ := l.project.Read(files[0]) // reported when the file's own turn comes
		_, rest, found := strings.Cut(source, keyword+" "+name)
		return found && strings.IndexAny(rest, " \n{<") == 0
	}).(bool)
}

// dotted returns a qualified name without the layout, comments and type arguments in it.
func dotted(n syntax.Node) string {
	text := n.Text()
	if !strings.ContainsAny(text, " \t\n/<@") {
		return text
	}
	var parts []string
	n.Walk(func(part syntax.Node) bool {
		switch part.Kind() {
		case "identifier", "type_identifier":
			parts = append(parts, part.Text())
		case "type_arguments", "annotation", "marker_annotation":
			return false
		}
		return true
	})
	return strings.Join(parts, ".")
}

func splitLast(name string) (owner, simple string) {
	dot := strings.LastIndexByte(name, '.')
	return name[:max(dot, 0)], name[dot+1:]
}

func startsUpper(name string) bool { return name != "" && 'A' <= name[0] && name[0] <= 'Z' }

// looksLikeType tells Widget from WIDGET and widget.
func looksLikeType(name string) bool { return startsUpper(name) && name != strings.ToUpper(name) }
