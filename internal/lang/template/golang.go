package template

import (
	"strings"

	"assay/internal/ir"
)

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

// callOwn runs a function of the program's, which a Go render call passes among the variables.
// One that is named as a marker is reported in the template instead.
func (p *parser) callOwn(name string, args []operand) {
	if p.dialect.ownFunctions && !rawMarkers.Has(strings.ToLower(name)) {
		p.Call(p.Field(p.variables, name), valuesOf(args)...)
	}
}

// declared reads "$key, $value :=", if it is there.
func (p *parser) declared() []string {
	if p.followedBy(":=", ",") {
		return p.names(":=")
	}
	return nil
}
