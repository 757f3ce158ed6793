package javascript

import (
	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
)

// statements lowers the children of a block in the current scope.
func (l *lowerer) statements(block node) {
	l.hoist(block)
	for n := range block.Children() {
		l.statement(n)
	}
}

func (l *lowerer) statement(n node) {
	switch n.Kind() {
	case ast.ExpressionStatement:
		l.expr(n.First())
	case ast.Lexical, ast.Var:
		l.declaration(n)
	case ast.Block:
		l.nested(func() { l.statements(n) })
	case ast.If:
		l.ifStatement(n)
	case ast.Return:
		value := ir.Null
		if result := n.First(); result.Exists() {
			value = l.expr(result)
		}
		l.at(n).Return(value)
	case ast.Throw:
		value := l.expr(n.First())
		l.at(n).Throw(value)
	case ast.Loop, ast.ForEach:
		l.loop(n, "")
	case ast.Switch:
		l.switchStatement(n)
	case ast.Try:
		l.tryStatement(n)
	case ast.Break:
		l.Break(n.Field(ast.Name).Text())
	case ast.Continue:
		l.Continue(n.Field(ast.Name).Text())
	case ast.Labeled:
		l.labeled(n.Field(ast.Name).Text(), n.Field(ast.Body))
	case ast.With:
		l.expr(n.Field(ast.Object))
		l.statement(n.Field(ast.Body))
	case ast.Export:
		l.exportStatement(n)
	case ast.ClassDeclaration:
		l.classDeclaration(n)
	case ast.Interface, ast.TypeAlias:
		l.typeDeclaration(n)
	case ast.Enum:
		l.enum(n)
	case ast.Namespace:
		l.namespaceDeclaration(n)
	case ast.Absent, ast.FunctionDeclaration, ast.Import: // the last two are hoisted
	default:
		l.expr(n)
	}
}

func (l *lowerer) declaration(n node) {
	for declarator := range n.Children() {
		target, initial := declarator.Field(ast.Name), declarator.Field(ast.Value)
		if !initial.Exists() && n.Kind() == ast.Var {
			continue // var x; keeps what x held
		}
		if l.declareState(target, initial) {
			continue
		}
		typ := l.typeName(declarator.Field(ast.Type))
		value := ir.Null
		switch {
		case initial.Exists():
			value = l.namedValue(initial, target.Text())
			l.annotateWithType(initial, typ)
		case typ != 0:
			value = ir.None
		}
		l.bind(target, l.at(declarator).Typed(value, typ), declarator.Span())
		if target.Kind() == ast.Identifier {
			l.noteDefinition(l.scope.Lookup(target.Text()), initial)
		}
	}
}

func (l *lowerer) ifStatement(n node) {
	yes, no := l.NewLabel(), l.NewLabel()
	l.branch(n.Field(ast.Condition), yes, no)
	l.Place(yes)
	l.statement(n.Field(ast.Then))
	alternative := n.Field(ast.Else)
	if !alternative.Exists() {
		l.Place(no)
		return
	}
	end := l.NewLabel()
	l.Jump(end)
	l.Place(no)
	l.statement(alternative)
	l.Place(end)
}

// branch lowers a condition as jumps, so that each operand of && and || guards its own edge.
func (l *lowerer) branch(condition node, yes, no ir.Label) {
	condition = withoutCasts(condition)
	switch operator := condition.Operator(); operator {
	case "!":
		l.branch(condition.First(), no, yes)
	case "&&", "||":
		right := l.NewLabel()
		if operator == "&&" {
			l.branch(condition.Field(ast.Left), right, no)
		} else {
			l.branch(condition.Field(ast.Left), yes, right)
		}
		l.Place(right)
		l.branch(condition.Field(ast.Right), yes, no)
	default:
		value := l.expr(condition)
		l.at(condition).Branch(value, yes, no)
	}
}

func (l *lowerer) labeled(label string, body node) {
	switch body.Kind() {
	case ast.Loop, ast.ForEach:
		l.loop(body, label)
	default:
		l.Labelled(label, func() { l.statement(body) })
	}
}

func (l *lowerer) loop(n node, label string) {
	l.nested(func() {
		if n.Kind() == ast.ForEach {
			l.forEach(n, label)
			return
		}
		l.declareLexical(n.Field(ast.Initialiser))
		l.statement(n.Field(ast.Initialiser))
		loop := ir.Loop{Name: label, BodyFirst: n.Has(ast.BodyFirst), Body: func() { l.statement(n.Field(ast.Body)) }}
		if condition := n.Field(ast.Condition); condition.Exists() {
			loop.Condition = func() ir.Value { return l.expr(condition) }
		}
		if increment := n.Field(ast.Step); increment.Exists() {
			loop.Step = func() { l.expr(increment) }
		}
		l.Loop(loop)
	})
}

func (l *lowerer) forEach(n node, label string) {
	target, over := n.Field(ast.Left), l.expr(n.Field(ast.Right))
	if kind := target.Kind(); kind == ast.Var || kind == ast.Lexical {
		l.declareLexical(target)
		target = target.First().Field(ast.Name)
	}
	key := ir.AnyElement
	switch l.at(n.Field(ast.Right)); {
	case n.Has(ast.Awaits):
		over = l.Call(l.Global("Symbol.asyncIterator"), over)
	case n.Operator() == "of":
		over = l.Call(l.Global("Symbol.iterator"), over)
	default:
		key = ir.AnyKey
	}
	l.ForEach(over, ir.Loop{Name: label, Body: func() {
		item := l.at(target).Load(over, key)
		if n.Has(ast.Awaits) {
			item = l.Unary(ir.Await, item)
		}
		l.bind(target, item, target.Span())
		l.statement(n.Field(ast.Body))
	}})
}

func (l *lowerer) switchStatement(n node) {
	subject := l.expr(n.Field(ast.Value))
	l.nested(func() {
		var cases []ir.Case
		for arm := range n.Field(ast.Body).Children() {
			l.hoist(arm.Field(ast.Body))
			cases = append(cases, l.switchCase(arm, subject))
		}
		l.Switch("", cases)
	})
}

func (l *lowerer) switchCase(arm node, subject ir.Value) ir.Case {
	c := ir.Case{FallsThrough: true, Body: func() {
		for n := range arm.Field(ast.Body).Children() {
			l.statement(n)
		}
	}}
	if test := arm.Field(ast.Value); test.Exists() {
		c.Matches = func() ir.Value {
			value := l.expr(test)
			if subject == ir.True { // switch (true) lists conditions
				return value
			}
			return l.at(arm).Binary(ir.Eq, subject, value)
		}
	}
	return c
}

func (l *lowerer) tryStatement(n node) {
	try := ir.Try{Body: func() { l.statement(n.Field(ast.Body)) }}
	if handler := n.Field(ast.Handler); handler.Exists() {
		try.Catches = append(try.Catches, func(exception ir.Value) {
			l.nested(func() {
				if parameter := n.Field(ast.Caught); parameter.Exists() {
					l.declarePattern(parameter)
					l.bind(parameter, exception, parameter.Span())
				}
				l.statement(handler)
			})
		})
	}
	finalizer := n.Field(ast.Finalizer)
	if !finalizer.Exists() || l.inFinally {
		// A finally clause is lowered twice, so one inside it, even in a function, only follows its try.
		l.at(n).Try(try)
		l.statement(finalizer)
		return
	}
	try.Finally = func() {
		l.inFinally = true
		l.statement(finalizer)
		l.inFinally = false
	}
	l.at(n).Try(try)
}
