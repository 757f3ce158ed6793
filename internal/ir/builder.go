package ir

import (
	"slices"
	"sync"
)

// A Builder lowers one file. Instructions go to the innermost open function,
// which at first is the file's initialiser.
type Builder struct {
	File *File

	fn      *funcState
	span    Span
	strings map[string]Value
	ints    map[int64]Value
	names   map[Global]NameID
}

type funcState struct {
	*Func
	outer    *funcState
	instrs   []Instr
	operands []Value
	args     []Arg
	control
}

// spareStates holds finished states, whose buffers are reused.
var spareStates = sync.Pool{New: func() any { return &funcState{} }}

// NewBuilder starts a file and opens its initialiser.
func NewBuilder(path, source string) *Builder {
	b := &Builder{
		File: &File{
			Path: path, Source: source,
			Vars:  make([]VarDecl, 1),
			Names: make([][]Global, 1),
			Consts: []Const{
				{Kind: NullConst}, {Kind: BoolConst, Int: 1}, {Kind: BoolConst},
				{Kind: KeyConst, Text: "<element>"}, {Kind: KeyConst, Text: "<key>"},
				{Kind: KeyConst, Text: "<append>"}, {Kind: KeyConst, Text: "<deref>"},
			},
		},
		strings: make(map[string]Value, len(source)/128),
		ints:    map[int64]Value{},
		names:   map[Global]NameID{},
	}
	b.open(&Func{Name: "<top level>", Span: Span{End: uint32(len(source))}})
	return b
}

// Finish closes the initialiser and returns the file.
func (b *Builder) Finish() *File {
	b.close()
	return b.File
}

// At sets the span of the instructions that follow. Lower the operands first,
// then call it: b.At(span).Call(...).
func (b *Builder) At(span Span) *Builder {
	b.span = span
	return b
}

// Gap records source that could not be lowered.
func (b *Builder) Gap(span Span, reason string) {
	b.File.Gaps = append(b.File.Gaps, Gap{span, reason})
}

// Current returns the function being lowered.
func (b *Builder) Current() *Func { return b.fn.Func }

// Func lowers fn by running body, and returns the function as a value. The
// caller fills fn's declared fields; body declares parameters with Param.
func (b *Builder) Func(fn *Func, body func()) Value {
	b.open(fn)
	body()
	b.close()
	return b.At(fn.Span).emit(Instr{Code: Closure, A: Value(fn.Index)})
}

func (b *Builder) open(fn *Func) {
	state, _ := spareStates.Get().(*funcState)
	*state = funcState{
		Func: fn, outer: b.fn,
		instrs: append(state.instrs[:0], Instr{}), operands: state.operands[:0], args: state.args[:0],
		control: control{blocks: state.blocks[:0], placed: state.placed[:0], handler: noLabel},
	}
	if b.fn != nil {
		fn.Parent = b.fn.Func
	}
	fn.File, fn.Index = b.File, len(b.File.Funcs)
	b.File.Funcs = append(b.File.Funcs, fn)
	b.fn = state
	b.Place(b.NewLabel())
}

func (b *Builder) close() {
	state := b.fn
	if state.live {
		end := state.Span.End
		b.At(Span{max(end, 1) - 1, end}).Return(Null)
	}
	state.Instrs = slices.Clone(state.instrs)
	state.Func.operands = slices.Clone(state.operands)
	state.Func.args = slices.Clone(state.args)
	state.Blocks = state.finishBlocks()
	b.fn = state.outer
	state.Func, state.outer = nil, nil
	spareStates.Put(state)
}

func (b *Builder) emit(in Instr) Value {
	if !b.fn.live {
		b.Place(b.NewLabel()) // code after a return gets a block that nothing reaches
	}
	in.Span = b.span
	b.fn.instrs = append(b.fn.instrs, in)
	return Value(len(b.fn.instrs) - 1)
}

