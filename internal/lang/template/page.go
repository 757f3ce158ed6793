package template

import "strings"

// A page follows a template's literal HTML, to tell where each output stands.
// Doing so once here spares the engine all the text, at every render call.
type page struct {
	place place
	// element is the open tag, or the script or style element.
	element string
	// attribute and quote describe the open attribute.
	attribute string
	quote     byte
	// recent is the end of the tag, of the attribute's value or of the script's line.
	recent string
}

type place uint8

const (
	inText place = iota
	inTag
	inValue
	inCode
)

// maxRecent bounds the text that is kept to judge an output's place.
const maxRecent = 160

// context returns the shortest HTML that leads to the same kind of place; for plain text, none.
func (p *page) context() string {
	switch p.place {
	case inTag:
		return "<" + p.element + " a="
	case inValue:
		return "<" + p.element + " " + p.attribute + "=" + string(p.quote) + p.recent
	case inCode:
		return "<" + p.element + ">" + p.recent
	default:
		return ""
	}
}

func (p *page) advance(text string) {
	for text != "" {
		switch p.place {
		case inText:
			text = p.throughText(text)
		case inTag:
			text = p.throughTag(text)
		case inValue:
			text = p.throughValue(text)
		case inCode:
			text = p.throughCode(text)
		}
	}
}

// Each method below reads to the end of its place, and returns the rest.

func (p *page) throughText(text string) string {
	_, rest, _ := strings.Cut(text, "<")
	if comment, ok := strings.CutPrefix(rest, "!--"); ok {
		_, rest, _ = strings.Cut(comment, "-->")
		return rest
	}
	length := 0
	for length < len(rest) && (isLetter(rest[length]) || length > 0 && isDigit(rest[length])) {
		length++
	}
	if length > 0 {
		*p = page{place: inTag, element: strings.ToLower(rest[:length])}
	}
	return rest[length:]
}

func (p *page) throughTag(text string) string {
	end := strings.IndexAny(text, `>"'`)
	if end < 0 {
		p.remember(text)
		return ""
	}
	p.remember(text[:end])
	switch {
	case text[end] != '>':
		name := strings.TrimRight(p.recent, "= \t\n")
		p.place, p.quote, p.attribute = inValue, text[end], strings.ToLower(name[strings.LastIndexAny(name, " \t\n")+1:])
	case p.element == "script" || p.element == "style":
		p.place = inCode
	default:
		p.place = inText
	}
	p.recent = ""
	return text[end+1:]
}

func (p *page) throughValue(text string) string {
	value, rest, closed := strings.Cut(text, string(p.quote))
	if p.remember(value); closed {
		if p.element == "script" && p.attribute == "type" && !strings.HasSuffix(p.recent, "script") && p.recent != "module" {
			p.element = "template" // data or markup, which the browser does not run
		}
		p.place, p.recent = inTag, ""
	}
	return rest
}

func (p *page) throughCode(text string) string {
	for {
		code, rest, found := strings.Cut(text, "</")
		if line := strings.LastIndexByte(code, '\n'); line >= 0 {
			p.recent, code = "", code[line+1:]
		}
		if p.remember(code); !found {
			return ""
		}
		if text = rest; strings.EqualFold(rest[:min(len(rest), len(p.element))], p.element) {
			*p = page{}
			return rest
		}
	}
}

func (p *page) remember(text string) {
	if p.recent += text; len(p.recent) <= maxRecent {
		return
	}
	if p.place == inTag {
		p.recent = p.recent[len(p.recent)-maxRecent/2:]
		return
	}
	// Of long code, only the quote that is open matters.
	var quote byte
	for i := 0; i < len(p.recent); i++ {
		switch c := p.recent[i]; {
		case c == '\\':
			i++
		case c == quote:
			quote = 0
		case quote == 0 && isQuote(c):
			quote = c
		}
	}
	p.recent = strings.TrimPrefix(string(quote), "\x00") + "x"
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isQuote(c byte) bool  { return c == '"' || c == '\'' || c == '`' }
