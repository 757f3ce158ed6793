package template

import (
	"strings"

	"assay/internal/ir"
)

var bladeTags = []delimiter{
	{"{{--", "--}}"}, {"@{{", "}}"}, {"{!!", "!!}"}, {"{{", "}}"}, {"<?php", "?>"}, {"<?=", "?>"}, {"@verbatim", "@endverbatim"}, {"@", ""},
	{"<x-", ""},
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
		case "<x-":
			return l.bladeComponent(tag.start)
		case "@":
			return l.bladeDirective(tag.start)
		}
		return tag.end
	})
}

// bladeComponent renders <x-name :bound="$value">, and returns where the tag ends.
func (l *lowerer) bladeComponent(start int) int {
	e := l.elementAt(start)
	properties := l.Alloc(ir.Map)
	for _, a := range e.attributes {
		if name, isBound := strings.CutPrefix(a.name, ":"); isBound {
			l.Store(properties, l.String(camelCase(name)), l.parse(a.value).expression().value)
		}
	}
	l.At(e.span()).Call(l.Global("include"), l.String("components."+strings.TrimPrefix(e.name, "x-")), properties)
	return e.end
}

func camelCase(dashed string) string {
	parts := strings.Split(dashed, "-")
	for i := 1; i < len(parts); i++ {
		if parts[i] != "" {
			parts[i] = strings.ToUpper(parts[i][:1]) + parts[i][1:]
		}
	}
	return strings.Join(parts, "")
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
	case "include", "includeIf", "extends", "component", "includeWhen", "includeUnless":
		args := valuesOf(p.arguments())
		if len(args) > 0 && (name.text == "includeWhen" || name.text == "includeUnless") {
			args = args[1:] // the condition
		}
		if len(args) > 0 {
			l.include(region{at, p.previous}, args[0], args[1:]...)
		}
	case "each": // (view, list, variable)
		if args := p.arguments(); len(args) > 2 {
			item := l.Alloc(ir.Map)
			l.Store(item, args[2].value, l.element(args[1]).value)
			l.include(region{at, p.previous}, args[0].value, item)
		}
	case "if", "elseif", "unless", "isset", "json", "js", "class", "checked", "selected", "disabled":
		// Their arguments may hold quotes and arrows, which are not the page's.
		p.arguments()
	}
	return p.previous
}
