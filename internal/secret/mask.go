// Package secret hides passwords, keys and tokens in text that leaves the scanner.
//
// Each hidden character becomes one star, so lines and columns stay as they were.
package secret

import (
	"math"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/lazyregexp"
)

const (
	secretName = `(?i:(?:passw(?:or)?d|passphrase|pwd|(?:\b|_)(?:pass|pw)|secret|token|credentials?|(?:api|access|private|secret|signing|encryption|auth)[_.-]?key)(?:[_.-]?(?:key|hash|value|base))?\d*)`
	quoted     = `(?:"((?:[^"\\]|\\.)+)"|'((?:[^'\\]|\\.)+)'|` + "`([^`]+)`)"
)

// Rule is the rule whose findings cover exactly a secret's text.
const Rule = "hardcoded-secret"

// A shape is a way in which secrets are written. Its pattern's groups are the secret.
type shape struct {
	// Patterns are slow, so one is tried only on a line that, in lower case,
	// holds one of the hints and, later, one of the characters in then.
	hints []string
	then  string
	// reach is how far before the hint a match may start.
	reach   int
	pattern *lazyregexp.Regexp
}

func newShape(hints []string, then string, reach int, pattern string) shape {
	return shape{hints, then, reach, lazyregexp.New(pattern)}
}

const (
	quotes    = "\"'`"
	wholeLine = math.MaxInt
)

var nameHints = []string{"pass", "pw", "secret", "token", "credential", "key"}

var shapes = []shape{
	// password = "…", "token": "…", secret: str = "…", pwd == "…". A value that
	// starts as code would is the gap between two literals: "pwd='" + pwd + "'".
	newShape(nameHints, quotes, len("encryption"), secretName+`(?:["']?\]|["']|\[\d*\])?(?:\s*:\s*\w+|\s+string)?\s*(?:=>|:=|[!=]==?|[:=])\s*[bru]?`+
		`(?:"([^"'\s{](?:[^"\\]|\\.)*)"|'([^"'\s{](?:[^'\\]|\\.)*)'|`+"`([^`$]+)`)"),
	// define("DB_PASSWORD", "…"), getenv("TOKEN", "…"), setPassword("…"), #define TOKEN "…"
	newShape(nameHints, quotes, 64, `(?:\(\s*["'][\w.-]*`+secretName+`["']\s*,|(?:set|with)\w*`+secretName+`\(|#\s*define\s+\w*`+secretName+`)\s*`+quoted),
	// A settings file's line, an element, or a connection string's part, with no quotes.
	newShape(nameHints, "=:", wholeLine, `^\s*(?:export\s+|-\s+)?[\w.-]*`+secretName+`(?:=|:\s+)([^\s"'$(\[{,;]+)\s*$`),
	newShape([]string{"password>", "secret>", "token>", "key>"}, "<", 64, `<[\w.-]*`+secretName+`>([^\s<$]+)</`),
	newShape([]string{"password=", "pwd="}, "=", 8, `(?i)[;?&]\s*(?:password|pwd)=([^\s"'$&;{%]+)`),
	newShape([]string{"://"}, "@", 0, `://[^\s/:@"']*:([^\s/@"'${]+)@`),
	newShape([]string{"bearer ", "basic "}, " ", 1, `\b(?:Bearer|Basic) ([\w.~+/-]{16,}=*)`),
	newShape([]string{"eyj"}, ".", 1, `\beyJ([\w-]{8,}\.[\w-]{8,}\.[\w-]*)`),
}

// start returns where in a line the shape may first match, or -1.
func (s *shape) start(lower string) int {
	last := strings.LastIndexAny(lower, s.then)
	first := last + 1
	for i := 0; last >= 0 && i < len(s.hints); i++ {
		if at := strings.Index(lower, s.hints[i]); at >= 0 {
			first = min(first, at)
		}
	}
	if first > last {
		return -1
	}
	return max(0, first-s.reach)
}

var (
	// A hole for a value is no secret, and the reader of a finding needs to see it.
	placeholder   = lazyregexp.New(`^(?:%s|\?|\$[a-z_]+|\$\{[^}:]*\})$`)
	stringLiteral = lazyregexp.New(quoted)
	settingValue  = lazyregexp.New(`^(?:[\w.-]+\s*[:=]\s+)?(.+)`)
)

// Mask hides whatever looks like a secret in text.
func Mask(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for line := range strings.Lines(hideTokens(text)) {
		out.WriteString(hideShapes(line))
	}
	return out.String()
}

func hideShapes(line string) string {
	lower := asciiLower(line)
	for i := range shapes {
		if start := shapes[i].start(lower); start >= 0 {
			if rest := hideGroups(line[start:], shapes[i].pattern); rest != line[start:] {
				line = line[:start] + rest
				lower = asciiLower(line)
			}
		}
	}
	return line
}

// asciiLower keeps every offset, as strings.ToLower does not.
func asciiLower(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

func hideTokens(text string) string {
	var out strings.Builder
	done := 0
	for _, token := range slices.SortedFunc(Tokens(text), func(a, b Token) int { return a.Start - b.Start }) {
		if token.Start >= done {
			out.WriteString(text[done:token.Start])
			out.WriteString(strings.Map(star, text[token.Start:token.End]))
			done = token.End
		}
	}
	return out.String() + text[done:]
}

// MaskFinding returns f with the secrets in its prose hidden.
func MaskFinding(f finding.Finding) finding.Finding {
	f.Message, f.Suppressed = Mask(f.Message), Mask(f.Suppressed)
	f.Flow = slices.Clone(f.Flow)
	for i := range f.Flow {
		f.Flow[i].Note = Mask(f.Flow[i].Note)
	}
	if f.Review != nil {
		review := *f.Review
		review.Reason = Mask(review.Reason)
		f.Review = &review
	}
	return f
}

func hideGroups(text string, pattern *lazyregexp.Regexp) string {
	var out strings.Builder
	done := 0
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		for group := range slices.Chunk(match[2:], 2) {
			if start, end := group[0], group[1]; start >= 0 && !placeholder.MatchString(text[start:end]) {
				out.WriteString(text[done:start] + strings.Map(star, text[start:end]))
				done = end
			}
		}
	}
	return out.String() + text[done:]
}

func star(r rune) rune {
	if r == '\n' {
		return r
	}
	return '*'
}
