package c

import (
	"strings"
	"unicode/utf8"

	"assay/internal/ir"
	"assay/internal/memory"
	"assay/internal/syntax"
)

// value lowers an expression.
func (l *lowerer) value(n syntax.Node) operand { return l.read(l.place(n), n) }

// constant evaluates an integer expression without emitting it.
func (l *lowerer) constant(n syntax.Node) (int64, bool) {
	dry := l.dry
	l.dry = true
	defer func() { l.dry = dry }()
	return l.integer(l.value(n))
}

// typeOf gives an expression's type, before an array decays, without emitting it.
func (l *lowerer) typeOf(n syntax.Node) *ctype {
	dry := l.dry
	l.dry = true
	defer func() { l.dry = dry }()
	return l.place(n).typ
}

func (l *lowerer) integer(o operand) (int64, bool) {
	if !o.IsConst() {
		return 0, false
	}
	c := l.b.File.Const(o.Value)
	return c.Int, c.Kind == ir.IntConst || c.Kind == ir.NullConst
}

func (l *lowerer) intOperand(n int64, t *ctype) operand { return operand{l.b.Int(t.wrap(n)), t} }

// compute lowers an expression that names no place.
func (l *lowerer) compute(n syntax.Node) operand {
	switch n.Kind() {
	case "number_literal":
		if value, typ := parseNumber(n.Text()); typ.isInteger() {
			return l.intOperand(value, typ)
		}
		return operand{ir.None, doubleType}
	case "null":
		return operand{ir.Null, pointerTo(voidType)}
	case "char_literal":
		return l.character(n)
	case "call_expression":
		return l.call(n)
	case "assignment_expression":
		return l.assignment(n)
	case "update_expression":
		return l.update(n)
	case "binary_expression":
		return l.binary(n)
	case "unary_expression":
		return l.unary(n.Field("operator").Kind(), n.Field("argument"), n)
	case "pointer_expression":
		return l.unary("&", n.Field("argument"), n)
	case "cast_expression":
		return l.cast(n)
	case "conditional_expression":
		return l.conditional(n)
	case "comma_expression":
		l.value(n.Field("left"))
		return l.value(n.Field("right"))
	case "sizeof_expression":
		return l.sizeOf(l.measuredType(n))
	case "offsetof_expression":
		if m, ok := l.typeName(n.Field("type")).member(n.Field("member").Text()); ok && m.placed {
			return l.intOperand(m.offset, sizeType)
		}
		return operand{ir.None, sizeType}
	case "compound_literal_expression":
		return l.compoundLiteral(n)
	case "parenthesized_expression":
		return l.statementExpression(n.Child(0))
	case "alignof_expression", "type_descriptor", "":
		return unknownOperand
	}
	return l.unknown(n)
}

// unknown lowers what is inside syntax that has no meaning here, such as assembly or an error.
func (l *lowerer) unknown(n syntax.Node) operand {
	if l.dry {
		return unknownOperand
	}
	var parts []ir.Value
	for child := range n.Children() {
		switch kind := child.Kind(); {
		case strings.HasSuffix(kind, "_statement") || kind == "declaration":
			l.statement(child)
		case kind == "gnu_asm_output_operand":
			l.write(l.place(child.Field("value")), ir.None, child)
		case child.Child(0).Exists() || kind == "identifier":
			parts = append(parts, l.value(child).Value)
		}
	}
	return operand{l.at(n).Unknown(parts...), unknownType}
}

func (l *lowerer) character(n syntax.Node) operand {
	text, element := unquote(n.Text())
	if element != charType {
		r, _ := utf8.DecodeRuneInString(text)
		return l.intOperand(int64(r), element)
	}
	if len(text) != 1 {
		return operand{ir.None, intType}
	}
	return l.intOperand(int64(int8(text[0])), intType)
}

// stringLiteral decodes one string or several in a row. It fails where an unknown macro is among them.
func (l *lowerer) stringLiteral(n syntax.Node) (text string, element *ctype, ok bool) {
	if n.Kind() == "string_literal" {
		text, element = unquote(n.Text())
		return text, element, true
	}
	if n.Kind() != "concatenated_string" {
		return "", nil, false
	}
	var joined strings.Builder
	element, ok = charType, true
	for part := range n.Children() {
		text, partElement := unquote(part.Text())
		if joined.WriteString(text); partElement != charType {
			element = partElement
		}
		ok = ok && part.Kind() == "string_literal"
	}
	return joined.String(), element, ok
}

