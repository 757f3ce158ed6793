package yamltree

import (
	"fmt"
	"strconv"
	"strings"
)

// A SimpleParser reads maps and lists, indented or in brackets; scalars on one
// line, plain or quoted; anchors, aliases and comments. All else is an error.
// The zero value is ready for use.
type SimpleParser struct {
	text          string
	at, lineStart int
	line          int32
	anchors       map[string]Node
	// open holds the items of the lists and maps that are still being read; closed, those of the rest.
	open, closed []Node
	err          error
}

// usualNodes is enough for most files of models, so that closed is seldom copied.
const usualNodes = 2048

// Parse reads text. The tree is valid until the next call, which reuses its memory.
func (p *SimpleParser) Parse(text string) (Node, error) {
	*p = SimpleParser{text: text, line: 1, anchors: map[string]Node{}, open: p.open[:0], closed: p.closed[:0]}
	if p.closed == nil {
		p.closed = make([]Node, 0, usualNodes)
	}
	if p.skipBlanks(); p.atEnd() {
		return Node{}, nil
	}
	root := p.blockValue(true)
	if !p.atEnd() {
		p.fail("this is out of place; check the indentation, and keep each scalar on one line")
	}
	return root, p.err
}

// fail keeps the first error, and skips to the end so that every loop stops.
func (p *SimpleParser) fail(reason string) {
	if p.err == nil {
		p.err = fmt.Errorf("line %d: %s", p.line, reason)
	}
	p.at = len(p.text)
}

func (p *SimpleParser) atEnd() bool { return p.at == len(p.text) }

func (p *SimpleParser) column() int { return p.at - p.lineStart }

// byteAt treats the end of the text as that of a line.
func (p *SimpleParser) byteAt(i int) byte {
	if i < len(p.text) {
		return p.text[i]
	}
	return '\n'
}

func isBlank(c byte) bool { return c <= ' ' }

// sees reports whether the next character is mark, with a blank after it.
func (p *SimpleParser) sees(mark byte) bool {
	return p.byteAt(p.at) == mark && isBlank(p.byteAt(p.at+1))
}

// skipBlanks also skips line ends and comments.
func (p *SimpleParser) skipBlanks() {
	for ; !p.atEnd(); p.at++ {
		switch c := p.text[p.at]; {
		case c == '\n':
			p.line++
			p.lineStart = p.at + 1
		case c == '#':
			comment, _, _ := strings.Cut(p.text[p.at:], "\n")
			p.at += len(comment) - 1
		case !isBlank(c):
			return
		}
	}
}

// skipMark skips one character and the blanks after it.
func (p *SimpleParser) skipMark() {
	p.at++
	p.skipBlanks()
}

// finish makes a node of the open items from first on.
func (p *SimpleParser) finish(kind Kind, line int32, first int) Node {
	start := len(p.closed)
	p.closed = append(p.closed, p.open[first:]...)
	p.open = p.open[:first]
	return Node{Kind: kind, Line: line, Items: p.closed[start:]}
}

// blockValue reads a value outside brackets. An indented list or map may not start on its key's line.
func (p *SimpleParser) blockValue(mayNest bool) Node {
	line, column := p.line, p.column()
	switch {
	case p.byteAt(p.at) == '&':
		name := p.anchorName()
		p.anchors[name] = p.blockValue(p.line > line)
		return p.anchors[name]
	case mayNest && p.sees('-'):
		return p.blockList()
	}
	value := p.inlineValue(&endsBlockScalar)
	if mayNest && p.sees(':') {
		return p.blockMap(value, column)
	}
	return value
}

func (p *SimpleParser) blockList() Node {
	line, column, first := p.line, p.column(), len(p.open)
	for p.column() == column && p.sees('-') {
		if p.skipMark(); p.column() <= column {
			p.fail("the item is empty")
		}
		item := p.blockValue(true)
		p.open = append(p.open, item)
	}
	return p.finish(List, line, first)
}

// blockMap goes on after the first key.
func (p *SimpleParser) blockMap(key Node, column int) Node {
	line, first := key.Line, len(p.open)
	for p.sees(':') {
		p.skipMark()
		isListBelow := p.column() == column && p.sees('-')
		if p.column() <= column && !isListBelow {
			p.fail("the key before this has no value")
		}
		value := p.blockValue(p.line > key.Line)
		p.open = append(p.open, key, value)
		if p.atEnd() || p.column() != column {
			return p.finish(Map, line, first)
		}
		key = p.inlineValue(&endsBlockScalar)
	}
	p.fail("expected a colon and a space")
	return Node{}
}

