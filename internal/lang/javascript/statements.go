package javascript

import "assay/internal/ir"

// statements lowers the children of a block in the current scope.
func (l *lowerer) statements(block node) {
	l.declareLexical(block)
	l.hoistFunctions(block)
	for n := range block.Children() {
		l.statement(n)
	}
}

func (l *lowerer) statement(n node) {
	switch n.Kind() {
	case "expression_statement":
		l.expr(n.Child(0))
	case "lexical_declaration", "variable_declaration", "using_declaration":
		l.declaration(n)
	case "statement_block":
		l.nested(func() { l.statements(n) })
	case "if_statement":
		l.ifStatement(n)
	case "return_statement":
		value := ir.Null
		if result := n.Child(0); result.Exists() {
			value = l.expr(result)
		}
		l.at(n).Return(value)
	case "throw_statement":
		value := l.expr(n.Child(0))
		l.at(n).Throw(value)
	case "for_statement", "for_in_statement", "while_statement", "do_statement":
		l.loop(n, "")
	case "switch_statement":
		l.switchStatement(n)
	case "try_statement":
		l.tryStatement(n)
	case "break_statement":
		l.Break(n.Field("label").Text())
	case "continue_statement":
		l.Continue(n.Field("label").Text())
	case "labeled_statement":
		l.labeled(n.Field("label").Text(), n.Field("body"))
	case "with_statement":
		l.expr(n.Field("object"))
		l.statement(n.Field("body"))
	case "export_statement":
		l.exportStatement(n)
	case "class_declaration", "abstract_class_declaration":
		l.classDeclaration(n, nil)
	case "interface_declaration", "type_alias_declaration":
		l.typeDeclaration(n)
	case "enum_declaration":
		l.enum(n)
	case "internal_module", "module":
		l.namespaceDeclaration(n)
	case "import_alias":
		l.Set(l.declare(n.Child(0).Text()), l.expr(n.Child(1)))
	case "ERROR":
		for child := range n.Children() {
			l.statement(child)
		}
	case "", "function_declaration", "generator_function_declaration", "import_statement", // hoisted
		"empty_statement", "debugger_statement", "hash_bang_line", "ambient_declaration", "function_signature":
	default:
		l.expr(n)
	}
}

func (l *lowerer) declaration(n node) {
	for declarator := range n.Children() {
		target, initial := declarator.Field("name"), declarator.Field("value")
		if !initial.Exists() && n.Kind() == "variable_declaration" {
			continue // var x; keeps what x held
		}
		if l.declareState(target, initial) {
			continue
		}
		typ := l.typeName(declarator.Field("type"))
		value := ir.Null
		switch {
		case initial.Exists():
			value = l.namedValue(initial, target.Text())
			l.annotateWithType(initial, typ)
		case typ != 0:
			value = ir.None
		}
		l.bind(target, l.at(declarator).Typed(value, typ), declarator.Span())
		if target.Kind() == "identifier" {
			l.noteDefinition(l.scope.Lookup(target.Text()), initial)
		}
	}
}

func (l *lowerer) ifStatement(n node) {
	yes, no := l.NewLabel(), l.NewLabel()
	l.branch(n.Field("condition"), yes, no)
	l.Place(yes)
	l.statement(n.Field("consequence"))
	alternative := n.Field("alternative")
	if !alternative.Exists() {
		l.Place(no)
		return
	}
	end := l.NewLabel()
	l.Jump(end)
	l.Place(no)
	l.statement(alternative.Child(0))
	l.Place(end)
}

// branch lowers a condition as jumps, so that each operand of && and || guards its own edge.
func (l *lowerer) branch(condition node, yes, no ir.Label) {
	condition = unwrap(condition)
	switch operator := condition.Field("operator").Kind(); operator {
	case "!":
		l.branch(condition.Field("argument"), no, yes)
	case "&&", "||":
		right := l.NewLabel()
		if operator == "&&" {
			l.branch(condition.Field("left"), right, no)
		} else {
			l.branch(condition.Field("left"), yes, right)
		}
		l.Place(right)
		l.branch(condition.Field("right"), yes, no)
	default:
		value := l.expr(condition)
		l.at(condition).Branch(value, yes, no)
	}
}

func (l *lowerer) labeled(label string, body node) {
	switch body.Kind() {
	case "for_statement", "for_in_statement", "while_statement", "do_statement":
		l.loop(body, label)
	default:
		l.Labelled(label, func() { l.statement(body) })
	}
}

func (l *lowerer) loop(n node, label string) {
	l.nested(func() {
		if n.Kind() == "for_in_statement" {
			l.forEach(n, label)
			return
		}
		l.declareLexical(n)
		l.statement(n.Field("initializer"))
		loop := ir.Loop{Name: label, BodyFirst: n.Kind() == "do_statement", Body: func() { l.statement(n.Field("body")) }}
		if condition := n.Field("condition"); condition.IsNamed() && condition.Kind() != "empty_statement" {
			loop.Condition = func() ir.Value { return l.expr(condition) }
		}
		if increment := n.Field("increment"); increment.Exists() {
			loop.Step = func() { l.expr(increment) }
		}
		l.Loop(loop)
	})
}

func (l *lowerer) forEach(n node, label string) {
	target, over := n.Field("left"), l.expr(n.Field("right"))
	if kind := n.Field("kind").Kind(); kind != "" && kind != "var" {
		l.declarePattern(target)
	}
	overKeys, awaits := n.Field("operator").Kind() == "in", n.Find("await").Exists()
	if l.at(n.Field("right")); awaits {
		over = l.Call(l.Global("Symbol.asyncIterator"), over)
	} else if !overKeys {
		over = l.Call(l.Global("Symbol.iterator"), over)
	}
	l.ForEach(over, ir.Loop{Name: label, Body: func() {
		key := ir.AnyElement
		if overKeys {
			key = ir.AnyKey
		}
		item := l.at(target).Load(over, key)
		if awaits {
			item = l.Unary(ir.Await, item)
		}
		l.bind(target, item, target.Span())
		l.statement(n.Field("body"))
	}})
}

func (l *lowerer) switchStatement(n node) {
	subject := l.expr(n.Field("value"))
	l.nested(func() {
		var cases []ir.Case
		for arm := range n.Field("body").Children() {
			l.declareLexical(arm)
			l.hoistFunctions(arm)
			c := ir.Case{FallsThrough: true, Body: func() {
				for child := range arm.Children() {
					if child.FieldName() != "value" {
						l.statement(child)
					}
				}
			}}
			if arm.Kind() != "switch_default" {
				c.Matches = func() ir.Value {
					value := l.expr(arm.Field("value"))
					if subject == ir.True { // switch (true) lists conditions
						return value
					}
					return l.at(arm).Binary(ir.Eq, subject, value)
				}
			}
			cases = append(cases, c)
		}
		l.Switch("", cases)
	})
}

func (l *lowerer) tryStatement(n node) {
	try := ir.Try{Body: func() { l.statement(n.Field("body")) }}
	if handler := n.Field("handler"); handler.Exists() {
		try.Catches = append(try.Catches, func(exception ir.Value) {
			l.nested(func() {
				if parameter := handler.Field("parameter"); parameter.Exists() {
					l.declarePattern(parameter)
					l.bind(parameter, exception, parameter.Span())
				}
				l.statement(handler.Field("body"))
			})
		})
	}
	finalizer := n.Field("finalizer").Field("body")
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
