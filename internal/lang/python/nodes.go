package python

import (
	"assay/internal/syntax"
)

// This file takes syntax nodes apart.

// children lists a node's operands. The grammar counts a backslash at the end of a line among them.
func children(n syntax.Node) []syntax.Node {
	var list []syntax.Node
	for child := range n.Children() {
		if child.Kind() != "line_continuation" {
			list = append(list, child)
		}
	}
	return list
}

// operand returns a node's first operand.
func operand(n syntax.Node) syntax.Node {
	for child := range n.Children() {
		if child.Kind() != "line_continuation" {
			return child
		}
	}
	return syntax.Node{}
}

func isPlainString(n syntax.Node) bool {
	return n.Kind() == "string" && !n.Find("interpolation").Exists()
}

// keywordArgument returns the value that a call passes under a name.
func keywordArgument(call syntax.Node, name string) syntax.Node {
	for child := range call.Field("arguments").Children() {
		if child.Kind() == "keyword_argument" && child.Field("name").Text() == name {
			return child.Field("value")
		}
	}
	return syntax.Node{}
}

// stringContent returns the source of a string with no interpolation, or "".
func stringContent(n syntax.Node) string {
	if !isPlainString(n) {
		return ""
	}
	return n.Find("string_content").Text()
}

// lastName returns the c of a.b.c.
func lastName(callee syntax.Node) string {
	if callee.Kind() == "attribute" {
		return callee.Field("attribute").Text()
	}
	return callee.Text()
}

// calleeOrSelf returns the f of f(...), and any other node as it is.
func calleeOrSelf(n syntax.Node) syntax.Node {
	if n.Kind() == "call" {
		return n.Field("function")
	}
	return n
}

// argument returns the value that a call passes by position or by keyword.
func argument(call syntax.Node, position int, keyword string) syntax.Node {
	if value := keywordArgument(call, keyword); value.Exists() {
		return value
	}
	return call.Field("arguments").Child(position)
}

// passesExactly reports whether a call has just so many arguments, each written out.
func passesExactly(arguments syntax.Node, count int) bool {
	return arguments.Kind() == "argument_list" && !arguments.Find("list_splat").Exists() && len(children(arguments)) == count
}

// withoutTypeNode returns the expression that the grammar wraps where it stands in an annotation.
func withoutTypeNode(n syntax.Node) syntax.Node {
	if n.Kind() == "type" {
		return operand(n)
	}
	return n
}
