// Package javascript lowers JavaScript, TypeScript and JSX.
//
// A module is one exported variable, its exports object, whether it is written
// in CommonJS or as an ES module. Constructs that have no name of their own
// get one, so that models can speak of them:
//
//	typeof.string(x)        typeof x === "string", and so for each type
//	jsx.href(value, tag)    an attribute of a built-in element
//	Promise.then(p, v, f…)  p.then(f…), where v is what p yields; also catch and finally
//	export.GET              an annotation on the function exported under that name
//	Symbol.iterator(x)      what for … of walks over
//	parameters.4            an annotation on a function with four parameters
//	directive.use-server    an annotation on a server action
package javascript

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	javascriptgrammar "github.com/tree-sitter/tree-sitter-javascript/bindings/go"
	typescriptgrammar "github.com/tree-sitter/tree-sitter-typescript/bindings/go"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/syntax"
)

//go:embed models/*.yaml examples.yaml
var library embed.FS

var (
	javascriptGrammar = syntax.NewGrammar(javascriptgrammar.Language())
	typescriptGrammar = syntax.NewGrammar(typescriptgrammar.LanguageTypescript())
	tsxGrammar        = syntax.NewGrammar(typescriptgrammar.LanguageTSX())
)

// moduleExtensions are in the order in which an import without one tries them.
var moduleExtensions = []string{".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts", ".vue", ".svelte"}

type frontend struct{}

// New returns the front end for JavaScript and TypeScript.
func New() lang.Frontend { return frontend{} }

func (frontend) Name() string { return "javascript" }

func (frontend) Extensions() []string { return moduleExtensions }

func (frontend) Library() fs.FS { return library }

func (frontend) Traits() ir.Traits {
	return ir.Traits{
		PlusJoins: true, PathImports: true,
		TextType:  "String", ListType: "Array", MapType: "Map", BagType: "Set",
		RegexType: "RegExp", FuncType: "Function",
	}
}

func (frontend) Lower(file, source string, _ lang.Project) (*ir.File, error) {
	grammar, code := javascriptGrammar, source
	switch strings.ToLower(path.Ext(file)) {
	case ".ts", ".mts", ".cts":
		grammar = typescriptGrammar
	case ".tsx":
		grammar = tsxGrammar
	case ".vue", ".svelte":
		grammar, code = typescriptGrammar, scriptsOf(source)
	}
	root, err := grammar.Parse(code)
	if err != nil {
		return nil, err
	}
	gaps := root.Gaps()
	if len(gaps) > 0 && grammar == javascriptGrammar && strings.Contains(source, "@flow") {
		// Flow's annotations are nearly TypeScript's.
		if typed, err := tsxGrammar.Parse(code); err == nil {
			root, gaps = typed, typed.Gaps()
		}
	}
	lowered := lowerFile(file, source, root)
	lowered.Gaps = append(lowered.Gaps, gaps...)
	return lowered, nil
}
