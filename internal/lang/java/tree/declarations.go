package tree

var classKinds = map[string]Kind{"class": ClassDecl, "interface": InterfaceDecl, "enum": EnumDecl}

// member reads a member of a class, or what stands at the top of a file, which may also be a statement.
func (p *parser) member(inClass bool) Node {
	if p.text == "import" {
		return p.importDecl()
	}
	modifiers := p.modifiers()
	if class := p.classDecl(modifiers); class.Exists() {
		return class
	}
	switch {
	case p.text == "{" && modifiers.Has(Static):
		n := p.wrap(StaticInitialiser, noRole, modifiers)
		n.add(Body, p.block())
		return p.close(n)
	case p.text == "{":
		return p.block()
	case inClass: // what follows stands only at the top of a file
	case p.text == "package":
		return p.packageDecl()
	case p.text == "module" && p.peek() != "." || p.text == "open" && p.peek() == "module":
		p.seek(len(p.tokens) - 1) // a module's description holds no code
		return Node{}
	case !modifiers.Exists() && p.text != "<" && !p.startsVariable():
		return p.statement()
	}
	return p.methodOrField(modifiers)
}

func (p *parser) packageDecl() Node {
	n := p.leaf(PackageDecl)
	n.add(Name, p.elementType())
	p.endStatement()
	return p.close(n)
}

func (p *parser) importDecl() Node {
	n := p.leaf(ImportDecl)
	if p.accept("static") {
		n.set(Static)
	}
	n.add(Name, p.elementType())
	if p.accept(".") {
		p.expect("*")
		n.set(OnDemand)
	}
	p.endStatement()
	return p.close(n)
}

// modifierFlag reports whether the current token is a modifier, and gives its flag if it has one.
func (p *parser) modifierFlag() (flag Flag, ok bool) {
	switch p.text {
	case "static":
		return Static, true
	case "final":
		return Final, true
	case "public", "protected":
		return Public, true
	case "private":
		return Private, true
	case "abstract", "native", "strictfp", "transient", "volatile":
		return 0, true
	case "synchronized":
		return 0, p.peek() != "("
	case "default":
		return 0, p.peek() != ":" && p.peek() != "->"
	case "sealed":
		return 0, p.tokenAt(p.position+1).kind == keywordToken && p.peek() != "instanceof" || p.peek() == "@"
	case "non":
		return 0, p.peek() == "-" && p.textAt(p.position+2) == "sealed"
	}
	return 0, false
}

func (p *parser) startsAnnotation() bool { return p.text == "@" && p.peek() != "interface" }

// modifiers reads the keywords and annotations before a declaration, if there are any.
func (p *parser) modifiers() Node {
	if _, ok := p.modifierFlag(); !ok && !p.startsAnnotation() {
		return Node{}
	}
	n := p.open(Modifiers)
	for {
		switch flag, ok := p.modifierFlag(); {
		case p.startsAnnotation():
			n.add(noRole, p.annotation())
		case !ok:
			return p.close(n)
		case p.text == "non":
			p.seek(p.position + 3)
		default:
			n.set(flag)
			p.advance()
		}
	}
}

func (p *parser) annotation() Node {
	n := p.leaf(Annotation)
	name := p.open(NamedType)
	for more := true; more; more = p.accept(".") {
		name.add(noRole, p.identifier())
	}
	n.add(Name, p.close(name))
	if p.text == "(" {
		n.add(Arguments, p.list(List, "(", ")", (*parser).annotationElement))
	}
	return p.close(n)
}

func (p *parser) annotationElement() Node {
	switch {
	case p.kind == nameToken && p.peek() == "=":
		n := p.wrap(Pair, Name, p.identifier())
		p.advance()
		n.add(Value, p.nested((*parser).annotationElement))
		return p.close(n)
	case p.text == "{":
		return p.list(ArrayLiteral, "{", "}", (*parser).annotationElement)
	case p.text == "@":
		return p.annotation()
	}
	return p.expression()
}

// classKind says which kind of class the current keyword declares, if any.
func (p *parser) classKind() Kind {
	switch {
	case p.text == "record" && p.tokenAt(p.position+1).kind == nameToken:
		return RecordDecl
	case p.text == "@":
		return AnnotationDecl
	case p.kind == keywordToken:
		return classKinds[p.text]
	}
	return Absent
}

