package hardcoded

import (
	"strings"

	"assay/internal/words"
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

var (
	// aboutSecrets are words that make a name stand for something about a secret, rather than the secret.
	aboutSecrets = words.Set{
		"is", "has", "use", "show", "hide", "enable", "allow", "require", "requires", "need", "needs", "missing", "invalid",
		"wrong", "incorrect", "bad", "empty", "forgot", "forgotten", "reset", "change", "changed", "confirm", "enter", "label",
		"msg", "message", "err", "error", "errors", "prompt", "hint", "title", "text", "field", "param", "parameter", "attr",
		"attribute", "prop", "property", "header", "column", "col", "option", "opt", "flag", "type", "url", "path", "route",
		"view", "page", "action", "event", "icon", "dummy", "fake", "mock", "example", "sample", "test", "unusable", "public",
		"publishable", "site", "csrf", "xsrf", "id", "class", "selector", "regex", "pattern", "hashed", "masked",
	}
	signingWords = words.Set{
		"secret", "signing", "sign", "signature", "encryption", "encrypt", "crypto", "cipher", "aes", "des", "hmac", "jwt",
		"master", "private",
	}
	serviceWords = words.Set{
		"api", "access", "auth", "app", "application", "client", "consumer", "license", "account", "service", "subscription",
		"admin", "bot", "bearer", "refresh", "oauth", "slack", "github",
	}
	sessionWords  = words.Set{"jwt", "session", "cookie", "signing", "token", "hmac"}
	databases     = words.Set{"db", "database", "datasource", "jdbc", "mysql", "postgres", "mongo", "redis", "root"}
	passOwners    = words.Set{"user", "smtp", "mail"}
	passwordWords = words.Set{"passphrase", "dbpass", "pwd", "pw"}
	// lastLetters are those of every name that counts, and turn most others down at once.
	lastLetters = "dDsSeEtTyYnNwW0123456789"
)

// kindOf says what a variable, key or parameter of that name holds.
func kindOf(name string) kind {
	if len(name) < 2 || len(name) > 80 || !strings.Contains(lastLetters, name[len(name)-1:]) || strings.ContainsAny(name, " /") {
		return harmless
	}
	parts := words.Of(name)
	if n := len(parts); n > 1 && (parts[n-1] == "base" || parts[n-1] == "value") { // secret_key_base
		parts = parts[:n-1]
	}
	if len(parts) == 0 {
		return harmless
	}
	last, before := parts[len(parts)-1], ""
	if len(parts) > 1 {
		before = parts[len(parts)-2]
	}
	k := kindOfEnding(before, last)
	switch isAbout := aboutSecrets.HasAny(parts); {
	case k != harmless && isAbout:
		return min(k, token)
	case k == harmless && !isAbout && (last == "key" || last == "salt") && name == strings.ToUpper(name):
		return token // a constant such as STRIPE_KEY
	}
	return k
}

func kindOfEnding(before, last string) kind {
	switch {
	case namesPassword(before, last) && databases.Has(before):
		return login
	case namesPassword(before, last):
		return password
	case last == "secret" && sessionWords.Has(before), last == "secretkey", last == "jwtsecret", last == "key" && signingWords.Has(before):
		return signingKey
	case strings.HasSuffix(last, "secret"):
		return sharedSecret
	case last == "apikey", last == "pass", (last == "key" || last == "token") && serviceWords.Has(before):
		return apiKey
	case strings.HasSuffix(last, "token"), last == "credentials":
		return token
	}
	return harmless
}

func namesPassword(before, last string) bool {
	if last == "pass" {
		return databases.Has(before) || serviceWords.Has(before) || passOwners.Has(before)
	}
	return strings.HasSuffix(last, "password") || strings.HasSuffix(last, "passwd") || passwordWords.Has(last)
}
