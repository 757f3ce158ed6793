package javascript

import (
	"slices"

	"assay/internal/ir"
)

func decoratorsOf(n node) []node {
	var decorators []node
	for child := range n.Children() {
		if child.Kind() == "decorator" {
			decorators = append(decorators, child)
		}
	}
	return decorators
}

// decoratorParts splits @name(arguments).
func decoratorParts(decorator node) (name, arguments node) {
	name = decorator.Child(0)
	if name.Kind() == "call_expression" {
		return name.Field("function"), name.Field("arguments")
	}
	return name, node{}
}

func (l *lowerer) annotations(decorators []node) []ir.Annotation {
	var annotations []ir.Annotation
	for _, decorator := range decorators {
		name, arguments := decoratorParts(decorator)
		annotation := ir.Annotation{Name: l.staticName(name), Span: decorator.Span()}
		for argument := range arguments.Children() {
			if value := l.constant(argument); value != ir.None {
				annotation.Args = append(annotation.Args, ir.Arg{Value: value})
			}
		}
		if annotation.Name != 0 {
			annotations = append(annotations, annotation)
		}
	}
	return annotations
}

// parameterAnnotations lists first the classes that a decorator is given, as in
// @Param("id", ParseIntPipe), since they decide what the parameter holds.
func (l *lowerer) parameterAnnotations(parameter node) []ir.Annotation {
	decorators := decoratorsOf(parameter)
	var annotations []ir.Annotation
	for _, decorator := range decorators {
		_, arguments := decoratorParts(decorator)
		for argument := range arguments.Children() {
			if argument.Kind() == "new_expression" {
				argument = argument.Field("constructor")
			}
			if name := l.staticName(argument); name != 0 {
				annotations = append(annotations, ir.Annotation{Name: name, Span: argument.Span()})
			}
		}
	}
	own := l.annotations(decorators)
	if typ := parameter.Field("type").Child(0); !typ.Exists() || typ.Text() == "any" {
		for i := range own {
			own[i].Args = append(own[i].Args, ir.Arg{Keyword: l.String("untyped"), Value: ir.True})
		}
	}
	return append(annotations, own...)
}

// decorate runs the decorators that the file itself defines. The result may be
// the original too: a legacy decorator returns a descriptor, or nothing.
func (l *lowerer) decorate(value ir.Value, decorators []node) ir.Value {
	for _, decorator := range slices.Backward(decorators) {
		name, _ := decoratorParts(decorator)
		v := l.scope.Lookup(name.Text())
		if _, imported := l.imports[v]; v == 0 || imported {
			continue
		}
		original, function := value, l.expr(decorator.Child(0))
		value = l.at(decorator).Choose(ir.None,
			func() ir.Value { return l.CallAs(ir.Decorate, function, ir.None, []ir.Arg{{Value: original}}) },
			func() ir.Value { return original })
	}
	return value
}

var primitiveTypes = map[string]string{"string": "String", "number": "Number", "boolean": "Boolean"}

// plainValidators are the decorators of class-validator that leave a field as harmless as a number.
var plainValidators = setOf(`IsAlpha IsAlphanumeric IsBooleanString IsDateString IsEnum IsHexadecimal IsIP IsISO8601
	IsIn IsInt IsMongoId IsNumber IsNumberString IsPort IsUUID`)

// enforcedType names the built-in type that a field is sure to have, if any. Nothing enforces
// a plain annotation, but a decorated field is one that a validator or a mapper checks.
func enforcedType(field node) string {
	typ := ""
	for _, decorator := range decoratorsOf(field) {
		if name, _ := decoratorParts(decorator); plainValidators[name.Text()] {
			return "Number"
		}
		typ = primitiveTypes[field.Field("type").Child(0).Text()]
	}
	return typ
}
