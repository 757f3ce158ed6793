package c

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/syntax"
)

// Macros may produce this many tokens, and as many again for each token of the file.
const (
	baseMacroTokens     = 200_000
	macroTokensPerToken = 30
)

// A unit is one file after preprocessing, parsed.
//
// No build is known, so a group of #if branches that some build may select
// stays in the text, as "#if N", wherever each branch is whole statements or
// declarations. Elsewhere, and for the macros that it defines, the default
// build decides.
type unit struct {
	root syntax.Node
	// origins maps each token's first and last offset in the parsed text to the source.
	origins []uint32
	// conditions holds the text of each "#if N" at N/2. An odd N holds in the default build.
	conditions []string
	// headers lists the project's files that it includes, directly or not.
	headers []string
	macros  map[string]definition
	gaps    []ir.Gap
	symbols symbolIndex
}

func (u *unit) sourceSpan(span ir.Span) ir.Span {
	last := uint32(len(u.origins) - 1)
	start, end := u.origins[min(span.Start, last)], u.origins[min(span.End, last)]
	return ir.Span{Start: start, End: max(start, end)}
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

// tokenBuffers hold a file's code at each stage. They are large and short-lived, so they are reused.
type tokenBuffers struct{ lexed, expanded, tidied []token }

var spareBuffers = sync.Pool{New: func() any { return &tokenBuffers{lexed: []token{}} }}

func preprocess(path, source string, project lang.Project, predefined map[string]definition) (*unit, error) {
	buffers := spareBuffers.Get().(*tokenBuffers)
	defer spareBuffers.Put(buffers)
	file := &sourceFile{path: path, source: source, lexed: lex(source, buffers.lexed[:0]), own: true}
	p := &preprocessor{
		expander: expander{macros: maps.Clone(predefined), allowance: baseMacroTokens + macroTokensPerToken*len(file.code)},
		project:  project, unit: &unit{}, out: buffers.expanded[:0],
		included: map[string]bool{path: true}, numbers: map[string]int{}, defaulted: map[string]bool{},
	}
	p.run(file, -1, len(file.directives)-1)
	u := p.unit
	u.macros = p.macros
	if p.refused.End != 0 {
		u.gaps = append(u.gaps, ir.Gap{Span: p.refused, Reason: "macro expansion is past its limit"})
	}
	if file.unclosed.End != 0 {
		u.gaps = append(u.gaps, ir.Gap{Span: file.unclosed, Reason: "comment is never closed"})
	}
	*buffers = tokenBuffers{file.code, p.out, tidy(buffers.tidied[:0], p.out)}
	var err error
	if u.root, err = grammar.Parse(u.write(buffers.tidied)); err != nil {
		return nil, err
	}
	u.symbols = indexSymbols(u.root)
	return u, nil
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
			if i = p.group(file, i); i >= until {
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
	p.replaced = append(p.replaced, replacedMacro{name, p.macros[name]})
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

// A branch is one arm of an #if group that some build may take.
type branch struct {
	at int
	verdict
}

// group processes the #if group that starts at a directive, and returns its #endif.
func (p *preprocessor) group(file *sourceFile, start int) int {
	var branches []branch
	end, decided := start, false
	p.current = file.source
	for ; file.directives[end].name != "endif"; end = file.directives[end].next {
		if decided {
			continue
		}
		v := p.evaluate(&file.directives[end])
		v.certain = v.certain || v.holds() && file.isIncludeGuard(end)
		if !v.certain && file.own {
			subject, _ := file.directives[end].subject()
			v.certain = p.defaulted[subject] && p.braces > 0
		}
		if v.holds() || !v.certain {
			branches, decided = append(branches, branch{end, v}), v.certain
		}
	}
	switch {
	case len(branches) == 0:
	case branches[0].certain:
		p.runBranch(file, branches[0])
	case file.own && p.assuming < syntax.MaxDepth && p.canKeep(file, branches, end):
		p.keepBranches(file, branches)
	default:
		for i := 0; i < len(branches) && p.braces > 0; i++ {
			subject, _ := file.directives[branches[i].at].subject()
			p.defaulted[subject] = true
		}
		p.assuming++
		if chosen := defaultBranch(branches); chosen >= 0 {
			p.runBranch(file, branches[chosen])
		}
		p.assuming--
	}
	return end
}

func (p *preprocessor) runBranch(file *sourceFile, b branch) {
	p.run(file, b.at, file.directives[b.at].next)
}

func defaultBranch(branches []branch) int {
	for i, b := range branches {
		if b.holds() {
			return i
		}
	}
	return -1
}

// isIncludeGuard reports whether a directive starts "#ifndef X, #define X" around the whole file.
func (f *lexed) isIncludeGuard(at int) bool {
	d, following := &f.directives[at], &f.directives[at+1]
	return at == 0 && d.next >= len(f.directives)-2 && following.macro != nil &&
		strings.Contains(spell(d.args, " "), following.macro.name)
}

// canKeep reports whether each branch is whole statements or declarations.
func (p *preprocessor) canKeep(file *sourceFile, branches []branch, end int) bool {
	if previous := p.previous(); !endsStatement(previous) && previous != "{" && previous != ":" {
		return false
	}
	if after := file.directives[end].position; after < len(file.code) && continuesStatement(file.code[after].text) {
		return false
	}
	for _, b := range branches {
		code := file.between(b.at, file.directives[b.at].next)
		if len(code) > 0 && (continuesStatement(code[0].text) || !endsStatement(code[len(code)-1].text) || !isBalanced(code)) {
			return false
		}
	}
	return true
}

func continuesStatement(text string) bool { return text == "else" || text == "," }

func endsStatement(text string) bool { return text == ";" || text == "}" }

func isBalanced(code []token) bool {
	depth := 0
	for i := range code {
		switch code[i].text {
		case "{":
			depth++
		case "}":
			if depth--; depth < 0 {
				return false
			}
		}
	}
	return depth == 0
}

// keepBranches writes every branch. Only the default build's macros outlive the group.
func (p *preprocessor) keepBranches(file *sourceFile, branches []branch) {
	if p.previous() == ":" {
		p.write(";", punctuation)
	}
	p.assuming++
	chosen, open := defaultBranch(branches), 0
	start := len(p.out)
	var lasting []replacedMacro
	for i, b := range branches {
		if i > 0 {
			p.writeLine("#else")
		}
		if !b.certain {
			p.writeLine("#if " + p.conditionName(&file.directives[b.at], b.holds()))
			open++
		}
		mark := len(p.replaced)
		p.runBranch(file, b)
		for j := len(p.replaced) - 1; j >= mark; j-- {
			change := p.replaced[j]
			if i == chosen {
				lasting = append(lasting, replacedMacro{change.name, p.macros[change.name]})
			}
			p.macros[change.name] = change.was
		}
		p.replaced = p.replaced[:mark]
	}
	for range open {
		p.writeLine("#endif")
	}
	if !slices.ContainsFunc(p.out[start:], func(t token) bool { return t.kind != conditionLine }) {
		p.out = p.out[:start]
	}
	for j := len(lasting) - 1; j >= 0; j-- {
		p.define(lasting[j].name, lasting[j].was)
	}
	p.assuming--
}

// subject gives the text of a condition, the same however a test of one macro is written.
func (d *directive) subject() (text string, negated bool) {
	words := 0
	for _, t := range d.args {
		words += int(boolInt(t.text != "defined" && t.text != "(" && t.text != ")"))
	}
	text = spell(d.args, " ")
	if words > 2 {
		return text, false
	}
	return strings.Trim(strings.ReplaceAll(text, "defined ", ""), "!() "), strings.HasSuffix(d.name, "ndef") || strings.HasPrefix(text, "!")
}

// conditionName numbers a condition, so that two groups with the same one go the same way.
func (p *preprocessor) conditionName(d *directive, holds bool) string {
	text, negated := d.subject()
	sign := ""
	if negated {
		sign, holds = "!", !holds
	}
	n, ok := p.numbers[text]
	if !ok {
		n, p.unit.conditions = len(p.unit.conditions), append(p.unit.conditions, text)
		p.numbers[text] = n
	}
	return sign + strconv.Itoa(2*n+int(boolInt(holds)))
}

func (p *preprocessor) writeCode(code []token) {
	start := len(p.out)
	p.out = p.expand(p.out, code)
	for i := start; i < len(p.out); i++ {
		if text := p.out[i].text; text == "{" {
			p.braces++
		} else if text == "}" {
			if p.braces--; p.braces <= 0 {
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

func (p *preprocessor) writeLine(line string) { p.write("\n"+line+"\n", conditionLine) }

// write adds a token that stands for no source.
func (p *preprocessor) write(text string, kind tokenKind) {
	var at uint32
	if len(p.out) > 0 {
		at = p.out[len(p.out)-1].span.End
	}
	p.out = append(p.out, token{text, ir.Span{Start: at, End: at}, kind})
}

// write spells tokens for the parser, and records where each came from.
func (u *unit) write(tokens []token) string {
	size := 0
	for i := range tokens {
		size += len(tokens[i].text) + 1
	}
	text := make([]byte, 0, size)
	u.origins = make([]uint32, size+1)
	for i := range tokens {
		t := &tokens[i]
		for at := range len(t.text) {
			u.origins[len(text)+at] = t.span.Start
		}
		text = append(text, t.text...)
		u.origins[len(text)], u.origins[size] = t.span.End, t.span.End
		text = append(text, ' ')
	}
	return string(text)
}
