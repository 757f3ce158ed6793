package python

import (
	"math"
	"strconv"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

func (l *lowerer) number(text string) ir.Value {
	if n, err := strconv.ParseInt(text, 0, 64); err == nil {
		return l.Int(n)
	}
	if f, err := strconv.ParseFloat(text, 64); err == nil && f == math.Trunc(f) && math.Abs(f) < 1<<53 {
		return l.Int(int64(f))
	}
	return ir.None
}

// text lowers a string, an f-string or several side by side. Bytes are text too.
func (l *lowerer) text(n syntax.Node) ir.Value {
	var parts []ir.Value
	var literal []string
	flush := func() {
		if len(literal) > 0 {
			parts, literal = append(parts, l.String(strings.Join(literal, ""))), literal[:0]
		}
	}
	pieces := []syntax.Node{n}
	if n.Kind() == "concatenated_string" {
		pieces = children(n)
	}
	for _, piece := range pieces {
		for child := range piece.Children() {
			switch child.Kind() {
			case "string_content":
				literal = append(literal, l.unescaped(child))
			case "string_end": // the grammar counts the backslashes that end a raw string to its quote
				if backslashes := strings.TrimRight(child.Text(), "\"'`"); backslashes != "" {
					literal = append(literal, backslashes)
				}
			case "interpolation":
				flush()
				parts = append(parts, l.interpolation(child))
			}
		}
	}
	if len(parts) == 0 {
		return l.String(strings.Join(literal, ""))
	}
	flush()
	return l.At(n.Span()).Concat(parts...)
}

func (l *lowerer) interpolation(n syntax.Node) ir.Value {
	value := l.expr(n.Field("expression"))
	if formatsNumber(n.Field("format_specifier").Text()) {
		return l.At(n.Span()).Unary(ir.ToNumber, value)
	}
	return value
}

// formatsNumber reports a format such as ".2f", which raises an error for anything but a number.
func formatsNumber(format string) bool {
	if format == "" {
		return false
	}
	options, presentation := format[:len(format)-1], format[len(format)-1:]
	isDateFormat := strings.Contains(options, "%")
	return strings.Contains("bdeEfFgGnoxX%", presentation) && !isDateFormat
}

func (l *lowerer) unescaped(content syntax.Node) string {
	if !content.Child(0).Exists() {
		return content.Text()
	}
	var out strings.Builder
	done := content.Span().Start
	for escape := range content.Children() {
		out.WriteString(l.File.Source[done:escape.Span().Start])
		out.WriteString(escapeValue(escape.Text()))
		done = escape.Span().End
	}
	out.WriteString(l.File.Source[done:content.Span().End])
	return out.String()
}

func escapeValue(escape string) string {
	switch escape {
	case "{{", "}}", `\'`, `\"`:
		return escape[1:]
	case "\\\n":
		return ""
	}
	if code, err := strconv.ParseUint(strings.TrimPrefix(escape, `\`), 8, 16); err == nil {
		return string(rune(code))
	}
	if char, _, _, err := strconv.UnquoteChar(escape, 0); err == nil {
		return string(char)
	}
	return escape
}
