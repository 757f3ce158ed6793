package c

import (
	"assay/internal/ir"
	"assay/internal/memory"
	"assay/internal/syntax"
)

func (l *lowerer) statements(parent syntax.Node) {
	for n := range parent.Children() {
		if n.FieldName() == "" {
			l.statement(n)
		}
	}
}

func (l *lowerer) statement(n syntax.Node) {
	switch n.Kind() {
	case "compound_statement":
		l.inBlock(func() { l.statements(n) })
	case "expression_statement", "else_clause", "attributed_statement", "ERROR":
		l.statements(n)
	case "declaration", "type_definition":
		l.declaration(n)
	case "struct_specifier", "union_specifier", "enum_specifier":
		l.specifiedType(n)
	case "if_statement":
		l.ifElse(n.Field("condition"), func() { l.statement(n.Field("consequence")) }, func() { l.statement(n.Field("alternative")) })
	case "preproc_if":
		l.buildVariants(n)
	case "while_statement", "for_statement", "do_statement":
		l.inBlock(func() { l.loop(n) })
	case "switch_statement":
		l.switchStatement(n)
	case "case_statement":
		if label, ok := l.fn.cases[n.Span()]; ok {
			l.b.Place(label)
		}
		l.statements(n)
	case "labeled_statement":
		l.at(n).Place(l.label(n))
		l.statements(n)
	case "goto_statement":
		l.at(n).Jump(l.label(n))
	case "break_statement":
		l.at(n).Break("")
	case "continue_statement":
		l.at(n).Continue("")
	case "return_statement":
		l.returnStatement(n)
	case "function_definition":
		l.b.Gap(l.span(n), "nested function")
	case "attribute_declaration", "":
	default:
		l.value(n)
	}
}

func (l *lowerer) label(n syntax.Node) ir.Label {
	name := n.Field("label").Text()
	label, ok := l.fn.labels[name]
	if !ok {
		if l.fn.labels == nil {
			l.fn.labels = map[string]ir.Label{}
		}
		label = l.b.NewLabel()
		l.fn.labels[name] = label
	}
	return label
}

func (l *lowerer) returnStatement(n syntax.Node) {
	result := operand{ir.Null, voidType}
	if value := n.Child(0); value.Exists() {
		result = l.convert(l.value(value), l.fn.result, value)
	}
	if result.typ.kind == recordKind { // a copy, which outlives the frame
		copied := l.allocate(ir.Static, result.typ, memory.Ordinary, n)
		l.copyRecord(copied, result.Value, result.typ, n)
		result.Value = copied
	}
	l.at(n).Return(result.Value)
}

// branch goes to one of two labels by a condition, with && || and ! as control flow.
func (l *lowerer) branch(n syntax.Node, yes, no ir.Label) {
	operator := n.Field("operator").Kind()
	switch {
	case n.Kind() == "parenthesized_expression" && n.Child(0).Kind() != "compound_statement":
		l.branch(n.Child(0), yes, no)
	case operator == "!":
		l.branch(n.Field("argument"), no, yes)
	case operator == "&&" || operator == "||":
		next := l.b.NewLabel()
		if operator == "&&" {
			l.branch(n.Field("left"), next, no)
		} else {
			l.branch(n.Field("left"), yes, next)
		}
		l.b.Place(next)
		l.branch(n.Field("right"), yes, no)
	default:
		condition := l.value(n)
		switch c, known := l.integer(condition); {
		case !known:
			l.at(n).Branch(condition.Value, yes, no)
		case c != 0:
			l.at(n).Jump(yes)
		default:
			l.at(n).Jump(no)
		}
	}
}

func (l *lowerer) ifElse(condition syntax.Node, then, otherwise func()) {
	yes, no, end := l.b.NewLabel(), l.b.NewLabel(), l.b.NewLabel()
	l.branch(condition, yes, no)
	l.b.Place(yes)
	then()
	l.b.Jump(end)
	l.b.Place(no)
	otherwise()
	l.b.Place(end)
}

// buildVariants lowers an #if as a branch on a setting that is unknown but never changes.
func (l *lowerer) buildVariants(n syntax.Node) {
	number, negated := conditionNumber(n)
	setting := ir.None
	if number/2 < len(l.unit.conditions) {
		setting = l.at(n).Global("<build " + l.unit.conditions[number/2] + ">")
	}
	if negated {
		setting = l.b.Unary(ir.Not, setting)
	}
	l.b.If(setting, func() { l.statements(n) }, func() { l.statements(n.Field("alternative")) })
}

