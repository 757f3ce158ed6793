package javascript

import "assay/internal/ir"

// function lowers a declaration, a function expression or an arrow.
func (l *lowerer) function(n node, name string) ir.Value {
	fn := &ir.Func{Name: name}
	if n.Kind() == "arrow_function" {
		fn.Kind = ir.Lambda
	}
	return l.lowerFunction(n, fn, nil)
}

// lowerFunction lowers the parameters and body of n. A constructor's
// parameters may also declare fields, which are added to class.
func (l *lowerer) lowerFunction(n node, fn *ir.Func, class *ir.ClassDecl) ir.Value {
	body := n.Field("body")
	fn.Span, fn.Result = n.Span(), l.typeName(n.Field("return_type"))
	if hasDirective(body, "use server") {
		l.annotate(fn, "directive.use-server")
	}
	l.funcsAt[n] = []*ir.Func{fn}
	return l.within(fn, func() {
		if n.Find("*").Exists() {
			l.Generator()
		}
		l.parameters(n, class)
		if body.Kind() != "statement_block" {
			result := l.expr(body)
			l.at(body).Return(result)
			return
		}
		if fn.Kind == ir.MethodFunc {
			l.runStateSetters(n)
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
