package c

// around starts a node that begins at an earlier token, with its first child.
func (p *parser) around(kind nodeKind, start int, r role, child *node) *node {
	n := p.nodes.new(kind, p.peek(0).text, p.tokens[start].span)
	n.set(r, child)
	p.at++
	return n
}

func (p *parser) expression() *node {
	start := p.at
	left := p.assignment()
	for p.sees(",") {
		n := p.around(commaNode, start, leftRole, left)
		n.set(rightRole, p.assignment())
		left = p.close(n)
	}
	return left
}

func (p *parser) assignment() *node {
	start := p.at
	p.descend()
	n := p.binary(1)
	switch p.peek(0).text {
	case "?":
		n = p.around(conditionalNode, start, conditionRole, n)
		if !p.sees(":") {
			n.set(thenRole, p.expression())
		}
		p.expect(":")
		n.set(elseRole, p.assignment())
		p.close(n)
	case "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=":
		n = p.around(assignmentNode, start, leftRole, n)
		n.set(rightRole, p.assignment())
		p.close(n)
	}
	p.ascend()
	return n
}

func (p *parser) binary(weakest int) *node {
	start := p.at
	left := p.unary()
	for {
		_, precedence := binaryOperator(p.peek(0).text)
		if precedence < weakest {
			return left
		}
		n := p.around(binaryNode, start, leftRole, left)
		n.set(rightRole, p.binary(precedence+1))
		left = p.close(n)
	}
}

func (p *parser) unary() *node {
	start := p.at
	if t := p.peek(0); t.class == plainWord || t.kind == number {
		return p.postfix(start, p.primary())
	}
	var n *node
	switch p.peek(0).text {
	case "*", "&", "!", "-", "+", "~":
		n = p.take(unaryNode)
	case "++", "--":
		n = p.take(prefixNode)
	case "&&": // the address of a label
		n = p.take(opaqueNode)
	case "sizeof", "alignof":
		return p.measure()
	case "(":
		if !p.isCast() {
			return p.postfix(start, p.bracketed())
		}
		n = p.open(castNode)
		n.set(typeRole, p.bracketedType())
		if p.sees("{") {
			n.kind = compoundLiteralNode
			n.set(valueRole, p.initialiser(keepEverything))
			return p.postfix(start, p.close(n))
		}
	default:
		return p.postfix(start, p.primary())
	}
	p.descend()
	n.set(operandRole, p.unary())
	p.ascend()
	return p.close(n)
}

// startsType reports whether the token at an index starts a type that no expression looks like.
func (p *parser) startsType(i int) bool {
	first, next := &p.tokens[i], &p.tokens[i+1]
	if first.class != plainWord {
		return first.class.startsDeclaration()
	}
	switch {
	case next.class == plainWord:
		return p.tokens[i+2].text == "*" || p.tokens[i+2].text == ")" && !isCapitals(next.text)
	case next.text == "(" && p.tokens[i+2].text == "*" && p.tokens[i+3].text == ")":
		return true
	}
	end := p.pastCall(i)
	if p.tokens[end].text != "*" {
		return next.class.startsDeclaration()
	}
	for p.tokens[end].text == "*" {
		end++
	}
	after := &p.tokens[end]
	return after.text == ")" || after.text == "," || after.class == qualifierWord ||
		after.text == "(" && p.tokens[end+1].text == "*" && p.tokens[end+2].text == ")"
}

// isCast reports whether the next "(" holds a type.
func (p *parser) isCast() bool {
	inner := p.peek(1)
	if inner.class == plainWord && p.peek(2).text == "[" {
		return p.tokens[p.past(p.at)].text == "{"
	}
	if inner.class != plainWord || p.peek(2).text != ")" {
		return p.startsType(p.at + 1)
	}
	after := p.peek(3)
	switch after.text {
	case "!", "~", "{":
		return true
	case "(", "*", "&", "-", "+", "++", "--":
		isType, known := p.meaning(inner.text)
		if known || isType {
			return isType
		}
		// Outside macros, few people put brackets round a lone variable.
		touchesOperand := after.span.End == p.peek(4).span.Start && p.peek(2).span != after.span
		return touchesOperand && (after.text != "(" || isCapitals(inner.text))
	}
	return after.class == plainWord || after.class == operatorWord || after.kind == number || after.kind == quoted
}

func (p *parser) bracketedType() *node {
	open := p.at
	p.at++
	n := p.typeName()
	p.closeBracket(open)
	return n
}

func (p *parser) bracketed() *node {
	open := p.at
	if !p.accept("(") {
		p.fail()
		return absent
	}
	var n *node
	if p.sees("{") {
		n = p.block()
	} else {
		n = p.expression()
	}
	p.closeBracket(open)
	return n
}

// measure reads sizeof or alignof.
func (p *parser) measure() *node {
	n := p.take(sizeofNode)
	if n.text != "sizeof" {
		n.kind = opaqueNode
	}
	p.descend()
	if p.holdsType() {
		n.set(typeRole, p.bracketedType())
	} else {
		n.set(operandRole, p.unary())
	}
	p.ascend()
	return p.close(n)
}

