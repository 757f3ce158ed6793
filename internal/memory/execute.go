package memory

import (
	"strings"
	"unicode/utf8"

	"assay/internal/ir"
)

// operand evaluates an operand. Names are evaluated only here, since most are only called.
func (m *machine) operand(v ir.Value) value {
	switch {
	case v.IsConst():
		return plain(m.constant(m.frame.file, v))
	case v == ir.None:
		return plain(m.anything())
	}
	if t := m.frame.file.named(&m.frame.ssa.Instrs[v]); t != nil {
		return plain(m.valueOf(t))
	}
	return m.registers[m.frame.registers+int32(v)]
}

func (m *machine) constant(f *file, v ir.Value) linear {
	switch c := f.Const(v); c.Kind {
	case ir.StringConst:
		return m.literal(f, v, 1)
	case ir.KeyConst:
		return m.anything()
	default:
		return number(min(c.Int, infinity/2)) // so that a limit such as SIZE_MAX / 4 limits something
	}
}

// once returns the value that the path has for a name, making it on first use.
func (m *machine) once(n name, create func() linear) linear {
	if e, ok := m.named.entries[n]; ok {
		return e
	}
	return m.named.add(n, create())
}

// valueOf gives a function as a value, or the unknown but fixed value of a name that nothing declares.
func (m *machine) valueOf(t *target) linear {
	if m.optionArgument != 0 && t.name == "optarg" {
		return m.optionArgument.linear()
	}
	n := name{kind: libraryName, index: t.id}
	if t.function != nil {
		n = name{kind: functionName, index: t.function.id}
	}
	return m.once(n, func() linear {
		switch {
		case t.function != nil || t.effect != nil:
			return m.newObject(object{kind: functionObject, target: t})
		case strings.HasPrefix(t.name, SizePrefix):
			return m.between(1, infinity, provenance{})
		}
		unknown := m.anything()
		sym := &m.symbols[unknown.terms[0].symbol]
		sym.named, sym.setting = true, strings.HasPrefix(t.name, SettingPrefix)
		return unknown
	})
}

func (m *machine) literal(f *file, constant ir.Value, width uint8) linear {
	return m.once(name{literalName + nameKind(width), f.id, int32(constant)}, func() linear {
		s, _ := f.Text(constant)
		length, size := textSize(s, int64(width))
		return m.newObject(object{
			kind: literalObject, word: s, literal: width, sized: true, capacity: number(size), created: m.now(),
			text: text{state: textEnds, end: number(length), width: width},
		})
	})
}

// textSize gives the bytes of a literal up to its first zero, and in all.
func textSize(s string, width int64) (length, size int64) {
	head, _, _ := strings.Cut(s, "\x00")
	if width == 1 {
		return int64(len(head)), int64(len(s)) + 1
	}
	return width * int64(utf8.RuneCountInString(head)), width * int64(utf8.RuneCountInString(s)+1)
}

// execute runs an instruction that is neither a call nor a terminator.
func (m *machine) execute(in *ir.Instr) {
	note := m.frame.Notes[m.at]
	switch in.Code {
	case ir.Param:
		m.set(m.at, m.parameter(int(in.A), note.Type))
		if note.Form == Extent && m.frame.depth == 0 {
			m.noteExtent(int64(note.Size))
		}
	case ir.Op:
		m.set(m.at, m.operate(in, note))
	case ir.Alloc:
		m.set(m.at, plain(m.declare(in, note)))
	case ir.Get:
		if variable := m.frame.file.statics[in.A]; variable == nil || variable.Func == nil {
			m.set(m.at, m.readVariable(m.variable(ir.Var(in.A))))
		}
	case ir.Set:
		address, t := m.variable(ir.Var(in.A))
		m.writeVariable(address, t, m.operand(in.B))
	case ir.Address:
		address, _ := m.variable(ir.Var(in.A))
		m.set(m.at, plain(address))
	case ir.Load, ir.Store, ir.Pointer:
		if in.A > 0 && m.frame.ssa.Instrs[in.A].Code == ir.Globals {
			m.accessExternal(in, note)
		} else {
			m.accessMemory(in, note)
		}
	case ir.Globals:
	case ir.Unknown:
		for _, operand := range m.frame.ssa.Operands(in) {
			v := m.operand(operand)
			m.release(&v.linear, 0)
		}
		fallthrough
	default:
		m.set(m.at, plain(m.fresh(note.Type, provenance{})))
	}
}

func (m *machine) parameter(index int, t Scalar) value {
	switch {
	case index < len(m.frame.args) && m.frame.Params[index].Kind != ir.Rest:
		if t.IsInteger() {
			return m.convert(m.frame.args[index], t)
		}
		return m.frame.args[index]
	case m.frame.depth > 0:
	case m.frame.Name == "main" && index == 0:
		return plain(m.between(1, maxTextLength, provenance{origin: fromInput, source: m.here()}))
	case m.program.isOpen(m.root):
		return plain(m.fresh(t, provenance{origin: fromParameter, source: m.here()}))
	}
	return plain(m.fresh(t, provenance{}))
}

// noteExtent ties the parameter that has just been read to the buffer whose length it is.
func (m *machine) noteExtent(elementSize int64) {
	length := m.operand(m.at).terms[0].symbol
	m.symbols[length].extent = true
	buffer := m.at - 1
	for m.frame.ssa.Instrs[buffer].Code != ir.Param {
		buffer--
	}
	if at, ok := m.locate(m.operand(buffer).linear); ok && elementSize == 1 && m.symbols[length].origin == fromParameter {
		m.objects[at.object].stated = length
	}
}

