package ast

func (p *parser) importStatement() id {
	d := p.begin()
	p.next()
	p.skipTypeKeyword()
	if p.token.kind == nameToken && p.peek().text == "=" {
		return p.importAssignment(d)
	}
	if p.token.kind != stringToken {
		for more := true; more; more = p.eat(",") {
			p.importClause()
		}
		p.expect("from")
	}
	p.moduleSource()
	p.endStatement()
	return p.finish(d, Import)
}

// skipTypeKeyword consumes the type in import type A and { type A }, unless it is itself the name.
func (p *parser) skipTypeKeyword() {
	if !p.is("type") && !p.is("typeof") {
		return
	}
	switch p.peek().text {
	case "from", "as", ",", "}", "=":
	default:
		p.next()
	}
}

func (p *parser) importClause() {
	if p.is("{") {
		p.items("{", "}", p.specifier)
		return
	}
	d := p.begin()
	if p.eat("*") {
		p.expect("as")
	} else {
		d.flags = Default
	}
	p.add(Alias, p.name())
	p.add(NoField, p.finish(d, Specifier))
}

// importAssignment parses the rest of import a = require("a") or import a = b.c.
func (p *parser) importAssignment(statement draft) id {
	d, name := p.begin(), p.name()
	p.expect("=")
	if !p.eat("require") {
		p.add(Name, name)
		p.add(Value, p.chain())
		p.add(NoField, p.finish(d, Declarator))
		p.endStatement()
		return p.finish(statement, Lexical)
	}
	p.add(Alias, name)
	p.add(NoField, p.finish(d, Specifier))
	p.expect("(")
	p.moduleSource()
	p.expect(")")
	p.endStatement()
	return p.finish(statement, Import)
}

func (p *parser) specifier() id {
	p.skipTypeKeyword()
	d := p.begin()
	p.add(Name, p.key())
	if p.eat("as") {
		p.add(Alias, p.key())
	}
	return p.finish(d, Specifier)
}

func (p *parser) moduleSource() {
	if p.token.kind != stringToken {
		p.fail()
		return
	}
	p.add(Source, p.leaf(String))
	if !p.token.onNewLine && (p.eat("with") || p.eat("assert")) {
		p.skipGroup()
	}
}

// exportStatement parses one into d, which holds the decorators that stood before it, if any.
func (p *parser) exportStatement(d draft) id {
	if p.next(); p.eat("default") {
		d.flags = Default
	}
	if p.is("type") && (p.peek().text == "{" || p.peek().text == "*") {
		p.next()
	}
	switch isDefault := d.flags == Default; {
	case len(p.pending) > d.firstPending:
		p.eat("abstract")
		p.addExported(p.class(d, ClassDeclaration))
	case p.eat("="):
		d.flags = Whole
		p.exportedValue()
	case !isDefault && (p.is("{") || p.is("*")):
		d.flags = p.exportClause()
	case !isDefault && p.eat("as"): // export as namespace A
		p.statement()
	case !isDefault && p.is("import"):
		p.add(Declaration, p.importStatement())
	default:
		if declared, ok := p.declaration(); ok {
			p.addExported(declared)
		} else {
			p.exportedValue()
		}
	}
	return p.finish(d, Export)
}

// addExported adds a declaration. A function or class with no name declares nothing, and so is a value.
func (p *parser) addExported(declared id) {
	n, r := Node{&p.tree, declared}, &p.records[declared]
	switch isNamed := n.Field(Name).Exists(); {
	case r.kind == FunctionDeclaration && !isNamed:
		r.kind = Function
		p.add(Value, declared)
	case r.kind == ClassDeclaration && !isNamed:
		r.kind = Class
		p.add(Value, declared)
	default:
		p.add(Declaration, declared)
	}
}

func (p *parser) exportedValue() {
	p.add(Value, p.assignment())
	p.endStatement()
}

func (p *parser) exportClause() (flags Flags) {
	switch all := p.begin(); {
	case !p.eat("*"):
		p.items("{", "}", p.specifier)
	case p.eat("as"):
		p.add(Alias, p.key())
		p.add(NoField, p.finish(all, Specifier))
	default:
		flags = Starred
	}
	if p.eat("from") {
		p.moduleSource()
	}
	p.endStatement()
	return flags
}
