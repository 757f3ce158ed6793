package java

import (
	"assay/internal/ir"
	"assay/internal/lang/java/tree"
)

// A parameter is a declared parameter, in scope.
type parameter struct {
	*local
	modifiers modifiers
	typeNode  tree.Node
}

func parameterParts(n tree.Node) (name, typ tree.Node) {
	if n.Has(tree.Variadic) {
		return n.Field(tree.Name), tree.Node{}
	}
	return n.Field(tree.Name), n.Field(tree.Type)
}

func (l *lowerer) parameters(list tree.Node) []parameter {
	var parameters []parameter
	for n := range list.Children() {
		parameters = append(parameters, l.parameter(n))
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

func (l *lowerer) parameter(n tree.Node) parameter {
	name, typeNode := parameterParts(n)
	typ, mods := l.declaredType(typeNode, n), modifiersOf(n)
	decl := ir.ParamDecl{
		Name: name.Text(), Type: typ.name, Span: n.Span(),
		Annotations: append(l.annotations(mods), l.impliedAnnotation(mods, typeNode)...),
		Numeric:     typ.isScalar() || l.holdsScalars(typeNode),
	}
	if n.Has(tree.Variadic) {
		decl.Kind, typ.kind = ir.Rest, arrayType
	}
	value := l.b.Param(decl)
	v := l.declare(decl.Name, typ)
	l.b.Set(v.variable, l.b.Typed(value, typ.name))
	return parameter{v, mods, typeNode}
}

// holdsScalars reports whether a type is a container of numbers, such as List<Long> or int[].
func (l *lowerer) holdsScalars(typ tree.Node) bool {
	switch typ.Kind() {
	case tree.ArrayType:
		element := typ.Field(tree.Type)
		return element.Text() != "byte" && l.holdsNoText(element)
	case tree.GenericType:
		switch _, container := splitLast(typ.First().Text()); container {
		case "List", "Set", "Collection", "Optional":
			return l.holdsNoText(typ.Field(tree.Arguments).First())
		}
	}
	return false
}

func (l *lowerer) holdsNoText(typ tree.Node) bool {
	switch name := dotted(typ); name {
	case "UUID", "BigDecimal", "LocalDate", "LocalDateTime", "Instant":
		return true
	default:
		return l.typeOf(typ).isScalar() || l.isEnum(name)
	}
}
