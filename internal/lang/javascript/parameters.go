package javascript

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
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
	var params []parameter
	declared := slices.Collect(n.Field(ast.Parameters).Children())
	for i, child := range declared {
		name := patternName(child.Field(ast.Name))
		if i == 0 && destructuresRequest(declared) {
			name = "req"
		}
		params = append(params, l.parameter(child, name))
	}
	if l.Current().Name == "" && len(params) > 0 && isErrorName(params[0].decl.Name) {
		params[0].value = l.mayBeError(params[0])
	}
	if len(params) == errorHandlerArity {
		l.annotate(l.Current(), "parameters.4")
	}
	if n.Kind() != ast.Arrow && l.mentionsArguments(n.Span()) {
		l.bindArguments(n, params)
	}
	for _, p := range params {
		value := p.value
		if p.fallback.Exists() && p.decl.Default == ir.None {
			value = l.orDefault(value, p.fallback)
		}
		l.bind(p.pattern, value, p.decl.Span)
		if class != nil && p.whole.Has(ast.IsField) {
			class.Fields = append(class.Fields, ir.Field{Name: p.decl.Name, Type: p.decl.Type})
			l.Store(l.Self(), l.String(p.decl.Name), value)
		}
	}
}

// destructuresRequest reports whether the parameters are such as ({ body }, res).
func destructuresRequest(params []node) bool {
	return len(params) > 1 && params[0].Field(ast.Name).Kind() == ast.ObjectLiteral &&
		params[1].Field(ast.Name).Text() == "res"
}

func isErrorName(name string) bool { return name == "err" || name == "error" }

// mayBeError is the first parameter of a callback in Node's style, whoever calls it.
func (l *lowerer) mayBeError(p parameter) ir.Value {
	return l.At(p.decl.Span).Choose(ir.None,
		func() ir.Value { return p.value },
		func() ir.Value { return l.Call(l.Global("a callback's error")) })
}

func (l *lowerer) parameter(n node, name string) parameter {
	p := parameter{whole: n, pattern: n.Field(ast.Name), fallback: n.Field(ast.Value)}
	p.decl = ir.ParamDecl{Name: name, Span: n.Span()}
	if n.Has(ast.Rest) {
		p.decl.Kind = ir.Rest
	} else {
		p.decl.Type = l.typeName(n.Field(ast.Type))
	}
	p.decl.Annotations = l.parameterAnnotations(n)
	p.decl.Default = l.constant(p.fallback)
	l.declarePattern(p.pattern)
	p.value = l.Param(p.decl)
	return p
}

// patternName is what messages call a parameter.
func patternName(pattern node) string {
	if pattern.Kind() == ast.Identifier {
		return pattern.Text()
	}
	var names []string
	eachBoundName(pattern, func(name string) { names = append(names, name) })
	return "{" + strings.Join(names, ", ") + "}"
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
		rest = l.Param(ir.ParamDecl{Name: "arguments", Kind: ir.Rest, Span: n.Field(ast.Parameters).Span()})
	}
	l.StoreAs(ir.Spread, list, ir.None, rest)
	l.Set(l.declare("arguments"), list)
}
