package c

import (
	"strconv"
	"strings"
)

// unquote decodes a string or character literal, and gives the type of its characters.
func unquote(literal string) (string, *ctype) {
	open := strings.IndexAny(literal, `"'`)
	if open < 0 {
		return "", charType
	}
	element := charType
	switch literal[:open] {
	case "L", "U":
		element = intType
	case "u":
		element = integerType(2, true)
	}
	body := strings.TrimSuffix(literal[open+1:], literal[open:open+1])
	if !strings.Contains(body, `\`) {
		return body, element
	}
	var text []byte
	for body != "" {
		before, escape, found := strings.Cut(body, `\`)
		text, body = append(text, before...), ""
		if found && escape != "" {
			text, body = appendEscape(text, escape, element != charType)
		}
	}
	return string(text), element
}

// appendEscape decodes what follows a backslash, and returns the rest.
func appendEscape(text []byte, escape string, wide bool) ([]byte, string) {
	digits, base := "0123456789abcdefABCDEF", 16
	start, limit := 1, len(escape)
	switch c := escape[0]; {
	case c == '\n':
		return text, escape[1:]
	case c == 'u':
		limit, wide = 5, true
	case c == 'U':
		limit, wide = 9, true
	case '0' <= c && c <= '7':
		digits, base = "01234567", 8
		start, limit = 0, 3
	case c != 'x':
		if i := strings.IndexByte("abefnrtv", c); i >= 0 {
			c = "\a\b\x1b\f\n\r\t\v"[i]
		}
		return append(text, c), escape[1:]
	}
	end := start
	for end < min(limit, len(escape)) && strings.IndexByte(digits, escape[end]) >= 0 {
		end++
	}
	code, _ := strconv.ParseUint(escape[start:end], base, 31) // the compiler refuses a bad one
	if wide {
		return append(text, string(rune(code))...), escape[end:]
	}
	return append(text, byte(code)), escape[end:]
}
