package java

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/java/tree"
)

var binaryOperators = map[string]ir.Operator{
	"+": ir.Add, "-": ir.Sub, "*": ir.Mul, "/": ir.Div, "%": ir.Mod,
	"&": ir.And, "|": ir.Or, "^": ir.Xor, "<<": ir.Shl, ">>": ir.Shr, ">>>": ir.Shr,
	"==": ir.Eq, "!=": ir.Ne, "<": ir.Lt, "<=": ir.Le, ">": ir.Gt, ">=": ir.Ge,
}

var unaryOperators = map[string]ir.Operator{"!": ir.Not, "-": ir.Neg, "~": ir.Complement, "+": ir.ToNumber}

func (l *lowerer) expression(n tree.Node) ir.Value {
	switch n.Kind() {
	case tree.Identifier, tree.FieldAccess, tree.Subscript:
		return l.reference(n)
	case tree.Call:
		return l.invocation(n)
	case tree.Text:
		return l.b.String(stringText(n.Text()))
	case tree.Integer:
		return l.integer(n.Text())
	case tree.True:
		return ir.True
	case tree.False:
		return ir.False
	case tree.Null:
		return ir.Null
	case tree.This, tree.Super:
		return l.at(n).Self()
	case tree.Parenthesized:
		return l.expression(n.First())
	case tree.Binary:
		return l.binary(n)
	case tree.Unary:
		operand := l.expression(n.Field(tree.Value))
		return l.at(n).Unary(unaryOperators[n.Field(tree.Operator).Text()], operand)
	case tree.Assignment:
		return l.assignment(n)
	case tree.Update:
		return l.update(n)
	case tree.Ternary:
		result := l.b.NewVar("")
		l.conditional(n, func(arm tree.Node) { l.b.Set(result, l.expression(arm)) })
		return l.at(n).Get(result)
	case tree.Cast:
		return l.cast(n)
	case tree.InstanceOf:
		return l.pattern(l.expression(n.Field(tree.Left)), n.Field(tree.Right))
	case tree.Switch:
		return l.switchExpression(n)
	case tree.New:
		return l.creation(n)
	case tree.NewArray:
		return l.newArray(n)
	case tree.ArrayLiteral:
		return l.arrayLiteral(n)
	case tree.Lambda:
		return l.lambda(n)
	case tree.MethodReference:
		return l.methodReference(n)
	case tree.ClassLiteral:
		l.at(n)
		return l.classValue(dotted(n.First()))
	case tree.ConstructorCall:
		l.constructorCall(n)
		return ir.None
	default:
		return ir.None
	}
}

// reference reads a variable, field, element or class.
func (l *lowerer) reference(n tree.Node) ir.Value {
	l.at(n)
	if name := l.typeName(n); name != "" {
		return l.classValue(name)
	}
	if n.Kind() == tree.FieldAccess {
		object, member := n.Field(tree.Object), n.Field(tree.Name)
		if member.Kind() == tree.This {
			return l.instance(l.findClass(dotted(object)))
		}
		if member.Text() == "length" && l.mayBeArray(object) {
			array := l.expression(object)
			return l.at(n).Unary(ir.Length, array)
		}
	}
	return l.read(l.place(n))
}

func (l *lowerer) mayBeArray(n tree.Node) bool {
	return n.Kind() != tree.This && l.kindOf(n) != objectType
}

// kindOf returns the kind of a variable's declared type, if n names one.
func (l *lowerer) kindOf(n tree.Node) typeKind {
	if n.Kind() != tree.Identifier {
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

func (l *lowerer) place(n tree.Node) place {
	var p place
	switch n.Kind() {
	case tree.Identifier:
		l.at(n)
		return l.namedPlace(n.Text())
	case tree.Parenthesized:
		return l.place(n.First())
	case tree.Subscript:
		p.base = l.expression(n.Field(tree.Object))
		p.key = l.expression(n.Field(tree.Index))
	case tree.FieldAccess:
		object, name := n.Field(tree.Object), n.Field(tree.Name).Text()
		p.base, p.key = l.expression(object), l.b.String(name)
		if f := l.class.findField(name); f != nil && object.Kind() == tree.This {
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

func (l *lowerer) assignment(n tree.Node) ir.Value {
	target := l.place(n.Field(tree.Left))
	operator, compound := binaryOperators[strings.TrimSuffix(n.Field(tree.Operator).Text(), "=")]
	before := ir.None
	if compound {
		before = l.read(target)
	}
	value := l.expression(n.Field(tree.Right))
	l.at(n)
	switch {
	case compound && target.typ.kind == textType:
		value = l.b.Concat(before, value)
	case compound:
		value = l.b.Binary(operator, before, value)
	}
	l.write(target, value)
	return value
}

// update lowers ++ and --.
func (l *lowerer) update(n tree.Node) ir.Value {
	operand := n.Field(tree.Value)
	step := int64(1)
	if n.Field(tree.Operator).Text() == "++" {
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

func (l *lowerer) binary(n tree.Node) ir.Value {
	operator := n.Field(tree.Operator).Text()
	if operator == "+" {
		return l.sum(n)
	}
	left := l.expression(n.Field(tree.Left))
	right := func() ir.Value { return l.expression(n.Field(tree.Right)) }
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
func (l *lowerer) sum(n tree.Node) ir.Value {
	var operands []tree.Node
	first := n
	for ; first.Kind() == tree.Binary && first.Field(tree.Operator).Text() == "+"; first = first.Field(tree.Left) {
		operands = append(operands, first.Field(tree.Right))
	}
	parts, joins := []ir.Value{l.expression(first)}, l.isText(first)
	for _, operand := range slices.Backward(operands) {
		value := l.expression(operand)
		joins = joins || l.isText(operand)
		if joins {
			parts = append(parts, value)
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

func (l *lowerer) isText(n tree.Node) bool {
	return n.Kind() == tree.Text && n.Text()[0] == '"' || l.kindOf(n) == textType
}

func (l *lowerer) cast(n tree.Node) ir.Value {
	value := l.expression(n.Field(tree.Value))
	l.at(n)
	return l.coerce(value, l.typeOf(n.Field(tree.Type)))
}

func (l *lowerer) newArray(n tree.Node) ir.Value {
	if literal := n.Field(tree.Value); literal.Exists() {
		return l.arrayLiteral(literal)
	}
	var arrays []ir.Value
	for length := range n.Field(tree.Dimensions).Children() {
		l.expression(length)
		arrays = append(arrays, l.at(n).Alloc(ir.List))
	}
	// Every element starts as zero or null, or as an array of the next dimension.
	element := ir.None
	for _, array := range slices.Backward(arrays) {
		l.b.Store(array, ir.AnyElement, element)
		element = array
	}
	return element
}

func (l *lowerer) arrayLiteral(n tree.Node) ir.Value {
	var elements []ir.Value
	for item := range n.Children() {
		elements = append(elements, l.expression(item))
	}
	return l.at(n).NewList(elements...)
}
