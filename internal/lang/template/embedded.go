package template

import (
	"strings"

	"assay/internal/ir"
)

// This file reads the dialects that embed a programming language: EJS and Blade.

var ejsTags = []delimiter{{"<%%", ""}, {"<%#", "%>"}, {"<%=", "%>"}, {"<%-", "%>"}, {"<%", "%>"}}

func readEJS(l *lowerer) {
	l.eachTag(l.whole(), ejsTags, func(open string, tag, inside region) int {
		inside = l.trimmed(inside, "-")
		inside.end = inside.start + len(strings.TrimSuffix(l.text(inside), " _"))
		switch name, isOldInclude := strings.CutPrefix(l.text(inside), "include "); {
		case isOldInclude && open != "<%#" && !strings.Contains(name, "("):
			l.include(tag, l.String(strings.TrimSpace(name)))
		case open == "<%=":
			l.output(tag, inside, htmlEscaper)
		case open == "<%-":
			l.output(tag, inside, noEscaper)
		case open == "<%":
			l.statements(l.trimmed(inside, "_"))
		}
		return tag.end
	})
}

var bladeTags = []delimiter{
	{"{{--", "--}}"}, {"@{{", "}}"}, {"{!!", "!!}"}, {"{{", "}}"}, {"<?php", "?>"}, {"<?=", "?>"}, {"@verbatim", "@endverbatim"}, {"@", ""},
}

func readBlade(l *lowerer) {
	l.eachTag(l.whole(), bladeTags, func(open string, tag, inside region) int {
		switch open {
		case "{{":
			l.output(tag, inside, htmlEscaper)
		case "{!!", "<?=":
			l.output(tag, inside, noEscaper)
		case "<?php":
			l.statements(inside)
		case "@":
			return l.bladeDirective(tag.start)
		}
		return tag.end
	})
}

// bladeDirective reads the directive at an @, and returns where it ends.
func (l *lowerer) bladeDirective(at int) int {
	if at+1 == len(l.source) || !isLetter(l.source[at+1]) {
		return at + 1
	}
	p := l.parse(region{at + 1, min(len(l.source), at+maxOpenTag)})
	name := p.next()
	switch name.text {
	case "foreach", "forelse":
		l.open("loop")
		p.loopHead()
	case "endforeach", "endforelse":
		l.close("loop")
	case "php":
		if p.is("(") {
			code := region{p.token.start, l.after(at, "\n")}
			l.statements(region{min(code.start, code.end), code.end})
			return code.end
		}
		end := l.after(name.end, "@endphp")
		l.statements(region{name.end, end})
		return end
	case "include", "includeIf", "extends", "component":
		if args := p.arguments(); len(args) > 0 {
			var more []ir.Value
			for _, arg := range args[1:] {
				more = append(more, arg.value)
			}
			l.include(region{at, p.previous}, args[0].value, more...)
		}
	case "if", "elseif", "unless", "isset", "json", "js", "class", "checked", "selected", "disabled":
		// Their arguments may hold quotes and arrows, which are not the page's.
		p.arguments()
	}
	return p.previous
}
