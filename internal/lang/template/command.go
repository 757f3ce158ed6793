package template

import (
	"strings"

	"assay/internal/ir"
)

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

var handlebarsTags = []delimiter{{"{{!--", "--}}"}, {"{{!", "}}"}, {"{{{", "}}}"}, {"{{~{", "}}"}, {"{{", "}}"}}

func readHandlebars(l *lowerer) {
	l.eachTag(l.whole(), handlebarsTags, func(open string, tag, inside region) int {
		if strings.HasPrefix(open, "{{!") {
			return tag.end
		}
		switch p := l.parse(l.trimmed(inside, "~}")); {
		case open != "{{" || p.accept("&"):
			l.write(tag, p.command(), noEscaper)
		case p.accept("#", "^"):
			p.section()
		case p.accept("/"):
			l.close("section")
		case p.accept(">"):
			name, _, _ := strings.Cut(l.source[p.token.start:p.limit], " ")
			l.include(tag, l.String(strings.Trim(name, `"'`)), l.dot.value)
		case !p.is("else"):
			l.write(tag, p.command(), htmlEscaper)
		}
		return tag.end
	})
}

func (p *parser) section() {
	p.open("section")
	switch {
	case p.accept("each"):
		p.dot = p.element(p.command())
	case p.accept("with"):
		p.dot = p.command()
	case p.followedBy("", "."): // Mustache's, over a list, an object or a flag
		over := p.term()
		p.dot = operand{value: p.either(p.dot.value, p.either(over.value, p.element(over).value))}
	}
	if p.accept("as") && p.accept("|") {
		p.bind(p.next().text, p.dot)
	}
}

var goTags = []delimiter{{"{{", "}}"}}

// readGo reports only values that are marked as safe, since html/template escapes the others for their very place.
func readGo(l *lowerer) {
	l.eachTag(l.whole(), goTags, func(_ string, tag, inside region) int {
		switch p := l.parse(l.trimmed(inside, "-")); {
		case p.accept("end"):
			l.close("action")
		case p.accept("if", "define", "block"):
			l.open("action")
		case p.accept("range"):
			l.open("action")
			names := p.declared()
			over := p.command()
			l.loop(names, over)
			l.dot = l.element(over)
		case p.accept("with"):
			l.open("action")
			names := p.declared()
			l.dot = p.command()
			for _, name := range names {
				l.bind(name, l.dot)
			}
		case p.accept("template"):
			name := p.term().value
			l.At(tag.span()).Call(l.Global("include"), name, p.command().value)
		case p.followedBy(":=", "="):
			name := p.next().text
			p.next()
			l.assign(name, p.command())
		default:
			if value := p.command(); value.raw {
				l.write(tag, value, noEscaper)
			} else {
				l.write(tag, operand{value: ir.None}, noEscaper)
			}
		}
		return tag.end
	})
}

// declared reads "$key, $value :=", if it is there.
func (p *parser) declared() []string {
	if p.followedBy(":=", ",") {
		return p.names(":=")
	}
	return nil
}
