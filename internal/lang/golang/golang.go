// Package golang lowers Go with go/parser alone: no type checker, no build and
// no dependencies on disk.
//
// A library is named by its import path without the major version, as in
// github.com/labstack/echo.Context. A struct and a pointer to it are one
// object, text and []byte are one kind of value, and a channel is a container.
//
// A function with several results returns a record with the members <0>, <1>
// and so on. Any other value stands for its own first result, so a model
// describes a call's first result unless it names one of those members.
package golang

import (
	"embed"
	"go/ast"
	"go/token"
	"io/fs"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/syntax"
)

//go:embed models/*.yaml examples.yaml
var library embed.FS

// builtin starts the names under which models describe the language itself.
const builtin = "builtin."

type frontend struct{}

// New returns the front end for Go.
func New() lang.Frontend { return frontend{} }

func (frontend) Name() string         { return "go" }
func (frontend) Extensions() []string { return []string{".go"} }
func (frontend) Library() fs.FS       { return library }

func (frontend) Resolve(spec, from string, project lang.Project) string {
	return layoutOf(project).resolve(spec, from).prefix
}

func (frontend) Traits() ir.Traits {
	return ir.Traits{
		PlusJoins: true, WholeDivision: true, ExplicitSelf: true, PathImports: true, Structs: true,
		TextType: builtin + "string", ListType: builtin + "slice", MapType: builtin + "map", FuncType: builtin + "func",
	}
}

func (frontend) Lower(path, source string, project lang.Project) (*ir.File, error) {
	tree, faults := parse(source)
	if isTooDeep(tree, faults) {
		return nil, syntax.ErrTooDeep
	}
	l := &lowerer{b: ir.NewBuilder(path, source), layout: layoutOf(project)}
	if len(faults) > 0 { // later ones mostly follow from the first
		at := uint32(faults[0].Pos.Offset)
		l.b.Gap(ir.Span{Start: at, End: at}, "syntax error")
	}
	l.file(tree)
	return l.b.Finish(), nil
}

// A lowerer holds the state of one file's lowering.
type lowerer struct {
	b      *ir.Builder
	layout *layout
	// own is the file's package, and imports are the others by their names here.
	own        *pkg
	imports    map[string]*pkg
	dotImports []*pkg
	// isLibrary: other modules can import the package.
	isLibrary bool
	// servesProfiles: the file imports the profiler.
	servesProfiles bool

	scope, fileScope *ir.Scope
	// variables is indexed by ir.Var, and holds only those with a name in the source.
	variables []variable
	fn        *function
}

// A variable is what the source says of a declared name.
type variable struct {
	// typ is its type, where that is written or plain to see.
	typ ast.Expr
	// spec is set if it names a type.
	spec *ast.TypeSpec
	// isFailure holds inside a branch that has found it not to be nil.
	isFailure bool
	// isAddressed says that a pointer to it has been taken.
	isAddressed bool
	// holdsFixedBytes says that it was made as zeros or literal bytes, and that nothing has used it since.
	holdsFixedBytes bool
	// literal is what it was declared with, if that is one.
	literal *ast.BasicLit
}

func (l *lowerer) spanBetween(start, end token.Pos) ir.Span {
	offset := func(pos token.Pos) uint32 { return uint32(min(max(int(pos)-1, 0), len(l.b.File.Source))) }
	return ir.Span{Start: offset(start), End: offset(max(start, end))}
}

func (l *lowerer) span(n ast.Node) ir.Span { return l.spanBetween(n.Pos(), n.End()) }

func (l *lowerer) text(n ast.Node) string {
	span := l.span(n)
	return l.b.File.Source[span.Start:span.End]
}

func (l *lowerer) at(n ast.Node) *ir.Builder { return l.b.At(l.span(n)) }

func (l *lowerer) scoped(lower func()) {
	outer := l.scope
	l.scope = outer.Nested()
	lower()
	l.scope = outer
}

// declare makes a variable, and puts it in scope unless it is blank.
func (l *lowerer) declare(name string, known variable) ir.Var {
	v := l.b.NewVar(name)
	l.variables = append(l.variables, make([]variable, int(v)+1-len(l.variables))...)
	l.variables[v] = known
	if name != "_" && name != "" {
		l.scope.Bind(name, v)
	}
	return v
}

// variableOf returns the variable that an expression names, or 0.
func (l *lowerer) variableOf(e ast.Expr) ir.Var {
	if name, ok := ast.Unparen(e).(*ast.Ident); ok {
		return l.scope.Lookup(name.Name)
	}
	return 0
}
