package c

import (
	"unicode/utf8"

	"assay/internal/ir"
	"assay/internal/memory"
)

// maxInitialValues is how many values of one initialiser are stored. The
// constants of a longer table are left unknown.
const maxInitialValues = 64

// defineVariables lowers the file's own variables, in the initialiser.
func (l *lowerer) defineVariables() {
	eachTopLevel(l.unit.root, func(n *node) {
		if n.kind != declarationNode || n.has(typedefSpecifier) {
			return
		}
		for declarator := range n.list() {
			name := symbolName{text: declarator.name()}
			if d := l.unit.symbols[name]; !d.defines || !definesMore(declarator, d.declarator) {
				continue
			}
			if sym := l.lookup(name); sym != nil && sym.typ.kind != functionKind {
				l.defineStatic(sym, n, declarator)
			}
		}
	})
}

// definesMore reports whether a declarator is the indexed one, or gives a value that the indexed one lacks.
func definesMore(declarator, indexed *node) bool {
	return declarator == indexed || declarator.part(valueRole).exists() && !indexed.part(valueRole).exists()
}

func (l *lowerer) defineStatic(sym *symbol, declaration, declarator *node) {
	name, value := declarator.part(nameRole), declarator.part(valueRole)
	variable := l.describe(sym, declaration, declarator)
	target := l.placeOf(sym, name)
	switch {
	case sym.typ.isAggregate():
		object := l.allocate(ir.Static, sym.typ, memory.Zeroed, name)
		l.write(target, object, name)
		fill := initialisation{lowerer: l, slots: &variable.Initial}
		fill.aggregate(object, sym.typ, 0, value)
	case sym.typ.kind != opaqueKind || value.exists() && value.kind != listNode:
		initial := l.convert(operand{l.b.Int(0), intType}, sym.typ, name)
		if value.exists() {
			initial = l.convert(l.value(value), sym.typ, value)
		}
		l.write(target, initial.Value, name)
		variable.Initial = []memory.Slot{{Note: sym.typ.note(), Value: initial.Value}}
	}
}

// describe records a variable that lives as long as the program.
func (l *lowerer) describe(sym *symbol, declaration, declarator *node) *memory.Variable {
	name := declarator.part(nameRole)
	qualified := declaration // what "const" must stand beside to cover the variable itself
	for n := range declarator.list() {
		if n.kind == pointerNode {
			qualified = n
		}
	}
	variable := &memory.Variable{
		Name: name.text, Span: name.span, Type: sym.typ.scalar(), Size: sym.typ.sizeOf(),
		ReadOnly: qualified.has(constSpecifier), Volatile: qualified.has(volatileSpecifier),
	}
	if sym.kind == staticSymbol {
		l.layout.Statics[sym.v] = variable
	} else {
		l.layout.Externals[variable.Name] = variable
	}
	return variable
}

// declaration lowers a declaration or typedef inside a function.
func (l *lowerer) declaration(n *node) {
	base := l.baseType(n)
	for declarator := range n.list() {
		name, value := declarator.part(nameRole), declarator.part(valueRole)
		key := symbolName{text: name.text}
		typ := l.completedType(l.declaredType(base, declarator), value)
		switch {
		case n.has(typedefSpecifier):
			l.bind(key, &symbol{typ: typ})
		case typ.kind == functionKind || n.has(externSpecifier):
			l.declareOuter(key, typ)
		case n.has(staticSpecifier):
			sym := l.bind(key, &symbol{kind: staticSymbol, typ: typ, v: l.b.NewVarIn(l.initialiser, key.text)})
			l.defineLocalStatic(sym, n, declarator)
		default:
			sym := l.declareLocal(key.text, typ)
			l.initialise(sym, typ, ir.Stack, name, value)
			if n.has(cleanupSpecifier) {
				l.b.Unknown(l.b.Get(sym.v))
			}
		}
	}
}

