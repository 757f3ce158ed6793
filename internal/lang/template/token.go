package template

import "strings"

type tokenKind uint8

const (
	end tokenKind = iota
	word
	number
	quoted
	symbol
)

// A token's text has no quotes around a string, and no sigil before a word.
type token struct {
	kind tokenKind
	text string
	region
}

// A parser reads the code in one tag and lowers it as it goes. It accepts
// anything: what it does not know has an unknown value.
type parser struct {
	*lowerer
	token token
	// previous is where the token before ended, and limit where the code does.
	previous, limit int
	depth           int
}

func (l *lowerer) parse(code region) *parser {
	p := &parser{lowerer: l, limit: code.end}
	p.token.end = code.start
	l.At(code.span())
	p.next()
	return p
}

var longSymbols = strings.Fields("=== !== ?. ?: ?? -> => :: := == != <= >= && || += .=")

func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' || c == '$' || c >= 0x80 }

// next returns the current token and moves on.
func (p *parser) next() token {
	current := p.token
	p.previous = current.end
	rest := p.skipSpace(p.source[current.end:p.limit])
	kind, length := symbol, 1
	switch {
	case rest == "":
		kind, length = end, 0
	case isQuote(rest[0]):
		for kind = quoted; length < len(rest) && rest[length] != rest[0]; length++ {
			if rest[length] == '\\' {
				length++
			}
		}
		length = min(length+1, len(rest))
	case isWordByte(rest[0]):
		if kind = word; isDigit(rest[0]) {
			kind = number
		}
		for length < len(rest) && isWordByte(rest[length]) {
			length++
		}
	default:
		for _, long := range longSymbols {
			if strings.HasPrefix(rest, long) {
				length = len(long)
				break
			}
		}
	}
	text, start := rest[:length], p.limit-len(rest)
	if kind == quoted {
		text = strings.TrimSuffix(text[1:], text[:1])
	} else if kind == word && p.dialect.dotJoins {
		text = strings.TrimPrefix(text, "$")
	}
	p.token = token{kind, text, region{start, start + length}}
	return current
}

// skipSpace also skips comments, in the dialects whose tags hold a programming language.
func (p *parser) skipSpace(code string) string {
	for {
		switch code = strings.TrimLeft(code, " \t\n"); {
		case p.dialect.pipes:
			return code
		case strings.HasPrefix(code, "//"):
			_, code, _ = strings.Cut(code, "\n")
		case strings.HasPrefix(code, "/*"):
			_, code, _ = strings.Cut(code, "*/")
		default:
			return code
		}
	}
}

func (p *parser) done() bool { return p.token.kind == end }

// is reports whether the current token is one of these words or symbols.
func (p *parser) is(texts ...string) bool {
	for _, text := range texts {
		if p.token.text == text && p.token.kind != quoted {
			return true
		}
	}
	return false
}

func (p *parser) accept(texts ...string) bool {
	found := p.is(texts...)
	if found {
		p.next()
	}
	return found
}

// followedBy reports whether the token after the current one is one of these.
func (p *parser) followedBy(texts ...string) bool {
	ahead := *p
	ahead.next()
	return ahead.is(texts...)
}

// touches reports whether no space comes before the current token.
func (p *parser) touches() bool { return p.token.start == p.previous }

// names reads the variables that a loop or a function declares, up to one of the stops.
func (p *parser) names(stops ...string) []string {
	var names []string
	for !p.done() && !p.accept(stops...) {
		if t := p.next(); t.kind == word {
			names = append(names, t.text)
		}
	}
	return names
}
