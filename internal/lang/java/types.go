package java

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/java/tree"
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

func (l *lowerer) typeOf(n tree.Node) javaType {
	switch n.Kind() {
	case tree.PrimitiveType:
		return primitiveType(n.Text())
	case tree.ArrayType:
		return javaType{kind: arrayType}
	case tree.GenericType:
		return l.typeOf(n.First())
	case tree.NamedType:
		return l.typeNamed(dotted(n))
	}
	return javaType{}
}

func primitiveType(name string) javaType {
	switch name {
	case "char", "void":
		return javaType{}
	case "boolean":
		return javaType{kind: booleanType}
	default:
		return javaType{kind: numberType}
	}
}

// declaredType also heeds the brackets in `String names[]`.
func (l *lowerer) declaredType(typ, declarator tree.Node) javaType {
	if declarator.Field(tree.Dimensions).Exists() {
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

func (l *lowerer) typeVariable(name string) (bound tree.Node, ok bool) {
	bound, ok = l.typeParameters[name]
	for c := l.class; !ok && c != nil; c = c.outer {
		bound, ok = c.typeParameters[name]
	}
	return bound, ok
}

func typeParametersOf(declaration tree.Node) map[string]tree.Node {
	list := declaration.Field(tree.TypeParameters)
	if !list.Exists() {
		return nil
	}
	bounds := map[string]tree.Node{}
	for parameter := range list.Children() {
		bounds[parameter.Field(tree.Name).Text()] = parameter.Field(tree.Type)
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
