package ir

import (
	"slices"
	"sort"
	"sync"
	"unicode/utf8"

	"assay/internal/finding"
)

// A File is one lowered source file. It does not change once built.
type File struct {
	// Path is relative to the scan's base folder, with forward slashes.
	Path string
	// Source is UTF-8 with LF line ends.
	Source string
	// Funcs[0] is the initialiser, which declares and runs the top level.
	Funcs []*Func
	// Main, if set, is a script or template body apart from the initialiser.
	// It is what an Include or a render call runs.
	Main    *Func
	Classes []*ClassDecl
	Vars    []VarDecl
	Consts  []Const
	// Names[id] lists what a name may mean, most likely first. Names[0] is unused.
	Names [][]Global
	// Exports publishes top-level variables under program-wide dotted names.
	Exports []Export
	// Reexports says where to look for a member that Module lacks (import *).
	Reexports []NameID
	// Module is the dotted prefix of the file's exports; it qualifies function names for models.
	Module string
	// TestOnly marks a file that the language never builds into the program.
	TestOnly bool
	// Gaps are the places that could not be parsed or lowered.
	Gaps []Gap
	// Extra is for a front end's own companion analysis, such as C's struct layouts.
	Extra any

	linesOnce  sync.Once
	lineStarts []uint32
}

// A Global is a program-wide dotted name. With Import set, it is Name (which
// may be empty) inside whatever the front end resolves that import to.
type Global struct{ Import, Name string }

// NameID indexes File.Names; 0 is no name.
type NameID int32

// An Export gives a variable of the initialiser a program-wide name.
type Export struct {
	Name string
	Var  Var
}

// A Gap is source that the analysis cannot see into.
type Gap struct {
	Span   Span
	Reason string
}

// Var indexes File.Vars; 0 is no variable.
type Var int32

// A VarDecl describes a variable.
type VarDecl struct {
	Name  string
	Owner *Func
	// Cell marks a variable that lives in the heap rather than in SSA form.
	Cell bool
	// Shared marks a variable that a function other than its owner assigns.
	Shared bool
}

// A ClassDecl holds what is declared about a class rather than stored into it.
type ClassDecl struct {
	Name string
	// Global is the class's program-wide name, if members may be exported
	// under it from other files, as Go's methods are.
	Global string
	// Fields are the declared fields. Where a class has no constructor,
	// arguments fill them in this order, as in a record.
	Fields      []Field
	Annotations []Annotation
	// Structural marks an interface that any class with its methods satisfies.
	Structural bool
	// Signatures holds, by name, the Func.Signature of each method that such an interface declares.
	Signatures map[string]string
}

// A Field is a declared field of a class.
type Field struct {
	Name string
	Type NameID
	// Embedded promotes the field's members to the class.
	Embedded bool
}

// An Annotation is a decorator that is declared rather than run.
type Annotation struct {
	Name NameID
	// Args holds the constant arguments, with their keywords.
	Args []Arg
	Span Span
}

// FuncKind says how a function takes its receiver.
type FuncKind uint8

// The kinds of function. A receiver is never among Func.Params.
const (
	Function     FuncKind = iota // Self is the receiver of the call, if any
	Lambda                       // Self is that of the enclosing function
	MethodFunc                   // Self is an instance
	StaticMethod                 // Self is the class that was named in the call
	Getter                       // a method that runs when its member is loaded
	Setter                       // a method that runs when its member is stored
)

// ParamKind says which arguments a parameter takes.
type ParamKind uint8

// The kinds of parameter.
const (
	Positional   ParamKind = iota // by position or keyword
	KeywordOnly                   // by keyword
	Rest                          // the remaining positions, as a list
	RestKeywords                  // the remaining keywords, as a map
)

// A ParamDecl is a declared parameter.
type ParamDecl struct {
	Name string
	Kind ParamKind
	Type NameID
	// Default is a constant, or None if there is none or it is computed.
	Default Value
	// Numeric marks a number, boolean or the like that the language enforces.
	Numeric     bool
	Annotations []Annotation
	Span        Span
}