func (b *Builder) constant(c Const) Value {
	b.File.Consts = append(b.File.Consts, c)
	return Value(-len(b.File.Consts))
}

// String returns a string constant. Characters are strings of length one.
func (b *Builder) String(text string) Value {
	v, ok := b.strings[text]
	if !ok {
		v = b.constant(Const{Kind: StringConst, Text: text})
		b.strings[text] = v
	}
	return v
}

// Int returns a whole-number constant.
func (b *Builder) Int(n int64) Value {
	v, ok := b.ints[n]
	if !ok {
		v = b.constant(Const{Kind: IntConst, Int: n})
		b.ints[n] = v
	}
	return v
}

// Regex returns a regular-expression literal, with flags written inline as (?im).
func (b *Builder) Regex(pattern string, everyMatch bool) Value {
	c := Const{Kind: RegexConst, Text: pattern}
	if everyMatch {
		c.Int = 1
	}
	return b.constant(c)
}

// NameOf interns a name. Of several candidates, linking takes the first that
// the project defines, else the first that a model knows.
func (b *Builder) NameOf(candidates ...Global) NameID {
	if len(candidates) == 0 {
		return 0
	}
	if id, ok := b.names[candidates[0]]; ok && slices.Equal(b.File.Names[id], candidates) {
		return id
	}
	id := NameID(len(b.File.Names))
	b.File.Names = append(b.File.Names, slices.Clone(candidates))
	b.names[candidates[0]] = id
	return id
}

// Name evaluates an interned name.
func (b *Builder) Name(id NameID) Value {
	if id == 0 {
		return None
	}
	return b.emit(Instr{Code: Name, A: Value(id)})
}

// Global evaluates one dotted name.
func (b *Builder) Global(name string) Value { return b.Name(b.NameOf(Global{Name: name})) }

// NewVar declares a variable of the current function.
func (b *Builder) NewVar(name string) Var { return b.NewVarIn(b.fn.Func, name) }

// NewVarIn declares a variable of an enclosing function, such as the initialiser.
func (b *Builder) NewVarIn(owner *Func, name string) Var {
	b.File.Vars = append(b.File.Vars, VarDecl{Name: name, Owner: owner})
	return Var(len(b.File.Vars) - 1)
}

// Export publishes a variable of the initialiser under a program-wide name.
func (b *Builder) Export(name string, v Var) {
	b.File.Vars[v].Cell = true
	b.File.Exports = append(b.File.Exports, Export{name, v})
}

// Get reads a variable of this function or of an enclosing one.
func (b *Builder) Get(v Var) Value {
	if decl := &b.File.Vars[v]; decl.Owner != b.fn.Func {
		decl.Cell = true
	}
	return b.emit(Instr{Code: Get, A: Value(v)})
}

// Set writes a variable of this function or of an enclosing one.
func (b *Builder) Set(v Var, value Value) {
	if decl := &b.File.Vars[v]; decl.Owner != b.fn.Func {
		decl.Cell, decl.Shared = true, true
	}
	b.emit(Instr{Code: Set, A: Value(v), B: value})
}

// Address returns a pointer to a variable.
func (b *Builder) Address(v Var) Value {
	decl := &b.File.Vars[v]
	decl.Cell, decl.Shared = true, true
	return b.emit(Instr{Code: Address, A: Value(v)})
}

// Param declares the next parameter and returns its value.
func (b *Builder) Param(decl ParamDecl) Value {
	b.fn.Params = append(b.fn.Params, decl)
	return b.At(decl.Span).emit(Instr{Code: Param, A: Value(len(b.fn.Params) - 1)})
}

// Self returns the receiver.
func (b *Builder) Self() Value { return b.emit(Instr{Code: Self}) }

// Globals returns the object that holds the variables which scripts share.
func (b *Builder) Globals() Value { return b.emit(Instr{Code: Globals}) }

func (b *Builder) emitList(code Opcode, values []Value) Value {
	first := len(b.fn.operands)
	b.fn.operands = append(b.fn.operands, values...)
	return b.emit(Instr{Code: code, A: Value(first), B: Value(len(b.fn.operands))})
}

