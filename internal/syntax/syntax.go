// Package syntax parses with tree-sitter and hands Go a flat array of nodes,
// so that walking a tree costs no calls into C.
package syntax

// #cgo CFLAGS: -O2
// #include <stdlib.h>
// #include "flatten.h"
import "C"

import (
	"errors"
	"fmt"
	"sync"
	"unsafe"

	sitter "github.com/tree-sitter/go-tree-sitter"
)

// MaxDepth is the deepest syntax tree that is read.
const MaxDepth = 4000

// The ways in which a file is refused.
var (
	ErrTooDeep   = fmt.Errorf("syntax is nested more than %d levels deep", MaxDepth)
	ErrTooCostly = errors.New("parsing takes more work than the limit for a file of this size")
)

// The binding sends every allocation through Go unless this replaces its allocator.
func init() { C.assay_init() }

// A Grammar parses one language.
type Grammar struct {
	language unsafe.Pointer
	once     sync.Once
	kinds    []string
	named    []bool
	fields   []string
}

// NewGrammar wraps the result of a grammar package's Language function.
func NewGrammar(language unsafe.Pointer) *Grammar { return &Grammar{language: language} }

func (g *Grammar) loadNames() {
	language := sitter.NewLanguage(g.language)
	for id := range uint16(language.NodeKindCount()) {
		kind := language.NodeKindForId(id)
		g.kinds = append(g.kinds, kind)
		g.named = append(g.named, language.NodeKindIsNamed(id) && !isComment(kind))
	}
	g.fields = make([]string, language.FieldCount()+1)
	for id := 1; id < len(g.fields); id++ {
		g.fields[id] = language.FieldNameForId(uint16(id))
	}
}

// Parse reads source, which is UTF-8 with LF line ends, and returns its root.
func (g *Grammar) Parse(source string) (Node, error) {
	g.once.Do(g.loadNames)
	text := (*C.char)(unsafe.Pointer(unsafe.StringData(source)))
	flat := C.assay_parse(g.language, text, C.uint32_t(len(source)), MaxDepth)
	defer C.free(unsafe.Pointer(flat.nodes))
	switch flat.status {
	case C.ASSAY_OK:
		t, _ := spareTrees.Get().(*tree)
		nodes := append(t.nodes[:0], unsafe.Slice((*flatNode)(unsafe.Pointer(flat.nodes)), flat.count)...)
		*t = tree{grammar: g, source: source, nodes: nodes, hasError: flat.has_error != 0}
		return Node{tree: t}, nil
	case C.ASSAY_TOO_DEEP:
		return Node{}, ErrTooDeep
	case C.ASSAY_TOO_COSTLY:
		return Node{}, ErrTooCostly
	default:
		return Node{}, errors.New("the parser failed")
	}
}

var spareTrees = sync.Pool{New: func() any { return &tree{} }}

// Release lets a later parse reuse the memory of the node's tree. No node of that tree may be used afterwards.
func (n Node) Release() {
	if n.tree != nil {
		spareTrees.Put(n.tree)
	}
}
