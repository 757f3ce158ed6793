package tree

// Kind says what construct a node is.
type Kind uint8

// The kinds of node. Each comment gives the roles of the children, and after a semicolon those that have none.
const (
	Absent Kind = iota
	File        // ; declarations and statements

	// Declarations. The first child of any may be its Modifiers.
	PackageDecl        // Name
	ImportDecl         // Name
	ClassDecl          // Name, TypeParameters, Superclass, Interfaces, Body
	InterfaceDecl      // Name, TypeParameters, Interfaces, Body
	EnumDecl           // Name, Interfaces, Body
	RecordDecl         // Name, TypeParameters, Parameters, Interfaces, Body
	AnnotationDecl     // Name, Body
	ClassBody          // ; the members
	EnumConstant       // Name, Arguments, Body
	MethodDecl         // TypeParameters, Type, Name, Parameters, Dimensions, Body
	ConstructorDecl    // TypeParameters, Name, Parameters, Body
	CompactConstructor // Name, Body
	StaticInitialiser  // Body
	VariableDecl       // Type; the declarators of fields or of locals
	Declarator         // Name, Dimensions, Value
	Parameter          // Type, Name, Dimensions; in a catch clause, Type is the first of those caught
	TypeParameter      // Name, Type: its first bound
	List               // ; parameters, arguments, types or the like

	Modifiers  // ; the annotations
	Annotation // Name, Arguments
	Pair       // Name, Value: an annotation's element

	// Types. Annotations in them leave no node.
	PrimitiveType
	NamedType   // ; the identifiers of a dotted name, if it has several or has arguments
	GenericType // Type, Arguments
	ArrayType   // Type
	Wildcard
	Brackets // the [] after a name

	// Statements. An expression is one too.
	Block           // ; the statements
	If              // Condition, Then, Else
	While           // Condition, Body
	Do              // Body, Condition
	For             // any Start, Condition, any Step, Body
	ForEach         // Type, Name, Dimensions, Value, Body
	Return          // Value
	Throw           // Value
	Yield           // Value
	Break           // Name
	Continue        // Name
	Labelled        // Name, Body
	Assert          // ; the condition and the message
	Synchronized    // ; the lock and the block
	Try             // Resources, Body; Catch and Finally clauses
	Catch           // Parameters: the one, Body
	Finally         // Body
	Switch          // Condition, Body: a list of arms
	Arm             // Condition: a list of constants or patterns, Guard, Body
	ConstructorCall // Name: This or Super, Arguments

	// Expressions
	Identifier
	This
	Super
	True
	False
	Null
	Integer
	Float
	Text            // a string, a text block or a character
	Parenthesized   // Value
	FieldAccess     // Object, Name
	Subscript       // Object, Index
	Call            // Object, Name, Arguments
	New             // Object: the enclosing instance, Type, Arguments, Body
	NewArray        // Type, Dimensions: a list of lengths, Value
	ArrayLiteral    // ; the elements
	ClassLiteral    // Type
	MethodReference // Object, Name, which may be the word new
	Lambda          // Parameters, Body
	Unary           // Operator, Value
	Update          // Operator, Value: ++ or --, on either side
	Binary          // Left, Operator, Right
	Assignment      // Left, Operator, Right
	Ternary         // Condition, Then, Else
	Cast            // Type, Value
	InstanceOf      // Left, Right: a pattern
	Pattern         // Type, and Name or Parameters: the patterns of a record's components
	Symbol          // an operator
)

// Role says what part a node plays in its parent.
type Role uint8

// The roles.
const (
	noRole Role = iota
	Name
	Type
	TypeParameters
	Superclass
	Interfaces
	Parameters
	Arguments
	Dimensions
	Value
	Body
	Condition
	Then
	Else
	Start
	Step
	Resources
	Guard
	Object
	Index
	Left
	Operator
	Right
)

// Flag is a keyword or symbol that a node was written with.
type Flag uint8

// The flags.
const (
	Static   Flag = 1 << iota // of Modifiers and of an ImportDecl
	Final                     // of Modifiers
	Public                    // of Modifiers: public or protected
	Private                   // of Modifiers
	OnDemand                  // an ImportDecl that ends in *
	Variadic                  // a Parameter with ...
	Default                   // an Arm that takes all else
	Arrow                     // an Arm written with ->
)
