package template

// This file reads the dialects whose calls are written "helper a b", and whose
// names are members of a current object: Handlebars and Go's templates.

// command reads a call or a single term, and any pipeline that follows.
func (p *parser) command() operand {
	defer func() { p.depth-- }()
	if !p.nest() {
		return operand{}
	}
	value := p.stage()
	for p.accept("|") {
		value = p.stage(value)
	}
	return value
}

func (p *parser) stage(piped ...operand) operand {
	head := p.token
	ahead := *p
	ahead.next()
	hasArguments := !ahead.done() && !ahead.touches() && !ahead.is(")", "|", "as")
	isCall := head.kind == word && head.text[0] != '$' && (len(piped) > 0 || hasArguments)
	if isCall {
		p.next()
	}
	var args []operand
	for !p.done() && !p.is(")", "|", "as") {
		args = append(args, p.term())
	}
	if isCall {
		p.callOwn(head.text, append(args, piped...))
		return p.apply(head.text, append(piped, args...)...)
	}
	if len(args) != 1 {
		return operand{}
	}
	return args[0]
}

func (p *parser) term() operand {
	var value operand
	switch t := p.next(); {
	case t.kind == quoted:
		return operand{value: p.String(t.text)}
	case t.text == "(":
		value = p.command()
		p.accept(")")
	case t.text == "." && p.touches() && p.accept("."): // Handlebars's ../
		p.accept("/")
		value = p.variable(p.next().text)
	case t.text == ".":
		if value = p.dot; p.touches() && p.token.kind == word {
			value = p.member(value, p.next().text)
		}
	case t.text == "@":
		if p.next().text == "root" {
			value = operand{value: p.variables}
		}
	case t.kind != word:
	case t.text == "$":
		value = operand{value: p.variables}
	case t.text == "this":
		value = p.dot
	default:
		if _, isAssigned := p.assigned[t.text]; isAssigned {
			value = p.variable(t.text)
		} else {
			value = p.member(p.dot, t.text)
		}
	}
	for p.touches() && p.accept(".", "/") {
		value = p.member(value, p.next().text)
	}
	return value
}
