package c

import (
	_ "embed"
	"path"
	"strings"
	"sync"

	"assay/internal/lang"
)

//go:embed platform.inc
var platformSource string

// systemHeaders stands in for the system's headers, which the scan does not read.
type systemHeaders struct {
	macros  map[string]definition
	symbols symbolIndex
}

var platform = sync.OnceValue(func() systemHeaders {
	w := newWorkspace()
	u := w.preprocess("", platformSource, nil)
	if err := w.parse(u, nil); err != nil {
		panic(err) // the text is ours
	}
	for name, d := range w.macros {
		w.macros[name] = definition{macro: d.macro, assumed: true}
	}
	return systemHeaders{w.macros, u.symbols}
})

// Keys for Project.Once. Building a unit needs only directives, and those need
// nothing, so headers that include each other cannot wait on each other.
type (
	pathsByNameKey struct{}
	directivesKey  string
	unitKey        string
)

// findHeader returns the project's file that an #include in from names, or "".
// With no include path known, it is the nearest file whose path ends that way.
func findHeader(project lang.Project, from, written string) string {
	if len(written) < 3 {
		return ""
	}
	name := path.Clean(strings.ReplaceAll(written[1:len(written)-1], `\`, "/"))
	if beside := path.Join(path.Dir(from), name); project.Has(beside) && beside != from {
		return beside
	}
	byName := project.Once(pathsByNameKey{}, func() any {
		paths := map[string][]string{}
		for _, p := range project.Paths() {
			paths[path.Base(p)] = append(paths[path.Base(p)], p)
		}
		return paths
	}).(map[string][]string)
	for strings.HasPrefix(name, "../") {
		name = name[len("../"):]
	}
	best, bestScore := "", -1
	for _, candidate := range byName[path.Base(name)] {
		if candidate == from || candidate != name && !strings.HasSuffix(candidate, "/"+name) {
			continue
		}
		if score := sharedFolders(candidate, from); score > bestScore || score == bestScore && len(candidate) < len(best) {
			best, bestScore = candidate, score
		}
	}
	return best
}

func sharedFolders(a, b string) int {
	count := 0
	for i := 0; i < min(len(a), len(b)) && a[i] == b[i]; i++ {
		if a[i] == '/' {
			count++
		}
	}
	return count
}

// directivesOf returns a header's directives. One that cannot be read has none
// here, and is reported when the scan comes to it.
func directivesOf(project lang.Project, header string) *sourceFile {
	return project.Once(directivesKey(header), func() any {
		source, _ := project.Read(header)
		return &sourceFile{path: header, source: source, lexed: lex(source, nil)}
	}).(*sourceFile)
}

type parsedHeader struct {
	unit *unit
	err  error
}

// unitOf parses a header by itself, once for all the files that include it.
func unitOf(project lang.Project, header string) (*unit, error) {
	parsed := project.Once(unitKey(header), func() any {
		platformOnly := func([]string) symbolIndexes { return symbolIndexes{platform().symbols} }
		u, err := readUnit(header, directivesOf(project, header).source, project, platformOnly)
		return parsedHeader{u, err}
	}).(parsedHeader)
	return parsed.unit, parsed.err
}

// indexesOf returns the declarations of some headers, and then the platform's.
func indexesOf(project lang.Project, headers []string) symbolIndexes {
	indexes := make(symbolIndexes, 0, len(headers)+1)
	for _, header := range headers {
		// A header that cannot be parsed is reported when the scan comes to it.
		if included, err := unitOf(project, header); err == nil {
			indexes = append(indexes, included.symbols)
		}
	}
	return append(indexes, platform().symbols)
}
