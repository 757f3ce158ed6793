package template

import (
	"strings"

	"assay/internal/lazyregexp"
)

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
	return l.interpolated(r, "${", 0)
}
