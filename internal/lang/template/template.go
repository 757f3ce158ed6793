// Package template lowers server-side templates: Jinja, Django, Twig and their
// kin, EJS, Handlebars, Pug, Blade, JSP, Thymeleaf and Go's.
//
// A template becomes a File.Main whose one parameter is the map of its
// variables, so that a render call runs it with the handler's real values. Each
// dialect's file finds the tags; all share one tolerant expression reader.
//
// The body is straight-line code. Frameworks add variables that are out of
// view, so no condition can be trusted to be false, and every branch runs.
package template

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/lazyregexp"
)

//go:embed models/*.yaml examples.yaml
var library embed.FS

// A dialect is one template language.
type dialect struct {
	read func(*lowerer)
	// globals are the variables through which a template reads the request itself.
	globals []string
	// pipes: a|b applies a filter. dotJoins: a . b joins text, and a->b is a member.
	pipes, dotJoins bool
	// scriptlets marks Java between the tags, which that language's front end reads too.
	scriptlets bool
	// doubtful marks a guess at the dialect, in which an output that seems raw may not be.
	doubtful bool
	// ownFunctions: a call may be of a function that the program gave the template.
	ownFunctions bool
}

var (
	jinja      = &dialect{read: readJinja, globals: []string{"request", "app"}, pipes: true}
	ejs        = &dialect{read: readEJS, globals: []string{"req"}}
	handlebars = &dialect{read: readHandlebars}
	pug        = &dialect{read: readPug, globals: []string{"req"}}
	blade      = &dialect{read: readBlade, globals: []string{"_GET", "_POST", "_REQUEST", "_COOKIE"}, dotJoins: true}
	jsp        = &dialect{read: readJSP, globals: []string{"param", "paramValues", "header", "headerValues", "cookie"}, scriptlets: true}
	thymeleaf  = &dialect{read: readThymeleaf, globals: []string{"param"}}
	golang     = &dialect{read: readGo, ownFunctions: true}
	// Underscore's templates look like EJS, with the meanings of <%= and <%- swapped.
	ejsOrUnderscore = &dialect{read: readEJS, doubtful: true}
)

// byEnding gives each ending's dialect, or nil where the content decides.
var byEnding = map[string]*dialect{
	".jinja": jinja, ".jinja2": jinja, ".j2": jinja, ".njk": jinja, ".nunjucks": jinja, ".twig": jinja, ".swig": jinja,
	".ejs": ejs, ".hbs": handlebars, ".handlebars": handlebars, ".mustache": handlebars, ".pug": pug, ".jade": pug,
	".blade.php": blade, ".jsp": jsp, ".jspf": jsp, ".jspx": jsp, ".gohtml": golang,
	".html": nil, ".htm": nil, ".tmpl": nil, ".tpl": nil,
}

var endings = slices.Sorted(maps.Keys(byEnding))

type frontend struct{}

// New returns the front end for templates.
func New() lang.Frontend { return frontend{} }

func (frontend) Name() string         { return "template" }
func (frontend) Extensions() []string { return endings }
func (frontend) Library() fs.FS       { return library }
func (frontend) Traits() ir.Traits    { return ir.Traits{PlusJoins: true} }

// Resolve has nothing to do: templates name each other in render calls.
func (frontend) Resolve(spec, _ string, _ lang.Project) string { return spec }

// Reads turns down plain pages, and templates of other things than pages.
func (frontend) Reads(path, source string) bool { return dialectOf(path, source) != nil }

func dialectOf(file, source string) *dialect {
	file = strings.ToLower(file)
	if strings.HasSuffix(file, ".blade.php") {
		return blade
	}
	ending := path.Ext(file)
	switch inner := path.Ext(strings.TrimSuffix(file, ending)); {
	case slices.Contains(otherOutputs, inner):
		return nil
	case byEnding[ending] != nil:
		return byEnding[ending]
	case !strings.HasPrefix(ending, ".htm") && !strings.Contains(source, "</"):
		return nil
	}
	has := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(source, mark) })
	}
	switch {
	case has("{%"):
		return jinja
	case has(" th:", "\tth:", "data-th-"):
		return thymeleaf
	case !has("{{"):
		if has("<%") {
			return ejsOrUnderscore
		}
		return nil
	case goCall.MatchString(source), has("{{.", "{{ .", "{{end}}", "{{ end }}", "{{- ", "{{template ", "{{ template "):
		return golang
	case has("{{{", "{{#", "{{>"):
		return handlebars
	}
	return jinja
}

// goCall matches the start of an action such as {{format .Name}}.
var goCall = lazyregexp.New(`\{\{ ?\w+ \.\w`)

// otherOutputs are the inner endings, as in mail.txt.twig, of templates that do not make pages.
var otherOutputs = strings.Fields(".txt .text .md .json .yml .yaml .toml .ini .conf .cfg .env .csv .sql .sh .py .go .java .js .ts .css .c .h .service")

func (frontend) Lower(path, source string, _ lang.Project) (*ir.File, error) {
	l := &lowerer{Builder: ir.NewBuilder(path, source), source: source, dialect: dialectOf(path, source)}
	main := &ir.Func{Name: "the template", Span: ir.Span{End: uint32(len(source))}}
	l.Func(main, func() {
		given := l.Param(ir.ParamDecl{Name: "variables"})
		l.variables = l.Alloc(ir.Map)
		l.StoreAs(ir.Spread, l.variables, ir.None, given)
		l.dot = operand{value: l.variables}
		if l.dialect != nil {
			l.dialect.read(l)
			l.runMacros()
		}
	})
	if l.tooDeep {
		return nil, fmt.Errorf("an expression is nested deeper than the limit of %d", maxNesting)
	}
	file := l.Finish()
	file.Main, file.Extra = main, l.rawOutputs
	return file, nil
}
