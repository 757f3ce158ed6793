package ast

func (p *parser) statements() { p.repeat(p.statement) }

func (p *parser) block() id { return p.braced(Block, p.statement) }

func (p *parser) statement() id {
	p.descend()
	defer p.ascend()
	switch p.token.text {
	case "{":
		return p.block()
	case ";", "debugger":
		p.next()
		return 0
	case "if":
		return p.ifStatement()
	case "for":
		return p.forStatement()
	case "while":
		return p.headed(Loop, Condition)
	case "with":
		return p.headed(With, Object)
	case "do":
		return p.doStatement()
	case "switch":
		return p.switchStatement()
	case "try":
		return p.tryStatement()
	case "return":
		return p.jump(Return, NoField, p.expression)
	case "throw":
		return p.jump(Throw, NoField, p.expression)
	case "break":
		return p.jump(Break, Name, p.name)
	case "continue":
		return p.jump(Continue, Name, p.name)
	case "export":
		return p.exportStatement(p.begin())
	case "import":
		if ahead := p.peek().text; ahead != "(" && ahead != "." {
			return p.importStatement()
		}
	}
	if n, ok := p.declaration(); ok {
		return n
	}
	return p.expressionStatement()
}

func (p *parser) expressionStatement() id {
	d, expression := p.begin(), p.expression()
	if p.records[expression].kind == Identifier && p.eat(":") {
		p.add(Name, expression)
		p.add(Body, p.statement())
		return p.finish(d, Labeled)
	}
	p.add(NoField, expression)
	p.endStatement()
	return p.finish(d, ExpressionStatement)
}

func (p *parser) atStatementEnd() bool {
	return p.is(";") || p.is("}") || p.token.onNewLine || p.atEnd()
}

func (p *parser) endStatement() {
	if !p.atStatementEnd() {
		p.fail()
	}
	p.eat(";")
}

// head parses a keyword and the expression in brackets that follows it.
func (p *parser) head() id {
	p.next()
	p.expect("(")
	expression := p.expression()
	p.expect(")")
	return expression
}

func (p *parser) headed(kind Kind, head Field) id {
	d := p.begin()
	p.add(head, p.head())
	p.add(Body, p.statement())
	return p.finish(d, kind)
}

func (p *parser) jump(kind Kind, field Field, operand func() id) id {
	d := p.begin()
	if p.next(); !p.atStatementEnd() {
		p.add(field, operand())
	}
	p.endStatement()
	return p.finish(d, kind)
}

func (p *parser) ifStatement() id {
	d := p.begin()
	p.add(Condition, p.head())
	p.add(Then, p.statement())
	if p.eat("else") {
		p.add(Else, p.statement())
	}
	return p.finish(d, If)
}

func (p *parser) doStatement() id {
	d := p.begin()
	d.flags = BodyFirst
	p.next()
	p.add(Body, p.statement())
	if p.is("while") {
		p.add(Condition, p.head())
	} else {
		p.fail()
	}
	p.eat(";")
	return p.finish(d, Loop)
}

func (p *parser) forStatement() id {
	d := p.begin()
	if p.next(); p.eat("await") {
		d.flags = Awaits
	}
	p.expect("(")
	var first id
	switch {
	case p.atVariables():
		first = p.variables()
	case !p.is(";"):
		first = p.loopTargetOrExpression()
	}
	if operator := p.token; p.eat("in") || p.eat("of") {
		p.add(Left, first)
		p.add(Right, p.expression())
		p.expect(")")
		p.add(Body, p.statement())
		return p.finishOperation(d, ForEach, operator)
	}
	p.add(Initialiser, first)
	p.expect(";")
	p.loopClause(Condition, ";")
	p.loopClause(Step, ")")
	p.add(Body, p.statement())
	return p.finish(d, Loop)
}

// loopTargetOrExpression keeps the in of for (key in object) from being read as an operator.
func (p *parser) loopTargetOrExpression() (n id) {
	isTarget := p.attempt(func() bool {
		n = p.chain()
		return p.is("in")
	})
	if isTarget {
		return n
	}
	return p.expression()
}

func (p *parser) loopClause(field Field, end string) {
	if !p.is(end) {
		p.add(field, p.expression())
	}
	p.expect(end)
}

func (p *parser) switchStatement() id {
	d := p.begin()
	p.add(Value, p.head())
	p.add(Body, p.braced(List, p.switchCase))
	return p.finish(d, Switch)
}

func (p *parser) switchCase() id {
	d := p.begin()
	if !p.eat("default") {
		p.expect("case")
		p.add(Value, p.expression())
	}
	p.expect(":")
	body := p.begin()
	for p.before("}") && !p.is("case") && !p.is("default") {
		p.addItem(p.statement)
	}
	p.add(Body, p.finish(body, Block))
	return p.finish(d, Case)
}

func (p *parser) tryStatement() id {
	d := p.begin()
	p.next()
	p.add(Body, p.block())
	if p.eat("catch") {
		if p.eat("(") {
			p.add(Caught, p.pattern())
			p.annotation()
			p.expect(")")
		}
		p.add(Handler, p.block())
	}
	if p.eat("finally") {
		p.add(Finalizer, p.block())
	}
	return p.finish(d, Try)
}
