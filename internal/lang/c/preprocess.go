package c

import (
	"maps"
	"slices"
	"sync"

	"assay/internal/ir"
	"assay/internal/lang"
)

// Macros may produce this many tokens, and as many again for each token of the file.
const (
	baseMacroTokens     = 1_000_000
	macroTokensPerToken = 30
)

// maxDefinedUnder bounds the macros that are remembered for one condition.
const maxDefinedUnder = 64

// A unit is one file after preprocessing, parsed.
//
// No build is known, so a group of #if branches that some build may select
// stays in the text, as "#if N", wherever each branch is whole statements or
// declarations. Elsewhere, and for the macros that it defines, the default
// build decides.
type unit struct {
	root  *node
	nodes nodeArena
	// conditions holds the text of each "#if N" at N.
	conditions []string
	// headers lists the project's files that it includes, directly or not.
	headers []string
	gaps    []ir.Gap
	symbols symbolIndex
}

type preprocessor struct {
	expander
	project lang.Project
	unit    *unit
	out     []token
	// current is the source of the file whose directives are being read.
	current  string
	included map[string]bool
	numbers  map[string]int
	// defaulted holds the conditions that the default build has decided in the current function, and so decides to its end.
	defaulted map[string]bool
	braces    int
	// definedUnder lists the macros that the default branch of each condition defined, which its other branches lack.
	definedUnder map[string][]string
	// assuming counts the enclosing branches that only some builds take.
	assuming int
	// replaced lists what each #define and #undef overwrote, so that a branch can be undone.
	replaced []replacedMacro
}

type replacedMacro struct {
	name string
	was  definition
}

// A sourceFile is a lexed file. A header that is only being included has no code.
type sourceFile struct {
	path, source string
	lexed
	own bool
}

// A workspace holds what reading a file needs. It is large and short-lived, so it is reused.
type workspace struct {
	lexed, expanded []token
	macros          map[string]definition
}

func newWorkspace() *workspace { return &workspace{lexed: []token{}, macros: map[string]definition{}} }

var spareWorkspaces = sync.Pool{New: func() any { return newWorkspace() }}

// readUnit preprocesses and parses a file. indexesFor gives the declarations that the parser may consult.
func readUnit(path, source string, project lang.Project, indexesFor func(headers []string) symbolIndexes) (*unit, error) {
	w := spareWorkspaces.Get().(*workspace)
	defer spareWorkspaces.Put(w)
	clear(w.macros)
	maps.Copy(w.macros, platform().macros)
	u := w.preprocess(path, source, project)
	return u, w.parse(u, indexesFor(u.headers))
}

// preprocess runs a file's directives, and leaves its code in the workspace with the macros replaced.
func (w *workspace) preprocess(path, source string, project lang.Project) *unit {
	file := &sourceFile{path: path, source: source, lexed: lex(source, w.lexed[:0]), own: true}
	u := &unit{}
	p := &preprocessor{
		expander: expander{macros: w.macros, allowance: baseMacroTokens + macroTokensPerToken*len(file.code)},
		project:  project, unit: u, out: slices.Grow(w.expanded[:0], len(file.code)*3/2),
		included: map[string]bool{path: true}, numbers: map[string]int{}, defaulted: map[string]bool{},
		definedUnder: map[string][]string{},
	}
	p.run(file, -1, len(file.directives)-1)
	if p.refused.End != 0 {
		u.gaps = append(u.gaps, ir.Gap{Span: p.refused, Reason: "macro expansion is past its limit"})
	}
	if file.unclosed.End != 0 {
		u.gaps = append(u.gaps, ir.Gap{Span: file.unclosed, Reason: "comment is never closed"})
	}
	w.lexed, w.expanded = file.code, p.out
	return u
}

// run processes all that lies between two directives.
func (p *preprocessor) run(file *sourceFile, after, until int) {
	for i := after + 1; ; i++ {
		if file.own {
			p.writeCode(file.between(i-1, i))
		}
		if i >= until {
			return
		}
		switch d := &file.directives[i]; d.name {
		case "define":
			if d.macro != nil {
				p.define(d.macro.name, definition{d.macro, p.assuming > 0})
			}
		case "undef":
			if len(d.args) > 0 {
				p.define(d.args[0].text, definition{})
			}
		case "include", "import":
			p.include(file.path, d.args)
		case "if", "ifdef", "ifndef":
			i = p.group(file, i)
			if i >= until {
				return
			}
		}
	}
}

// between returns the code between two directives; -1 is the start of the file.
func (f *lexed) between(after, until int) []token {
	start := 0
	if after >= 0 {
		start = f.directives[after].position
	}
	return f.code[start:f.directives[until].position]
}

func (p *preprocessor) define(name string, d definition) {
	if p.assuming > 0 {
		p.replaced = append(p.replaced, replacedMacro{name, p.macros[name]})
	}
	p.macros[name] = d
}

func (p *preprocessor) include(from string, args []token) {
	if len(args) > 0 && args[0].kind == word {
		args = p.expand(nil, args)
	}
	if p.project == nil {
		return
	}
	path := findHeader(p.project, from, spell(args, ""))
	if path == "" || p.included[path] {
		return
	}
	p.included[path] = true
	p.unit.headers = append(p.unit.headers, path)
	header := directivesOf(p.project, path)
	p.run(header, -1, len(header.directives)-1)
}

func (p *preprocessor) writeCode(code []token) {
	start := len(p.out)
	p.out = p.expand(p.out, code)
	for i := start; i < len(p.out); i++ {
		if text := p.out[i].text; text == "{" {
			p.braces++
		} else if text == "}" {
			p.braces--
			if p.braces <= 0 {
				clear(p.defaulted)
			}
		}
	}
}

// previous is the last token written; a line of its own counts as a statement.
func (p *preprocessor) previous() string { return lastText(p.out) }

func lastText(tokens []token) string {
	if len(tokens) == 0 || tokens[len(tokens)-1].kind == conditionLine {
		return ";"
	}
	return tokens[len(tokens)-1].text
}

// writeLine adds an #if, #else or #endif for the parser. It stands for no source.
func (p *preprocessor) writeLine(line string) {
	var at uint32
	if len(p.out) > 0 {
		at = p.out[len(p.out)-1].span.End
	}
	p.out = append(p.out, token{text: line, span: ir.Span{Start: at, End: at}, kind: conditionLine})
}
