package golang

import (
	"go/ast"
	"go/token"
	"slices"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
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

func (l *lowerer) isLibraryName(e ast.Expr) bool {
	p, _ := l.memberOf(withoutArguments(e))
	return p != nil && p.isLibrary()
}

func (l *lowerer) memberName(p *pkg, name string) ir.NameID {
	if !slices.Contains(l.dotImports, p) {
		return l.b.NameOf(ir.Global{Name: p.prefix + "." + name})
	}
	return l.b.NameOf(l.candidates(p, name)...)
}

// candidates lists what a member may be: one of a dot-imported library may as well be another's.
func (l *lowerer) candidates(p *pkg, name string) []ir.Global {
	names := []ir.Global{{Name: p.prefix + "." + name}}
	if p.isLibrary() && slices.Contains(l.dotImports, p) {
		for _, other := range l.dotImports {
			if other != p && other.isLibrary() {
				names = append(names, ir.Global{Name: other.prefix + "." + name})
			}
		}
	}
	return names
}

// isPackage reports whether a member that was found in p may belong to the library with that path.
func (l *lowerer) isPackage(p *pkg, path string) bool {
	return p.prefix == path || p.isLibrary() && slices.Contains(l.dotImports, p) &&
		slices.ContainsFunc(l.dotImports, func(other *pkg) bool { return other.prefix == path })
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

// predeclared returns the name of the built-in that an expression is, or "".
func (l *lowerer) predeclared(e ast.Expr) string {
	if name, ok := ast.Unparen(e).(*ast.Ident); ok && isPredeclared(name.Name) && l.scope.Lookup(name.Name) == 0 {
		if p, _ := l.memberOf(name); p == nil {
			return name.Name
		}
	}
	return ""
}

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

// restrictingTag matches a field that decoders skip, or in which a validator allows no free text.
var restrictingTag = lazyregexp.New(`json:"-"|(?:binding|validate):"(?:[^"]*,)?(?:oneof=|(?:alpha|alphanum|numeric|number|uuid4?|hexadecimal)[,"])`)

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
