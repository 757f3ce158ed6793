package javascript

import (
	"path"
	"slices"
	"strings"

	"assay/internal/lang"
)

// moduleName is the dotted name of a project file: src/db.ts is @src.db·ts.
// The ending keeps it apart from a folder src/db.
func moduleName(file string) string {
	return "@" + strings.ReplaceAll(strings.ReplaceAll(file, ".", "·"), "/", ".")
}

// libraryName is the dotted name of a package: node:fs/promises is fs.promises, @koa/router is koa.router.
func libraryName(spec string) string {
	for _, prefix := range []string{"node:", "npm:", "@"} {
		spec = strings.TrimPrefix(spec, prefix)
	}
	if strings.Contains(spec, "/") {
		spec = strings.TrimSuffix(spec, ".js")
	}
	return strings.ReplaceAll(spec, "/", ".")
}

func (frontend) Resolve(spec, from string, project lang.Project) string {
	folder := path.Dir(from)
	if spec == "." || spec == ".." || strings.HasPrefix(spec, "./") || strings.HasPrefix(spec, "../") {
		target := path.Join(folder, spec)
		if file, ok := findModule(target, project); ok {
			return moduleName(file)
		}
		return moduleName(target)
	}
	if !strings.HasPrefix(spec, "node:") {
		for _, target := range aliasTargets(spec, folder, project) {
			if file, ok := findModule(target, project); ok && file != from {
				return moduleName(file)
			}
		}
	}
	if spec == "js-yaml" && usesOldYAML(folder, project) {
		return "js-yaml@3"
	}
	return libraryName(spec)
}

// usesOldYAML reports whether the nearest package.json that names js-yaml asks for one whose load can build functions.
func usesOldYAML(folder string, project lang.Project) bool {
	version := packageAt(folder, project).yamlVersion
	if parent := path.Dir(folder); version == "" && parent != folder && path.Base(folder) != ".." {
		return usesOldYAML(parent, project)
	}
	major, _, _ := strings.Cut(strings.TrimLeft(version, "^~="), ".")
	return major == "2" || major == "3"
}

// findModule finds the file that a path means, as Node and TypeScript do.
func findModule(target string, project lang.Project) (string, bool) {
	if file, ok := findFile(target, project); ok {
		return file, true
	}
	main := packageAt(target, project).Main
	for _, entry := range []string{main, path.Join(main, "index"), "index", "src/index"} {
		if file, ok := findFile(path.Join(target, entry), project); ok {
			return file, true
		}
	}
	return "", false
}

func findFile(target string, project lang.Project) (string, bool) {
	if extension := path.Ext(target); slices.Contains(moduleExtensions, extension) {
		if project.Has(target) {
			return target, true
		}
		target = strings.TrimSuffix(target, extension) // TypeScript imports x.ts as x.js
	}
	for _, extension := range moduleExtensions {
		if project.Has(target + extension) {
			return target + extension, true
		}
	}
	return "", false
}

// aliasTargets lists the paths that a bare specifier may stand for, by the nearest settings first.
func aliasTargets(spec, folder string, project lang.Project) []string {
	var targets []string
	for {
		targets = append(targets, compilerPathsAt(folder, project).targets(spec)...)
		targets = append(targets, packageAt(folder, project).targets(spec, folder)...)
		// Bundlers' settings are code, but nearly all give these prefixes one meaning.
		if prefix, rest, _ := strings.Cut(spec, "/"); prefix == "@" || prefix == "~" {
			targets = append(targets, path.Join(folder, "src", rest), path.Join(folder, rest))
		} else if prefix == "$lib" {
			targets = append(targets, path.Join(folder, "src/lib", rest))
		}
		parent := path.Dir(folder)
		if parent == folder || path.Base(folder) == ".." {
			return append(targets, workspaceTargets(spec, project)...)
		}
		folder = parent
	}
}
