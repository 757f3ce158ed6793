package memory

import (
	"assay/internal/ir"
)

// A value is a number or an address, or a comparison of its linear with zero.
type value struct {
	linear
	test relation
	// computedIn is the narrowest type in which the number was added or multiplied.
	computedIn Scalar
	multiplied bool
	// stepped marks a number from memory to which something has just been added.
	stepped bool
	doubt   doubt
	// merged marks a value that only some paths bring here; guesses is how many had been made by then.
	merged  bool
	guesses int16
}

// doubt says why a path may have a value that the program never computes.
type doubt uint8

const (
	noDoubt     doubt = iota
	loopDoubt         // it depends on how often a loop has run
	calleeDoubt       // it depends on a guess in a callee
)

type relation uint8

const (
	noTest relation = iota
	atMostZero
	isZero
	notZero
)

// saysNull reports whether a test is that one symbol is zero.
func (v *value) saysNull() bool { return v.test == isZero && v.constant == 0 && v.terms[1].symbol == 0 }

func plain(e linear) value { return value{linear: e} }

// origin says who chooses a value, from the least to the most believable attacker.
type origin uint8

const (
	unknownOrigin   origin = iota // nobody that the analysis can see
	behindParameter               // a caller outside the project, through a pointer
	fromParameter                 // a caller outside the project
	fromInput                     // the program's input
	loopCounter                   // a loop, which takes it through every value
)

func (o origin) isCaller() bool { return o == fromParameter || o == behindParameter }

// A site is an instruction.
type site struct {
	function int32 // 1 + its index in program.functions; 0 for no site
	at       ir.Value
}

// A provenance is an origin and where it enters the program.
type provenance struct {
	origin origin
	// inData marks a number that is read from a caller's data, rather than passed by its code.
	inData bool
	source site
}

type symbol struct {
	low, high int64
	provenance
	// lowChecked and highChecked mark a bound that the program itself tests for.
	lowChecked, highChecked bool
	pointer                 bool
	// mayFail marks the result of a call that returns null when it fails.
	mayFail bool
	// fed marks the counter of a loop that outside data keeps going.
	fed bool
	// loaded marks a value that was found in memory.
	loaded bool
	// approximate marks a number that stands for what many rounds of a loop did.
	approximate bool
	// extent marks a parameter that is the length of a buffer, which is in memory already.
	extent bool
	// renewed marks outside data that each round of a loop reads for the next.
	renewed bool
	// named marks a constant that nothing in view defines; setting, the condition of an #if.
	named, setting bool
	object         objectID
	// facts heads a list in state.facts.
	facts int32
	// beforeEnd, for a character of a string, indexes state.gaps: its distance from the terminator.
	beforeEnd int32
	// journalled is the length of the journal once the symbol was last saved there.
	journalled int32
	// nulled is the test that found a pointer to be null.
	nulled moment
	// nulledAsCopy marks such a test of a variable that only some paths set to the pointer.
	nulledAsCopy bool
}

// A moment is a point on the path.
type moment struct {
	site
	frame, step int32
	guesses     int16
}

// A fact says that e ≤ 0, or that e ≠ 0.
type fact struct {
	e       linear
	unequal bool
	// id is shared by the copies of a fact in the lists of its several symbols.
	id, next int32
}

type objectID int32

type objectKind uint8

const (
	foreignObject objectKind = iota // allocated where the analysis did not see
	stackObject
	staticObject
	literalObject
	heapObject
	memberObject // an array inside a struct
	functionObject
)

type object struct {
	kind     objectKind
	sized    bool
	capacity linear
	base     symbolID
	parent   objectID
	created  moment
	// content is who chose the bytes in it.
	content provenance
	// cells heads a list in state.cells, newest first.
	cells int32
	text  text
	// blank marks memory that has held nothing yet.
	blank bool
	// escaped marks an object that code out of view may hold.
	escaped, reported bool
	// rootOwns marks a block that the root allocated or was handed, and so has to free.
	rootOwns bool
	// unsureSize marks a capacity that depends on how often a loop has run, or on a callee's guess.
	unsureSize bool
	// stated is the parameter that gives the length of a caller's buffer, whose real capacity is unknown.
	stated symbolID
	// epoch is path.epoch when a static object was last brought up to date.
	epoch int32
	freed moment
	// freedIf is the result of the realloc that freed the object, unless it is null.
	freedIf symbolID
	// unlinked is path.aliased when it was freed. Older cells may no longer point to it.
	unlinked int32
	// freedByGuess marks an object that a callee frees on only some of its paths.
	freedByGuess bool
	// journalled is the length of the journal once the object was last saved there.
	journalled int32
	// variable is set for a global variable, and target for a function.
	variable *Variable
	target   *target
	// word is a literal's text, and literal the width of its characters.
	word    string
	literal uint8
}

func (o *object) isReadOnly() bool { return o.variable != nil && o.variable.ReadOnly }

// A name identifies an object that a path creates on first use.
type name struct {
	kind nameKind
	// scope is a frame's serial number or a file's id, and index a variable, a constant or an id in it.
	scope, index int32
}

type nameKind int32

const (
	localName nameKind = iota
	globalName
	undefinedName // a global variable that nothing in view defines
	functionName
	libraryName
	literalName // plus the width of a character
)

// An operation is the key under which the result of nonlinear arithmetic is remembered.
type operation struct {
	operator ir.Operator
	a, b     linear
}
