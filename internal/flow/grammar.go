package flow

import (
	"strings"

	"assay/internal/lazyregexp"
	"assay/internal/model"
)

// openQuote returns the quote that is open at the end of some code, or 0.
func openQuote(code string) byte {
	var open byte
	for i := 0; i < len(code); i++ {
		switch c := code[i]; {
		case c == '\\':
			i++
		case c == open:
			open = 0
		case open == 0 && (c == '\'' || c == '"' || c == '`'):
			open = c
		}
	}
	return open
}

// A quoting is a grammar in which data stands bare or between quotes.
type quoting struct {
	// single is the context inside single quotes; double and bare follow it.
	single model.Contexts
	// Data must lack these to stay inside double quotes, and to be one bare word.
	inDouble, bare model.Chars
}

var quotings = map[string]quoting{
	"sql":   {model.SQLSingle, model.CharsOf(`"`), model.CharsOf(`'( ;`)},
	"xpath": {model.XPathSingle, model.CharsOf(`"`), model.CharsOf(`'( ]|`)},
	"shell": {model.ShellSingle, model.CharsOf("\"$`"), model.CharsOf(";&|$`\n")},
	"code":  {model.CodeSingle, model.CharsOf(`"`), model.CharsOf("(`;")},
}

// wordSyntax is what plain words lack.
var wordSyntax = model.CharsOf(`(*%:{[$<'"/`)

// isHarmless reports whether data cannot break out of its place in a grammar.
func isHarmless(grammar, before string, s model.Safety) bool {
	if grammar == "" {
		return false
	}
	lacks := func(chars string) bool { return s.Lacks.Has(model.CharsOf(chars)) }
	proved := func(contexts model.Contexts) bool { return s.Contexts&contexts == contexts }
	if s.Lacks.Has(model.Letters) && lacks(`/'<;`) {
		return true
	}
	switch grammar {
	case "html":
		return isHarmlessHTML(htmlPlaceOf(before), s)
	case "ldap":
		return lacks("()*")
	case "path":
		climbs := !s.Lacks.Has(model.DotDot) && !lacks(".")
		return proved(model.InsideFolder) || lacks("/") || !climbs && (before != "" || proved(model.NotRooted))
	case "upload":
		return proved(model.TrustedEnding) || lacks("./")
	case "url":
		return proved(model.TrustedHost) || fixesHost(before) || before == "/" || lacks("/:@.")
	case "redirect":
		return proved(model.TrustedHost) || proved(model.Rooted|model.NotNetwork) ||
			fixesHost(locationHeader.ReplaceAllString(before, "")) || lacks("/:") && !strings.HasSuffix(before, "//") || lacks("/:@.")
	case "header":
		return lacks("\n") || strings.Contains(before, "\r\n\r\n") || strings.Contains(before, "\n\n") // the body follows a blank line
	case "template":
		return lacks("{<")
	case "prototype":
		return before != "" || s.Lacks.Has(model.ProtoKey) || lacks("_")
	case "text":
		return lacks("(*{[")
	case "opaque":
		return s.Lacks.Has(wordSyntax | model.Space)
	}
	if grammar == "code" && s.Lacks.Has(model.Letters) && lacks("['\"`$") {
		return true // arithmetic can name nothing
	}
	q := quotings[grammar]
	if before != "" && !hasLiteral(before) && s.Contexts&(q.single|q.single<<1) != 0 {
		return true // the quotes are out of sight, and the escaper suggests that they are there
	}
	switch openQuote(before) {
	case '\'':
		return proved(q.single) || lacks("'")
	case '"':
		return proved(q.single<<1) || s.Lacks.Has(q.inDouble)
	case '`':
		return lacks("`") && (grammar == "sql" || s.Lacks.Has(q.bare))
	}
	return proved(q.single<<2) || s.Lacks.Has(q.bare) || proved(model.OpensQuote|model.QuoteFree)
}

var locationHeader = lazyregexp.New(`(?i)^\s*(?:location:|(?:refresh:.*|\d+\s*;\s*)url=)\s*`)

// fixesHost reports whether nothing that follows this start of a URL can change its host.
func fixesHost(start string) bool {
	_, authority, absolute := strings.Cut(start, "//")
	if absolute && !strings.ContainsAny(start[:len(start)-len(authority)-2], "/?#") {
		return strings.ContainsAny(authority, "/?#") || strings.HasSuffix(authority, hole)
	}
	return start != "" && start != "/" && !strings.HasSuffix(start, ":")
}

// guesses recognise a grammar by the literal text before the data.
var guesses = map[string]*lazyregexp.Regexp{
	"sql-text": lazyregexp.New(`(?is)^[\s(\x00]*(?:select\s.*\sfrom\s|select\s[^a-z]|insert\s+(?:\w+\s+){0,2}into\s|update\s.*\sset\s|delete\s+from\s|` +
		`replace\s+into\s|(?:create|drop|alter|truncate)\s+(?:table|database|user|index|view)\s|with\s.*\sas\s*\(|(?:call|exec)\s|from\s.*\swhere\s)|\s(?:where\s.*(?:[=<>(]|like)|order\s+by\s)`),
	"html-text":  lazyregexp.New(`</?[a-zA-Z][a-zA-Z0-9]*[\s>/]`),
	"xpath-text": lazyregexp.New(`/[\w*]+.*\[`),
	"ldap-text":  lazyregexp.New(`\([&|!(]*\w+[~<>]?=`),
}

// sqlValuePlace matches SQL that ends where a bound parameter could stand.
var sqlValuePlace = lazyregexp.New(`(?is)(?:[=<>]|\b(?:like|limit|offset|between)|\b(?:in|values)\s*\((?:[^()]*,)?)\s*$`)

// hasSafeForm reports whether data is spliced into syntax at a place where it need not be.
func hasSafeForm(grammar, before string) bool {
	switch grammar {
	case "sql":
		return openQuote(before) == '\'' || sqlValuePlace.MatchString(strings.TrimSuffix(before[max(0, len(before)-200):], `"`))
	case "html":
		return guesses["html-text"].MatchString(before)
	}
	return hasLiteral(before)
}
