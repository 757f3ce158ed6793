// Package termtext makes untrusted text safe to print: control characters, and
// the invisible ones that reorder text, appear as escapes such as \x1b.
package termtext

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line escapes text that must stay on one line.
func Line(text string) string { return escape(text, "") }

// Lines escapes text but keeps its line feeds and tabs.
func Lines(text string) string { return escape(text, "\n\t") }

func escape(text, keep string) string {
	var out strings.Builder
	out.Grow(len(text))
	for _, r := range text {
		if isUnsafe(r) && !strings.ContainsRune(keep, r) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func isUnsafe(r rune) bool {
	return unicode.IsControl(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
