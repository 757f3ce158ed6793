package template

import (
	"strings"

	"assay/internal/ir"
)

var jinjaTags = []delimiter{{"{{", "}}"}, {"{%", "%}"}, {"{#", "#}"}}

// readJinja reads Jinja, and Django's, Twig's, Nunjucks's and Swig's templates, which differ little from it.
func readJinja(l *lowerer) {
	l.macros.namespaces = []string{"_self"}
	l.jinjaPart(l.whole())
}

func (l *lowerer) jinjaPart(part region) {
	// The parent runs last, so that it sees what the child sets.
	var parent imported
	l.eachTag(part, jinjaTags, func(open string, tag, inside region) int {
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
			if keyword == "raw" && !p.done() { // Tornado's tag for output with no escaping
				p.write(tag, p.expression(), "")
				break
			}
			return l.after(l.after(tag.end, "end"+keyword), "%}")
		case "macro":
			if !l.macros.areRunning {
				return p.jinjaMacro(region{tag.end, part.end})
			}
		case "extends":
			parent = imported{tag, p.expression().value}
		case "include", "embed":
			p.jinjaInclude(tag)
		case "import", "from":
			p.jinjaImport(tag)
		case "firstof":
			p.firstOf(tag)
		default:
			p.jinjaStatement(keyword)
		}
		return tag.end
	})
	if parent.name != ir.None {
		l.include(parent.tag, parent.name)
	}
}

// jinjaMacro reads a definition whose body starts rest, and returns where it ends.
func (p *parser) jinjaMacro(rest region) int {
	text, _, _ := strings.Cut(p.text(rest), "endmacro")
	body := region{rest.start, rest.start + len(text)}
	p.define(macro{p.next().text, p.parameters(), func() { p.jinjaPart(body) }})
	return p.after(body.end, "%}")
}

// jinjaImport reads "FILE as name", or "FILE import a, b as c".
func (p *parser) jinjaImport(tag region) {
	p.macros.imports = append(p.macros.imports, imported{tag, p.primary().value})
	if p.accept("as") {
		p.macros.namespaces = append(p.macros.namespaces, p.next().text)
	}
	for p.accept("import", ",") {
		name := p.next().text
		if p.accept("as") {
			p.macros.alias(p.next().text, name)
		} else {
			p.macros.alias(name, name)
		}
	}
}

// firstOf reads Django's tag that writes the first of its values that is set.
func (p *parser) firstOf(tag region) {
	var value operand
	for p.token.kind == word && !p.is("as") || p.token.kind == quoted {
		value = p.oneOf(value, p.unary())
	}
	if p.accept("as") {
		p.assign(p.next().text, value)
	} else {
		p.write(tag, value, htmlEscaper)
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
	case "blocktrans", "blocktranslate", "trans":
		if p.accept("with") || p.followedBy("=") {
			p.open(keyword)
			p.bindings()
		}
	case "call":
		p.expression()
	case "set":
		if name := p.next().text; p.accept("=") {
			p.assign(name, p.expression())
		} else {
			p.assign(name, operand{})
		}
	case "autoescape":
		p.open(keyword)
		p.unescaped = p.is("off", "false", "False")
	case "endif", "endfor", "endwith", "endautoescape", "endblocktrans", "endblocktranslate", "endtrans":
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
