package tree

func (p *parser) block() Node { return p.braced(Block, p.statement) }

func (p *parser) statement() Node { return p.nested((*parser).anyStatement) }

func (p *parser) anyStatement() Node {
	if n, ok := p.keywordStatement(); ok {
		return n
	}
	if p.kind == nameToken && p.peek() == ":" {
		n := p.wrap(Labelled, Name, p.identifier())
		p.advance()
		n.add(Body, p.statement())
		return p.close(n)
	}
	modifiers := p.modifiers()
	if class := p.classDecl(modifiers); class.Exists() {
		return class
	}
	if modifiers.Exists() || p.startsVariable() {
		n := p.wrap(VariableDecl, noRole, modifiers)
		n.add(Type, p.typ())
		return p.declarators(n)
	}
	n := p.expression()
	p.endStatement()
	return n
}

// keywordStatement reads a statement that its first token gives away, and reports whether there is one.
func (p *parser) keywordStatement() (n Node, ok bool) {
	switch p.text {
	case ";":
		p.advance()
		return Node{}, true
	case "{":
		return p.block(), true
	case "if":
		return p.ifStatement(), true
	case "while":
		return p.whileStatement(), true
	case "do":
		return p.doStatement(), true
	case "for":
		return p.forStatement(), true
	case "try":
		return p.tryStatement(), true
	case "switch":
		return p.switchOn(), true
	case "assert":
		return p.assertStatement(), true
	case "return":
		return p.jump(Return, Value), true
	case "throw":
		return p.jump(Throw, Value), true
	case "break":
		return p.jump(Break, Name), true
	case "continue":
		return p.jump(Continue, Name), true
	case "yield":
		if p.startsYield() {
			return p.jump(Yield, Value), true
		}
	case "synchronized":
		n = p.leaf(Synchronized)
		n.add(noRole, p.parenthesized())
		n.add(noRole, p.block())
		return p.close(n), true
	}
	return Node{}, false
}

// startsYield tells the statement from a use of yield as a name, which older code may have.
func (p *parser) startsYield() bool {
	switch next := p.peek(); next {
	case "(":
		return p.textAt(p.position+2) != ")" || p.textAt(p.position+3) == "->"
	case "++", "--":
		return p.textAt(p.position+2) != ";"
	case "-", "+", "!", "~":
		return true
	}
	return p.tokenAt(p.position+1).kind != symbolToken
}

// jump reads a keyword, any operand, and the semicolon.
func (p *parser) jump(kind Kind, operand Role) Node {
	n := p.leaf(kind)
	if p.text != ";" {
		n.add(operand, p.expression())
	}
	p.endStatement()
	return p.close(n)
}

func (p *parser) assertStatement() Node {
	n := p.leaf(Assert)
	for more := true; more; more = p.accept(":") {
		n.add(noRole, p.expression())
	}
	p.endStatement()
	return p.close(n)
}

func (p *parser) ifStatement() Node {
	n := p.leaf(If)
	n.add(Condition, p.parenthesized())
	n.add(Then, p.statement())
	if p.accept("else") {
		n.add(Else, p.statement())
	}
	return p.close(n)
}

func (p *parser) whileStatement() Node {
	n := p.leaf(While)
	n.add(Condition, p.parenthesized())
	n.add(Body, p.statement())
	return p.close(n)
}

func (p *parser) doStatement() Node {
	n := p.leaf(Do)
	n.add(Body, p.statement())
	p.expect("while")
	n.add(Condition, p.parenthesized())
	p.endStatement()
	return p.close(n)
}

func (p *parser) forStatement() Node {
	n := p.leaf(For)
	p.group("(", ")", func(int) {
		if modifiers := p.modifiers(); modifiers.Exists() || p.startsVariable() {
			p.loopVariable(n, modifiers)
		} else {
			p.expressionsBefore(";", n, Start)
			p.expect(";")
		}
		if n.Kind() == ForEach {
			return
		}
		p.expressionsBefore(";", n, Condition)
		p.expect(";")
		p.expressionsBefore(")", n, Step)
	})
	n.add(Body, p.statement())
	return p.close(n)
}

