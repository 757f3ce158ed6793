package golang

import (
	"go/ast"
	"strings"

	"assay/internal/ir"
)

// isIterator reports whether an expression is, or calls for, one of the project's iterator functions.
func (l *lowerer) isIterator(e ast.Expr) bool {
	if call, ok := e.(*ast.CallExpr); ok {
		e = withoutArguments(call.Fun)
		if l.isLibraryName(e) {
			return false
		}
	}
	if p, name := l.memberOf(e); p != nil && !p.isLibrary() {
		return p.outline().iterators[name]
	}
	return isIteratorType(l.typeOf(e)) || l.own.outline().iterators[lastName(e)]
}

func isIteratorType(typ ast.Expr) bool { return lastName(typ) == "Seq" || lastName(typ) == "Seq2" }

// yielded runs an iterator function, and returns lists of the first and the second values that it yields.
func (l *lowerer) yielded(iterator ir.Value, at ast.Node) (firsts, seconds ir.Value) {
	lists := [2]ir.Var{l.b.NewVar(""), l.b.NewVar("")}
	for _, list := range lists {
		l.at(at).Set(list, l.filledList())
	}
	yield := l.b.Func(&ir.Func{Span: l.span(at)}, func() {
		values := [2]ir.Value{l.b.Param(ir.ParamDecl{Span: l.span(at)}), l.b.Param(ir.ParamDecl{Span: l.span(at)})}
		for i, list := range lists {
			l.b.Store(l.b.Get(list), ir.Append, values[i])
		}
		l.b.Return(ir.None)
	})
	l.at(at).Call(iterator, yield)
	return l.b.Get(lists[0]), l.b.Get(lists[1])
}

// isLibrarySequence recognises the standard iterators of single values, which are modelled as lists.
func (l *lowerer) isLibrarySequence(e ast.Expr) bool {
	call, ok := e.(*ast.CallExpr)
	if !ok || !l.isLibraryName(call.Fun) {
		return false
	}
	name := lastName(call.Fun)
	return name == "Keys" || name == "Values" || name == "Lines" || strings.HasSuffix(name, "Seq")
}
