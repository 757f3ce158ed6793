package golang

import (
	"go/ast"
	"strings"

	"assay/internal/ir"
)

func (l *lowerer) isContext(e ast.Expr) bool {
	if call, ok := e.(*ast.CallExpr); ok {
		e = call.Fun
	}
	name := strings.ToLower(lastName(e))
	return lastName(l.typeOf(e)) == "Context" || strings.HasSuffix(name, "context") || strings.HasSuffix(name, "ctx")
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

// contextValue lowers ctx.Value(key), and reports whether the call is that.
func (l *lowerer) contextValue(e *ast.CallExpr) (ir.Value, bool) {
	method, isMethod := e.Fun.(*ast.SelectorExpr)
	if !isMethod || method.Sel.Name != "Value" || len(e.Args) != 1 || !l.isContext(method.X) {
		return ir.None, false
	}
	result := l.emit(l.prepare(e))
	if key := l.contextKey(e.Args[0]); key != "" {
		result = l.b.Call(l.b.Global(builtin+"contextValue"), l.b.Field(l.b.Global("context"), key))
	}
	return result, true
}
