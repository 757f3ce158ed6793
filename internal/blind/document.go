package blind

import (
	"path"
	"strings"

	"assay/internal/lazyregexp"
)

type span struct{ start, end int }

// A role is the part that a name plays at one place in a file.
type role uint8

const (
	// roleUse is a bare name.
	roleUse role = iota
	// roleMember is a name looked up in a mention's owner, and roleCalled one that is then called.
	roleMember
	roleCalled
	// roleImported is a name taken from a module, or a part of that module's name.
	roleImported
	// roleVariable and roleParameter declare a name that other files cannot see.
	roleVariable
	roleParameter
	// roleGlobal declares a function, macro or top-level variable.
	roleGlobal
	roleType
	roleMethod
	// roleKeyword names an argument, and so keeps parameters of that name as they are.
	roleKeyword
	// roleShorthand is at once a variable and a key.
	roleShorthand
	// roleData is a name that is also data, such as a stored field, and so stays everywhere.
	roleData
)

// A mention is one occurrence of a name that holds a hint.
type mention struct {
	span
	role role
	// owner is the variable or type at the root of a member's receiver, or an import's module.
	owner string
}

// A literal is the text of a string that holds a hint.
type literal struct {
	span
	// module is set if the string is the path in an import.
	module bool
	// lookup is set if the string may be the bare name of a function or module.
	lookup bool
}

// A document is what blinding needs to know of one file.
type document struct {
	text     string
	language *language
	comments []comment
	mentions []mention
	literals []literal
	// imports maps each name that an import binds to its module.
	imports map[string]string
	// types maps variables to the root name of their declared type or their constructor.
	types map[string]string
	// variables holds the names with hints that the file declares for itself.
	variables set
	// declared holds all the functions and types that the file declares.
	declared set
	// packages lists the packages, namespaces or modules that the file declares.
	packages []string
	// reflects is set if the file can reach a variable through a string.
	reflects bool
	// vendored is set for a copy of a library, whose names are not the project's.
	vendored bool
}

func newDocument(text string, language *language) *document {
	return &document{
		text: text, language: language,
		imports: map[string]string{}, types: map[string]string{}, variables: set{}, declared: set{},
	}
}

func (d *document) at(s span) string { return d.text[s.start:s.end] }

func (d *document) mention(at span, role role, owner string) {
	name := d.at(at)
	if role == roleGlobal || role == roleType || role == roleMethod {
		d.declared[name] = true
	}
	if !hasHint(name) {
		return
	}
	d.mentions = append(d.mentions, mention{at, role, owner})
	if role == roleVariable || role == roleParameter {
		d.variables[name] = true
	}
}

// mentionAll mentions every name in a range of text.
func (d *document) mentionAll(within span, role role, owner string) {
	for offset, name := range words(d.at(within), isNameRune) {
		start := within.start + offset
		d.mention(span{start, start + len(name)}, role, owner)
	}
}

func (d *document) literal(l literal) {
	if hasHintInText(d.at(l.span)) {
		d.literals = append(d.literals, l)
	}
}

func hasHintInText(text string) bool {
	for _, name := range words(text, isNameRune) {
		if hasHint(name) {
			return true
		}
	}
	return false
}

// blankMatches blanks what a pattern's first group matches in a range, unless keep matches it too.
func (d *document) blankMatches(pattern, keep *lazyregexp.Regexp, within span) {
	for _, match := range pattern.FindAllStringSubmatchIndex(d.at(within), -1) {
		at := span{within.start + match[2], within.start + match[3]}
		if match[2] >= 0 && (keep == nil || !keep.MatchString(d.at(at))) {
			d.comments = append(d.comments, comment{span: at})
		}
	}
}

// A language is one way of reading files.
type language struct {
	// family is shared by the languages whose files can use each other's names.
	family string
	read   func(*document) error
	// owns reports whether a module is the project's own, and not a library.
	owns func(p *project, module string) bool
	// namesFiles is set if code refers to files and folders by identifiers.
	namesFiles bool
	// ignoresCase is set if functions and types do.
	ignoresCase bool
	// isText is set for files that are not parsed.
	isText bool
}

var languages = map[string]*language{}

func register(extensions string, l *language) {
	for extension := range strings.FieldsSeq(extensions) {
		languages[extension] = l
	}
}

var vendorFolder = lazyregexp.New(`(?:^|/)(?:node_modules|bower_components|vendor|site-packages|third_party)/`)

func isVendored(name string) bool { return vendorFolder.MatchString(name) }

func languageOf(name string) *language {
	if l, ok := languages[strings.ToLower(path.Ext(name))]; ok {
		return l
	}
	if l, ok := languages[strings.ToLower(path.Base(name))]; ok {
		return l
	}
	return plainText
}
