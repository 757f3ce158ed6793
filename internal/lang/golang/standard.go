package golang

import (
	"go/ast"
	"strings"

	"assay/internal/ir"
)

// standardCall lowers the few standard functions whose meaning is control flow
// or rests on how an argument is spelled, which no model can say.
func (l *lowerer) standardCall(e *ast.CallExpr) (ir.Value, bool) {
	p, name := l.memberOf(e.Fun)
	switch {
	case p == nil:
		if method, ok := e.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "Value" && len(e.Args) == 1 && l.isContext(method.X) {
			return l.contextValue(e), true
		}
	case name == "WithValue" && l.isPackage(p, "context") && len(e.Args) == 3:
		return l.withValue(e), true
	case name == "ServeFile" && l.isPackage(p, "net/http") && len(e.Args) == 3:
		l.serveFile(e)
		return ir.None, true
	case name == "ContainsFunc" && l.isPackage(p, "strings") && len(e.Args) == 2:
		return l.containsFunc(e), true
	}
	return ir.None, false
}

func (l *lowerer) isContext(e ast.Expr) bool {
	if call, ok := e.(*ast.CallExpr); ok {
		e = call.Fun
	}
	return lastName(l.typeOf(e)) == "Context" || strings.HasSuffix(lastName(e), "Context") || strings.HasSuffix(strings.ToLower(lastName(e)), "ctx")
}

// contextKey names a key that is a literal, or a package's constant, variable or empty struct; else it is "".
// A key means one thing in a whole program, so its values are kept apart from any one
// context: a handler sees what middleware left, and a call that is given a context gets none of it.
func (l *lowerer) contextKey(key ast.Expr) string {
	switch key := key.(type) {
	case *ast.BasicLit:
		return key.Value
	case *ast.CallExpr:
		if l.isConversion(key) {
			return l.contextKey(key.Args[0])
		}
	case *ast.CompositeLit:
		if len(key.Elts) == 0 {
			return l.contextKey(key.Type)
		}
	default:
		if p, name := l.memberOf(key); p != nil {
			return "<" + p.prefix + " " + name + ">"
		}
	}
	return ""
}

func (l *lowerer) withValue(e *ast.CallExpr) ir.Value {
	call := l.prepare(e)
	if key := l.contextKey(e.Args[1]); key != "" {
		l.at(e).Store(l.b.Global("context"), l.b.String(key), call.args[2].Value)
	}
	return l.emit(call)
}

func (l *lowerer) contextValue(e *ast.CallExpr) ir.Value {
	result := l.emit(l.prepare(e))
	key := l.contextKey(e.Args[0])
	if key == "" {
		return result
	}
	return l.b.Call(l.b.Global(builtin+"contextValue"), l.b.Field(l.b.Global("context"), key))
}

// serveFile lowers http.ServeFile, which refuses a request whose own path climbs.
func (l *lowerer) serveFile(e *ast.CallExpr) {
	call := l.prepare(e)
	path := l.at(e).Field(l.b.Field(call.args[1].Value, "URL"), "Path")
	climbs := l.b.Call(l.b.Global("strings.Contains"), path, l.b.String(".."))
	l.b.If(l.b.Unary(ir.Not, climbs), func() { l.emit(call) }, nil)
}

// containsFunc lowers "some character passes" as "not every character fails".
func (l *lowerer) containsFunc(e *ast.CallExpr) ir.Value {
	text, test := l.expr(e.Args[0]), l.b.NewVar("")
	l.b.Set(test, l.expr(e.Args[1]))
	fails := l.b.Func(&ir.Func{Span: l.span(e)}, func() {
		char := l.b.Param(ir.ParamDecl{Span: l.span(e)})
		l.b.Return(l.b.Unary(ir.Not, l.b.Call(l.b.Get(test), char)))
	})
	return l.b.Unary(ir.Not, l.at(e).Call(l.b.Global(builtin+"every"), text, fails))
}

// isIterator reports whether an expression is, or calls for, one of the project's iterator functions.
func (l *lowerer) isIterator(e ast.Expr) bool {
	if call, ok := e.(*ast.CallExpr); ok {
		if e = withoutArguments(call.Fun); l.isLibraryName(e) {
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
