package ast

// decorated parses a class declaration, or its export, that starts with decorators or abstract.
func (p *parser) decorated() id {
	d := p.begin()
	if p.decorators(); p.is("export") {
		return p.exportStatement(d)
	}
	p.eat("abstract")
	return p.class(d, ClassDeclaration)
}

func (p *parser) decorators() {
	for p.is("@") {
		p.add(NoField, p.prefixed(Decorator, p.decoratorExpression))
	}
}

// decoratorExpression is a chain with no subscript, which would swallow the name in @a [key]() {}.
func (p *parser) decoratorExpression() id {
	d := p.begin()
	n := p.primary()
	for p.is(".") || p.is("(") || p.is("<") && p.skipCallTypes() {
		n = p.link(d, n)
	}
	return n
}

// class parses one into d, which holds its decorators.
func (p *parser) class(d draft, kind Kind) id {
	p.expect("class")
	if p.token.kind == nameToken && !p.is("extends") && !p.is("implements") {
		p.add(Name, p.name())
	}
	p.typeParameters()
	if p.eat("extends") {
		p.add(Extends, p.chain())
		p.typeParameters()
	}
	p.add(Implements, p.typesAfter("implements"))
	p.add(Body, p.braced(List, p.classMember))
	return p.finish(d, kind)
}

func (p *parser) classMember() id {
	if p.eat(";") {
		return 0
	}
	d := p.begin()
	if p.is("static") && p.peek().text == "{" {
		p.next()
		p.add(Body, p.block())
		return p.finish(d, StaticBlock)
	}
	p.decorators()
	d.start, d.flags = p.token.start, p.modifiers()
	if p.atIndexSignature() {
		p.skipGroup()
		p.annotation()
		return p.discard(d)
	}
	p.add(Name, p.key())
	if p.Types {
		p.eat("?")
	}
	if p.is("(") || p.is("<") {
		return p.finishFunction(d, Method)
	}
	p.typeAndValue()
	n := p.finish(d, Property)
	p.endStatement()
	return n
}

func (p *parser) atIndexSignature() bool {
	return p.Types && p.is("[") && p.after(p.peek()).text == ":"
}

// modifiers consumes the words before a member's or a parameter's name.
func (p *parser) modifiers() (all Flags) {
	for {
		flags, isModifier := modifierFlags(p.token.text)
		if !isModifier {
			return all
		}
		if isItselfTheName := !p.is("*") && !startsKey(p.peek()); isItselfTheName {
			return all
		}
		all |= flags
		p.next()
	}
}

func modifierFlags(word string) (flags Flags, isModifier bool) {
	switch word {
	case "*":
		return Starred, true
	case "static":
		return Static, true
	case "get":
		return Getter, true
	case "set":
		return Setter, true
	case "private", "protected":
		return Private | IsField, true
	case "public", "readonly":
		return IsField, true
	case "async", "abstract", "override", "declare", "accessor":
		return 0, true
	}
	return 0, false
}

func startsKey(t token) bool {
	if t.kind == markToken {
		return t.text == "[" || t.text == "*"
	}
	return t.kind != endToken
}

// key parses the name of a member.
func (p *parser) key() id {
	switch {
	case p.token.kind == stringToken:
		return p.leaf(String)
	case p.token.kind == numberToken:
		return p.leaf(Number)
	case p.is("["):
		return p.list(Computed, "[", "]", p.assignment)
	}
	return p.name()
}
