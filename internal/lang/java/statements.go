package java

import (
	"assay/internal/ir"
	"assay/internal/lang/java/tree"
)

// statements lowers the children of a node in the current scope.
func (l *lowerer) statements(parent tree.Node) {
	for n := range parent.Children() {
		l.statement(n)
	}
}

func (l *lowerer) statement(n tree.Node) { l.labelled(n, "") }

// labelled lowers a statement; label is its name if it is a loop.
func (l *lowerer) labelled(n tree.Node, label string) {
	switch kind := n.Kind(); kind {
	case tree.VariableDecl:
		l.localVariables(n)
	case tree.Block, tree.Synchronized:
		mark := len(l.declared)
		l.statements(n)
		l.closeScope(mark)
	case tree.If:
		l.conditional(n, l.statement)
	case tree.Return:
		value := ir.Null
		if result := n.First(); result.Exists() {
			value = l.expression(result)
		}
		l.at(n).Return(l.coerce(value, l.result))
	case tree.Throw:
		value := l.expression(n.First())
		l.at(n).Throw(value)
	case tree.While, tree.Do, tree.For:
		l.loop(n, label)
	case tree.ForEach:
		l.forEach(n, label)
	case tree.Break:
		l.b.Break(n.First().Text())
	case tree.Continue:
		l.b.Continue(n.First().Text())
	case tree.Labelled:
		l.labelStatement(n.Field(tree.Name).Text(), n.Field(tree.Body))
	case tree.Try:
		l.try(n)
	case tree.Switch:
		l.switchOn(n, 0)
	case tree.Yield:
		l.yield(n.First())
	case tree.Assert:
		// Assertions are off by default, so they prove nothing.
		l.b.If(ir.None, func() { l.statements(n) }, nil)
	default:
		if isClassDeclaration(kind) {
			l.localClass(n)
		} else {
			l.expression(n)
		}
	}
}

func (l *lowerer) labelStatement(label string, body tree.Node) {
	switch body.Kind() {
	case tree.While, tree.Do, tree.For, tree.ForEach:
		l.labelled(body, label)
	default:
		l.b.Labelled(label, func() { l.statement(body) })
	}
}

func (l *lowerer) localVariables(n tree.Node) {
	typeNode := n.Field(tree.Type)
	for declarator := range n.Children() {
		if declarator.Kind() != tree.Declarator {
			continue
		}
		name, typ := declarator.Field(tree.Name), l.declaredType(typeNode, declarator)
		if value := declarator.Field(tree.Value); value.Exists() {
			l.define(name, typ, l.expression(value))
		} else {
			l.declare(name.Text(), typ)
		}
	}
}

// conditional lowers an if statement or a ?: expression, whose arms go to lower.
func (l *lowerer) conditional(n tree.Node, lower func(arm tree.Node)) {
	yes, no := l.b.NewLabel(), l.b.NewLabel()
	l.branch(n.Field(tree.Condition), yes, no)
	l.b.Place(yes)
	lower(n.Field(tree.Then))
	alternative := n.Field(tree.Else)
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
func (l *lowerer) branch(n tree.Node, yes, no ir.Label) {
	if n.Kind() == tree.Parenthesized {
		l.branch(n.First(), yes, no)
		return
	}
	switch operator := n.Field(tree.Operator).Text(); operator {
	case "!":
		l.branch(n.Field(tree.Value), no, yes)
	case "&&", "||":
		next := l.b.NewLabel()
		if operator == "&&" {
			l.branch(n.Field(tree.Left), next, no)
		} else {
			l.branch(n.Field(tree.Left), yes, next)
		}
		l.b.Place(next)
		l.branch(n.Field(tree.Right), yes, no)
	default:
		condition := l.expression(n)
		l.at(n).Branch(condition, yes, no)
	}
}

func (l *lowerer) loop(n tree.Node, label string) {
	mark := len(l.declared)
	each := func(role tree.Role) {
		for part := range n.Children() {
			if part.Role() == role {
				l.statement(part)
			}
		}
	}
	each(tree.Start)
	loop := ir.Loop{
		Name: label, BodyFirst: n.Kind() == tree.Do,
		Body: func() { each(tree.Body) }, Step: func() { each(tree.Step) },
	}
	if condition := n.Field(tree.Condition); condition.Exists() {
		loop.Condition = func() ir.Value { return l.expression(condition) }
	}
	l.b.Loop(loop)
	l.closeScope(mark)
}

func (l *lowerer) forEach(n tree.Node, label string) {
	mark := len(l.declared)
	over := l.expression(n.Field(tree.Value))
	l.at(n.Field(tree.Value)).ForEach(over, ir.Loop{Name: label, Body: func() {
		l.define(n.Field(tree.Name), l.declaredType(n.Field(tree.Type), n), l.b.Unary(ir.Iterate, over))
		l.statement(n.Field(tree.Body))
	}})
	l.closeScope(mark)
}
