package c

import (
	"strings"
	"unicode/utf8"

	"assay/internal/ir"
	"assay/internal/memory"
	"assay/internal/syntax"
)

// maxInitialValues is how many values of one initialiser are stored. The
// constants of a longer table are left unknown.
const maxInitialValues = 64

// defineVariables lowers the file's own variables, in the initialiser.
func (l *lowerer) defineVariables() {
	eachTopLevel(l.unit.root, func(n syntax.Node) {
		for declarator := range n.All() {
			if n.Kind() != "declaration" || declarator.FieldName() != "declarator" {
				continue
			}
			name := symbolName{text: declaredName(declarator).Text()}
			if d := l.indexes[0][name]; !d.defines || !definesMore(declarator, d.declarator) {
				continue
			}
			if sym := l.lookup(name); sym != nil && sym.typ.kind != functionKind {
				l.defineStatic(sym, n, declarator)
			}
		}
	})
}

// definesMore reports whether a declarator is the indexed one, or gives a value that the indexed one lacks.
func definesMore(declarator, indexed syntax.Node) bool {
	return declarator == indexed || declarator.Kind() == "init_declarator" && indexed.Kind() != "init_declarator"
}

func (l *lowerer) defineStatic(sym *symbol, declaration, declarator syntax.Node) {
	name, value := declaredName(declarator), declarator.Field("value")
	variable := l.describe(sym, declaration, declarator)
	target := l.placeOf(sym, name)
	switch {
	case sym.typ.isAggregate():
		object := l.allocate(ir.Static, sym.typ, memory.Zeroed, name)
		l.write(target, object, name)
		fill := initialisation{lowerer: l, slots: &variable.Initial}
		fill.aggregate(object, sym.typ, 0, value)
	case sym.typ.kind != opaqueKind || value.Exists() && value.Kind() != "initializer_list":
		initial := l.convert(operand{l.b.Int(0), intType}, sym.typ, name)
		if value.Exists() {
			initial = l.convert(l.value(value), sym.typ, value)
		}
		l.write(target, initial.Value, name)
		variable.Initial = []memory.Slot{{Note: sym.typ.note(), Value: initial.Value}}
	}
}

// describe records a variable that lives as long as the program.
func (l *lowerer) describe(sym *symbol, declaration, declarator syntax.Node) *memory.Variable {
	name := declaredName(declarator)
	qualified := declaration // what "const" must stand beside to cover the variable itself
	for n := declarator; n.Exists(); n = innerDeclarator(n) {
		if n.Kind() == "pointer_declarator" {
			qualified = n
		}
	}
	variable := &memory.Variable{
		Name: name.Text(), Span: l.span(name), Type: sym.typ.scalar(), Size: sym.typ.sizeOf(),
		ReadOnly: hasSpecifier(qualified, "const"), Volatile: hasSpecifier(qualified, "volatile"),
	}
	if sym.kind == staticSymbol {
		l.layout.Statics[sym.v] = variable
	} else {
		l.layout.Externals[variable.Name] = variable
	}
	return variable
}

// declaration lowers a declaration or typedef inside a function.
func (l *lowerer) declaration(n syntax.Node) {
	base := l.baseType(n)
	for declarator := range n.All() {
		if declarator.FieldName() != "declarator" {
			continue
		}
		name, value := declaredName(declarator), declarator.Field("value")
		key := symbolName{text: name.Text()}
		typ := l.completedType(l.declaredType(base, declarator), value)
		switch {
		case n.Kind() == "type_definition":
			l.bind(key, &symbol{typ: typ})
		case typ.kind == functionKind || hasSpecifier(n, "extern"):
			l.declareOuter(key, typ)
		case hasSpecifier(n, "static"):
			sym := l.bind(key, &symbol{kind: staticSymbol, typ: typ, v: l.b.NewVarIn(l.initialiser, key.text)})
			l.defineLocalStatic(sym, n, declarator)
		default:
			sym := l.declareLocal(key.text, typ)
			l.initialise(sym, typ, ir.Stack, name, value)
			if releasesItself(n) {
				l.b.Unknown(l.b.Get(sym.v))
			}
		}
	}
}

