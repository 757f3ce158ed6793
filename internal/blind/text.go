package blind

import (
	"strings"

	"assay/internal/lazyregexp"
)

// Templates, settings and data are not parsed. Their comments are found by
// pattern, and their words are searched for the names of renamed files.
var plainText = textLanguage(nil)

func init() {
	register(".yaml .yml .toml .ini .cfg .conf .env .sh .bash .rb .pl .r dockerfile makefile", textLanguage(hashComment))
	register(".properties", textLanguage(lazyregexp.New(`(?m)^[ \t]*([#!].*)`)))
	register(".sql", textLanguage(lazyregexp.New(`'[^']*'|(--.*|/\*(?s:.*?)\*/)`)))
	register(".cs .kt .kts .scala .swift .rs .dart .groovy .gradle .jsonc", textLanguage(cComment))
	register(".css", textLanguage(lazyregexp.New(`(/\*(?s:.*?)\*/)`)))
	register(".pug .jade", textLanguage(lazyregexp.New(`(?m)^[ \t]*(//.*)`)))
	register(`.html .htm .xhtml .xml .svg .vue .svelte .jsp .jspx .jinja .jinja2 .j2 .twig .njk .ejs .erb .hbs .handlebars .mustache .tmpl .gohtml .tpl .ftl`,
		&language{isText: true, read: func(doc *document) error {
			readMarkup(doc, span{0, len(doc.text)})
			return nil
		}})
}

var (
	hashComment   = lazyregexp.New(`(?m)"(?:\\.|[^"\\\n])*"|'[^'\n]*'|(?:^|[ \t])(#(?:[^!\n].*|$))`)
	markupComment = lazyregexp.New(`(?s)(\{#\s.*?#\}|<%--.*?--%>|<%#.*?%>|<#--.*?-->|\{\{!--.*?--\}\}|\{\{!.*?\}\}|\{\{--.*?--\}\}|\{\{-? ?/\*.*?\*/ ?-?\}\}|\{% comment.*?\{% endcomment %\})`)
	htmlComment   = lazyregexp.New(`(?s)(<!--.*?-->)`)
	// A template is evaluated inside an HTML comment too.
	templateCode  = lazyregexp.New(`\{\{|\{%|\{!!|<%|<\?|[$#]\{|\[\[`)
	inlineScript  = lazyregexp.New(`(?is)<script\b[^>]*>(.*?)</script`)
	scriptComment = lazyregexp.New("(?m)\"(?:\\\\.|[^\"\\\\\\n])*\"|'(?:\\\\.|[^'\\\\\\n])*'|`[^`]*`|(?:^|[ \\t;{])(//.*|/\\*(?s:.*?)\\*/)")
)

func textLanguage(comments *lazyregexp.Regexp) *language {
	return &language{isText: true, read: func(doc *document) error {
		whole := span{0, len(doc.text)}
		if comments != nil {
			doc.blankMatches(comments, nil, whole)
		}
		readWords(doc, whole)
		return nil
	}}
}

func readMarkup(doc *document, within span) {
	doc.blankMatches(markupComment, nil, within)
	doc.blankMatches(htmlComment, templateCode, within)
	for _, script := range inlineScript.FindAllStringSubmatchIndex(doc.at(within), -1) {
		doc.blankMatches(scriptComment, templateCode, span{within.start + script[2], within.start + script[3]})
	}
	readWords(doc, within)
}

func isReferenceRune(r rune) bool { return isNameRune(r) || strings.ContainsRune(`/\.:@-`, r) }

// readWords takes each word for a string that may name a file or a function.
func readWords(doc *document, within span) {
	text := doc.at(within)
	for offset, word := range words(text, isReferenceRune) {
		before := strings.TrimRight(text[max(offset-16, 0):offset], `"' `)
		isCall := strings.HasPrefix(text[offset+len(word):], "(")
		namesFunction := strings.HasSuffix(before, "url_for(") || isCall && strings.Contains(word, ".")
		start := within.start + offset
		doc.literal(literal{span: span{start, start + len(word)}, lookup: namesFunction})
	}
}
