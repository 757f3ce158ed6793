package golang

import (
	"go/ast"
	"go/token"
	"slices"

	"assay/internal/ir"
)

// withoutArguments strips the type arguments from a generic type.
func withoutArguments(typ ast.Expr) ast.Expr {
	switch generic := ast.Unparen(typ).(type) {
	case *ast.IndexExpr:
		return generic.X
	case *ast.IndexListExpr:
		return generic.X
	default:
		return generic
	}
}

// baseType strips pointers and type arguments.
func baseType(typ ast.Expr) ast.Expr {
	for {
		pointer, ok := ast.Unparen(typ).(*ast.StarExpr)
		if !ok {
			return withoutArguments(typ)
		}
		typ = pointer.X
	}
}

// lastName is a type's or a member's name without its qualifier, or "".
func lastName(e ast.Expr) string {
	switch e := baseType(e).(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

// typeName is the name that gives an unknown value of the type its members, or 0.
func (l *lowerer) typeName(typ ast.Expr) ir.NameID {
	typ = baseType(typ)
	if name := l.declaredType(typ); name != 0 {
		return name
	}
	switch l.kindOf(typ) {
	case textKind:
		return l.b.NameOf(ir.Global{Name: builtin + "string"})
	case numberKind:
		return l.b.NameOf(ir.Global{Name: builtin + "number"})
	default:
		return 0
	}
}

// typed says of a value what its declared type enforces.
func (l *lowerer) typed(value ir.Value, typ ast.Expr) ir.Value {
	if typ == nil || value.IsConst() {
		return value
	}
	return l.b.Typed(value, l.declaredType(baseType(typ)))
}

// declaredType names a type that a package declares, or returns 0.
func (l *lowerer) declaredType(typ ast.Expr) ir.NameID {
	switch p, name := l.memberOf(typ); {
	case p == nil:
		return 0
	case p.isLibrary(): // even with no model, its methods are not the project's
		return l.b.NameOf(append(l.candidates(p, name), ir.Global{Name: builtin + "foreign"})...)
	default:
		return l.memberName(p, name)
	}
}

// underlying looks through a type that this file declares.
func (l *lowerer) underlying(typ ast.Expr) ast.Expr {
	if v := l.variableOf(withoutArguments(typ)); v != 0 && l.variables[v].spec != nil {
		return l.variables[v].spec.Type
	}
	return ast.Unparen(typ)
}

// elementType is the type of what a container holds, or nil.
func (l *lowerer) elementType(container ast.Expr) ast.Expr {
	switch container := l.underlying(container).(type) {
	case *ast.ArrayType:
		return container.Elt
	case *ast.Ellipsis:
		return container.Elt
	case *ast.MapType:
		return container.Value
	case *ast.ChanType:
		return container.Value
	}
	return nil
}

// fieldType is the type of a field of a struct that this file declares, or nil.
func (l *lowerer) fieldType(holder ast.Expr, name string) ast.Expr {
	structure, ok := l.underlying(baseType(holder)).(*ast.StructType)
	if !ok {
		return nil
	}
	for _, field := range structure.Fields.List {
		if slices.ContainsFunc(field.Names, func(declared *ast.Ident) bool { return declared.Name == name }) {
			return field.Type
		}
	}
	return nil
}

// maxTypeSteps is how many fields, subscripts and operators typeOf looks through.
const maxTypeSteps = 4

// typeOf returns an expression's type where it is plain to see, or nil.
func (l *lowerer) typeOf(e ast.Expr) ast.Expr { return l.typeWithin(e, maxTypeSteps) }

func (l *lowerer) typeWithin(e ast.Expr, steps int) ast.Expr {
	if steps == 0 {
		return nil
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if v := l.scope.Lookup(e.Name); v != 0 {
			return l.variables[v].typ
		}
	case *ast.CompositeLit:
		return e.Type
	case *ast.TypeAssertExpr:
		return e.Type
	case *ast.IndexExpr:
		return l.elementType(l.typeWithin(e.X, steps-1))
	case *ast.SelectorExpr:
		return l.fieldType(l.typeWithin(e.X, steps-1), e.Sel.Name)
	case *ast.UnaryExpr:
		if inner := l.typeWithin(e.X, steps-1); e.Op == token.AND && inner != nil {
			return &ast.StarExpr{X: inner}
		}
	case *ast.CallExpr:
		switch {
		case len(e.Args) == 0:
		case l.predeclared(e.Fun) == "make":
			return e.Args[0]
		case l.predeclared(e.Fun) == "new":
			return &ast.StarExpr{X: e.Args[0]}
		case l.isConversion(e):
			return e.Fun
		default:
			if generic, ok := e.Fun.(*ast.IndexExpr); ok && l.declarationOf(generic.X).givesTypeArgument {
				return generic.Index
			}
		}
	}
	return nil
}
