package php

import (
	"strconv"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// literal returns the constant that n spells, or None. It emits nothing.
func (l *lowerer) literal(n syntax.Node) ir.Value {
	switch n.Kind() {
	case "integer":
		if number, err := strconv.ParseInt(n.Text(), 0, 64); err == nil {
			return l.Int(number)
		}
	case "boolean":
		if strings.EqualFold(n.Text(), "true") {
			return ir.True
		}
		return ir.False
	case "null":
		return ir.Null
	}
	if text, ok := literalText(n); ok {
		return l.String(text)
	}
	return ir.None
}

// wholeNumberIn converts a string constant such as "12".
func (l *lowerer) wholeNumberIn(v ir.Value) (ir.Value, bool) {
	text, _ := l.File.Text(v)
	if text == "" || text[0] < '0' || text[0] > '9' {
		return ir.None, false
	}
	number, err := strconv.ParseInt(text, 10, 64)
	if hasLeadingZero := text[0] == '0' && len(text) > 1; err != nil || hasLeadingZero {
		return ir.None, false
	}
	return l.Int(number), true
}

var singleQuoted = strings.NewReplacer(`\\`, `\`, `\'`, `'`)

// literalText returns the value of a quoted string with nothing interpolated.
func literalText(n syntax.Node) (string, bool) {
	switch n.Kind() {
	case "string":
		text := textOf(n)
		if strings.Contains(text, `\`) {
			text = singleQuoted.Replace(text)
		}
		return text, true
	case "encapsed_string":
		for part := range n.Children() {
			if !isText(part) {
				return "", false
			}
		}
		return unescape(textOf(n)), true
	}
	return "", false
}

func isText(part syntax.Node) bool {
	kind := part.Kind()
	return kind == "string_content" || kind == "escape_sequence" || kind == "nowdoc_string"
}

// contentOf is the span of a string without its quotes, or of a heredoc without its first line break.
func contentOf(n syntax.Node) ir.Span {
	span, text := n.Span(), n.Text()
	if strings.HasSuffix(n.Kind(), "doc_body") {
		span.Start += uint32(len(text) - len(strings.TrimPrefix(text, "\n")))
		return span
	}
	span.Start += uint32(strings.IndexAny(text, "'\"`") + 1)
	span.End = max(span.Start, span.End-min(span.End, 1))
	return span
}

func textOf(n syntax.Node) string {
	content, start := contentOf(n), n.Span().Start
	return n.Text()[content.Start-start : content.End-start]
}

// interpolation lowers a double-quoted string, a command in backticks, or the body of a heredoc or nowdoc.
func (l *lowerer) interpolation(n syntax.Node) ir.Value {
	if n.Kind() == "nowdoc_body" {
		return l.String(textOf(n))
	}
	var parts []ir.Value
	content := contentOf(n)
	textUpTo := func(end uint32) {
		if content.Start < end {
			parts = append(parts, l.String(unescape(l.File.Source[content.Start:end])))
		}
	}
	inBraces := false
	for part := range n.All() {
		isBrace := part.Kind() == "{" || part.Kind() == "}"
		isExpression := part.IsNamed() && !isText(part)
		if !isBrace && !isExpression {
			continue
		}
		if !inBraces {
			textUpTo(part.Span().Start)
		}
		content.Start = part.Span().End
		switch index := part.Child(1); {
		case isBrace:
			inBraces = part.Kind() == "{"
		case !inBraces && part.Kind() == "subscript_expression" && index.Kind() == "name": // "$row[id]"
			array := l.expression(part.Child(0))
			parts = append(parts, l.at(part).Field(array, index.Text()))
		default:
			parts = append(parts, l.expression(part))
		}
	}
	textUpTo(content.End)
	switch {
	case len(parts) == 0:
		return l.String("")
	case len(parts) == 1 && parts[0].IsConst():
		return parts[0]
	default:
		return l.at(n).Concat(parts...)
	}
}

// unescape decodes the escapes of a double-quoted string. An unknown one keeps its backslash.
func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		decoded, length := escapeAt(after)
		out.WriteString(decoded)
		text = after[length:]
	}
}

// escapeAt decodes what follows a backslash, and says how many bytes that took.
func escapeAt(text string) (decoded string, length int) {
	if text == "" {
		return `\`, 0
	}
	if i := strings.IndexByte("ntrvef\\$\"`", text[0]); i >= 0 {
		return "\n\t\r\v\x1b\f\\$\"`"[i : i+1], 1
	}
	const hex = "0123456789abcdefABCDEF"
	digits := func(from, most int, set string) string {
		run := text[from:min(from+most, len(text))]
		return run[:len(run)-len(strings.TrimLeft(run, set))]
	}
	run, base, around := digits(0, 3, hex[:8]), 8, 0
	switch {
	case text[0] == 'x':
		run, base, around = digits(1, 2, hex), 16, len("x")
	case strings.HasPrefix(text, "u{"):
		run, base, around = digits(2, 6, hex), 16, len("u{}")
	}
	code, err := strconv.ParseInt(run, base, 32)
	if err != nil {
		return `\`, 0
	}
	return string(rune(code)), min(len(run)+around, len(text))
}
