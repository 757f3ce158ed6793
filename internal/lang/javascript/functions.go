package javascript

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
)

// errorHandlerArity is how Express and Connect tell an error handler from other middleware.
const errorHandlerArity = 4

// function lowers a declaration, a function expression or an arrow.
func (l *lowerer) function(n node, name string) ir.Value {
	fn := &ir.Func{Name: name}
	if n.Kind() == ast.Arrow {
		fn.Kind = ir.Lambda
	}
	return l.lowerFunction(n, fn, nil)
}

// lowerFunction lowers the parameters and body of n. A constructor's
// parameters may also declare fields, which are added to class.
func (l *lowerer) lowerFunction(n node, fn *ir.Func, class *ir.ClassDecl) ir.Value {
	body := n.Field(ast.Body)
	fn.Span, fn.Result = n.Span(), l.typeName(n.Field(ast.Type))
	if hasDirective(body, "use server") {
		l.annotate(fn, "directive.use-server")
	}
	l.funcsAt[n] = []*ir.Func{fn}
	return l.within(fn, func() {
		if n.Has(ast.Starred) {
			l.Generator()
		}
		l.parameters(n, class)
		if body.Kind() != ast.Block {
			result := l.expr(body)
			l.at(body).Return(result)
			return
		}
		l.hoistVars(body)
		l.statements(body)
	})
}

// within runs body as the code of fn, in a scope of its own.
func (l *lowerer) within(fn *ir.Func, body func()) ir.Value {
	staticThis := l.staticThis
	if fn.Kind != ir.Lambda {
		l.staticThis = 0
	}
	value := l.Func(fn, func() { l.nested(body) })
	l.staticThis = staticThis
	return value
}

// A parameter is a declared one, taken apart.
type parameter struct {
	whole, pattern, fallback node
	value                    ir.Value
	decl                     ir.ParamDecl
}

func (l *lowerer) parameters(n node, class *ir.ClassDecl) {
	var params []parameter
	for child := range n.Field(ast.Parameters).Children() {
		params = append(params, l.parameter(child))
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

func (l *lowerer) parameter(n node) parameter {
	p := parameter{whole: n, pattern: n.Field(ast.Name), fallback: n.Field(ast.Value)}
	p.decl = ir.ParamDecl{Name: patternName(p.pattern), Span: n.Span()}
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

// constant returns the value of a literal, or None for anything else.
func (l *lowerer) constant(n node) ir.Value {
	switch n.Kind() {
	case ast.String, ast.Number, ast.True, ast.False, ast.Null:
		return l.expr(n)
	default:
		return ir.None
	}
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
