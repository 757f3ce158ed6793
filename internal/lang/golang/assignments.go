package golang

import (
	"go/ast"
	"go/token"

	"assay/internal/ir"
)

func (l *lowerer) assignment(s *ast.AssignStmt) {
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		// go/token lists the assigning operators in the order of the plain ones.
		operation := &ast.BinaryExpr{X: s.Lhs[0], Op: s.Tok - token.ADD_ASSIGN + token.ADD, OpPos: s.TokPos, Y: s.Rhs[0]}
		l.assign(s.Lhs[0], l.binary(operation), s)
		return
	}
	if len(s.Lhs) == 2 && lastName(s.Lhs[1]) == "_" {
		l.noteUncheckedToken(s.Rhs[0])
	}
	values := l.values(s.Rhs, len(s.Lhs))
	types := make([]ast.Expr, len(s.Lhs))
	if s.Tok == token.DEFINE {
		for i := range min(len(s.Rhs), len(types)) {
			types[i] = l.typeOf(s.Rhs[i])
		}
	}
	for i, target := range s.Lhs {
		l.bind(target, s.Tok, values[i], types[i], s)
		if s.Tok == token.DEFINE && len(s.Rhs) == len(s.Lhs) {
			l.noteInitial(l.variableOf(target), s.Rhs[i])
		}
	}
}

// noteInitial remembers what the spelling of a variable's first value shows.
func (l *lowerer) noteInitial(v ir.Var, initial ast.Expr) {
	if v != 0 {
		l.variables[v].literal, _ = initial.(*ast.BasicLit)
		l.variables[v].holdsFixedBytes = l.makesFixedBytes(initial)
	}
}

// values lowers the right side of an assignment to count values.
func (l *lowerer) values(list []ast.Expr, count int) []ir.Value {
	if len(list) == 1 && count > 1 {
		return l.several(ast.Unparen(list[0]), count)
	}
	values := make([]ir.Value, max(count, len(list)))
	for i, e := range list {
		values[i] = l.passed(e)
	}
	return values
}

// several lowers one expression that has several values: a call, or a form with "comma ok".
func (l *lowerer) several(e ast.Expr, count int) []ir.Value {
	values := make([]ir.Value, count)
	switch e := e.(type) {
	case *ast.CallExpr:
		return l.unpack(l.expr(e), count)
	case *ast.IndexExpr:
		table, key := l.expr(e.X), l.expr(e.Index)
		values[0], values[1] = l.element(e, table, key), l.b.Binary(ir.In, key, table)
	case *ast.TypeAssertExpr:
		subject := l.expr(e.X)
		values[0], values[1] = l.convert(subject, e.Type), l.hasType(subject, e.Type)
	default:
		values[0] = l.expr(e)
	}
	return values
}

// passed lowers a value that is handed on, which copies a struct or an array.
func (l *lowerer) passed(e ast.Expr) ir.Value {
	value := l.expr(e)
	switch e.(type) {
	case *ast.StarExpr:
		return l.b.Unary(ir.Copy, value)
	case *ast.Ident, *ast.IndexExpr, *ast.SelectorExpr:
		if l.kindOf(l.typeOf(e)).isCopied() {
			return l.b.Unary(ir.Copy, value)
		}
	}
	return value
}

// bind assigns to a target, or with := declares it if it is new in this scope.
func (l *lowerer) bind(target ast.Expr, how token.Token, value ir.Value, typ ast.Expr, at ast.Node) {
	name, ok := target.(*ast.Ident)
	switch {
	case ok && name.Name == "_":
	case ok && how == token.DEFINE && l.scope.Own(name.Name) == 0:
		l.at(at).Set(l.declare(name.Name, variable{typ: typ}), value)
	default:
		l.assign(target, value, at)
	}
}

func (l *lowerer) assign(target ast.Expr, value ir.Value, at ast.Node) {
	target = ast.Unparen(target)
	if v := l.variableOf(target); v != 0 {
		l.variables[v].isFailure, l.variables[v].holdsFixedBytes = false, false
		l.at(at).Set(v, l.typed(value, l.variables[v].typ))
		return
	}
	if l.fn.branches > 0 && isDebugSetting(lastName(target)) {
		value = ir.None
	}
	holder, key := l.place(target)
	l.at(at).Store(holder, key, value)
	// A pointer to a struct is the struct itself, whose fields are all replaced.
	if pointer, ok := target.(*ast.StarExpr); ok && l.kindOf(baseType(l.typeOf(pointer.X))) == structKind {
		l.b.StoreAs(ir.Spread, holder, ir.None, value)
	}
}

// place returns the object and key of a target that is no variable of this file.
func (l *lowerer) place(target ast.Expr) (holder, key ir.Value) {
	if p, name := l.memberOf(target); p != nil {
		return l.at(target).Global(p.prefix), l.b.String(name)
	}
	switch target := target.(type) {
	case *ast.SelectorExpr:
		return l.expr(target.X), l.b.String(target.Sel.Name)
	case *ast.IndexExpr:
		return l.expr(target.X), l.expr(target.Index)
	case *ast.StarExpr:
		return l.expr(target.X), ir.Deref
	}
	return l.expr(target), ir.None
}

// address lowers &target.
func (l *lowerer) address(target ast.Expr) ir.Value {
	target = ast.Unparen(target)
	if l.kindOf(l.typeOf(target)) == structKind {
		return l.expr(target)
	}
	if v := l.variableOf(target); v != 0 {
		l.variables[v].isAddressed, l.variables[v].holdsFixedBytes = true, false
		return l.at(target).Address(v)
	}
	switch target := target.(type) {
	case *ast.Ident, *ast.SelectorExpr:
		holder, key := l.place(target)
		return l.at(target).Pointer(holder, key)
	case *ast.IndexExpr:
		if kind := l.kindOf(l.typeOf(target)); kind == interfaceKind || kind == textKind {
			return l.expr(target.X) // what fills the element fills its list
		}
	}
	return l.expr(target)
}
