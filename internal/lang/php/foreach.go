package php

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

// A foreach is the parts of foreach (subject as key => element) body.
type foreach struct{ subject, key, element, body syntax.Node }

func foreachOf(n syntax.Node) foreach {
	f := foreach{subject: n.Child(0), element: n.Child(1), body: n.Field("body")}
	if f.element.Kind() == "pair" {
		f.key, f.element = f.element.Child(0), f.element.Child(1)
	}
	return f
}

// isOverList reports whether the keys are surely positions, whoever chose the elements.
func (f foreach) isOverList() bool {
	switch builtinName(f.subject.Field("function")) {
	case "explode", "preg_split", "str_split", "array_values":
		return true
	}
	return false
}

// newElement returns the expression that each element is replaced with, if the loop rewrites them
// all: by reference, or with the one statement subject[key] = expression.
func (f foreach) newElement() syntax.Node {
	if !isAssignable(f.subject) {
		return syntax.Node{}
	}
	if f.element.Kind() == "by_ref" {
		return f.element.Child(0)
	}
	statement := f.body
	if statement.Kind() == "compound_statement" && !statement.Child(1).Exists() {
		statement = statement.Child(0)
	}
	assignment := statement.Child(0)
	target := assignment.Field("left")
	if assignment.Kind() != "assignment_expression" || !f.isCurrentElement(target) {
		return syntax.Node{}
	}
	return assignment.Field("right")
}

// isCurrentElement reports whether n is spelled subject[key].
func (f foreach) isCurrentElement(n syntax.Node) bool {
	if n.Kind() != "subscript_expression" || !f.key.Exists() {
		return false
	}
	return n.Child(0).Text() == f.subject.Text() && n.Child(1).Text() == f.key.Text()
}

func (l *lowerer) foreach(n syntax.Node) {
	f := foreachOf(n)
	over, newElement := l.expression(f.subject), f.newElement()
	loop := ir.Loop{Body: func() {
		if f.key.Exists() {
			key := l.at(f.key).Load(over, ir.AnyKey)
			if f.isOverList() {
				key = l.Unary(ir.ToNumber, key)
			}
			l.assign(f.key, key, f.key)
		}
		l.assign(f.element, l.at(f.element).Load(over, ir.AnyElement), f.element)
		if !newElement.Exists() || f.element.Kind() == "by_ref" {
			l.loopBody(n)
		}
	}}
	// Building the array anew shows that none of its old elements is left.
	if newElement.Exists() {
		rewritten := l.at(n).Alloc(ir.Map)
		loop.Step = func() { l.Store(rewritten, l.Load(over, ir.AnyKey), l.expression(newElement)) }
		loop.Else = func() { l.assign(f.subject, rewritten, f.subject) }
	}
	l.breakable(false, func(name string) {
		loop.Name = name
		l.ForEach(over, loop)
	})
}
