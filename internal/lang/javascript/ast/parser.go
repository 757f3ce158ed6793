package ast

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// A Dialect says which extensions of JavaScript a file may use.
type Dialect struct{ Types, JSX bool }

// The work allowed, in bytes scanned: attempts and looks ahead read some text again.
const (
	baseWork    = 1 << 16
	workPerByte = 32
)

// bytesPerNode is about how dense ordinary code is.
const bytesPerNode = 12

// Parse returns a file's Block and the places of its syntax errors, at most one a line.
func Parse(source string, dialect Dialect) (Node, []ir.Gap, error) {
	p := &parser{Dialect: dialect, workLeft: baseWork + workPerByte*len(source), failedAttempts: map[int]bool{}}
	p.source, p.records = source, make([]record, 1, 1+len(source)/bytesPerNode)
	p.moveTo(0)
	file := p.begin()
	for p.statements(); !p.atEnd(); p.statements() {
		p.fail() // a } that closes nothing
		p.next()
	}
	root := p.finish(file, Block)
	if p.err != nil {
		return Node{}, nil, p.err
	}
	return Node{&p.tree, root}, p.gaps, nil
}

type parser struct {
	tree
	Dialect
	token token
	// previousEnd is where the last token that was consumed ends.
	previousEnd int
	// pending holds the children of the nodes that are begun and not yet finished.
	pending []id

	gaps []ir.Gap
	// quietUntil is the end of the line of the last gap.
	quietUntil int

	// attempts counts those that are under way.
	attempts int
	// failedAttempts holds their offsets, so that nested ones are not all made again.
	failedAttempts map[int]bool
	// stopped: every token is the end, so the parser unwinds. An attempt has failed, or err is set.
	stopped bool

	depth, workLeft int
	err             error
}

// moveTo consumes the text before an offset.
func (p *parser) moveTo(offset int) {
	if p.stopped {
		return
	}
	from := min(offset, p.token.end)
	p.previousEnd, p.token = offset, scan(p.source, offset)
	p.spend(p.token.end - from)
}

func (p *parser) next() { p.moveTo(p.token.end) }

func (p *parser) peek() token { return p.after(p.token) }

func (p *parser) after(t token) token {
	ahead := scan(p.source, t.end)
	p.spend(ahead.end - t.end)
	return ahead
}

func (p *parser) is(text string) bool { return p.token.text == text }

func (p *parser) atEnd() bool { return p.token.kind == endToken }

// before reports whether there is more to read ahead of a closing bracket.
func (p *parser) before(closing string) bool { return !p.is(closing) && !p.atEnd() }

