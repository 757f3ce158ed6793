package c

import (
	"hash/crc32"

	"assay/internal/ir"
	"assay/internal/memory"
)

// An operand is a value and its type.
type operand struct {
	ir.Value
	typ *ctype
}

var unknownOperand = operand{ir.None, unknownType}

// A place is what an expression such as x, p->a or v[i] names: a variable, or base[key].
// With neither a variable nor a key, it is only the value in base.
type place struct {
	variable  ir.Var
	base, key ir.Value
	typ       *ctype
	note      memory.Note
	// external marks a member of the Globals object.
	external bool
	// mode is how a value is stored there.
	mode ir.StoreMode
}

func valuePlace(o operand) place { return place{base: o.Value, typ: o.typ} }

func (p place) isValue() bool { return p.variable == 0 && p.key == ir.None }

func (l *lowerer) place(n *node) place {
	switch n.kind {
	case identifierNode:
		return l.placeOf(l.lookup(symbolName{text: n.text}), n)
	case dotNode, arrowNode:
		return l.fieldPlace(n)
	case subscriptNode:
		base, index := l.value(n.part(leftRole)), l.value(n.part(rightRole))
		if index.typ.isPointer() {
			base, index = index, base
		}
		if index.Value == ir.None {
			index.Value = ir.AnyElement
		}
		element := base.typ.target()
		return place{base: base.Value, key: index.Value, typ: element, note: element.note()}
	case unaryNode:
		if n.text == "*" {
			return l.pointee(l.value(n.part(operandRole)))
		}
	case stringNode, concatenationNode:
		return valuePlace(l.text(n))
	}
	return valuePlace(l.compute(n))
}

func (l *lowerer) pointee(pointer operand) place {
	target := pointer.typ.target()
	if target.isAggregate() || target.kind == functionKind {
		return place{base: pointer.Value, typ: target}
	}
	return place{base: pointer.Value, key: ir.Deref, typ: target, note: target.note()}
}

// placeOf resolves an identifier. One that nothing declares is a library's.
func (l *lowerer) placeOf(sym *symbol, n *node) place {
	switch {
	case sym != nil && sym.kind == constantSymbol:
		return valuePlace(operand{l.b.Int(sym.value), sym.typ})
	case sym != nil && l.dry:
		return place{typ: sym.typ}
	case l.dry:
		return valuePlace(unknownOperand)
	case sym == nil:
		return valuePlace(operand{l.at(n).Global(n.text), unknownType})
	case sym.kind == functionSymbol || sym.kind == typeSymbol:
		return valuePlace(operand{l.at(n).Global(n.text), sym.typ})
	case sym.kind == externalSymbol:
		return place{base: l.at(n).Globals(), key: l.b.String(n.text), typ: sym.typ, note: sym.typ.note(), external: true}
	}
	return place{variable: sym.v, typ: sym.typ}
}

func (l *lowerer) fieldPlace(n *node) place {
	argument, name := n.part(operandRole), n.text
	if n.kind == arrowNode {
		pointer := l.value(argument)
		return l.memberPlace(pointer.Value, pointer.typ.target(), name)
	}
	record := l.place(argument)
	return l.memberPlace(l.address(record, argument), record.typ, name)
}

func (l *lowerer) memberPlace(object ir.Value, record *ctype, name string) place {
	m, found := record.member(name)
	if !found {
		// Any offset will do that no other member has.
		m = member{typ: unknownType, offset: int64(crc32.ChecksumIEEE([]byte(name)) >> 10 << 8)}
	}
	if record.union && !m.typ.isAggregate() {
		name = "<union>" // its members are one and the same
	}
	p := place{base: object, key: l.b.String(name), typ: m.typ, note: m.typ.note()}
	p.note.Offset = int32(m.offset)
	switch {
	case m.typ.kind == arrayKind && !m.open && m.typ.size > 0 && !record.union:
		p.note.Form = memory.ArrayMember
	case !m.placed:
		p.note.Form = memory.Unplaced
	}
	return p
}

// read gives the value in a place. That of a struct or an array is its address.
func (l *lowerer) read(p place, n *node) operand {
	switch {
	case p.isValue():
		return operand{p.base, p.typ.decayed()}
	case l.dry:
		return operand{ir.None, p.typ.decayed()}
	case p.variable != 0:
		return operand{l.at(n).Get(p.variable), p.typ.decayed()}
	case p.typ.isAggregate() && !p.external:
		return operand{l.address(p, n), p.typ.decayed()}
	}
	return operand{l.noted(l.at(n).Load(p.base, p.key), p.note), p.typ.decayed()}
}

func (l *lowerer) write(p place, v ir.Value, n *node) {
	switch {
	case l.dry:
	case p.variable != 0:
		l.at(n).Set(p.variable, v)
	case p.isValue():
		l.at(n).Unknown(v) // it goes where the scan cannot see
	default:
		l.fn.stores = append(l.fn.stores, p.note)
		l.at(n).StoreAs(p.mode, p.base, p.key, v)
	}
}

func (l *lowerer) address(p place, n *node) ir.Value {
	isObject := p.typ.isAggregate() || p.typ.kind == functionKind
	switch {
	case l.dry:
		return ir.None
	case p.isValue() || p.key == ir.Deref:
		return p.base
	case isObject && (p.variable != 0 || p.external):
		return l.read(p, n).Value
	case p.variable != 0:
		l.layout.Locals[p.variable] = p.typ.scalar()
		return l.at(n).Address(p.variable)
	case p.external || l.isMemberKey(p.key) || isObject:
		return l.noted(l.at(n).Pointer(p.base, p.key), p.note)
	}
	// The address of a character or a number in an array is still that array.
	return l.step(ir.Add, operand{p.base, pointerTo(p.typ)}, p.key, n).Value
}

func (l *lowerer) isMemberKey(key ir.Value) bool {
	_, ok := l.b.File.Text(key)
	return ok
}

// assign stores a value as C does: converted, and a struct by copy.
func (l *lowerer) assign(p place, value operand, n *node) operand {
	if p.typ.kind == recordKind {
		l.copyRecord(l.address(p, n), value.Value, p.typ, n)
		return value
	}
	value = l.convert(value, p.typ, n)
	l.write(p, value.Value, n)
	return value
}

func (l *lowerer) copyRecord(to, from ir.Value, t *ctype, n *node) {
	if !l.dry {
		l.fn.stores = append(l.fn.stores, t.note())
		l.at(n).StoreAs(ir.Spread, to, ir.None, from)
	}
}
