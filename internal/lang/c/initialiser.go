package c

import (
	"unicode/utf8"

	"assay/internal/ir"
	"assay/internal/memory"
)

// maxInitialValues is how many values of one initialiser are stored. The
// constants of a longer table are left unknown.
const maxInitialValues = 64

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
	if in.lacksBraces(part.typ, value) {
		in.value(value)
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

// lacksBraces reports whether a value is only the first of those for an array or a struct, as in {0}.
func (in *initialisation) lacksBraces(t *ctype, value *node) bool {
	switch value.kind {
	case listNode, concatenationNode:
		return false
	case stringNode:
		return t.kind == recordKind
	}
	return t.kind == arrayKind || t.kind == recordKind && in.typeOf(value).kind != recordKind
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
