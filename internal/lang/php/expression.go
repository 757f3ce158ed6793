package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// unwrap drops brackets and the @ that silences warnings.
func unwrap(n syntax.Node) syntax.Node {
	for n.Kind() == "parenthesized_expression" || n.Kind() == "error_suppression_expression" {
		n = n.Child(0)
	}
	return n
}

func (l *lowerer) expression(n syntax.Node) ir.Value {
	switch n.Kind() {
	case "":
		return ir.None
	case "variable_name", "dynamic_variable_name", "subscript_expression", "member_access_expression",
		"nullsafe_member_access_expression", "scoped_property_access_expression":
		p := l.place(n)
		l.at(n)
		return l.load(p)
	case "string", "integer", "float", "boolean", "null":
		return l.literal(n)
	case "encapsed_string":
		return l.interpolation(n)
	case "heredoc", "nowdoc":
		return l.interpolation(n.Field("value"))
	case "shell_command_expression":
		command := l.interpolation(n)
		return l.at(n).Call(l.Global("shell_exec"), command)
	case "name", "qualified_name", "relative_name":
		return l.constant(n)
	case "class_constant_access_expression":
		return l.classConstant(n)
	case "array_creation_expression":
		return l.array(n)
	case "function_call_expression":
		return l.functionCall(n)
	case "member_call_expression", "nullsafe_member_call_expression":
		return l.methodCall(n, l.expression(n.Field("object")))
	case "scoped_call_expression":
		return l.scopedCall(n)
	case "object_creation_expression":
		return l.construction(n)
	case "assignment_expression":
		return l.assignment(n)
	case "reference_assignment_expression":
		return l.referenceAssignment(n)
	case "augmented_assignment_expression":
		return l.augmentedAssignment(n)
	case "update_expression":
		return l.update(n)
	case "binary_expression":
		return l.binary(n)
	case "unary_op_expression":
		return l.unary(n)
	case "cast_expression":
		return l.cast(n, n.Field("type").Text(), l.expression(n.Field("value")))
	case "conditional_expression":
		return l.conditional(n)
	case "match_expression":
		return l.match(n)
	case "anonymous_function", "arrow_function":
		return l.closure(n, 0)
	case "include_expression", "include_once_expression", "require_expression", "require_once_expression":
		return l.include(n)
	case "yield_expression":
		return l.yield(n)
	case "print_intrinsic":
		l.echo(n, n.Child(0))
		return l.Int(1)
	case "throw_expression":
		exception := l.expression(n.Child(0))
		l.at(n).Throw(exception)
		return ir.None
	case "parenthesized_expression", "error_suppression_expression", "sequence_expression", "clone_expression", "by_ref":
		value := ir.None
		for part := range n.Children() {
			value = l.expression(part)
		}
		return value
	}
	return l.unreadable(n)
}

// unreadable lowers the pieces of a construct that the parser could not put together.
func (l *lowerer) unreadable(n syntax.Node) ir.Value {
	var parts []ir.Value
	for part := range n.Children() {
		if kind := part.Kind(); strings.HasSuffix(kind, "_statement") || kind == "text" {
			l.statement(part)
		} else {
			parts = append(parts, l.expression(part))
		}
	}
	return l.at(n).Unknown(parts...)
}

func keyAndValue(element syntax.Node) (key, value syntax.Node) {
	if second := element.Child(1); second.Exists() {
		return element.Child(0), second
	}
	return syntax.Node{}, element.Child(0)
}

func (l *lowerer) array(n syntax.Node) ir.Value {
	shape := ir.List
	if key, _ := keyAndValue(n.Child(0)); key.Exists() {
		shape = ir.Map
	}
	array := l.at(n).Alloc(shape)
	for element := range n.Children() {
		key, value := keyAndValue(element)
		mode, at := ir.Assign, ir.Append
		if key.Exists() {
			at = l.key(key)
		}
		if value.Kind() == "variadic_unpacking" {
			mode, at, value = ir.Spread, ir.None, value.Child(0)
		}
		stored := l.expression(value)
		l.at(element).StoreAs(mode, array, at, stored)
	}
	return array
}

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
	const array = "array_creation_expression"
	if operator == "+" && (n.Field("left").Kind() == array || n.Field("right").Kind() == array) {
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

func (l *lowerer) conditional(n syntax.Node) ir.Value {
	condition, then := n.Field("condition"), n.Field("body")
	otherwise := func() ir.Value { return l.expression(n.Field("alternative")) }
	if !then.Exists() {
		return l.OrElse(l.expression(condition), otherwise)
	}
	return l.choose(condition, func() ir.Value { return l.expression(then) }, otherwise)
}

// choose is Choose on a condition that is still syntax.
func (l *lowerer) choose(condition syntax.Node, then, otherwise func() ir.Value) ir.Value {
	result, yes, no, end := l.NewVar(""), l.NewLabel(), l.NewLabel(), l.NewLabel()
	l.branch(condition, yes, no)
	l.Place(yes)
	l.Set(result, then())
	l.Jump(end)
	l.Place(no)
	l.Set(result, otherwise())
	l.Place(end)
	return l.Get(result)
}

func (l *lowerer) match(n syntax.Node) ir.Value {
	subject, result := l.expression(n.Field("condition")), l.NewVar("")
	var cases []ir.Case
	for clause := range n.Field("body").Children() {
		for test := range clause.Field("conditional_expressions").Children() {
			cases = append(cases, ir.Case{Body: func() {}, FallsThrough: true, Matches: func() ir.Value {
				if subject == ir.True {
					return l.expression(test)
				}
				return l.Binary(ir.Eq, subject, l.expression(test))
			}})
		}
		if clause.Kind() == "match_default_expression" {
			cases = append(cases, ir.Case{Body: func() {}})
		}
		if value := clause.Field("return_expression"); value.Exists() && len(cases) > 0 {
			last := &cases[len(cases)-1]
			last.Body, last.FallsThrough = func() { l.Set(result, l.expression(value)) }, false
		}
	}
	l.Switch("", cases)
	return l.Get(result)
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
