package golang

import (
	"go/ast"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
)

// restrictingTag matches a field that decoders skip, or in which a validator allows no free text.
var restrictingTag = lazyregexp.New(`json:"-"|` +
	`(?:binding|validate):"(?:[^"]*,)?(?:oneof=|(?:alpha|alphanum|numeric|number|uuid4?|hexadecimal)[,"])`)

func (l *lowerer) holdsNoFreeText(field *ast.Field) bool {
	if slice, ok := field.Type.(*ast.ArrayType); ok {
		return l.kindOf(slice.Elt) == numberKind
	}
	return field.Tag != nil && restrictingTag.MatchString(field.Tag.Value) && l.kindOf(field.Type) <= boolKind
}

func (l *lowerer) fields(structure *ast.StructType) []ir.Field {
	fields := make([]ir.Field, 0, structure.Fields.NumFields())
	for _, field := range structure.Fields.List {
		typ := l.typeName(field.Type)
		if l.holdsNoFreeText(field) {
			typ = l.b.NameOf(ir.Global{Name: builtin + "restricted"})
		}
		if field.Names == nil {
			fields = append(fields, ir.Field{Name: lastName(field.Type), Type: typ, Embedded: true})
		}
		for _, name := range field.Names {
			fields = append(fields, ir.Field{Name: name.Name, Type: typ})
		}
	}
	return fields
}

// class lowers a type declaration. Its methods are exported under global, if that is not "".
func (l *lowerer) class(spec *ast.TypeSpec, global string) ir.Value {
	if spec.Assign.IsValid() && lastName(spec.Type) != "" {
		return l.at(spec).Name(l.typeName(spec.Type))
	}
	decl := &ir.ClassDecl{Name: spec.Name.Name, Global: global}
	var bases []ir.Value
	addBase := func(typ ast.Expr) {
		if name := l.typeName(typ); name != 0 {
			bases = append(bases, l.b.Name(name))
		}
	}
	switch typ := spec.Type.(type) {
	case *ast.StructType:
		decl.Fields = l.fields(typ)
	case *ast.InterfaceType:
		decl.Structural, decl.Signatures = true, signaturesOf(typ)
		for _, method := range typ.Methods.List {
			if method.Names == nil {
				addBase(method.Type)
			}
		}
	default:
		addBase(typ)
	}
	return l.at(spec).Class(decl, bases...)
}
