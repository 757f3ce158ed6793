package python

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

// A parameter is a declaration with what was evaluated where the function is defined.
type parameter struct {
	ir.ParamDecl
	// computed holds a default that is no constant.
	computed ir.Var
	// dependency is the f of Depends(f).
	dependency syntax.Node
}

func (l *lowerer) parameters(list syntax.Node) []parameter {
	var params []parameter
	kind := ir.Positional
	for n := range list.Children() {
		name := n
		switch n.Kind() {
		case "keyword_separator":
			kind = ir.KeywordOnly
			continue
		case "positional_separator", "line_continuation":
			continue
		case "typed_parameter", "default_parameter", "typed_default_parameter":
			name = operand(n)
		}
		p := parameter{ParamDecl: ir.ParamDecl{Name: name.Text(), Kind: kind, Span: name.Span()}}
		switch name.Kind() {
		case "list_splat_pattern":
			p.Name, p.Kind, kind = operand(name).Text(), ir.Rest, ir.KeywordOnly
		case "dictionary_splat_pattern":
			p.Name, p.Kind = operand(name).Text(), ir.RestKeywords
		default:
			l.describeParameter(&p, n)
		}
		params = append(params, p)
	}
	return params
}

func (l *lowerer) describeParameter(p *parameter, n syntax.Node) {
	p.Type = l.constrainedType(n.Field("type"), n.Field("value"))
	for _, metadata := range l.declaredType(n.Field("type"), 0).metadata {
		p.Annotations = append(p.Annotations, l.annotation(metadata)...)
		p.noteDependency(metadata)
	}
	initial := n.Field("value")
	if !initial.Exists() {
		return
	}
	p.Annotations = append(p.Annotations, l.annotation(initial)...)
	p.Default = l.expr(initial)
	switch {
	case isParameterMarker(l.libraryName(initial.Field("function"))):
		p.Default = ir.None
		p.noteDependency(initial)
	case p.Default > ir.None:
		p.computed = l.NewVar("")
		l.Set(p.computed, p.Default)
		p.Default = ir.Null
	}
}

func (l *lowerer) bindParameters(params []parameter, bound bool) {
	if bound && len(params) > 0 && params[0].Kind == ir.Positional {
		l.write(params[0].Name, l.At(params[0].Span).Self())
		params = params[1:]
	}
	values := make([]ir.Value, len(params))
	for i, p := range params {
		values[i] = l.Param(p.ParamDecl)
	}
	for i, p := range params {
		l.At(p.Span)
		if p.computed != 0 {
			values[i] = l.Coalesce(values[i], func() ir.Value { return l.Get(p.computed) })
		}
		if supplied, ok := l.dependencyResult(p.dependency); ok {
			values[i] = supplied
		}
		l.write(p.Name, values[i])
	}
}
