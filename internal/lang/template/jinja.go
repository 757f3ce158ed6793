package template

import "assay/internal/ir"

var jinjaTags = []delimiter{{"{{", "}}"}, {"{%", "%}"}, {"{#", "#}"}}

// readJinja reads Jinja, and Django's, Twig's, Nunjucks's and Swig's templates, which differ little from it.
func readJinja(l *lowerer) {
	// The parent runs last, so that it sees what the child sets.
	var parent ir.Value
	var parentTag region
	l.eachTag(l.whole(), jinjaTags, func(open string, tag, inside region) int {
		inside = l.trimmed(inside, "-+~")
		if open == "{{" {
			l.output(tag, inside, htmlEscaper)
		}
		if open != "{%" {
			return tag.end
		}
		p := l.parse(inside)
		switch keyword := p.next().text; keyword {
		case "raw", "verbatim", "comment":
			return l.after(l.after(tag.end, "end"+keyword), "%}")
		case "extends":
			parent, parentTag = p.expression().value, tag
		case "include", "embed":
			p.jinjaInclude(tag)
		default:
			p.jinjaStatement(keyword)
		}
		return tag.end
	})
	if parent != ir.None {
		l.include(parentTag, parent)
	}
}

func (p *parser) jinjaStatement(keyword string) {
	switch keyword {
	case "if":
		p.open(keyword)
	case "for":
		p.open(keyword)
		names := p.names("in")
		p.loop(names, p.sum())
	case "with":
		p.open(keyword)
		p.bindings()
	case "macro":
		p.open(keyword)
		p.next()
		for _, name := range p.names(")") {
			p.bind(name, operand{})
		}
	case "set":
		if name := p.next().text; p.accept("=") {
			p.assign(name, p.expression())
		} else {
			p.assign(name, operand{})
		}
	case "autoescape":
		p.open(keyword)
		p.unescaped = p.is("off", "false", "False")
	case "endif", "endfor", "endwith", "endmacro", "endautoescape":
		p.close(keyword[len("end"):])
	}
}

// bindings reads a=x b=y, or x as a.
func (p *parser) bindings() {
	for !p.done() {
		if p.followedBy("=") {
			name := p.next().text
			p.next()
			p.bind(name, p.expression())
			continue
		}
		start := p.token.start
		if value := p.expression(); p.accept("as") {
			p.bind(p.next().text, value)
		} else if p.token.start == start {
			p.next()
		}
	}
}

func (p *parser) jinjaInclude(tag region) {
	name := p.expression().value
	p.open("include")
	var more []ir.Value
	if p.accept("with") && p.is("{") {
		more = append(more, p.expression().value)
	}
	p.bindings()
	p.include(tag, name, more...)
	p.close("include")
}
