package ast

import "strings"

// element parses JSX, starting at its <.
func (p *parser) element() id {
	d := p.begin()
	p.elementUpToEnd()
	p.expect(">")
	return p.finish(d, Element)
}

// elementUpToEnd stops at the last >, since what follows may be text rather than a token.
func (p *parser) elementUpToEnd() {
	p.descend()
	defer p.ascend()
	if isEmpty := p.tag(); isEmpty {
		return
	}
	for p.skipText(); !p.atEnd(); p.skipText() {
		switch child := p.begin(); {
		case p.is("{"):
			p.add(NoField, p.embedded())
		case strings.HasPrefix(p.source[p.token.start:], "</"):
			p.moveTo(p.token.start + len("</"))
			p.tagName()
			return
		default:
			p.elementUpToEnd()
			p.previousEnd = p.token.end
			p.add(NoField, p.finish(child, Element))
		}
	}
}

// skipText moves from the mark that ends a tag or an expression to the next one that starts one.
func (p *parser) skipText() {
	if !p.is(">") && !p.is("}") {
		p.fail()
	}
	length := strings.IndexAny(p.source[p.token.end:], "<{")
	if length < 0 {
		length = len(p.source) - p.token.end
	}
	p.moveTo(p.token.end + length)
}

// tag parses an opening tag up to its >, and reports whether it closes itself.
func (p *parser) tag() (isEmpty bool) {
	d := p.begin()
	p.next()
	p.add(Name, p.tagName())
	p.typeParameters()
	for p.is("{") || p.token.kind == nameToken {
		p.add(NoField, p.attribute())
	}
	isEmpty = p.eat("/")
	p.previousEnd = p.token.end
	p.add(NoField, p.finish(d, Tag))
	return isEmpty || !p.is(">")
}

func (p *parser) tagName() id {
	if p.token.kind != nameToken {
		return 0 // a fragment
	}
	d, n := p.begin(), p.markupName()
	for p.is(".") {
		n = p.link(d, n)
	}
	return n
}

// markupName parses a name that may hold dashes and colons.
func (p *parser) markupName() id {
	if p.is("this") {
		return p.leaf(This)
	}
	d, end := p.begin(), p.token.end
	for end < len(p.source) && (isNameByte[p.source[end]] || p.source[end] == '-' || p.source[end] == ':') {
		end++
	}
	p.moveTo(end)
	return p.finish(d, Identifier)
}

func (p *parser) attribute() id {
	if p.is("{") {
		spread := p.embedded()
		p.expect("}")
		return spread
	}
	d := p.begin()
	p.add(Name, p.markupName())
	if p.eat("=") {
		p.add(Value, p.attributeValue())
	}
	return p.finish(d, Attribute)
}

func (p *parser) attributeValue() id {
	switch d := p.begin(); {
	case p.is("{"):
		value := p.embedded()
		p.expect("}")
		return value
	case p.token.kind == stringToken || p.token.kind == brokenToken:
		// Here a string may span lines, and has no escapes.
		_, rest, _ := strings.Cut(p.source[d.start+1:], p.token.text[:1])
		p.moveTo(len(p.source) - len(rest))
		return p.finish(d, String)
	}
	return p.primary()
}

// embedded parses the expression in braces, if there is one, and stops at the }.
func (p *parser) embedded() id {
	switch p.next(); {
	case p.is("}"):
		return 0
	case p.is("..."):
		return p.item()
	}
	return p.expression()
}
