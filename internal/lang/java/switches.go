package java

import (
	"assay/internal/ir"
	"assay/internal/lang/java/tree"
)

// yieldLabel names a switch expression for yield to leave; no source label can clash with it.
const yieldLabel = "<switch>"

func (l *lowerer) switchExpression(n tree.Node) ir.Value {
	outer, result := l.switchResult, l.b.NewVar("")
	l.switchResult = result
	l.switchOn(n, result)
	l.switchResult = outer
	return l.at(n).Get(result)
}

func (l *lowerer) yield(n tree.Node) {
	if value := l.expression(n); l.switchResult != 0 {
		l.b.Set(l.switchResult, value)
		l.b.Break(yieldLabel)
	}
}

// switchOn lowers a switch; result is 0 where it is a statement.
func (l *lowerer) switchOn(n tree.Node, result ir.Var) {
	mark := len(l.declared)
	subject := l.expression(n.Field(tree.Condition))
	var cases []ir.Case
	for arm := range n.Field(tree.Body).Children() {
		cases = append(cases, l.armCases(arm, subject, result != 0)...)
	}
	name := ""
	if result != 0 {
		name = yieldLabel
	}
	l.at(n).Switch(name, cases)
	l.closeScope(mark)
}

// armCases gives a case for each test of an arm. All but the last fall through to its body.
func (l *lowerer) armCases(arm tree.Node, subject ir.Value, yields bool) []ir.Case {
	var cases []ir.Case
	var bindings []*local
	add := func(matches func() ir.Value) {
		cases = append(cases, ir.Case{Matches: matches, Body: func() {}, FallsThrough: true})
	}
	for test := range arm.Field(tree.Condition).Children() {
		add(func() ir.Value {
			mark := len(l.declared)
			matches := l.caseTest(subject, test, arm.Field(tree.Guard))
			bindings = append(bindings, l.declared[mark:]...)
			l.closeScope(mark)
			return matches
		})
	}
	if arm.Has(tree.Default) {
		add(nil)
	}
	if len(cases) > 0 {
		last := &cases[len(cases)-1]
		last.FallsThrough = !arm.Has(tree.Arrow)
		last.Body = func() { l.armBody(arm, bindings, yields) }
	}
	return cases
}

func (l *lowerer) armBody(arm tree.Node, bindings []*local, yields bool) {
	for _, v := range bindings {
		l.bind(v)
	}
	switch body := arm.Field(tree.Body); {
	case !arm.Has(tree.Arrow):
		l.statements(body)
	case yields && body.Kind() != tree.Block && body.Kind() != tree.Throw:
		l.yield(body)
	default:
		l.statement(body)
	}
}

func (l *lowerer) caseTest(subject ir.Value, test, guard tree.Node) ir.Value {
	if test.Kind() == tree.Pattern {
		matches := l.pattern(subject, test)
		if !guard.Exists() {
			return matches
		}
		return l.b.AndThen(matches, func() ir.Value { return l.expression(guard) })
	}
	// A bare name may be a constant of the subject's enum, which need not be in scope.
	constant := ir.None
	if test.Kind() != tree.Identifier || l.lookup(test.Text()).exists() {
		constant = l.expression(test)
	}
	return l.at(test).Binary(ir.Eq, subject, constant)
}

// pattern binds a pattern's variables and returns whether it matches.
func (l *lowerer) pattern(subject ir.Value, n tree.Node) ir.Value {
	typ := n.Field(tree.Type)
	record, position := l.findClass(dotted(typ)), 0
	for component := range n.Field(tree.Parameters).Children() {
		key := ir.AnyElement
		if record != nil && position < len(record.fields) {
			key = l.b.String(record.fields[position].name)
		}
		l.pattern(l.at(component).Load(subject, key), component)
		position++
	}
	if name := n.Field(tree.Name); name.Exists() {
		l.define(name, l.typeOf(typ), subject)
	}
	return l.at(typ).Binary(ir.InstanceOf, subject, l.b.Name(l.typeOf(typ).name))
}
