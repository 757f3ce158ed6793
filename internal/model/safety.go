package model

import (
	"math/bits"
	"strings"
	"unicode"
)

// Safety is what is known to make untrusted data harmless.
type Safety struct {
	// Sinks holds the kinds of sink for which the data is safe in any context.
	Sinks Kinds
	// Contexts holds the single contexts for which it has been escaped.
	Contexts Contexts
	// Lacks holds the characters that it cannot contain.
	Lacks Chars
}

// FullSafety is the safety of data that equals a trusted value.
var FullSafety = Safety{Sinks: ^Kinds(0), Contexts: ^Contexts(0), Lacks: AllChars}

// With returns the safety of data of which both are known.
func (s Safety) With(other Safety) Safety {
	return Safety{s.Sinks | other.Sinks, s.Contexts | other.Contexts, s.Lacks | other.Lacks}
}

// Common returns the safety of data of which one or the other is known.
func (s Safety) Common(other Safety) Safety {
	return Safety{s.Sinks & other.Sinks, s.Contexts & other.Contexts, s.Lacks & other.Lacks}
}

// Kinds is a set of source kinds, or of sink kinds. Rules gives each its bit.
type Kinds uint64

// Contexts is a set of places in a grammar where data may stand.
type Contexts uint32

// The contexts. Each quoting grammar has Single, Double and Bare in that order.
const (
	SQLSingle Contexts = 1 << iota
	SQLDouble
	SQLBare
	ShellSingle
	ShellDouble
	ShellBare
	XPathSingle
	XPathDouble
	XPathBare
	CodeSingle
	CodeDouble
	CodeBare
	HTMLSingle
	HTMLDouble
	HTMLBare
	HTMLText
	HTMLURL
	HTMLScript
	HTMLScriptString
	HTMLStyle

	// The rest are proved by guards, not named by models.

	TrustedHost   // as a URL, it points at a host that was checked
	InsideFolder  // as a path, it resolves under a folder that was checked
	TrustedEnding // as a file name, it has an ending that was checked
	Rooted        // it starts with a slash
	NotRooted     // it does not
	NotNetwork    // it does not start with two slashes
	OpensQuote    // it starts with a quote
	QuoteFree     // it holds no quote between its first and last character
)

var (
	singleQuoted = map[string]Contexts{
		"sql": SQLSingle, "shell": ShellSingle, "xpath": XPathSingle, "code": CodeSingle, "html": HTMLSingle,
	}
	otherContexts = map[string]Contexts{
		"html.text": HTMLText, "html.url": HTMLURL, "html.script": HTMLScript,
		"html.script-string": HTMLScriptString, "html.style": HTMLStyle,
	}
)

// contextNamed reads a name such as sql.quoted; it returns 0 for any other.
func contextNamed(name string) Contexts {
	grammar, place, _ := strings.Cut(name, ".")
	single := singleQuoted[grammar]
	double, bare := single<<1, single<<2
	switch place {
	case "single":
		return single
	case "double":
		return double
	case "quoted":
		return single | double
	case "bare":
		return bare
	}
	return otherContexts[name]
}

// Chars is a set of characters: one bit for each ASCII punctuation mark, and
// the classes below. Digits are never dangerous and have no bit.
type Chars uint64

const punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

// Classes of characters, and other things that data can be known to lack.
const (
	Space Chars = 1 << (len(punctuation) + iota)
	Newline
	Letters
	DotDot    // the sequence ".."
	ProtoKey  // being the key "__proto__"
	Structure // being an object or a list rather than text

	AllChars = Structure<<1 - 1
)

// CharsOf returns the characters in text.
func CharsOf(text string) Chars {
	var set Chars
	for _, r := range text {
		set |= CharOf(r)
	}
	return set
}

// CharOf returns the bit of one character.
func CharOf(r rune) Chars {
	switch i := strings.IndexRune(punctuation, r); {
	case i >= 0:
		return 1 << i
	case r == '\n':
		return Newline
	case r == ' ':
		return Space
	case r > unicode.MaxASCII || unicode.IsLetter(r):
		return Letters
	}
	return 0
}

// Only returns what text lacks if it holds nothing but the given characters.
func Only(allowed Chars) Chars {
	if allowed&CharOf('.') != 0 && allowed&^CharsOf(".-+") != 0 {
		allowed |= DotDot
	}
	if allowed&CharOf('_') != 0 && allowed&Letters != 0 {
		allowed |= ProtoKey
	}
	return AllChars &^ allowed
}

// Has reports whether c holds all of other.
func (c Chars) Has(other Chars) bool { return c&other == other }

// Single reports whether c is exactly one punctuation mark, space or line break.
func (c Chars) Single() bool { return bits.OnesCount64(uint64(c)) == 1 && c < Letters }
