package flow

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"assay/internal/model"
)

// A node is one name in a language's tree of dotted names, which holds both
// the libraries that models describe and what the project exports. Its methods accept nil.
//
// Models name thousands of members, of which a program uses few. So the models
// of a node's members wait in it as offers until one of them is looked up.
type node struct {
	segment string
	parent  *node
	// Its children are a list through nextSibling, and are in byKey too once there are many.
	// Some are missing until the offers are taken.
	firstChild, nextSibling *node
	byKey                   map[string]*node
	offers                  []offer
	offersOnce              sync.Once
	foldCase                bool

	// givesSources: an instance of this type is a way to untrusted data.
	givesSources bool
	// takesHandlers: it is a router or the like, on which a callee may register handlers.
	takesHandlers bool
	inProject     bool
	selectors     uint16
	valueOnce     sync.Once
	asValue       *value
	alone         [1]*node

	models  []*model.Model
	extends []*node
	// symbols are the project's variables of this name, sorted by path.
	symbols []symbol
	// module is the file whose exports are below this name.
	module *module
}

// An offer is a model for some members of a node.
type offer struct {
	model   *model.Model
	members []string
}

// firstSegment cuts a dotted name, in which "()" is a segment of its own.
func firstSegment(name string) (segment, rest string, more bool) {
	for i := range len(name) {
		if name[i] == '.' {
			return name[:i], name[i+1:], true
		}
		if name[i] == '(' && i > 0 && strings.HasPrefix(name[i:], "()") {
			return name[:i], name[i:], true
		}
	}
	return name, "", false
}

func lastSegment(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// appendLower is strings.ToLower for the hot paths, where buffer saves an allocation.
func appendLower(buffer []byte, text string) []byte {
	for i := range len(text) {
		c := text[i]
		if c >= utf8.RuneSelf {
			return append(buffer, strings.ToLower(text[i:])...)
		}
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		buffer = append(buffer, c)
	}
	return buffer
}

// settle gives the node's members their models.
func (n *node) settle() {
	if len(n.offers) > 0 {
		n.offersOnce.Do(n.takeOffers)
	}
}

func (n *node) takeOffers() {
	for _, o := range n.offers {
		n.take(o)
	}
}

func (n *node) take(o offer) {
	for _, member := range o.members {
		child := n.makeChild(member)
		child.models = append(child.models, o.model)
		child.selectors |= 1 << o.model.Selector
	}
}

func (n *node) hasChildren() bool { return len(n.offers) > 0 || n.firstChild != nil }

func (n *node) child(segment string) *node {
	if n == nil {
		return nil
	}
	n.settle()
	child, _ := n.find(segment)
	return child
}

// find looks among the children made so far, and says how many it passed in the list.
func (n *node) find(segment string) (child *node, passed int) {
	switch {
	case n.byKey != nil && n.foldCase:
		var buffer [64]byte
		return n.byKey[string(appendLower(buffer[:0], segment))], 0
	case n.byKey != nil:
		return n.byKey[segment], 0
	}
	for child = n.firstChild; child != nil; child = child.nextSibling {
		if child.segment == segment || n.foldCase && strings.EqualFold(child.segment, segment) {
			break
		}
		passed++
	}
	return child, passed
}

// maxListed is how many children are quicker to search than to index.
const maxListed = 12

// makeChild returns a child, making it if need be. It leaves the offers waiting.
func (n *node) makeChild(segment string) *node {
	child, siblings := n.find(segment)
	if child != nil {
		return child
	}
	child = &node{segment: segment, parent: n, nextSibling: n.firstChild, foldCase: n.foldCase}
	child.alone[0], n.firstChild = child, child
	if n.byKey != nil {
		n.byKey[child.key()] = child
	} else if siblings == maxListed {
		n.byKey = make(map[string]*node, 2*maxListed)
		for each := child; each != nil; each = each.nextSibling {
			n.byKey[each.key()] = each
		}
	}
	return child
}

func (n *node) key() string {
	if n.foldCase {
		return strings.ToLower(n.segment)
	}
	return n.segment
}

// reserve is makeChild for a dotted name. The node may lack its models until it is looked up.
func (n *node) reserve(name string) *node {
	for more := true; more; {
		var segment string
		segment, name, more = firstSegment(name)
		n = n.makeChild(segment)
	}
	return n
}

// add returns the node of a dotted name below n, making it if need be.
func (n *node) add(name string) *node {
	for more := true; more; {
		var segment string
		segment, name, more = firstSegment(name)
		n.settle()
		n = n.makeChild(segment)
	}
	return n
}

// at returns the node of a dotted name below n, or nil.
func (n *node) at(name string) *node {
	for more := true; more && n != nil; {
		var segment string
		segment, name, more = firstSegment(name)
		n = n.child(segment)
	}
	return n
}

const maxSupertypes = 8

// member finds a name below n, or below a type that it extends.
func (n *node) member(name string) *node { return n.memberWithin(name, maxSupertypes) }

func (n *node) memberWithin(name string, depth int) *node {
	own := n.child(name)
	if n == nil || depth == 0 || own != nil && (own.selectors != 0 || own.inProject) {
		return own
	}
	for _, base := range n.extends {
		if inherited := base.memberWithin(name, depth-1); inherited != nil {
			return inherited
		}
	}
	return own
}

// memberOrAny is member, or else what models say of every member.
func (n *node) memberOrAny(name string) *node {
	if own := n.member(name); own != nil {
		return own
	}
	if every := n.member("*"); every.has(model.Value) || every.has(model.Call) || every.hasMembers() {
		return every
	}
	return nil
}

func (n *node) has(selector model.Selector) bool { return n != nil && n.selectors&(1<<selector) != 0 }

func (n *node) hasMembers() bool { return n != nil && (n.hasChildren() || len(n.extends) > 0) }

// hasOwnMembers reports whether calling the name is likely to construct the type that it also names.
func (n *node) hasOwnMembers() bool { return n.hasMembers() && !n.inProject }

// is reports whether n is the other type or extends it.
func (n *node) is(other *node) bool { return n.isWithin(other, maxSupertypes) }

func (n *node) isWithin(other *node, depth int) bool {
	return n != nil && (n == other || depth > 0 && slices.ContainsFunc(n.extends, func(base *node) bool { return base.isWithin(other, depth-1) }))
}

func (n *node) isNumeric() bool {
	return n != nil && slices.ContainsFunc(n.models, func(m *model.Model) bool { return m.Numeric })
}

func (n *node) isSource() bool {
	return n != nil && slices.ContainsFunc(n.models, func(m *model.Model) bool { return m.Selector == model.Value && m.Source != 0 })
}

func (n *node) isInjected() bool {
	return n != nil && (n.givesSources || slices.ContainsFunc(n.models, func(m *model.Model) bool { return m.Injected }))
}

func (n *node) name() string {
	if n.parent == nil || n.parent.parent == nil {
		return n.segment
	}
	return strings.Replace(n.parent.name()+"."+n.segment, ".()", "()", 1)
}

// shown is the name in a message.
func (n *node) shown() string {
	return strings.TrimSuffix(strings.TrimPrefix(n.name(), "*."), ".*")
}

// value is the name as a value.
func (n *node) value() *value {
	if n == nil {
		return unknown
	}
	n.valueOnce.Do(func() {
		o := &object{kind: nameObject, frozen: true, typ: n}
		o.initial, o.value = &contents{of: o, stale: true}, &value{refs: []*object{o}}
		n.asValue = o.value
	})
	return n.asValue
}
