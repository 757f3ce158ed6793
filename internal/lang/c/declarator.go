package c

import (
	"strconv"

	"assay/internal/ir"
)

// baseType is the type that a declaration's declarators build on.
func (l *lowerer) baseType(declaration *node) *ctype {
	return l.specifiedType(declaration.part(typeRole))
}

// typeName reads a declaration with one declarator or none, as in a cast or a parameter.
func (l *lowerer) typeName(n *node) *ctype {
	return l.declaredType(l.baseType(n), n.part(listed))
}

var primitiveTypes = map[string]*ctype{
	"char": charType, "int": intType, "void": voidType, "bool": boolType, "_Bool": boolType,
	"float": floatType, "double": doubleType, "long double": {kind: floatKind, size: 16, align: 16},
	"short": integerType(2, false), "long": longType,
}

func (l *lowerer) specifiedType(n *node) *ctype {
	switch n.kind {
	case namedTypeNode:
		t := l.namedType(n.text)
		if n.has(unsignedSpecifier) && t.isInteger() {
			return integerType(t.size, true)
		}
		return t
	case structNode, unionNode:
		return l.recordType(n)
	case enumNode:
		l.declareEnumerators(n.part(bodyRole))
		return intType
	case typeofNode:
		return l.measuredType(n)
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

func (l *lowerer) recordType(n *node) *ctype {
	tag, body := symbolName{n.text, true}, n.part(bodyRole)
	if !body.exists() {
		if sym := l.lookup(tag); sym != nil {
			return sym.typ
		}
		return &ctype{kind: recordKind, name: tag.text}
	}
	t := withPointer(&ctype{kind: recordKind, name: tag.text, union: n.kind == unionNode})
	if tag.text == "" {
		t.name = "the record at " + strconv.Itoa(int(body.span.Start))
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
func (l *lowerer) members(members []member, body *node) []member {
	for n := range body.list() {
		switch n.kind {
		case variantsNode:
			members = l.members(l.members(members, n.part(thenRole)), n.part(elseRole))
		case brokenNode:
			members = append(members, member{typ: unknownType})
		case declarationNode:
			base := l.baseType(n)
			if !n.part(listed).exists() && n.part(typeRole).part(bodyRole).exists() {
				members = append(members, member{typ: base, placed: true})
			}
			for declarator := range n.list() {
				if declarator.name() == "" { // padding, or a mistake that could put a record inside itself
					members = append(members, member{typ: unknownType})
					continue
				}
				isBitField := declarator.part(widthRole).exists()
				members = append(members, member{name: declarator.name(), typ: l.declaredType(base, declarator), placed: !isBitField})
			}
		}
	}
	return members
}

func (l *lowerer) declareEnumerators(body *node) {
	next, known := int64(0), true
	for n := range body.list() {
		if value := n.part(valueRole); value.exists() {
			next, known = l.constant(value)
		}
		known = known && n.kind == enumeratorNode
		name := symbolName{text: n.text}
		if known {
			l.bind(name, &symbol{kind: constantSymbol, typ: intType, value: next})
		} else {
			l.bind(name, &symbol{kind: externalSymbol, typ: intType})
		}
		next++
	}
}

// declaredType applies a declarator to a base type.
func (l *lowerer) declaredType(t *ctype, declarator *node) *ctype {
	for derivation := range declarator.list() {
		switch derivation.kind {
		case pointerNode:
			t = pointerTo(t)
		case arrayNode:
			t = l.arrayType(t, derivation.part(valueRole))
		case parametersNode:
			t = l.functionType(t, derivation)
		}
	}
	return t
}

func (l *lowerer) arrayType(element *ctype, size *node) *ctype {
	if !size.exists() {
		return arrayOf(element, 0)
	}
	length := l.value(size)
	n, known := l.integer(length)
	t := arrayOf(element, n)
	if !known {
		t.name = "an array of computed length"
	}
	if t.size == 0 && !l.dry && l.depth > 0 {
		t.sizeVar = l.b.NewVar("")
		l.b.Set(t.sizeVar, l.arithmetic(ir.Mul, length, l.sizeOf(element), size).Value)
	}
	return t
}

func (l *lowerer) functionType(result *ctype, parameters *node) *ctype {
	t, dry := &ctype{kind: functionKind, element: result}, l.dry
	l.dry = true
	for n := range parameters.list() {
		if n.kind == ellipsisNode {
			continue
		}
		if typ := l.typeName(n); typ != voidType {
			t.members = append(t.members, member{typ: typ.decayed()})
		}
	}
	l.dry = dry
	return t
}
