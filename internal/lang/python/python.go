// Package python lowers Python source to the IR and holds the models of its libraries.
//
// Built-ins are named builtins.X. A project module is named by its path under
// the prefix "@", so that app/views.py is @.app.views.
//
// Where a framework does something that no model can say, such as running a
// dependency, the lowering spells it out with calls to made-up names. The models
// define those, each with a comment that it is the front end's.
package python

import (
	"embed"
	"io/fs"

	grammar "github.com/tree-sitter/tree-sitter-python/bindings/go"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/syntax"
)

//go:embed models/*.yaml examples.yaml
var library embed.FS

var parser = syntax.NewGrammar(grammar.Language())

type frontend struct{}

// New returns the Python front end.
func New() lang.Frontend { return frontend{} }

func (frontend) Name() string { return "python" }

func (frontend) Extensions() []string { return []string{".py", ".pyw", ".wsgi"} }

func (frontend) Library() fs.FS { return library }

func (frontend) Traits() ir.Traits {
	return ir.Traits{
		PlusJoins: true, PercentFormats: true, EmptyIsFalse: true, ExplicitSelf: true, NegativeIndex: true,
		TextType: "builtins.str", ListType: "builtins.list", MapType: "builtins.dict", BagType: "builtins.set",
		RegexType: "re.Pattern", FuncType: "types.FunctionType",
	}
}

func (frontend) Resolve(spec, from string, project lang.Project) string {
	return modulesOf(project).resolve(spec, "", from)
}

func (frontend) Lower(path, source string, project lang.Project) (*ir.File, error) {
	root, err := parser.Parse(source)
	if err != nil {
		return nil, err
	}
	defer root.Release()
	l := &lowerer{Builder: ir.NewBuilder(path, source), modules: modulesOf(project), operations: operationsOf(project)}
	l.File.Module = moduleName(path)
	l.File.Gaps = root.Gaps()
	l.module(root)
	l.File.Extra = new(l.configuration) // a copy, so that the syntax tree can be freed
	return l.Finish(), nil
}

// A lowerer holds the state of lowering one file.
type lowerer struct {
	*ir.Builder
	modules    *modules
	operations operations
	// scope is the innermost scope, and top the module's.
	scope, top *scope
	// wildcards are the modules imported with *, the latest first.
	wildcards []string
	// libraries holds the top-level names of what the file imports.
	libraries []string
	// listed holds the names in __all__, or is nil if the module has none.
	listed map[string]bool
	// handled is the exception that a bare raise throws again.
	handled       ir.Value
	configuration configuration
}

func (l *lowerer) module(root syntax.Node) {
	l.top = &scope{kind: moduleScope, owner: l.Current()}
	l.scope = l.top
	l.declareAll(root)
	l.block(root)
}

// unsupported keeps the data flow through syntax that has no lowering.
func (l *lowerer) unsupported(n syntax.Node) ir.Value {
	var parts []ir.Value
	for child := range n.Children() {
		parts = append(parts, l.expr(child))
	}
	if n.Kind() != "ERROR" { // the parser's own gaps are recorded already
		l.Gap(n.Span(), "unsupported syntax: "+n.Kind())
	}
	return l.At(n.Span()).Unknown(parts...)
}