// loopVariable reads the declaration that starts a for statement, which shows whether that is a ForEach.
func (p *parser) loopVariable(loop, modifiers Node) {
	typ, afterName := p.typ(), p.position+1
	for p.startsBrackets(afterName) {
		afterName += 2
	}
	if p.textAt(afterName) != ":" {
		declaration := p.wrap(VariableDecl, noRole, modifiers)
		declaration.add(Type, typ)
		loop.add(Start, p.declarators(declaration))
		return
	}
	loop.record().kind = ForEach
	loop.add(Type, typ)
	loop.add(Name, p.identifier())
	loop.add(Dimensions, p.brackets())
	p.expect(":")
	loop.add(Value, p.expression())
}

func (p *parser) expressionsBefore(end string, parent Node, role Role) {
	for more := p.text != end; more; more = p.accept(",") {
		parent.add(role, p.expression())
	}
}

func (p *parser) tryStatement() Node {
	n := p.leaf(Try)
	if p.text == "(" {
		n.add(Resources, p.resources())
	}
	n.add(Body, p.block())
	for p.text == "catch" {
		clause := p.leaf(Catch)
		p.group("(", ")", func(int) { clause.add(Parameters, p.parameter()) })
		clause.add(Body, p.block())
		n.add(noRole, p.close(clause))
	}
	if p.text == "finally" {
		clause := p.leaf(Finally)
		clause.add(Body, p.block())
		n.add(noRole, p.close(clause))
	}
	return p.close(n)
}

// resources reads those of a try statement. One that only names a variable leaves no node.
func (p *parser) resources() Node {
	list := p.open(List)
	p.group("(", ")", func(end int) {
		for more := true; more && p.position < end; more = p.accept(";") {
			if modifiers := p.modifiers(); modifiers.Exists() || p.startsVariable() {
				n := p.wrap(VariableDecl, Type, p.typ())
				n.add(noRole, p.declarator())
				list.add(noRole, p.close(n))
			} else {
				p.expression()
			}
		}
	})
	return p.close(list)
}

// switchOn reads a switch, as a statement or as an expression.
func (p *parser) switchOn() Node {
	n := p.leaf(Switch)
	n.add(Condition, p.parenthesized())
	arms := p.open(List)
	p.group("{", "}", func(end int) { p.sequence(arms, end, func() Node { return p.arm(end) }) })
	n.add(Body, p.close(arms))
	return p.close(n)
}

// arm reads a label and what it leads to: after a colon, the statements up to the next label.
func (p *parser) arm(end int) Node {
	n := p.open(Arm)
	p.label(n)
	if p.accept("->") {
		n.set(Arrow)
		n.add(Body, p.statement())
		return p.close(n)
	}
	p.expect(":")
	body := p.open(List)
	for !p.broken && p.position < end && p.text != "case" && p.text != "default" {
		start := p.position
		body.add(noRole, p.statement())
		p.resumeAfter(start, end)
	}
	n.add(Body, p.close(body))
	return p.close(n)
}

func (p *parser) label(arm Node) {
	if p.text != "default" {
		p.expect("case")
	}
	p.inLabel = true
	tests := p.open(List)
	for more := true; more; more = p.accept(",") {
		switch {
		case p.accept("default"):
			arm.set(Default)
		case p.startsPattern():
			tests.add(noRole, p.pattern())
		default:
			tests.add(noRole, p.expression())
		}
	}
	arm.add(Condition, p.close(tests))
	if p.accept("when") {
		arm.add(Guard, p.expression())
	}
	p.inLabel = false
}

func (p *parser) startsPattern() bool {
	if p.text == "final" || p.startsVariable() {
		return true
	}
	end := p.pastType(p.position)
	return end != noType && p.textAt(end) == "("
}

// pattern reads a type with any name or components after it.
func (p *parser) pattern() Node {
	p.modifiers()
	n := p.wrap(Pattern, Type, p.typ())
	if p.text == "(" {
		n.add(Parameters, p.list(List, "(", ")", (*parser).pattern))
	} else if p.kind == nameToken {
		n.add(Name, p.identifier())
	}
	return p.close(n)
}
