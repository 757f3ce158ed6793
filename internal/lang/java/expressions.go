package java

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

var binaryOperators = map[string]ir.Operator{
	"+": ir.Add, "-": ir.Sub, "*": ir.Mul, "/": ir.Div, "%": ir.Mod,
	"&": ir.And, "|": ir.Or, "^": ir.Xor, "<<": ir.Shl, ">>": ir.Shr, ">>>": ir.Shr,
	"==": ir.Eq, "!=": ir.Ne, "<": ir.Lt, "<=": ir.Le, ">": ir.Gt, ">=": ir.Ge,
}

var unaryOperators = map[string]ir.Operator{"!": ir.Not, "-": ir.Neg, "~": ir.Complement, "+": ir.ToNumber}

func (l *lowerer) expression(n syntax.Node) ir.Value {
	switch n.Kind() {
	case "", "decimal_floating_point_literal", "hex_floating_point_literal":
		return ir.None
	case "identifier", "field_access", "array_access":
		return l.reference(n)
	case "method_invocation":
		return l.invocation(n)
	case "string_literal", "character_literal":
		return l.b.String(stringText(n.Text()))
	case "decimal_integer_literal", "hex_integer_literal", "octal_integer_literal", "binary_integer_literal":
		return l.integer(n.Text())
	case "true":
		return ir.True
	case "false":
		return ir.False
	case "null_literal":
		return ir.Null
	case "this", "super":
		return l.at(n).Self()
	case "parenthesized_expression":
		return l.expression(n.Child(0))
	case "binary_expression":
		return l.binary(n)
	case "unary_expression":
		operand := l.expression(n.Field("operand"))
		return l.at(n).Unary(unaryOperators[n.Field("operator").Kind()], operand)
	case "assignment_expression":
		return l.assignment(n)
	case "update_expression":
		return l.update(n)
	case "ternary_expression":
		result := l.b.NewVar("")
		l.conditional(n, func(arm syntax.Node) { l.b.Set(result, l.expression(arm)) })
		return l.at(n).Get(result)
	case "cast_expression":
		return l.cast(n)
	case "instanceof_expression":
		return l.instanceOf(n)
	case "switch_expression":
		return l.switchExpression(n)
	case "object_creation_expression":
		return l.creation(n)
	case "array_creation_expression":
		return l.newArray(n)
	case "array_initializer":
		return l.arrayLiteral(n)
	case "lambda_expression":
		return l.lambda(n)
	case "method_reference":
		return l.methodReference(n)
	case "class_literal":
		l.at(n)
		return l.classValue(dotted(n.Child(0)))
	}
	return l.unsupported(n)
}

// unsupported lowers the parts of syntax that has no meaning here.
func (l *lowerer) unsupported(n syntax.Node) ir.Value {
	var parts []ir.Value
	for part := range n.Children() {
		if kind := part.Kind(); kind == "block" || strings.HasSuffix(kind, "_statement") {
			l.statement(part)
		} else {
			parts = append(parts, l.expression(part))
		}
	}
	if n.Kind() == "template_expression" {
		l.b.Gap(n.Span(), "string template")
	}
	return l.at(n).Unknown(parts...)
}

// reference reads a variable, field, element or class.
func (l *lowerer) reference(n syntax.Node) ir.Value {
	l.at(n)
	if name := l.typeName(n); name != "" {
		return l.classValue(name)
	}
	if n.Kind() == "field_access" {
		object, member := n.Field("object"), n.Field("field")
		if member.Kind() == "this" {
			return l.instance(l.findClass(dotted(object)))
		}
		if member.Text() == "length" && l.mayBeArray(object) {
			array := l.expression(object)
			return l.at(n).Unary(ir.Length, array)
		}
	}
	return l.read(l.place(n))
}

func (l *lowerer) mayBeArray(n syntax.Node) bool {
	return n.Kind() != "this" && l.kindOf(n) != objectType
}

// kindOf returns the kind of a variable's declared type, if n names one.
func (l *lowerer) kindOf(n syntax.Node) typeKind {
	if n.Kind() != "identifier" {
		return unknownType
	}
	switch found := l.lookup(n.Text()); {
	case found.local != nil:
		return found.local.typ.kind
	case found.field != nil:
		return l.fieldType(found.field).kind
	}
	return unknownType
}