func (l *lowerer) loop(n syntax.Node) {
	condition := n.Field("condition")
	l.statement(n.Field("initializer"))
	test := func() {
		if condition.Exists() {
			onward, out := l.b.NewLabel(), l.b.NewLabel()
			l.branch(condition, onward, out)
			l.b.Place(out)
			l.b.Break("")
			l.b.Place(onward)
		}
	}
	if n.Kind() != "do_statement" {
		l.b.Loop(ir.Loop{
			Body: func() { test(); l.statement(n.Field("body")) },
			Step: func() { l.statement(n.Field("update")) },
		})
		return
	}
	done := l.b.NewLabel()
	l.b.Loop(ir.Loop{
		Body: func() { l.statement(n.Field("body")) },
		Step: func() {
			again := l.b.NewLabel()
			l.branch(condition, again, done)
			l.b.Place(again)
		},
	})
	l.b.Place(done)
}

// switchStatement jumps to labels, since a case may stand anywhere in the body.
func (l *lowerer) switchStatement(n syntax.Node) {
	subject, body := l.value(n.Field("condition")), n.Field("body")
	if l.fn.cases == nil {
		l.fn.cases = map[ir.Span]ir.Label{}
	}
	end := l.b.NewLabel()
	fallback := end
	body.Walk(func(node syntax.Node) bool {
		if node.Kind() != "case_statement" {
			return node.Kind() != "switch_statement" && node.Kind() != "expression_statement"
		}
		label := l.b.NewLabel()
		l.fn.cases[node.Span()] = label
		if value := node.Field("value"); value.Exists() {
			matches, next := l.arithmetic(ir.Eq, subject, l.value(value), value), l.b.NewLabel()
			if node.Find("ERROR").Exists() { // a range
				matches = unknownOperand
			}
			l.b.Branch(matches.Value, label, next)
			l.b.Place(next)
		} else {
			fallback = label
		}
		return true
	})
	l.b.Jump(fallback)
	l.b.Switch("", []ir.Case{{Body: func() { l.statement(body) }}})
	l.b.Place(end)
}

func (l *lowerer) logical(n syntax.Node, or bool) operand {
	if l.dry {
		left, knownLeft := l.constant(n.Field("left"))
		if knownLeft && (left != 0) == or {
			return l.intOperand(left, boolType)
		}
		if right, known := l.constant(n.Field("right")); known && knownLeft {
			return l.intOperand(right, boolType)
		}
		return operand{ir.None, boolType}
	}
	result := l.b.NewVar("")
	l.ifElse(n, func() { l.b.Set(result, l.b.Int(1)) }, func() { l.b.Set(result, l.b.Int(0)) })
	return operand{l.b.Get(result), boolType}
}

func (l *lowerer) conditional(n syntax.Node) operand {
	condition, consequence, alternative := n.Field("condition"), n.Field("consequence"), n.Field("alternative")
	if !consequence.Exists() { // a ?: b
		first := l.value(condition)
		if !l.dry {
			first.Value = l.b.OrElse(first.Value, func() ir.Value { return l.value(alternative).Value })
		}
		return first
	}
	switch c, known := l.constant(condition); {
	case known && c != 0 && isPure(condition):
		return l.value(consequence)
	case known && isPure(condition):
		return l.value(alternative)
	case l.dry:
		return operand{ir.None, l.value(consequence).typ}
	}
	result := l.b.NewVar("")
	var yes, no operand
	l.ifElse(condition,
		func() { yes = l.value(consequence); l.b.Set(result, yes.Value) },
		func() { no = l.value(alternative); l.b.Set(result, no.Value) })
	typ := commonType(yes.typ, no.typ)
	switch {
	case no.typ.isPointer() && (yes.Value == ir.Null || !yes.typ.isPointer()):
		typ = no.typ
	case yes.typ.isPointer() || yes.typ.isAggregate():
		typ = yes.typ
	}
	return operand{l.b.Get(result), typ}
}

// isPure reports whether an expression with a constant value has no other effect.
func isPure(n syntax.Node) bool {
	pure := true
	n.Walk(func(node syntax.Node) bool {
		pure = pure && node.Kind() != "assignment_expression" && node.Kind() != "comma_expression"
		return pure
	})
	return pure
}

// statementExpression lowers GNU C's ({ … }), whose value is that of its last statement.
func (l *lowerer) statementExpression(block syntax.Node) operand {
	result := unknownOperand
	if l.dry {
		return result
	}
	l.inBlock(func() {
		for n := range block.Children() {
			if result = unknownOperand; n.Kind() == "expression_statement" {
				result = l.value(n.Child(0))
			} else {
				l.statement(n)
			}
		}
	})
	return result
}
