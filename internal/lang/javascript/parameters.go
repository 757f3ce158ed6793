package javascript

import (
	"strings"

	"assay/internal/ir"
)

// errorHandlerArity is how Express and Connect tell an error handler from other middleware.
const errorHandlerArity = 4

// A parameter is a declared one, taken apart.
type parameter struct {
	whole, pattern, fallback node
	value                    ir.Value
	decl                     ir.ParamDecl
}

func (l *lowerer) parameters(n node, class *ir.ClassDecl) {
	params := parametersOf(n)
	for i := range params {
		l.declareParameter(&params[i])
	}
	if l.Current().Name == "" && len(params) > 0 && isErrorName(params[0].decl.Name) {
		params[0].value = l.mayBeError(params[0])
	}
	if len(params) == errorHandlerArity {
		l.annotate(l.Current(), "parameters.4")
	}
	if n.Kind() != "arrow_function" && l.mentionsArguments(n.Span()) {
		l.bindArguments(n, params)
	}
	for _, p := range params {
		value := p.value
		if p.fallback.Exists() && p.decl.Default == ir.None {
			value = l.orDefault(value, p.fallback)
		}
		l.bind(p.pattern, value, p.decl.Span)
		if class != nil && p.declaresField() {
			class.Fields = append(class.Fields, ir.Field{Name: p.decl.Name, Type: p.decl.Type})
			l.Store(l.Self(), l.String(p.decl.Name), value)
		}
	}
}

func parametersOf(function node) (params []parameter) {
	if only := function.Field("parameter"); only.Exists() {
		params = append(params, takeApart(only))
	}
	for child := range function.Field("parameters").Children() {
		if child.Field("pattern").Kind() != "this" { // TypeScript's way to type the receiver
			params = append(params, takeApart(child))
		}
	}
	// Models know a request by its name, which ({ body }, res) leaves out.
	if len(params) > 1 && params[0].pattern.Kind() == "object_pattern" && params[1].decl.Name == "res" {
		params[0].decl.Name = "req"
	}
	return params
}

func takeApart(n node) parameter {
	p := parameter{whole: n, pattern: n, decl: ir.ParamDecl{Span: n.Span()}}
	switch n.Kind() {
	case "required_parameter", "optional_parameter":
		p.pattern, p.fallback = n.Field("pattern"), n.Field("value")
	case "assignment_pattern":
		p.pattern, p.fallback = n.Field("left"), n.Field("right")
	}
	if p.pattern.Kind() == "rest_pattern" {
		p.pattern, p.decl.Kind = p.pattern.Child(0), ir.Rest
	}
	p.decl.Name = patternName(p.pattern)
	return p
}

// patternName is what messages call a parameter.
func patternName(pattern node) string {
	if pattern.Kind() == "identifier" {
		return pattern.Text()
	}
	var names []string
	eachBoundName(pattern, func(name string) { names = append(names, name) })
	return "{" + strings.Join(names, ", ") + "}"
}

func (p parameter) declaresField() bool {
	return p.whole.Find("accessibility_modifier").Exists() || p.whole.Find("readonly").Exists()
}

func (l *lowerer) declareParameter(p *parameter) {
	if p.decl.Kind != ir.Rest {
		p.decl.Type = l.typeName(p.whole.Field("type"))
	}
	p.decl.Annotations = l.parameterAnnotations(p.whole)
	p.decl.Default = l.constant(p.fallback)
	l.declarePattern(p.pattern)
	p.value = l.Param(p.decl)
}

func isErrorName(name string) bool { return name == "err" || name == "error" }

// mayBeError is the first parameter of a callback in Node's style, whoever calls it.
func (l *lowerer) mayBeError(p parameter) ir.Value {
	return l.At(p.decl.Span).Choose(ir.None,
		func() ir.Value { return p.value },
		func() ir.Value { return l.Call(l.Global("a callback's error")) })
}

// bindArguments makes the arguments object from the declared parameters and any beyond them.
func (l *lowerer) bindArguments(n node, params []parameter) {
	list, rest := l.at(n).Alloc(ir.List), ir.None
	for _, p := range params {
		if p.decl.Kind == ir.Rest {
			rest = p.value
		} else {
			l.Store(list, ir.Append, p.value)
		}
	}
	if rest == ir.None {
		rest = l.Param(ir.ParamDecl{Name: "arguments", Kind: ir.Rest, Span: n.Field("parameters").Span()})
	}
	l.StoreAs(ir.Spread, list, ir.None, rest)
	l.Set(l.declare("arguments"), list)
}
