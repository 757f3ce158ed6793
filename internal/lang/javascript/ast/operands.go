package ast

import "strings"

// chain parses a primary expression with the members, subscripts and calls that follow it.
func (p *parser) chain() id {
	d := p.begin()
	return p.links(d, p.primary(), true)
}

func (p *parser) links(d draft, n id, withCalls bool) id {
	for {
		switch p.token.text {
		case "(":
			if !withCalls {
				return n
			}
			n = p.link(d, n)
		case ".", "?.", "[", "`":
			n = p.link(d, n)
		case "!":
			if !p.Types || p.token.onNewLine {
				return n
			}
			p.next()
		case "<":
			if !p.skipCallTypes() {
				return n
			}
		default:
			return n
		}
	}
}

// link parses one member, subscript or call of n.
func (p *parser) link(d draft, n id) id {
	if p.eat("?.") {
		d.flags = Optional
		p.typeParameters()
	}
	switch {
	case p.is("("):
		p.add(Callee, n)
		p.add(Arguments, p.arguments())
		return p.finish(d, Call)
	case p.is("`"):
		p.add(Callee, n)
		p.add(Arguments, p.template(p.expression))
		return p.finish(d, Call)
	case p.eat("["):
		p.add(Object, n)
		p.add(Index, p.expression())
		p.expect("]")
		return p.finish(d, Subscript)
	}
	p.eat(".")
	p.add(Object, n)
	p.add(Name, p.name())
	return p.finish(d, Member)
}

// skipCallTypes consumes the type arguments in f<T>(x), and leaves a comparison alone.
func (p *parser) skipCallTypes() bool {
	return p.Types && p.attempt(func() bool {
		p.typeArguments()
		return p.is("(") || p.is("`") || p.is("?.") || endsExpression(p.token) || p.token.onNewLine
	})
}

func (p *parser) arguments() id { return p.list(List, "(", ")", p.item) }

// item parses an argument or an element.
func (p *parser) item() id {
	switch {
	case p.is("..."):
		return p.prefixed(Spread, p.assignment)
	case p.is(","):
		return p.finish(p.begin(), Hole)
	}
	return p.assignment()
}

func (p *parser) primary() id {
	switch p.token.kind {
	case nameToken:
		return p.word()
	case stringToken:
		return p.leaf(String)
	case numberToken:
		return p.leaf(Number)
	default:
	}
	switch p.token.text {
	case "(":
		return p.bracketed()
	case "[":
		return p.list(ArrayLiteral, "[", "]", p.item)
	case "{":
		return p.list(ObjectLiteral, "{", "}", p.objectMember)
	case "`":
		return p.template(p.expression)
	case "/", "/=":
		return p.regex()
	case "<":
		return p.element()
	case "@":
		d := p.begin()
		p.descend()
		defer p.ascend()
		p.decorators()
		return p.class(d, Class)
	}
	return p.unexpected()
}

func (p *parser) unexpected() id {
	if p.fail(); !endsExpression(p.token) {
		p.next()
	}
	return 0
}

func (p *parser) word() id {
	switch p.token.text {
	case "this":
		return p.leaf(This)
	case "super":
		return p.leaf(Super)
	case "true":
		return p.leaf(True)
	case "false":
		return p.leaf(False)
	case "null", "undefined":
		return p.leaf(Null)
	case "function", "async":
		if p.atFunction() {
			return p.function(Function)
		}
	case "class":
		p.descend()
		defer p.ascend()
		return p.class(p.begin(), Class)
	case "new", "import":
		return p.keywordOperand()
	}
	return p.leaf(Identifier)
}

// keywordOperand parses what starts with new or import. That of import(…) is an Identifier.
func (p *parser) keywordOperand() id {
	d, isNew := p.begin(), p.is("new")
	if p.next(); p.eat(".") {
		p.next()
		return p.finish(d, Meta)
	}
	if !isNew {
		return p.finish(d, Identifier)
	}
	p.descend()
	defer p.ascend()
	callee := p.begin()
	p.add(Callee, p.links(callee, p.primary(), false))
	if p.is("(") {
		p.add(Arguments, p.arguments())
	}
	return p.finish(d, New)
}

func (p *parser) bracketed() id {
	p.next()
	inner := p.expression()
	p.annotation() // Flow's cast
	p.expect(")")
	return inner
}

func (p *parser) objectMember() id {
	if p.is("...") {
		return p.item()
	}
	d := p.begin()
	d.flags = p.modifiers()
	key := p.key()
	switch {
	case p.eat(":"):
		p.add(Name, key)
		p.add(Value, p.assignment())
		return p.finish(d, Pair)
	case p.is("(") || p.is("<"):
		p.add(Name, key)
		return p.finishFunction(d, Method)
	case p.eat("="):
		p.add(Left, key)
		p.add(Right, p.assignment())
		return p.finish(d, Assignment)
	}
	return key
}

func (p *parser) regex() id {
	d, rest := p.begin(), p.source[p.token.start:]
	length := regexLength(rest)
	if length == 0 {
		p.spend(lineLength(rest))
		return p.unexpected()
	}
	p.moveTo(p.token.start + length)
	return p.finish(d, Regex)
}

// template parses one whose substitutions are expressions or types.
func (p *parser) template(inner func() id) id {
	d := p.begin()
	for offset := p.token.end; ; offset = p.token.end {
		offset += templateTextLength(p.source[offset:])
		if !strings.HasPrefix(p.source[offset:], "${") {
			if offset == len(p.source) {
				p.fail()
			}
			p.moveTo(min(offset+1, len(p.source)))
			return p.finish(d, Template)
		}
		substitution := draft{start: offset, firstPending: len(p.pending)}
		p.moveTo(offset + len("${"))
		if p.add(NoField, inner()); !p.is("}") {
			p.fail()
		}
		p.previousEnd = p.token.end // what follows is text, and must not be scanned
		p.add(NoField, p.finish(substitution, Substitution))
	}
}
