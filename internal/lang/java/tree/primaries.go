package tree

var wordKinds = map[string]Kind{"this": This, "super": Super, "true": True, "false": False, "null": Null}

// primary reads an operand, up to any members, subscripts and calls after it.
func (p *parser) primary() Node {
	switch {
	case p.kind == integerToken:
		return p.leaf(Integer)
	case p.kind == floatToken:
		return p.leaf(Float)
	case p.kind == textToken:
		return p.leaf(Text)
	case p.kind == primitiveToken, p.kind == nameToken && p.startsTypeOperand():
		return p.typ()
	case p.kind == nameToken && p.peek() != "(":
		return p.identifier()
	case p.text == "(":
		return p.parenthesized()
	case p.text == "new":
		return p.creation(Node{})
	case p.text == "switch":
		return p.switchOn()
	case p.kind == nameToken, p.text == "<", p.peek() == "(":
		return p.selection(Node{})
	case wordKinds[p.text] != Absent:
		return p.leaf(wordKinds[p.text])
	}
	return p.fail()
}

// startsTypeOperand recognises a type that no expression is spelled like, as in List<T>::new and T[].class.
func (p *parser) startsTypeOperand() bool {
	at := p.position + 1
	for p.continuesName(at) {
		at += 2
	}
	if p.textAt(at) != "<" {
		return p.startsBrackets(at)
	}
	end := p.pastType(p.position)
	return end != noType && p.textAt(end) == "::"
}

func (p *parser) postfix(operand Node) Node {
	for {
		switch p.text {
		case ".":
			p.advance()
			operand = p.selection(operand)
		case "[":
			n := p.wrap(Subscript, Object, operand)
			p.group("[", "]", func(int) { n.add(Index, p.expression()) })
			operand = p.close(n)
		case "::":
			operand = p.methodReference(operand)
		case "++", "--":
			n := p.wrap(Update, Value, operand)
			n.add(Operator, p.leaf(Symbol))
			operand = p.close(n)
		default:
			return operand
		}
	}
}

// selection reads what follows a dot, or a call that has no object.
func (p *parser) selection(object Node) Node {
	switch p.text {
	case "new":
		return p.creation(object)
	case "class":
		p.advance()
		return p.close(p.wrap(ClassLiteral, Type, object))
	}
	n := p.wrap(FieldAccess, Object, object)
	p.typeArguments()
	call := Call
	if p.text == "this" || p.text == "super" {
		call = ConstructorCall
		n.add(Name, p.leaf(wordKinds[p.text]))
	} else {
		n.add(Name, p.identifier())
	}
	if p.text == "(" {
		n.record().kind = call
		n.add(Arguments, p.arguments())
	}
	return p.close(n)
}

func (p *parser) methodReference(object Node) Node {
	n := p.wrap(MethodReference, Object, object)
	p.advance()
	p.typeArguments()
	if p.text == "new" {
		n.add(Name, p.leaf(Identifier))
	} else {
		n.add(Name, p.identifier())
	}
	return p.close(n)
}

// creation reads new and what follows it.
func (p *parser) creation(enclosing Node) Node {
	n := p.wrap(New, Object, enclosing)
	p.advance()
	p.typeArguments()
	n.add(Type, p.elementType())
	p.skipAnnotations()
	if p.text == "[" {
		return p.arrayCreation(n)
	}
	n.add(Arguments, p.arguments())
	if p.text == "{" {
		n.add(Body, p.nested((*parser).classBody))
	}
	return p.close(n)
}

func (p *parser) arrayCreation(n Node) Node {
	n.record().kind = NewArray
	lengths := p.open(List)
	for p.text == "[" && !p.startsBrackets(p.position) {
		p.group("[", "]", func(int) { lengths.add(noRole, p.expression()) })
		p.skipAnnotations()
	}
	n.add(Dimensions, p.close(lengths))
	p.brackets()
	if p.text == "{" {
		n.add(Value, p.initialiser())
	}
	return p.close(n)
}