// holdsType reports whether the operand of sizeof or typeof is a type. So is a lone name that nothing declares.
func (p *parser) holdsType() bool {
	if !p.sees("(") || p.tokens[p.past(p.at)].text == "{" {
		return false
	}
	if name, next := p.peek(1), p.peek(2).text; name.class == plainWord && (next == ")" || next == "[") {
		isType, known := p.meaning(name.text)
		after := p.peek(3).text
		isOperand := after == "[" || after == "->" || after == "."
		return isType || !known && next == ")" && !isOperand
	}
	return p.startsType(p.at + 1)
}

func (p *parser) postfix(start int, n *node) *node {
	for {
		switch p.peek(0).text {
		case "(":
			n = p.around(callNode, start, operandRole, n)
			p.arguments(n)
		case "[":
			n = p.around(subscriptNode, start, leftRole, n)
			n.set(rightRole, p.expression())
			p.expect("]")
		case ".":
			n = p.member(p.around(dotNode, start, operandRole, n))
		case "->":
			n = p.member(p.around(arrowNode, start, operandRole, n))
		case "++", "--":
			n = p.around(postfixNode, start, operandRole, n)
		default:
			return n
		}
		p.close(n)
	}
}

func (p *parser) member(n *node) *node {
	n.text = p.peek(0).text
	if p.peek(0).class == notWord {
		p.fail()
	} else {
		p.at++
	}
	return n
}

// arguments reads the rest of a call, whose "(" has been passed.
func (p *parser) arguments(call *node) {
	open := p.at - 1
	for more := !p.sees(")"); more; more = p.accept(",") {
		call.add(p.argument())
		for p.peek(0).class == plainWord && isCapitals(p.peek(0).text) { // an unknown macro may bring its own comma
			p.at = p.pastCall(p.at)
		}
	}
	p.closeBracket(open)
}

// argument also reads what only a macro can be given: a type, an operator, a block or nothing.
func (p *parser) argument() *node {
	endsArgument := func(t *token) bool { return t.text == "," || t.text == ")" }
	t := p.peek(0)
	isOperator := t.kind == punctuation && endsArgument(p.peek(1))
	if endsArgument(t) || isOperator || p.startsType(p.at) {
		n := p.nodes.new(numberNode, "0", t.span)
		p.skipItem()
		return n
	}
	if t.text == "{" && p.holdsStatements() {
		return p.block()
	}
	return p.initialiser(keepEverything)
}

func (p *parser) primary() *node {
	switch t := p.peek(0); {
	case t.class == plainWord && p.tokens[p.pastCall(p.at)].kind != quoted:
		return p.take(identifierNode)
	case t.kind == number:
		return p.take(numberNode)
	case t.kind == quoted && t.text[len(t.text)-1] == '\'':
		return p.take(characterNode)
	case t.kind == quoted || t.class == plainWord:
		return p.text()
	case t.text == "NULL":
		return p.take(nullNode)
	case t.text == "offsetof":
		return p.offsetof()
	case t.text == "_Generic":
		return p.generic()
	case t.text == "asm":
		return p.assembly()
	}
	p.fail()
	return absent
}

// text reads a string, or several in a row with unknown macros such as PRIu64 among them.
func (p *parser) text() *node {
	continues := func(t *token) bool { return t.kind == quoted || t.class == plainWord }
	if p.peek(0).kind == quoted && !continues(p.peek(1)) {
		return p.take(stringNode)
	}
	n := p.open(concatenationNode)
	for continues(p.peek(0)) {
		if p.peek(0).kind == quoted {
			n.add(p.take(stringNode))
		} else {
			end := p.pastCall(p.at)
			n.add(p.take(identifierNode))
			p.at = end
		}
	}
	return p.close(n)
}

func (p *parser) offsetof() *node {
	n := p.open(offsetofNode)
	end := p.pastCall(p.at)
	p.at++
	if p.accept("(") {
		n.set(typeRole, p.typeName())
		if p.sees(",") && p.peek(2).text == ")" {
			n.text = p.peek(1).text
		}
	}
	p.at = max(p.at, end)
	return p.close(n)
}

// generic reads _Generic, any of whose choices may be the one.
func (p *parser) generic() *node {
	n := p.take(opaqueNode)
	open := p.at
	p.expect("(")
	n.add(p.assignment())
	for p.accept(",") {
		if !p.accept("default") {
			p.typeName()
		}
		p.expect(":")
		n.add(p.assignment())
	}
	p.closeBracket(open)
	return p.close(n)
}

// assembly reads asm(text : outputs : inputs : …) for its operands.
func (p *parser) assembly() *node {
	n := p.take(opaqueNode)
	for p.peek(0).class != notWord {
		p.at++
	}
	if p.atBoundary() {
		return n
	}
	section, end := 0, p.past(p.at)
	for p.at++; p.at < end; {
		switch {
		case p.sees(":") || p.sees("::"):
			section += len(p.peek(0).text)
			p.at++
		case p.sees("(") && section == 1:
			output := p.open(outputNode)
			output.set(operandRole, p.bracketed())
			n.add(p.close(output))
		case p.sees("(") && section > 1:
			n.add(p.bracketed())
		default:
			p.at++
		}
	}
	return p.close(n)
}
