package blind

import (
	"slices"
	"strings"
)

// references finds, in a string, the names of files and functions that are renamed.
// Any other string is data, and stays as it is.
func (p *project) references(doc *document, l literal) []span {
	text := doc.at(l.span)
	switch {
	case l.module && !doc.language.owns(p, text), strings.Contains(text, "://"):
		return nil
	case l.module, strings.Contains(text, "/") && p.isWithinPackage(text):
		return p.namesIn(doc, l.span, false)
	case !strings.Contains(text, "/"):
		// Models and type hints name classes in strings, and a name of several words is no coincidence.
		isClass := p.family(doc).types[text] && len(nameParts(text)) > 1
		isFile := p.files[text] || p.isView(text)
		if isFile || isClass || p.isQualifiedName(doc, text, l.lookup) {
			return p.namesIn(doc, l.span, !isFile)
		}
		return nil
	}
	return p.namesInPath(doc, l)
}

// namesInPath reads a path or a route from its start for as long as it names
// things of the project, and likewise back from its end if that is a file.
func (p *project) namesInPath(doc *document, l literal) []span {
	var parts []span
	for offset, part := range words(doc.at(l.span), func(r rune) bool { return r != '/' && r != '?' && r != '#' }) {
		parts = append(parts, span{l.start + offset, l.start + offset + len(part)})
	}
	isForeign := func(part span) bool {
		name := doc.at(part)
		isKnown := p.files[name] || p.places[name] || p.declaresAnywhere(name)
		return !isKnown && strings.Trim(name, ".") != ""
	}
	head := slices.IndexFunc(parts, isForeign)
	if head < 0 {
		head = len(parts)
	}
	tail := len(parts)
	if tail > 0 && p.files[doc.at(parts[tail-1])] {
		for tail > head && !isForeign(parts[tail-1]) {
			tail--
		}
	}
	var spans []span
	for _, part := range slices.Concat(parts[:head], parts[tail:]) {
		spans = append(spans, p.namesIn(doc, part, !p.files[doc.at(part)])...)
	}
	return spans
}

var viewEndings = strings.Fields(".blade.php .ejs .handlebars .hbs .html .jade .jsp .njk .pug .twig")

// isView recognises a template that is named without its ending, as render calls do.
func (p *project) isView(name string) bool {
	return p.places[name] && slices.ContainsFunc(viewEndings, func(ending string) bool { return p.files[name+ending] })
}

func (p *project) isWithinPackage(text string) bool {
	for !p.packages[text] {
		cut := strings.LastIndexByte(text, '/')
		if cut < 0 {
			return false
		}
		text = text[:cut]
	}
	return true
}

func isPartRune(r rune) bool { return !strings.ContainsRune(`/\.:@`, r) }

// isQualifiedName recognises "shop.views.unsafe" and, where a name is looked up, "unsafe".
func (p *project) isQualifiedName(doc *document, text string, lookup bool) bool {
	count, unknown, lastKnown := 0, 0, false
	for _, name := range words(text, isPartRune) {
		count++
		// A bare word in PHP may be a callback, but is not a file.
		isPlace := p.places[name] && (name != text || doc.language.family != "php")
		if lastKnown = isPlace || p.declaresAnywhere(name); !lastKnown {
			unknown++
		}
	}
	return lookup && lastKnown || count > 1 && unknown == 0
}

// namesIn lists the renamed places in a range, and with declarations also the functions and types.
func (p *project) namesIn(doc *document, within span, declarations bool) []span {
	var spans []span
	for offset, name := range words(doc.at(within), isPartRune) {
		if hasHint(name) && (p.places[name] || declarations && p.renamesAnywhere(name)) {
			spans = append(spans, span{within.start + offset, within.start + offset + len(name)})
		}
	}
	return spans
}

func (p *project) renamesAnywhere(name string) bool {
	for _, f := range p.families {
		if p.isRenamedDeclaration(plainText, f, name, name) || p.isRenamedDeclaration(plainText, f, strings.ToLower(name), name) {
			return true
		}
	}
	return false
}
