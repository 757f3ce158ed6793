package template

import "strings"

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

func (l *lowerer) jspAction(e *element) {
	_, action, _ := strings.Cut(e.name, ":")
	if e.closes {
		l.close(action)
		return
	}
	text := func(name string) string {
		value := e.attribute(name)
		return l.text(value)
	}
	value := func(name string) operand {
		r := e.attribute(name)
		if strings.HasPrefix(l.text(r), "<%=") {
			return l.parse(region{r.start + len("<%="), max(r.start+len("<%="), r.end-len("%>"))}).expression()
		}
		return l.interpolated(r, "${", 0)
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
	case "include", "forward":
		page := value("page")
		l.useInAction(e, "an included page", page)
		l.include(e.region, page.value)
	case "import":
		l.useInAction(e, "an imported address", value("url"))
		l.assign(text("var"), operand{})
	case "redirect":
		l.useInAction(e, "a redirect", value("url"))
	case "query", "update":
		statement := value("sql")
		if !e.isEmpty && text("sql") == "" {
			statement = l.statementIn(e)
		}
		l.useInAction(e, "a statement", statement)
		l.assign(text("var"), operand{value: l.Call(l.Global("the rows of a query"))})
	default:
		if name := text("var"); name != "" {
			l.assign(name, operand{})
		}
	}
}

// useInAction hands a value to the sink that models know by that name.
func (l *lowerer) useInAction(e *element, sink string, value operand) {
	l.At(e.span()).Call(l.Global(sink), value.value)
}

// statementIn reads the SQL after an opening tag, up to its parameters, and makes that part of the tag.
func (l *lowerer) statementIn(e *element) operand {
	prefix, _, _ := strings.Cut(e.name, ":")
	start := e.end
	for e.end < len(l.source) && !strings.HasPrefix(l.source[e.end:], "<"+prefix+":") && !strings.HasPrefix(l.source[e.end:], "</"+prefix+":") {
		e.end++
	}
	return l.interpolated(region{start, e.end}, "${", 0)
}
