package template

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/words"
)

// maxNesting bounds the brackets and conditionals in one expression.
const maxNesting = 200

// nest guards a recursive step; the caller undoes it with p.depth--.
func (p *parser) nest() bool {
	if p.depth++; p.depth > maxNesting {
		p.tooDeep, p.token = true, token{region: region{p.limit, p.limit}}
	}
	return !p.tooDeep
}

// expression reads an infix expression, in the syntax that Jinja, JavaScript, Java and PHP have in common.
func (p *parser) expression() operand {
	defer func() { p.depth-- }()
	if !p.nest() {
		return operand{}
	}
	value := p.comparison()
	for {
		switch {
		case p.accept("or", "||", "??", "?:"):
			value = p.oneOf(value, p.comparison())
		case p.accept("and", "&&"):
			value = p.comparison()
		case p.accept("?"):
			if value = p.expression(); p.accept(":") {
				value = p.oneOf(value, p.expression())
			}
		case p.dialect.pipes && p.accept("if"):
			if p.expression(); p.accept("else") {
				value = p.oneOf(value, p.expression())
			}
		default:
			return value
		}
	}
}

func (p *parser) oneOf(a, b operand) operand {
	switch {
	case b.value <= ir.None:
		return a
	case a.value <= ir.None:
		return b
	case a.raw != b.raw: // the other is escaped by itself
		if b.raw {
			a, b = b, a
		}
		b.value = p.Call(p.Global(htmlEscaper), b.value)
	}
	a.value, a.isGlobal = p.either(a.value, b.value), false
	return a
}

func (p *parser) comparison() operand {
	value := p.sum()
	for p.accept("==", "===", "!=", "!==", "<", ">", "<=", ">=", "in", "is", "not", "eq", "ne", "lt", "gt", "le", "ge", "instanceof") {
		p.accept("in", "not")
		p.sum()
		value = operand{}
	}
	return value
}

func (p *parser) sum() operand {
	value := p.unary()
	for {
		switch {
		case p.accept("+", "~") || p.dialect.dotJoins && p.accept("."):
			value = p.joined(value, p.unary())
		case p.accept("%"):
			value = operand{value: p.Unknown(value.value, p.unary().value)}
		case p.accept("-", "*", "/"):
			p.unary()
			value = operand{}
		default:
			return value
		}
	}
}

func (p *parser) joined(a, b operand) operand {
	named := a
	if a.name == "" {
		named = b
	}
	return operand{value: p.Concat(a.value, b.value), name: named.name, isMember: named.isMember}
}

func (p *parser) unary() operand {
	isTest := false
	for p.accept("!", "not", "-", "empty", "typeof") {
		isTest = true
	}
	p.accept("new", "await")
	if value := p.postfix(p.primary()); !isTest {
		return value
	}
	return operand{}
}

func (p *parser) primary() operand {
	if p.is(")", "]", "}", ",", ";", ":") {
		return operand{}
	}
	switch t := p.next(); {
	case t.kind == quoted:
		return p.stringLiteral(t)
	case t.kind == word:
		return p.named(t)
	case t.text == "(":
		return p.parenthesised()
	case t.text == "[":
		return p.collection("]")
	case t.text == "{":
		return p.collection("}")
	case t.text == "#" && p.token.kind == word: // Thymeleaf's utility objects
		p.next()
	}
	return operand{}
}

func (p *parser) parenthesised() operand {
	if p.followedBy(")") && p.accept("int", "long", "float", "bool", "Integer") {
		if p.next(); p.nest() {
			p.postfix(p.primary())
		}
		p.depth--
		return operand{}
	}
	value := p.expression()
	p.accept(")")
	namesType := value.name == "string" || value.name != "" && value.name[0] < 'a'
	if isCast := namesType && p.token.kind == word && !p.dialect.pipes; isCast {
		return p.expression()
	}
	return value
}

func (p *parser) named(t token) operand {
	// JSP's fn:escapeXml(x) and PHP's Str::limit(x).
	for p.touches() && (p.is("::") || t.text == "fn" && p.is(":")) {
		p.next()
		if owner := t.text; owner == "Request" || owner == "Input" {
			return p.method(p.apply("request"), p.next().text)
		}
		t = p.next()
	}
	switch {
	case p.is("("):
		return p.apply(t.text, p.arguments()...)
	case t.text == "locals" && !p.dialect.pipes, t.text == "requestScope":
		return operand{value: p.variables}
	case slices.Contains([]string{"true", "false", "null", "none", "undefined"}, strings.ToLower(t.text)):
		return operand{}
	}
	return p.variable(t.text)
}

