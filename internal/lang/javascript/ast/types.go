package ast

// annotation parses a colon and a type, if they are there.
func (p *parser) annotation() id {
	if !p.Types || !p.eat(":") {
		return 0
	}
	return p.typ()
}

func (p *parser) typ() id {
	p.descend()
	defer p.ascend()
	d, n := p.begin(), p.unionType()
	switch {
	case p.token.onNewLine:
		return n
	case p.eat("is"):
		p.typ()
	case p.is("extends"):
		for p.eat("extends") { // twice in A extends infer B extends C
			p.unionType()
		}
		if p.eat("?") {
			p.typ()
			p.expect(":")
			p.typ()
		}
	default:
		return n
	}
	return p.finish(d, OtherType)
}

func (p *parser) eatTypeOperator() bool { return p.eat("|") || p.eat("&") }

func (p *parser) unionType() id {
	d := p.begin()
	p.eatTypeOperator()
	first := p.arrayType()
	if !p.is("|") && !p.is("&") {
		return first
	}
	for p.add(NoField, first); p.eatTypeOperator(); {
		p.add(NoField, p.arrayType())
	}
	return p.finish(d, UnionType)
}

func (p *parser) arrayType() id {
	d, isPlain := p.begin(), true
	for p.atTypePrefix() {
		isPlain = isPlain && p.is("?") // Flow's mark for a type that admits null
		p.next()
	}
	n := p.primaryType()
	for p.is("[") && !p.token.onNewLine {
		p.skipGroup()
		isPlain = false
	}
	if isPlain {
		return n
	}
	return p.finish(d, OtherType)
}

func (p *parser) atTypePrefix() bool {
	switch p.token.text {
	case "?", "-", "typeof", "keyof", "readonly", "unique", "new":
		return true
	case "infer", "asserts", "abstract":
		return p.nameFollows()
	case "interface":
		return p.peek().text == "{"
	}
	return false
}

func (p *parser) primaryType() id {
	d := p.begin()
	switch {
	case p.is("{"):
		return p.objectType()
	case p.is("<") || p.is("(") && p.atFunctionType():
		p.typeParameters()
		p.skipGroup()
		p.expect("=>")
		p.typ()
	case p.eat("("):
		inner := p.typ()
		p.expect(")")
		return inner
	case p.is("["):
		p.skipGroup()
	case p.is("`"):
		p.template(p.typ)
	case p.eat("import"):
		if p.skipGroup(); p.eat(".") {
			p.namedType()
		}
	case p.token.kind == nameToken:
		return p.namedType()
	case p.token.kind == stringToken || p.token.kind == numberToken || p.is("*"):
		p.next()
	default:
		p.fail()
	}
	return p.finish(d, OtherType)
}

// atFunctionType tells (a: A) => B from a type in brackets.
func (p *parser) atFunctionType() bool {
	if !p.mayStartParameters() {
		return false
	}
	at, previousEnd := p.token, p.previousEnd
	p.skipGroup()
	isFunction := p.is("=>")
	if !p.stopped {
		p.token, p.previousEnd = at, previousEnd
	}
	return isFunction
}

func (p *parser) namedType() id {
	d := p.begin()
	p.add(Name, p.dottedName())
	if (p.is("<") || p.is("<<")) && !p.token.onNewLine {
		p.add(Arguments, p.typeArguments())
	}
	return p.finish(d, NamedType)
}

func (p *parser) dottedName() id {
	d := p.begin()
	for p.next(); p.eat("."); {
		p.next()
	}
	return p.finish(d, Identifier)
}

func (p *parser) typeArguments() id {
	if p.is("<<") { // the first argument is a generic function's type
		p.token.text, p.token.end = "<", p.token.start+1
	}
	return p.list(List, "<", ">", p.typ)
}

// typesAfter parses a keyword and a list of types, if they are there.
func (p *parser) typesAfter(keyword string) id {
	if !p.eat(keyword) {
		return 0
	}
	d := p.begin()
	for more := true; more; more = p.eat(",") {
		p.add(NoField, p.primaryType())
	}
	return p.finish(d, List)
}

// objectType keeps the properties, and skips signatures of every kind.
func (p *parser) objectType() id {
	return p.braced(ObjectType, func() id {
		d := p.begin()
		switch {
		case p.atTypedProperty():
			p.add(Name, p.key())
			p.typeAndValue()
			return p.finish(d, Property)
		case p.is(":"):
			p.annotation()
		case p.is("<"):
			p.skipAngles()
		default:
			p.skipGroup()
		}
		return 0
	})
}

func (p *parser) atTypedProperty() bool {
	if p.token.kind == markToken {
		return false
	}
	ahead := p.peek()
	return ahead.text == ":" || ahead.text == "?" && p.after(ahead).text == ":"
}

func (p *parser) typeParameters() {
	if p.Types && p.is("<") {
		p.skipAngles()
	}
}

// skipAngles consumes a < and all up to the > that closes it.
func (p *parser) skipAngles() {
	for open := 0; ; {
		switch p.token.text {
		case "<", "<<":
			open += len(p.token.text)
		case ">":
			open--
		case "", ")", "]", "}", ";", "/":
			p.fail()
			return
		}
		if p.skipGroup(); open == 0 {
			return
		}
	}
}

// skipGroup consumes one token or, if that opens a bracket, all up to the one that closes it.
func (p *parser) skipGroup() {
	for open := 0; !p.atEnd(); {
		switch p.token.text {
		case "(", "[", "{":
			open++
		case ")", "]", "}":
			open--
		}
		if p.is("`") {
			p.template(p.typ)
		} else {
			p.next()
		}
		if open <= 0 {
			return
		}
	}
	p.fail()
}
