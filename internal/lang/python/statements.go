package python

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

func (l *lowerer) block(n syntax.Node) {
	for child := range n.Children() {
		l.statement(child)
	}
}

func (l *lowerer) statement(n syntax.Node) {
	switch n.Kind() {
	case "expression_statement":
		for child := range n.Children() {
			if !isPlainString(child) { // a docstring
				l.expr(child)
			}
		}
	case "return_statement":
		l.returnStatement(n)
	case "if_statement":
		l.ifStatement(n)
	case "for_statement":
		l.forStatement(n)
	case "while_statement":
		l.whileStatement(n)
	case "try_statement":
		l.tryStatement(n)
	case "with_statement":
		l.withStatement(n)
	case "match_statement":
		l.matchStatement(n)
	case "function_definition", "class_definition":
		l.definition(n, nil)
	case "decorated_definition":
		l.decorated(n)
	case "import_statement", "import_from_statement":
		l.importStatement(n)
	case "raise_statement":
		value := l.exprOr(operand(n), l.handled)
		l.At(n.Span()).Throw(value)
	case "assert_statement":
		l.conditional(operand(n), func() {}, func() { l.At(n.Span()).Throw(ir.None) })
	case "delete_statement":
		l.deleteTarget(operand(n))
	case "break_statement":
		l.Break("")
	case "continue_statement":
		l.Continue("")
	case "print_statement", "exec_statement":
		l.keywordCall(n)
	case "block", "ERROR":
		l.block(n)
	case "pass_statement", "global_statement", "nonlocal_statement", "future_import_statement", "type_alias_statement":
	default:
		l.expr(n)
	}
}

func (l *lowerer) returnStatement(n syntax.Node) {
	value := l.exprOr(operand(n), ir.Null)
	l.At(n.Span())
	if l.scope.template != "" {
		l.Call(l.Global("web.render"), l.String(l.scope.template), value)
	}
	l.Return(value)
}

// keywordCall lowers Python 2's print and exec statements as the calls that replaced them.
func (l *lowerer) keywordCall(n syntax.Node) {
	name := "builtins.print"
	if n.Kind() == "exec_statement" {
		name = "builtins.exec"
	}
	var values []ir.Value
	for _, child := range children(n) {
		if child.Kind() != "chevron" {
			values = append(values, l.expr(child))
		}
	}
	l.At(n.Span()).Call(l.Global(name), values...)
}

// branch jumps by the truth of a condition, so that each operand of and, or and not guards its own edge.
func (l *lowerer) branch(condition syntax.Node, yes, no ir.Label) {
	switch condition.Kind() {
	case "parenthesized_expression":
		l.branch(operand(condition), yes, no)
	case "not_operator":
		l.branch(condition.Field("argument"), no, yes)
	case "boolean_operator":
		right := l.NewLabel()
		if condition.Field("operator").Kind() == "and" {
			l.branch(condition.Field("left"), right, no)
		} else {
			l.branch(condition.Field("left"), yes, right)
		}
		l.Place(right)
		l.branch(condition.Field("right"), yes, no)
	default:
		value := l.expr(condition)
		l.At(condition.Span()).Branch(value, yes, no)
	}
}

func (l *lowerer) conditional(condition syntax.Node, then, otherwise func()) {
	yes, no, end := l.NewLabel(), l.NewLabel(), l.NewLabel()
	l.branch(condition, yes, no)
	l.Place(yes)
	then()
	l.Jump(end)
	l.Place(no)
	otherwise()
	l.Place(end)
}

func (l *lowerer) ifStatement(n syntax.Node) {
	end := l.NewLabel()
	arm := func(clause syntax.Node) {
		yes, no := l.NewLabel(), l.NewLabel()
		l.branch(clause.Field("condition"), yes, no)
		l.Place(yes)
		l.block(clause.Field("consequence"))
		l.Jump(end)
		l.Place(no)
	}
	arm(n)
	for clause := range n.Children() {
		switch clause.Kind() {
		case "elif_clause":
			arm(clause)
		case "else_clause":
			l.block(clause.Field("body"))
		}
	}
	l.Place(end)
}

func (l *lowerer) forStatement(n syntax.Node) {
	l.iterate(n.Field("left"), l.expr(n.Field("right")), ir.Loop{
		Body: func() { l.block(n.Field("body")) },
		Else: func() { l.block(n.Field("alternative").Field("body")) },
	})
}

// iterate runs the loop's body with target bound to each element.
func (l *lowerer) iterate(target syntax.Node, over ir.Value, loop ir.Loop) {
	body := loop.Body
	loop.Body = func() {
		l.assign(target, l.At(target.Span()).Unary(ir.Iterate, over))
		body()
	}
	l.ForEach(over, loop)
}

func (l *lowerer) whileStatement(n syntax.Node) {
	l.Loop(ir.Loop{
		Condition: func() ir.Value { return l.expr(n.Field("condition")) },
		Body:      func() { l.block(n.Field("body")) },
		Else:      func() { l.block(n.Field("alternative").Field("body")) },
	})
}

func (l *lowerer) tryStatement(n syntax.Node) {
	try := ir.Try{Body: func() { l.block(n.Field("body")) }}
	for clause := range n.Children() {
		switch clause.Kind() {
		case "except_clause", "except_group_clause":
			try.Catches = append(try.Catches, func(exception ir.Value) { l.exceptClause(clause, exception) })
		case "else_clause":
			try.Else = func() { l.block(clause.Field("body")) }
		case "finally_clause":
			try.Finally = func() { l.block(clause.Find("block")) }
		}
	}
	l.Try(try)
}

func (l *lowerer) exceptClause(clause syntax.Node, exception ir.Value) {
	class, target := operand(clause), clause.Field("alias")
	if class.Kind() == "as_pattern" {
		class, target = operand(class), class.Field("alias")
	}
	if target.Exists() {
		l.At(target.Span())
		l.assign(target, l.caughtAs(class, exception))
	}
	outer := l.handled
	l.handled = exception
	l.block(clause.Find("block"))
	l.handled = outer
}

// caughtAs gives an exception the class, or one of the classes, that a handler names.
func (l *lowerer) caughtAs(class syntax.Node, exception ir.Value) ir.Value {
	if lastName(class) == "DoesNotExist" { // each Django model has its own
		return l.Typed(exception, l.NameOf(ir.Global{Name: "django.core.exceptions.ObjectDoesNotExist"}))
	}
	if class.Kind() != "tuple" {
		return l.Typed(exception, l.typeName(class))
	}
	alternatives := l.Alloc(ir.List)
	for _, member := range children(class) {
		l.Store(alternatives, ir.Append, l.caughtAs(member, exception))
	}
	return l.Load(alternatives, ir.AnyElement)
}

func (l *lowerer) withStatement(n syntax.Node) {
	enter, exit := "__enter__", "__exit__"
	if n.Find("async").Exists() {
		enter, exit = "__aenter__", "__aexit__"
	}
	var managers []ir.Value
	for _, item := range children(n.Find("with_clause")) {
		source, target := item.Field("value"), syntax.Node{}
		if source.Kind() == "parenthesized_expression" {
			source = operand(source)
		}
		if source.Kind() == "as_pattern" {
			source, target = operand(source), source.Field("alias")
		}
		manager := l.expr(source)
		managers = append(managers, manager)
		l.assign(target, l.At(source.Span()).CallMethod(manager, enter))
	}
	l.block(n.Field("body"))
	for _, manager := range managers {
		l.At(n.Find("with_clause").Span()).CallMethod(manager, exit, ir.Null, ir.Null, ir.Null)
	}
}
