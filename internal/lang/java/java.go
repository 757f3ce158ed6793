// Package java lowers Java, through version 21, with no build and no class path.
//
// A class is exported under its qualified name, which is also how models name
// a library's. Members that the compiler or a framework would write (those of
// records, enums, Lombok classes, MyBatis mappers and Spring Data
// repositories) are lowered as if they stood in the source.
//
// What only the syntax shows is told to the models by hidden members (marks.go)
// and by calls of names that no library has, each declared as a constant here.
package java

import (
	"embed"
	"io/fs"

	grammar "github.com/tree-sitter/tree-sitter-java/bindings/go"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/syntax"
)

//go:embed models/*.yaml examples.yaml
var library embed.FS

var parser = syntax.NewGrammar(grammar.Language())

type frontend struct{}

// New returns the front end for Java.
func New() lang.Frontend { return frontend{} }

func (frontend) Name() string         { return "java" }
func (frontend) Extensions() []string { return []string{".java"} }
func (frontend) Library() fs.FS       { return library }

// Resolve has nothing to do: an import already is a program-wide name.
func (frontend) Resolve(spec, _ string, _ lang.Project) string { return spec }

func (frontend) Traits() ir.Traits {
	return ir.Traits{
		PlusJoins: true, WholeDivision: true, Overloads: true,
		// Type::method and this(…) name an instance method through its class.
		ExplicitSelf: true,
		TextType:     "java.lang.String",
		ListType:     "java.util.List",
		MapType:      "java.util.Map",
		BagType:      "java.util.Set",
		FuncType:     "java.lang.Lambda",
	}
}

func (frontend) Lower(path, source string, project lang.Project) (*ir.File, error) {
	code, lower := source, (*lowerer).lowerFile
	if isPage(path) {
		code, lower = scriptletsOf(source), (*lowerer).lowerPage
	}
	root, err := parser.Parse(code)
	if err != nil {
		return nil, err
	}
	defer root.Release()
	l := &lowerer{b: ir.NewBuilder(path, source), project: project, locals: map[string]*local{}}
	l.readImports(root)
	l.oldReleases = oldReleasesIn(project, source)
	lower(l, root)
	file := l.b.Finish()
	file.Gaps = append(file.Gaps, root.Gaps()...)
	return file, nil
}

// A lowerer holds the state of one file's lowering.
type lowerer struct {
	b       *ir.Builder
	project lang.Project
	imports
	oldReleases []oldRelease

	topLevel map[string]*class
	locals   map[string]*local
	// declared lists the locals in scope, oldest first, so that a block can drop its own.
	declared     []*local
	finallyDepth int
	// markup is a JSP's text with letters in place of its Java.
	markup        string
	vectorsTraced int
	surroundings
}

// surroundings are the place in the source that is being lowered.
type surroundings struct {
	class  *class
	static bool
	// typeParameters maps the method's type variables to their bounds.
	typeParameters map[string]syntax.Node
	result         javaType
	// switchResult takes what the innermost switch expression yields.
	switchResult ir.Var
}

// within runs lower in other surroundings and a scope of its own.
func (l *lowerer) within(inner surroundings, lower func()) {
	outer := l.surroundings
	l.surroundings = inner
	mark := len(l.declared)
	lower()
	l.closeScope(mark)
	l.surroundings = outer
}

func (l *lowerer) at(n syntax.Node) *ir.Builder { return l.b.At(n.Span()) }
