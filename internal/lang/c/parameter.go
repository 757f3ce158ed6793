package c

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/memory"
)

// parameters declares a function's parameters, in the old style too.
func (l *lowerer) parameters(definition, list *node) {
	var dataSize int64 // of the elements that the previous parameter points to, if it is a buffer
	for n := range list.list() {
		switch n.kind {
		case declarationNode:
			l.dry = true
			typ := l.typeName(n)
			l.dry = false
			name, note := n.part(listed).name(), typ.decayed().note()
			if dataSize != 0 && typ.isInteger() && isLengthName(name) {
				note.Form, note.Size = memory.Extent, int32(dataSize)
			}
			if typ != voidType {
				l.parameter(name, typ, note, n)
			}
			dataSize = bufferElementSize(n, typ.decayed())
		case identifierNode:
			typ := l.oldStyleType(definition, n.text)
			l.parameter(n.text, typ, typ.decayed().note(), n)
		case ellipsisNode:
			rest := l.b.NewVar("...")
			l.b.Set(rest, l.b.Param(ir.ParamDecl{Name: "...", Kind: ir.Rest, Span: n.span}))
			l.bind(symbolName{text: "..."}, &symbol{kind: localSymbol, typ: unknownType, v: rest})
		}
	}
}

// bufferElementSize is the size of the constant data or the bytes that a parameter points to, or else 0.
func bufferElementSize(parameter *node, typ *ctype) int64 {
	element := typ.target()
	isBytes := element.isInteger() && element.size == 1
	if typ.isPointer() && (parameter.has(constSpecifier) || isBytes) {
		return element.sizeOf()
	}
	return 0
}

func isLengthName(name string) bool {
	name = strings.ToLower(name)
	return name == "n" || slices.ContainsFunc([]string{"len", "length", "size", "sz", "count", "bytes"}, func(ending string) bool {
		return strings.HasSuffix(name, ending)
	})
}

func (l *lowerer) oldStyleType(definition *node, name string) *ctype {
	for declaration := range definition.list() {
		for n := range declaration.list() {
			if declaration.kind == declarationNode && n.name() == name {
				return l.declaredType(l.baseType(declaration), n)
			}
		}
	}
	return intType
}

func (l *lowerer) parameter(name string, typ *ctype, note memory.Note, n *node) {
	typ = typ.decayed()
	numeric := typ.kind == floatKind || typ.isInteger() && typ.size > 1
	value := l.noted(l.b.Param(ir.ParamDecl{Name: name, Numeric: numeric, Span: n.span}), note)
	if fn := l.b.Current(); (fn.Name == "main" || fn.Name == "wmain") && len(fn.Params) > 1 {
		// Models know the command line and the environment as the results of this call.
		value = l.noted(l.b.Call(l.b.Global("<command line>")), typ.note())
	}
	sym := l.declareLocal(name, typ)
	if typ.kind == recordKind { // passed by value
		copied := l.allocate(ir.Stack, typ, memory.Ordinary, n)
		l.copyRecord(copied, value, typ, n)
		value = copied
	}
	l.b.Set(sym.v, value)
}
