package golang

import (
	"go/ast"
	"slices"

	"assay/internal/ir"
)

// vectorTakers take an initialisation vector or a nonce as their second argument.
var vectorTakers = []string{"NewCBCEncrypter", "NewCFBEncrypter", "NewCTR", "NewOFB", "Seal"}

// fixedVector lowers a vector that nothing has filled as a constant, which is what models look for.
// It must run before the call's arguments are lowered, since that uses them.
func (l *lowerer) fixedVector(e *ast.CallExpr) (ir.Value, bool) {
	if len(e.Args) < 2 || !slices.Contains(vectorTakers, lastName(e.Fun)) {
		return ir.None, false
	}
	vector := e.Args[1]
	if part, ok := vector.(*ast.SliceExpr); ok {
		vector = part.X
	}
	if v := l.variableOf(vector); l.makesFixedBytes(vector) || v != 0 && l.variables[v].holdsFixedBytes {
		return l.b.String("fixed bytes"), true
	}
	return ir.None, false
}

// makesFixedBytes recognises make([]byte, n) and a list of bytes that are all literals.
func (l *lowerer) makesFixedBytes(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.CallExpr:
		return l.predeclared(e.Fun) == "make" && len(e.Args) == 2 && isBytes(e.Args[0])
	case *ast.CompositeLit:
		isComputed := func(element ast.Expr) bool { return !isInteger(element) && !isCharacter(element) }
		return isBytes(e.Type) && !slices.ContainsFunc(e.Elts, isComputed)
	}
	return false
}

func isBytes(typ ast.Expr) bool {
	list, ok := typ.(*ast.ArrayType)
	return ok && lastName(list.Elt) == "byte"
}
