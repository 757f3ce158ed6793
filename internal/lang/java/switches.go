package java

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

// yieldLabel names a switch expression for yield to leave; no source label can clash with it.
const yieldLabel = "<switch>"

func (l *lowerer) switchExpression(n syntax.Node) ir.Value {
	outer, result := l.switchResult, l.b.NewVar("")
	l.switchResult = result
	l.switchOn(n, result)
	l.switchResult = outer
	return l.at(n).Get(result)
}

func (l *lowerer) yield(n syntax.Node) {
	if value := l.expression(n); l.switchResult != 0 {
		l.b.Set(l.switchResult, value)
		l.b.Break(yieldLabel)
	}
}

// switchOn lowers a switch; result is 0 where it is a statement.
func (l *lowerer) switchOn(n syntax.Node, result ir.Var) {
	mark := len(l.declared)
	subject := l.expression(n.Field("condition"))
	var cases []ir.Case
	for arm := range n.Field("body").Children() {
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
func (l *lowerer) armCases(arm syntax.Node, subject ir.Value, yields bool) []ir.Case {
	var cases []ir.Case
	var bindings []*local
	add := func(matches func() ir.Value) {
		cases = append(cases, ir.Case{Matches: matches, Body: func() {}, FallsThrough: true})
	}
	for label := range arm.Children() {
		if label.Kind() != "switch_label" {
			continue
		}
		if label.Find("default").Exists() || lastChild(label).Text() == "default" {
			add(nil)
			continue
		}
		for test := range label.Children() {
			if test.Kind() == "guard" {
				continue
			}
			add(func() ir.Value {
				mark := len(l.declared)
				matches := l.caseTest(subject, test, label.Find("guard").Child(0))
				bindings = append(bindings, l.declared[mark:]...)
				l.closeScope(mark)
				return matches
			})
		}
	}
	if len(cases) > 0 {
		last := &cases[len(cases)-1]
		last.FallsThrough = arm.Kind() != "switch_rule"
		last.Body = func() { l.switchArm(arm, bindings, yields) }
	}
	return cases
}

func (l *lowerer) switchArm(arm syntax.Node, bindings []*local, yields bool) {
	for _, v := range bindings {
		l.bind(v)
	}
	for n := range arm.Children() {
		switch {
		case n.Kind() == "switch_label":
		case yields && arm.Kind() == "switch_rule" && n.Kind() == "expression_statement":
			l.yield(n.Child(0))
		default:
			l.statement(n)
		}
	}
}

func (l *lowerer) caseTest(subject ir.Value, test, guard syntax.Node) ir.Value {
	if test.Kind() == "pattern" {
		matches := l.pattern(subject, test.Child(0))
		if !guard.Exists() {
			return matches
		}
		return l.b.AndThen(matches, func() ir.Value { return l.expression(guard) })
	}
	// A bare name may be a constant of the subject's enum, which need not be in scope.
	constant := ir.None
	if test.Kind() != "identifier" || l.lookup(test.Text()).exists() {
		constant = l.expression(test)
	}
	return l.at(test).Binary(ir.Eq, subject, constant)
}

// pattern binds a pattern's variables and returns whether it matches.
func (l *lowerer) pattern(subject ir.Value, n syntax.Node) ir.Value {
	typ, last := n.Child(0), lastChild(n)
	switch last.Kind() {
	case "record_pattern_body":
		record, position := l.findClass(dotted(typ)), 0
		for component := range last.Children() {
			key := ir.AnyElement
			if record != nil && position < len(record.fields) {
				key = l.b.String(record.fields[position].name)
			}
			l.pattern(l.at(component).Load(subject, key), component)
			position++
		}
	case "identifier":
		l.define(last, l.typeOf(typ), subject)
	}
	return l.isInstance(subject, typ)
}

func (l *lowerer) instanceOf(n syntax.Node) ir.Value {
	subject := l.expression(n.Field("left"))
	if pattern := n.Field("pattern"); pattern.Exists() {
		return l.pattern(subject, pattern)
	}
	if name := n.Field("name"); name.Exists() {
		l.define(name, l.typeOf(n.Field("right")), subject)
	}
	return l.isInstance(subject, n.Field("right"))
}

func (l *lowerer) isInstance(subject ir.Value, typ syntax.Node) ir.Value {
	return l.at(typ).Binary(ir.InstanceOf, subject, l.b.Name(l.typeOf(typ).name))
}
