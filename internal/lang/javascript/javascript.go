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
//	$html(value)            v-html="value" and {@html value}
//	Symbol.iterator(x)      what for … of walks over; Symbol.asyncIterator(x) with await
//	a callback's error()    what the first parameter of (err, …) => … may hold
//	a gateway's response(o) an object literal with a statusCode, and a body or headers
//	a gateway's handler     an annotation on an exported function that reads event.body
//	a map of resolvers(o)   an object literal with a Query or a Mutation
//	option.strictSSL(v)     that key of any object; also rejectUnauthorized
//	unhooked="User"         a further argument of User.create(…) and the like, if no hook hashes passwords
//	js-yaml@3               that package, where package.json asks for a version before 4
//	parameters.4            an annotation on a function with four parameters
//	directive.use-server    an annotation on a server action
//	untyped=true            a further argument of the decorators on a parameter with no type, or any
package javascript

import (
	"embed"
	"io/fs"
	"path"
	"slices"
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
		TextType: "String", ListType: "Array", MapType: "Map", BagType: "Set",
		RegexType: "RegExp", FuncType: "Function",
	}
}

// HostExtensions lists the files of other languages whose scripts Lower reads too.
func (frontend) HostExtensions() []string { return pageExtensions }

// Reads leaves out the many PHP files that have no script worth reading.
func (frontend) Reads(file, source string) bool {
	return !isPHP(strings.ToLower(path.Ext(file))) || strings.TrimSpace(scriptsOfPHP(source)) != ""
}

func (frontend) Lower(file, source string, project lang.Project) (*ir.File, error) {
	grammar, parts := partsOf(file, source)
	var roots []node
	var gaps []ir.Gap
	for _, code := range parts {
		root, err := grammar.Parse(code)
		if err != nil {
			return nil, err
		}
		defer root.Release()
		roots = append(roots, root)
		gaps = append(gaps, root.Gaps()...)
	}
	lowered := lowerFile(file, source, roots, project)
	lowered.Gaps = append(lowered.Gaps, gaps...)
	return lowered, nil
}

// flowHeader is how far into a file the @flow pragma is looked for.
const flowHeader = 1024

// partsOf picks a file's grammar and the code in it, in the order in which that runs.
func partsOf(file, source string) (*syntax.Grammar, []string) {
	switch extension := strings.ToLower(path.Ext(file)); {
	case extension == ".ts" || extension == ".mts" || extension == ".cts":
		return typescriptGrammar, []string{withoutTagTypes(source)}
	case extension == ".vue" || extension == ".svelte":
		return typescriptGrammar, []string{scriptsOf(source), rawOutputsOf(source)}
	case isPHP(extension):
		return javascriptGrammar, []string{withoutServerTags(scriptsOfPHP(source))}
	case slices.Contains(pageExtensions, extension):
		return javascriptGrammar, []string{withoutServerTags(scriptsOf(source))}
	case extension == ".tsx" || strings.Contains(source[:min(len(source), flowHeader)], "@flow"):
		return tsxGrammar, []string{withoutTagTypes(source)} // Flow's annotations are nearly TypeScript's
	}
	return javascriptGrammar, []string{source}
}