func (l *lowerer) text(n syntax.Node) operand {
	text, element, ok := l.stringLiteral(n)
	switch {
	case !ok:
		return operand{ir.None, arrayOf(element, 0)}
	case element == charType:
		return operand{l.b.String(text), arrayOf(element, int64(len(text))+1)}
	}
	wide := operand{ir.None, arrayOf(element, int64(utf8.RuneCountInString(text))+1)}
	if !l.dry {
		wide.Value = l.noted(l.at(n).Unary(ir.Copy, l.b.String(text)), memory.Note{Size: int32(element.size), Form: memory.WideText})
	}
	return wide
}

func (l *lowerer) assignment(n syntax.Node) operand {
	left, operator := n.Field("left"), n.Field("operator").Kind()
	value, target := l.value(n.Field("right")), l.place(left)
	if operator != "=" {
		value = l.arithmetic(binaryOperators[strings.TrimSuffix(operator, "=")].operator, l.read(target, left), value, n)
	}
	return l.assign(target, value, n)
}

func (l *lowerer) update(n syntax.Node) operand {
	argument, operator := n.Field("argument"), n.Field("operator")
	target, op := l.place(argument), ir.Add
	if operator.Kind() == "--" {
		op = ir.Sub
	}
	before := l.read(target, argument)
	after := l.assign(target, l.arithmetic(op, before, l.intOperand(1, intType), n), n)
	if operator.Span().Start > argument.Span().Start {
		return before
	}
	return after
}

// parenthesizedType returns the type that "(name)" names, if it does. The parser
// cannot tell "(type) - x" from "(variable) - x", nor a cast from a call.
func (l *lowerer) parenthesizedType(n syntax.Node) *ctype {
	if inner := n.Child(0); n.Kind() == "parenthesized_expression" && inner.Kind() == "identifier" {
		if sym := l.lookup(symbolName{text: inner.Text()}); sym != nil && sym.kind == typeSymbol {
			return sym.typ
		}
	}
	return nil
}

// misreadName returns the variable or constant that the parser took for a type, if it did.
func (l *lowerer) misreadName(descriptor syntax.Node) (place, bool) {
	name := descriptor.Field("type")
	if name.Kind() == "type_identifier" && !descriptor.Field("declarator").Exists() {
		if sym := l.lookup(symbolName{text: name.Text()}); sym != nil && sym.kind != typeSymbol {
			return l.placeOf(sym, name), true
		}
	}
	return place{}, false
}

func (l *lowerer) binary(n syntax.Node) operand {
	left, operator, right := n.Field("left"), n.Field("operator").Kind(), n.Field("right")
	if operator == "&&" || operator == "||" {
		return l.logical(n, operator == "||")
	}
	if typ := l.parenthesizedType(left); typ != nil {
		return l.convert(l.unary(operator, right, n), typ, n)
	}
	a := l.value(left)
	return l.arithmetic(binaryOperators[operator].operator, a, l.value(right), n)
}

func (l *lowerer) cast(n syntax.Node) operand {
	value := n.Field("value")
	if misread, ok := l.misreadName(n.Field("type")); ok {
		left := l.read(misread, n)
		if op, ok := binaryOperators[value.Field("operator").Kind()]; ok {
			return l.arithmetic(op.operator, left, l.value(value.Field("argument")), n)
		}
		return l.callWith(left, "", []syntax.Node{value}, n)
	}
	return l.convert(l.value(value), l.typeName(n.Field("type")), n)
}

func (l *lowerer) unary(operator string, argument, n syntax.Node) operand {
	if operator == "&" {
		target := l.place(argument)
		return operand{l.address(target, n), pointerTo(target.typ)}
	}
	value := l.value(argument)
	switch operator {
	case "*":
		return l.read(l.pointee(value), n)
	case "-":
		return l.arithmetic(ir.Sub, l.intOperand(0, intType), value, n)
	case "~":
		return l.arithmetic(ir.Xor, value, l.intOperand(-1, intType), n)
	case "!":
		if c, ok := l.integer(value); ok {
			return l.intOperand(boolInt(c == 0), intType)
		}
		if l.dry {
			return operand{ir.None, boolType}
		}
		return operand{l.at(n).Unary(ir.Not, value.Value), boolType}
	}
	return value
}

