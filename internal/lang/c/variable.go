package c

import (
	"assay/internal/ir"
	"assay/internal/memory"
)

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

func (l *lowerer) allocate(shape ir.Shape, typ *ctype, form memory.Form, name *node) ir.Value {
	size := l.sizeOf(typ).Value
	return l.noted(l.at(name).AllocSized(shape, size, 0), memory.Note{Form: form})
}
