package ast

import "strings"

func (p *parser) atFunction() bool {
	if !p.is("async") {
		return p.is("function")
	}
	ahead := p.peek()
	return ahead.text == "function" && !ahead.onNewLine
}

func (p *parser) function(kind Kind) id {
	d := p.begin()
	p.eat("async")
	if p.next(); p.eat("*") {
		d.flags = Starred
	}
	if p.token.kind == nameToken {
		p.add(Name, p.name())
	}
	return p.finishFunction(d, kind)
}

// finishFunction parses a signature and a body. With no body it is an overload's, and has no node.
func (p *parser) finishFunction(d draft, kind Kind) id {
	p.signature()
	if p.Types && !p.is("{") {
		p.endStatement()
		return p.discard(d)
	}
	p.add(Body, p.block())
	return p.finish(d, kind)
}

// signature reports whether there is a return type.
func (p *parser) signature() bool {
	p.typeParameters()
	p.add(Parameters, p.list(List, "(", ")", p.parameter))
	result := p.annotation()
	p.add(Type, result)
	return result != 0
}

func (p *parser) parameter() id {
	d := p.begin()
	p.decorators()
	if p.Types {
		d.flags = p.modifiers()
	}
	if p.eat("...") {
		d.flags |= Rest
	}
	isReceiver := p.is("this") // only there to give it a type
	p.add(Name, p.pattern())
	if p.typeAndValue(); isReceiver {
		return p.discard(d)
	}
	return p.finish(d, Param)
}

// arrow parses an arrow function, if one starts here. In the first branch of a ternary,
// (a) : b => c is one only if another colon follows it.
func (p *parser) arrow(inBranch bool) id {
	d := p.begin()
	if !p.mayStartArrow() {
		return 0
	}
	hasBody := false
	isArrow := p.attempt(func() bool {
		isTyped := p.arrowHead()
		if p.expect("=>"); isTyped && inBranch {
			p.arrowBody(inBranch)
			hasBody = true
			return p.is(":")
		}
		return true
	})
	if !isArrow {
		return 0
	}
	if !hasBody {
		p.arrowBody(inBranch)
	}
	return p.finish(d, Arrow)
}

// mayStartArrow spares most expressions an attempt.
func (p *parser) mayStartArrow() bool {
	switch {
	case p.token.kind == nameToken:
		if p.is("async") {
			return !p.atFunction()
		}
		ahead, _ := skipBlanks(p.source, p.token.end)
		return strings.HasPrefix(p.source[ahead:], "=>")
	case p.is("("):
		return p.mayStartParameters()
	default:
		return p.Types && p.is("<") && (!p.JSX || p.atTypeParameters())
	}
}

// atTypeParameters tells <T,>(…) => and the like from an element.
func (p *parser) atTypeParameters() bool {
	first := p.peek()
	switch second := p.after(first); second.text {
	case ",", "extends", "=", ":":
		return true
	case ">":
		return p.after(second).text == "("
	}
	return first.text == "const"
}

// mayStartParameters looks at the two tokens after an opening bracket.
func (p *parser) mayStartParameters() bool {
	first := p.peek()
	switch first.text {
	case ")", "...", "{", "[":
		return true
	}
	switch p.after(first).text {
	case ")", ",", "=", ":", "?":
		return first.kind == nameToken
	}
	return false
}

// arrowHead reports whether there is a return type.
func (p *parser) arrowHead() bool {
	if p.is("async") && p.peek().text != "=>" {
		p.next()
	}
	if p.token.kind != nameToken {
		return p.signature()
	}
	only := p.begin()
	p.add(Name, p.name())
	p.add(NoField, p.finish(only, Param))
	p.add(Parameters, p.finish(only, List))
	return false
}

func (p *parser) arrowBody(inBranch bool) {
	if p.is("{") {
		p.add(Body, p.block())
	} else {
		p.add(Body, p.assignmentIn(inBranch))
	}
}
