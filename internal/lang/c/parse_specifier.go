package c

// naming says whether a name follows the specifiers of a declaration.
type naming uint8

const (
	nameRequired naming = iota
	nameOptional
	nameForbidden
)

// certainty says how surely the type of a declaration has been found.
type certainty uint8

const (
	noType      certainty = iota
	macroCall             // MACRO(…), which may be an attribute or a whole declaration
	unknownWord           // a name, which may be a macro
	certainType           // keywords, or a typedef in view
)

// A specifierReader finds the type among the words that start a declaration.
type specifierReader struct {
	*parser
	naming    naming
	found     specifiers
	typ       *node
	certainty certainty
}

// specifiers reads up to the first declarator, and returns a declaration that has none yet.
func (p *parser) specifiers(naming naming) *node {
	n := p.open(declarationNode)
	r := specifierReader{parser: p, naming: naming, typ: absent, found: p.standardAttributes()}
	for r.next() {
	}
	n.specifiers = r.found
	n.set(typeRole, r.typ)
	return n
}

// next reads one specifier, and reports whether there was one.
func (r *specifierReader) next() bool {
	switch t := r.peek(0); {
	case t.text == "typeof" || t.text == "_Atomic" && r.peek(1).text == "(":
		r.typ, r.certainty = r.typeOf(), certainType
	case t.class == qualifierWord:
		r.found |= r.attribute()
	case t.class == typeWord:
		r.typ, r.certainty = r.builtInType(), certainType
	case t.class == tagWord:
		r.typ, r.certainty = r.taggedType(), certainType
	case t.class != plainWord || r.atName():
		return false
	default:
		r.word()
	}
	return true
}

// atName reports whether the next word is the name that is being declared.
func (r *specifierReader) atName() bool {
	next := r.peek(1)
	switch {
	case r.naming == nameForbidden || next.text == "*":
		return false
	case next.text == "(":
		return r.atFunctionName()
	case r.certainty == noType:
		return r.naming == nameRequired && (next.text == "=" || next.text == "," || next.text == "[")
	case next.class == plainWord:
		return r.isNameBeforeAttribute()
	case next.text == "__attribute__":
		return r.tokens[r.pastCall(r.at+1)].class == notWord
	}
	isBeforeBoundary := next.kind == conditionLine || next.kind == endOfFile
	return !next.class.startsDeclaration() && !isBeforeBoundary
}

// atFunctionName tells a function's name from a macro that has arguments, and from the type in "type (*name)(…)".
func (r *specifierReader) atFunctionName() bool {
	name, end := r.peek(0).text, r.pastCall(r.at)
	after := &r.tokens[end]
	switch {
	case r.peek(2).text == "*" || r.certainty != certainType && r.isType(name):
		return false
	case after.text == "(":
		return r.certainty != noType
	case after.text == "{" || r.isOldStyle(end):
		return true
	case r.certainty <= macroCall:
		return r.certainty == macroCall && after.text == ";" && !looksLikeMacro(name)
	case after.text == "*" || after.class.startsDeclaration() && after.text != "__attribute__":
		return false
	}
	return after.class != plainWord || !isCapitals(name) || looksLikeMacro(after.text)
}

// word reads a name that is not being declared: a type, or a macro.
func (r *specifierReader) word() {
	name, certainty := r.peek(0).text, unknownWord
	isType := r.isType(name)
	opensDeclarator := r.peek(2).text == "*" || r.tokens[r.pastCall(r.at)].text == "("
	if r.peek(1).text == "(" && !isType && !opensDeclarator {
		certainty = macroCall
	} else if isType {
		certainty = certainType
	}
	isBetter := certainty > r.certainty || certainty == unknownWord && r.certainty == unknownWord && !looksLikeMacro(name)
	if isBetter {
		r.typ, r.certainty = r.nodes.new(namedTypeNode, name, r.peek(0).span), certainty
	}
	switch {
	case isType:
		r.at++
	case certainty == macroCall:
		r.found |= r.attribute()
	default:
		r.found |= specifierOf(name)
		r.at++
	}
}