// releasesItself reports whether a declaration has a cleanup attribute, or a macro that is named like one.
func releasesItself(declaration syntax.Node) bool {
	head, _, _ := strings.Cut(declaration.Text(), "=")
	return strings.Contains(head, "cleanup") || strings.Contains(head, "_auto")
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
func (l *lowerer) defineLocalStatic(sym *symbol, declaration, declarator syntax.Node) {
	name := declaredName(declarator)
	if variable := l.describe(sym, declaration, declarator); variable.ReadOnly {
		sym.kind, sym.v = localSymbol, l.b.NewVar(name.Text())
		l.initialise(sym, sym.typ, ir.Static, name, declarator.Field("value"))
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

func (l *lowerer) initialise(sym *symbol, typ *ctype, shape ir.Shape, name, value syntax.Node) {
	switch {
	case typ.isAggregate():
		l.b.Set(sym.v, l.newAggregate(shape, typ, name, value))
	case value.Exists():
		initial := l.convert(l.value(value), typ, value)
		l.at(name).Set(sym.v, initial.Value)
	default:
		l.at(name).Set(sym.v, l.noted(l.b.Unknown(), typ.note()))
	}
}

func (l *lowerer) newAggregate(shape ir.Shape, typ *ctype, name, value syntax.Node) ir.Value {
	form := memory.Ordinary
	if value.Exists() && countsAtMost(value, maxInitialValues) {
		form = memory.Zeroed
	}
	object := l.allocate(shape, typ, form, name)
	fill := initialisation{lowerer: l}
	fill.aggregate(object, typ, 0, value)
	return object
}

// countsAtMost reports whether an initialiser has no more than so many values.
func countsAtMost(value syntax.Node, limit int) bool {
	value.Walk(func(n syntax.Node) bool {
		if n.Kind() == "," {
			limit--
		}
		return limit > 0
	})
	return limit > 0
}

func (l *lowerer) allocate(shape ir.Shape, typ *ctype, form memory.Form, name syntax.Node) ir.Value {
	size := l.sizeOf(typ).Value
	return l.noted(l.at(name).AllocSized(shape, size, 0), memory.Note{Form: form})
}

// completedType gives an array with no stated length that of its initialiser.
func (l *lowerer) completedType(t *ctype, value syntax.Node) *ctype {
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
	for n := range value.Children() {
		known := n.Kind() != "ERROR" && (!t.element.isAggregate() || isWhole(n))
		if n.Kind() == "initializer_pair" {
			next, known = l.constant(n.Field("designator").Child(0))
		}
		if !known || value.Kind() != "initializer_list" {
			return t
		}
		next++
		length = max(length, next)
	}
	return arrayOf(t.element, length)
}

// isWhole reports whether a value in a list stands for a whole struct or array.
func isWhole(n syntax.Node) bool {
	return n.Kind() == "initializer_list" || n.Kind() == "string_literal"
}

// An initialisation fills one variable.
type initialisation struct {
	*lowerer
	stored int
	// slots, if set, collects the values for the memory analysis.
	slots *[]memory.Slot
}

func (in *initialisation) aggregate(object ir.Value, t *ctype, offset int64, value syntax.Node) {
	if text, element, ok := in.stringLiteral(value); ok && t.kind == arrayKind {
		note := memory.Note{Size: int32(element.size), Form: memory.TextFill}
		in.record(memory.Slot{Offset: offset, Note: note, Value: in.b.String(text)})
		in.write(place{base: object, key: in.b.String("text"), note: note}, in.b.String(text), value)
		return
	}
	if value.Kind() != "initializer_list" {
		if value.Exists() {
			in.copyRecord(object, in.value(value).Value, t, value)
		}
		return
	}
	position := int64(0)
	for n := range value.Children() {
		if in.stored++; in.stored > maxInitialValues && (n.Kind() == "number_literal" || in.stored > 16*maxInitialValues) {
			in.write(place{base: object, key: ir.AnyElement}, ir.None, n)
			return
		}
		var part place
		if n.Kind() == "initializer_pair" {
			part, position = in.designated(object, t, n)
			n = n.Field("value")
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

func (in *initialisation) part(part place, offset int64, value syntax.Node) {
	isBraceless := !isWhole(value) && value.Kind() != "concatenated_string"
	if part.typ.kind == arrayKind && isBraceless || part.typ.kind == recordKind && isBraceless && in.typeOf(value).kind != recordKind ||
		part.typ.kind == recordKind && value.Kind() == "string_literal" {
		in.value(value) // the braces are left out, as in {0}
		return
	}
	if part.typ.isAggregate() {
		in.aggregate(in.address(part, value), part.typ, offset, value)
		return
	}
	v := in.convert(in.value(value), part.typ, value).Value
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
func (in *initialisation) designated(object ir.Value, t *ctype, pair syntax.Node) (place, int64) {
	const lost = -1 << 32
	designator := pair.Field("designator")
	if pair.Child(1) != pair.Field("value") { // a path, such as .a.b
		return in.positional(object, t, lost), lost
	}
	if designator.Kind() == "field_designator" {
		name, position := designator.Child(0).Text(), int64(lost)
		for i, m := range t.complete().members {
			if m.name == name {
				position = int64(i)
			}
		}
		return in.memberPlace(object, t, name), position
	}
	position, known := in.constant(designator.Child(0))
	if !known || designator.Kind() != "subscript_designator" {
		position = lost
	}
	return in.positional(object, t, position), position
}