// inlineValue reads a value that does not rest on indentation, and the blanks after it.
func (p *SimpleParser) inlineValue(endsScalar *byteSet) Node {
	switch p.byteAt(p.at) {
	case '[':
		return p.bracketed(List, ']')
	case '{':
		return p.bracketed(Map, '}')
	case '&':
		name := p.anchorName()
		p.anchors[name] = p.inlineValue(endsScalar)
		return p.anchors[name]
	case '*':
		node, known := p.anchors[p.anchorName()]
		if !known {
			p.fail("the alias has no anchor")
		}
		return node
	case '"', '\'':
		return p.quotedScalar()
	case '|', '>', '!', '%', '@', '`', '?':
		p.fail("quote a scalar that starts with this character, and keep it on one line")
	}
	return p.plainScalar(endsScalar)
}

func (p *SimpleParser) bracketed(kind Kind, closer byte) Node {
	line, first := p.line, len(p.open)
	for p.skipMark(); p.byteAt(p.at) != closer; p.skipMark() {
		item := p.inlineValue(&endsBracketedScalar)
		p.open = append(p.open, item)
		if kind == Map {
			if !p.sees(':') {
				p.fail("expected a colon and a space")
				return Node{}
			}
			p.skipMark()
			value := p.inlineValue(&endsBracketedScalar)
			p.open = append(p.open, value)
		}
		if p.byteAt(p.at) != ',' {
			break
		}
	}
	if p.byteAt(p.at) != closer {
		p.fail("expected a comma or " + string(closer) + "; quote a value that holds [ ] { } ? or a comma")
		return Node{}
	}
	p.skipMark()
	return p.finish(kind, line, first)
}

// anchorName reads &name or *name.
func (p *SimpleParser) anchorName() string {
	p.at++
	start := p.at
	for c := p.byteAt(p.at); !isBlank(c) && !endsBracketedScalar[c]; c = p.byteAt(p.at) {
		p.at++
	}
	name := p.text[start:p.at]
	p.skipBlanks()
	return name
}

type byteSet [256]bool

// A plain scalar ends at these; at a colon only before a blank, and at a hash only after one.
var (
	endsBlockScalar     = byteSet{'\n': true, ':': true, '#': true}
	endsBracketedScalar = byteSet{'\n': true, ':': true, '#': true, ',': true, '?': true, '[': true, ']': true, '{': true, '}': true}
)

func (p *SimpleParser) plainScalar(ends *byteSet) Node {
	rest := p.text[p.at:]
	length := 0
	for ; length < len(rest); length++ {
		if c := rest[length]; ends[c] {
			isText := c == ':' && !isBlank(p.byteAt(p.at+length+1)) || c == '#' && !isBlank(rest[length-1])
			if !isText {
				break
			}
		}
	}
	for length > 0 && isBlank(rest[length-1]) {
		length--
	}
	if length == 0 {
		p.fail("expected a value")
	}
	node := Node{Kind: Scalar, Line: p.line, Text: rest[:length]}
	p.at += length
	p.skipBlanks()
	return node
}

func (p *SimpleParser) quotedScalar() Node {
	line, _, _ := strings.Cut(p.text[p.at:], "\n")
	text, length, ok := unquote(line)
	if !ok {
		p.fail("the quotes are not closed on this line, or hold an escape that Go's strings lack")
		return Node{}
	}
	node := Node{Kind: Scalar, Quoted: true, Line: p.line, Text: text}
	p.at += length
	p.skipBlanks()
	return node
}

// unquote reads the quoted scalar at the start of line, and says how many bytes it takes.
func unquote(line string) (text string, length int, ok bool) {
	quote, escaped := line[0], false
	for i := 1; i < len(line); i++ {
		switch c := line[i]; {
		case quote == '"' && c == '\\', quote == '\'' && c == quote && strings.HasPrefix(line[i:], "''"):
			escaped = true
			i++
		case c != quote:
		case !escaped:
			return line[1:i], i + 1, true
		case quote == '\'':
			return strings.ReplaceAll(line[1:i], "''", "'"), i + 1, true
		default:
			text, err := strconv.Unquote(line[:i+1])
			return text, i + 1, err == nil
		}
	}
	return "", 0, false
}
