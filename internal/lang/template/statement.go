package template

import "strings"

// statements reads a piece of JavaScript, Java or PHP, whose blocks may end in
// a later tag. It keeps what moves data: assignments, loops, calls and output.
func (l *lowerer) statements(code region) {
	p := l.parse(code)
	for !p.done() {
		l.At(region{p.token.start, l.statementEnd(p.token.start, code.end)}.span())
		switch {
		case p.accept("{"):
			l.open("{")
		case p.accept("}"):
			l.close("{")
		case p.token.kind != word:
			p.next()
		case p.accept("for", "foreach"):
			p.loopHead()
		case p.accept("if", "while", "switch", "catch"):
			p.arguments()
		case p.accept("else", "return", "try", "do"):
		default:
			p.simpleStatement()
		}
	}
}

// statementEnd guesses where a statement ends, for the spans of its instructions.
func (l *lowerer) statementEnd(start, limit int) int {
	const longest = 200
	text := l.source[start:min(limit, start+longest)]
	if at := strings.IndexAny(text, ";\n"); at >= 0 {
		return start + at
	}
	return start + len(text)
}

func (p *parser) simpleStatement() {
	start := p.token.start
	if p.acceptPrint() {
		value := p.expression()
		p.write(region{start, p.previous}, value, noEscaper)
		return
	}
	// A declaration's keywords and type come before its name.
	isDeclaration := false
	for ahead := *p; ahead.token.kind == word; {
		for ahead.next(); ahead.is("[") && ahead.followedBy("]"); ahead.next() {
			ahead.next()
		}
		if ahead.token.kind == word {
			*p, isDeclaration = ahead, true
		}
	}
	if !p.followedBy("=", "+=", ".=") {
		if p.expression(); p.token.start == start {
			p.next()
		}
		return
	}
	name, operator := p.next().text, p.next().text
	switch value := p.expression(); {
	case operator != "=":
		p.declare(name, p.joined(p.variable(name), value))
	case isDeclaration || p.isDerivedFrom(name, start):
		p.declare(name, value)
	default:
		p.assign(name, value)
	}
}

// isDerivedFrom reports an assignment such as x = escape(x), which mostly runs whenever x has a value.
func (p *parser) isDerivedFrom(name string, start int) bool {
	return strings.Count(p.source[start:p.previous], name) > 1
}

func (p *parser) acceptPrint() bool {
	if p.dialect.dotJoins {
		return p.accept("echo", "print")
	}
	ahead := *p
	if ahead.accept("out") && ahead.accept(".") && ahead.accept("print", "println", "write") {
		*p = ahead
		return true
	}
	return false
}

// loopHead reads (x of list), (Type x : list) or ($list as $key => $x).
func (p *parser) loopHead() {
	p.accept("(")
	if p.dialect.dotJoins {
		if over := p.expression(); p.accept("as") {
			p.loop(p.names(")"), over)
		}
		return
	}
	var name string
	for !p.done() && !p.is("of", "in", ":", "=", ";") {
		name = p.next().text
	}
	if p.accept("of", ":") {
		p.declare(name, p.element(p.expression()))
	}
}
