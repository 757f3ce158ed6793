package php

import (
	"strconv"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

func (l *lowerer) statements(parent syntax.Node) {
	for n := range parent.Children() {
		if capturesData(n, parent) {
			l.scope.captured = l.temporary(l.String(""))
		}
		l.statement(n)
	}
}

func (l *lowerer) statement(n syntax.Node) {
	switch n.Kind() {
	case "expression_statement":
		l.scope.plainSegments = plainSegments(n.Child(0))
		if l.followsEchoTag(n) {
			l.echo(n, n.Child(0))
		} else {
			l.expression(n.Child(0))
		}
	case "echo_statement":
		l.echo(n, n.Child(0))
	case "text":
		l.at(n).Call(l.Global("echo"), l.String(n.Text()))
	case "compound_statement", "colon_block", "text_interpolation", "declare_statement", "ERROR":
		l.statements(n)
	case "if_statement":
		l.ifStatement(n)
	case "switch_statement":
		l.switchStatement(n)
	case "while_statement", "do_statement", "for_statement":
		l.loop(n)
	case "foreach_statement":
		l.foreach(n)
	case "try_statement":
		l.try(n)
	case "return_statement":
		l.returnValue(n, lastChild(n))
	case "break_statement", "continue_statement":
		l.leaveLoop(n)
	case "exit_statement":
		l.exit(n, lastChild(n))
	case "goto_statement":
		l.Jump(l.label(n.Child(0).Text()))
	case "named_label_statement":
		l.Place(l.label(n.Child(0).Text()))
	case "unset_statement":
		l.unset(n)
	case "global_declaration":
		l.globalDeclaration(n)
	case "function_static_declaration":
		l.staticVariables(n)
	case "function_definition":
		l.functionDefinition(n)
	case "class_declaration", "interface_declaration", "trait_declaration", "enum_declaration":
		l.classDeclaration(n)
	case "const_declaration":
		l.constantDeclaration(n)
	case "namespace_definition":
		l.namespaceDefinition(n)
	case "namespace_use_declaration":
		l.useDeclaration(n)
	case "php_tag", "php_end_tag", "empty_statement", "declare_directive":
	default:
		l.expression(n)
	}
}

// followsEchoTag reports whether a statement is the expression in <?= … ?>.
func (l *lowerer) followsEchoTag(n syntax.Node) bool {
	return strings.HasSuffix(strings.TrimRight(l.File.Source[:n.Span().Start], " \t\n"), "<?=")
}

// echo writes each operand in turn.
func (l *lowerer) echo(statement, operand syntax.Node) {
	if operand.Kind() == "sequence_expression" {
		for part := range operand.Children() {
			l.echo(statement, part)
		}
		return
	}
	l.output(statement, l.expression(operand))
}

func (l *lowerer) exit(n, message syntax.Node) ir.Value {
	if message.Exists() {
		l.echo(n, message)
	}
	l.at(n).Exit()
	return ir.None
}

// An arm is a clause with the statements that it runs. The parser hangs the
// HTML that ends a body on an outer node, so a body may be in several parts.
type arm struct {
	condition syntax.Node
	body      []syntax.Node
}

func (l *lowerer) run(body []syntax.Node) {
	for _, n := range body {
		l.statement(n)
	}
}

func (l *lowerer) ifStatement(n syntax.Node) {
	arms := []arm{{condition: n.Field("condition")}}
	for child := range n.Children() {
		switch last := &arms[len(arms)-1]; {
		case child.FieldName() == "alternative":
			arms = append(arms, arm{child.Field("condition"), []syntax.Node{child.Field("body")}})
		case child.FieldName() != "condition":
			last.body = append(last.body, child)
		}
	}
	end := l.NewLabel()
	for _, arm := range arms {
		body, next := l.NewLabel(), l.NewLabel()
		if arm.condition.Exists() {
			l.branch(arm.condition, body, next)
		}
		l.Place(body)
		l.run(arm.body)
		l.Jump(end)
		l.Place(next)
	}
	l.Place(end)
}

// branch lowers a condition straight to jumps, so that each test guards its own edge.
func (l *lowerer) branch(n syntax.Node, ifTrue, ifFalse ir.Label) {
	n = unwrap(n)
	operator := n.Field("operator").Kind()
	switch {
	case n.Kind() == "unary_op_expression" && operator == "!":
		l.branch(n.Field("argument"), ifFalse, ifTrue)
	case operator == "&&" || operator == "and":
		right := l.NewLabel()
		l.branch(n.Field("left"), right, ifFalse)
		l.Place(right)
		l.branch(n.Field("right"), ifTrue, ifFalse)
	case operator == "||" || operator == "or":
		right := l.NewLabel()
		l.branch(n.Field("left"), ifTrue, right)
		l.Place(right)
		l.branch(n.Field("right"), ifTrue, ifFalse)
	default:
		condition := l.expression(n)
		l.at(n).Branch(condition, ifTrue, ifFalse)
	}
}

func (l *lowerer) switchStatement(n syntax.Node) {
	subject := l.expression(n.Field("condition"))
	var arms []arm
	for clause := range n.Field("body").Children() {
		if kind := clause.Kind(); kind != "case_statement" && kind != "default_statement" {
			if len(arms) > 0 {
				arms[len(arms)-1].body = append(arms[len(arms)-1].body, clause)
			}
			continue
		}
		next := arm{condition: clause.Field("value")}
		for child := range clause.Children() {
			if child.FieldName() != "value" {
				next.body = append(next.body, child)
			}
		}
		arms = append(arms, next)
	}
	cases := make([]ir.Case, len(arms))
	for i, arm := range arms {
		cases[i] = ir.Case{Body: func() { l.run(arm.body) }, FallsThrough: true}
		if arm.condition.Exists() {
			cases[i].Matches = func() ir.Value { return l.looselyEqual(subject, l.expression(arm.condition)) }
		}
	}
	l.breakable(true, func(name string) { l.Switch(name, cases) })
}

// breakable names a loop or switch after its depth, which is how break 2 finds it.
func (l *lowerer) breakable(isSwitch bool, lower func(name string)) {
	s := l.scope
	s.loops = append(s.loops, isSwitch)
	lower(strconv.Itoa(len(s.loops)))
	s.loops = s.loops[:len(s.loops)-1]
}

func (l *lowerer) leaveLoop(n syntax.Node) {
	levels, _ := strconv.Atoi(unwrap(n.Child(0)).Text())
	depth := len(l.scope.loops) - max(levels, 1) + 1
	switch {
	case depth < 1:
	case n.Kind() == "break_statement" || l.scope.loops[depth-1]: // continue leaves a switch
		l.Break(strconv.Itoa(depth))
	default:
		l.Continue(strconv.Itoa(depth))
	}
}

func (l *lowerer) loopBody(n syntax.Node) {
	for child := range n.Children() {
		if child.FieldName() == "body" || child.Kind() == "text_interpolation" {
			l.statement(child)
		}
	}
}

func (l *lowerer) loop(n syntax.Node) {
	l.expression(n.Field("initialize"))
	loop := ir.Loop{
		BodyFirst: n.Kind() == "do_statement",
		Body:      func() { l.loopBody(n) },
		Step:      func() { l.expression(n.Field("update")) },
	}
	if condition := n.Field("condition"); condition.Exists() {
		loop.Condition = func() ir.Value { return l.expression(condition) }
	}
	l.breakable(false, func(name string) {
		loop.Name = name
		l.Loop(loop)
	})
}

func (l *lowerer) try(n syntax.Node) {
	try := ir.Try{Body: func() { l.statement(n.Field("body")) }}
	for clause := range n.Children() {
		switch clause.Kind() {
		case "catch_clause":
			try.Catches = append(try.Catches, func(exception ir.Value) {
				if name := clause.Field("name"); name.Exists() {
					l.assign(name, l.caught(clause, exception), name)
				}
				l.statement(clause.Field("body"))
			})
		case "finally_clause":
			try.Finally = func() { l.statement(clause.Field("body")) }
		}
	}
	l.Try(try)
}

func (l *lowerer) label(name string) ir.Label {
	s := l.scope
	label, ok := s.labels[name]
	if !ok {
		if s.labels == nil {
			s.labels = map[string]ir.Label{}
		}
		label = l.NewLabel()
		s.labels[name] = label
	}
	return label
}
