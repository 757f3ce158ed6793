package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

var operators = map[string]ir.Operator{
	"+": ir.Add, "-": ir.Sub, "*": ir.Mul, "/": ir.Div, "%": ir.Mod, "**": ir.Pow,
	"&": ir.And, "|": ir.Or, "^": ir.Xor, "<<": ir.Shl, ">>": ir.Shr,
	"<": ir.Lt, "<=": ir.Le, ">": ir.Gt, ">=": ir.Ge, "===": ir.Eq, "!==": ir.Ne,
}

func (l *lowerer) binary(n syntax.Node) ir.Value {
	operator, right := n.Field("operator").Kind(), n.Field("right")
	switch operator {
	case ".":
		parts := l.concatenated(n, nil)
		return l.at(n).Concat(parts...)
	case "&&", "||", "and", "or":
		return l.choose(n, func() ir.Value { return ir.True }, func() ir.Value { return ir.False })
	}
	if test, ok := l.prefixTest(n, operator); ok {
		return test
	}
	left := l.expression(n.Field("left"))
	switch operator {
	case "??":
		if reached := left; mayStopShort(n.Field("left")) {
			left = l.at(n).Choose(ir.None, func() ir.Value { return reached }, func() ir.Value { return ir.Null })
		}
		return l.Coalesce(left, func() ir.Value { return l.expression(right) })
	case "instanceof":
		return l.Binary(ir.InstanceOf, left, l.classValue(right))
	case "==":
		return l.looselyEqual(left, l.expression(right))
	case "!=", "<>":
		return l.Unary(ir.Not, l.looselyEqual(left, l.expression(right)))
	case "|>":
		callee := l.expression(right)
		return l.at(n).Call(callee, left)
	}
	return l.arithmetic(n, operator, left, l.expression(right))
}

// prefixTest lowers substr($a, 0, n) === $b, which is how str_starts_with was written before PHP 8.
func (l *lowerer) prefixTest(n syntax.Node, operator string) (ir.Value, bool) {
	left := n.Field("left")
	arguments := left.Field("arguments")
	isEquality := strings.HasPrefix(operator, "==") || strings.HasPrefix(operator, "!=")
	if !isEquality || builtinName(left.Field("function")) != "substr" || arguments.Child(1).Text() != "0" {
		return ir.None, false
	}
	text := l.expression(argumentAt(arguments, 0))
	prefix := l.expression(n.Field("right"))
	test := l.at(n).Call(l.Global("str_starts_with"), text, prefix)
	if operator[0] == '!' {
		test = l.Unary(ir.Not, test)
	}
	return test, true
}

func (l *lowerer) arithmetic(n syntax.Node, operator string, left, right ir.Value) ir.Value {
	l.at(n)
	if hasArray := n.Find("array_creation_expression").Exists(); operator == "+" && hasArray {
		return l.Call(l.Global("array_merge"), right, left)
	}
	if op, ok := operators[operator]; ok {
		return l.Binary(op, left, right)
	}
	return ir.None
}

// looselyEqual lowers ==, which compares with a boolean or null by truth.
func (l *lowerer) looselyEqual(left, right ir.Value) ir.Value {
	if left.IsConst() && !right.IsConst() {
		left, right = right, left
	}
	switch right {
	case ir.True:
		return l.Unary(ir.ToBool, left)
	case ir.False, ir.Null:
		return l.Unary(ir.Not, left)
	}
	equal := l.Binary(ir.Eq, left, right)
	if number, ok := l.wholeNumberIn(right); ok {
		return l.OrElse(equal, func() ir.Value { return l.Binary(ir.Eq, left, number) })
	}
	return equal
}

// concatenated appends the operands of a chain of dots to parts.
func (l *lowerer) concatenated(n syntax.Node, parts []ir.Value) []ir.Value {
	if n.Kind() == "binary_expression" && n.Field("operator").Kind() == "." {
		return l.concatenated(n.Field("right"), l.concatenated(n.Field("left"), parts))
	}
	return append(parts, l.expression(n))
}

func (l *lowerer) unary(n syntax.Node) ir.Value {
	operand := l.expression(lastChild(n))
	op := ir.ToNumber
	switch n.Field("operator").Kind() {
	case "!":
		op = ir.Not
	case "-":
		op = ir.Neg
	case "~":
		op = ir.Complement
	}
	return l.at(n).Unary(op, operand)
}

func (l *lowerer) cast(n syntax.Node, typ string, value ir.Value) ir.Value {
	l.at(n)
	switch strings.ToLower(typ) {
	case "int", "integer", "float", "double", "real":
		return l.Unary(ir.ToNumber, value)
	case "bool", "boolean":
		return l.Unary(ir.ToBool, value)
	case "string", "binary":
		return l.Unary(ir.ToText, value)
	case "unset", "null":
		return ir.Null
	}
	return value
}

// mayStopShort reports whether a link of the chain before ?? may be missing, whatever its last link would hold.
func mayStopShort(n syntax.Node) bool {
	for last := true; ; n, last = n.Child(0), false {
		switch n.Kind() {
		case "nullsafe_member_access_expression", "nullsafe_member_call_expression":
			return true
		case "function_call_expression", "member_call_expression", "scoped_call_expression":
			return !last
		case "subscript_expression":
			if _, isLiteral := literalText(n.Child(1)); !isLiteral && !last {
				return true
			}
		case "member_access_expression":
		default:
			return false
		}
	}
}
