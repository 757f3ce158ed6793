package c

import (
	"assay/internal/ir"
	"assay/internal/memory"
)

type typeKind uint8

const (
	opaqueKind typeKind = iota // declared where the scan cannot see
	voidKind
	integerKind
	floatKind
	pointerKind
	arrayKind
	recordKind
	functionKind
)

// maxObjectSize is the largest size that is tracked; a larger one is unknown.
const maxObjectSize = 1<<31 - 1

// A ctype is a C type, laid out as on a 64-bit system.
type ctype struct {
	kind     typeKind
	unsigned bool
	boolean  bool
	noReturn bool
	// size is in bytes; 0 if unknown.
	size, align int64
	// name tells apart the types whose size is unknown.
	name string
	// element is what a pointer points to, an array holds or a function returns.
	element *ctype
	// length is an array's number of elements; 0 if unknown.
	length int64
	// sizeVar holds the size in bytes of an array whose length is computed.
	sizeVar ir.Var
	// members are a record's fields, or a function's parameters.
	members []member
	union   bool
	// pointer is the type that points to this one, if that was made in advance.
	pointer *ctype
	// define lays out a record on first use, when all the types in it are declared.
	define func()
}

type member struct {
	name   string
	typ    *ctype
	offset int64
	// placed is false where the offset is a guess.
	placed bool
	// open marks a last array that may stand for all the memory after it.
	open bool
}

var (
	unknownType = withPointer(&ctype{})
	voidType    = withPointer(&ctype{kind: voidKind, size: 1, align: 1})
	boolType    = &ctype{kind: integerKind, unsigned: true, boolean: true, size: 1, align: 1}
	floatType   = &ctype{kind: floatKind, size: 4, align: 4}
	doubleType  = &ctype{kind: floatKind, size: 8, align: 8}
	charType    = integerType(1, false)
	intType     = integerType(4, false)
	longType    = integerType(8, false)
	sizeType    = integerType(8, true)

	integerTypes = func() (types [9][2]*ctype) {
		for size := int64(1); size <= 8; size *= 2 {
			for sign := range 2 {
				types[size][sign] = withPointer(&ctype{kind: integerKind, unsigned: sign == 1, size: size, align: size})
			}
		}
		return types
	}()
)

func integerType(size int64, unsigned bool) *ctype { return integerTypes[size][boolInt(unsigned)] }

func pointerTo(t *ctype) *ctype {
	if t.pointer != nil {
		return t.pointer
	}
	return &ctype{kind: pointerKind, size: 8, align: 8, element: t}
}

// withPointer makes the pointer to a much-used type once and for all, before anything shares it.
func withPointer(t *ctype) *ctype {
	t.pointer = pointerTo(t)
	return t
}

func arrayOf(t *ctype, length int64) *ctype {
	array := &ctype{kind: arrayKind, element: t}
	if size := t.sizeOf(); length > 0 && length <= maxObjectSize {
		array.length = length
		if size*length <= maxObjectSize {
			array.size = size * length
		}
	}
	array.align = t.align
	return array
}

func (t *ctype) isInteger() bool   { return t.kind == integerKind }
func (t *ctype) isPointer() bool   { return t.kind == pointerKind }
func (t *ctype) isAggregate() bool { return t.kind == arrayKind || t.kind == recordKind }

func (t *ctype) complete() *ctype {
	if define := t.define; define != nil {
		t.define = nil
		define()
	}
	return t
}

func (t *ctype) sizeOf() int64 { return t.complete().size }

// target is what the type points to or holds.
func (t *ctype) target() *ctype {
	switch t.kind {
	case pointerKind, arrayKind:
		return t.element
	case functionKind:
		return t
	}
	return unknownType
}

// decayed is the type of an expression's value: an array or a function gives a pointer.
func (t *ctype) decayed() *ctype {
	if t.kind == arrayKind || t.kind == functionKind {
		return pointerTo(t.target())
	}
	return t
}

func (t *ctype) scalar() memory.Scalar {
	switch {
	case t.isAggregate():
		return memory.Scalar{Class: memory.Aggregate}
	case t.isPointer():
		return memory.Scalar{Class: memory.Pointer, Bytes: 8}
	case t.isInteger() && t.unsigned:
		return memory.Scalar{Class: memory.Unsigned, Bytes: uint8(t.size)}
	case t.isInteger():
		return memory.Scalar{Class: memory.Signed, Bytes: uint8(t.size)}
	}
	return memory.Scalar{}
}

// note describes an access to a value of the type.
func (t *ctype) note() memory.Note { return memory.Note{Size: int32(t.sizeOf()), Type: t.scalar()} }

// wrap converts a constant to an integer type.
func (t *ctype) wrap(n int64) int64 {
	spare := 64 - 8*t.size
	switch {
	case t.boolean:
		return boolInt(n != 0)
	case t.unsigned:
		return int64(uint64(n) << spare >> spare)
	}
	return n << spare >> spare
}

// holds reports whether every value of another integer type is one of this type.
func (t *ctype) holds(other *ctype) bool {
	if t.unsigned != other.unsigned {
		return !t.unsigned && t.size > other.size
	}
	return t.size >= other.size && (!t.boolean || other.boolean)
}

// commonType is the type in which arithmetic on two operands is done.
func commonType(a, b *ctype) *ctype {
	switch {
	case a.kind == floatKind || b.kind == floatKind:
		return doubleType
	case !a.isInteger() || !b.isInteger():
		return unknownType
	}
	size := max(a.size, b.size, intType.size)
	return integerType(size, a.unsigned && a.size == size || b.unsigned && b.size == size)
}

// layOut gives a record's members their offsets. Past a member of unknown
// size they are guesses, which only keep the members apart.
func (t *ctype) layOut(members []member) {
	const guessedSize = 1 << 12
	var end int64
	exact := true
	t.align = 1
	for i := range members {
		m := &members[i]
		size, align := m.typ.sizeOf(), max(m.typ.align, 1)
		isLast := i == len(members)-1 || t.union
		m.open = isLast && m.typ.kind == arrayKind && m.typ.length <= 1
		if !t.union {
			m.offset = (end + align - 1) / align * align
		}
		m.placed = m.placed && exact
		if size == 0 && !m.open {
			size = guessedSize
		}
		exact = m.placed && (m.typ.size != 0 || m.open) && m.offset+size <= maxObjectSize
		end, t.align = max(end, m.offset+size), max(t.align, align)
	}
	t.members = members
	if exact {
		t.size = (end + t.align - 1) / t.align * t.align
	}
}

// member finds a field, looking inside unnamed structs and unions too.
func (t *ctype) member(name string) (member, bool) {
	if t.kind != recordKind {
		return member{}, false
	}
	for _, m := range t.complete().members {
		if m.name == name {
			return m, true
		}
		if m.name != "" {
			continue
		}
		if inner, ok := m.typ.member(name); ok {
			inner.offset, inner.placed = inner.offset+m.offset, inner.placed && m.placed
			return inner, true
		}
	}
	return member{}, false
}
