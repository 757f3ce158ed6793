package php

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

// A capture is a variable that a closure takes from the function around it.
type capture struct {
	name string
	binding
}

// closure lowers an anonymous or arrow function whose callers pass pointers at the given positions.
func (l *lowerer) closure(n syntax.Node, pointers positions) ir.Value {
	var captures []capture
	if n.Kind() == "arrow_function" {
		captures = l.captureMentioned(n)
	} else {
		captures = l.captureListed(n.Find("anonymous_function_use_clause"))
	}
	return l.function(&ir.Func{Name: "<closure>", Kind: ir.Lambda, Span: n.Span()}, n, pointers, captures)
}

func (l *lowerer) captureListed(useClause syntax.Node) (captures []capture) {
	for used := range useClause.Children() {
		if used.Kind() == "by_ref" {
			name := variableName(used.Child(0))
			captures = append(captures, capture{name, l.binding(name)})
		} else {
			captures = append(captures, l.captureValue(variableName(used)))
		}
	}
	return captures
}

// captureMentioned captures, by value, each variable that an arrow function's body mentions.
func (l *lowerer) captureMentioned(arrow syntax.Node) (captures []capture) {
	seen := map[string]bool{"this": true, "GLOBALS": true}
	for parameter := range arrow.Field("parameters").Children() {
		seen[variableName(parameter.Field("name"))] = true
	}
	arrow.Field("body").Walk(func(part syntax.Node) bool {
		if part.Kind() != "variable_name" {
			return true
		}
		if name := variableName(part); !seen[name] && !isSuperglobal(name) {
			seen[name] = true
			captures = append(captures, l.captureValue(name))
		}
		return false
	})
	return captures
}

func (l *lowerer) captureValue(name string) capture {
	v := l.NewVar(name)
	l.Set(v, l.variable(name))
	return capture{name, binding{variable: v}}
}
