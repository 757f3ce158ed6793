package java

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// A javaType is what lowering needs to know of a declared type.
type javaType struct {
	name ir.NameID
	kind typeKind
}

type typeKind uint8

const (
	unknownType typeKind = iota
	objectType
	textType
	arrayType
	numberType
	booleanType
)

// isScalar reports whether values of the type can hold no text.
func (t javaType) isScalar() bool { return t.kind >= numberType }

func (l *lowerer) typeOf(n syntax.Node) javaType {
	switch n.Kind() {
	case "integral_type", "floating_point_type":
		if n.Text() == "char" {
			return javaType{}
		}
		return javaType{kind: numberType}
	case "boolean_type":
		return javaType{kind: booleanType}
	case "array_type":
		return javaType{kind: arrayType}
	case "generic_type":
		return l.typeOf(n.Child(0))
	case "annotated_type":
		return l.typeOf(lastChild(n))
	case "type_identifier", "scoped_type_identifier", "identifier":
		return l.typeNamed(dotted(n))
	}
	return javaType{}
}

// declaredType also heeds the brackets in `String names[]`.
func (l *lowerer) declaredType(typ, declarator syntax.Node) javaType {
	if declarator.Field("dimensions").Exists() {
		return javaType{kind: arrayType}
	}
	return l.typeOf(typ)
}

func (l *lowerer) typeNamed(name string) javaType {
	switch strings.TrimPrefix(name, "java.lang.") {
	case "var", "val", "Object", "Character":
		return javaType{}
	case "String":
		return javaType{l.b.NameOf(ir.Global{Name: "java.lang.String"}), textType}
	case "Integer", "Long", "Short", "Byte", "Double", "Float":
		return javaType{kind: numberType}
	case "Boolean":
		return javaType{kind: booleanType}
	}
	if bound, ok := l.typeVariable(name); ok {
		if !bound.Exists() {
			return javaType{}
		}
		name = dotted(bound)
	}
	return javaType{l.className(name), objectType}
}

func (l *lowerer) typeVariable(name string) (bound syntax.Node, ok bool) {
	bound, ok = l.typeParameters[name]
	for c := l.class; !ok && c != nil; c = c.outer {
		bound, ok = c.typeParameters[name]
	}
	return bound, ok
}

func typeParametersOf(declaration syntax.Node) map[string]syntax.Node {
	list := declaration.Field("type_parameters")
	if !list.Exists() {
		return nil
	}
	bounds := map[string]syntax.Node{}
	for parameter := range list.Children() {
		bounds[parameter.Find("type_identifier").Text()] = parameter.Find("type_bound").Child(0)
	}
	return bounds
}

// className returns the program-wide name of a class; a local class has none.
func (l *lowerer) className(name string) ir.NameID {
	if c := l.findClass(name); c != nil {
		return c.name
	}
	return l.importedName(name)
}

// classValue evaluates the name of a class.
func (l *lowerer) classValue(name string) ir.Value {
	if c := l.findClass(name); c != nil {
		return l.b.Get(c.variable)
	}
	return l.b.Name(l.importedName(name))
}

// findClass returns the class of this file that a name means here, or nil.
func (l *lowerer) findClass(name string) *class {
	first, rest, isDotted := strings.Cut(name, ".")
	var found *class
	if v := l.locals[first]; v != nil {
		found = v.class
	}
	for c := l.class; found == nil && c != nil; c = c.outer {
		found = c.nested[first]
	}
	if found == nil {
		found = l.topLevel[first]
	}
	for found != nil && isDotted {
		first, rest, isDotted = strings.Cut(rest, ".")
		found = found.nested[first]
	}
	return found
}

// coerce tells the analysis what the compiler enforces of a value.
func (l *lowerer) coerce(value ir.Value, typ javaType) ir.Value {
	if value.IsConst() {
		return value
	}
	switch typ.kind {
	case numberType:
		return l.b.Unary(ir.ToNumber, value)
	case booleanType:
		return l.b.Unary(ir.ToBool, value)
	default:
		return l.b.Typed(value, typ.name)
	}
}

func lastChild(n syntax.Node) (last syntax.Node) {
	for child := range n.Children() {
		last = child
	}
	return last
}