// A Func is a function, method, lambda or initialiser.
type Func struct {
	Name string
	Kind FuncKind
	// Public marks a function that code outside the project may call.
	Public bool
	// Abstract marks a declaration with no body.
	Abstract bool
	// Class is the class that declares the method, or nil.
	Class *ClassDecl
	// Owner is the class's value for a method declared apart from it (a Go receiver).
	Owner       NameID
	Params      []ParamDecl
	Result      NameID
	Annotations []Annotation
	Span        Span
	// Signature spells the types of a method that may satisfy a Structural interface.
	Signature string

	File   *File
	Parent *Func
	// Index is the function's place in File.Funcs.
	Index int

	// Tangled marks an SSA form in which, past a limit of work, some variables read as None.
	Tangled bool
	// Instrs[0] is unused. Until SSA has been called, operands may name Get
	// instructions, and blocks have no phis.
	Instrs []Instr
	// Blocks are in source order: an edge to the same or an earlier block is a loop's.
	Blocks   []Block
	operands []Value
	args     []Arg
	ssaOnce  sync.Once
	ssa      *Func
}

// A Block is a run of instructions that ends in a terminator.
type Block struct {
	// Instrs[First:End] is the block.
	First, End int32
	// Succs holds the targets, or -1. Branch: true, false. MayThrow: next,
	// handler. Throw: the handler, if the function has one.
	Succs [2]int32
	// Instrs[FirstPhi:EndPhi] are the block's phis. SSA fills these and Preds, which is sorted.
	FirstPhi, EndPhi int32
	Preds            []int32
}

// EdgeFrom returns the place of a predecessor in Preds, and so among the operands of the block's phis.
func (b *Block) EdgeFrom(pred int32) int {
	edge, _ := slices.BinarySearch(b.Preds, pred)
	return edge
}

// Operands returns the list of a Phi, Unknown or Concat.
func (f *Func) Operands(in *Instr) []Value { return f.operands[in.A:in.B] }

// Args returns the arguments of a Call.
func (f *Func) Args(in *Instr) []Arg {
	// The slot before a list holds its length.
	return f.args[in.C+1 : in.C+1+f.args[in.C].Value]
}

// Const returns the constant that v names.
func (f *File) Const(v Value) Const { return f.Consts[-1-v] }

// Text returns the string that v names, if it is a string constant.
func (f *File) Text(v Value) (string, bool) {
	if !v.IsConst() {
		return "", false
	}
	c := &f.Consts[-1-v]
	return c.Text, c.Kind == StringConst
}

// Locate converts a span to lines and columns.
func (f *File) Locate(span Span) finding.Location {
	line, column := f.position(span.Start)
	endLine, endColumn := f.position(max(span.Start, span.End))
	return finding.Location{Path: f.Path, Line: line, Column: column, EndLine: endLine, EndColumn: endColumn}
}

func (f *File) position(offset uint32) (line, column int) {
	f.linesOnce.Do(func() {
		f.lineStarts = []uint32{0}
		for i := range len(f.Source) {
			if f.Source[i] == '\n' {
				f.lineStarts = append(f.lineStarts, uint32(i+1))
			}
		}
	})
	offset = min(offset, uint32(len(f.Source)))
	line = sort.Search(len(f.lineStarts), func(i int) bool { return f.lineStarts[i] > offset })
	return line, utf8.RuneCountInString(f.Source[f.lineStarts[line-1]:offset]) + 1
}

// Traits are the rules of a language that the analysis needs to know.
type Traits struct {
	// PlusJoins: + joins text (and lists). PercentFormats: % formats text.
	PlusJoins, PercentFormats bool
	// WholeDivision: / on whole numbers drops the remainder.
	WholeDivision bool
	// Buffers: a string is a pointer to memory, whose member "text" holds it, and a character is a number.
	Buffers bool
	// EmptyIsFalse: an empty container is false.
	EmptyIsFalse bool
	// FoldCase: library names match in any letter case. The front end itself
	// lower-cases the project's function, class and method names.
	FoldCase bool
	// ExplicitSelf: Class.method(x) passes x as the receiver.
	ExplicitSelf bool
	// CallableText: a string names a function or class, and a two-element list a method.
	CallableText bool
	// FunctionPrefix and ClassPrefix start the names of the project's functions
	// and classes, where such text is looked up in separate name spaces.
	FunctionPrefix, ClassPrefix string
	// Overloads: methods of one name are told apart by their parameters, and
	// a field may share a name with a method.
	Overloads bool
	// SeparateMethods: a field may share a name with a method, with no overloads.
	SeparateMethods bool
	// DelimitedRegex: patterns in strings are written /like this/i.
	DelimitedRegex bool
	// PathImports: project files are imported by path, so utils/validator.js is never the library "validator".
	PathImports bool
	// Structs: an instance has no fields but the declared ones, and a field that holds a function is called like a method.
	Structs bool
	// NegativeIndex: a negative index counts from the end.
	NegativeIndex bool
	// The library types whose models give built-in values their methods.
	TextType, ListType, MapType, BagType, RegexType, FuncType string
}
