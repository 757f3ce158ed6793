package ast

import "strings"

func (p *parser) expression() id {
	d, first := p.begin(), p.assignment()
	if !p.is(",") {
		return first
	}
	for p.add(NoField, first); p.eat(","); {
		p.add(NoField, p.assignment())
	}
	return p.finish(d, Sequence)
}

func (p *parser) assignment() id { return p.assignmentIn(false) }

// assignmentIn parses an expression with no comma; inBranch is for the first branch of a ternary.
func (p *parser) assignmentIn(inBranch bool) id {
	p.descend()
	defer p.ascend()
	if arrow := p.arrow(inBranch); arrow != 0 {
		return arrow
	}
	if p.is("yield") {
		return p.yield()
	}
	d, left := p.begin(), p.binary(1)
	operator := p.token
	switch {
	case p.eat("?"):
		p.add(Condition, left)
		p.add(Then, p.assignmentIn(true))
		p.expect(":")
		p.add(Else, p.assignmentIn(inBranch))
		return p.finish(d, Ternary)
	case operator.kind != markToken || !strings.HasSuffix(operator.text, "="): // binary has taken the comparisons
		return left
	}
	p.next()
	p.add(Left, left)
	p.add(Right, p.assignmentIn(inBranch))
	if operator.text == "=" {
		return p.finish(d, Assignment)
	}
	return p.finishOperation(d, Compound, operator)
}

func (p *parser) yield() id {
	d := p.begin()
	if p.next(); p.eat("*") {
		d.flags = Starred
	}
	if !p.token.onNewLine && !endsExpression(p.token) {
		p.add(NoField, p.assignment())
	}
	return p.finish(d, Yield)
}

func endsExpression(t token) bool {
	switch t.text {
	case "", ")", "]", "}", ",", ";", ":":
		return true
	}
	return false
}

// precedenceOf is higher for operators that bind more tightly, and 0 for what is none.
func precedenceOf(operator string) int {
	switch operator {
	case "??", "||":
		return 1
	case "&&":
		return 2
	case "|":
		return 3
	case "^":
		return 4
	case "&":
		return 5
	case "==", "!=", "===", "!==":
		return 6
	case "<", ">", "<=", ">=", "instanceof", "in", "as", "satisfies":
		return 7
	case "<<", ">>", ">>>":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "%":
		return 10
	case "**":
		return 11
	}
	return 0
}

// binary parses operands joined by operators of at least the given precedence.
func (p *parser) binary(lowest int) id {
	d, left := p.begin(), p.unary()
	for {
		p.joinGreaterThan()
		operator, precedence := p.token, precedenceOf(p.token.text)
		isCast := p.is("as") || p.is("satisfies")
		mayCast := p.Types && !operator.onNewLine
		if precedence < lowest || isCast && !mayCast {
			return left
		}
		p.next()
		switch operator.text {
		case "satisfies":
			p.typ()
		case "as":
			p.add(Value, left)
			p.add(Type, p.typ())
			left = p.finish(d, As)
		default:
			p.add(Left, left)
			p.add(Right, p.binary(precedence+1))
			left = p.finishOperation(d, Binary, operator)
		}
	}
}

// joinGreaterThan makes one token of an operator that starts with >.
func (p *parser) joinGreaterThan() {
	if !p.is(">") {
		return
	}
	for _, operator := range [...]string{">>>=", ">>>", ">>=", ">>", ">="} {
		if strings.HasPrefix(p.source[p.token.start:], operator) {
			p.token.text, p.token.end = operator, p.token.start+len(operator)
			return
		}
	}
}

func (p *parser) unary() id {
	switch p.token.text {
	case "!", "-", "+", "~", "typeof", "void", "delete":
		return p.prefixed(Unary, p.operand)
	case "++", "--":
		return p.prefixed(Update, p.operand)
	case "await":
		if ahead := p.peek(); !endsExpression(ahead) && ahead.text != "=" && ahead.text != "." {
			return p.prefixed(Await, p.operand)
		}
	case "<":
		if !p.JSX { // <Type>value
			p.skipAngles()
			return p.operand()
		}
	}
	d, operand := p.begin(), p.chain()
	if operator := p.token; !operator.onNewLine && (p.eat("++") || p.eat("--")) {
		p.add(NoField, operand)
		return p.finishOperation(d, Update, operator)
	}
	return operand
}

func (p *parser) operand() id {
	p.descend()
	defer p.ascend()
	return p.unary()
}
