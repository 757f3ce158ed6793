package tree

import "strings"

type tokenKind uint8

const (
	endToken tokenKind = iota
	nameToken
	keywordToken
	primitiveToken // a keyword that is a type
	integerToken
	floatToken
	textToken
	symbolToken
)

type token struct {
	kind       tokenKind
	start, end uint32
	// closer is, for an opening bracket, the index of the token at which its group ends.
	closer uint32
}

// tokenize splits source, and ends the list with an endToken. Each > is a token
// of its own, since only the parser knows whether it closes type arguments.
func tokenize(source string, tokens []token) []token {
	for at := 0; at < len(source); {
		if c := source[at]; c <= ' ' {
			at++
		} else if length := commentLength(source[at:]); length > 0 {
			at += length
		} else {
			kind, length := firstToken(source[at:])
			tokens = append(tokens, token{kind: kind, start: uint32(at), end: uint32(at + length)})
			at += length
		}
	}
	tokens = append(tokens, token{start: uint32(len(source)), end: uint32(len(source))})
	matchBrackets(source, tokens)
	return tokens
}

func commentLength(text string) int {
	closer := "\n"
	if strings.HasPrefix(text, "/*") {
		closer = "*/"
	} else if !strings.HasPrefix(text, "//") {
		return 0
	}
	if end := strings.Index(text[2:], closer); end >= 0 {
		return 2 + end + len(closer)
	}
	if closer == "\n" {
		return len(text)
	}
	return 0 // the parser reports a comment that never ends
}

func firstToken(text string) (tokenKind, int) {
	switch c := text[0]; {
	case isLetter(c):
		length := 1
		for length < len(text) && (isLetter(text[length]) || isDigit(text[length])) {
			length++
		}
		return wordKind(text[:length]), length
	case isDigit(c), c == '.' && len(text) > 1 && isDigit(text[1]):
		return number(text)
	case strings.HasPrefix(text, `"""`):
		return textToken, quotedLength(text, `"""`)
	case c == '"' || c == '\'':
		return textToken, quotedLength(text, text[:1])
	case strings.HasPrefix(text, "/*"):
		return symbolToken, len(text)
	}
	return symbolToken, symbolLength(text)
}

// isLetter also takes in every byte of a character beyond ASCII, and the backslash of a Unicode escape.
func isLetter(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '$' || c == '\\' || c >= 0x80
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func wordKind(word string) tokenKind {
	switch word {
	case "boolean", "byte", "char", "double", "float", "int", "long", "short", "void":
		return primitiveToken
	case "abstract", "assert", "break", "case", "catch", "class", "continue", "default", "do", "else", "enum", "extends",
		"false", "final", "finally", "for", "if", "implements", "import", "instanceof", "interface", "native", "new",
		"null", "package", "private", "protected", "public", "return", "static", "strictfp", "super", "switch",
		"synchronized", "this", "throw", "throws", "transient", "true", "try", "volatile", "while":
		return keywordToken
	}
	return nameToken
}

func number(text string) (tokenKind, int) {
	exponent, marksFloat := byte('e'), ".eEfFdD"
	if strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X") {
		exponent, marksFloat = 'p', ".pP"
	}
	length := 1
	for ; length < len(text); length++ {
		c := text[length]
		signsExponent := (c == '+' || c == '-') && text[length-1]|0x20 == exponent
		if !isDigit(c) && !isLetter(c) && c != '.' && !signsExponent {
			break
		}
	}
	if strings.ContainsAny(text[:length], marksFloat) {
		return floatToken, length
	}
	return integerToken, length
}

// quotedLength measures a literal. One that is not closed ends with its line, or if it is a text block with the file.
func quotedLength(text, quote string) int {
	for at := len(quote); at < len(text); at++ {
		switch c := text[at]; {
		case c == '\\':
			at++
		case c == quote[0] && strings.HasPrefix(text[at:], quote):
			return at + len(quote)
		case c == '\n' && len(quote) == 1:
			return at
		}
	}
	return len(text)
}

func symbolLength(text string) int {
	switch text[:min(3, len(text))] {
	case "...", "<<=":
		return 3
	}
	switch text[:min(2, len(text))] {
	case "->", "::", "++", "--", "&&", "||", "==", "!=", "<=", "<<", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=":
		return 2
	}
	return 1
}

// matchBrackets finds where each group ends. A brace also ends the round and square brackets left open inside it.
func matchBrackets(source string, tokens []token) {
	var open []int
	innermost := func() byte {
		if len(open) == 0 {
			return 0
		}
		return source[tokens[open[len(open)-1]].start]
	}
	closeAt := func(index int) {
		tokens[open[len(open)-1]].closer = uint32(index)
		open = open[:len(open)-1]
	}
	for i, t := range tokens {
		if t.kind != symbolToken {
			continue
		}
		switch c := source[t.start]; {
		case c == '(' || c == '[' || c == '{':
			open = append(open, i)
		case c == ')' && innermost() == '(', c == ']' && innermost() == '[':
			closeAt(i)
		case c == '}':
			for closed := false; !closed && len(open) > 0; closeAt(i) {
				closed = innermost() == '{'
			}
		}
	}
	for len(open) > 0 {
		closeAt(len(tokens) - 1)
	}
}
