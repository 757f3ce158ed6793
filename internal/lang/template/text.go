package template

import (
	"strings"

	"assay/internal/lazyregexp"
)

// stringLiteral also reads the holes in JavaScript's `${a}`, Twig's "#{a}" and PHP's "$a".
func (p *parser) stringLiteral(t token) operand {
	inside := region{t.start + 1, t.start + 1 + len(t.text)}
	switch quote := p.source[t.start]; {
	case quote == '`' && strings.Contains(t.text, "${"):
		return p.interpolated(inside, "${", p.depth)
	case quote == '"' && p.dialect.pipes && strings.Contains(t.text, "#{"):
		return p.interpolated(inside, "#{", p.depth)
	case quote == '"' && p.dialect.dotJoins && strings.Contains(t.text, "$"):
		return p.phpString(inside)
	}
	return operand{value: p.String(t.text)}
}

// interpolated reads text whose holes run from the mark open to a closing brace.
func (l *lowerer) interpolated(r region, open string, depth int) operand {
	value := operand{value: l.String("")}
	for r.start < r.end {
		text, rest, found := strings.Cut(l.text(r), open)
		if text != "" {
			value.value = l.Concat(value.value, l.String(text))
		}
		if !found {
			break
		}
		p := l.parse(region{r.end - len(rest), r.end})
		p.depth = depth
		if hole := p.expression(); value.value == l.String("") {
			value = hole
		} else {
			value = p.joined(value, hole)
		}
		r.start = p.token.end
	}
	return value
}

var phpVariable = lazyregexp.New(`\$[A-Za-z_]\w*(?:->\w+(?:\(\))?|\['\w+'\])*`)

func (p *parser) phpString(r region) operand {
	text, done := p.text(r), 0
	value := operand{value: p.String("")}
	for _, hole := range phpVariable.FindAllStringIndex(text, -1) {
		value.value = p.Concat(value.value, p.String(text[done:hole[0]]))
		value, done = p.joined(value, p.parse(region{r.start + hole[0], r.start + hole[1]}).expression()), hole[1]
	}
	value.value = p.Concat(value.value, p.String(text[done:]))
	return value
}
