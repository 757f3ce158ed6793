package javascript

import (
	"maps"
	"path"
	"slices"
	"strings"

	"assay/internal/lang"
)

// maxExtends bounds a chain of tsconfig files, which may be a cycle.
const maxExtends = 8

// readSettings parses a JSON file of the project as the JavaScript that it also
// is, since tsconfig.json may hold comments and trailing commas. A file that
// cannot be read has no settings, and its aliases then count as libraries.
func readSettings(file string, project lang.Project) node {
	if !project.Has(file) {
		return node{}
	}
	text, err := project.Read(file)
	if err != nil {
		return node{}
	}
	root, err := javascriptGrammar.Parse("(" + text + "\n)")
	if err != nil {
		return node{}
	}
	return unwrap(root.Child(0).Child(0))
}

func setting(object node, name string) node {
	for pair := range object.Children() {
		if keyText(pair.Field("key")) == name {
			return pair.Field("value")
		}
	}
	return node{}
}

// stringsIn lists the string values in a setting, at any depth.
func stringsIn(value node) []string {
	var found []string
	value.Walk(func(n node) bool {
		if n.Kind() == "string" && n.FieldName() != "key" {
			found = append(found, stringValue(n))
		}
		return true
	})
	return found
}

// An aliasTable maps specifier patterns, with at most one *, to paths.
type aliasTable map[string][]string

func readAliases(object node) aliasTable {
	table := aliasTable{}
	for pair := range object.Children() {
		table[keyText(pair.Field("key"))] = stringsIn(pair.Field("value"))
	}
	return table
}

// targets expands the patterns that match, the most specific first, under a folder.
func (table aliasTable) targets(spec, folder string) []string {
	var targets []string
	for _, pattern := range slices.Backward(slices.Sorted(maps.Keys(table))) {
		prefix, suffix, wild := strings.Cut(pattern, "*")
		middle, hasPrefix := strings.CutPrefix(spec, prefix)
		middle, hasSuffix := strings.CutSuffix(middle, suffix)
		if hasPrefix && hasSuffix && (wild || middle == "") {
			for _, target := range table[pattern] {
				targets = append(targets, path.Join(folder, strings.Replace(target, "*", middle, 1)))
			}
		}
	}
	return targets
}

// A manifest is what a package.json says about names.
type manifest struct {
	Name, Main string
	// yamlVersion is the range of js-yaml that the package depends on.
	yamlVersion      string
	imports, exports aliasTable
}

type manifestKey string

func packageAt(folder string, project lang.Project) manifest {
	file := path.Join(folder, "package.json")
	if !project.Has(file) {
		return manifest{}
	}
	return project.Once(manifestKey(file), func() any {
		root := readSettings(file, project)
		return manifest{
			Name: stringValue(setting(root, "name")), Main: stringValue(setting(root, "main")),
			yamlVersion: stringValue(setting(setting(root, "dependencies"), "js-yaml")),
			imports:     readAliases(setting(root, "imports")), exports: readAliases(setting(root, "exports")),
		}
	}).(manifest)
}

func (m manifest) targets(spec, folder string) []string {
	if !strings.HasPrefix(spec, "#") {
		return nil
	}
	return m.imports.targets(spec, folder)
}

type workspaceKey struct{}

// workspaceTargets finds a specifier among the project's own scoped packages. An unscoped
// name is left to the library of that name, after which example folders are often called.
func workspaceTargets(spec string, project lang.Project) []string {
	parts := strings.SplitN(spec, "/", 3)
	if len(parts) < 2 || !strings.HasPrefix(spec, "@") {
		return nil
	}
	folders := project.Once(workspaceKey{}, func() any {
		folders := map[string]string{}
		for _, file := range project.Paths() {
			if path.Base(file) == "package.json" {
				folders[packageAt(path.Dir(file), project).Name] = path.Dir(file)
			}
		}
		return folders
	}).(map[string]string)
	name := parts[0] + "/" + parts[1]
	folder, ok := folders[name]
	if !ok {
		return nil
	}
	inside := spec[len(name):]
	targets := packageAt(folder, project).exports.targets("."+inside, folder)
	return append(targets, path.Join(folder, inside), path.Join(folder, "src", inside))
}

// compilerPaths holds the baseUrl and paths of a tsconfig.json or jsconfig.json.
type compilerPaths struct {
	baseURL, aliasFolder string
	aliases              aliasTable
}

type compilerKey string

func compilerPathsAt(folder string, project lang.Project) compilerPaths {
	for _, name := range []string{"tsconfig.json", "jsconfig.json"} {
		if file := path.Join(folder, name); project.Has(file) {
			return project.Once(compilerKey(file), func() any { return readCompilerPaths(file, project, 0) }).(compilerPaths)
		}
	}
	return compilerPaths{}
}

func readCompilerPaths(file string, project lang.Project, depth int) compilerPaths {
	var paths compilerPaths
	root, folder := readSettings(file, project), path.Dir(file)
	if bases := stringsIn(setting(root, "extends")); len(bases) > 0 && depth < maxExtends {
		base := strings.TrimSuffix(bases[len(bases)-1], ".json") + ".json"
		paths = readCompilerPaths(path.Join(folder, base), project, depth+1)
	}
	options := setting(root, "compilerOptions")
	if base := setting(options, "baseUrl"); base.Exists() {
		paths.baseURL = path.Join(folder, stringValue(base))
	}
	if aliases := setting(options, "paths"); aliases.Exists() {
		paths.aliases, paths.aliasFolder = readAliases(aliases), folder
	}
	return paths
}

// targets lists where a specifier may be. A bare word is not looked for under
// baseUrl, where a file such as redis.ts would hide the library that it wraps.
func (c compilerPaths) targets(spec string) []string {
	if c.baseURL == "" {
		return c.aliases.targets(spec, c.aliasFolder)
	}
	targets := c.aliases.targets(spec, c.baseURL)
	if strings.Contains(spec, "/") {
		return append(targets, path.Join(c.baseURL, spec))
	}
	return append(targets, path.Join(c.baseURL, spec, "index"))
}
