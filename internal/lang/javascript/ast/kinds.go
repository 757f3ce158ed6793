package ast

// Kind says what a node is. Each comment lists its fields, then any children that have none.
type Kind uint8

// Statements. One that does nothing at run time, such as a signature, has no node.
const (
	Absent              Kind = iota
	Block                    // statements; also a whole file
	ExpressionStatement      // an expression
	Var                      // Declarators
	Lexical                  // Declarators of let, const or using
	Declarator               // Name, Type, Value
	If                       // Condition, Then, Else
	Loop                     // Initialiser, Condition, Step, Body
	ForEach                  // Left, Right, Body; the operator is in or of
	Switch                   // Value, Body: a List of Cases
	Case                     // Value (none for default), Body
	Try                      // Body, Caught, Handler, Finalizer
	Return                   // an expression
	Throw                    // an expression
	Break                    // Name
	Continue                 // Name
	Labeled                  // Name, Body
	With                     // Object, Body
	Import                   // Source; Specifiers
	Export                   // Source, Declaration or Value; Specifiers
	Specifier                // Name (none for a whole module), Alias
	FunctionDeclaration      // as Function
	ClassDeclaration         // as Class
	Interface                // Name, Implements: a List of types, Body: an ObjectType
	TypeAlias                // Name, Body
	Enum                     // Name, Body: a List of Pairs
	Namespace                // Name, Body
)

// Expressions. Brackets and TypeScript's assertions, other than as, have no node.
// A pattern is the literal that it looks like, with an Assignment for a default.
const (
	Identifier Kind = iota + Namespace + 1
	String
	Number
	Regex
	True
	False
	Null // also undefined
	This
	Super
	Meta          // import.meta or new.target
	Template      // Substitutions
	Substitution  // an expression; the span includes ${ and }
	ArrayLiteral  // expressions, Spreads and Holes
	Hole          // nothing between two commas
	ObjectLiteral // Pairs, Identifiers, Methods and Spreads
	Pair          // Name, Value
	Computed      // the expression in a [key]
	Spread        // an expression
	Member        // Object, Name
	Subscript     // Object, Index
	Call          // Callee, Arguments: a List or a Template
	New           // Callee, Arguments
	Function      // Name, Parameters: a List of Params, Type, Body
	Arrow         // as Function; the Body may be an expression
	Class         // Name, Extends, Implements, Body: a List of members; Decorators
	Assignment    // Left, Right
	Compound      // Left, Right; the operator is such as +=
	Update        // an expression; the operator is ++ or --
	Unary         // an expression
	Binary        // Left, Right
	Ternary       // Condition, Then, Else
	Await         // an expression
	Yield         // an expression
	As            // Value, Type
	Sequence      // expressions
	Element       // a Tag, then the elements and expressions inside it
)

// The parts of functions, classes and elements, and types.
const (
	List        Kind = iota + Element + 1
	Param            // Name, Type, Value; Decorators
	Method           // as Function; Decorators
	Property         // Name, Type, Value; Decorators
	StaticBlock      // Body
	Decorator        // an expression
	Tag              // Name; Attributes and Spreads
	Attribute        // Name, Value
	NamedType        // Name: a dotted Identifier, Arguments
	UnionType        // types, joined by | or &
	ObjectType       // Properties
	OtherType        // a type whose parts are left out
)

// Field is the role that a node plays in its parent.
type Field uint8

// The fields.
const (
	NoField Field = iota
	Alias
	Arguments
	Body
	Callee
	Caught
	Condition
	Declaration
	Else
	Extends
	Finalizer
	Handler
	Implements
	Index
	Initialiser
	Left
	Name
	Object
	Parameters
	Right
	Source
	Step
	Then
	Type
	Value
)

// Flags holds the keywords and marks that modify a node.
type Flags uint16

// The flags.
const (
	Starred   Flags = 1 << iota // function*, yield* or export *
	Static                      // a class's own member
	Getter                      // a Method
	Setter                      // a Method
	Private                     // private or protected
	IsField                     // a Param that declares a field too
	Rest                        // a Param after ...
	Optional                    // a Member, Subscript or Call after ?.
	Awaits                      // for await
	BodyFirst                   // do … while
	Default                     // export default, or the Specifier of a default import
	Whole                       // export =
)
