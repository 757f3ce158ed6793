package c

func (p *parser) block() *node { return p.braced(blockNode, p.statement) }

// holdsStatements reports whether the next braces hold code rather than data.
func (p *parser) holdsStatements() bool {
	for _, t := range p.tokens[p.at:p.past(p.at)] {
		if t.text == ";" {
			return true
		}
	}
	return false
}

func (p *parser) statement() *node {
	p.descend()
	defer p.ascend()
	p.standardAttributes()
	switch {
	case p.sees("{"):
		return p.block()
	case p.accept(";"):
		return absent
	case p.atLabel():
		return p.labelled()
	case p.peek(0).class == statementWord:
		return p.keywordStatement()
	case p.atDeclaration():
		return p.declaration()
	}
	return p.expressionStatement()
}

// atDeclaration tells a declaration from an expression at the start of a statement.
func (p *parser) atDeclaration() bool {
	first, second := p.peek(0), p.peek(1)
	if first.class != plainWord {
		return first.class.startsDeclaration()
	}
	switch {
	case second.class == plainWord:
		switch third := p.peek(2); third.text {
		case ";", "=", ",", "[", "*":
			return true
		case "(":
			return p.isType(first.text)
		default:
			return third.class == plainWord || third.class.startsDeclaration()
		}
	case second.text == "*": // nobody multiplies and drops the result
		return true
	case second.text == "(":
		return p.atBracketedDeclaration()
	}
	return second.class.startsDeclaration()
}

// atBracketedDeclaration tells "type (*name)(…)" and "MACRO(…) name" from a call.
func (p *parser) atBracketedDeclaration() bool {
	name, end := p.peek(0).text, p.pastCall(p.at)
	after, next := &p.tokens[end], p.tokens[end+1].text
	switch {
	case after.text == "(" || after.text == "[" || after.text == "=":
		namesPointer := after.text != "=" && p.peek(4).text == ")"
		return p.peek(2).text == "*" && (namesPointer || p.isType(name))
	case after.class == notWord:
		return after.text == "*" && isCapitals(name) && !isLoopName(name)
	}
	return after.class == plainWord && next == ";" || specifierOf(name) == cleanupSpecifier
}

// expressionStatement also reads an unknown macro that is a whole statement, or the head of a loop.
func (p *parser) expressionStatement() *node {
	name := p.peek(0)
	isLoop := func(after string) bool {
		return after == "{" || after != ";" && isLoopName(name.text)
	}
	if end := p.pastCall(p.at); name.class == plainWord && end > p.at+1 && isLoop(p.tokens[end].text) {
		loop := p.open(loopNode)
		head := p.around(callNode, p.at, operandRole, p.take(identifierNode))
		head.span = name.span
		p.arguments(head)
		loop.set(conditionRole, p.close(head))
		loop.set(bodyRole, p.statement())
		return p.close(loop)
	}
	n := p.expression()
	mayBeMacro := n.kind == callNode || n.kind == identifierNode
	startsNext := p.atBoundary() || p.peek(0).class != notWord || p.sees("{")
	if !mayBeMacro || !startsNext {
		p.endStatement()
	}
	return n
}

func (p *parser) atLabel() bool {
	return p.sees("case") || p.peek(1).text == ":" && (p.peek(0).class == plainWord || p.sees("default"))
}

// labelled reads a run of labels and the statement after them.
func (p *parser) labelled() *node {
	n := p.open(sequenceNode)
	for p.atLabel() {
		n.add(p.label())
	}
	if !p.atBoundary() {
		n.add(p.statement())
	}
	return p.close(n)
}

func (p *parser) label() *node {
	n := p.take(caseNode)
	switch n.text {
	case "default":
	case "case":
		value := p.assignment()
		if p.sees("...") {
			value = p.take(opaqueNode)
			p.assignment()
		}
		n.set(valueRole, value)
	default:
		n.kind = labelNode
	}
	p.expect(":")
	return p.close(n)
}

func (p *parser) keywordStatement() *node {
	n := p.take(sequenceNode)
	switch n.text {
	case "if":
		n.kind = ifNode
		n.set(conditionRole, p.condition())
		n.set(thenRole, p.statement())
		if p.accept("else") {
			n.set(elseRole, p.statement())
		}
	case "while":
		n.kind = loopNode
		n.set(conditionRole, p.condition())
		n.set(bodyRole, p.statement())
	case "for":
		n.kind = loopNode
		p.forClauses(n)
		n.set(bodyRole, p.statement())
	case "do":
		n.kind = doNode
		n.set(bodyRole, p.statement())
		p.expect("while")
		n.set(conditionRole, p.condition())
		p.accept(";")
	case "switch":
		n.kind = switchNode
		n.set(conditionRole, p.condition())
		n.set(bodyRole, p.statement())
	case "else", "default":
		p.fail()
	default:
		p.jump(n)
	}
	return p.close(n)
}

// condition reads the test of a statement, whose brackets an unknown macro may bring.
func (p *parser) condition() *node {
	if p.peek(0).class == plainWord {
		return p.postfix(p.at, p.take(identifierNode))
	}
	return p.bracketed()
}

func (p *parser) forClauses(loop *node) {
	open := p.at
	p.expect("(")
	loop.set(startRole, p.statement())
	if !p.sees(";") {
		loop.set(conditionRole, p.expression())
	}
	p.expect(";")
	if !p.sees(")") {
		loop.set(stepRole, p.expression())
	}
	p.closeBracket(open)
}

// jump reads the rest of a return, break, continue or goto.
func (p *parser) jump(n *node) {
	switch n.text {
	case "break":
		n.kind = breakNode
	case "continue":
		n.kind = continueNode
	case "goto":
		n.kind = gotoNode
		n.text = p.expression().text
	case "return":
		n.kind = returnNode
		if !p.sees(";") {
			n.set(valueRole, p.expression())
		}
	}
	p.endStatement()
}
