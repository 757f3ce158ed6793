package c

import (
	"strconv"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// A symbolName is an ordinary identifier, or the tag of a struct or union.
type symbolName struct {
	text string
	tag  bool
}

// A symbolIndex says where a file's top level declares each name. What a
// declaration means is worked out only by a file that uses the name.
type symbolIndex map[symbolName]declaration

type declaration struct {
	// node is the declaration, definition or specifier that holds the declarator.
	node, declarator syntax.Node
	defines          bool
}

func indexSymbols(root syntax.Node) symbolIndex {
	index := symbolIndex{}
	eachTopLevel(root, func(n syntax.Node) {
		index.addSpecifiers(n)
		for child := range n.All() {
			if child.FieldName() != "declarator" {
				continue
			}
			name := declaredName(child)
			defines := n.Kind() != "declaration" || child.Kind() == "init_declarator" ||
				!hasSpecifier(n, "extern") && !declaresFunction(child)
			index.add(symbolName{text: name.Text()}, declaration{n, child, defines})
		}
	})
	return index
}

func (index symbolIndex) add(name symbolName, d declaration) {
	if earlier, ok := index[name]; !ok || d.defines && !earlier.defines {
		index[name] = d
	}
}

// addSpecifiers adds the tags and enumerators that a declaration's type defines.
func (index symbolIndex) addSpecifiers(n syntax.Node) {
	if specifier := n.Field("type"); specifier.Exists() {
		n = specifier
	}
	if !n.Field("body").Exists() {
		return
	}
	var enum syntax.Node
	n.Walk(func(node syntax.Node) bool {
		switch node.Kind() {
		case "struct_specifier", "union_specifier":
			if node.Field("body").Exists() {
				index.add(symbolName{node.Field("name").Text(), true}, declaration{node: node, defines: true})
			}
		case "enum_specifier":
			enum = node
		case "enumerator":
			index.add(symbolName{text: node.Field("name").Text()}, declaration{node: enum, defines: true})
		}
		return true
	})
}

// eachTopLevel visits a file's declarations, inside syntax errors too. Of the
// branches of an #if, the default build's comes first.
func eachTopLevel(parent syntax.Node, visit func(syntax.Node)) {
	for n := range parent.Children() {
		switch n.Kind() {
		case "preproc_if":
			number, negated := conditionNumber(n)
			otherwise, holds := n.Field("alternative"), number%2 == 1 != negated
			if !holds {
				eachTopLevel(otherwise, visit)
			}
			eachTopLevel(n, visit)
			if holds {
				eachTopLevel(otherwise, visit)
			}
		case "ERROR", "linkage_specification", "declaration_list":
			eachTopLevel(n, visit)
		case "declaration", "function_definition", "type_definition", "struct_specifier", "union_specifier", "enum_specifier":
			visit(n)
		}
	}
}

// conditionNumber reads the "#if N" or "#if !N" that the preprocessor wrote.
func conditionNumber(n syntax.Node) (number int, negated bool) {
	condition := n.Field("condition")
	if negated = condition.Kind() == "unary_expression"; negated {
		condition = condition.Field("argument")
	}
	number, _ = strconv.Atoi(condition.Text()) // 0 in a broken tree
	return number, negated
}

type symbolKind uint8

const (
	typeSymbol symbolKind = iota
	constantSymbol
	localSymbol    // a variable of a function
	staticSymbol   // a variable or function that is this file's own
	externalSymbol // a variable that the whole program shares
	functionSymbol // a function that another file defines
)

type symbol struct {
	kind  symbolKind
	typ   *ctype
	value int64
	v     ir.Var
	// depth is that of the block that declares it.
	depth int
}

// scopes holds the names that blocks declare, over those of the file.
type scopes struct {
	file   map[symbolName]*symbol
	local  map[symbolName]*symbol
	hidden []hiddenSymbol
	depth  int
}

type hiddenSymbol struct {
	name symbolName
	was  *symbol
}

func (s *scopes) bind(name symbolName, sym *symbol) *symbol {
	if sym.depth = s.depth; s.depth == 0 {
		s.file[name] = sym
		return sym
	}
	s.hidden = append(s.hidden, hiddenSymbol{name, s.local[name]})
	s.local[name] = sym
	return sym
}

// inBlock runs body in a scope of its own.
func (s *scopes) inBlock(body func()) {
	mark := len(s.hidden)
	s.depth++
	body()
	s.depth--
	for i := len(s.hidden) - 1; i >= mark; i-- {
		s.local[s.hidden[i].name] = s.hidden[i].was
	}
	s.hidden = s.hidden[:mark]
}

// atFileScope runs body where no block's names can be seen and nothing is emitted.
func (l *lowerer) atFileScope(body func()) {
	depth, dry := l.depth, l.dry
	l.depth, l.dry = 0, true
	body()
	l.depth, l.dry = depth, dry
}

// lookup returns what a name means here, or nil if nothing declares it.
func (l *lowerer) lookup(name symbolName) *symbol {
	if sym := l.local[name]; sym != nil && l.depth > 0 {
		return sym
	}
	sym, seen := l.file[name]
	if seen {
		return sym
	}
	l.file[name] = nil // a declaration that leads back to itself finds nothing
	for i, index := range l.indexes {
		if d, ok := index[name]; ok {
			l.atFileScope(func() { l.resolve(name, d, i == 0) })
			break
		}
	}
	return l.file[name]
}

func (l *lowerer) resolve(name symbolName, d declaration, own bool) {
	switch d.node.Kind() {
	case "struct_specifier", "union_specifier":
		l.bind(name, &symbol{typ: l.specifiedType(d.node)})
		return
	case "enum_specifier":
		l.specifiedType(d.node)
		return
	}
	sym := &symbol{typ: l.declaredType(l.baseType(d.node), d.declarator)}
	switch {
	case d.node.Kind() == "type_definition":
	case sym.typ.kind == functionKind:
		sym.typ = withAttributes(sym.typ, d.node)
		if sym.kind = functionSymbol; own && d.node.Kind() == "function_definition" {
			sym.kind, sym.v = staticSymbol, l.b.NewVarIn(l.initialiser, name.text)
		}
	case hasSpecifier(d.node, "static"):
		sym.kind, sym.v = staticSymbol, l.b.NewVarIn(l.initialiser, name.text)
	default:
		sym.kind = externalSymbol
	}
	if value := d.declarator.Field("value"); value.Exists() {
		sym.typ = l.completedType(sym.typ, value)
		if sym.typ.isInteger() && hasSpecifier(d.node, "const") && !own {
			if n, ok := l.constant(value); ok {
				sym.kind, sym.value = constantSymbol, n
			}
		}
	}
	l.bind(name, sym)
}

// inHeader reports whether one of the included headers declares the name.
func (l *lowerer) inHeader(name string) bool {
	for _, index := range l.indexes[1:] {
		if _, ok := index[symbolName{text: name}]; ok {
			return true
		}
	}
	return false
}