// Unknown returns a value that derives from the operands in some unknown way.
func (b *Builder) Unknown(operands ...Value) Value { return b.emitList(Unknown, operands) }

// Concat joins parts as text.
func (b *Builder) Concat(parts ...Value) Value { return b.emitList(Concat, parts) }

// Binary applies a binary operator.
func (b *Builder) Binary(op Operator, left, right Value) Value {
	return b.emit(Instr{Code: Op, Sub: uint8(op), A: left, B: right})
}

// Unary applies a unary operator.
func (b *Builder) Unary(op Operator, operand Value) Value { return b.Binary(op, operand, None) }

// Typed declares the type of a value. It tells the analysis what the value
// is only where nothing better is known.
func (b *Builder) Typed(value Value, typ NameID) Value {
	if typ == 0 || value.IsConst() {
		return value
	}
	return b.emit(Instr{Code: Typed, A: value, B: Value(typ)})
}

// Alloc makes an empty object.
func (b *Builder) Alloc(shape Shape) Value { return b.AllocSized(shape, None, 0) }

// AllocSized makes raw memory. The tag is the front end's own, such as an index into File.Extra.
func (b *Builder) AllocSized(shape Shape, size Value, tag int32) Value {
	return b.emit(Instr{Code: Alloc, Sub: uint8(shape), A: size, B: Value(tag)})
}

// NewList makes a list or tuple of the elements.
func (b *Builder) NewList(elements ...Value) Value {
	list := b.Alloc(List)
	for _, element := range elements {
		b.Store(list, Append, element)
	}
	return list
}

// Load reads base[key].
func (b *Builder) Load(base, key Value) Value { return b.emit(Instr{Code: Load, A: base, B: key}) }

// Field reads base.name.
func (b *Builder) Field(base Value, name string) Value { return b.Load(base, b.String(name)) }

// Store writes base[key].
func (b *Builder) Store(base, key, value Value) { b.StoreAs(Assign, base, key, value) }

// StoreAs is Store in any mode.
func (b *Builder) StoreAs(mode StoreMode, base, key, value Value) {
	b.emit(Instr{Code: Store, Sub: uint8(mode), A: base, B: key, C: value})
}

// Pointer returns &base[key].
func (b *Builder) Pointer(base, key Value) Value {
	return b.emit(Instr{Code: Pointer, A: base, B: key})
}

// Class makes a class with the given bases. Store methods and static fields into it.
func (b *Builder) Class(decl *ClassDecl, bases ...Value) Value {
	b.File.Classes = append(b.File.Classes, decl)
	class := b.emit(Instr{Code: Class, A: Value(len(b.File.Classes) - 1)})
	for _, base := range bases {
		b.StoreAs(Extend, class, b.String(Bases), base)
	}
	return class
}

// Call calls a function value with positional arguments.
func (b *Builder) Call(callee Value, values ...Value) Value {
	return b.CallAs(Plain, callee, None, positional(values))
}

// CallMethod calls receiver.name with positional arguments.
func (b *Builder) CallMethod(receiver Value, name string, values ...Value) Value {
	return b.CallAs(Method, receiver, b.String(name), positional(values))
}

func positional(values []Value) []Arg {
	args := make([]Arg, len(values))
	for i, v := range values {
		args[i].Value = v
	}
	return args
}

// CallAs is the general call; see CallMode for target and key. Lower a.b(x)
// as a Method call even where a is a module or a package.
func (b *Builder) CallAs(mode CallMode, target, key Value, args []Arg) Value {
	list := len(b.fn.args)
	b.fn.args = append(append(b.fn.args, Arg{Value: Value(len(args))}), args...)
	result := b.emit(Instr{Code: Call, Sub: uint8(mode), A: target, B: key, C: Value(list)})
	b.mayThrow()
	return result
}
