// Package secret hides passwords, keys and tokens in text that leaves the scanner.
//
// Each hidden character becomes one star, so lines and columns stay as they were.
package secret

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"assay/internal/finding"
)

const (
	secretName = `(?i:(?:passw(?:or)?d|passphrase|pwd|(?:\b|_)pass|secret|token|credentials?|(?:api|access|private|secret|signing|encryption|auth)[_.-]?key)(?:[_.-]?(?:key|hash|value|base))?\d*)`
	quoted     = `(?:"((?:[^"\\]|\\.)+)"|'((?:[^'\\]|\\.)+)'|` + "`([^`]+)`)"
)

// A shape is a way in which secrets are written. Its pattern's groups are the
// secret; it is tried only on lines that, in lower case, hold one of its hints.
type shape struct {
	hints   []string
	pattern func() *regexp.Regexp
}

func newShape(hints, pattern string) shape {
	return shape{strings.Fields(hints), sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })}
}

const nameHints = "pass pwd secret token credential key"

var shapes = []shape{
	// password = "…", "token": "…", secret: str = "…", pwd == "…". A value that
	// starts as code would is the gap between two literals: "pwd='" + pwd + "'".
	newShape(nameHints, secretName+`(?:["']?\]|["']|\[\d*\])?(?:\s*:\s*\w+|\s+string)?\s*(?:=>|:=|[!=]==?|[:=])\s*[bru]?`+
		`(?:"([^"'\s{](?:[^"\\]|\\.)*)"|'([^"'\s{](?:[^'\\]|\\.)*)'|`+"`([^`$]+)`)"),
	// define("DB_PASSWORD", "…"), getenv("TOKEN", "…"), setPassword("…"), #define TOKEN "…"
	newShape(nameHints, `(?:\(\s*["'][\w.-]*`+secretName+`["']\s*,|(?:set|with)\w*`+secretName+`\(|#\s*define\s+\w*`+secretName+`)\s*`+quoted),
	// A settings file's line, or a connection string's part, with no quotes.
	newShape(nameHints, `^\s*(?:export\s+|-\s+)?[\w.-]*`+secretName+`(?:=|:\s+)([^\s"'$(\[{,;]+)\s*$`),
	newShape("pass pwd", `(?i)[;?&]\s*(?:password|pwd)=([^\s"'$&;{%]+)`),
	newShape("://", `://[^\s/:@"']*:([^\s/@"'${]+)@`),
	newShape("bearer basic", `\b(?:Bearer|Basic) ([\w.~+/-]{16,}=*)`),
	// Tokens that their issuers mark with a prefix.
	newShape("akia asia", `\b(?:AKIA|ASIA)([A-Z0-9]{16})\b`),
	newShape("gh github_pat_ glpat- xox sk- _live_ _test_ aiza npm_ pypi- hf_",
		`\b(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|sk-|[sr]k_(?:live|test)_|AIza|npm_|pypi-|hf_)([A-Za-z0-9_-]{20,})`),
	newShape("eyj", `\beyJ([\w-]{8,}\.[\w-]{8,}\.[\w-]*)`),
}

var (
	privateKey = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----((?:[\w\s+/=\\"':,.]|-[^-]){32,})`)
	})
	// A hole for a value is no secret, and the reader of a finding needs to see it.
	placeholder   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:%s|\?|\$[a-z_]+|\$\{[^}:]*\})$`) })
	stringLiteral = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(quoted) })
	settingValue  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:[\w.-]+\s*[:=]\s+)?(.+)`) })
)

// Mask hides whatever looks like a secret in text.
func Mask(text string) string {
	if strings.Contains(text, "PRIVATE KEY") {
		text = hideGroups(text, privateKey())
	}
	var out strings.Builder
	out.Grow(len(text))
	for line := range strings.Lines(text) {
		lower := strings.ToLower(line)
		for _, shape := range shapes {
			if slices.ContainsFunc(shape.hints, func(hint string) bool { return strings.Contains(lower, hint) }) {
				line = hideGroups(line, shape.pattern())
			}
		}
		out.WriteString(line)
	}
	return out.String()
}

// MaskLines splits a file into masked lines. It also hides what any of
// findings, which are the file's own, reports as a hard-coded secret.
func MaskLines(source string, findings []finding.Finding) []string {
	lines := strings.Split(Mask(source), "\n")
	for _, f := range findings {
		if isHardCoded(f) {
			hideAt(lines, f.Location)
			if f.BuiltAt != nil && f.BuiltAt.Path == f.Location.Path {
				hideAt(lines, *f.BuiltAt)
			}
		}
	}
	return lines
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

func isHardCoded(f finding.Finding) bool {
	return slices.ContainsFunc(f.CWEs, func(cwe int) bool { return cwe == 798 || cwe == 259 || cwe == 321 })
}

// hideAt hides the string literals in a range or, on a line of it with none, the bare value.
func hideAt(lines []string, at finding.Location) {
	for number := max(at.Line, 1); number <= min(max(at.Line, at.EndLine), len(lines)); number++ {
		before, inside, after := at.Split(number, lines[number-1])
		pattern := stringLiteral()
		if !pattern.MatchString(inside) {
			pattern = settingValue()
		}
		lines[number-1] = before + hideGroups(inside, pattern) + after
	}
}

func hideGroups(text string, pattern *regexp.Regexp) string {
	var out strings.Builder
	done := 0
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		for group := range slices.Chunk(match[2:], 2) {
			if start, end := group[0], group[1]; start >= 0 && !placeholder().MatchString(text[start:end]) {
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
