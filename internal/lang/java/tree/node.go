// Package tree parses Java, through version 21, by recursive descent.
//
// It reads more than the compiler does, since it checks no rule that the tree
// has no need of. After a syntax error it goes on at the end of the enclosing
// brackets or statement, and keeps what it had of the broken construct.
package tree

import (
	"iter"

	"assay/internal/ir"
)

// A record is a node as it is stored. Index 0 is the absent node.
type record struct {
	kind  Kind
	role  Role
	flags Flag
	// height is the length of the longest way down from here.
	height            uint16
	span              ir.Span
	first, last, next uint32
}

type store struct {
	source  string
	records []record
}

// A Node is a place in a parsed file. The zero Node is absent, and every
// method accepts it, so lookups in a broken tree can be chained.
type Node struct {
	store *store
	index uint32
}

var absent record

func (n Node) record() *record {
	if n.store == nil {
		return &absent
	}
	return &n.store.records[n.index]
}

func (n Node) at(index uint32) Node {
	if index == 0 {
		return Node{}
	}
	return Node{n.store, index}
}

// Exists reports whether the node is there.
func (n Node) Exists() bool { return n.store != nil }

// Kind says what construct the node is.
func (n Node) Kind() Kind { return n.record().kind }

// Role says what part the node plays in its parent.
func (n Node) Role() Role { return n.record().role }

// Has reports whether the node was written with a keyword or symbol.
func (n Node) Has(flag Flag) bool { return n.record().flags&flag != 0 }

// Span is the node's range of bytes.
func (n Node) Span() ir.Span { return n.record().span }

// Text is the node's source.
func (n Node) Text() string {
	if n.store == nil {
		return ""
	}
	span := n.Span()
	return n.store.source[span.Start:span.End]
}

// First returns the first child.
func (n Node) First() Node { return n.at(n.record().first) }

// Last returns the last child.
func (n Node) Last() Node { return n.at(n.record().last) }

// Next returns the parent's next child.
func (n Node) Next() Node { return n.at(n.record().next) }

// Children yields the children in source order.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := n.First(); child.Exists() && yield(child); {
			child = child.Next()
		}
	}
}

// Field returns the first child in a role.
func (n Node) Field(role Role) Node {
	for child := range n.Children() {
		if child.Role() == role {
			return child
		}
	}
	return Node{}
}

// Find returns the first child of a kind.
func (n Node) Find(kind Kind) Node {
	for child := range n.Children() {
		if child.Kind() == kind {
			return child
		}
	}
	return Node{}
}

// Walk visits the node and its descendants in source order, entering those for which visit is true.
func (n Node) Walk(visit func(Node) bool) {
	if n.Exists() && visit(n) {
		for child := range n.Children() {
			child.Walk(visit)
		}
	}
}

// add makes child, if it is there, the last child.
func (n Node) add(role Role, child Node) {
	if !child.Exists() {
		return
	}
	parent, added := n.record(), child.record()
	added.role, parent.height = role, max(parent.height, added.height+1)
	if parent.last == 0 {
		parent.first = child.index
	} else {
		n.store.records[parent.last].next = child.index
	}
	parent.last = child.index
}

func (n Node) set(flag Flag) { n.record().flags |= flag }
