package c

import (
	"iter"
	"sync"

	"assay/internal/ir"
)

type nodeKind uint8

// The kinds of node. Each comment gives the roles of the children; the rest is a list.
const (
	absentNode nodeKind = iota
	brokenNode          // what could not be read, in a list of members, enumerators or values

	// Expressions. Brackets leave no node.
	identifierNode
	numberNode
	characterNode
	stringNode
	concatenationNode // strings, and the unknown macros between them
	nullNode
	callNode            // operand; the arguments
	subscriptNode       // left, right
	dotNode             // operand; the text is the member
	arrowNode           // likewise
	prefixNode          // operand; the text is ++ or --
	postfixNode         // likewise
	unaryNode           // operand; the text is the operator
	binaryNode          // left, right; likewise
	assignmentNode      // left, right; likewise
	commaNode           // left, right
	conditionalNode     // condition, then, else
	castNode            // type, operand
	sizeofNode          // type or operand
	offsetofNode        // type; the text is the member, unless that is a path
	compoundLiteralNode // type, value
	opaqueNode          // the expressions in assembly, _Generic and the like
	outputNode          // operand, which assembly writes to

	// Initialisers
	listNode       // the values
	designatedNode // name or index, or neither for a path or a range; value

	// Statements. An expression is one too.
	blockNode    // the statements
	sequenceNode // the same, with no scope of their own
	variantsNode // then, else: the branches of an #if, whose line is the text
	ifNode       // condition, then, else
	loopNode     // start, condition, step, body
	doNode       // body, condition
	switchNode   // condition, body
	caseNode     // value, which is opaque for a range and absent for the default
	labelNode    // the text is the label
	gotoNode     // likewise
	breakNode
	continueNode
	returnNode // value

	// Declarations
	declarationNode // type; the declarators
	functionNode    // type, body; its declarator, then any old-style declarations
	declaratorNode  // name, value, width; the derivations, from the base type outwards
	pointerNode     // a derivation
	arrayNode       // a derivation: value, which is its length
	parametersNode  // a derivation: declarations, old-style identifiers and an ellipsis
	ellipsisNode
	namedTypeNode  // the text is a built-in type or a typedef
	typeofNode     // type or operand
	structNode     // body; the text is the tag
	unionNode      // likewise
	enumNode       // likewise
	enumeratorNode // value; the text is the name
)

// A role is the part that a node plays in its parent.
type role uint8

const (
	listed role = iota
	operandRole
	leftRole
	rightRole
	conditionRole
	thenRole
	elseRole
	startRole
	stepRole
	bodyRole
	typeRole
	nameRole
	indexRole
	valueRole
	widthRole
)

// specifiers are the words and attributes of a declaration that matter to the analysis.
type specifiers uint16

const (
	staticSpecifier specifiers = 1 << iota
	externSpecifier
	typedefSpecifier
	constSpecifier
	volatileSpecifier
	unsignedSpecifier
	noReturnSpecifier
	cleanupSpecifier
	// unusualSpecifier marks a function that the default build leaves out.
	unusualSpecifier
)

// A node is a piece of the syntax tree.
type node struct {
	kind       nodeKind
	role       role
	specifiers specifiers
	// height is the number of levels below it.
	height int32
	span   ir.Span
	text   string

	first, last, next *node
}

// absent stands for a part that is not there, so that lookups can be chained. It never changes.
var absent = &node{}

func (n *node) exists() bool { return n.kind != absentNode }

// isStatement reports whether a node is a statement or a declaration, rather than an expression.
func (n *node) isStatement() bool { return n.kind >= blockNode }

func (n *node) has(s specifiers) bool { return n.specifiers&s != 0 }

// set adds a child in a role, unless it is absent.
func (n *node) set(r role, child *node) {
	if !child.exists() {
		return
	}
	child.role = r
	if n.last == nil {
		n.first = child
	} else {
		n.last.next = child
	}
	n.last = child
	n.height = max(n.height, child.height+1)
}

func (n *node) add(child *node) { n.set(listed, child) }

// part returns the first child in a role.
func (n *node) part(r role) *node {
	for child := n.first; child != nil; child = child.next {
		if child.role == r {
			return child
		}
	}
	return absent
}

// list yields the children that have no role.
func (n *node) list() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for child := n.first; child != nil; child = child.next {
			if child.role == listed && !yield(child) {
				return
			}
		}
	}
}

// walk visits a node and its descendants in order, entering those for which visit is true.
func (n *node) walk(visit func(*node) bool) {
	if visit(n) {
		for child := n.first; child != nil; child = child.next {
			child.walk(visit)
		}
	}
}

// name is what a declarator declares; "" in an abstract one.
func (n *node) name() string { return n.part(nameRole).text }

// outermost returns the derivation that says what a declarator's name itself is.
func (n *node) outermost() *node {
	last := absent
	for derivation := range n.list() {
		last = derivation
	}
	return last
}

func (n *node) declaresFunction() bool { return n.outermost().kind == parametersNode }

type nodeChunk [128]node

var spareChunks = sync.Pool{New: func() any { return new(nodeChunk) }}

// A nodeArena holds one tree. Most trees are done with as soon as they are lowered, so their memory is reused.
type nodeArena struct {
	chunks []*nodeChunk
	free   []node
}

func (a *nodeArena) new(kind nodeKind, text string, span ir.Span) *node {
	if len(a.free) == 0 {
		chunk := spareChunks.Get().(*nodeChunk)
		a.chunks, a.free = append(a.chunks, chunk), chunk[:]
	}
	n := &a.free[0]
	a.free = a.free[1:]
	*n = node{kind: kind, text: text, span: span}
	return n
}

// release gives up the tree, which must not be used again.
func (a *nodeArena) release() {
	for _, chunk := range a.chunks {
		spareChunks.Put(chunk)
	}
	*a = nodeArena{}
}
