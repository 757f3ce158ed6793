package golang

import (
	"go/ast"

	"assay/internal/ir"
)

// zero is the value of a variable that nothing has assigned.
func (l *lowerer) zero(typ ast.Expr) ir.Value {
	switch l.kindOf(typ) {
	case textKind:
		return l.b.String("")
	case numberKind, charKind:
		return l.b.Int(0)
	case boolKind:
		return ir.False
	case structKind, opaqueKind:
		return l.instance(typ, typ)
	case arrayKind:
		return l.filledList()
	case sliceKind:
		return l.b.Alloc(ir.List)
	case mapKind:
		return l.b.Alloc(ir.Map)
	case notAType:
		return ir.None
	default:
		return ir.Null
	}
}

// filledList is a list that holds some number of zero values.
func (l *lowerer) filledList() ir.Value {
	list := l.b.Alloc(ir.List)
	l.b.Store(list, ir.AnyElement, ir.None)
	return list
}

// instance makes an empty value of a struct type or of a library's type.
func (l *lowerer) instance(typ ast.Expr, at ast.Node) ir.Value {
	class := l.typeValue(typ)
	return l.at(at).CallAs(ir.Construct, class, ir.None, nil)
}

func (l *lowerer) typeValue(typ ast.Expr) ir.Value {
	if structure, ok := ast.Unparen(typ).(*ast.StructType); ok {
		return l.b.Class(&ir.ClassDecl{Fields: l.fields(structure)})
	}
	return l.expr(withoutArguments(typ))
}

// composite lowers a literal of a type, which is nil where it is left out and not known.
func (l *lowerer) composite(e *ast.CompositeLit, typ ast.Expr) ir.Value {
	if pointer, ok := typ.(*ast.StarExpr); ok {
		typ = pointer.X
	}
	isKeyed := false
	if len(e.Elts) > 0 {
		_, isKeyed = e.Elts[0].(*ast.KeyValueExpr)
	}
	var object ir.Value
	kind := l.kindOf(typ)
	l.at(e)
	switch {
	case kind == structKind:
		return l.structLiteral(e, typ)
	case kind == opaqueKind:
		object = l.instance(typ, e)
	case kind == mapKind:
		object = l.b.Alloc(ir.Map)
	case kind == notAType && isKeyed:
		object = l.b.Alloc(ir.Record)
	case kind == arrayKind && len(e.Elts) == 0:
		object = l.filledList()
	default:
		object = l.b.Alloc(ir.List)
	}
	elementType := l.elementType(typ)
	for _, element := range e.Elts {
		key, content := ir.Append, element
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			key, content = l.compositeKey(pair.Key, kind), pair.Value
		}
		value := l.compositeElement(content, elementType)
		l.at(element).Store(object, key, value)
	}
	return object
}

// compositeKey tells a field's name from a key's value, by custom where the type is out of view.
func (l *lowerer) compositeKey(key ast.Expr, of kind) ir.Value {
	if name, ok := key.(*ast.Ident); ok && (of == notAType || of == opaqueKind && name.IsExported()) {
		return l.b.String(name.Name)
	}
	return l.expr(key)
}

func (l *lowerer) compositeElement(e, typ ast.Expr) ir.Value {
	literal, ok := e.(*ast.CompositeLit)
	if !ok || literal.Type != nil {
		return l.passed(e)
	}
	return l.composite(literal, typ)
}

func (l *lowerer) structLiteral(e *ast.CompositeLit, typ ast.Expr) ir.Value {
	fields := make([]ir.Arg, len(e.Elts))
	for i, element := range e.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			fields[i].Keyword, element = l.b.String(lastName(pair.Key)), pair.Value
		}
		fields[i].Value = l.passed(element)
	}
	class := l.typeValue(typ)
	return l.at(e).CallAs(ir.Construct, class, ir.None, fields)
}
