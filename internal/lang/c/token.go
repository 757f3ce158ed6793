package c

import (
	"slices"
	"strings"

	"assay/internal/ir"
)

type tokenKind uint8

const (
	punctuation tokenKind = iota
	word
	number
	quoted        // a string or character literal
	painted       // a macro's name inside its own expansion, which stays as it is
	conditionLine // an #if, #else or #endif line for the parser
	macroEnd      // marks where the expansion of the macro named by text ends
	endOfFile
)

// A token is a preprocessing token and the source that it stands for.
type token struct {
	text string
	span ir.Span
	kind tokenKind
	// The parser fills in a word's class, and the index of the bracket that closes an opening one.
	class  wordClass
	closer int32
}

// A directive is one line that starts with #.
type directive struct {
	name string
	args []token
	// position counts the tokens of code before the line.
	position int
	// next is the index of the #elif, #else or #endif that ends a branch.
	next  int
	macro *macro
}

// A lexed file is its code and its directives, without comments.
type lexed struct {
	code       []token
	directives []directive
	// unclosed is a comment that never ends, if there is one.
	unclosed ir.Span
}

// lex reads a file's directives, and appends its code to a buffer unless that is nil.
func lex(source string, code []token) lexed {
	file := lexed{code: code}
	if code != nil {
		file.code = slices.Grow(code, len(source)/4)
	}
	s := scanner{source: source}
	for lineStart := true; ; {
		t, ok := s.next()
		switch {
		case !ok:
			file.unclosed = s.unclosed
			file.linkBranches()
			return file
		case t.text == "\n":
			lineStart = true
		case lineStart && t.text == "#":
			file.addDirective(s.restOfLine())
		case code == nil:
			lineStart = false
		default:
			file.code, lineStart = append(file.code, t), false
		}
	}
}

func (f *lexed) addDirective(line []token) {
	if len(line) == 0 {
		return
	}
	d := directive{name: line[0].text, args: line[1:], position: len(f.code)}
	if d.name == "define" {
		d.macro = parseMacro(d.args)
	}
	f.directives = append(f.directives, d)
}

// linkBranches fills directive.next. The end of the file closes any open group.
func (f *lexed) linkBranches() {
	var open []int
	for i, d := range f.directives {
		switch d.name {
		case "if", "ifdef", "ifndef":
			open = append(open, i)
		case "elif", "elifdef", "elifndef", "else", "endif":
			if len(open) == 0 {
				continue
			}
			last := len(open) - 1
			f.directives[open[last]].next, open[last] = i, i
			if d.name == "endif" {
				open = open[:last]
			}
		}
	}
	for _, i := range open {
		f.directives[i].next = len(f.directives)
	}
	f.directives = append(f.directives, directive{name: "endif", position: len(f.code)})
}

type scanner struct {
	source   string
	at       int
	line     []token
	unclosed ir.Span
}

func (s *scanner) restOfLine() []token {
	s.line = s.line[:0]
	for {
		t, ok := s.next()
		if !ok || t.text == "\n" {
			return slices.Clone(s.line)
		}
		s.line = append(s.line, t)
	}
}

// next returns the next token or line end.
func (s *scanner) next() (token, bool) {
	s.skipBlanks()
	if s.at >= len(s.source) {
		return token{}, false
	}
	start, kind := s.at, punctuation
	switch c := s.source[start]; {
	case isDigit(c) || c == '.' && isDigit(s.peek(1)):
		kind = number
		s.skipNumber()
	case isWordByte(c):
		kind = word
		for isWordByte(s.peek(0)) {
			s.at++
		}
		if isQuote(s.peek(0)) && isEncodingPrefix(s.source[start:s.at]) {
			kind = quoted
			s.skipQuoted()
		}
	case isQuote(c):
		kind = quoted
		s.skipQuoted()
	default:
		s.at += operatorLength(c, s.peek(1), s.peek(2))
	}
	return token{text: s.source[start:s.at], span: ir.Span{Start: uint32(start), End: uint32(s.at)}, kind: kind}, true
}

func (s *scanner) peek(ahead int) byte {
	if s.at+ahead >= len(s.source) {
		return 0
	}
	return s.source[s.at+ahead]
}

func (s *scanner) skipBlanks() {
	for s.at < len(s.source) {
		switch c := s.source[s.at]; {
		case c <= ' ' && c != '\n':
			s.at++
		case c == '\\' && s.peek(1) == '\n':
			s.at += 2
		case c == '/' && s.peek(1) == '*':
			end := strings.Index(s.source[s.at+2:], "*/")
			if end < 0 {
				s.at, s.unclosed = len(s.source), ir.Span{Start: uint32(s.at), End: uint32(len(s.source))}
				return
			}
			s.at += end + 4
		case c == '/' && s.peek(1) == '/':
			for s.at < len(s.source) && (s.source[s.at] != '\n' || s.source[s.at-1] == '\\') {
				s.at++
			}
		default:
			return
		}
	}
}

func (s *scanner) skipNumber() {
	for s.at++; ; s.at++ {
		c, previous := s.peek(0), s.source[s.at-1]|0x20
		exponentSign := (c == '+' || c == '-') && (previous == 'e' || previous == 'p')
		separator := c == '\'' && isWordByte(s.peek(1))
		if !isWordByte(c) && c != '.' && !exponentSign && !separator {
			return
		}
	}
}

// skipQuoted passes a literal, which the end of its line cuts short.
func (s *scanner) skipQuoted() {
	quote := s.source[s.at]
	for s.at++; s.at < len(s.source) && s.source[s.at] != '\n'; s.at++ {
		switch s.source[s.at] {
		case '\\':
			s.at++
		case quote:
			s.at++
			return
		}
	}
	s.at = min(s.at, len(s.source))
}

func operatorLength(first, second, third byte) int {
	switch {
	case first == '.' && second == '.' && third == '.':
		return 3
	case (first == '<' || first == '>') && second == first && third == '=':
		return 3
	case second == '=' && strings.IndexByte("+-*/%&|^<>=!", first) >= 0,
		second == first && strings.IndexByte("+-&|<>#:", first) >= 0,
		first == '-' && second == '>':
		return 2
	}
	return 1
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isQuote(c byte) bool { return c == '"' || c == '\'' }

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || isDigit(c) || c == '_' || c == '$' || c >= 0x80
}

func isEncodingPrefix(text string) bool {
	return text == "L" || text == "u" || text == "U" || text == "u8"
}
