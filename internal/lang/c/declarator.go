package c

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// hasSpecifier reports whether a declaration has a word such as static or const.
func hasSpecifier(declaration syntax.Node, text string) bool {
	for child := range declaration.Children() {
		if kind := child.Kind(); (kind == "storage_class_specifier" || kind == "type_qualifier") && child.Text() == text {
			return true
		}
	}
	return false
}

// innerDeclarator is the declarator that this one wraps, if any.
func innerDeclarator(n syntax.Node) syntax.Node {
	switch n.Kind() {
	case "parenthesized_declarator", "abstract_parenthesized_declarator", "attributed_declarator":
		return n.Child(0)
	}
	return n.Field("declarator")
}

// declaredName returns the name in a declarator, which is absent in an abstract one.
func declaredName(n syntax.Node) syntax.Node {
	for n.Exists() && strings.HasSuffix(n.Kind(), "declarator") {
		n = innerDeclarator(n)
	}
	return n
}

// nearestDeclarator returns the part of a declarator that says what the name itself is.
func nearestDeclarator(n syntax.Node) (nearest syntax.Node) {
	for ; n.Exists(); n = innerDeclarator(n) {
		switch n.Kind() {
		case "pointer_declarator", "array_declarator", "function_declarator":
			nearest = n
		}
	}
	return nearest
}

func declaresFunction(n syntax.Node) bool {
	return nearestDeclarator(n).Kind() == "function_declarator"
}

// withAttributes adds to a function's type what its declaration says of it.
func withAttributes(function *ctype, declaration syntax.Node) *ctype {
	head := declaration.Text()
	head = head[:len(head)-len(declaration.Field("body").Text())]
	marked := *function
	marked.noReturn = strings.Contains(head, "oreturn") || strings.Contains(head, "NORETURN")
	return &marked
}

// baseType is the type that a declaration's declarators build on.
func (l *lowerer) baseType(declaration syntax.Node) *ctype {
	return l.specifiedType(declaration.Field("type"))
}

// typeName reads a declaration with one declarator or none, as in a cast or a parameter.
func (l *lowerer) typeName(n syntax.Node) *ctype {
	return l.declaredType(l.baseType(n), n.Field("declarator"))
}

var primitiveTypes = map[string]*ctype{
	"char": charType, "int": intType, "void": voidType, "bool": boolType, "_Bool": boolType,
	"float": floatType, "double": doubleType,
}

func (l *lowerer) specifiedType(n syntax.Node) *ctype {
	switch n.Kind() {
	case "primitive_type", "type_identifier":
		return l.namedType(n.Text())
	case "sized_type_specifier":
		return sizedType(n)
	case "struct_specifier", "union_specifier":
		return l.recordType(n)
	case "enum_specifier":
		l.declareEnumerators(n.Field("body"))
		return intType
	case "macro_type_specifier": // typeof(name)
		operand := strings.TrimSpace(n.Field("type").Text())
		if sym := l.lookup(symbolName{text: operand}); sym != nil && n.Field("name").Text() == "typeof" {
			return sym.typ
		}
	}
	return unknownType
}

func (l *lowerer) namedType(name string) *ctype {
	if t := primitiveTypes[name]; t != nil {
		return t
	}
	if sym := l.lookup(symbolName{text: name}); sym != nil && sym.kind == typeSymbol {
		return sym.typ
	}
	return &ctype{name: name}
}

func sizedType(n syntax.Node) *ctype {
	size, unsigned := intType.size, false
	for child := range n.All() {
		switch child.Text() {
		case "unsigned":
			unsigned = true
		case "char":
			size = 1
		case "short":
			size = 2
		case "long":
			size = 8
		case "double":
			return &ctype{kind: floatKind, size: 16, align: 16}
		case "signed", "int", "const", "volatile":
		default:
			return unknownType
		}
	}
	return integerType(size, unsigned)
}

func (l *lowerer) recordType(n syntax.Node) *ctype {
	tag, body := symbolName{n.Field("name").Text(), true}, n.Field("body")
	if !body.Exists() {
		if sym := l.lookup(tag); sym != nil {
			return sym.typ
		}
		return &ctype{kind: recordKind, name: tag.text}
	}
	t := &ctype{kind: recordKind, name: tag.text, union: n.Kind() == "union_specifier"}
	if tag.text == "" {
		t.name = body.Text()
	}
	if l.depth == 0 {
		t.define = func() { l.atFileScope(func() { t.layOut(l.members(nil, body)) }) }
		return t
	}
	l.bind(tag, &symbol{typ: t})
	t.layOut(l.members(nil, body))
	return t
}

// members appends a record's fields. Bit-fields and broken syntax leave the later ones unplaced.
func (l *lowerer) members(members []member, body syntax.Node) []member {
	for n := range body.Children() {
		switch n.Kind() {
		case "preproc_if", "preproc_else":
			members = l.members(members, n)
		case "ERROR":
			members = append(members, member{typ: unknownType})
		case "field_declaration":
			base, placed := l.baseType(n), !n.Find("bitfield_clause").Exists() && !n.Find("ERROR").Exists()
			if !n.Field("declarator").Exists() && n.Field("type").Field("body").Exists() {
				members = append(members, member{typ: base, placed: placed})
			}
			for child := range n.All() {
				if child.FieldName() == "declarator" {
					members = append(members, member{name: declaredName(child).Text(), typ: l.declaredType(base, child), placed: placed})
				}
			}
		}
	}
	return members
}

func (l *lowerer) declareEnumerators(body syntax.Node) {
	next, known := int64(0), true
	for n := range body.Children() {
		if value := n.Field("value"); value.Exists() {
			next, known = l.constant(value)
		}
		known = known && n.Kind() == "enumerator"
		name := symbolName{text: n.Field("name").Text()}
		if known {
			l.bind(name, &symbol{kind: constantSymbol, typ: intType, value: next})
		} else {
			l.bind(name, &symbol{kind: externalSymbol, typ: intType})
		}
		next++
	}
}

// declaredType applies a declarator to a base type.
func (l *lowerer) declaredType(t *ctype, n syntax.Node) *ctype {
	for ; n.Exists(); n = innerDeclarator(n) {
		switch n.Kind() {
		case "pointer_declarator", "abstract_pointer_declarator":
			t = pointerTo(t)
		case "array_declarator", "abstract_array_declarator":
			t = l.arrayType(t, n.Field("size"))
		case "function_declarator", "abstract_function_declarator":
			t = l.functionType(t, n.Field("parameters"))
		}
	}
	return t
}

func (l *lowerer) arrayType(element *ctype, size syntax.Node) *ctype {
	if !size.Exists() {
		return arrayOf(element, 0)
	}
	length := l.value(size)
	n, known := l.integer(length)
	t := arrayOf(element, n)
	if !known {
		t.name = size.Text()
	}
	if t.size == 0 && !l.dry && l.depth > 0 {
		t.sizeVar = l.b.NewVar("")
		l.b.Set(t.sizeVar, l.arithmetic(ir.Mul, length, l.sizeOf(element), size).Value)
	}
	return t
}

func (l *lowerer) functionType(result *ctype, parameters syntax.Node) *ctype {
	t, dry := &ctype{kind: functionKind, element: result}, l.dry
	l.dry = true
	for n := range parameters.Children() {
		if n.Kind() != "parameter_declaration" {
			continue
		}
		if typ := l.typeName(n); typ != voidType {
			t.members = append(t.members, member{typ: typ.decayed()})
		}
	}
	l.dry = dry
	return t
}
