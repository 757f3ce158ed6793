package template

import (
	"strings"

	"assay/internal/lazyregexp"
)

// This file reads the dialects that put their logic in elements and attributes: JSP and Thymeleaf.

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

func (e *element) attribute(name string) (region, bool) {
	for _, a := range e.attributes {
		if a.name == name {
			return a.value, true
		}
	}
	return region{e.end, e.end}, false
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

var jspTags = []delimiter{{"<%--", "--%>"}, {"<%@", "%>"}, {"<%=", "%>"}, {"<%", "%>"}, {`\${`, ""}, {"${", "}"}, {"<", ""}}

func readJSP(l *lowerer) {
	l.eachTag(l.whole(), jspTags, func(open string, tag, inside region) int {
		switch open {
		case "<%=", "${":
			l.output(tag, inside, noEscaper)
		case "<%":
			l.statements(inside)
		case "<%@":
			if p := l.parse(inside); p.accept("include") && p.accept("file") && p.accept("=") {
				l.include(tag, p.primary().value)
			}
		case "<":
			if l.startsAction(tag.end) {
				action := l.elementAt(tag.start)
				l.jspAction(&action)
				return action.end
			}
			return l.passTagName(tag.start)
		}
		return tag.end
	})
}

// startsAction reports whether a tag's name has a library's prefix.
func (l *lowerer) startsAction(at int) bool {
	name := strings.TrimPrefix(l.source[at:], "/")
	length := 0
	for length < len(name) && isLetter(name[length]) {
		length++
	}
	return length > 0 && strings.HasPrefix(name[length:], ":")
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

func (l *lowerer) jspAction(e *element) {
	_, action, _ := strings.Cut(e.name, ":")
	if e.closes {
		l.close(action)
		return
	}
	text := func(name string) string {
		value, _ := e.attribute(name)
		return l.text(value)
	}
	value := func(name string) operand {
		r, _ := e.attribute(name)
		if strings.HasPrefix(l.text(r), "<%=") {
			return l.parse(region{r.start + len("<%="), max(r.start+len("<%="), r.end-len("%>"))}).expression()
		}
		return l.interpolated(r, 0)
	}
	if !e.isEmpty && (action == "forEach" || action == "if" || action == "choose") {
		l.open(action)
	}
	switch action {
	case "out":
		escaper := htmlEscaper
		if text("escapeXml") == "false" {
			escaper = noEscaper
		}
		l.write(e.region, value("value"), escaper)
	case "set":
		l.assign(text("var"), value("value"))
	case "forEach":
		l.bind(text("var"), l.element(value("items")))
	case "include":
		l.include(e.region, value("page").value)
	default:
		if name := text("var"); name != "" {
			l.assign(name, operand{})
		}
	}
}

var thymeleafTags = []delimiter{{"<!--", "-->"}, {"[(", ")]"}, {"<", ""}}

// readThymeleaf reports only unescaped output, since the other kinds are escaped for their very place.
func readThymeleaf(l *lowerer) {
	l.eachTag(l.whole(), thymeleafTags, func(open string, tag, inside region) int {
		switch open {
		case "[(":
			if strings.Contains(l.text(inside), "${") {
				l.write(tag, l.thymeleafValue(inside), noEscaper)
			}
		case "<":
			if l.page.place == inCode {
				return l.passTagName(tag.start)
			}
			e := l.elementAt(tag.start)
			l.literal(e.region)
			for _, a := range e.attributes {
				l.thymeleafAttribute(a)
			}
			return e.end
		}
		return tag.end
	})
}

var (
	// thymeleafBinding matches the start of "item, status : …" and of "name=…".
	thymeleafBinding = lazyregexp.New(`^\s*(\w+)[\s,\w]*[:=]`)
	fragmentTemplate = lazyregexp.New(`^\s*(?:~\{)?\s*([\w/.-]+)`)
)

func (l *lowerer) thymeleafAttribute(a attribute) {
	name, ok := strings.CutPrefix(a.name, "th:")
	if !ok {
		if name, ok = strings.CutPrefix(a.name, "data-th-"); !ok {
			return
		}
	}
	switch name {
	case "utext":
		l.write(a.whole, l.thymeleafValue(a.value), noEscaper)
	case "object":
		l.dot = l.thymeleafValue(a.value)
	case "each", "with":
		if match := thymeleafBinding.FindStringSubmatch(l.text(a.value)); match != nil {
			value := l.thymeleafValue(region{a.value.start + len(match[0]), a.value.end})
			if name == "each" {
				value = l.element(value)
			}
			l.declare(match[1], value)
		}
	case "insert", "replace", "include":
		if match := fragmentTemplate.FindStringSubmatch(l.text(a.value)); match != nil {
			l.include(a.whole, l.String(match[1]))
		}
	}
}

func (l *lowerer) thymeleafValue(r region) operand {
	r = l.trimmed(r, "")
	switch text := l.text(r); {
	case strings.HasPrefix(text, "*{"):
		p := l.parse(region{r.start + 2, r.end})
		return p.postfix(p.member(l.dot, p.next().text))
	case strings.HasPrefix(text, "#{"): // a message, whose arguments are escaped
		return operand{}
	case strings.Contains(text, "} ?") && !strings.Contains(text, "?:"): // the condition is not written
		r.start += strings.Index(text, "} ?") + len("} ?")
	}
	return l.interpolated(r, 0)
}
