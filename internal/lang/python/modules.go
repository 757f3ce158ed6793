package python

import (
	_ "embed"
	"path"
	"slices"
	"strings"

	"assay/internal/lang"
)

// projectRoot is the name of the scan's base folder, and the prefix of every project module.
const projectRoot = "@"

//go:embed installed.txt
var installedNames string

// modules finds the project's modules without knowing sys.path. Its paths have no file ending.
type modules struct {
	// files holds modules and packages; folders holds all that has Python source below it.
	files, packages, folders map[string]bool
	// parents maps a module's or folder's own name to the folders that hold one.
	parents map[string][]string
	// base is the deepest folder that holds all the source.
	base string
	// installed holds the names that mean a library unless the project plainly shadows them.
	installed map[string]bool
}

type modulesKey struct{}

func modulesOf(project lang.Project) *modules {
	if project == nil {
		return indexModules(nil)
	}
	return project.Once(modulesKey{}, func() any { return indexModules(project.Paths()) }).(*modules)
}

func indexModules(paths []string) *modules {
	m := &modules{
		files: map[string]bool{}, packages: map[string]bool{}, folders: map[string]bool{},
		parents: map[string][]string{}, installed: map[string]bool{},
	}
	for line := range strings.Lines(installedNames) {
		line, _, _ = strings.Cut(line, "#")
		for name := range strings.FieldsSeq(line) {
			m.installed[name] = true
		}
	}
	for _, file := range paths {
		if stem, ok := strings.CutSuffix(file, ".py"); ok {
			m.add(stem)
		}
	}
	return m
}

func (m *modules) add(stem string) {
	folder := path.Dir(stem)
	if m.base == "" {
		m.base = folder
	}
	for !isTop(m.base) && folder != m.base && !strings.HasPrefix(folder, m.base+"/") {
		m.base = path.Dir(m.base)
	}
	if path.Base(stem) == "__init__" {
		m.files[folder], m.packages[folder] = true, true
	} else {
		m.files[stem] = true
		m.parents[path.Base(stem)] = append(m.parents[path.Base(stem)], folder)
	}
	for ; !isTop(folder) && !m.folders[folder]; folder = path.Dir(folder) {
		m.folders[folder] = true
		m.parents[path.Base(folder)] = append(m.parents[path.Base(folder)], path.Dir(folder))
	}
}

func isTop(folder string) bool { return folder == "." || folder == "/" }

// moduleName gives the program-wide name of a source file.
func moduleName(file string) string {
	stem := strings.TrimSuffix(file, path.Ext(file))
	if path.Base(stem) == "__init__" {
		stem = path.Dir(stem)
	}
	return dotted(stem)
}

var pathToName = strings.NewReplacer(".", "·", "/", ".")

func dotted(stem string) string {
	if isTop(stem) {
		return projectRoot
	}
	return projectRoot + "." + pathToName.Replace(strings.TrimPrefix(stem, "/"))
}

func inProject(name string) bool { return strings.HasPrefix(name, projectRoot) }

// resolve names the module that the file at from imports as spec. The member,
// if any, is what it takes from there: it tells a namespace package from a
// folder that only shares a library's name.
func (m *modules) resolve(spec, member, from string) string {
	if inProject(spec) {
		return spec
	}
	name := strings.TrimLeft(spec, ".")
	relative := strings.ReplaceAll(name, ".", "/")
	if dots := len(spec) - len(name); dots > 0 {
		return dotted(path.Join(path.Dir(from), strings.Repeat("../", dots-1), relative))
	}
	if stem, ok := m.find(relative, member, from); ok {
		return dotted(stem)
	}
	return spec
}

func (m *modules) find(relative, member, from string) (string, bool) {
	first, _, _ := strings.Cut(relative, "/")
	holds := func(root string) bool {
		stem := path.Join(root, relative)
		return m.files[stem] && stem+".py" != from || m.hasSubmodule(stem, member)
	}
	roots := m.parents[first]
	if len(roots) > 0 {
		for _, root := range m.foldersAbove(from) {
			if (!m.installed[first] || m.shadows(root)) && holds(root) {
				return path.Join(root, relative), true
			}
		}
	}
	if m.installed[first] {
		return "", false
	}
	if root, ok := m.nearest(roots, from, holds); ok {
		return path.Join(root, relative), true
	}
	return m.findFromInside(relative, member)
}

func (m *modules) hasSubmodule(stem, name string) bool {
	return name != "" && m.files[path.Join(stem, name)]
}

// foldersAbove lists where a program that holds the file may be run from: most likely a folder that is no package.
func (m *modules) foldersAbove(file string) []string {
	var plain, packages []string
	for folder := path.Dir(file); ; folder = path.Dir(folder) {
		if m.packages[folder] {
			packages = append(packages, folder)
		} else {
			plain = append(plain, folder)
		}
		if isTop(folder) {
			return append(plain, packages...)
		}
	}
}

// shadows reports whether a module in the folder hides a library of its name.
// A copy of the standard library does not: the models describe that very code.
func (m *modules) shadows(folder string) bool {
	return !m.packages[folder] && !m.files[path.Join(folder, "os")]
}

// nearest picks among source folders beside the file's own, such as src or another app's.
func (m *modules) nearest(roots []string, from string, holds func(string) bool) (best string, ok bool) {
	longest := -1
	for _, root := range roots {
		shared := 0
		for shared < min(len(root), len(from)) && root[shared] == from[shared] {
			shared++
		}
		if shared > longest && !m.packages[root] && holds(root) {
			best, longest = root, shared
		}
	}
	return best, longest >= 0
}

// findFromInside serves a scan that starts inside a package, where the leading names are not in any path.
func (m *modules) findFromInside(relative, member string) (string, bool) {
	parts := strings.Split(relative, "/")
	for skipped := 1; skipped < len(parts); skipped++ {
		stem := path.Join(slices.Concat([]string{m.base}, parts[skipped:])...)
		if m.files[stem] || m.hasSubmodule(stem, member) {
			return stem, true
		}
	}
	return m.base, member != "" && (m.packages[m.base] || m.files[path.Join(m.base, member)])
}
