// Package php lowers PHP, with the HTML around it, to the IR.
//
// A file's functions, classes and constants are declared by its initialiser,
// wherever they stand, and are found by name from any other file, as they are
// with an autoloader. Its top-level statements become File.Main.
//
// Syntax that models must speak of becomes a call or an annotation: echo and
// include under their own names, and the rest under the names declared below.
package php

import (
	"embed"
	"io/fs"
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-php/bindings/go"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/syntax"
)

// The names of calls also end the messages of findings.
const (
	// computedCall gets the name in $name(), $object->$name() and new $name.
	computedCall = "a call by name"
	// sharedMarkup gets HTML that a script builds and leaves to other code to print.
	sharedMarkup = "HTML that another file prints"
	// configEntry gets the key and value of a switch in the array that a file returns, and the array.
	configEntry = "a configuration entry"
	// computedProperty gets the name in $object->$name = … and $object->{"set$name"}(…).
	computedProperty = "a property chosen by name"
	// entityPassword gets the argument of setPassword.
	entityPassword = "an entity's password"
	// actionView gets the name of the template that CakePHP renders after an action, and its variables.
	actionView = "the action's view"
	// requestGetter gets the key and the result of a getter of a controller's request.
	requestGetter = "the controller's request"
	// dataFile gets a file's name, and a key to yield unless that is a known name of a data file.
	dataFile = "a data file"
	// ownException is the type of a caught exception whose message is written for the user.
	ownException = "own_exception"
	// controllerAction annotates the public methods of a controller.
	controllerAction = "controller_action"
	// routedAction annotates those of them that only a router can be calling.
	routedAction = "routed_action"
	// boundRecord annotates a parameter of such a method whose class is one of the project's models.
	boundRecord = "bound_record"
)

//go:embed models examples.yaml
var library embed.FS

var parser = syntax.NewGrammar(grammar.LanguagePHP())

type frontend struct{}

// New returns the PHP front end.
func New() lang.Frontend { return frontend{} }

func (frontend) Name() string { return "php" }

func (frontend) Extensions() []string { return extensions }

var extensions = []string{".php", ".phtml", ".php3", ".php4", ".php5", ".php7", ".inc", ".ctp"}

func (frontend) Library() fs.FS { return library }

// Resolve has nothing to do: names are program-wide, and includes are calls.
func (frontend) Resolve(spec, _ string, _ lang.Project) string { return spec }

func (frontend) Traits() ir.Traits {
	return ir.Traits{
		EmptyIsFalse:    true,
		FoldCase:        true,
		CallableText:    true,
		SeparateMethods: true,
		DelimitedRegex:  true,
		FunctionPrefix:  functionPrefix,
		ClassPrefix:     classPrefix,
	}
}

func (frontend) Lower(path, source string, project lang.Project) (*ir.File, error) {
	root, err := parser.Parse(source)
	if err != nil {
		return nil, err
	}
	defer root.Release()
	l := &lowerer{
		Builder:    ir.NewBuilder(path, source),
		namespace:  &namespace{},
		references: referenceParamsOf(project),
		exports:    map[string]ir.Var{},
	}
	l.initialiser = l.Current()
	l.File.Gaps = root.Gaps()
	l.script(root)
	l.declareAll()
	return l.Finish(), nil
}

// A lowerer holds the state of lowering one file.
type lowerer struct {
	*ir.Builder
	initialiser *ir.Func
	references  referenceParams
	exports     map[string]ir.Var
	hoisted     [hoistStages][]hoisted
	// dataFiles holds the matches of dataFileName in the source, once asked for.
	dataFiles [][]string

	namespace *namespace
	class     *class
	scope     *scope
}

func (l *lowerer) script(root syntax.Node) {
	l.File.Main = &ir.Func{Name: "<script>", Span: root.Span()}
	l.Func(l.File.Main, func() {
		l.openScope(root, true)
		l.scope.script = root
		if isView(l.File.Path) {
			variables := l.Param(ir.ParamDecl{Name: "variables"})
			l.StoreAs(ir.Spread, l.Globals(), ir.None, variables)
		}
		l.statements(root)
	})
}

// isView reports whether a file is where frameworks keep the scripts that they render with an array of variables.
func isView(path string) bool {
	path = "/" + strings.ToLower(path)
	return strings.Contains(path, "/views/") || strings.Contains(path, "/templates/") || strings.HasSuffix(path, ".ctp")
}

// at sets the span of the instructions that follow.
func (l *lowerer) at(n syntax.Node) *ir.Builder { return l.At(n.Span()) }
