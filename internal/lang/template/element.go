package template

import "strings"

// JSP, Thymeleaf and Blade's components put their logic in elements and attributes.

// An element is an opening or closing tag.
type element struct {
	region
	name       string
	closes     bool
	isEmpty    bool
	attributes []attribute
}

type attribute struct {
	name         string
	whole, value region
}

func (e *element) attribute(name string) region {
	for _, a := range e.attributes {
		if a.name == name {
			return a.value
		}
	}
	return region{e.end, e.end}
}

// elementAt reads the tag that starts at a "<". Its name is empty if there is none.
func (l *lowerer) elementAt(start int) element {
	e := element{closes: strings.HasPrefix(l.source[start:], "</")}
	at := start + 1
	if e.closes {
		at++
	}
	name := func() string {
		from := at
		for at < len(l.source) && (isWordByte(l.source[at]) && l.source[at] != '$' || strings.IndexByte(":-.", l.source[at]) >= 0) {
			at++
		}
		return l.source[from:at]
	}
	for e.name = name(); e.name != "" && at < len(l.source) && l.source[at] != '>' && l.source[at] != '<'; {
		from := at
		attributeName := name()
		if rest := l.source[at:]; len(rest) > 1 && rest[0] == '=' && isQuote(rest[1]) {
			value := region{at + 2, at + 2}
			if at = value.start; strings.HasPrefix(l.source[at:], "<%") { // Java's quotes do not end the value
				at = l.after(at, "%>")
			}
			at = l.after(at, rest[1:2])
			value.end = max(value.start, at-1)
			e.attributes = append(e.attributes, attribute{attributeName, region{from, at}, value})
		} else if at == from {
			at++
		}
	}
	if e.name != "" && at < len(l.source) && l.source[at] == '>' {
		e.isEmpty = l.source[at-1] == '/'
		at++
	}
	e.region = region{start, at}
	return e
}

// passTagName passes over the start of a plain tag as one piece of text.
func (l *lowerer) passTagName(start int) int {
	at := start + 1
	for at < len(l.source) && (isLetter(l.source[at]) || isDigit(l.source[at]) || at == start+1 && l.source[at] == '/') {
		at++
	}
	l.literal(region{start, at})
	return at
}
