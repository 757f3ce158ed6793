package c

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// A parser reads preprocessed tokens by recursive descent, and never goes back.
//
// Types and macros from headers that are not in view, such as the system's or a
// generated config.h, are recognised by their place and spelling. What still
// makes no sense becomes a gap, and reading goes on after it.
type parser struct {
	tokens []token
	at     int
	nodes  *nodeArena
	root   *node
	gaps   []ir.Gap
	// failedAt is the token of the latest gap.
	failedAt int
	// declared says of each name that the file has declared so far whether it is a type.
	declared map[string]bool
	// included holds the declarations of other files.
	included symbolIndexes

	depth, openVariants int
	tooDeep             bool
	inUnusualBuild      bool
	inFunction          bool
}

// lookahead is how many empty tokens follow the last, so that looking ahead needs no check.
const lookahead = 6

// parse fills in a unit's tree and symbols from the preprocessed code.
func (w *workspace) parse(u *unit, included symbolIndexes) error {
	tokens := w.expanded
	var end token
	if len(tokens) > 0 {
		end.span = tokens[len(tokens)-1].span
	}
	end.kind = endOfFile
	for range lookahead {
		tokens = append(tokens, end)
	}
	w.expanded = tokens
	annotate(tokens)
	p := &parser{tokens: tokens, nodes: &u.nodes, failedAt: -1, declared: map[string]bool{}, included: included}
	p.root = p.open(sequenceNode)
	for p.items(p.root, p.external); !p.atEnd(); p.items(p.root, p.external) {
		p.fail()
		p.at++
	}
	if p.tooDeep || p.root.height > syntax.MaxDepth {
		return syntax.ErrTooDeep
	}
	u.root, u.gaps = p.root, append(u.gaps, p.gaps...)
	u.symbols = indexSymbols(u.root)
	return nil
}

// annotate classes each word, and links each opening bracket to the one that closes it.
func annotate(tokens []token) {
	var round, curly []int
	link := func(open []int, closer int) []int {
		if len(open) == 0 {
			return open
		}
		tokens[open[len(open)-1]].closer = int32(closer)
		return open[:len(open)-1]
	}
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.kind == word || t.kind == painted:
			t.class = classOf(t.text)
		case t.text == "(":
			round = append(round, i)
		case t.text == ")":
			round = link(round, i)
		case t.text == "{":
			curly = append(curly, i)
		case t.text == "}":
			curly = link(curly, i)
		}
	}
}

func (p *parser) peek(ahead int) *token { return &p.tokens[p.at+ahead] }

func (p *parser) sees(text string) bool { return p.tokens[p.at].text == text }

func (p *parser) atEnd() bool { return p.tokens[p.at].kind == endOfFile }

// atBoundary reports whether the next token can be no part of the current statement or declaration.
func (p *parser) atBoundary() bool {
	return p.atEnd() || p.sees("}") || p.peek(0).kind == conditionLine
}

func (p *parser) accept(text string) bool {
	found := p.sees(text)
	if found {
		p.at++
	}
	return found
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.fail()
	}
}

// fail records a gap at the next token. One that follows another closely is part of it.
func (p *parser) fail() {
	const closely = 8
	if p.failedAt < 0 || p.at > p.failedAt+closely {
		p.gaps = append(p.gaps, ir.Gap{Span: p.peek(0).span, Reason: "syntax error"})
	}
	p.failedAt = p.at
}

// past returns the index after a token, or after all the brackets that it opens.
func (p *parser) past(i int) int { return max(i, int(p.tokens[i].closer)) + 1 }

// pastCall returns the index after a word and any bracketed arguments that it has.
func (p *parser) pastCall(i int) int {
	if p.tokens[i+1].text == "(" {
		return p.past(i + 1)
	}
	return i + 1
}

// closeBracket passes the ")" for the "(" at an index, whatever is left before it.
func (p *parser) closeBracket(open int) {
	if !p.accept(")") {
		p.fail()
		p.at = max(p.at, p.past(open))
	}
}

// skipItem goes on to the comma or bracket that ends an item of a list.
func (p *parser) skipItem() {
	for !p.atBoundary() && !p.sees(",") && !p.sees(")") && !p.sees(";") {
		p.at = p.past(p.at)
	}
}

// endStatement passes a semicolon. After a mistake it passes all up to the next one, or up to a brace.
func (p *parser) endStatement() {
	if p.accept(";") {
		return
	}
	p.fail()
	for !p.atBoundary() && !p.sees("{") && p.peek(0).class != statementWord && !p.accept(";") {
		p.at++
	}
}

// open starts a node at the next token.
func (p *parser) open(kind nodeKind) *node { return p.nodes.new(kind, "", p.peek(0).span) }

// take makes a node of the next token and passes it.
func (p *parser) take(kind nodeKind) *node {
	t := p.peek(0)
	p.at++
	return p.nodes.new(kind, t.text, t.span)
}

// close ends a node at the last token read.
func (p *parser) close(n *node) *node {
	n.span.End = max(n.span.Start, p.tokens[max(p.at-1, 0)].span.End)
	return n
}

// descend counts a level of nesting, which ascend ends. Past the limit it skips the rest of the file.
func (p *parser) descend() {
	if p.depth++; p.depth > syntax.MaxDepth {
		p.tooDeep, p.at = true, len(p.tokens)-lookahead
	}
}

func (p *parser) ascend() { p.depth-- }

// items reads statements or declarations up to the end of a block or of a branch of an #if.
func (p *parser) items(parent *node, item func() *node) {
	for !p.atEnd() && !p.sees("}") {
		switch t, start := p.peek(0), p.at; {
		case t.kind != conditionLine:
			if parent.add(item()); p.at == start {
				p.fail()
				p.at++
			}
		case strings.HasPrefix(t.text, "#if"):
			parent.add(p.variants(item))
		case p.openVariants > 0:
			return
		default: // a macro has closed the block that its #if was in
			p.at++
		}
	}
}

// variants reads the branches of an #if that the preprocessor kept.
func (p *parser) variants(item func() *node) *node {
	n := p.take(variantsNode)
	p.descend()
	p.openVariants++
	branch := func(isDefault bool) *node {
		items, outer := p.open(sequenceNode), p.inUnusualBuild
		p.inUnusualBuild = outer || !isDefault
		p.items(items, item)
		p.inUnusualBuild = outer
		return items
	}
	_, holds := readCondition(n)
	n.set(thenRole, branch(holds))
	if p.accept("#else") {
		n.set(elseRole, branch(!holds))
	}
	p.expect("#endif")
	p.openVariants--
	p.ascend()
	return p.close(n)
}

// braced reads the items between two braces.
func (p *parser) braced(kind nodeKind, item func() *node) *node {
	n := p.open(kind)
	p.at++
	p.descend()
	p.items(n, item)
	p.expect("}")
	p.ascend()
	return p.close(n)
}

// meaning says whether a name is that of a type, and whether any declaration in view says so.
func (p *parser) meaning(name string) (isType, known bool) {
	if isType, known = p.declared[name]; known {
		return isType, true
	}
	if d, ok := p.included.find(symbolName{text: name}); ok {
		return d.node.has(typedefSpecifier), true
	}
	return strings.HasSuffix(name, "_t"), false
}

func (p *parser) isType(name string) bool {
	isType, _ := p.meaning(name)
	return isType
}