// collection reads a list or a map, up to its closing bracket.
func (p *parser) collection(closing string) operand {
	made := p.Alloc(ir.Map)
	for !p.done() && !p.accept(closing) {
		key, start := ir.AnyElement, p.token.start
		if p.followedBy(":", "=>", "=") {
			key = p.String(p.next().text)
			p.next()
		} else if p.token.kind == word && closing == "}" && p.followedBy(",", "}") {
			key = p.String(p.token.text)
		}
		p.Store(made, key, p.expression().value)
		if !p.accept(",") && p.token.start == start {
			p.next()
		}
	}
	return operand{value: made}
}

func (p *parser) arguments() []operand {
	var args []operand
	if !p.accept("(") {
		return nil
	}
	for !p.done() && !p.accept(")") {
		start := p.token.start
		var keyword string
		if p.token.kind == word && p.followedBy("=") {
			keyword = p.next().text
			p.next()
		}
		arg := p.expression()
		arg.keyword = keyword
		args = append(args, arg)
		if !p.accept(",") && p.token.start == start {
			p.next()
		}
	}
	return args
}

var linkEndings = words.Set{"url", "uri", "link", "href"}

func (p *parser) postfix(value operand) operand {
	for {
		switch {
		case p.accept("?.", "->") || !p.dialect.dotJoins && p.accept("."):
			name := p.next().text
			if !p.is("(") {
				value = p.member(value, name)
			} else if p.startsCallback() {
				return p.callback(value)
			} else {
				value = p.method(value, name)
				value.isOwnLink = linkEndings.Ends(strings.ToLower(name))
			}
		case p.touches() && p.accept("["):
			value = p.index(value, p.expression())
			p.accept("]")
		case p.dialect.pipes && p.accept("|"):
			value = p.filter(value)
		default:
			return value
		}
	}
}

func (p *parser) index(of, key operand) operand {
	if name, ok := p.File.Text(key.value); ok {
		return p.member(of, name)
	}
	return p.element(of)
}

func (p *parser) filter(value operand) operand {
	name := p.next().text
	args := append([]operand{value}, p.arguments()...)
	if p.touches() && p.accept(":") { // Django's one argument
		arg := p.primary()
		for p.accept(".") {
			arg = p.member(arg, p.next().text)
		}
		args = append(args, arg)
	}
	return p.apply(name, args...)
}

// madeForPages are the endings of the methods with which a Laravel model makes its own markup and links.
var madeForPages = words.Set{"Html", "Url"}

func (p *parser) method(receiver operand, name string) operand {
	args := p.arguments()
	property, isGetter := strings.CutPrefix(name, "get")
	switch {
	case slices.Contains(p.macros.namespaces, receiver.name):
		return p.callMacro(name, args)
	case receiver.isGlobal && name == "get":
		return operand{value: p.CallMethod(receiver.value, name)}
	case name == "getAttribute" && len(args) == 1 && receiver.name == "request":
		return p.index(operand{value: p.variables}, args[0])
	case p.dialect.scriptlets && receiver.name == "request" && !receiver.isMember:
		return operand{value: p.Call(p.Global("the request in a scriptlet"), p.apply(name, args...).value)}
	case name == "get" && len(args) > 0:
		return p.index(receiver, args[0])
	case name == "items" || name == "values" || name == "entries":
		return receiver
	case p.dialect.dotJoins && len(args) == 0 && madeForPages.Ends(name):
		return operand{}
	case isGetter && len(args) == 0 && receiver.name != "request":
		return operand{value: p.CallMethod(receiver.value, name), name: property, isMember: true}
	case receiver.value == ir.None || isClassName(receiver):
		return p.apply(name, args...)
	}
	return p.apply(name, append([]operand{receiver}, args...)...)
}

func isClassName(o operand) bool {
	return o.name != "" && 'A' <= o.name[0] && o.name[0] <= 'Z' && !o.isMember
}

// startsCallback reports whether the arguments ahead are a JavaScript function, as in list.forEach(x => {.
func (p *parser) startsCallback() bool {
	ahead := *p
	ahead.next()
	if ahead.accept("(") {
		for ahead.token.kind == word || ahead.is(",") {
			ahead.next()
		}
	}
	return ahead.is("function") || ahead.followedBy("=>") && !p.dialect.dotJoins
}

// callback binds the function's first parameter to an element. A body in braces is left to the caller, since it spans tags.
func (p *parser) callback(list operand) operand {
	p.next()
	stop := "=>"
	if p.accept("function") {
		stop = ")"
	}
	if names := p.names(stop); len(names) > 0 {
		p.declare(names[0], p.element(list))
	}
	if p.is("{") {
		return operand{}
	}
	result := p.expression()
	p.accept(")")
	return result
}
