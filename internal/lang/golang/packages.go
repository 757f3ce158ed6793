package golang

import (
	"go/ast"
	"path"
	"slices"
	"strings"
	"sync"

	"assay/internal/lang"
	"assay/internal/lazyregexp"
)

// A layout is the project's modules and packages.
type layout struct {
	project lang.Project
	// modules maps the folder of each go.mod to its module path.
	modules map[string]string
	// byFolder and byImportPath index the packages; copies of a module share their import paths.
	byFolder     map[string]*pkg
	byImportPath map[string][]*pkg
	libraries    sync.Map
}

// A pkg is a folder of the project, or a library.
type pkg struct {
	// prefix starts the program-wide names of its members.
	prefix string
	folder string
	files  []string
	// outline reads the declarations on first use. It is nil for a library.
	outline func() *outline
}

func (p *pkg) isLibrary() bool { return p.outline == nil }

type layoutKey struct{}

var moduleDirective = lazyregexp.New(`(?m)^\s*module\s+"?([^\s"]+)`)

func layoutOf(project lang.Project) *layout {
	found, _ := project.Once(layoutKey{}, func() any { return newLayout(project) }).(*layout)
	return found
}

func newLayout(project lang.Project) *layout {
	y := &layout{project: project, modules: map[string]string{}, byFolder: map[string]*pkg{}, byImportPath: map[string][]*pkg{}}
	for _, file := range project.Paths() {
		if path.Base(file) != "go.mod" {
			continue
		}
		// Without a readable module path, imports are matched to folders by their endings.
		if text, err := project.Read(file); err == nil {
			if match := moduleDirective.FindStringSubmatch(text); match != nil {
				y.modules[path.Dir(file)] = match[1]
			}
		}
	}
	for _, file := range project.Paths() {
		if path.Ext(file) != ".go" {
			continue
		}
		folder := path.Dir(file)
		if y.byFolder[folder] == nil {
			p := y.newPackage(folder)
			y.byFolder[folder] = p
			if importPath, ok := y.importPath(folder); ok {
				y.byImportPath[importPath] = append(y.byImportPath[importPath], p)
			}
		}
		if !isTest(file) {
			y.byFolder[folder].files = append(y.byFolder[folder].files, file)
		}
	}
	return y
}

func isTest(file string) bool { return strings.HasSuffix(file, "_test.go") }

func (y *layout) newPackage(folder string) *pkg {
	// The folder keeps copies of a module apart. The import path comes last, for users' models to match.
	p := &pkg{folder: folder, prefix: "@" + strings.ReplaceAll(folder, ".", "_")}
	if importPath, ok := y.importPath(folder); ok {
		p.prefix += "/" + majorVersion.ReplaceAllString(importPath, "$1")
	}
	p.outline = sync.OnceValue(func() *outline { return readOutline(y.project, p.files) })
	return p
}

func (y *layout) packageOf(file string) *pkg {
	if p := y.byFolder[path.Dir(file)]; p != nil {
		return p
	}
	return y.newPackage(path.Dir(file))
}

// importPath names a folder by the nearest go.mod above it.
func (y *layout) importPath(folder string) (string, bool) {
	for root, below := folder, ""; ; root, below = path.Dir(root), path.Join(path.Base(root), below) {
		if module, ok := y.modules[root]; ok {
			return path.Join(module, below), true
		}
		if root == path.Dir(root) {
			return "", false
		}
	}
}

var majorVersion = lazyregexp.New(`[/.]v\d+(/|$)`)

// resolve finds the package that a file imports.
func (y *layout) resolve(spec, from string) *pkg {
	if copies := y.byImportPath[spec]; len(copies) > 0 {
		return slices.MaxFunc(copies, func(a, b *pkg) int { return sharedLength(a.folder, from) - sharedLength(b.folder, from) })
	}
	if p := y.byFolder[path.Join(path.Dir(from), spec)]; p != nil && strings.HasPrefix(spec, ".") {
		return p
	}
	if _, inModule := y.importPath(path.Dir(from)); !inModule {
		if p := y.byEnding(spec, path.Dir(from)); p != nil {
			return p
		}
	}
	known, ok := y.libraries.Load(spec)
	if !ok {
		known, _ = y.libraries.LoadOrStore(spec, &pkg{prefix: majorVersion.ReplaceAllString(spec, "$1")})
	}
	p, _ := known.(*pkg)
	return p
}

// standardFolders are those of the standard library that hold further packages.
var standardFolders = strings.Fields(`archive compress container crypto database debug encoding go hash html image index
	io log math mime net os path regexp runtime sync testing text time unicode`)

// byEnding finds a package whose go.mod is out of view: what follows the module's
// path must name a folder at or above the importing one.
func (y *layout) byEnding(spec, from string) *pkg {
	parts := strings.Split(spec, "/")
	if slices.Contains(standardFolders, parts[0]) {
		return nil
	}
	shortestModule := 1
	if strings.Contains(parts[0], ".") {
		shortestModule = 2
	}
	if parts[0] == "github.com" || parts[0] == "golang.org" {
		shortestModule = 3
	}
	for start := shortestModule; start < len(parts); start++ {
		for root := from; ; root = path.Dir(root) {
			if p := y.byFolder[path.Join(root, path.Join(parts[start:]...))]; p != nil && p.folder != from {
				return p
			}
			if root == path.Dir(root) {
				break
			}
		}
	}
	return nil
}

func sharedLength(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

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
