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
