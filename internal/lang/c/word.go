package c

import "strings"

// A wordClass tells keywords from names.
type wordClass uint8

const (
	notWord       wordClass = iota
	plainWord               // a name
	typeWord                // int, unsigned, …
	tagWord                 // struct, union, enum
	qualifierWord           // const, static, an attribute, …
	statementWord           // if, return, …
	operatorWord            // sizeof, asm, …
)

func classOf(word string) wordClass {
	switch word {
	case "void", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "bool", "_Bool", "__int128", "typeof":
		return typeWord
	case "struct", "union", "enum":
		return tagWord
	case "const", "volatile", "restrict", "static", "extern", "inline", "register", "auto", "typedef", "_Noreturn", "_Atomic", "__attribute__":
		return qualifierWord
	case "if", "else", "for", "while", "do", "switch", "case", "default", "return", "goto", "break", "continue":
		return statementWord
	case "sizeof", "offsetof", "alignof", "_Generic", "asm", "NULL":
		return operatorWord
	}
	return plainWord
}

// startsDeclaration reports whether only a declaration or a type can start with such a word.
func (c wordClass) startsDeclaration() bool {
	return c == typeWord || c == tagWord || c == qualifierWord
}

// specifierOf gives what a keyword, an attribute or a macro that is named like one says of a declaration.
func specifierOf(word string) specifiers {
	switch word {
	case "static":
		return staticSpecifier
	case "extern":
		return externSpecifier
	case "typedef":
		return typedefSpecifier
	case "const":
		return constSpecifier
	case "volatile":
		return volatileSpecifier
	}
	switch {
	case strings.Contains(word, "oreturn") || strings.Contains(word, "NORETURN"):
		return noReturnSpecifier
	case strings.Contains(word, "cleanup") || strings.Contains(word, "_auto"):
		return cleanupSpecifier
	}
	return 0
}

// isCapitals reports whether a name is spelled as most macros are.
func isCapitals(name string) bool {
	return len(name) > 2 && !strings.ContainsFunc(name, func(r rune) bool { return 'a' <= r && r <= 'z' })
}

// looksLikeMacro also takes in the names that are reserved for the compiler.
func looksLikeMacro(name string) bool { return isCapitals(name) || strings.HasPrefix(name, "__") }

func isLoopName(name string) bool {
	if !strings.Contains(name, "each") && !strings.Contains(name, "EACH") && !strings.Contains(name, "Each") {
		return false
	}
	name = strings.ToLower(name)
	return strings.Contains(name, "for_each") || strings.Contains(name, "foreach")
}

// isSafeLoopName reports whether a macro is named as a loop whose body may free the current element.
func isSafeLoopName(name string) bool {
	return name == "HASH_ITER" || isLoopName(name) && strings.Contains(strings.ToLower(name), "safe")
}
