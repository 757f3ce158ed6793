package flow

import (
	"strings"

	"assay/internal/lazyregexp"
	"assay/internal/model"
)

// An htmlPlace is where in a page some text has got to.
type htmlPlace struct {
	context model.Contexts
	// quote is the attribute's quote, and inner the quote open in a script.
	quote, inner byte
	inAttribute  bool
}

func htmlPlaceOf(page string) htmlPlace {
	for {
		start := strings.IndexByte(page, '<')
		if start < 0 {
			return htmlPlace{context: model.HTMLText}
		}
		page = page[start+1:]
		if comment, ok := strings.CutPrefix(page, "!--"); ok {
			_, page, _ = strings.Cut(comment, "-->")
			continue
		}
		if page != "" && !isLetter(page[0]) {
			continue
		}
		tag := strings.ToLower(page[:len(page)-len(strings.TrimLeft(page, letters))])
		place, rest, closed := placeInTag(tag, page)
		if page = rest; !closed {
			return place
		}
		if tag != "script" && tag != "style" {
			continue
		}
		end := strings.Index(strings.ToLower(page), "</"+tag)
		switch {
		case end >= 0:
			page = page[min(end, len(page)):]
		case tag == "style":
			return htmlPlace{context: model.HTMLStyle}
		default:
			return inScript(htmlPlace{}, page[strings.LastIndexByte(page, '\n')+1:])
		}
	}
}

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

// evaluatesString matches a script that stops at the start of a string which will be run as code.
var evaluatesString = lazyregexp.New(`\b(?:setTimeout|setInterval|eval)\(\s*['"]$`)

func inScript(place htmlPlace, script string) htmlPlace {
	place.context, place.inner = model.HTMLScript, openQuote(script)
	if place.inner != 0 && !evaluatesString.MatchString(script[max(0, len(script)-40):]) {
		place.context = model.HTMLScriptString
	}
	return place
}

// placeInTag follows a tag to its end, or returns the place at which the text stops inside it.
func placeInTag(tag, text string) (place htmlPlace, rest string, closed bool) {
	for {
		next := strings.IndexAny(text, `>"'`)
		if next < 0 {
			return htmlPlace{context: model.HTMLBare}, "", false
		}
		quote, content := text[next], text[next+1:]
		if quote == '>' {
			return place, content, true
		}
		if end := strings.IndexByte(content, quote); end >= 0 {
			text = content[end+1:]
			continue
		}
		name := strings.TrimRight(text[:next], "= ")
		name = strings.ToLower(name[strings.LastIndexAny(name, " \t\n")+1:])
		place = htmlPlace{context: model.HTMLDouble, quote: quote, inAttribute: true}
		switch {
		case strings.HasPrefix(name, "on"):
			return inScript(place, content), "", false
		case name == "style":
			place.context = model.HTMLStyle
		case content == "" && (name == "href" || name == "action" || name == "src" && tag != "img"):
			place.context = model.HTMLURL
		case quote == '\'':
			place.context = model.HTMLSingle
		}
		return place, "", false
	}
}

func isHarmlessHTML(place htmlPlace, s model.Safety) bool {
	lacks := func(chars string) bool { return s.Lacks.Has(model.CharsOf(chars)) }
	if place.inAttribute {
		quoted := model.HTMLDouble
		if place.quote == '\'' {
			quoted = model.HTMLSingle
		}
		if !lacks(string(place.quote)) && s.Contexts&(quoted|place.context) == 0 {
			return false
		}
	}
	if s.Contexts&place.context != 0 {
		return true
	}
	switch place.context {
	case model.HTMLText:
		return lacks("<")
	case model.HTMLBare:
		return lacks(" >")
	case model.HTMLURL:
		return lacks(":") || s.Contexts&(model.TrustedHost|model.Rooted) != 0
	case model.HTMLScript:
		return lacks("(<`")
	case model.HTMLScriptString: // in an attribute, the browser decodes entities before the script sees them
		return lacks("<"+string(place.inner)) && (!place.inAttribute || lacks("("))
	case model.HTMLStyle:
		return lacks("<") && (place.inAttribute || lacks("("))
	default:
		return true
	}
}
