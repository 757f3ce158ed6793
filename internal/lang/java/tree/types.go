package tree

// maxTypeLookahead is how deeply type arguments may nest where a type must be told from an expression.
const maxTypeLookahead = 32

// noType is the position that looking ahead gives where no type stands.
const noType = -1

// pastType returns the position after the type that starts at one, or noType.
func (p *parser) pastType(at int) int { return p.pastNestedType(at, 0) }

func (p *parser) pastNestedType(at, depth int) int {
	for {
		at = p.pastAnnotations(at)
		if kind := p.tokenAt(at).kind; kind != nameToken && kind != primitiveToken {
			return noType
		}
		if at++; p.textAt(at) == "<" {
			at = p.pastTypeArguments(at, depth+1)
			if at == noType {
				return noType
			}
		}
		if !p.continuesName(at) {
			break
		}
		at++
	}
	for p.startsBrackets(at) {
		at = p.pastAnnotations(at) + 2
	}
	return at
}

func (p *parser) pastTypeArguments(at, depth int) int {
	for depth < maxTypeLookahead {
		at = p.pastAnnotations(at + 1)
		switch bound := p.textAt(at + 1); {
		case p.textAt(at) != "?":
			at = p.pastNestedType(at, depth)
		case bound == "extends" || bound == "super":
			at = p.pastNestedType(at+2, depth)
		default:
			at++
		}
		if at != noType && p.textAt(at) == ">" {
			return at + 1
		}
		if at == noType || p.textAt(at) != "," {
			break
		}
	}
	return noType
}

func (p *parser) pastAnnotations(at int) int {
	for p.textAt(at) == "@" && p.tokenAt(at+1).kind == nameToken {
		at += 2
		for p.textAt(at) == "." && p.tokenAt(at+1).kind == nameToken {
			at += 2
		}
		if p.textAt(at) == "(" {
			at = p.pastGroup(at)
		}
	}
	return at
}

// continuesName reports whether a dot and a further part of a type's name stand at a position.
func (p *parser) continuesName(at int) bool {
	return p.textAt(at) == "." && p.tokenAt(p.pastAnnotations(at+1)).kind == nameToken
}

// startsBrackets reports whether an empty [] stands at a position.
func (p *parser) startsBrackets(at int) bool {
	at = p.pastAnnotations(at)
	return p.textAt(at) == "[" && p.textAt(at+1) == "]"
}

// startsVariable reports whether a type and a name come next.
func (p *parser) startsVariable() bool {
	end := p.pastType(p.position)
	return !p.broken && end != noType && p.tokenAt(end).kind == nameToken
}

func (p *parser) skipAnnotations() {
	if p.text == "@" {
		p.seek(p.pastAnnotations(p.position))
	}
}

func (p *parser) typ() Node {
	n := p.elementType()
	for !p.broken && p.startsBrackets(p.position) {
		n = p.wrap(ArrayType, Type, n)
		p.seek(p.pastAnnotations(p.position) + 2)
		p.close(n)
	}
	return n
}

// elementType reads a type up to any brackets.
func (p *parser) elementType() Node {
	p.skipAnnotations()
	if p.kind == primitiveToken {
		return p.leaf(PrimitiveType)
	}
	if p.kind != nameToken {
		return p.fail()
	}
	n := p.open(NamedType)
	for {
		n.add(noRole, p.identifier())
		p.close(n)
		if p.text == "<" {
			generic := p.wrap(GenericType, Type, n)
			generic.add(Arguments, p.typeArguments())
			n = p.close(generic)
		}
		if p.broken || !p.continuesName(p.position) {
			return n
		}
		if n.Kind() == GenericType {
			n = p.wrap(NamedType, noRole, n)
		}
		p.advance()
		p.skipAnnotations()
	}
}

// angled reads items between < and >.
func (p *parser) angled(item func(*parser) Node) Node {
	if p.text != "<" {
		return Node{}
	}
	n := p.open(List)
	p.advance()
	for more := p.text != ">"; more; more = p.accept(",") {
		p.skipAnnotations()
		n.add(noRole, p.nested(item))
	}
	p.expect(">")
	return p.close(n)
}

func (p *parser) typeArguments() Node { return p.angled((*parser).typeArgument) }

func (p *parser) typeArgument() Node {
	if p.text != "?" {
		return p.typ()
	}
	n := p.leaf(Wildcard)
	if p.accept("extends") || p.accept("super") {
		p.typ()
	}
	return p.close(n)
}

func (p *parser) typeParameters() Node { return p.angled((*parser).typeParameter) }

func (p *parser) typeParameter() Node {
	n := p.wrap(TypeParameter, Name, p.identifier())
	if p.accept("extends") {
		n.add(Type, p.firstType("&"))
	}
	return p.close(n)
}

// firstType reads types with a separator between them, and returns the first.
func (p *parser) firstType(separator string) Node {
	first := p.typ()
	for p.accept(separator) {
		p.typ()
	}
	return first
}

// typesAfter reads a keyword and its list of types, if they come next.
func (p *parser) typesAfter(keyword string) Node {
	if !p.accept(keyword) {
		return Node{}
	}
	n := p.open(List)
	for more := true; more; more = p.accept(",") {
		n.add(noRole, p.typ())
	}
	return p.close(n)
}

// brackets reads any [] after a name.
func (p *parser) brackets() Node {
	if p.broken || !p.startsBrackets(p.position) {
		return Node{}
	}
	n := p.open(Brackets)
	for p.startsBrackets(p.position) {
		p.seek(p.pastAnnotations(p.position) + 2)
	}
	return p.close(n)
}