// builtInType reads a run of words such as "unsigned long int", and names it by the one that gives its size.
func (r *specifierReader) builtInType() *node {
	n := r.open(namedTypeNode)
	n.text = "int"
	for t := r.peek(0); t.class == typeWord && t.text != "typeof" || t.text == "const" || t.text == "volatile"; t = r.peek(0) {
		switch {
		case t.class == qualifierWord:
			r.found |= specifierOf(t.text)
		case t.text == "unsigned":
			n.specifiers = unsignedSpecifier
		case t.text == "double" && n.text == "long" || t.text == "long" && n.text == "double":
			n.text = "long double"
		case t.text != "int" && t.text != "signed":
			n.text = t.text
		}
		r.at++
	}
	return n
}

func (p *parser) typeOf() *node {
	n := p.take(typeofNode)
	if p.holdsType() {
		n.set(typeRole, p.bracketedType())
	} else {
		n.set(operandRole, p.bracketed())
	}
	return p.close(n)
}

var taggedKinds = map[string]nodeKind{"struct": structNode, "union": unionNode, "enum": enumNode}

func (p *parser) taggedType() *node {
	n := p.take(taggedKinds[p.peek(0).text])
	n.text = ""
	p.standardAttributes()
	for p.isAttributeBeforeTag() {
		p.attribute()
	}
	if p.peek(0).class == plainWord {
		n.text = p.peek(0).text
		p.at++
	}
	if n.kind == enumNode && p.sees(":") && p.peek(1).class != notWord { // its underlying type
		for p.at++; p.peek(0).class != notWord; {
			p.at++
		}
	}
	switch {
	case !p.sees("{"):
	case n.kind == enumNode:
		n.set(bodyRole, p.braced(sequenceNode, p.enumerator))
	default:
		n.set(bodyRole, p.braced(sequenceNode, p.field))
	}
	return p.close(n)
}

// isAttributeBeforeTag reports whether an attribute or an unknown macro comes next, as in "struct PACKED header {".
func (p *parser) isAttributeBeforeTag() bool {
	if p.peek(0).class != plainWord {
		return p.sees("__attribute__")
	}
	end := p.pastCall(p.at)
	hasTag := p.tokens[end].class == plainWord && p.tokens[end+1].text == "{"
	return hasTag || end > p.at+1 && p.tokens[end].text == "{" && looksLikeMacro(p.peek(0).text)
}

// enumerator reads one with its comma. An unknown macro may stand for any number of them.
func (p *parser) enumerator() *node {
	if p.peek(0).class != plainWord || p.peek(1).text == "(" {
		n := p.take(brokenNode)
		p.skipItem()
		p.accept(",")
		return n
	}
	n := p.take(enumeratorNode)
	p.declared[n.text] = false
	p.trailingAttributes()
	if p.accept("=") {
		n.set(valueRole, p.assignment())
	}
	p.accept(",")
	return p.close(n)
}

// field reads one declaration of a struct's or union's members.
func (p *parser) field() *node {
	if p.accept(";") {
		return absent
	}
	gaps := len(p.gaps)
	n := p.specifiers(nameRequired)
	for more := !p.sees(";") && !p.atBoundary(); more; more = p.accept(",") {
		declarator := p.declarator()
		if p.accept(":") {
			declarator.set(widthRole, p.binary(1))
		}
		p.trailingAttributes()
		n.add(declarator)
	}
	if !p.atBoundary() {
		p.endStatement()
	}
	if p.sees("{") && len(p.gaps) > gaps { // the body of a C++ method
		p.at = p.past(p.at)
	}
	isMacro := !n.part(listed).exists() && n.part(typeRole).kind == namedTypeNode
	if isMacro || len(p.gaps) > gaps {
		n.kind = brokenNode
	}
	return p.close(n)
}
