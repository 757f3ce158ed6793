package c

import "strings"

// maxConditionTokens bounds an #if line, and with it the depth of its evaluation.
const maxConditionTokens = 4000

// A verdict is the value of an #if expression in the default build, where
// every unknown macro is undefined.
type verdict struct {
	value int64
	// certain marks a value that every build shares.
	certain, unsigned bool
}

func (v verdict) holds() bool { return v.value != 0 }

// evaluate decides the directive that opens a branch.
func (p *preprocessor) evaluate(d *directive) verdict {
	switch {
	case d.name == "else":
		return verdict{value: 1, certain: true}
	case len(d.args) == 0:
		return verdict{value: 0, certain: true}
	case strings.HasSuffix(d.name, "def"):
		v := p.isDefined(d.args[0].text)
		if strings.HasSuffix(d.name, "ndef") {
			v.value ^= 1
		}
		return v
	}
	// The operand of "defined" is not expanded.
	line := append([]token(nil), d.args...)
	for i, t := range line {
		for j := i + 1; t.text == "defined" && j < min(i+3, len(line)); j++ {
			if line[j].kind == word {
				line[j].kind = painted
				break
			}
		}
	}
	line = p.expand(nil, line)
	if len(line) > maxConditionTokens {
		return verdict{}
	}
	return (&conditionParser{preprocessor: p, rest: line}).ternary()
}

func (p *preprocessor) isDefined(name string) verdict {
	if d := p.macros[name]; d.macro != nil {
		return verdict{value: 1, certain: !d.assumed}
	}
	return verdict{value: 0, certain: name == "__cplusplus"}
}

type conditionParser struct {
	*preprocessor
	rest []token
}

func (c *conditionParser) accept(text string) bool {
	found := len(c.rest) > 0 && c.rest[0].text == text
	if found {
		c.rest = c.rest[1:]
	}
	return found
}

func (c *conditionParser) ternary() verdict {
	test := c.binary(1)
	if !c.accept("?") {
		return test
	}
	chosen := c.ternary()
	c.accept(":")
	if other := c.ternary(); !test.holds() {
		chosen = other
	}
	return verdict{value: chosen.value, certain: test.certain && chosen.certain}
}

func (c *conditionParser) binary(weakest int) verdict {
	left := c.unary()
	for len(c.rest) > 0 {
		text := c.rest[0].text
		op, precedence := binaryOperator(text)
		if precedence < weakest {
			break
		}
		c.rest = c.rest[1:]
		right := c.binary(precedence + 1)
		certain := left.certain && right.certain
		if text == "&&" || text == "||" {
			// One side is enough where it certainly has the deciding value.
			deciding := text == "||"
			decides := func(v verdict) bool { return v.holds() == deciding }
			settles := func(v verdict) bool { return v.certain && decides(v) }
			certain = certain || settles(left) || settles(right)
			left = verdict{value: boolInt((decides(left) || decides(right)) == deciding), certain: certain}
			continue
		}
		unsigned := left.unsigned || right.unsigned
		value, ok := fold(op, left.value, right.value, unsigned)
		left = verdict{value: value, certain: certain && ok, unsigned: unsigned && !isComparison(op)}
	}
	return left
}

func (c *conditionParser) unary() verdict {
	if len(c.rest) == 0 {
		return verdict{}
	}
	t := c.rest[0]
	c.rest = c.rest[1:]
	switch t.text {
	case "(":
		defer c.accept(")")
		return c.ternary()
	case "!":
		v := c.unary()
		return verdict{value: boolInt(!v.holds()), certain: v.certain}
	case "-":
		v := c.unary()
		return verdict{value: -v.value, certain: v.certain}
	case "defined":
		if c.accept("(") {
			defer c.accept(")")
		}
		if len(c.rest) == 0 {
			return verdict{}
		}
		name := c.rest[0].text
		c.rest = c.rest[1:]
		return c.isDefined(name)
	}
	if value, typ := parseNumber(t.text); t.kind == number && typ.isInteger() {
		return verdict{value: value, certain: !c.cameFromAssumedMacro(t), unsigned: typ.unsigned}
	}
	// An unknown name, perhaps called as __has_include(…) is.
	for depth := 0; len(c.rest) > 0 && (depth > 0 || c.rest[0].text == "("); c.rest = c.rest[1:] {
		depth += roundDepth(c.rest[0])
	}
	return verdict{}
}

// cameFromAssumedMacro reports whether a token of the file's own #if line stands for such a macro.
func (p *preprocessor) cameFromAssumedMacro(t token) bool {
	s := scanner{source: p.current, at: int(t.span.Start)}
	origin, _ := s.next()
	return p.macros[origin.text].assumed
}
