package java

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

// statements lowers the children of a node in the current scope.
func (l *lowerer) statements(parent syntax.Node) {
	for n := range parent.Children() {
		l.statement(n)
	}
}

func (l *lowerer) statement(n syntax.Node) { l.labelled(n, "") }

// labelled lowers a statement; label is its name if it is a loop.
func (l *lowerer) labelled(n syntax.Node, label string) {
	switch kind := n.Kind(); kind {
	case "":
	case "expression_statement":
		l.expression(n.Child(0))
	case "local_variable_declaration", "field_declaration":
		l.localVariables(n)
	case "block", "synchronized_statement", "ERROR":
		mark := len(l.declared)
		l.statements(n)
		l.closeScope(mark)
	case "if_statement":
		l.conditional(n, l.statement)
	case "return_statement":
		value := ir.Null
		if result := n.Child(0); result.Exists() {
			value = l.expression(result)
		}
		l.at(n).Return(l.coerce(value, l.result))
	case "throw_statement":
		value := l.expression(n.Child(0))
		l.at(n).Throw(value)
	case "while_statement", "do_statement", "for_statement":
		l.loop(n, label)
	case "enhanced_for_statement":
		l.forEach(n, label)
	case "break_statement":
		l.b.Break(n.Child(0).Text())
	case "continue_statement":
		l.b.Continue(n.Child(0).Text())
	case "labeled_statement":
		l.labelStatement(n.Child(0).Text(), n.Child(1))
	case "try_statement", "try_with_resources_statement":
		l.try(n)
	case "switch_expression":
		l.switchOn(n, 0)
	case "yield_statement":
		l.yield(n.Child(0))
	case "assert_statement":
		// Assertions are off by default, so they prove nothing.
		l.b.If(ir.None, func() { l.statements(n) }, nil)
	case "explicit_constructor_invocation":
		l.constructorCall(n)
	default:
		if isClassDeclaration(kind) {
			l.localClass(n)
		} else {
			l.expression(n)
		}
	}
}

func (l *lowerer) labelStatement(label string, body syntax.Node) {
	switch body.Kind() {
	case "while_statement", "do_statement", "for_statement", "enhanced_for_statement":
		l.labelled(body, label)
	default:
		l.b.Labelled(label, func() { l.statement(body) })
	}
}

func (l *lowerer) localVariables(n syntax.Node) {
	typeNode := n.Field("type")
	for declarator := range n.Children() {
		if declarator.Kind() != "variable_declarator" {
			continue
		}
		name, typ := declarator.Field("name"), l.declaredType(typeNode, declarator)
		if value := declarator.Field("value"); value.Exists() {
			l.initialiseLocal(name, typ, value)
		} else {
			l.declare(name.Text(), typ)
		}
	}
}

func (l *lowerer) initialiseLocal(name syntax.Node, typ javaType, initial syntax.Node) {
	value := l.expression(initial)
	if readsPassword(name, initial) {
		value = l.b.Call(l.b.Global(typedPassword), value)
	}
	v := l.define(name, typ, value)
	v.initial, v.scope = initial, l.b.Current().Span
}

// conditional lowers an if statement or a ?: expression, whose arms go to lower.
func (l *lowerer) conditional(n syntax.Node, lower func(arm syntax.Node)) {
	yes, no := l.b.NewLabel(), l.b.NewLabel()
	l.branch(n.Field("condition"), yes, no)
	l.b.Place(yes)
	lower(n.Field("consequence"))
	alternative := n.Field("alternative")
	if !alternative.Exists() {
		l.b.Place(no)
		return
	}
	end := l.b.NewLabel()
	l.b.Jump(end)
	l.b.Place(no)
	lower(alternative)
	l.b.Place(end)
}

// branch lowers a condition as jumps, so that each operand of && and || guards its own edge.
func (l *lowerer) branch(n syntax.Node, yes, no ir.Label) {
	if n.Kind() == "parenthesized_expression" {
		l.branch(n.Child(0), yes, no)
		return
	}
	switch operator := n.Field("operator").Kind(); operator {
	case "!":
		l.branch(n.Field("operand"), no, yes)
	case "&&", "||":
		next := l.b.NewLabel()
		if operator == "&&" {
			l.branch(n.Field("left"), next, no)
		} else {
			l.branch(n.Field("left"), yes, next)
		}
		l.b.Place(next)
		l.branch(n.Field("right"), yes, no)
	default:
		condition := l.expression(n)
		l.at(n).Branch(condition, yes, no)
	}
}

func (l *lowerer) loop(n syntax.Node, label string) {
	mark := len(l.declared)
	each := func(role string) {
		for part := range n.Children() {
			if part.FieldName() == role {
				l.statement(part)
			}
		}
	}
	each("init")
	loop := ir.Loop{
		Name: label, BodyFirst: n.Kind() == "do_statement",
		Body: func() { each("body") }, Step: func() { each("update") },
	}
	if condition := n.Field("condition"); condition.Exists() {
		loop.Condition = func() ir.Value { return l.expression(condition) }
	}
	l.b.Loop(loop)
	l.closeScope(mark)
}

func (l *lowerer) forEach(n syntax.Node, label string) {
	mark := len(l.declared)
	over := l.expression(n.Field("value"))
	l.at(n.Field("value")).ForEach(over, ir.Loop{Name: label, Body: func() {
		l.define(n.Field("name"), l.declaredType(n.Field("type"), n), l.b.Unary(ir.Iterate, over))
		l.statement(n.Field("body"))
	}})
	l.closeScope(mark)
}
