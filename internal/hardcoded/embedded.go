package hardcoded

import (
	"strings"

	"assay/internal/lazyregexp"
	"assay/internal/words"
)

// A carrier is a kind of text with a secret inside.
type carrier struct {
	// hints spare most texts the pattern: one of them must occur.
	hints   words.Set
	pattern *lazyregexp.Regexp
	// isRandom marks a secret that is generated rather than chosen.
	isRandom bool
}

// In each pattern the first group is the user, if any, and the second the secret.
var carriers = []carrier{
	{words.Set{"://"}, lazyregexp.New(`^[\w:+.-]+://([^\s/:@]*):([^\s/@]+)@`), false},
	{words.Set{"assword=", "wd=", "WD="}, lazyregexp.New(`(?i)[;?&] ?(?:password|pwd)=()([^\s;&'"]+)`), false},
	{words.Set{" password="}, lazyregexp.New(`(?i)\b(?:host|user|dbname)=\S+ password=()([^\s'"]+)`), false},
	{words.Set{"@tcp(", "@unix("}, lazyregexp.New(`^(\w+):([^\s/@]+)@(?:tcp|unix)\(`), false},
	{words.Set{"Bearer ", "Basic ", "oken "}, lazyregexp.New(`^(?:Bearer|Basic|[Tt]oken) ()([\w.~+/-]{16,}=*)$`), true},
	{words.Set{"ey=", "oken=", "ecret="}, lazyregexp.New(`(?i)[?&](?:api_?key|(?:access_|auth_)?token|(?:client_)?secret)=()([\w.-]{16,})`), true},
	{words.Set{"hooks"}, lazyregexp.New(`(?:hooks\.slack\.com/services/\w+/\w+|discord(?:app)?\.com/api/webhooks/\d+)/()([\w-]{20,})`), true},
	{words.Set{"SG."}, lazyregexp.New(`^SG\.()([\w-]{20,}\.[\w-]{40,})$`), true},
}

// standIns are what documentation writes in a URL.
var standIns = words.Set{"user", "username", "login", "name", "myuser", "pass", "password", "passwd", "pwd", "mypassword", "secret", "token", "foo", "bar"}

// embedded finds the secret in a URL, a connection string or an Authorization header.
func embedded(text string) (start, end int, found bool) {
	const shortest, longest = 10, 2000
	if len(text) < shortest || len(text) > longest || !strings.ContainsAny(text, "@= ./") || strings.Contains(text, "\n") {
		return 0, 0, false
	}
	for _, c := range carriers {
		if !c.hints.OccursIn(text) {
			continue
		}
		if match := c.pattern.FindStringSubmatchIndex(text); match != nil {
			start, end = match[4], match[5]
			return start, end, c.isReal(text[match[2]:match[3]], text[start:end], text[end:])
		}
	}
	return 0, 0, false
}

func (c carrier) isReal(user, value, rest string) bool {
	isStandIn := standIns.Has(strings.ToLower(value)) && (user == "" || standIns.Has(strings.ToLower(user)))
	host, _, _ := strings.Cut(rest, "/")
	isExample := strings.HasPrefix(host, "@") && strings.Contains(host, "example")
	return !isStandIn && !isExample && login.isSecret("", value) && (!c.isRandom || looksRandom(value))
}
