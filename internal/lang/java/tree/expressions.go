package tree

// precedence says how tightly a binary operator binds; 0 is for any other text.
func precedence(operator string) int {
	switch operator {
	case "||":
		return 1
	case "&&":
		return 2
	case "|":
		return 3
	case "^":
		return 4
	case "&":
		return 5
	case "==", "!=":
		return 6
	case "<", ">", "<=", ">=", "instanceof":
		return 7
	case "<<", ">>", ">>>":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "%":
		return 10
	}
	return 0
}

func isAssignment(operator string) bool {
	switch operator {
	case "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>=":
		return true
	}
	return false
}

// operator returns the current operator's text and the position after it. One that starts with > is several tokens.
func (p *parser) operator() (text string, next int) {
	next = p.position + 1
	if p.text != ">" {
		return p.text, next
	}
	const longest = len(">>>=")
	for next-p.position < longest && p.textAt(next-1) == ">" && p.tokens[next].start == p.tokens[next-1].end {
		if following := p.textAt(next); following != ">" && following != "=" {
			break
		}
		next++
	}
	return p.source[p.tokens[p.position].start:p.tokens[next-1].end], next
}

// operation starts a node with its left operand and the current operator, which ends before next.
func (p *parser) operation(kind Kind, left Node, next int) Node {
	n, operator := p.wrap(kind, Left, left), p.open(Symbol)
	p.seek(next)
	n.add(Operator, p.close(operator))
	return n
}

func (p *parser) expression() Node { return p.nested((*parser).assignment) }

func (p *parser) assignment() Node {
	left := p.binary(1)
	if p.text == "?" {
		n := p.wrap(Ternary, Condition, left)
		p.advance()
		n.add(Then, p.expression())
		p.expect(":")
		n.add(Else, p.expression())
		return p.close(n)
	}
	operator, next := p.operator()
	if !isAssignment(operator) {
		return left
	}
	n := p.operation(Assignment, left, next)
	n.add(Right, p.expression())
	return p.close(n)
}

// binary reads operands joined by operators that bind at least so tightly.
func (p *parser) binary(weakest int) Node {
	left := p.unary()
	for {
		operator, next := p.operator()
		strength := precedence(operator)
		if strength < weakest {
			return left
		}
		if operator == "instanceof" {
			left = p.operation(InstanceOf, left, next)
			left.add(Right, p.pattern())
		} else {
			left = p.operation(Binary, left, next)
			left.add(Right, p.binary(strength+1))
		}
		p.close(left)
	}
}

func (p *parser) unary() Node {
	var n Node
	switch {
	case p.text == "++" || p.text == "--":
		n = p.wrap(Update, Operator, p.leaf(Symbol))
	case p.text == "+" || p.text == "-" || p.text == "!" || p.text == "~":
		n = p.wrap(Unary, Operator, p.leaf(Symbol))
	case p.startsLambda():
		return p.lambda()
	case p.startsCast():
		n = p.open(Cast)
		p.group("(", ")", func(int) { n.add(Type, p.firstType("&")) })
	default:
		return p.postfix(p.primary())
	}
	n.add(Value, p.nested((*parser).unary))
	return p.close(n)
}

func (p *parser) startsLambda() bool {
	if p.text == "(" {
		return !p.inLabel && p.textAt(p.pastGroup(p.position)) == "->"
	}
	return !p.inLabel && p.kind == nameToken && p.peek() == "->"
}

func (p *parser) lambda() Node {
	n := p.open(Lambda)
	if p.text == "(" {
		n.add(Parameters, p.parameters())
	} else {
		n.add(Parameters, p.close(p.wrap(List, noRole, p.parameter())))
	}
	p.expect("->")
	if p.text == "{" {
		n.add(Body, p.block())
	} else {
		n.add(Body, p.expression())
	}
	return p.close(n)
}

// startsCast reports whether a type in brackets comes next, and then an operand. As (a) - b
// is a subtraction, only a primitive type may be followed by a sign.
func (p *parser) startsCast() bool {
	if p.text != "(" {
		return false
	}
	end := p.pastType(p.position + 1)
	for end != noType && p.textAt(end) == "&" {
		end = p.pastType(end + 1)
	}
	if end+1 != p.pastGroup(p.position) {
		return false
	}
	if p.tokenAt(p.position+1).kind == primitiveToken {
		return true
	}
	switch next := p.textAt(end + 1); p.tokenAt(end + 1).kind {
	case symbolToken:
		return next == "(" || next == "!" || next == "~"
	case endToken:
		return false
	default:
		return next != "instanceof"
	}
}

func (p *parser) parenthesized() Node {
	n := p.open(Parenthesized)
	p.group("(", ")", func(int) { n.add(Value, p.expression()) })
	return p.close(n)
}

func (p *parser) arguments() Node { return p.list(List, "(", ")", (*parser).assignment) }