func (l *lowerer) place(n syntax.Node) place {
	var p place
	switch n.Kind() {
	case "identifier":
		l.at(n)
		return l.namedPlace(n.Text())
	case "parenthesized_expression":
		return l.place(n.Child(0))
	case "array_access":
		p.base = l.expression(n.Field("array"))
		p.key = l.expression(n.Field("index"))
	case "field_access":
		object, name := n.Field("object"), n.Field("field").Text()
		p.base, p.key = l.expression(object), l.b.String(name)
		if f := l.class.findField(name); f != nil && object.Kind() == "this" {
			p.typ, p.field = l.fieldType(f), f
			if f.static {
				p.base = l.b.Get(f.owner.variable)
			}
		}
	default:
		p.base = l.expression(n)
	}
	l.at(n)
	return p
}

func (l *lowerer) assignment(n syntax.Node) ir.Value {
	target := l.place(n.Field("left"))
	operator, compound := binaryOperators[strings.TrimSuffix(n.Field("operator").Kind(), "=")]
	before := ir.None
	if compound {
		before = l.read(target)
	}
	value := l.expression(n.Field("right"))
	l.at(n)
	switch {
	case readsCharacter(n.Field("right")):
		target.typ = javaType{}
		l.write(target, value)
		return ir.None // its comparison with -1 says nothing of the characters before it
	case compound && target.typ.kind == textType:
		value = l.b.Concat(before, value)
	case compound:
		value = l.b.Binary(operator, before, value)
	}
	l.write(target, value)
	return value
}

// readsCharacter recognises in.read(), whose int is a piece of text.
func readsCharacter(n syntax.Node) bool {
	return n.Kind() == "method_invocation" && n.Field("name").Text() == "read" && !n.Field("arguments").Child(0).Exists()
}

// update lowers ++ and --.
func (l *lowerer) update(n syntax.Node) ir.Value {
	operand := n.Child(0)
	step := int64(1)
	if n.Find("++").Exists() {
		step = -1 // subtraction, unlike +, never joins text
	}
	target := l.place(operand)
	before := l.read(target)
	after := l.at(n).Binary(ir.Sub, before, l.b.Int(step))
	l.write(target, after)
	if operand.Span().Start == n.Span().Start {
		return before
	}
	return after
}

func (l *lowerer) binary(n syntax.Node) ir.Value {
	operator := n.Field("operator").Kind()
	if operator == "+" {
		return l.sum(n)
	}
	left := l.expression(n.Field("left"))
	right := func() ir.Value { return l.expression(n.Field("right")) }
	switch operator {
	case "&&":
		return l.at(n).AndThen(left, right)
	case "||":
		return l.at(n).OrElse(left, right)
	}
	value := right()
	return l.at(n).Binary(binaryOperators[operator], left, value)
}

// sum lowers a + b + …, which joins text from its first string operand on.
func (l *lowerer) sum(n syntax.Node) ir.Value {
	var operands []syntax.Node
	first := n
	for ; first.Kind() == "binary_expression" && first.Field("operator").Kind() == "+"; first = first.Field("left") {
		operands = append(operands, first.Field("right"))
	}
	parts, joins := []ir.Value{l.expression(first)}, l.isText(first)
	for _, operand := range slices.Backward(operands) {
		value := l.expression(operand)
		joins = joins || l.isText(operand)
		if joins {
			parts = append(parts, l.asText(operand, value))
		} else {
			parts[0] = l.at(n).Binary(ir.Add, parts[0], value)
		}
	}
	if !joins {
		return parts[0]
	}
	l.at(n)
	if view, ok := l.specialView(first, parts); ok {
		return view
	}
	return l.b.Concat(parts...)
}

func (l *lowerer) isText(n syntax.Node) bool {
	return n.Kind() == "string_literal" || l.kindOf(n) == textType
}

func (l *lowerer) cast(n syntax.Node) ir.Value {
	value := l.expression(n.Field("value"))
	l.at(n)
	return l.coerce(value, l.typeOf(n.Field("type")))
}

func (l *lowerer) newArray(n syntax.Node) ir.Value {
	if literal := n.Field("value"); literal.Exists() {
		return l.arrayLiteral(literal)
	}
	var arrays []ir.Value
	for dimension := range n.Children() {
		if dimension.Kind() == "dimensions_expr" {
			l.expression(lastChild(dimension))
			arrays = append(arrays, l.at(n).Alloc(ir.List))
		}
	}
	// Every element starts as zero or null, or as an array of the next dimension.
	element := ir.None
	for _, array := range slices.Backward(arrays) {
		l.b.Store(array, ir.AnyElement, element)
		element = array
	}
	return element
}

func (l *lowerer) arrayLiteral(n syntax.Node) ir.Value {
	var elements []ir.Value
	for item := range n.Children() {
		elements = append(elements, l.expression(item))
	}
	return l.at(n).NewList(elements...)
}