func (l *lowerer) declareOuter(name symbolName, typ *ctype) {
	switch {
	case l.lookup(name) != nil:
	case typ.kind == functionKind:
		l.bind(name, &symbol{kind: functionSymbol, typ: typ})
	default:
		l.bind(name, &symbol{kind: externalSymbol, typ: typ})
	}
}

// defineLocalStatic gives a function's static variable its memory. One that
// may change keeps its value from earlier calls, which is unknown.
func (l *lowerer) defineLocalStatic(sym *symbol, declaration, declarator *node) {
	name := declarator.part(nameRole)
	if variable := l.describe(sym, declaration, declarator); variable.ReadOnly {
		sym.kind, sym.v = localSymbol, l.b.NewVar(name.text)
		l.initialise(sym, sym.typ, ir.Static, name, declarator.part(valueRole))
	} else if sym.typ.isAggregate() {
		l.b.Set(sym.v, l.allocate(ir.Static, sym.typ, memory.Ordinary, name))
	}
}

// declareLocal makes a variable. The branches of an #if may each declare it.
func (l *lowerer) declareLocal(name string, typ *ctype) *symbol {
	key := symbolName{text: name}
	if earlier := l.local[key]; earlier != nil && earlier.depth == l.depth && earlier.kind == localSymbol {
		if typ.kind == arrayKind && typ.size != earlier.typ.size {
			typ = arrayOf(typ.element, 0)
		}
		earlier.typ = typ
		return earlier
	}
	return l.bind(key, &symbol{kind: localSymbol, typ: typ, v: l.b.NewVar(name)})
}

func (l *lowerer) initialise(sym *symbol, typ *ctype, shape ir.Shape, name, value *node) {
	switch {
	case typ.isAggregate():
		l.b.Set(sym.v, l.newAggregate(shape, typ, name, value))
	case value.exists():
		initial := l.convert(l.value(value), typ, value)
		l.at(name).Set(sym.v, initial.Value)
	default:
		l.at(name).Set(sym.v, l.noted(l.b.Unknown(), typ.note()))
	}
}

func (l *lowerer) newAggregate(shape ir.Shape, typ *ctype, name, value *node) ir.Value {
	form := memory.Ordinary
	if value.exists() && countsAtMost(value, maxInitialValues) {
		form = memory.Zeroed
	}
	object := l.allocate(shape, typ, form, name)
	fill := initialisation{lowerer: l}
	fill.aggregate(object, typ, 0, value)
	return object
}

// countsAtMost reports whether an initialiser has no more than so many values.
func countsAtMost(value *node, limit int) bool {
	value.walk(func(n *node) bool {
		if n.role == listed && n.next != nil {
			limit--
		}
		return limit > 0
	})
	return limit > 0
}

func (l *lowerer) allocate(shape ir.Shape, typ *ctype, form memory.Form, name *node) ir.Value {
	size := l.sizeOf(typ).Value
	return l.noted(l.at(name).AllocSized(shape, size, 0), memory.Note{Form: form})
}

// completedType gives an array with no stated length that of its initialiser.
func (l *lowerer) completedType(t *ctype, value *node) *ctype {
	if t.kind != arrayKind || t.length != 0 || t.name != "" {
		return t
	}
	if text, element, ok := l.stringLiteral(value); ok {
		if element != charType {
			return arrayOf(t.element, int64(utf8.RuneCountInString(text))+1)
		}
		return arrayOf(t.element, int64(len(text))+1)
	}
	var next, length int64
	for n := range value.list() {
		known := n.kind != brokenNode && (!t.element.isAggregate() || isWhole(n))
		if n.kind == designatedNode {
			next, known = l.constant(n.part(indexRole))
		}
		if !known || value.kind != listNode {
			return t
		}
		next++
		length = max(length, next)
	}
	return arrayOf(t.element, length)
}

// isWhole reports whether a value in a list stands for a whole struct or array.
func isWhole(n *node) bool {
	return n.kind == listNode || n.kind == stringNode
}

