// Package ir is the one form that every language is lowered to.
//
// A front end drives a [Builder], which emits mutable variables (Get, Set).
// [Func.SSA] turns them into static single assignment on first use, so a
// function that no analysis visits costs only its lowering. Variables that a
// closure captures, a module owns or a pointer reaches stay Get and Set: they
// are cells of the heap.
//
// The instructions, with their operands:
//
//	Param     A=index           the function's parameter
//	Self                        the receiver
//	Name      A=NameID          an import or a global, resolved across files
//	Globals                     the object that all scripts of one run share
//	Caught                      the exception, in a handler
//	Phi       list              one operand per predecessor, in Block.Preds order
//	Unknown   list              syntax with no model: carries its operands' taint
//	Get       A=Var             read a variable
//	Set       A=Var B           write a variable
//	Address   A=Var             a pointer to a variable
//	Op        Sub=Operator A B  arithmetic, comparison and the like
//	Concat    list              text joined from parts
//	Typed     A B=NameID        A, declared to be of a type
//	Alloc     Sub=Shape A=size B=tag    a new object
//	Load      A B               A[B]: fields, subscripts, iteration, dereference
//	Store     Sub=StoreMode A B C       A[B] = C
//	Pointer   A B               &A[B]
//	Closure   A=function index  a function value
//	Class     A=class index     a new class; members and bases are stored into it
//	Call      Sub=CallMode A=callee or receiver, B=method key, C=argument list
//	Jump, Branch A, MayThrow, Return A, Throw A    the terminators
package ir

// A Value names an instruction's result (positive: its index in Func.Instrs)
// or a constant of the file (negative).
type Value int32

// None is the absent operand. An analysis reads it as "anything, but untainted".
const None Value = 0

// IsConst reports whether v names a constant.
func (v Value) IsConst() bool { return v < 0 }

// A Span is a range of bytes in File.Source.
type Span struct{ Start, End uint32 }

// An Instr is one instruction. It holds no pointers, so the collector skips it.
type Instr struct {
	Code Opcode
	Sub  uint8
	// Used is set, in SSA form, if another instruction reads the result.
	Used    bool
	A, B, C Value
	Span    Span
}

// Opcode says what an instruction does; see the package comment.
type Opcode uint8

// The opcodes.
const (
	Nop Opcode = iota
	Param
	Self
	Name
	Globals
	Caught
	Phi
	Unknown
	Get
	Set
	Address
	Op
	Concat
	Typed
	Alloc
	Load
	Store
	Pointer
	Closure
	Class
	Call
	Jump
	Branch
	MayThrow
	Return
	Throw
)

// Operator is the operation of an Op instruction.
type Operator uint8

// Binary operators, then unary ones from Not.
const (
	Add Operator = iota // numbers, and text or lists where Traits.PlusJoins
	Sub
	Mul
	Div // also joins path objects
	FloorDiv
	Mod // also formats text where Traits.PercentFormats
	Pow
	And // bitwise
	Or
	Xor
	Shl
	Shr
	Eq
	Ne
	Lt
	Le
	Gt
	Ge
	In           // A is an element, key or substring of B
	InstanceOf   // A is of the class B
	MemberOrSelf // A[B] if A has that member, else A: a default import

	Not
	Neg
	Complement
	Length      // of text or a container
	ToNumber    // a cast after which only digits are left
	ToBool      // a cast to a boolean
	ToText      // a cast to a string
	Copy        // assignment by value: clones a List, Map or Record, shallowly
	Await       // the content of a promise or future, or A itself
	HasElements // whether a loop over A may run
	Iterate     // the keys of a Map, the elements of anything else
)

// Shape is the kind of object that Alloc makes.
type Shape uint8

// The shapes.
const (
	Record Shape = iota // named fields
	List                // positions from 0
	Map                 // keys and values; its methods are the library's, not its keys
	Bag                 // a set: elements with no position
	Stack               // raw memory of A bytes in the current frame
	Static              // raw memory of A bytes that lives forever
)

// StoreMode says what a Store does to what was there.
type StoreMode uint8

// The store modes.
const (
	Assign StoreMode = iota // replace
	Extend                  // keep both: overloads, base classes, getter and setter
	Spread                  // copy every member of C into A (appending, for lists); B is unused
	Delete                  // remove the key; C is unused
)

// CallMode says how a Call finds its target.
type CallMode uint8

// The call modes.
const (
	Plain     CallMode = iota // A(args); calling a class constructs it
	Method                    // A.B(args)
	Super                     // B(args) on self, looked up in the enclosing class's bases
	Construct                 // new A(args)
	Decorate                  // A(args[0]); yields args[0] unless A is the project's own
	Include                   // run the Main of the file whose path is args[0]; A is a Name for models to match
)

// An Arg is one argument of a call.
type Arg struct {
	Value Value
	// Keyword is a string constant, or None for a positional argument.
	Keyword Value
	// Spread expands a list into positions, or a map into keywords.
	Spread bool
}

// ConstKind is the type of a constant.
type ConstKind uint8

// The kinds of constant.
const (
	NullConst ConstKind = iota
	BoolConst
	IntConst
	StringConst
	RegexConst // Text holds the pattern; Int is 1 if it replaces every match
	KeyConst   // one of the special keys below
)

// A Const is a literal. Floats that are not whole are lowered as None.
type Const struct {
	Kind ConstKind
	Int  int64
	Text string
}

// Constants that every file has. The last four are keys for Load and Store.
const (
	Null Value = -1 - iota
	True
	False
	AnyElement // Load: any element or value. Store: an unknown position
	AnyKey     // Load: any key
	Append     // Store: after the last element
	Deref      // what a pointer points to
)

// Member names with a meaning to the analysis. A front end maps its
// language's own spelling (__init__, constructor, __construct) to these.
const (
	Bases         = "<bases>"          // base classes, interfaces, traits, prototypes; stored with Extend
	Constructor   = "<init>"           // may be overloaded
	FieldInit     = "<fields>"         // field initialisers; run for each class, bases first, before the constructor
	CallMethod    = "<call>"           // runs when an instance is called
	TextMethod    = "<text>"           // runs when an instance becomes text
	MissingMethod = "<missing-method>" // gets the name and a list of the arguments
	MissingGet    = "<missing-get>"    // gets the key
	MissingSet    = "<missing-set>"    // gets the key and the value
	ClassOf       = "<class>"          // Load: the class of an instance, or a class itself
)
