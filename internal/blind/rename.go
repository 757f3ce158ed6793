package blind

type origin int

const (
	unknownOrigin origin = iota
	fromProject
	fromLibrary
)

var selves = setOf("self cls this $this static")

// origin says whose value or type a name in a file stands for.
func (p *project) origin(doc *document, name string) origin {
	const mostHops = 4
	for hop := 0; name != "" && hop < mostHops; hop++ {
		if module, ok := doc.imports[name]; ok {
			passedOn := doc.language.family == "python" && p.family(doc).borrowed[name] && !p.places[name]
			if doc.language.owns(p, module) && !passedOn {
				return fromProject
			}
			return fromLibrary
		}
		if typeName, ok := doc.types[name]; ok && typeName != name {
			name = typeName
			continue
		}
		if selves[name] || p.family(doc).declared[doc.key(name)] {
			return fromProject
		}
		// A type that the project does not declare. One capital alone is a type parameter.
		isTypeName := len(name) > 1 && isUpper(name[0]) && isLower(name[1])
		if isTypeName && doc.language.family == "java" {
			return fromLibrary
		}
		break
	}
	return unknownOrigin
}

// renamed lists the places in a file at which a name is replaced.
func (p *project) renamed(doc *document) []span {
	if doc.vendored {
		return nil
	}
	var spans []span
	for _, m := range doc.mentions {
		if p.renames(doc, m) {
			spans = append(spans, m.span)
		}
	}
	for _, l := range doc.literals {
		spans = append(spans, p.references(doc, l)...)
	}
	return spans
}

func (p *project) renames(doc *document, m mention) bool {
	f := p.family(doc)
	name, key := doc.at(m.span), doc.keyOf(m)
	isPlace := doc.language.namesFiles && p.places[name] && key[0] != '$'
	reachable := p.isRenamedDeclaration(doc.language, f, key, name)
	switch m.role {
	case roleKeyword:
		return false
	case roleImported:
		return doc.language.owns(p, m.owner) && (isPlace || reachable)
	case roleMember, roleCalled:
		from := p.origin(doc, m.owner)
		_, imported := doc.imports[m.owner]
		isOwnModule := from == fromProject && imported && isPlace
		return isOwnModule || reachable && from != fromLibrary
	case roleMethod:
		return reachable
	}
	if module, ok := doc.imports[name]; ok && key[0] != '$' {
		if !doc.language.owns(p, module) {
			return false
		}
		if isPlace {
			return true
		}
	}
	isOwnVariable := f.shared[key] || doc.variables[name] && doc.language.family != "php"
	return reachable || isOwnVariable && f.shouldHide(key, name)
}

// isRenamedDeclaration reports whether a name is that of a function, method or type which is renamed.
func (p *project) isRenamedDeclaration(l *language, f *family, key, name string) bool {
	if !f.exposes(key) {
		return false
	}
	// A name that is also a file's must follow it, or the import would break.
	followsFile := l.namesFiles && p.places[name] && (f.globals[key] || f.types[key])
	return followsFile || f.shouldHide(key, name)
}

// shouldHide reports whether a name gives something away, and need not stay.
func (f *family) shouldHide(key, name string) bool { return !f.pinned[key] && isTellTale(name) }
