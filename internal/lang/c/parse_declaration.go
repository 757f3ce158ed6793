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
	p.close(n)
	if nested {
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
