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
	// class is the T of T or Annotated[T, ...], and dependency the f of Depends(f).
	class, dependency syntax.Node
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
	initial := n.Field("value")
	l.describeType(p, n.Field("type"), initial)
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

func (l *lowerer) describeType(p *parameter, annotation, initial syntax.Node) {
	declared := l.declaredType(annotation, 0)
	p.Type, p.class = l.constrainedType(annotation, initial), declared.class
	for _, metadata := range declared.metadata {
		p.Annotations = append(p.Annotations, l.annotation(metadata)...)
		p.noteDependency(metadata)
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
		values[i] = l.supplied(p, values[i])
		if l.isValidatedData(p) {
			values[i] = l.Field(l.Self(), p.Name)
		}
		if l.isViewsForm(p) {
			values[i] = l.Call(l.Field(l.Self(), "form_class"), values[i])
		}
		l.write(p.Name, values[i])
	}
}
