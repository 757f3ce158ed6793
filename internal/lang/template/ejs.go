package template

import "strings"

var ejsTags = []delimiter{{"<%%", ""}, {"<%#", "%>"}, {"<%=", "%>"}, {"<%-", "%>"}, {"<%", "%>"}}

func readEJS(l *lowerer) {
	l.eachTag(l.whole(), ejsTags, func(open string, tag, inside region) int {
		inside = l.trimmed(inside, "-")
		inside.end = inside.start + len(strings.TrimSuffix(l.text(inside), " _"))
		switch name, isOldInclude := strings.CutPrefix(l.text(inside), "include "); {
		case isOldInclude && open != "<%#" && !strings.Contains(name, "("):
			l.include(tag, l.String(strings.TrimSpace(name)))
		case open == "<%=":
			l.output(tag, inside, htmlEscaper)
		case open == "<%-":
			l.output(tag, inside, noEscaper)
		case open == "<%":
			l.statements(l.trimmed(inside, "_"))
		}
		return tag.end
	})
}
