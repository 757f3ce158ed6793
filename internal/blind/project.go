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
	return &family{
		declared: set{}, borrowed: set{}, globals: set{}, types: set{}, methods: set{},
		parameters: set{}, keywords: set{}, shared: set{}, pinned: set{},
	}
}

// exposes reports whether a name is that of something which other files can reach.
func (f *family) exposes(key string) bool { return f.globals[key] || f.types[key] || f.methods[key] }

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
	hasDollar := strings.HasSuffix(d.text[:m.start], "$")
	if d.language.family == "php" && (hasDollar || m.role == roleKeyword) {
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
		if p.isAmbiguous(doc, m) {
			f.pinned[doc.keyOf(m)] = true
		}
	}
	for _, l := range doc.literals {
		text := doc.at(l.span)
		for offset, name := range words(text, isNameRune) {
			namesParameter := f.parameters[name] && isPlaceholder(text[:offset], text[offset+len(name):])
			if namesParameter || doc.reflects && doc.variables[name] {
				f.pinned[name] = true
			}
			if doc.reflects && f.shared["$"+name] {
				f.pinned["$"+name] = true
			}
		}
	}
}

func (p *project) isAmbiguous(doc *document, m mention) bool {
	f := p.family(doc)
	name, key := doc.at(m.span), doc.keyOf(m)
	switch m.role {
	case roleParameter:
		return f.keywords[key]
	case roleShorthand:
		return !f.exposes(key)
	case roleGlobal, roleType:
		return doc.imports[name] != "" && !doc.language.owns(p, doc.imports[name])
	case roleMember:
		// In x.secure, one common word on a value of unknown type may well be data.
		common := len(nameParts(name)) == 1 && f.globals[key] && !f.methods[key]
		return common && p.origin(doc, m.owner) == unknownOrigin
	}
	return false
}

// isPlaceholder reports whether the text on each side of a name marks it as a route's, as in /users/<name>.
func isPlaceholder(before, after string) bool {
	if before == "" || after == "" {
		return false
	}
	return strings.ContainsAny(before[len(before)-1:], "<{:") && strings.ContainsAny(after[:1], ">}:")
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