func (p *parser) eat(text string) bool {
	if !p.is(text) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(text string) {
	if !p.eat(text) {
		p.fail()
	}
}

// fail notes a syntax error at the current token, or ends the attempt that is under way.
func (p *parser) fail() {
	at := p.token
	switch {
	case p.attempts > 0:
		p.stop()
	case at.start >= p.quietUntil:
		line, _, _ := strings.Cut(p.source[at.start:], "\n")
		p.quietUntil = at.start + len(line) + 1
		p.gaps = append(p.gaps, ir.Gap{Span: spanOf(at.start, at.end), Reason: "syntax error"})
	}
}

func (p *parser) stop() {
	p.stopped, p.token = true, token{start: len(p.source), end: len(p.source)}
}

func (p *parser) refuse(err error) {
	if p.err == nil {
		p.err = err
	}
	p.stop()
}

func (p *parser) spend(work int) {
	if p.workLeft -= work; p.workLeft < 0 {
		p.refuse(syntax.ErrTooCostly)
	}
}

// descend guards a step of recursion; each needs an ascend.
func (p *parser) descend() {
	if p.depth++; p.depth > syntax.MaxDepth {
		p.refuse(syntax.ErrTooDeep)
	}
}

func (p *parser) ascend() { p.depth-- }

// attempt runs parse, and undoes it if it meets an error or reports false.
func (p *parser) attempt(parse func() bool) bool {
	if p.stopped || p.failedAttempts[p.token.start] {
		return false
	}
	at, previousEnd, records, pending := p.token, p.previousEnd, len(p.records), len(p.pending)
	p.attempts++
	succeeded := parse() && !p.stopped
	p.attempts--
	if !succeeded && p.err == nil {
		p.token, p.previousEnd, p.stopped = at, previousEnd, false
		p.records, p.pending = p.records[:records], p.pending[:pending]
		p.failedAttempts[at.start] = true
	}
	return succeeded
}

// A draft is a node whose children are being parsed.
type draft struct {
	start, firstPending int
	flags               Flags
}

func (p *parser) begin() draft { return draft{start: p.token.start, firstPending: len(p.pending)} }

// add gives a child, if it exists, to the innermost draft.
func (p *parser) add(field Field, child id) {
	if child != 0 {
		p.records[child].field = field
		p.pending = append(p.pending, child)
	}
}

func (p *parser) finish(d draft, kind Kind) id {
	r := record{kind: kind, flags: d.flags, span: spanOf(d.start, max(d.start, p.previousEnd))}
	for i := len(p.pending) - 1; i >= d.firstPending; i-- {
		child := &p.records[p.pending[i]]
		child.sibling, r.firstChild = r.firstChild, p.pending[i]
		r.height = max(r.height, child.height+1)
	}
	if r.height > syntax.MaxDepth { // a long chain of operators is deep without any recursion here
		p.refuse(syntax.ErrTooDeep)
	}
	p.pending, p.records = p.pending[:d.firstPending], append(p.records, r)
	return id(len(p.records) - 1)
}

func (p *parser) finishOperation(d draft, kind Kind, operator token) id {
	n := p.finish(d, kind)
	p.records[n].operatorStart, p.records[n].operatorLength = uint32(operator.start), uint16(len(operator.text))
	return n
}

// discard drops a draft whose construct does nothing at run time.
func (p *parser) discard(d draft) id {
	p.pending = p.pending[:d.firstPending]
	return 0
}

// leaf makes a node of the current token.
func (p *parser) leaf(kind Kind) id {
	d := p.begin()
	p.next()
	return p.finish(d, kind)
}

// prefixed parses a keyword or mark and the one operand that follows it.
func (p *parser) prefixed(kind Kind, operand func() id) id {
	d, operator := p.begin(), p.token
	p.next()
	p.add(NoField, operand())
	return p.finishOperation(d, kind, operator)
}

// items parses a list between brackets, with commas, into the innermost draft.
func (p *parser) items(opening, closing string, item func() id) {
	p.expect(opening)
	for p.before(closing) {
		p.add(NoField, item())
		if !p.eat(",") {
			break
		}
	}
	p.expect(closing)
}

func (p *parser) list(kind Kind, opening, closing string, item func() id) id {
	d := p.begin()
	p.items(opening, closing, item)
	return p.finish(d, kind)
}

// repeat parses items up to a } or the end.
func (p *parser) repeat(item func() id) {
	for p.before("}") {
		p.addItem(item)
	}
}

// addItem parses an item, or skips a token that cannot start one.
func (p *parser) addItem(item func() id) {
	start := p.token.start
	if p.add(NoField, item()); p.token.start == start {
		p.fail()
		p.next()
	}
}

func (p *parser) braced(kind Kind, item func() id) id {
	d := p.begin()
	if !p.eat("{") {
		p.fail()
		return 0
	}
	p.repeat(item)
	p.expect("}")
	return p.finish(d, kind)
}

func (p *parser) name() id {
	if p.token.kind != nameToken {
		p.fail()
		return 0
	}
	return p.leaf(Identifier)
}

func spanOf(start, end int) ir.Span { return ir.Span{Start: uint32(start), End: uint32(end)} }