// classDecl reads a declaration of any kind of class, if one comes next.
func (p *parser) classDecl(modifiers Node) Node {
	kind := p.classKind()
	if kind == Absent {
		return Node{}
	}
	n := p.wrap(kind, noRole, modifiers)
	p.accept("@")
	p.advance()
	n.add(Name, p.identifier())
	n.add(TypeParameters, p.typeParameters())
	if kind == RecordDecl {
		n.add(Parameters, p.parameters())
	}
	if kind == ClassDecl && p.accept("extends") {
		n.add(Superclass, p.typ())
	}
	n.add(Interfaces, p.typesAfter("extends"))
	n.add(Interfaces, p.typesAfter("implements"))
	p.typesAfter("permits")
	if kind == EnumDecl {
		n.add(Body, p.nested((*parser).enumBody))
	} else {
		n.add(Body, p.nested((*parser).classBody))
	}
	return p.close(n)
}

func (p *parser) classMember() Node { return p.member(true) }

func (p *parser) classBody() Node { return p.braced(ClassBody, p.classMember) }

func (p *parser) enumBody() Node {
	n := p.open(ClassBody)
	p.group("{", "}", func(end int) {
		for more := !p.accept(","); more && p.position < end && p.text != ";"; more = p.accept(",") {
			n.add(noRole, p.enumConstant())
		}
		p.resumeAfter(0, end)
		p.sequence(n, end, p.classMember)
	})
	return p.close(n)
}

func (p *parser) enumConstant() Node {
	n := p.wrap(EnumConstant, noRole, p.modifiers())
	n.add(Name, p.identifier())
	if p.text == "(" {
		n.add(Arguments, p.arguments())
	}
	if p.text == "{" {
		n.add(Body, p.nested((*parser).classBody))
	}
	return p.close(n)
}

func (p *parser) methodOrField(modifiers Node) Node {
	n := p.wrap(MethodDecl, noRole, modifiers)
	n.add(TypeParameters, p.typeParameters())
	p.skipAnnotations()
	switch {
	case p.kind == nameToken && p.peek() == "{":
		n.record().kind = CompactConstructor
		n.add(Name, p.identifier())
		n.add(Body, p.block())
		return p.close(n)
	case p.kind == nameToken && p.peek() == "(":
		n.record().kind = ConstructorDecl
	default:
		n.add(Type, p.typ())
		if p.broken || p.peek() != "(" {
			n.record().kind = VariableDecl
			return p.declarators(n)
		}
	}
	n.add(Name, p.identifier())
	n.add(Parameters, p.parameters())
	n.add(Dimensions, p.brackets())
	p.typesAfter("throws")
	if p.accept("default") {
		p.nested((*parser).annotationElement)
	}
	if p.text == "{" {
		n.add(Body, p.block())
	} else {
		p.endStatement()
	}
	return p.close(n)
}

// declarators finishes a declaration of variables whose type has been read.
func (p *parser) declarators(declaration Node) Node {
	for more := true; more && !p.broken; more = p.accept(",") {
		declaration.add(noRole, p.declarator())
	}
	p.endStatement()
	return p.close(declaration)
}

func (p *parser) declarator() Node {
	n := p.wrap(Declarator, Name, p.identifier())
	n.add(Dimensions, p.brackets())
	if p.accept("=") {
		n.add(Value, p.initialiser())
	}
	return p.close(n)
}

func (p *parser) initialiser() Node {
	if p.text == "{" {
		return p.list(ArrayLiteral, "{", "}", (*parser).initialiser)
	}
	return p.expression()
}

func (p *parser) parameters() Node { return p.list(List, "(", ")", (*parser).parameter) }

// parameter reads one, which in a lambda may be a bare name. A receiver, as in (Outer this), leaves no node.
func (p *parser) parameter() Node {
	n := p.wrap(Parameter, noRole, p.modifiers())
	if next := p.peek(); next != "," && next != ")" && next != "->" {
		n.add(Type, p.firstType("|"))
	}
	p.skipAnnotations()
	if p.accept("...") {
		n.set(Variadic)
	}
	if p.text == "this" || p.peek() == "." {
		p.expression()
		return Node{}
	}
	n.add(Name, p.identifier())
	n.add(Dimensions, p.brackets())
	return p.close(n)
}
