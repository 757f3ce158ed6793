package golang

import (
	"go/ast"
	"path"
	"slices"
	"strings"

	"assay/internal/ir"
)

func (l *lowerer) readImports(specs []*ast.ImportSpec) {
	l.imports = make(map[string]*pkg, len(specs))
	for _, spec := range specs {
		importPath := strings.Trim(spec.Path.Value, "\"`")
		l.servesProfiles = l.servesProfiles || importPath == profiler
		switch p := l.layout.resolve(importPath, l.b.File.Path); {
		case spec.Name != nil && spec.Name.Name == ".":
			l.dotImports = append(l.dotImports, p)
		case spec.Name != nil:
			l.imports[spec.Name.Name] = p
		case !p.isLibrary() && p.outline().name != "":
			l.imports[p.outline().name] = p
		default:
			l.imports[customaryName(p.prefix)] = p
			if last := path.Base(importPath); l.imports[last] == nil { // as in k8s.io/api/core/v1
				l.imports[last] = p
			}
		}
	}
}

// customaryName guesses a library's package name from its path, such as redis for go-redis.
func customaryName(importPath string) string {
	name := strings.TrimPrefix(strings.TrimPrefix(path.Base(importPath), "go-"), "go.")
	if end := strings.IndexAny(name, "-."); end > 0 {
		return name[:end]
	}
	return name
}

// importedMember splits an expression such as http.Get.
func (l *lowerer) importedMember(e ast.Expr) (*pkg, string) {
	if selector, ok := e.(*ast.SelectorExpr); ok {
		if name, ok := selector.X.(*ast.Ident); ok && l.imports[name.Name] != nil && l.scope.Lookup(name.Name) == 0 {
			return l.imports[name.Name], selector.Sel.Name
		}
	}
	return nil, ""
}

// memberOf returns the package whose top level declares what an expression
// names. It is nil for locals, predeclared names and all that is not a name.
func (l *lowerer) memberOf(e ast.Expr) (*pkg, string) {
	name, ok := e.(*ast.Ident)
	if !ok {
		return l.importedMember(e)
	}
	if v := l.scope.Lookup(name.Name); v != 0 {
		if v == l.fileScope.Own(name.Name) {
			return l.own, name.Name
		}
		return nil, ""
	}
	if _, declared := l.own.outline().members[name.Name]; declared {
		return l.own, name.Name
	}
	if isPredeclared(name.Name) {
		return nil, ""
	}
	for _, p := range l.dotImports {
		if p.isLibrary() {
			continue
		}
		if _, declared := p.outline().members[name.Name]; declared {
			return p, name.Name
		}
	}
	if i := slices.IndexFunc(l.dotImports, (*pkg).isLibrary); i >= 0 && name.IsExported() {
		return l.dotImports[i], name.Name
	}
	return l.own, name.Name
}

func (l *lowerer) isLibraryName(e ast.Expr) bool {
	p, _ := l.memberOf(withoutArguments(e))
	return p != nil && p.isLibrary()
}

func (l *lowerer) memberName(p *pkg, name string) ir.NameID {
	if !slices.Contains(l.dotImports, p) {
		return l.b.NameOf(ir.Global{Name: p.prefix + "." + name})
	}
	return l.b.NameOf(l.candidates(p, name)...)
}

// candidates lists what a member may be: one of a dot-imported library may as well be another's.
func (l *lowerer) candidates(p *pkg, name string) []ir.Global {
	names := []ir.Global{{Name: p.prefix + "." + name}}
	if p.isLibrary() && slices.Contains(l.dotImports, p) {
		for _, other := range l.dotImports {
			if other != p && other.isLibrary() {
				names = append(names, ir.Global{Name: other.prefix + "." + name})
			}
		}
	}
	return names
}

// isPackage reports whether a member that was found in p may belong to the library with that path.
func (l *lowerer) isPackage(p *pkg, path string) bool {
	return p.prefix == path || p.isLibrary() && slices.Contains(l.dotImports, p) &&
		slices.ContainsFunc(l.dotImports, func(other *pkg) bool { return other.prefix == path })
}

// predeclared returns the name of the built-in that an expression is, or "".
func (l *lowerer) predeclared(e ast.Expr) string {
	if name, ok := ast.Unparen(e).(*ast.Ident); ok && isPredeclared(name.Name) && l.scope.Lookup(name.Name) == 0 {
		if p, _ := l.memberOf(name); p == nil {
			return name.Name
		}
	}
	return ""
}
