package hardcoded

import (
	"slices"
	"strings"
	"unicode"

	"assay/internal/lazyregexp"
	"assay/internal/words"
)

// isSecret reports whether a value is a real secret, under a name of that kind.
func (k kind) isSecret(name, value string) bool {
	if k == harmless || len(value) < 3 || isPlaceholder(value) || isReference(value) {
		return false
	}
	spaces := strings.Count(value, " ")
	switch k {
	case token:
		return len(value) >= 20 && looksRandom(value) && !isLabel(name, value)
	case apiKey:
		return len(value) >= 8 && spaces == 0 && (strings.ContainsAny(value, digits) || looksRandom(value)) && !isLabel(name, value)
	case password:
		return len(value) >= 4 && spaces == 0 && isASCII(value) && !isLabel(name, value)
	case sharedSecret:
		return len(value) >= 4 && spaces <= 3 && isASCII(value) && !isSentence(value) && (spaces > 0 || !isLabel(name, value))
	default:
		return !isSentence(value) && !namesSetting(name, value)
	}
}

const digits = "0123456789"

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > '~' || r < ' ' })
}

func isSentence(value string) bool {
	return strings.Contains(value, " ") && (unicode.IsUpper(rune(value[0])) && !strings.ContainsAny(value, digits) || strings.ContainsAny(value[len(value)-1:], ".:? "))
}

var (
	placeholderText = lazyregexp.New(`(?i)^your|\byour[ _-]|[_-]your[_-]|change[ _-]?(?:me|this|it\b)|replace[ _-]?(?:me|this|with)|placeholder|example|redacted|dummy|` +
		`^anon\w*@|^(?:insert|enter|put|add|set)[ _-]|[ _-]here$|goes[ _-]?here|must[ _-](?:be|gen)|not[ _-]?(?:set|used|a[ _-]|real|needed)|^(?:todo|fixme|tbd|fake|sample|mock)|xxxx|\*\*\*|\.\.\.|0{8}|^x+$`)
	emptyWords = words.Set{
		"none", "null", "nil", "undefined", "true", "false", "yes", "off", "empty", "unset", "unknown", "unused", "default",
		"required", "optional", "string", "str", "text", "hidden", "masked", "hashed", "encrypted", "auto", "disabled", "enabled", "anonymous", "n/a",
		"test", "testing", "include", "omit", "same-origin", "inherit", "read", "write", "ignored",
	}
	// hole matches what a generated key may also hold by chance.
	hole = lazyregexp.New(`\$\(|%\(\w+\)s|%[sdv]\b|\(\?|^\^`)
	// reference matches a hole, a variable, an encrypted or hashed value, a path, an address or a pattern.
	reference = lazyregexp.New(`\$\{|\{\{|#\{|<%|\{\w*\}|^%\w+%$|^%env|^\$[A-Za-z_]+$|^\$[A-Z_0-9]+$|^<.*>$|^\[.*\]$|^@.*@$|^__\w+__$|^ENC[(\[]|` +
		`^\$(?:2[aby]?|argon2\w*|[156PH])\$|^\$?pbkdf2|^(?:\.{0,2}|~)/[\w./-]*$|^\w+://|^(?:classpath|file|env|vault|arn):|^--?[a-z-]+=?$|^[#.:][a-zA-Z_-]+$|^[a-z]+(?:\|[\w:,]+)+$|` +
		`\.(?:pem|key|crt|jks|p12|json|txt|html?|jsp|php|xml|ya?ml|png|svg)$`)
)

func isPlaceholder(value string) bool {
	hasLetterOrDigit := strings.ContainsFunc(value, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	return !hasLetterOrDigit || isFiller(value) || emptyWords.Has(strings.ToLower(strings.Trim(value, "*"))) || placeholderText.MatchString(value)
}

// isFiller reports one character, many times over.
func isFiller(value string) bool {
	const shortest = 8
	return len(value) >= shortest && strings.Trim(value, value[:1]) == ""
}

func isReference(value string) bool {
	const shortestGenerated = 32
	value = strings.TrimPrefix(value, "{noop}") // Spring's mark for a plain password
	return reference.MatchString(value) || hole.MatchString(value) && (len(value) < shortestGenerated || !looksRandom(value))
}

var (
	identifier  = lazyregexp.New(`^[A-Za-z_][A-Za-z_.:/\[\]\\-]*[0-9]?[:=]?$`)
	secretWords = lazyregexp.New(`(?i)pass|pwd|secret|token|key|credential|auth`)
	settingName = lazyregexp.New(`^(?:[A-Z]+(?:_[A-Z]+)+|[a-zA-Z_-]+(?:[.:][a-zA-Z_-]+)+)$`)
)

// isLabel reports a value that names a field, header or setting, as in PASSWORD = "user.password".
func isLabel(name, value string) bool {
	isWords := identifier.MatchString(value) && !strings.ContainsAny(value, digits) && !looksRandom(value)
	return isWords && secretWords.MatchString(value) || namesSetting(name, value)
}

// namesSetting reports a value that repeats its own name, or is spelled as a setting's name is.
func namesSetting(name, value string) bool {
	nameWords, valueWords := words.Of(name), words.Of(value)
	startsWithName := len(nameWords) > 1 && strings.HasPrefix(value, name)
	endsName := len(valueWords) > 1 && !strings.ContainsAny(value, digits) &&
		strings.HasSuffix(strings.Join(nameWords, ""), strings.Join(valueWords, ""))
	return startsWithName || endsName || settingName.MatchString(value)
}

// looksRandom reports text that changes between digits, capitals and small letters more often than words do.
func looksRandom(value string) bool {
	classOf := func(c byte) int {
		return slices.IndexFunc([]string{"09", "AZ", "az"}, func(span string) bool { return span[0] <= c && c <= span[1] })
	}
	changes := 0
	for i := 1; i < len(value); i++ {
		// A capital may start a word.
		if from, to := classOf(value[i-1]), classOf(value[i]); from != to && from >= 0 && to >= 0 && (from != 1 || to != 2) {
			changes++
		}
	}
	return changes >= 4 && changes*5 >= len(value) && !strings.Contains(value, " ")
}
