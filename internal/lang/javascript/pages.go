package javascript

import (
	"bytes"
	"strings"

	"assay/internal/lazyregexp"
)

// pageExtensions are those of files that may hold scripts among their markup.
var pageExtensions = []string{
	".html", ".htm", ".ejs", ".hbs", ".handlebars", ".njk", ".twig", ".jinja", ".jinja2", ".php", ".phtml",
}

var (
	scriptTag  = lazyregexp.New(`(?i)^<script\b(?:"[^"]*"|'[^']*'|[^'">])*>`)
	scriptType = lazyregexp.New(`(?i)\stype\s*=\s*["']?([^"'\s>]+)`)
	// serverTag matches what a template engine replaces before the browser sees the script.
	serverTag = lazyregexp.New(`\{\{\{?[^{}\n]*\}\}\}?|\{%[^\n]*?%\}|<%[^\n]*?%>|<\?(?s:.*?)\?>`)
	// browserInput matches what a script needs in order to read untrusted data by itself.
	browserInput = lazyregexp.New(`location\.(?:hash|search|href\b[^=]{2})|document\.(?:URL|referrer)`)
	// rawOutput matches Vue's v-html="…" and Svelte's {@html …}.
	rawOutput = lazyregexp.New(`v-html="[^"]+"|\{@html [^{}]+\}`)
	// markupLoop matches Vue's v-for="item in list" and Svelte's {#each list as item}, up to one byte past them.
	markupLoop = lazyregexp.New(`v-for="(?:\w+|\([\w, ]+\)) (?:in|of) [\w.$]+"|\{#each [\w.$]+ as \w+[ ,}]`)
)

// Each function below blanks all of a file but some code, so that offsets stay those of the file.

func blank(source string) []byte { return bytes.Repeat([]byte{' '}, len(source)) }

// scriptsOf keeps the content of the script elements.
func scriptsOf(source string) string {
	return scriptsWhere(source, func(int, int) bool { return true })
}

func scriptsWhere(source string, wanted func(start, end int) bool) string {
	code, lower := blank(source), asciiLower(source)
	for offset := 0; ; {
		found := strings.Index(lower[offset:], "<script")
		if found < 0 {
			return string(code)
		}
		offset += found
		length := strings.Index(lower[offset:], "</script")
		if length < 0 {
			return string(code)
		}
		end := offset + length
		if tag := scriptTag.FindString(lower[offset:end]); tag != "" && holdsCode(tag) && wanted(offset, end) {
			copy(code[offset+len(tag):], source[offset+len(tag):end])
			copy(code[end:], "\n;")
		}
		offset = end
	}
}

// scriptsOfPHP keeps the scripts that stand on lines of their own and read the page's address.
// The others are mostly pieces of strings, and what PHP writes into any of them is for its own front end.
func scriptsOfPHP(source string) string {
	if !strings.Contains(source, "location.") && !strings.Contains(source, "document.") {
		return "" // most files, at little cost
	}
	return scriptsWhere(source, func(start, end int) bool {
		before := strings.TrimRight(source[:start], " \t")
		startsLine := before == "" || strings.HasSuffix(before, "\n")
		isQuoted := strings.Contains(source[start:end], `\"`)
		return startsLine && !isQuoted && browserInput.MatchString(source[start:end])
	})
}

func isPHP(extension string) bool { return extension == ".php" || extension == ".phtml" }

// asciiLower keeps every offset, as strings.ToLower does not.
func asciiLower(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

func holdsCode(tag string) bool {
	if strings.Contains(tag, " src=") {
		return false // the browser ignores what it holds
	}
	typ := scriptType.FindStringSubmatch(tag)
	return typ == nil || typ[1] == "module" || strings.HasSuffix(typ[1], "script") || typ[1] == "text/babel"
}

// withoutServerTags puts a name in place of each tag that writes a value, and nothing in place of the others.
func withoutServerTags(code string) string {
	return serverTag.ReplaceAllStringFunc(code, func(tag string) string {
		if writesValue(tag) {
			return strings.Repeat("_", len(tag))
		}
		return strings.Repeat(" ", len(tag))
	})
}

func writesValue(tag string) bool {
	switch opening, mark := tag[:2], tag[2:3]; opening {
	case "{{":
		return !strings.Contains("#/!", mark)
	case "<%":
		return mark == "=" || mark == "-"
	case "<?":
		return mark == "=" || strings.Contains(tag, "echo")
	}
	return false
}

// rawOutputsOf keeps each expression that a component writes as markup, as a call of $html,
// and the head of each loop as a call of $each.
func rawOutputsOf(source string) string {
	code := blank(source)
	for _, match := range rawOutput.FindAllStringIndex(source, -1) {
		start, end := match[0], match[1]-1
		expression := start + strings.IndexAny(source[start:end], `" `) + 1
		copy(code[start:], ";$html(")
		copy(code[expression:], source[expression:end])
		code[end] = ')'
	}
	for _, match := range markupLoop.FindAllStringIndex(source, -1) {
		const opening = ";$each(" // as long as either loop's own
		head := source[match[0]+len(opening) : match[1]-1]
		copy(code[match[0]:], opening+strings.Replace(head, " of ", " in ", 1)+")")
	}
	return string(code)
}
