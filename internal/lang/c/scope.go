package c

import (
	"assay/internal/ir"
)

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
	sym.depth = s.depth
	if s.depth == 0 {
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
	d, own := l.unit.symbols[name]
	found := own
	if !own {
		d, found = l.included.find(name)
	}
	if found {
		l.atFileScope(func() { l.resolve(name, d, own) })
	}
	return l.file[name]
}

func (l *lowerer) resolve(name symbolName, d declaration, own bool) {
	switch d.node.kind {
	case structNode, unionNode:
		l.bind(name, &symbol{typ: l.specifiedType(d.node)})
		return
	case enumNode:
		l.specifiedType(d.node)
		return
	}
	sym := &symbol{typ: l.declaredType(l.baseType(d.node), d.declarator)}
	switch {
	case d.node.has(typedefSpecifier):
	case sym.typ.kind == functionKind:
		if d.node.has(noReturnSpecifier) {
			marked := *sym.typ
			marked.noReturn = true
			sym.typ = &marked
		}
		sym.kind = functionSymbol
		if own && d.node.kind == functionNode {
			sym.kind, sym.v = staticSymbol, l.b.NewVarIn(l.initialiser, name.text)
		}
	case d.node.has(staticSpecifier):
		sym.kind, sym.v = staticSymbol, l.b.NewVarIn(l.initialiser, name.text)
	default:
		sym.kind = externalSymbol
	}
	if value := d.declarator.part(valueRole); value.exists() {
		sym.typ = l.completedType(sym.typ, value)
		if sym.typ.isInteger() && d.node.has(constSpecifier) && !own {
			if n, ok := l.constant(value); ok {
				sym.kind, sym.value = constantSymbol, n
			}
		}
	}
	l.bind(name, sym)
}
