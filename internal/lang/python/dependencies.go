package python

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// This file follows FastAPI's dependencies.

// noteDependency reads a marker such as Depends(f). With no f, the parameter's own class is meant.
func (p *parameter) noteDependency(marker syntax.Node) {
	marker = withoutTypeNode(marker)
	if name := lastName(marker.Field("function")); name != "Depends" && name != "Security" {
		return
	}
	if p.dependency = argument(marker, 0, "dependency"); !p.dependency.Exists() {
		p.dependency = p.class
	}
}

// supplied returns what FastAPI puts in a parameter, where given is what it would hold otherwise.
func (l *lowerer) supplied(p parameter, given ir.Value) ir.Value {
	if p.dependency.Exists() {
		dependency := l.expr(p.dependency)
		result := l.Unary(ir.Await, l.At(p.Span).Call(l.Global("fastapi.solve"), dependency))
		value := l.Call(l.Global("fastapi.first_yielded"), result)
		return l.Typed(l.Coalesce(value, func() ir.Value { return given }), p.Type)
	}
	if slices.Contains(l.libraries, "fastapi") && isProjectName(l.staticName(p.class)) {
		class := l.expr(p.class)
		return l.At(p.Span).Call(l.Global("fastapi.supply"), class, given)
	}
	return given
}

var numberTypes = setOf("int float bool UUID")

// annotatedAlias lowers Annotated[T, Depends(f)] as a function from what a parameter
// of that type is given to what it holds, so that other files can use the alias.
func (l *lowerer) annotatedAlias(n syntax.Node) (ir.Value, bool) {
	if l.scope.kind != moduleScope || lastName(n.Field("value")) != "Annotated" {
		return ir.None, false
	}
	p := parameter{ParamDecl: ir.ParamDecl{Name: "value", Span: n.Span()}}
	l.describeType(&p, n, syntax.Node{})
	p.Numeric = numberTypes[lastName(p.class)] || p.Type == l.NameOf(ir.Global{Name: checkedText})
	return l.Func(&ir.Func{Name: "<alias>", Kind: ir.Lambda, Span: n.Span()}, func() {
		l.Return(l.supplied(p, l.Param(p.ParamDecl)))
	}), true
}
