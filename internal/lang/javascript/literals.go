package javascript

import (
	"math"
	"strconv"
	"strings"

	"assay/internal/ir"
)

// stringValue decodes a quoted string, or a template with no substitutions.
func stringValue(n node) string {
	text := n.Text()
	if len(text) < 2 {
		return ""
	}
	return unescape(text[1 : len(text)-1])
}

func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		out.WriteString(before)
		if !found || after == "" {
			return out.String()
		}
		text = writeEscape(&out, after)
	}
}

// writeEscape decodes the escape that follows a backslash, and returns the rest.
func writeEscape(out *strings.Builder, text string) string {
	letter, rest := text[0], text[1:]
	if i := strings.IndexByte("nrtbfv0", letter); i >= 0 {
		out.WriteByte("\n\r\t\b\f\v\x00"[i])
		return rest
	}
	var digits, after string
	switch {
	case letter == '\n':
		return rest
	case letter == 'u' && strings.HasPrefix(rest, "{"):
		if end := strings.IndexByte(rest[:min(len(rest), len("{10FFFF}"))], '}'); end > 0 {
			digits, after = rest[1:end], rest[end+1:]
		}
	case letter == 'u' && len(rest) >= 4:
		digits, after = rest[:4], rest[4:]
	case letter == 'x' && len(rest) >= 2:
		digits, after = rest[:2], rest[2:]
	}
	if digits != "" {
		if code, err := strconv.ParseInt(digits, 16, 32); err == nil {
			out.WriteRune(rune(code))
			return after
		}
	}
	out.WriteByte(letter)
	return rest
}

// templateParts returns a template's literal parts, and the values between them.
func (l *lowerer) templateParts(n node) (literals, values []ir.Value) {
	span := n.Span()
	literal := func(start, end uint32) {
		literals = append(literals, l.String(unescape(l.File.Source[min(start, end):end])))
	}
	start := span.Start + 1
	for part := range n.Children() {
		if part.Kind() == "template_substitution" {
			literal(start, part.Span().Start)
			values = append(values, l.expr(part.Child(0)))
			start = part.Span().End
		}
	}
	literal(start, max(span.End, 1)-1)
	return literals, values
}

func (l *lowerer) template(n node) ir.Value {
	literals, values := l.templateParts(n)
	if len(values) == 0 {
		return literals[0]
	}
	parts := append(make([]ir.Value, 0, len(literals)+len(values)), literals[0])
	for i, value := range values {
		parts = append(parts, value, literals[i+1])
	}
	return l.at(n).Concat(parts...)
}

func (l *lowerer) number(text string) ir.Value {
	if whole, err := strconv.ParseInt(strings.TrimSuffix(text, "n"), 0, 64); err == nil {
		return l.Int(whole)
	}
	if f, err := strconv.ParseFloat(text, 64); err == nil && f == math.Trunc(f) && math.Abs(f) < 1<<53 {
		return l.Int(int64(f))
	}
	return ir.None
}

func (l *lowerer) regex(pattern, flags string) ir.Value {
	inline := strings.Map(func(flag rune) rune {
		if strings.ContainsRune("ims", flag) {
			return flag
		}
		return -1
	}, flags)
	if inline != "" {
		pattern = "(?" + inline + ")" + pattern
	}
	return l.Regex(pattern, strings.Contains(flags, "g"))
}

// keyText is the name that a property key spells.
func keyText(n node) string {
	if n.Kind() == "string" {
		return stringValue(n)
	}
	return n.Text()
}

func (l *lowerer) key(n node) ir.Value {
	if kind := n.Kind(); kind == "computed_property_name" || kind == "number" {
		return l.expr(n)
	}
	return l.String(keyText(n))
}

func (l *lowerer) object(n node) ir.Value {
	object := l.at(n).Alloc(ir.Record)
	for member := range n.Children() {
		switch member.Kind() {
		case "pair":
			name := member.Field("key")
			key, value := l.key(name), l.namedValue(member.Field("value"), keyText(name))
			l.at(member).Store(object, key, value)
			l.noteOption(keyText(name), value)
		case "shorthand_property_identifier":
			l.Store(object, l.String(member.Text()), l.read(member))
		case "method_definition":
			fn := &ir.Func{Name: keyText(member.Field("name")), Kind: accessorKind(member, ir.Function)}
			l.storeMethod(object, member, fn, l.lowerFunction(member, fn, nil))
		default:
			value := l.expr(member)
			l.at(member).StoreAs(ir.Spread, object, ir.None, value)
		}
	}
	l.noteShape(n, object)
	return object
}

func (l *lowerer) array(n node) ir.Value {
	list := l.at(n).Alloc(ir.List)
	for element := range n.Children() {
		value := l.expr(element)
		if l.at(element); element.Kind() == "spread_element" {
			l.StoreAs(ir.Spread, list, ir.None, value)
		} else {
			l.Store(list, ir.Append, value)
		}
	}
	return list
}

// constant returns the value of a literal, or None for anything else.
func (l *lowerer) constant(n node) ir.Value {
	switch n.Kind() {
	case "string", "number", "true", "false", "null", "undefined":
		return l.expr(n)
	}
	return ir.None
}
