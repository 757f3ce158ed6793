package hardcoded

import (
	"slices"
	"strings"
	"unicode"

	"assay/internal/lazyregexp"
)

// A kind is what a name or an argument is meant to hold. It decides how much
// a value must look like a secret.
type kind uint8

const (
	harmless kind = iota
	// token is a word with many other meanings, so only a random value counts.
	token
	apiKey
	password
	// sharedSecret is called a secret, and may be a phrase.
	sharedSecret
	// login and signingKey are surely used as such, so anything but a placeholder counts.
	login
	signingKey
)

func (k kind) cwes() []int {
	switch k {
	case password, login:
		return []int{798, 259}
	case signingKey:
		return []int{798, 321}
	default:
		return []int{798}
	}
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// wordsOf splits an identifier or a phrase into lower-case words, without digits.
func wordsOf(name string) []string {
	var words []string
	for part := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsLetter(r) }) {
		start := 0
		for i := 1; i < len(part); i++ {
			if isUpper(part[i]) && (!isUpper(part[i-1]) || i+1 < len(part) && !isUpper(part[i+1])) {
				words, start = append(words, strings.ToLower(part[start:i])), i
			}
		}
		words = append(words, strings.ToLower(part[start:]))
	}
	return words
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

var (
	// aboutSecrets are words that make a name stand for something about a secret, rather than the secret.
	aboutSecrets = setOf(`is has use show hide enable allow require requires need needs missing invalid wrong incorrect bad empty
		forgot forgotten reset change changed confirm enter label msg message err error errors prompt hint title text field param
		parameter attr attribute prop property header column col option opt flag type url path route view page action event icon
		dummy fake mock example sample test unusable public publishable site csrf xsrf id class selector regex pattern hashed masked`)
	signingWords = setOf(`secret signing sign signature encryption encrypt crypto cipher aes des hmac jwt master private`)
	serviceWords = setOf(`api access auth app application client consumer license account service subscription admin bot bearer refresh oauth slack github`)
	sessionWords = setOf(`jwt session cookie signing token hmac`)
	databases    = setOf(`db database datasource jdbc mysql postgres mongo redis root`)
	lastLetters  = "dDsSeEtTyYnNwW0123456789"
)

// kindOf says what a variable, key or parameter of that name holds.
func kindOf(name string) kind {
	if len(name) < 3 || len(name) > 80 || !strings.Contains(lastLetters, name[len(name)-1:]) || strings.ContainsAny(name, " /") {
		return harmless
	}
	words := wordsOf(name)
	if n := len(words); n > 1 && (words[n-1] == "base" || words[n-1] == "value") { // secret_key_base
		words = words[:n-1]
	}
	if len(words) == 0 {
		return harmless
	}
	last, before := words[len(words)-1], ""
	if len(words) > 1 {
		before = words[len(words)-2]
	}
	k := kindOfEnding(before, last)
	if k != harmless && slices.ContainsFunc(words, func(word string) bool { return aboutSecrets[word] }) {
		return min(k, token)
	}
	return k
}

func kindOfEnding(before, last string) kind {
	switch {
	case strings.HasSuffix(last, "password"), strings.HasSuffix(last, "passwd"), last == "passphrase", last == "dbpass",
		last == "pwd", last == "pass" && (databases[before] || serviceWords[before] || before == "user" || before == "smtp" || before == "mail"):
		if databases[before] {
			return login
		}
		return password
	case last == "secret" && sessionWords[before], last == "secretkey", last == "jwtsecret", last == "key" && signingWords[before]:
		return signingKey
	case strings.HasSuffix(last, "secret"):
		return sharedSecret
	case last == "apikey", last == "pass", (last == "key" || last == "token") && serviceWords[before]:
		return apiKey
	case strings.HasSuffix(last, "token"), last == "credentials":
		return token
	}
	return harmless
}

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
	return strings.Contains(value, " ") && (isUpper(value[0]) && !strings.ContainsAny(value, digits) || strings.ContainsAny(value[len(value)-1:], ".:? "))
}