// arithmetic applies a binary operator, folding constants.
func (l *lowerer) arithmetic(op ir.Operator, a, b operand, n syntax.Node) operand {
	switch pointerA, pointerB := a.typ.isPointer(), b.typ.isPointer(); {
	case op == ir.Sub && pointerA && pointerB:
		note := memory.Note{Size: int32(a.typ.element.sizeOf()), Type: longType.scalar(), Form: memory.Distance}
		return l.operation(op, a.Value, b.Value, longType, note, n)
	case pointerA && (op == ir.Add || op == ir.Sub):
		return l.step(op, a, b.Value, n)
	case pointerB && op == ir.Add:
		return l.step(op, b, a.Value, n)
	case pointerA:
		b = l.convert(b, a.typ, n)
	case pointerB:
		a = l.convert(a, b.typ, n)
	}
	common := commonType(a.typ, b.typ)
	if op == ir.Shl || op == ir.Shr {
		common = commonType(a.typ, intType)
	}
	result := common
	if isComparison(op) {
		result = boolType
	}
	x, knownA := l.integer(a)
	y, knownB := l.integer(b)
	if common.isInteger() && knownA && knownB {
		if value, ok := fold(op, common.wrap(x), common.wrap(y), common.unsigned); ok {
			return l.intOperand(value, result)
		}
	}
	note := memory.Note{Type: common.scalar()}
	if common.kind == floatKind {
		note.Form = memory.Fractional
	}
	return l.operation(op, a.Value, b.Value, result, note, n)
}

// step moves a pointer by a number of elements.
func (l *lowerer) step(op ir.Operator, pointer operand, count ir.Value, n syntax.Node) operand {
	note := memory.Note{Size: int32(pointer.typ.element.sizeOf()), Type: pointer.typ.scalar()}
	return l.operation(op, pointer.Value, count, pointer.typ, note, n)
}

func (l *lowerer) operation(op ir.Operator, a, b ir.Value, result *ctype, note memory.Note, n syntax.Node) operand {
	if l.dry {
		return operand{ir.None, result}
	}
	return operand{l.noted(l.at(n).Binary(op, a, b), note), result}
}

// convert changes a value's type. Only a conversion that may change a number is an instruction.
func (l *lowerer) convert(value operand, to *ctype, n syntax.Node) operand {
	c, known := l.integer(value)
	switch {
	case known && to.isInteger():
		return l.intOperand(c, to)
	case known && to.isPointer() && c == 0:
		return operand{ir.Null, to}
	case to.kind == opaqueKind && (value.typ.isPointer() && !known || value.typ.kind == recordKind):
		return value
	case !to.isInteger() || value.typ.isInteger() && to.holds(value.typ):
		return operand{value.Value, to}
	case to.boolean:
		return l.operation(ir.ToBool, value.Value, ir.None, to, memory.Note{}, n)
	}
	return l.operation(ir.Copy, value.Value, ir.None, to, to.note(), n)
}

// measuredType is the type whose size a sizeof expression asks for.
func (l *lowerer) measuredType(n syntax.Node) *ctype {
	descriptor := n.Field("type")
	if !descriptor.Exists() {
		return l.typeOf(n.Field("value"))
	}
	dry := l.dry
	l.dry = true
	defer func() { l.dry = dry }()
	if sym := l.lookup(symbolName{text: descriptor.Field("type").Text()}); sym != nil && sym.kind != typeSymbol {
		typ := sym.typ // an expression such as table[0], read as a type
		for d := descriptor.Field("declarator"); d.Exists(); d = innerDeclarator(d) {
			typ = typ.target()
		}
		return typ
	}
	return l.typeName(descriptor)
}

// sizeOf gives a size in bytes. An unknown one is a name, so that two uses of it agree.
func (l *lowerer) sizeOf(t *ctype) operand {
	switch {
	case t.sizeOf() != 0:
		return l.intOperand(t.size, sizeType)
	case l.dry:
	case t.sizeVar != 0:
		return operand{l.b.Get(t.sizeVar), sizeType}
	case t.name != "" && t.kind != arrayKind:
		return operand{l.noted(l.b.Global("<size of "+t.name+">"), sizeType.note()), sizeType}
	}
	return operand{ir.None, sizeType}
}

func (l *lowerer) compoundLiteral(n syntax.Node) operand {
	value := n.Field("value")
	typ := l.completedType(l.typeName(n.Field("type")), value)
	if !typ.isAggregate() || l.dry {
		return operand{l.unknown(value).Value, typ}
	}
	return operand{l.newAggregate(ir.Stack, typ, n, value), typ}
}
