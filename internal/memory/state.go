package memory

import "assay/internal/ir"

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

// state is what one path knows. It changes in place, and undo takes it back to a fork.
type state struct {
	symbols []symbol
	objects []object
	facts   []fact
	cells   []cell
	gaps    []linear
	// blocks are the objects that allocators have returned.
	blocks    []objectID
	registers []value
	named     journalMap[name, linear]
	computed  journalMap[operation, linear]

	// forked is the latest mark. What has been made since is dropped by undo, and so needs no journal.
	forked       mark
	oldSymbols   []saved[symbol]
	oldObjects   []saved[object]
	oldRegisters []saved[value]
}

type saved[T any] struct {
	index int32
	was   T
}

func restore[T any](items []T, log []saved[T], length int) []saved[T] {
	for i := len(log) - 1; i >= length; i-- {
		items[log[i].index] = log[i].was
	}
	return log[:length]
}

// A journalMap is a map whose newest entries can be taken out again.
type journalMap[K comparable, V any] struct {
	entries map[K]V
	keys    []K
}

func (m *journalMap[K, V]) add(key K, v V) V {
	if m.entries == nil {
		m.entries = map[K]V{}
	}
	m.entries[key], m.keys = v, append(m.keys, key)
	return v
}

func (m *journalMap[K, V]) truncate(length int) {
	for _, key := range m.keys[length:] {
		delete(m.entries, key)
	}
	m.keys = m.keys[:length]
}

// A mark holds the lengths of a state's lists.
type mark struct {
	symbols, objects, facts, cells, gaps, blocks, named, computed int
	oldSymbols, oldObjects, oldRegisters                          int
}

func (s *state) mark() mark {
	s.forked = mark{
		len(s.symbols), len(s.objects), len(s.facts), len(s.cells), len(s.gaps), len(s.blocks), len(s.named.keys), len(s.computed.keys),
		len(s.oldSymbols), len(s.oldObjects), len(s.oldRegisters),
	}
	return s.forked
}

func (s *state) undo(to mark) {
	s.forked = to
	s.oldSymbols = restore(s.symbols, s.oldSymbols, to.oldSymbols)
	s.oldObjects = restore(s.objects, s.oldObjects, to.oldObjects)
	s.oldRegisters = restore(s.registers, s.oldRegisters, to.oldRegisters)
	s.symbols, s.objects = s.symbols[:to.symbols], s.objects[:to.objects]
	s.facts, s.cells, s.gaps = s.facts[:to.facts], s.cells[:to.cells], s.gaps[:to.gaps]
	s.blocks = s.blocks[:to.blocks]
	s.named.truncate(to.named)
	s.computed.truncate(to.computed)
}

// reset empties the state. Index 0 of each list means "none".
func (s *state) reset() {
	s.undo(mark{})
	s.symbols, s.objects = append(s.symbols, symbol{}), append(s.objects, object{})
	s.facts, s.cells, s.gaps = append(s.facts, fact{}), append(s.cells, cell{}), append(s.gaps, linear{})
}

// editSymbol returns a symbol to change. The pointer lasts until the next symbol is made.
func (s *state) editSymbol(id symbolID) *symbol {
	sym := &s.symbols[id]
	if int(id) < s.forked.symbols && int(sym.journalled) <= s.forked.oldSymbols {
		s.oldSymbols = append(s.oldSymbols, saved[symbol]{int32(id), *sym})
		sym.journalled = int32(len(s.oldSymbols))
	}
	return sym
}

// editObject returns an object to change. The pointer lasts until the next object is made.
func (s *state) editObject(id objectID) *object {
	o := &s.objects[id]
	if int(id) < s.forked.objects && int(o.journalled) <= s.forked.oldObjects {
		s.oldObjects = append(s.oldObjects, saved[object]{int32(id), *o})
		o.journalled = int32(len(s.oldObjects))
	}
	return o
}

func (s *state) newSymbol(low, high int64, from provenance) symbolID {
	s.symbols = append(s.symbols, symbol{})
	sym := &s.symbols[len(s.symbols)-1] // filled in place, which is several times faster than a copy
	sym.low, sym.high, sym.provenance = low, high, from
	return symbolID(len(s.symbols) - 1)
}

// between returns a new number in a range.
func (s *state) between(low, high int64, from provenance) linear {
	if low >= high {
		return number(low)
	}
	return s.newSymbol(low, high, from).linear()
}

// fresh returns a new value of a type.
func (s *state) fresh(t Scalar, from provenance) linear {
	low, high := t.limits()
	id := s.newSymbol(low, high, from)
	s.symbols[id].pointer = t.Class == Pointer || t.Class == Aggregate
	return id.linear()
}

func (s *state) anything() linear { return s.fresh(Scalar{}, provenance{}) }

// limits gives the range of a type.
func (t Scalar) limits() (low, high int64) {
	switch {
	case t.Class == Opaque || t.Class == Signed && t.Bytes == 8:
		return -infinity, infinity
	case t.Class == Signed:
		return -1 << (8*t.Bytes - 1), 1<<(8*t.Bytes-1) - 1
	case t.Class == Unsigned && t.Bytes < 8:
		return 0, 1<<(8*t.Bytes) - 1
	}
	return 0, infinity
}

// newObject makes an object and returns its address.
func (s *state) newObject(o object) linear {
	o.base = s.newSymbol(1, infinity, provenance{})
	s.objects = append(s.objects, o)
	base := &s.symbols[o.base]
	base.pointer, base.object = true, objectID(len(s.objects)-1)
	return o.base.linear()
}

// add returns a + k·b, or a new unknown where that is too long to keep.
func (s *state) add(a linear, k int64, b linear) linear {
	if b.isConstant() {
		return a.plus(times(k, b.constant))
	}
	if sum, ok := combine(1, &a, k, &b); ok {
		return sum
	}
	if base := s.baseOf(&a); base != 0 {
		return s.add(base.linear(), 1, s.anything())
	}
	return s.anything()
}

func (s *state) scaled(e linear, k int64) linear { return s.add(linear{}, k, e) }

// baseOf returns the symbol that is known to be the base address in a pointer, if there is one.
func (s *state) baseOf(e *linear) symbolID {
	for _, t := range e.used() {
		if t.factor == 1 && s.symbols[t.symbol].pointer {
			return t.symbol
		}
	}
	return 0
}

// objectOf returns the object that a value points into, if one has been made for it.
func (s *state) objectOf(e *linear) objectID { return s.symbols[s.baseOf(e)].object }

// owner returns the allocation that an object is, or is a member of.
func (s *state) owner(id objectID) objectID {
	for s.objects[id].parent != 0 {
		id = s.objects[id].parent
	}
	return id
}
