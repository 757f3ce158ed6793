package java

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

// A parameter is a declared parameter, in scope.
type parameter struct {
	*local
	modifiers modifiers
	typeNode  syntax.Node
}

func parameterParts(n syntax.Node) (name, typ syntax.Node) {
	switch n.Kind() {
	case "identifier":
		return n, syntax.Node{}
	case "spread_parameter":
		return n.Find("variable_declarator").Field("name"), syntax.Node{}
	}
	return n.Field("name"), n.Field("type")
}

func (l *lowerer) parameters(list syntax.Node) []parameter {
	var parameters []parameter
	for n := range list.Children() {
		if n.Kind() != "receiver_parameter" {
			parameters = append(parameters, l.parameter(n))
		}
	}
	return parameters
}

func (l *lowerer) values(parameters []parameter) []ir.Value {
	values := make([]ir.Value, len(parameters))
	for i, p := range parameters {
		values[i] = l.b.Get(p.variable)
	}
	return values
}

func (l *lowerer) parameter(n syntax.Node) parameter {
	name, typeNode := parameterParts(n)
	typ, mods := l.declaredType(typeNode, n), modifiersOf(n)
	decl := ir.ParamDecl{
		Name: name.Text(), Type: typ.name, Span: n.Span(),
		Annotations: append(l.annotations(mods), l.impliedAnnotation(mods, typeNode)...),
		Numeric:     typ.isScalar() || l.holdsScalars(typeNode),
	}
	if n.Kind() == "spread_parameter" {
		decl.Kind, typ.kind = ir.Rest, arrayType
	}
	value := l.b.Param(decl)
	v := l.declare(decl.Name, typ)
	l.b.Set(v.variable, l.b.Typed(value, typ.name))
	return parameter{v, mods, typeNode}
}

// holdsScalars reports whether a type is a container of numbers, such as List<Long> or int[].
func (l *lowerer) holdsScalars(typ syntax.Node) bool {
	switch typ.Kind() {
	case "array_type":
		element := typ.Field("element")
		return element.Text() != "byte" && l.holdsNoText(element)
	case "generic_type":
		switch _, container := splitLast(typ.Child(0).Text()); container {
		case "List", "Set", "Collection", "Optional":
			return l.holdsNoText(typ.Find("type_arguments").Child(0))
		}
	}
	return false
}

func (l *lowerer) holdsNoText(typ syntax.Node) bool {
	switch name := dotted(typ); name {
	case "UUID", "BigDecimal", "LocalDate", "LocalDateTime", "Instant":
		return true
	default:
		return l.typeOf(typ).isScalar() || l.isEnum(name)
	}
}
