package ast

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken  tokenKind = iota
	nameToken           // keywords too
	markToken           // punctuation
	stringToken
	numberToken
	brokenToken // a string that its line does not close
)

type token struct {
	text       string
	start, end int
	kind       tokenKind
	// onNewLine: a line break stands between it and the token before.
	onNewLine bool
}

// scan reads the token that follows an offset. Only the parser can tell where a regular
// expression, a template's text or an element's text stands, so it reads those itself.
// For the sake of nested type arguments, it also joins > to what follows.
func scan(source string, offset int) token {
	start, onNewLine := skipBlanks(source, offset)
	rest := source[start:]
	kind, length := endToken, 0
	switch {
	case rest == "":
	case isDigit(rest[0]) || rest[0] == '.' && len(rest) > 1 && isDigit(rest[1]):
		kind, length = numberToken, numberLength(rest)
	case isNameByte[rest[0]]:
		kind, length = nameToken, nameLength(rest)
	case rest[0] == '"' || rest[0] == '\'':
		kind, length = quotedLength(rest)
	default:
		kind, length = markToken, markLength(rest)
	}
	return token{text: rest[:length], start: start, end: start + length, kind: kind, onNewLine: onNewLine}
}

func skipBlanks(source string, offset int) (next int, sawNewLine bool) {
	for offset < len(source) {
		length := 1
		switch c := source[offset]; {
		case c == '\n':
			sawNewLine = true
		case c <= ' ':
		case c == '/' || c == '<' || c == '#' || c == '-' && sawNewLine:
			length = commentLength(source[offset:])
			sawNewLine = sawNewLine || strings.Contains(source[offset:offset+length], "\n")
		default:
			length = wideSpaceLength(source[offset:])
		}
		if length == 0 {
			break
		}
		offset += length
	}
	return offset, sawNewLine
}

func commentLength(text string) int {
	if body, ok := strings.CutPrefix(text, "/*"); ok {
		_, rest, _ := strings.Cut(body, "*/")
		return len(text) - len(rest)
	}
	for _, opening := range [...]string{"//", "#!", "<!--", "-->"} {
		if strings.HasPrefix(text, opening) {
			return lineLength(text)
		}
	}
	return 0
}

// lineLength also stops at U+2028 and U+2029, after which a comment's line holds code again.
func lineLength(text string) int {
	for i, r := range text {
		if r == '\n' || r == '\u2028' || r == '\u2029' {
			return i
		}
	}
	return len(text)
}

func wideSpaceLength(text string) int {
	if text[0] < utf8.RuneSelf {
		return 0
	}
	if r, length := utf8.DecodeRuneInString(text); unicode.IsSpace(r) || r == '\uFEFF' {
		return length
	}
	return 0
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

var isNameByte = func() (table [256]bool) {
	for c := range table {
		table[c] = c >= utf8.RuneSelf || unicode.IsLetter(rune(c)) || isDigit(byte(c)) || strings.ContainsRune(`_$#\`, rune(c))
	}
	return table
}()

func nameLength(text string) int {
	length := 1
	for length < len(text) && isNameByte[text[length]] && wideSpaceLength(text[length:]) == 0 {
		length++
	}
	return length
}

func numberLength(text string) int {
	isHex := strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X")
	mayTakePoint := !isHex
	for i := range len(text) {
		c := text[i]
		isExponentSign := (c == '+' || c == '-') && !isHex && text[i-1]|0x20 == 'e'
		switch {
		case c == '.' && mayTakePoint:
			mayTakePoint = false
		case !isExponentSign && (!isNameByte[c] || c >= utf8.RuneSelf):
			return i
		}
	}
	return len(text)
}

func quotedLength(text string) (tokenKind, int) {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '\n':
			return brokenToken, i
		case text[0]:
			return stringToken, i + 1
		}
	}
	return brokenToken, len(text)
}

// longMarks lists the punctuation of several characters by its first, longest first.
var longMarks = [utf8.RuneSelf][]string{
	'.': {"..."},
	'=': {"===", "==", "=>"},
	'!': {"!==", "!="},
	'?': {"??=", "??", "?."},
	'&': {"&&=", "&&", "&="},
	'|': {"||=", "||", "|="},
	'*': {"**=", "**", "*="},
	'<': {"<<=", "<<", "<="},
	'+': {"++", "+="},
	'-': {"--", "-="},
	'/': {"/="},
	'%': {"%="},
	'^': {"^="},
}

func markLength(text string) int {
	for _, mark := range longMarks[text[0]] {
		if rest, ok := strings.CutPrefix(text, mark); ok {
			if mark == "?." && rest != "" && isDigit(rest[0]) { // a ? .5 : 1
				break
			}
			return len(mark)
		}
	}
	return 1
}

// regexLength measures a regular expression with its flags; 0 if its line does not close it.
func regexLength(text string) int {
	inClass := false
	for i := 1; i < len(text) && text[i] != '\n'; i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '/' && !inClass:
			return i + nameLength(text[i:])
		}
	}
	return 0
}

// templateTextLength measures a template's text up to the next ${ or the closing quote.
func templateTextLength(text string) int {
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '`' || c == '$' && strings.HasPrefix(text[i:], "${"):
			return i
		}
	}
	return len(text)
}
