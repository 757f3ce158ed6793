package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// showMarkup shows models the HTML that a script builds in a variable which it does
// not print itself. Other code will, often at a line that every page shares.
func (l *lowerer) showMarkup(assignment syntax.Node, parts ...ir.Value) {
	s := l.scope
	if !s.isScript || !strings.Contains(assignment.Text(), "</") {
		return
	}
	target := assignment.Field("left")
	root := rootOf(target)
	if root.Kind() != "variable_name" || root.Text() == "$this" || isSuperglobal(variableName(root)) {
		return
	}
	if s.uses == nil {
		s.uses = variableUses(s.script)
	}
	switch use := max(s.uses[root.Text()], s.uses[elementName(target)]); {
	case use == unread:
		l.at(assignment).Call(l.Global(sharedMarkup), l.Concat(parts...))
	case use == passed && target != root: // a page's parts, for the function that lays them out
		l.at(assignment).Call(l.Global(sharedMarkup), l.Concat(parts...), ir.True)
	}
}

// A use is the most that a script does with a variable, besides writing to it.
type use int

const (
	unread use = iota
	passed     // it is an argument of a call that is a whole statement
	read
)

// elementName names $array['key'] however it is spaced and quoted, and anything else "".
func elementName(n syntax.Node) string {
	key, isLiteral := literalText(n.Child(1))
	if n.Kind() != "subscript_expression" || n.Child(0).Kind() != "variable_name" || !isLiteral {
		return ""
	}
	return n.Child(0).Text() + "[" + key + "]"
}

// variableUses counts the read of an element with a literal key for that element alone.
func variableUses(script syntax.Node) map[string]use {
	uses := map[string]use{}
	var written, argument syntax.Node
	script.Walk(func(n syntax.Node) bool {
		switch n.Kind() {
		case "assignment_expression", "augmented_assignment_expression":
			written = rootOf(n.Field("left"))
		case "expression_statement":
			argument = argumentAt(n.Child(0).Field("arguments"), 0)
		case "subscript_expression":
			if name := elementName(n); name != "" && n.Child(0) != written {
				uses[name] = read
				return false
			}
		case "variable_name":
			if n == argument {
				uses[n.Text()] = max(uses[n.Text()], passed)
			} else if n != written {
				uses[n.Text()] = read
			}
		}
		return true
	})
	return uses
}