var (
	placeholderText = lazyregexp.New(`(?i)^your|\byour[ _-]|[_-]your[_-]|change[ _-]?(?:me|this|it\b)|replace[ _-]?(?:me|this|with)|placeholder|example|redacted|dummy|` +
		`^anon\w*@|^(?:insert|enter|put|add|set)[ _-]|[ _-]here$|goes[ _-]?here|must[ _-]be|not[ _-]?(?:set|used|a[ _-]|real|needed)|^(?:todo|fixme|tbd|fake|sample|mock)|xxxx|\*\*\*|\.\.\.|0{8}|^x+$`)
	emptyWords = setOf(`none null nil undefined true false yes off empty unset unknown unused default required optional string str text hidden
		masked auto disabled enabled anonymous n/a test testing include omit same-origin inherit read write ignored`)
	// hole matches what a generated key may also hold by chance.
	hole = lazyregexp.New(`\$\(|%\(\w+\)s|%[sdv]\b|\(\?|^\^`)
	// reference matches a hole, a variable, an encrypted or hashed value, a path, an address or a pattern.
	reference = lazyregexp.New(`\$\{|\{\{|#\{|<%|\{\w*\}|^%\w+%$|^%env|^\$[A-Za-z_]+$|^\$[A-Z_0-9]+$|^<.*>$|^\[.*\]$|^@.*@$|^__\w+__$|^ENC[(\[]|` +
		`^\$(?:2[aby]?|argon2\w*|[156PH])\$|^pbkdf2|^(?:\.{0,2}|~)/[\w./-]*$|^\w+://|^(?:classpath|file|env|vault|arn):|^--?[a-z-]+=?$|^[#.:][a-zA-Z_-]+$|^[a-z]+(?:\|[\w:,]+)+$|` +
		`\.(?:pem|key|crt|jks|p12|json|txt|html?|jsp|php|xml|ya?ml|png|svg)$`)
)

func isPlaceholder(value string) bool {
	return emptyWords[strings.ToLower(value)] || placeholderText.MatchString(value) ||
		!strings.ContainsFunc(value, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func isReference(value string) bool {
	const shortestGenerated = 32
	return reference.MatchString(value) || hole.MatchString(value) && (len(value) < shortestGenerated || !looksRandom(value))
}

var (
	identifier  = lazyregexp.New(`^[A-Za-z_][A-Za-z_.:/\[\]\\-]*[0-9]?[:=]?$`)
	secretWords = lazyregexp.New(`(?i)pass|pwd|secret|token|key|credential|auth`)
	settingName = lazyregexp.New(`^(?:[A-Z]+(?:_[A-Z]+)+|[a-zA-Z_-]+(?:[.:][a-zA-Z_-]+)+)$`)
)

// isLabel reports a value that names a field, header or setting, as in PASSWORD = "user.password".
func isLabel(name, value string) bool {
	return namesSetting(name, value) || identifier.MatchString(value) && secretWords.MatchString(value) && !looksRandom(value) &&
		!strings.ContainsAny(value, digits)
}

// namesSetting reports a value that repeats its own name, or is spelled as a setting's name is.
func namesSetting(name, value string) bool {
	spelled := strings.Join(wordsOf(value), "")
	return settingName.MatchString(value) || len(wordsOf(name)) > 1 && strings.HasPrefix(value, name) ||
		!strings.ContainsAny(value, digits) && len(wordsOf(value)) > 1 && strings.HasSuffix(strings.Join(wordsOf(name), ""), spelled)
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

var embeddedPassword = lazyregexp.New(`^[\w:+.-]+://([^\s/:@]*):([^\s/@]+)@([^\s/]*)|(?i:[;?&] ?(?:password|pwd)=([^\s;&'"]+)|\b(?:host|user|dbname)=\S+ password=([^\s'"]+))|` +
	`^(\w+):([^\s/@]+)@(?:tcp|unix)\(|^(?:Bearer|Basic) ([\w.~+/-]{16,}=*)$`)

// embedded finds the password in a URL, a connection string or an Authorization header.
func embedded(text string) (start, end int, found bool) {
	if len(text) > 2000 || strings.Contains(text, "\n") || !mayEmbed(text) {
		return 0, 0, false
	}
	match := embeddedPassword.FindStringSubmatchIndex(text)
	if match == nil {
		return 0, 0, false
	}
	group := func(n int) string { return text[max(0, match[2*n]):max(0, match[2*n+1])] }
	for _, n := range []int{2, 4, 5, 7, 8} {
		if value := group(n); value != "" {
			isStandIn := standIns[strings.ToLower(value)] && (group(1)+group(6) == "" || standIns[strings.ToLower(group(1)+group(6))])
			isReal := !isStandIn && login.isSecret("", value) && !strings.Contains(group(3), "example") && (n != 8 || looksRandom(value))
			return match[2*n], match[2*n+1], isReal
		}
	}
	return 0, 0, false
}

// standIns are what documentation writes in a URL.
var standIns = setOf(`user username login name myuser pass password passwd pwd mypassword secret token foo bar`)

func mayEmbed(text string) bool {
	return strings.Contains(text, "@") && strings.Contains(text, ":") || strings.HasPrefix(text, "Bearer ") || strings.HasPrefix(text, "Basic ") ||
		strings.Contains(text, "=") && (strings.Contains(text, "assword=") || strings.Contains(text, "wd=") || strings.Contains(text, "WD="))
}
