// Package ast parses JavaScript, TypeScript and JSX by recursive descent, at a
// small part of the cost of a general parser, which would be half of a scan.
//
// It accepts more than the languages do, and reads on after an error. The tree
// keeps what matters at run time and the names in types; [Kind] lists its shapes.
package ast

import (
	"iter"

	"assay/internal/ir"
)

// An id is a position in a tree's records; 0 is the absent node.
type id uint32

// A record holds no pointers, so the collector skips a tree.
type record struct {
	kind                Kind
	field               Field
	flags               Flags
	height              uint16
	operatorLength      uint16
	operatorStart       uint32
	span                ir.Span
	firstChild, sibling id
}

type tree struct {
	source  string
	records []record
}

// A Node is a place in a tree. The zero Node is absent, and every method
// accepts it, so lookups in broken code can be chained.
type Node struct {
	tree *tree
	id   id
}

var absent record

func (n Node) record() *record {
	if n.tree == nil {
		return &absent
	}
	return &n.tree.records[n.id]
}

// Exists reports whether the node is there.
func (n Node) Exists() bool { return n.tree != nil }

// Kind says what the node is.
func (n Node) Kind() Kind { return n.record().kind }

// Has reports whether the node has any of the flags.
func (n Node) Has(flags Flags) bool { return n.record().flags&flags != 0 }

// Span is the node's range of bytes.
func (n Node) Span() ir.Span { return n.record().span }

// Text is the node's source.
func (n Node) Text() string {
	if n.tree == nil {
		return ""
	}
	span := n.Span()
	return n.tree.source[span.Start:span.End]
}

// Operator is the spelling of the node's operator, or "".
func (n Node) Operator() string {
	if n.tree == nil {
		return ""
	}
	r := n.record()
	return n.tree.source[r.operatorStart:][:r.operatorLength]
}

// Field returns the child in the given role.
func (n Node) Field(field Field) Node {
	for child := n.record().firstChild; child != 0; child = n.tree.records[child].sibling {
		if n.tree.records[child].field == field {
			return Node{n.tree, child}
		}
	}
	return Node{}
}

// First returns the first child that has no field.
func (n Node) First() Node { return n.Field(NoField) }

// All yields every child.
func (n Node) All() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := n.record().firstChild; child != 0 && yield(Node{n.tree, child}); {
			child = n.tree.records[child].sibling
		}
	}
}

// Children yields the children that have no field.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := n.record().firstChild; child != 0; child = n.tree.records[child].sibling {
			if n.tree.records[child].field == NoField && !yield(Node{n.tree, child}) {
				return
			}
		}
	}
}
