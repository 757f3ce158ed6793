package golang

import (
	"go/ast"
)

// A kind is the underlying sort of a type.
type kind uint8

const (
	notAType kind = iota
	// opaqueKind is a library's type, or one defined from another named type.
	opaqueKind
	textKind
	charKind
	numberKind
	boolKind
	structKind
	interfaceKind
	arrayKind
	sliceKind
	mapKind
	channelKind
	// referenceKind is a pointer or a function.
	referenceKind
)

func (k kind) isNumeric() bool { return k == numberKind || k == boolKind }

func (k kind) isCopied() bool { return k == structKind || k == arrayKind }

// lacksClass reports whether values of the kind do not carry their type's methods with them.
func (k kind) lacksClass() bool { return k > opaqueKind && k != structKind && k != interfaceKind }

func predeclaredKind(name string) kind {
	switch name {
	case "string":
		return textKind
	case "byte", "rune":
		return charKind
	case "int", "int8", "int16", "int32", "int64", "uint", "uint8", "uint16", "uint32", "uint64", "uintptr",
		"float32", "float64", "complex64", "complex128":
		return numberKind
	case "bool":
		return boolKind
	case "any", "error", "comparable":
		return interfaceKind
	}
	return notAType
}

func isPredeclared(name string) bool {
	switch name {
	case "nil", "true", "false", "iota", "append", "cap", "clear", "close", "complex", "copy", "delete", "imag", "len",
		"make", "max", "min", "new", "panic", "print", "println", "real", "recover":
		return true
	}
	return predeclaredKind(name) != notAType
}

// writtenKind is the kind that a type's own syntax shows.
func writtenKind(typ ast.Expr) kind {
	switch typ := ast.Unparen(typ).(type) {
	case *ast.Ident:
		return max(predeclaredKind(typ.Name), opaqueKind)
	case *ast.StructType:
		return structKind
	case *ast.InterfaceType:
		return interfaceKind
	case *ast.ArrayType:
		if typ.Len != nil {
			return arrayKind
		}
		return sliceKind
	case *ast.Ellipsis:
		return sliceKind
	case *ast.MapType:
		return mapKind
	case *ast.ChanType:
		return channelKind
	case *ast.StarExpr, *ast.FuncType:
		return referenceKind
	}
	return opaqueKind
}

// kindOf classifies an expression that may be a type. All of a library's names are opaque.
func (l *lowerer) kindOf(e ast.Expr) kind {
	switch e := withoutArguments(e).(type) {
	case *ast.Ident, *ast.SelectorExpr:
		if v := l.variableOf(e); v != 0 {
			if spec := l.variables[v].spec; spec != nil {
				return writtenKind(spec.Type)
			}
			return notAType
		}
		switch p, name := l.memberOf(e); {
		case p != nil && p.isLibrary():
			return opaqueKind
		case p != nil:
			return p.outline().members[name].kind
		}
		if name, ok := e.(*ast.Ident); ok {
			return predeclaredKind(name.Name)
		}
	case *ast.StarExpr:
		if l.kindOf(baseType(e)) != notAType {
			return referenceKind
		}
	case *ast.StructType, *ast.InterfaceType, *ast.ArrayType, *ast.Ellipsis, *ast.MapType, *ast.ChanType, *ast.FuncType:
		return writtenKind(e)
	}
	return notAType
}
