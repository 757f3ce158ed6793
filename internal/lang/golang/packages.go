package golang

import (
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
	tree := &layout{
		project: project, modules: map[string]string{},
		byFolder: map[string]*pkg{}, byImportPath: map[string][]*pkg{},
	}
	for _, file := range project.Paths() {
		if path.Base(file) != "go.mod" {
			continue
		}
		// Without a readable module path, imports are matched to folders by their endings.
		if text, err := project.Read(file); err == nil {
			if match := moduleDirective.FindStringSubmatch(text); match != nil {
				tree.modules[path.Dir(file)] = match[1]
			}
		}
	}
	for _, file := range project.Paths() {
		if path.Ext(file) != ".go" {
			continue
		}
		folder := path.Dir(file)
		if tree.byFolder[folder] == nil {
			p := tree.newPackage(folder)
			tree.byFolder[folder] = p
			if importPath, ok := tree.importPath(folder); ok {
				tree.byImportPath[importPath] = append(tree.byImportPath[importPath], p)
			}
		}
		if !isTest(file) {
			tree.byFolder[folder].files = append(tree.byFolder[folder].files, file)
		}
	}
	return tree
}

func isTest(file string) bool { return strings.HasSuffix(file, "_test.go") }

func (tree *layout) newPackage(folder string) *pkg {
	// The folder keeps copies of a module apart. The import path comes last, for users' models to match.
	p := &pkg{folder: folder, prefix: "@" + strings.ReplaceAll(folder, ".", "_")}
	if importPath, ok := tree.importPath(folder); ok {
		p.prefix += "/" + majorVersion.ReplaceAllString(importPath, "$1")
	}
	p.outline = sync.OnceValue(func() *outline { return readOutline(tree.project, p.files) })
	return p
}

func (tree *layout) packageOf(file string) *pkg {
	if p := tree.byFolder[path.Dir(file)]; p != nil {
		return p
	}
	return tree.newPackage(path.Dir(file))
}

// importPath names a folder by the nearest go.mod above it.
func (tree *layout) importPath(folder string) (string, bool) {
	for root, below := folder, ""; ; root, below = path.Dir(root), path.Join(path.Base(root), below) {
		if module, ok := tree.modules[root]; ok {
			return path.Join(module, below), true
		}
		if root == path.Dir(root) {
			return "", false
		}
	}
}

var majorVersion = lazyregexp.New(`[/.]v\d+(/|$)`)

// resolve finds the package that a file imports.
func (tree *layout) resolve(spec, from string) *pkg {
	if copies := tree.byImportPath[spec]; len(copies) > 0 {
		return slices.MaxFunc(copies, func(a, b *pkg) int { return sharedLength(a.folder, from) - sharedLength(b.folder, from) })
	}
	if p := tree.byFolder[path.Join(path.Dir(from), spec)]; p != nil && strings.HasPrefix(spec, ".") {
		return p
	}
	if _, inModule := tree.importPath(path.Dir(from)); !inModule {
		if p := tree.byEnding(spec, path.Dir(from)); p != nil {
			return p
		}
	}
	known, ok := tree.libraries.Load(spec)
	if !ok {
		known, _ = tree.libraries.LoadOrStore(spec, &pkg{prefix: majorVersion.ReplaceAllString(spec, "$1")})
	}
	p, _ := known.(*pkg)
	return p
}

// standardFolders are those of the standard library that hold further packages.
var standardFolders = strings.Fields(`archive compress container crypto database debug encoding go hash html image index
	io log math mime net os path regexp runtime sync testing text time unicode`)

// byEnding finds a package whose go.mod is out of view: what follows the module's
// path must name a folder at or above the importing one.
func (tree *layout) byEnding(spec, from string) *pkg {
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
			if p := tree.byFolder[path.Join(root, path.Join(parts[start:]...))]; p != nil && p.folder != from {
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
