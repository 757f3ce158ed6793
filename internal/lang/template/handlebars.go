package template

import (
	"strings"

	"assay/internal/ir"
)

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
			p.partial(tag)
		case !p.is("else"):
			l.write(tag, p.command(), htmlEscaper)
		}
		return tag.end
	})
}

// partial reads "name [context] [key=value…]".
func (p *parser) partial(tag region) {
	name, rest, _ := strings.Cut(p.source[p.token.start:p.limit], " ")
	p = p.parse(region{p.limit - len(rest), p.limit})
	context, named := p.dot, p.Alloc(ir.Map)
	for !p.done() {
		if p.followedBy("=") {
			key := p.next().text
			p.next()
			p.Store(named, p.String(key), p.term().value)
		} else {
			context = p.term()
		}
	}
	p.include(tag, p.String(strings.Trim(name, `"'`)), context.value, named)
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
