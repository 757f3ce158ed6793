package c

import "assay/internal/ir"

// unparsedFunction names the function that holds a statement found outside any.
const unparsedFunction = "<unparsed function>"

// external reads one item of a file's top level.
func (p *parser) external() *node {
	switch {
	case p.sees("extern") && p.peek(1).kind == quoted && p.peek(2).text == "{":
		p.at += 2
		return p.braced(sequenceNode, p.external)
	case p.sees("{") && !p.holdsStatements(): // a row of a table that another file declares
		p.at = p.past(p.at)
		p.accept(",")
		return absent
	case p.sees("{") || p.peek(0).class == statementWord:
		return p.strayStatement()
	case p.sees("asm"):
		p.assembly()
		return absent
	}
	return p.declaration()
}

// strayStatement makes a function of code whose own function could not be read.
func (p *parser) strayStatement() *node {
	p.fail()
	n, declarator, name := p.open(functionNode), p.open(declaratorNode), p.open(identifierNode)
	name.text = unparsedFunction
	declarator.set(nameRole, name)
	n.add(declarator)
	n.set(bodyRole, p.body(p.statement))
	return p.close(n)
}

func (p *parser) body(read func() *node) *node {
	outer := p.inFunction
	p.inFunction = true
	n := read()
	p.inFunction = outer
	return n
}

// declaration reads a declaration or a function's definition.
func (p *parser) declaration() *node {
	n := p.specifiers(nameRequired)
	if p.accept(";") || p.atBoundary() { // it declares only a tag, or is an unknown macro
		return p.close(n)
	}
	for more := true; more; more = p.accept(",") {
		declarator := p.declarator()
		if declarator.name() == "" {
			p.fail()
			break
		}
		p.declared[declarator.name()] = n.has(typedefSpecifier)
		isOldStyle := declarator.declaresFunction() && p.isOldStyle(p.at)
		if !isOldStyle {
			n.specifiers |= p.trailingAttributes()
		}
		if isOldStyle || p.sees("{") && declarator.declaresFunction() {
			return p.function(n, declarator)
		}
		if p.accept("=") {
			declarator.set(valueRole, p.initialiser(p.tableCut()))
		}
		n.add(declarator)
	}
	if isMacroCall := !n.part(typeRole).exists() && p.atBoundary(); !isMacroCall {
		p.endStatement()
	}
	return p.close(n)
}

// isOldStyle reports whether declarations of parameters, and then a body, start at an index.
func (p *parser) isOldStyle(start int) bool {
	const longest = 300
	if p.inFunction || p.tokens[start].class == notWord || p.tokens[start-2].class != plainWord {
		return false
	}
	lastParameter, mentioned := p.tokens[start-2].text, false
	for i := start; i < min(start+longest, len(p.tokens)); i++ {
		if p.tokens[i].text == "{" {
			return p.tokens[i-1].text == ";" && (mentioned || p.tokens[start].class != plainWord)
		}
		mentioned = mentioned || p.tokens[i].text == lastParameter
	}
	return false
}

// function reads the rest of a definition.
func (p *parser) function(n, declarator *node) *node {
	n.kind = functionNode
	if p.inUnusualBuild {
		n.specifiers |= unusualSpecifier
	}
	n.add(declarator)
	for parameter := range declarator.outermost().list() {
		p.declared[parameter.part(listed).name()] = false
	}
	nested := p.inFunction
	if nested { // in GNU C, or after a missing brace
		p.gaps = append(p.gaps, ir.Gap{Span: declarator.span, Reason: "nested function"})
	}
	n.set(bodyRole, p.body(func() *node {
		for p.peek(0).class != notWord && p.atDeclaration() {
			n.add(p.declaration())
		}
		if !p.sees("{") {
			p.fail()
			return absent
		}
		return p.block()
	}))
	if p.close(n); nested {
		p.root.add(n)
		return absent
	}
	return n
}

// typeName reads a type as in a cast: a declaration with one declarator, which has no name.
func (p *parser) typeName() *node { return p.singleDeclaration(nameForbidden) }

func (p *parser) singleDeclaration(naming naming) *node {
	p.descend()
	n := p.specifiers(naming)
	n.add(p.declarator())
	p.ascend()
	return p.close(n)
}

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
	return next.text == "*" || next.class == qualifierWord && next.text != "__attribute__" ||
		next.class == plainWord && !p.isNameBeforeAttribute()
}

// isNameBeforeAttribute tells "name UNUSED" from "UNUSED name", "type name" and the like.
func (p *parser) isNameBeforeAttribute() bool {
	name, next := p.peek(0).text, p.peek(1).text
	if !looksLikeMacro(next) || isCapitals(name) && !isCapitals(next) {
		return false
	}
	if p.peek(2).text == "(" { // the second is a function, unless it has no parameters that could be
		return !looksLikeMacro(name) && !p.isType(name) && p.tokens[p.past(p.at+2)].text != "{"
	}
	after := p.peek(2)
	isLast := after.text != "*" && (after.class == notWord || looksLikeMacro(after.text) && p.peek(3).text != "(")
	return isLast && !p.isType(name) && (!looksLikeMacro(name) || after.class == notWord && isCapitals(next) && !isCapitals(name))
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
	return after == "(" || after == "[" || next != "*" && next != "," && p.peek(2).class == notWord && !p.isType(inner.text)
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
