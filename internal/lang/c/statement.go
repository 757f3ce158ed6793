package c

import (
	"assay/internal/ir"
	"assay/internal/memory"
)

func (l *lowerer) statements(parent *node) {
	for n := range parent.list() {
		l.statement(n)
	}
}

func (l *lowerer) statement(n *node) {
	switch n.kind {
	case blockNode:
		l.inBlock(func() { l.statements(n) })
	case sequenceNode:
		l.statements(n)
	case declarationNode:
		l.declaration(n)
	case ifNode:
		l.ifElse(n.part(conditionRole), func() { l.statement(n.part(thenRole)) }, func() { l.statement(n.part(elseRole)) })
	case variantsNode:
		l.buildVariants(n)
	case loopNode, doNode:
		l.inBlock(func() { l.loop(n) })
	case switchNode:
		l.switchStatement(n)
	case caseNode:
		if label, ok := l.fn.cases[n]; ok {
			l.b.Place(label)
		}
	case labelNode:
		l.at(n).Place(l.label(n))
	case gotoNode:
		l.at(n).Jump(l.label(n))
	case breakNode:
		l.at(n).Break("")
	case continueNode:
		l.at(n).Continue("")
	case returnNode:
		l.returnStatement(n)
	case absentNode:
	default:
		l.value(n)
	}
}

func (l *lowerer) label(n *node) ir.Label {
	name := n.text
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

func (l *lowerer) returnStatement(n *node) {
	result := operand{ir.Null, voidType}
	if value := n.part(valueRole); value.exists() {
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
func (l *lowerer) branch(n *node, yes, no ir.Label) {
	switch operator := n.text; operator {
	case "!":
		l.branch(n.part(operandRole), no, yes)
	case "&&", "||":
		next := l.b.NewLabel()
		if operator == "&&" {
			l.branch(n.part(leftRole), next, no)
		} else {
			l.branch(n.part(leftRole), yes, next)
		}
		l.b.Place(next)
		l.branch(n.part(rightRole), yes, no)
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

func (l *lowerer) ifElse(condition *node, then, otherwise func()) {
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
func (l *lowerer) buildVariants(n *node) {
	number, holdsByDefault := readCondition(n)
	setting := l.at(n).Global(memory.SettingPrefix + l.unit.conditions[number] + ">")
	if !holdsByDefault {
		setting = l.b.Unary(ir.Not, setting)
	}
	l.b.If(setting, func() { l.statement(n.part(thenRole)) }, func() { l.statement(n.part(elseRole)) })
}

func (l *lowerer) loop(n *node) {
	condition := n.part(conditionRole)
	l.statement(n.part(startRole))
	test := func() {
		if condition.exists() {
			onward, out := l.b.NewLabel(), l.b.NewLabel()
			l.branch(condition, onward, out)
			l.b.Place(out)
			l.b.Break("")
			l.b.Place(onward)
		}
	}
	if n.kind != doNode {
		l.b.Loop(ir.Loop{
			Body: func() { test(); l.statement(n.part(bodyRole)) },
			Step: func() { l.statement(n.part(stepRole)) },
		})
		return
	}
	done := l.b.NewLabel()
	l.b.Loop(ir.Loop{
		Body: func() { l.statement(n.part(bodyRole)) },
		Step: func() {
			again := l.b.NewLabel()
			l.branch(condition, again, done)
			l.b.Place(again)
		},
	})
	l.b.Place(done)
}

// switchStatement jumps to labels, since a case may stand anywhere in the body.
func (l *lowerer) switchStatement(n *node) {
	subject, body := l.value(n.part(conditionRole)), n.part(bodyRole)
	if l.fn.cases == nil {
		l.fn.cases = map[*node]ir.Label{}
	}
	end := l.b.NewLabel()
	fallback := end
	body.walk(func(inner *node) bool {
		if inner.kind != caseNode {
			return inner.kind != switchNode && inner.isStatement()
		}
		label := l.b.NewLabel()
		l.fn.cases[inner] = label
		if value := inner.part(valueRole); value.exists() {
			matches, next := l.arithmetic(ir.Eq, subject, l.value(value), value), l.b.NewLabel()
			l.b.Branch(matches.Value, label, next)
			l.b.Place(next)
		} else {
			fallback = label
		}
		return false
	})
	l.b.Jump(fallback)
	l.b.Switch("", []ir.Case{{Body: func() { l.statement(body) }}})
	l.b.Place(end)
}

func (l *lowerer) logical(n *node, or bool) operand {
	if l.dry {
		left, knownLeft := l.constant(n.part(leftRole))
		if knownLeft && (left != 0) == or {
			return l.intOperand(left, boolType)
		}
		if right, known := l.constant(n.part(rightRole)); known && knownLeft {
			return l.intOperand(right, boolType)
		}
		return operand{ir.None, boolType}
	}
	result := l.b.NewVar("")
	l.ifElse(n, func() { l.b.Set(result, l.b.Int(1)) }, func() { l.b.Set(result, l.b.Int(0)) })
	return operand{l.b.Get(result), boolType}
}

func (l *lowerer) conditional(n *node) operand {
	condition, consequence, alternative := n.part(conditionRole), n.part(thenRole), n.part(elseRole)
	if !consequence.exists() { // a ?: b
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
func isPure(n *node) bool {
	pure := true
	n.walk(func(inner *node) bool {
		pure = pure && inner.kind != assignmentNode && inner.kind != commaNode
		return pure
	})
	return pure
}

// statementExpression lowers GNU C's ({ … }), whose value is that of its last statement.
func (l *lowerer) statementExpression(block *node) operand {
	result := unknownOperand
	if l.dry {
		return result
	}
	l.inBlock(func() {
		for n := range block.list() {
			if n.isStatement() {
				l.statement(n)
				result = unknownOperand
			} else {
				result = l.value(n)
			}
		}
	})
	return result
}
