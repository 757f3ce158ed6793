package imports

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const internal = "assay/internal/"

// load returns the packages under internal/, by their paths below it. It reads
// the files itself, so that go test sees when its cached result is stale.
func load(t *testing.T) map[string]*build.Package {
	t.Helper()
	packages := map[string]*build.Package{}
	err := filepath.WalkDir("..", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if entry.Name() == "testdata" {
			return filepath.SkipDir
		}
		if pkg, err := build.ImportDir(dir, 0); err == nil {
			packages[strings.TrimPrefix(filepath.ToSlash(dir), "../")] = pkg
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}

// chain returns a series of imports that leads from a package to a forbidden one, or nil.
func chain(packages map[string]*build.Package, from string, forbidden func(path string) bool) []string {
	for _, path := range packages[from].Imports {
		if forbidden(path) {
			return []string{from, path}
		}
		if name, ours := strings.CutPrefix(path, internal); ours {
			if rest := chain(packages, name, forbidden); rest != nil {
				return append([]string{from}, rest...)
			}
		}
	}
	return nil
}

func under(prefixes ...string) func(string) bool {
	return func(path string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return path == prefix || strings.HasPrefix(path, prefix+"/") })
	}
}

// isBlind tells the packages that scan, or that prepare what a scanner or a language model sees.
var isBlind = under("blind", "flow", "lang", "languages", "llm", "model", "review", "runner", "scan", "scanreport", "secret")

func TestNothingThatScansOrPromptsReachesAKey(t *testing.T) {
	packages := load(t)
	isKey := under(internal+"key", "assay/eval")
	if chain(packages, "cli", isKey) == nil {
		t.Fatal("the search does not find even the imports that are allowed")
	}
	for name := range packages {
		if way := chain(packages, name, isKey); way != nil && isBlind(name) {
			t.Error(strings.Join(way, " imports "))
		}
	}
}

func TestFlowKnowsNoLanguage(t *testing.T) {
	isLanguage := under(internal+"lang", internal+"languages", internal+"syntax", "github.com/tree-sitter", "go")
	if way := chain(load(t), "flow", isLanguage); way != nil {
		t.Error(strings.Join(way, " imports "))
	}
}

func TestTheScannerCannotReachTheNetwork(t *testing.T) {
	isNetwork := func(path string) bool { return path == "net" || under("net/http")(path) }
	packages := load(t)
	for _, name := range []string{"scan", "scanreport"} {
		if way := chain(packages, name, isNetwork); way != nil {
			t.Error(strings.Join(way, " imports "))
		}
	}
}

func TestScoreDoesNoIO(t *testing.T) {
	score := load(t)["score"]
	doesIO := under("os", "io", "net", "log", "syscall", "path/filepath", internal+"textfile", internal+"atomicfile", internal+"reader", internal+"scan")
	if i := slices.IndexFunc(score.Imports, doesIO); i >= 0 {
		t.Errorf("score imports %s", score.Imports[i])
	}
	// It does import packages whose types it needs and which can also read and write them.
	for _, name := range score.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(score.Dir, name), nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				for _, verb := range []string{"Load", "Open", "Print", "Read", "Save"} {
					if strings.HasPrefix(selector.Sel.Name, verb) {
						t.Errorf("score/%s uses %s", name, selector.Sel.Name)
					}
				}
			}
		}
	}
}
