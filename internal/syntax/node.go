package syntax

import (
	"iter"
	"math"

	"assay/internal/ir"
)

const errorSymbol = math.MaxUint16

type flatNode struct {
	symbol, field    uint16
	start, end, next uint32
}

type tree struct {
	grammar  *Grammar
	source   string
	nodes    []flatNode
	hasError bool
}

// A Node is a place in a parsed tree. The zero Node is absent, and every
// method accepts it, so lookups in a broken tree can be chained.
type Node struct {
	tree  *tree
	index uint32
}

func isComment(kind string) bool {
	return kind == "comment" || kind == "line_comment" || kind == "block_comment" || kind == "html_comment"
}

// Exists reports whether the node is there.
func (n Node) Exists() bool { return n.tree != nil }

// Kind is the grammar's name for the node, a token's own text, "ERROR", or "" if absent.
func (n Node) Kind() string {
	if n.tree == nil {
		return ""
	}
	symbol := n.tree.nodes[n.index].symbol
	if symbol == errorSymbol {
		return "ERROR"
	}
	return n.tree.grammar.kinds[symbol]
}

// IsNamed reports whether the node is a construct, rather than a token or a comment.
func (n Node) IsNamed() bool {
	if n.tree == nil {
		return false
	}
	symbol := n.tree.nodes[n.index].symbol
	return symbol == errorSymbol || n.tree.grammar.named[symbol]
}

// IsComment reports whether the node is a comment.
func (n Node) IsComment() bool { return isComment(n.Kind()) }

// FieldName is the role that the node plays in its parent, or "".
func (n Node) FieldName() string {
	if n.tree == nil {
		return ""
	}
	return n.tree.grammar.fields[n.tree.nodes[n.index].field]
}

// Span is the node's range of bytes.
func (n Node) Span() ir.Span {
	if n.tree == nil {
		return ir.Span{}
	}
	flat := &n.tree.nodes[n.index]
	return ir.Span{Start: flat.start, End: flat.end}
}

// Text is the node's source.
func (n Node) Text() string {
	if n.tree == nil {
		return ""
	}
	span := n.Span()
	return n.tree.source[span.Start:span.End]
}

// All yields every child, tokens and comments too.
func (n Node) All() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		if n.tree == nil {
			return
		}
		nodes := n.tree.nodes
		for i := n.index + 1; i < nodes[n.index].next && yield(Node{n.tree, i}); {
			i = nodes[i].next
		}
	}
}

// Children yields the named children.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := range n.All() {
			if child.IsNamed() && !yield(child) {
				return
			}
		}
	}
}

// Child returns the named child at a position.
func (n Node) Child(position int) Node {
	for child := range n.Children() {
		if position == 0 {
			return child
		}
		position--
	}
	return Node{}
}

// Field returns the first child in the given role.
func (n Node) Field(name string) Node {
	for child := range n.All() {
		if child.FieldName() == name {
			return child
		}
	}
	return Node{}
}

// Find returns the first child, token or not, of the given kind.
func (n Node) Find(kind string) Node {
	for child := range n.All() {
		if child.Kind() == kind {
			return child
		}
	}
	return Node{}
}

// Walk visits the node and its descendants in source order, entering those for which visit is true.
func (n Node) Walk(visit func(Node) bool) {
	if n.tree == nil {
		return
	}
	for i := n.index; i < n.tree.nodes[n.index].next; {
		if visit(Node{n.tree, i}) {
			i++
		} else {
			i = n.tree.nodes[i].next
		}
	}
}

// Gaps lists the syntax errors in the tree of a root node.
func (n Node) Gaps() []ir.Gap {
	if n.tree == nil || !n.tree.hasError {
		return nil
	}
	var gaps []ir.Gap
	n.Walk(func(node Node) bool {
		span := node.Span()
		// The parser stands in for a missing token with an empty one.
		broken := node.Kind() == "ERROR" || span.Start == span.End && !node.IsNamed()
		if broken {
			gaps = append(gaps, ir.Gap{Span: span, Reason: "syntax error"})
		}
		return !broken
	})
	if gaps == nil {
		gaps = []ir.Gap{{Span: n.Span(), Reason: "syntax error"}}
	}
	return gaps
}
