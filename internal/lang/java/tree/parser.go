package tree

import (
	"strings"
	"sync"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// A parser holds the state of one file's parse.
type parser struct {
	*store
	tokens []token
	// position indexes the current token, whose kind and text follow. While the parser
	// is broken they are those of the end, so that every construct that is open finishes.
	position int
	kind     tokenKind
	text     string
	broken   bool

	depth   int
	tooDeep bool
	// inLabel: an arrow ends a case label, and starts no lambda.
	inLabel bool
	gaps    []ir.Gap
}

// parsers lets one file's buffers serve the next.
var parsers = sync.Pool{New: func() any { return &parser{store: &store{}} }}

// Parse reads source, which is UTF-8 with LF line ends, and gives use its root and its
// syntax errors. The nodes last only until use returns. It fails if the nesting is too deep.
func Parse(source string, use func(root Node, gaps []ir.Gap)) error {
	p, _ := parsers.Get().(*parser)
	defer parsers.Put(p)
	*p = parser{store: &store{source, append(p.records[:0], record{})}, tokens: tokenize(source, p.tokens[:0])}
	p.seek(0)
	root := p.open(File)
	p.sequence(root, len(p.tokens)-1, func() Node { return p.member(false) })
	p.close(root)
	if p.tooDeep {
		return syntax.ErrTooDeep
	}
	use(root, p.gaps)
	return nil
}

// seek makes a token the current one, and ends any breakage.
func (p *parser) seek(position int) {
	p.position, p.broken = min(position, len(p.tokens)-1), false
	p.kind, p.text = p.tokens[p.position].kind, p.textAt(p.position)
}

func (p *parser) advance() {
	if !p.broken {
		p.seek(p.position + 1)
	}
}

func (p *parser) tokenAt(position int) token { return p.tokens[min(position, len(p.tokens)-1)] }

func (p *parser) textAt(position int) string {
	t := p.tokenAt(position)
	return p.source[t.start:t.end]
}

// peek is the text of the token after the current one.
func (p *parser) peek() string { return p.textAt(p.position + 1) }

// pastGroup is the position after the group that opens at one.
func (p *parser) pastGroup(opener int) int { return int(p.tokenAt(opener).closer) + 1 }

func (p *parser) accept(text string) bool {
	if p.text != text {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.fail()
	}
}

// endStatement takes a semicolon. One that is missing at the end of a line costs nothing but a gap.
func (p *parser) endStatement() {
	if p.accept(";") || p.broken {
		return
	}
	if strings.Contains(p.source[p.previousEnd():p.tokens[p.position].start], "\n") {
		p.gaps = append(p.gaps, gapAt(ir.Span{Start: p.previousEnd(), End: p.previousEnd()}))
	} else {
		p.fail()
	}
}

func gapAt(span ir.Span) ir.Gap { return ir.Gap{Span: span, Reason: "syntax error"} }

// fail notes a syntax error at the current token, and returns the absent node.
func (p *parser) fail() Node {
	if t := p.tokens[p.position]; !p.broken {
		p.gaps = append(p.gaps, gapAt(ir.Span{Start: t.start, End: t.end}))
	}
	p.broken, p.kind, p.text = true, endToken, ""
	return Node{}
}

func (p *parser) previousEnd() uint32 {
	if p.position == 0 {
		return 0
	}
	return p.tokens[p.position-1].end
}

// open starts a node at the current token.
func (p *parser) open(kind Kind) Node {
	start := p.tokens[p.position].start
	p.records = append(p.records, record{kind: kind, span: ir.Span{Start: start, End: start}})
	return Node{p.store, uint32(len(p.records) - 1)}
}

// wrap starts a node whose first child, if it has one, has been read already.
func (p *parser) wrap(kind Kind, role Role, first Node) Node {
	n := p.open(kind)
	if first.Exists() {
		n.record().span.Start = first.Span().Start
		n.add(role, first)
	}
	return n
}

// close ends a node after the previous token.
func (p *parser) close(n Node) Node {
	r := n.record()
	r.span.End = max(r.span.Start, p.previousEnd())
	if r.height > syntax.MaxDepth {
		p.giveUp()
	}
	return n
}

// leaf makes a node of the current token.
func (p *parser) leaf(kind Kind) Node {
	n := p.open(kind)
	p.advance()
	return p.close(n)
}

func (p *parser) identifier() Node {
	if p.kind != nameToken {
		return p.fail()
	}
	return p.leaf(Identifier)
}

func (p *parser) giveUp() {
	p.tooDeep = true
	p.fail()
}

// nested runs a rule that may lead back to itself.
func (p *parser) nested(rule func(*parser) Node) Node {
	if p.depth >= syntax.MaxDepth {
		p.giveUp()
	}
	if p.broken {
		return Node{}
	}
	p.depth++
	n := rule(p)
	p.depth--
	return n
}

// group reads what stands between a bracket and its partner, whose position read is given. An error stays inside.
func (p *parser) group(opener, closer string, read func(end int)) {
	if p.text != opener {
		p.fail()
		return
	}
	end, inLabel := int(p.tokens[p.position].closer), p.inLabel
	p.advance()
	p.inLabel = false
	read(end)
	p.inLabel = inLabel
	if p.position != end {
		p.fail()
	}
	if !p.tooDeep {
		p.seek(end)
		p.expect(closer)
	}
}

// list reads items in brackets, with commas between them and perhaps after the last.
func (p *parser) list(kind Kind, opener, closer string, item func(*parser) Node) Node {
	n := p.open(kind)
	p.group(opener, closer, func(end int) {
		for more := !p.accept(","); more && p.position < end; more = p.accept(",") {
			n.add(noRole, p.nested(item))
		}
	})
	return p.close(n)
}

// sequence adds statements or members to a node, up to the token at end.
func (p *parser) sequence(n Node, end int, item func() Node) {
	for p.position < end && !p.tooDeep {
		start := p.position
		if !p.accept(";") {
			n.add(noRole, item())
		}
		p.resumeAfter(start, end)
	}
}

// resumeAfter moves past what is left of a broken statement: to after a semicolon, or to a block.
func (p *parser) resumeAfter(start, end int) {
	if !p.broken || p.tooDeep {
		return
	}
	at := p.position
	for at < end && p.textAt(at) != ";" && (p.textAt(at) != "{" || at == start) {
		at = max(at+1, p.pastGroup(at))
	}
	p.seek(min(at, end))
}

// braced reads a block or a class's body.
func (p *parser) braced(kind Kind, item func() Node) Node {
	n := p.open(kind)
	p.group("{", "}", func(end int) { p.sequence(n, end, item) })
	return p.close(n)
}
