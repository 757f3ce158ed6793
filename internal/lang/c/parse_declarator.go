package c

func (p *parser) declarator() *node {
	n := p.open(declaratorNode)
	var room [8]*node
	derivations := p.derivations(n, room[:0])
	for i := len(derivations) - 1; i >= 0; i-- {
		n.add(derivations[i])
	}
	return p.close(n)
}

// derivations reads a declarator, sets its name, and appends its parts from the name back to the base type.
func (p *parser) derivations(declarator *node, found []*node) []*node {
	p.descend()
	defer p.ascend()
	for p.isAttributeBeforeName() {
		p.attribute()
	}
	if p.sees("*") {
		pointer := p.take(pointerNode)
		for p.isAttributeBeforeName() {
			pointer.specifiers |= p.attribute()
		}
		return append(p.derivations(declarator, found), pointer)
	}
	if open := p.at; p.peek(0).class == plainWord {
		declarator.set(nameRole, p.take(identifierNode))
	} else if p.opensDeclarator() {
		p.at++
		found = p.derivations(declarator, found)
		p.closeBracket(open)
	}
	for {
		switch {
		case p.sees("("):
			found = append(found, p.parameters())
		case p.sees("[") && p.peek(1).text != "[":
			found = append(found, p.arrayLength())
		default:
			return found
		}
	}
}

// isAttributeBeforeName reports whether the next word of a declarator is a qualifier or an unknown macro.
func (p *parser) isAttributeBeforeName() bool {
	t := p.peek(0)
	if t.class != plainWord {
		return t.class == qualifierWord
	}
	next := p.peek(1)
	if next.text == "(" {
		after := &p.tokens[p.pastCall(p.at)]
		return isCapitals(t.text) && after.class == plainWord && !looksLikeMacro(after.text)
	}
	if next.class == plainWord {
		return !p.isNameBeforeAttribute()
	}
	return next.text == "*" || next.class == qualifierWord && next.text != "__attribute__"
}

// isNameBeforeAttribute tells "name UNUSED" from "UNUSED name", "type NAME" and the like.
func (p *parser) isNameBeforeAttribute() bool {
	first, second, after := p.peek(0).text, p.peek(1).text, p.peek(2)
	if !looksLikeMacro(second) || isCapitals(first) || p.isType(first) {
		return false
	}
	switch {
	case after.text == "(": // the second is a function if a body follows
		return !looksLikeMacro(first) && p.tokens[p.past(p.at+2)].text != "{"
	case after.class == notWord:
		return after.text != "*" && (isCapitals(second) || !looksLikeMacro(first))
	}
	anotherAttribute := looksLikeMacro(after.text) && p.peek(3).text != "("
	return anotherAttribute && !looksLikeMacro(first)
}

// opensDeclarator tells the "(" of "(*name)" from that of a list of parameters.
func (p *parser) opensDeclarator() bool {
	if !p.sees("(") {
		return false
	}
	inner, next := p.peek(1), p.peek(2).text
	if inner.class != plainWord {
		return inner.text == "*" || inner.text == "(" || inner.text == "__attribute__"
	}
	after := p.tokens[p.past(p.at)].text
	startsParameter := next == "*" || next == "," || p.peek(2).class != notWord || p.isType(inner.text)
	return after == "(" || after == "[" || !startsParameter
}

func (p *parser) arrayLength() *node {
	n := p.take(arrayNode)
	for p.peek(0).class == qualifierWord {
		p.at++
	}
	if p.sees("*") && p.peek(1).text == "]" {
		p.at++
	} else if !p.sees("]") {
		n.set(valueRole, p.assignment())
	}
	p.expect("]")
	return p.close(n)
}

// parameters passes over what is no parameter, since the list may be the arguments of an unknown macro.
func (p *parser) parameters() *node {
	open := p.at
	n := p.take(parametersNode)
	for more := !p.sees(")"); more; more = p.accept(",") {
		p.standardAttributes()
		switch t, next := p.peek(0), p.peek(1).text; {
		case t.text == "...":
			n.add(p.take(ellipsisNode))
		case t.class == plainWord && (next == "," || next == ")") && !p.isType(t.text):
			n.add(p.take(identifierNode))
		case t.class == plainWord || t.class.startsDeclaration():
			n.add(p.singleDeclaration(nameOptional))
		}
		p.skipItem()
	}
	p.closeBracket(open)
	return p.close(n)
}

// attribute passes a qualifier, an attribute or an unknown macro, and returns what it says.
func (p *parser) attribute() specifiers {
	end := p.at + 1
	if p.peek(0).class != qualifierWord || p.sees("__attribute__") {
		end = p.pastCall(p.at)
	}
	var said specifiers
	for _, t := range p.tokens[p.at+1 : end] {
		said |= specifierOf(t.text) & (noReturnSpecifier | cleanupSpecifier)
	}
	said |= specifierOf(p.peek(0).text)
	p.at = end
	return said
}

// standardAttributes passes any [[…]].
func (p *parser) standardAttributes() specifiers {
	var said specifiers
	for p.sees("[") && p.peek(1).text == "[" {
		for ; !p.atBoundary() && !p.sees("]"); p.at++ {
			said |= specifierOf(p.peek(0).text) & noReturnSpecifier
		}
		p.expect("]")
		p.expect("]")
	}
	return said
}

// trailingAttributes passes what may follow a declarator.
func (p *parser) trailingAttributes() specifiers {
	said := p.standardAttributes()
	for p.peek(0).class == plainWord || p.sees("__attribute__") || p.sees("asm") {
		said |= p.attribute()
	}
	return said
}
