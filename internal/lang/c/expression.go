package c

import (
	"strings"
	"unicode/utf8"

	"assay/internal/ir"
	"assay/internal/memory"
)

// value lowers an expression.
func (l *lowerer) value(n *node) operand { return l.read(l.place(n), n) }

// constant evaluates an integer expression without emitting it.
func (l *lowerer) constant(n *node) (int64, bool) {
	dry := l.dry
	l.dry = true
	defer func() { l.dry = dry }()
	return l.integer(l.value(n))
}

// typeOf gives an expression's type, before an array decays, without emitting it.
func (l *lowerer) typeOf(n *node) *ctype {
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
func (l *lowerer) compute(n *node) operand {
	switch n.kind {
	case numberNode:
		if value, typ := parseNumber(n.text); typ.isInteger() {
			return l.intOperand(value, typ)
		}
		return operand{ir.None, doubleType}
	case nullNode:
		return operand{ir.Null, pointerTo(voidType)}
	case characterNode:
		return l.character(n)
	case callNode:
		return l.call(n)
	case assignmentNode:
		return l.assignment(n)
	case prefixNode, postfixNode:
		return l.update(n)
	case binaryNode:
		return l.binary(n)
	case unaryNode:
		return l.unary(n)
	case castNode:
		return l.convert(l.value(n.part(operandRole)), l.typeName(n.part(typeRole)), n)
	case conditionalNode:
		return l.conditional(n)
	case commaNode:
		l.value(n.part(leftRole))
		return l.value(n.part(rightRole))
	case sizeofNode:
		return l.sizeOf(l.measuredType(n))
	case offsetofNode:
		if m, ok := l.typeName(n.part(typeRole)).member(n.text); ok && n.text != "" && m.placed {
			return l.intOperand(m.offset, sizeType)
		}
		return operand{ir.None, sizeType}
	case compoundLiteralNode:
		return l.compoundLiteral(n)
	case blockNode:
		return l.statementExpression(n)
	case absentNode, brokenNode:
		return unknownOperand
	}
	return l.unknown(n)
}

// unknown lowers what is inside syntax that has no meaning here, such as assembly.
func (l *lowerer) unknown(n *node) operand {
	if l.dry {
		return unknownOperand
	}
	var parts []ir.Value
	for child := range n.list() {
		switch child.kind {
		case outputNode:
			l.write(l.place(child.part(operandRole)), ir.None, child)
		case designatedNode:
			parts = append(parts, l.value(child.part(valueRole)).Value)
		case numberNode, characterNode:
		default:
			parts = append(parts, l.value(child).Value)
		}
	}
	return operand{l.at(n).Unknown(parts...), unknownType}
}

func (l *lowerer) character(n *node) operand {
	text, element := unquote(n.text)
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
func (l *lowerer) stringLiteral(n *node) (text string, element *ctype, ok bool) {
	if n.kind == stringNode {
		text, element = unquote(n.text)
		return text, element, true
	}
	if n.kind != concatenationNode {
		return "", nil, false
	}
	var joined strings.Builder
	element, ok = charType, true
	for part := range n.list() {
		text, partElement := unquote(part.text)
		joined.WriteString(text)
		if partElement != charType {
			element = partElement
		}
		ok = ok && part.kind == stringNode
	}
	return joined.String(), element, ok
}

func (l *lowerer) text(n *node) operand {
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

func (l *lowerer) assignment(n *node) operand {
	left, operator := n.part(leftRole), n.text
	value, target := l.value(n.part(rightRole)), l.place(left)
	if operator != "=" {
		op, _ := binaryOperator(strings.TrimSuffix(operator, "="))
		value = l.arithmetic(op, l.read(target, left), value, n)
	}
	return l.assign(target, value, n)
}

func (l *lowerer) update(n *node) operand {
	argument := n.part(operandRole)
	target, op := l.place(argument), ir.Add
	if n.text == "--" {
		op = ir.Sub
	}
	before := l.read(target, argument)
	after := l.assign(target, l.arithmetic(op, before, l.intOperand(1, intType), n), n)
	if n.kind == postfixNode {
		return before
	}
	return after
}

func (l *lowerer) binary(n *node) operand {
	if n.text == "&&" || n.text == "||" {
		return l.logical(n, n.text == "||")
	}
	op, _ := binaryOperator(n.text)
	left := l.value(n.part(leftRole))
	return l.arithmetic(op, left, l.value(n.part(rightRole)), n)
}

func (l *lowerer) unary(n *node) operand {
	operator, argument := n.text, n.part(operandRole)
	if operator == "&" {
		target := l.place(argument)
		return operand{l.address(target, n), pointerTo(target.typ)}
	}
	value := l.value(argument)
	switch operator {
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
func (l *lowerer) arithmetic(op ir.Operator, a, b operand, n *node) operand {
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
func (l *lowerer) step(op ir.Operator, pointer operand, count ir.Value, n *node) operand {
	note := memory.Note{Size: int32(pointer.typ.element.sizeOf()), Type: pointer.typ.scalar()}
	return l.operation(op, pointer.Value, count, pointer.typ, note, n)
}

func (l *lowerer) operation(op ir.Operator, a, b ir.Value, result *ctype, note memory.Note, n *node) operand {
	if l.dry {
		return operand{ir.None, result}
	}
	return operand{l.noted(l.at(n).Binary(op, a, b), note), result}
}

// convert changes a value's type. Only a conversion that may change a number is an instruction.
func (l *lowerer) convert(value operand, to *ctype, n *node) operand {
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

// measuredType is the type that sizeof or typeof is applied to.
func (l *lowerer) measuredType(n *node) *ctype {
	descriptor := n.part(typeRole)
	if !descriptor.exists() {
		operand := n.part(operandRole)
		t := l.typeOf(operand)
		if t == unknownType && (operand.kind == dotNode || operand.kind == arrowNode) {
			return &ctype{name: "." + operand.text}
		}
		return t
	}
	dry := l.dry
	l.dry = true
	defer func() { l.dry = dry }()
	// The parser of a header does not know the variables of the headers that it includes.
	if named := descriptor.part(typeRole); named.kind == namedTypeNode {
		if sym := l.lookup(symbolName{text: named.text}); sym != nil && sym.kind != typeSymbol {
			return sym.typ
		}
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
		return operand{l.noted(l.b.Global(memory.SizePrefix+t.name+">"), sizeType.note()), sizeType}
	}
	return operand{ir.None, sizeType}
}

func (l *lowerer) compoundLiteral(n *node) operand {
	value := n.part(valueRole)
	typ := l.completedType(l.typeName(n.part(typeRole)), value)
	if !typ.isAggregate() || l.dry {
		return operand{l.unknown(value).Value, typ}
	}
	return operand{l.newAggregate(ir.Stack, typ, n, value), typ}
}
