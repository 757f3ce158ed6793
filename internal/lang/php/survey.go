package php

import "assay/internal/syntax"

// A survey is what must be known of a body before it is lowered.
type survey struct {
	yields bool
	// namesVariables: it uses $$name, extract or the like.
	namesVariables bool
	// readsArguments: it calls func_get_args.
	readsArguments bool
	// replaced lists the superglobals that it assigns as a whole.
	replaced []string
	// modified holds the variables whose elements or properties it assigns.
	modified map[string]bool
}

func surveyOf(body syntax.Node) survey {
	var s survey
	body.Walk(func(n syntax.Node) bool {
		switch n.Kind() {
		case "function_definition", "anonymous_function", "declaration_list", "variable_name", "string":
			return false
		case "yield_expression":
			s.yields = true
		case "dynamic_variable_name":
			s.namesVariables = true
		case "function_call_expression":
			switch builtinName(n.Child(0)) {
			case "extract", "get_defined_vars":
				s.namesVariables = true
			case "func_get_args":
				s.readsArguments = true
			}
		case "assignment_expression", "augmented_assignment_expression", "unset_statement":
			s.noteAssignment(n.Child(0))
		case "foreach_statement":
			if loop := foreachOf(n); loop.newElement().Exists() {
				s.noteAssignment(loop.subject)
			}
		}
		return true
	})
	return s
}

func (s *survey) noteAssignment(target syntax.Node) {
	switch target.Kind() {
	case "variable_name":
		if name := variableName(target); isSuperglobal(name) {
			s.replaced = append(s.replaced, name)
		}
	case "subscript_expression", "member_access_expression":
		if s.modified == nil {
			s.modified = map[string]bool{}
		}
		s.modified[variableName(rootOf(target))] = true
	}
}

// rootOf returns what a chain of subscripts and properties starts from.
func rootOf(n syntax.Node) syntax.Node {
	for n.Kind() == "subscript_expression" || n.Kind() == "member_access_expression" {
		n = n.Child(0)
	}
	return n
}
