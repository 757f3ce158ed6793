package c

// A symbolName is an ordinary identifier, or the tag of a struct or union.
type symbolName struct {
	text string
	tag  bool
}

// A symbolIndex says where a file's top level declares each name. What a
// declaration means is worked out only by a file that uses the name.
type symbolIndex map[symbolName]declaration

// symbolIndexes are those of several files, of which the first to declare a name decides.
type symbolIndexes []symbolIndex

func (indexes symbolIndexes) find(name symbolName) (declaration, bool) {
	for _, index := range indexes {
		if d, ok := index[name]; ok {
			return d, true
		}
	}
	return declaration{}, false
}

type declaration struct {
	// node is the declaration, definition or specifier that holds the declarator.
	node, declarator *node
	defines          bool
}

func indexSymbols(root *node) symbolIndex {
	index := symbolIndex{}
	eachTopLevel(root, func(n *node) {
		index.addTags(n.part(typeRole))
		for declarator := range n.list() {
			if declarator.kind != declaratorNode {
				continue
			}
			onlyDeclares := n.has(externSpecifier) || declarator.declaresFunction()
			defines := n.kind == functionNode || n.has(typedefSpecifier) || declarator.part(valueRole).exists() || !onlyDeclares
			index.add(symbolName{text: declarator.name()}, declaration{n, declarator, defines})
		}
	})
	return index
}

func (index symbolIndex) add(name symbolName, d declaration) {
	if earlier, ok := index[name]; !ok || d.defines && !earlier.defines {
		index[name] = d
	}
}

// addTags adds the tags and enumerators that a type defines.
func (index symbolIndex) addTags(typ *node) {
	typ.walk(func(n *node) bool {
		switch body := n.part(bodyRole); {
		case !body.exists():
		case n.kind == structNode || n.kind == unionNode:
			index.add(symbolName{n.text, true}, declaration{node: n, defines: true})
		case n.kind == enumNode:
			for enumerator := range body.list() {
				index.add(symbolName{text: enumerator.text}, declaration{node: n, defines: true})
			}
		}
		return true
	})
}

// eachTopLevel visits a file's declarations and functions. Of the branches of an #if, the default build's comes first.
func eachTopLevel(parent *node, visit func(*node)) {
	for n := range parent.list() {
		switch n.kind {
		case variantsNode:
			first, second := n.part(thenRole), n.part(elseRole)
			if _, holds := readCondition(n); !holds {
				first, second = second, first
			}
			eachTopLevel(first, visit)
			eachTopLevel(second, visit)
		case sequenceNode:
			eachTopLevel(n, visit)
		default:
			visit(n)
		}
	}
}
