package java

import (
	"math"
	"strconv"
	"strings"

	"assay/internal/ir"
)

func (l *lowerer) integer(literal string) ir.Value {
	n, err := strconv.ParseInt(strings.ReplaceAll(strings.TrimRight(literal, "lL"), "_", ""), 0, 64)
	if err != nil {
		return ir.None
	}
	return l.b.Int(n)
}

// stringText returns the value of a string, text block or character literal.
func stringText(literal string) string {
	if block, ok := strings.CutPrefix(literal, `"""`); ok {
		return unescape(stripIndent(strings.TrimSuffix(block, `"""`)))
	}
	if len(literal) < 2 {
		return ""
	}
	return unescape(literal[1 : len(literal)-1])
}

// stripIndent removes a text block's opening line and the margin that its lines share.
func stripIndent(block string) string {
	_, block, _ = strings.Cut(block, "\n")
	lines := strings.Split(block, "\n")
	margin := math.MaxInt
	for i, line := range lines {
		if content := strings.TrimLeft(line, " \t"); content != "" || i == len(lines)-1 {
			margin = min(margin, len(line)-len(content))
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line[min(margin, len(line)):], " \t")
	}
	return strings.Join(lines, "\n")
}

var escapes = map[byte]string{'n': "\n", 't': "\t", 'r': "\r", 'b': "\b", 'f': "\f", 's': " ", '\n': ""}

func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for {
		plain, rest, _ := strings.Cut(text, `\`)
		out.WriteString(plain)
		if rest == "" {
			return out.String()
		}
		var value string
		value, text = escapeAt(rest)
		out.WriteString(value)
	}
}

// escapeAt decodes the escape at the start of text, which follows a backslash.
func escapeAt(text string) (value, rest string) {
	if value, ok := escapes[text[0]]; ok {
		return value, text[1:]
	}
	if digits := strings.TrimLeft(text, "u"); text[0] == 'u' && len(digits) >= 4 {
		if code, err := strconv.ParseUint(digits[:4], 16, 16); err == nil {
			return string(rune(code)), digits[4:]
		}
	}
	for size := min(3, len(text)); size > 0; size-- {
		if code, err := strconv.ParseUint(text[:size], 8, 8); err == nil {
			return string(rune(code)), text[size:]
		}
	}
	return text[:1], text[1:]
}
