package ast

// declaration parses one, if one starts here.
func (p *parser) declaration() (n id, ok bool) {
	switch {
	case p.is("const") && p.peek().text == "enum":
		p.next()
		return p.enum(), true
	case p.atVariables():
		n = p.variables()
		p.endStatement()
		return n, true
	case p.atFunction():
		return p.function(FunctionDeclaration), true
	case p.is("class"):
		return p.class(p.begin(), ClassDeclaration), true
	case p.is("@"):
		return p.decorated(), true
	case p.Types:
		return p.typeScriptDeclaration()
	}
	return 0, false
}

// typeScriptDeclaration parses one that starts with a word which may also be a variable's name.
func (p *parser) typeScriptDeclaration() (n id, ok bool) {
	var parse func() id
	switch p.token.text {
	case "type":
		parse = p.typeAlias
	case "interface":
		parse = p.interfaceDeclaration
	case "enum":
		parse = p.enum
	case "namespace", "module":
		parse = p.namespace
	case "abstract":
		parse = p.decorated
	case "declare":
		parse = p.ambient
	}
	if parse == nil || !p.nameFollows() {
		return 0, false
	}
	return parse(), true
}

// nameFollows reports whether the next token, on the same line, is a name or a module's.
func (p *parser) nameFollows() bool {
	ahead := p.peek()
	isName := ahead.kind == nameToken && precedenceOf(ahead.text) == 0 && ahead.text != "of"
	return !ahead.onNewLine && (isName || ahead.kind == stringToken)
}

func (p *parser) atVariables() bool {
	switch p.token.text {
	case "var", "const":
		return true
	case "let":
		ahead := p.peek()
		isName := ahead.kind == nameToken && ahead.text != "in"
		return isName || ahead.text == "[" || ahead.text == "{"
	case "using":
		return p.nameFollows()
	case "await":
		ahead := p.peek()
		return ahead.text == "using" && p.after(ahead).kind == nameToken
	}
	return false
}

func (p *parser) variables() id {
	d, kind := p.begin(), Lexical
	if p.is("var") {
		kind = Var
	}
	p.eat("await")
	p.next()
	for more := true; more; more = p.eat(",") {
		p.add(NoField, p.declarator())
	}
	return p.finish(d, kind)
}

func (p *parser) declarator() id {
	d := p.begin()
	p.add(Name, p.pattern())
	p.typeAndValue()
	return p.finish(d, Declarator)
}

// typeAndValue parses what may follow the name of a variable, a parameter or a property.
func (p *parser) typeAndValue() {
	if p.Types && !p.token.onNewLine && (p.is("?") || p.is("!")) {
		p.next()
	}
	p.add(Type, p.annotation())
	if p.eat("=") {
		p.add(Value, p.assignment())
	}
}

func (p *parser) pattern() id {
	if p.is("{") || p.is("[") {
		return p.primary()
	}
	return p.name()
}

// named begins a declaration with its keyword and name.
func (p *parser) named() draft {
	d := p.begin()
	p.next()
	p.add(Name, p.name())
	p.typeParameters()
	return d
}

func (p *parser) typeAlias() id {
	d := p.named()
	p.expect("=")
	p.add(Body, p.typ())
	p.endStatement()
	return p.finish(d, TypeAlias)
}

func (p *parser) interfaceDeclaration() id {
	d := p.named()
	p.add(Implements, p.typesAfter("extends"))
	p.add(Body, p.objectType())
	return p.finish(d, Interface)
}

func (p *parser) enum() id {
	d := p.named()
	p.add(Body, p.list(List, "{", "}", func() id {
		member := p.begin()
		p.add(Name, p.key())
		p.typeAndValue()
		return p.finish(member, Pair)
	}))
	return p.finish(d, Enum)
}

func (p *parser) namespace() id {
	d := p.begin()
	if p.next(); p.token.kind == stringToken {
		p.add(Name, p.leaf(String))
	} else {
		p.add(Name, p.dottedName())
	}
	if p.is("{") {
		p.add(Body, p.block())
	}
	return p.finish(d, Namespace)
}

// ambient skips a declaration of something that is defined elsewhere.
func (p *parser) ambient() id {
	p.next()
	p.eat("global")
	p.statement()
	return 0
}
