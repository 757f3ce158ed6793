package blind

import (
	"path"
	"strings"
)

// A project is what all the files of a tree declare.
type project struct {
	// places holds the names of files and folders, split at dots, and the parts of declared packages.
	places set
	// files holds whole file names.
	files    set
	packages set
	families map[string]*family
}

// A family holds the names declared in the files of one language.
type family struct {
	// declared holds every function and type.
	declared set
	// borrowed holds every name that some file imports from a library, and others may import from it in turn.
	borrowed set

	// The other sets hold only names with hints.
	globals, types, methods, parameters, keywords set
	// shared holds the variables that are visible across files.
	shared set
	// pinned holds the names that must stay.
	pinned set
}

func newFamily() *family {
	return &family{set{}, set{}, set{}, set{}, set{}, set{}, set{}, set{}, set{}}
}

func isPackageSeparator(r rune) bool { return r == '.' || r == '/' || r == '\\' }

func survey(paths []string, documents []*document) *project {
	p := &project{places: set{}, files: set{}, packages: set{}, families: map[string]*family{}}
	for _, name := range paths {
		if isVendored(name) {
			continue
		}
		p.files[path.Base(name)] = true
		for _, part := range pathPart.FindAllString(strings.TrimSuffix(name, path.Ext(name)), -1) {
			p.places[part] = true
		}
	}
	for _, doc := range documents {
		p.declare(doc)
	}
	for _, doc := range documents {
		for name, module := range doc.imports {
			if !doc.language.owns(p, module) {
				p.family(doc).borrowed[name] = true
			}
		}
	}
	for _, doc := range documents {
		p.pinAmbiguous(doc)
	}
	return p
}

func (p *project) family(doc *document) *family {
	if f, ok := p.families[doc.language.family]; ok {
		return f
	}
	return newFamily()
}

// key is the form in which a name is looked up.
func (d *document) key(name string) string {
	if d.language.ignoresCase && name[0] != '$' {
		return strings.ToLower(name)
	}
	return name
}

// keyOf keeps PHP's variables apart from its functions.
func (d *document) keyOf(m mention) string {
	if d.language.family == "php" && (m.role == roleKeyword || m.start > 0 && d.text[m.start-1] == '$') {
		return "$" + d.at(m.span)
	}
	return d.key(d.at(m.span))
}

func (p *project) declare(doc *document) {
	f := p.family(doc)
	p.families[doc.language.family] = f
	for name := range doc.declared {
		if name != "" {
			f.declared[doc.key(name)] = true
		}
	}
	for _, name := range doc.packages {
		p.packages[name] = true
		for part := range strings.FieldsFuncSeq(name, isPackageSeparator) {
			p.places[part] = true
		}
	}
	for _, m := range doc.mentions {
		key := doc.keyOf(m)
		switch m.role {
		case roleGlobal:
			f.globals[key] = true
		case roleType:
			f.types[key] = true
		case roleMethod:
			f.methods[key] = true
		case roleParameter:
			f.parameters[key] = true
		case roleKeyword:
			f.keywords[key] = true
		case roleData:
			f.pinned[key] = true
		}
		// PHP's variables reach into the files that it includes.
		if key[0] == '$' && (m.role == roleVariable || m.role == roleParameter) {
			f.shared[key] = true
		}
	}
}

// pinAmbiguous keeps every name of which some use could be either the project's or not.
func (p *project) pinAmbiguous(doc *document) {
	f := p.family(doc)
	for _, m := range doc.mentions {
		name, key := doc.at(m.span), doc.keyOf(m)
		reachable := f.globals[key] || f.types[key] || f.methods[key]
		switch m.role {
		case roleParameter:
			f.pinned[key] = f.pinned[key] || f.keywords[key]
		case roleShorthand:
			f.pinned[key] = f.pinned[key] || !reachable
		case roleGlobal, roleType:
			f.pinned[key] = f.pinned[key] || doc.imports[name] != "" && !doc.language.owns(p, doc.imports[name])
		case roleMember:
			// In x.secure, one common word on a value of unknown type may well be data.
			common := len(nameParts(name)) == 1 && f.globals[key] && !f.methods[key]
			f.pinned[key] = f.pinned[key] || common && p.origin(doc, m.owner) == unknownOrigin
		}
	}
	for _, l := range doc.literals {
		text := doc.at(l.span)
		for offset, name := range words(text, isNameRune) {
			before, after := text[:offset], text[offset+len(name):]
			placeholder := before != "" && after != "" && strings.ContainsAny(before[len(before)-1:], "<{:") && strings.ContainsAny(after[:1], ">}:")
			if placeholder && f.parameters[name] || doc.reflects && doc.variables[name] {
				f.pinned[name] = true
			}
			if doc.reflects && f.shared["$"+name] {
				f.pinned["$"+name] = true
			}
		}
	}
}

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
		if len(name) > 1 && isUpper(name[0]) && isLower(name[1]) && doc.language.family == "java" {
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
		return from != fromLibrary && reachable || from == fromProject && imported && isPlace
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
	own := doc.variables[name] && doc.language.family != "php" || f.shared[key]
	return reachable || own && !f.pinned[key] && isTellTale(name)
}

// isRenamedDeclaration reports whether a name is that of a function, method or type which is renamed.
func (p *project) isRenamedDeclaration(l *language, f *family, key, name string) bool {
	if !f.globals[key] && !f.types[key] && !f.methods[key] {
		return false
	}
	// A name that is also a file's must follow it, or the import would break.
	followsFile := l.namesFiles && p.places[name] && (f.globals[key] || f.types[key])
	return followsFile || !f.pinned[key] && isTellTale(name)
}

// ownsByPackage serves the languages whose files declare their package.
func ownsByPackage(p *project, module string) bool {
	module = strings.TrimLeft(module, `\`)
	for !p.packages[module] {
		cut := strings.LastIndexAny(module, `.\`)
		if cut < 0 {
			return false
		}
		// What follows a package of the project must be a member of it, and not another package.
		if last := module[cut+1:]; p.packages[module[:cut]] {
			return p.declaresAnywhere(last)
		}
		module = module[:cut]
	}
	return true
}

func (p *project) declaresAnywhere(name string) bool {
	for _, f := range p.families {
		if f.declared[name] || f.declared[strings.ToLower(name)] {
			return true
		}
	}
	return false
}