// lostPosition is the position in a list, and so far below zero that it stays there, once that is not known.
const lostPosition = -1 << 32

// An initialisation fills one variable.
type initialisation struct {
	*lowerer
	stored int
	// rows counts the arrays of structs that it is inside.
	rows int
	// slots, if set, collects the values for the memory analysis.
	slots *[]memory.Slot
}

func (in *initialisation) aggregate(object ir.Value, t *ctype, offset int64, value *node) {
	if text, element, ok := in.stringLiteral(value); ok && t.kind == arrayKind {
		note := memory.Note{Size: int32(element.size), Form: memory.TextFill}
		in.record(memory.Slot{Offset: offset, Note: note, Value: in.b.String(text)})
		in.write(place{base: object, key: in.b.String("text"), note: note}, in.b.String(text), value)
		return
	}
	if value.kind != listNode {
		if value.exists() {
			in.copyRecord(object, in.value(value).Value, t, value)
		}
		return
	}
	if t.kind == arrayKind && t.element.isAggregate() {
		in.rows++
		defer func() { in.rows-- }()
	}
	position := int64(0)
	for n := range value.list() {
		in.stored++
		isPastLimit := in.stored > maxInitialValues && (n.kind == numberNode || in.stored > 16*maxInitialValues)
		if isPastLimit || n.kind == brokenNode && n.next == nil {
			in.write(place{base: object, key: ir.AnyElement}, ir.None, n)
			return
		}
		if n.kind == brokenNode {
			position = lostPosition
			continue
		}
		var part place
		if n.kind == designatedNode {
			part, position = in.designated(object, t, n)
			n = n.part(valueRole)
		} else {
			part = in.positional(object, t, position)
		}
		partOffset := offset + int64(part.note.Offset)
		if t.kind == arrayKind {
			partOffset = offset + position*t.element.size
		}
		in.part(part, partOffset, n)
		position++
	}
}

func (in *initialisation) part(part place, offset int64, value *node) {
	isBraceless := !isWhole(value) && value.kind != concatenationNode
	if part.typ.kind == arrayKind && isBraceless || part.typ.kind == recordKind && isBraceless && in.typeOf(value).kind != recordKind ||
		part.typ.kind == recordKind && value.kind == stringNode {
		in.value(value) // the braces are left out, as in {0}
		return
	}
	if part.typ.isAggregate() {
		in.aggregate(in.address(part, value), part.typ, offset, value)
		return
	}
	v := in.convert(in.value(value), part.typ, value).Value
	if in.rows > 0 { // data flow sees all the rows of a table as one
		part.mode = ir.Extend
	}
	in.write(part, v, value)
	if part.key != ir.AnyElement {
		in.record(memory.Slot{Offset: offset, Note: part.note, Value: v})
	}
}

func (in *initialisation) record(slot memory.Slot) {
	if in.slots != nil && len(*in.slots) < maxInitialValues {
		*in.slots = append(*in.slots, slot)
	}
}

func (in *initialisation) positional(object ir.Value, t *ctype, position int64) place {
	switch {
	case position < 0:
	case t.kind == arrayKind:
		return place{base: object, key: in.b.Int(position), typ: t.element, note: t.element.note()}
	case position < int64(len(t.complete().members)) && t.members[position].name != "":
		return in.memberPlace(object, t, t.members[position].name)
	}
	return place{base: object, key: ir.AnyElement, typ: unknownType}
}

// designated finds the part that ".name" or "[index]" picks, and its position.
func (in *initialisation) designated(object ir.Value, t *ctype, pair *node) (place, int64) {
	if name := pair.name(); name != "" {
		position := int64(lostPosition)
		for i, m := range t.complete().members {
			if m.name == name {
				position = int64(i)
			}
		}
		return in.memberPlace(object, t, name), position
	}
	position, known := in.constant(pair.part(indexRole))
	if !known {
		position = lostPosition
	}
	return in.positional(object, t, position), position
}