// declare makes the object of an array or struct variable.
func (m *machine) declare(in *ir.Instr, note Note) linear {
	o := object{kind: stackObject, created: m.now(), blank: true, sized: in.A != ir.None}
	if ir.Shape(in.Sub) == ir.Static {
		o.kind, o.blank, o.epoch = staticObject, false, m.epoch
	}
	if o.sized {
		size := m.operand(in.A)
		o.capacity, o.unsureSize = m.number(size), size.doubt != noDoubt
	}
	address := m.newObject(o)
	if note.Form == Zeroed {
		m.zero(m.objectOf(&address))
	}
	return address
}

// variable returns the address and type of a variable that lives in memory.
func (m *machine) variable(v ir.Var) (linear, Scalar) {
	if variable := m.frame.file.statics[v]; variable != nil {
		return m.global(variable), variable.Type
	}
	t, isLocal := m.frame.file.layout.Locals[v]
	if !isLocal { // a header's static variable
		return m.undefinedGlobal(m.frame.file.globals[int32(v)].id), Scalar{}
	}
	return m.once(name{localName, m.frame.serial, int32(v)}, func() linear {
		return m.newObject(object{kind: stackObject, created: m.now(), sized: t.Bytes != 0, capacity: number(int64(t.Bytes))})
	}), t
}

func (m *machine) undefinedGlobal(id int32) linear {
	return m.once(name{kind: undefinedName, index: id}, func() linear {
		return m.newObject(object{kind: staticObject, epoch: m.epoch})
	})
}

func (m *machine) global(v *Variable) linear {
	return m.once(name{kind: globalName, index: v.id}, func() linear {
		address := m.newObject(object{kind: staticObject, variable: v, sized: v.Size != 0, capacity: number(v.Size), epoch: m.epoch})
		if slots := v.Initial; len(slots) == 1 && slots[0].Note.Form == TextFill && slots[0].Offset == 0 && v.ReadOnly {
			s, _ := v.home.Text(slots[0].Value)
			m.fillWithText(m.objectOf(&address), s, slots[0].Note.Size)
		}
		return address
	})
}

// initialValue gives what a global variable is sure to hold at an offset. A
// function in a table is taken to stay there.
func (m *machine) initialValue(v *Variable, offset linear, size int64) (linear, bool) {
	home := v.home
	for _, slot := range v.Initial {
		if !offset.is(slot.Offset) || int64(slot.Note.Size) != size || slot.Note.Form == TextFill {
			continue
		}
		if slot.Value > 0 && (v.Type.Class == Aggregate || m.program.isFixed(v)) {
			if t := home.named(&home.Funcs[0].Instrs[slot.Value]); t != nil {
				return m.valueOf(t), true
			}
		}
		// A null pointer is assigned by code that is not in view, or ends a table.
		if slot.Value.IsConst() && slot.Value != ir.Null && m.program.isFixed(v) {
			return m.constant(home, slot.Value), true
		}
	}
	return linear{}, false
}

func (m *machine) readVariable(address linear, t Scalar) value {
	if t.Class == Aggregate {
		return plain(address)
	}
	return m.load(m.objectOf(&address), linear{}, Note{Size: int32(t.Bytes), Type: t})
}

func (m *machine) writeVariable(address linear, t Scalar, v value) {
	if t.Class != Aggregate {
		m.store(m.objectOf(&address), linear{}, int64(t.Bytes), v)
	}
}

func (m *machine) accessExternal(in *ir.Instr, note Note) {
	var address linear
	if g := m.frame.file.globals[int32(in.B)]; g.variable != nil {
		address = m.global(g.variable)
	} else {
		address = m.undefinedGlobal(g.id)
	}
	switch in.Code {
	case ir.Load:
		m.set(m.at, m.readVariable(address, note.Type))
	case ir.Store:
		m.writeVariable(address, note.Type, m.operand(in.C))
	default:
		m.set(m.at, plain(address))
	}
}

// accessMemory runs a Load, Store or Pointer.
func (m *machine) accessMemory(in *ir.Instr, note Note) {
	pointer, size := m.operand(in.A), int64(note.Size)
	if in.Code == ir.Store && ir.StoreMode(in.Sub) == ir.Spread {
		m.copyRecord(pointer, m.operand(in.C), size)
		return
	}
	m.adopt(&pointer.linear)
	isNull := pointer.is(0)
	if _, isMember := m.frame.File.Text(in.B); isMember {
		pointer.linear = pointer.plus(int64(note.Offset))
	} else if in.B != ir.Deref {
		index := m.operand(in.B)
		pointer.linear, pointer.doubt = m.advance(m.number(pointer), m.number(index), note.Size), max(pointer.doubt, index.doubt)
	}
	if in.Code == ir.Pointer {
		if isNull && (pointer.merged || m.frame.depth > 0) {
			pointer.linear = linear{} // still null, for whatever uses it
		} else if note.Form == ArrayMember {
			pointer.linear = m.member(pointer.linear, size)
		}
		m.set(m.at, pointer)
		return
	}
	use := access{write: in.Code == ir.Store, indexed: true, element: max(size, 1), throughNull: isNull, doubt: pointer.doubt}
	at, ok := m.dereference(pointer, use)
	if ok && note.Form == Ordinary && size != 0 {
		m.checkBounds(at, number(size), use)
	}
	switch {
	case in.Code == ir.Load && ok:
		m.set(m.at, m.load(at.object, at.offset, note))
	case in.Code == ir.Load:
		m.set(m.at, plain(m.fresh(note.Type, provenance{})))
	case ok && note.Form == TextFill:
		s, _ := m.frame.File.Text(in.C)
		m.fillWithText(at.object, s, note.Size)
	case ok:
		v := m.operand(in.C)
		m.storeCharacter(at, size, m.number(v))
		m.store(at.object, at.offset, size, v)
	default:
		v := m.operand(in.C)
		m.escape(&v.linear)
	}
}
