package memory

import "assay/internal/ir"

// A Layout is what the analysis needs beyond the IR of one file: the sizes and
// machine types behind its instructions. A front end leaves it in File.Extra.
type Layout struct {
	// Funcs is indexed by Func.Index.
	Funcs []FuncLayout
	// Locals holds the type of each local variable whose address is taken.
	Locals map[ir.Var]Scalar
	// Statics holds the file's functions and the variables that only it can name.
	Statics map[ir.Var]*Variable
	// Externals holds the program-wide variables that the file defines. The IR
	// reaches them as members of the Globals object.
	Externals map[string]*Variable
}

// How the names start that a front end makes up for unknown constants.
const (
	// SizePrefix is for the size of a type.
	SizePrefix = "<size of "
	// SettingPrefix is for whether the condition of an #if is as in the default build.
	SettingPrefix = "<default build: "
)

// A FuncLayout describes one function.
type FuncLayout struct {
	// Notes is indexed by instruction.
	Notes []Note
	// Shared marks a function that other files can call by name.
	Shared bool
	// Partial marks a function with syntax that could not be read.
	Partial bool
	// Unusual marks a function that the default build leaves out, whose macros may not suit it.
	Unusual bool
}

// A Note describes one instruction.
type Note struct {
	// Offset is a member's place in its struct.
	Offset int32
	// Size is the bytes of the member or element that is reached, copied or
	// stepped over; 0 if unknown.
	Size int32
	// Type is that of the result, or for a comparison that of its operands.
	Type Scalar
	Form Form
}

// Form tells apart constructs that share an opcode.
type Form uint8

// The forms.
const (
	Ordinary    Form = iota
	ArrayMember      // Pointer: an array inside a struct, with bounds of its own
	Unplaced         // Load, Store, Pointer: Offset only tells the member from its siblings
	Zeroed           // Alloc: filled with zeros
	TextFill         // Store: a string literal initialises the array
	WideText         // Copy: the string literal has wide characters
	Distance         // Sub: the number of elements between two pointers
	Fractional       // Op: on floating-point numbers
	Extent           // Param: the length, in elements of Size bytes, of the buffer in the parameter before
)

// A Scalar is a machine type.
type Scalar struct {
	Class Class
	Bytes uint8
}

// Class is a family of machine types.
type Class uint8

// The classes. The value of an Aggregate is its address.
const (
	Opaque Class = iota // floating point, or declared where the scan cannot see
	Signed
	Unsigned
	Pointer
	Aggregate
)

// IsInteger reports whether the type is a whole number of known width.
func (s Scalar) IsInteger() bool { return s.Class == Signed || s.Class == Unsigned }

// A Variable is a function, or a variable that lives as long as the program.
type Variable struct {
	Name string
	Span ir.Span
	// Func is set for a function.
	Func *ir.Func
	Type Scalar
	// Size is in bytes; 0 if unknown.
	Size int64
	// ReadOnly marks a variable that is declared constant, Volatile one that may change unseen.
	ReadOnly, Volatile bool
	// Initial holds the first few values that the variable starts with.
	Initial []Slot

	// The analysis fills in the rest.
	id   int32
	home *file
	// changed marks a variable that some function may assign.
	changed bool
	// target is set for a function.
	target *target
}

// A Slot is part of a variable's initial value.
type Slot struct {
	Offset int64
	Note   Note
	// Value is a constant, or an instruction of the file's initialiser.
	Value ir.Value
}
