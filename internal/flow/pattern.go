package flow

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/model"
)

const maxPatternBytes = 2000

// A pattern is what a regular expression in the scanned code says about text.
type pattern struct {
	anchoredStart, anchoredEnd bool
	// alphabet holds every character that a match may contain.
	alphabet model.Chars
	// finds is what text lacks if a search finds nothing; findsPadded, if .*X.* does not match.
	finds, findsPadded model.Chars
	// prefix is the literal text with which every match starts.
	prefix string
	// localPath: every match starts with one slash, and not with two.
	localPath    bool
	catastrophic bool
}

// patternOf analyses the pattern that a value holds; nil if it is not a readable constant.
func (a *analysis) patternOf(v *value) *pattern {
	if len(v.refs) == 1 {
		v = orUnknown(a.read(v.refs[0]).get(patternKey))
	}
	if len(v.consts) != 1 || len(v.taints) > 0 || len(v.consts[0].Text) > maxPatternBytes {
		return nil
	}
	source := v.consts[0].Text
	if v.consts[0].Kind == ir.StringConst && a.program.Traits.DelimitedRegex {
		source = undelimit(source)
	}
	cached, ok := a.program.patterns.Load(source)
	if !ok {
		cached, _ = a.program.patterns.LoadOrStore(source, analysePattern(source))
	}
	p, _ := cached.(*pattern)
	return p
}

func undelimit(source string) string {
	if source == "" {
		return source
	}
	closer := source[:1]
	if index := strings.Index("([{<", closer); index >= 0 {
		closer = ")]}>"[index : index+1]
	}
	end := strings.LastIndex(source, closer)
	if end <= 0 {
		return source
	}
	if strings.Contains(source[end:], "m") {
		return "(?m)" + source[1:end]
	}
	return source[1:end]
}

var (
	// Go's parser lacks these spellings. Dropping a lookaround only widens what may match.
	respell = strings.NewReplacer(`\\`, `\\`, `\Z`, `\z`, `\h`, `[ \t]`, `\p{Alpha}`, `\pL`, `\p{Alnum}`, `\w`,
		`\p{Digit}`, `\d`, `(?>`, `(?:`, `++`, `+`, `*+`, `*`, `(?u)`, ``, `(?a)`, ``)
	lookaround    = lazyregexp.New(`\(\?<?[=!](?:\\.|[^()\\]|\([^()]*\))*\)`)
	unicodeEscape = lazyregexp.New(`\\u([0-9a-fA-F]{4})`)
)

func analysePattern(source string) *pattern {
	plain := lookaround.ReplaceAllString(source, "")
	tree, err := syntax.Parse(unicodeEscape.ReplaceAllString(respell.Replace(plain), `\x{$1}`), syntax.Perl)
	if err != nil {
		return nil
	}
	p := &pattern{
		anchoredStart: anchored(tree, syntax.OpBeginText), anchoredEnd: anchored(tree, syntax.OpEndText),
		alphabet: alphabet(tree),
	}
	if plain == source {
		p.finds = finds(tree)
		p.catastrophic = !strings.Contains(source, "++") && !strings.Contains(source, "(?>") && isCatastrophic(tree)
	}
	parts := slices.DeleteFunc(slices.Clone(sequence(tree)), func(r *syntax.Regexp) bool {
		return r.Op == syntax.OpBeginText || r.Op == syntax.OpEndText
	})
	if len(parts) == 3 && isAnything(parts[0]) && isAnything(parts[2]) {
		p.findsPadded = finds(parts[1])
	}
	p.localPath = oneSlash.MatchString(source) || startsLocalPath(parts)
	for _, part := range parts {
		if part.Op == syntax.OpLiteral {
			p.prefix += string(part.Rune)
		} else if part.Op != syntax.OpQuest || alphabet(part) != model.Letters { // as in https?
			break
		}
	}
	return p
}

// oneSlash matches the start of a pattern that looks ahead to refuse a second slash.
var oneSlash = lazyregexp.New(`^\^\\?/\(\?!\[?\\*/`)

func startsLocalPath(parts []*syntax.Regexp) bool {
	if len(parts) == 0 || parts[0].Op != syntax.OpLiteral || parts[0].Rune[0] != '/' {
		return false
	}
	if first := parts[0].Rune; len(first) > 1 {
		return first[1] != '/'
	}
	return len(parts) > 1 && !mayBeEmpty(parts[1]) && !charactersOf(parts[1]).has('/')
}

func uncapture(r *syntax.Regexp) *syntax.Regexp {
	for r.Op == syntax.OpCapture {
		r = r.Sub[0]
	}
	return r
}

func sequence(r *syntax.Regexp) []*syntax.Regexp {
	if r = uncapture(r); r.Op == syntax.OpConcat {
		return r.Sub
	}
	return []*syntax.Regexp{r}
}

func isAnything(r *syntax.Regexp) bool {
	r = uncapture(r)
	return r.Op == syntax.OpStar && (r.Sub[0].Op == syntax.OpAnyChar || r.Sub[0].Op == syntax.OpAnyCharNotNL)
}

func anchored(r *syntax.Regexp, anchor syntax.Op) bool {
	switch r = uncapture(r); r.Op {
	case syntax.OpAlternate:
		return !slices.ContainsFunc(r.Sub, func(branch *syntax.Regexp) bool { return !anchored(branch, anchor) })
	case syntax.OpConcat:
		if anchor == syntax.OpBeginText {
			return anchored(r.Sub[0], anchor)
		}
		return anchored(r.Sub[len(r.Sub)-1], anchor)
	default:
		return r.Op == anchor
	}
}

// An asciiSet holds ASCII characters; its last member stands for all others.
type asciiSet [2]uint64

func (s *asciiSet) add(r rune) { r = min(r, unicode.MaxASCII); s[r/64] |= 1 << (r % 64) }

func (s asciiSet) has(r rune) bool { return s[r/64]&(1<<(r%64)) != 0 }

func (s asciiSet) meets(other asciiSet) bool { return s[0]&other[0]|s[1]&other[1] != 0 }

func charactersOf(r *syntax.Regexp) asciiSet {
	var set asciiSet
	switch r.Op {
	case syntax.OpLiteral:
		for _, char := range r.Rune {
			set.add(char)
		}
	case syntax.OpCharClass:
		for i := 0; i < len(r.Rune); i += 2 {
			for char := min(r.Rune[i], unicode.MaxASCII); char <= min(r.Rune[i+1], unicode.MaxASCII); char++ {
				set.add(char)
			}
		}
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return asciiSet{^uint64(0), ^uint64(0)}
	default:
		for _, sub := range r.Sub {
			inner := charactersOf(sub)
			set[0], set[1] = set[0]|inner[0], set[1]|inner[1]
		}
	}
	return set
}

func (s asciiSet) chars() (present, absent model.Chars) {
	for r := range rune(unicode.MaxASCII) {
		if s.has(r) {
			present |= model.CharOf(r)
		} else {
			absent |= model.CharOf(r)
		}
	}
	return present, absent
}

func alphabet(r *syntax.Regexp) model.Chars {
	present, _ := charactersOf(r).chars()
	return present
}

// finds returns the characters of which any one, anywhere, makes the pattern match.
func finds(r *syntax.Regexp) model.Chars {
	switch r = uncapture(r); r.Op {
	case syntax.OpCharClass:
		_, spared := charactersOf(r).chars()
		return model.Only(spared) &^ model.Structure
	case syntax.OpLiteral:
		return excludes(string(r.Rune))
	case syntax.OpPlus, syntax.OpStar:
		return finds(r.Sub[0])
	case syntax.OpAlternate:
		var all model.Chars
		for _, branch := range r.Sub {
			all |= finds(branch)
		}
		return all
	default:
		return 0
	}
}

func isUnbounded(r *syntax.Regexp) bool {
	return r.Op == syntax.OpStar || r.Op == syntax.OpPlus || r.Op == syntax.OpRepeat && (r.Max < 0 || r.Max > 10)
}

func mayBeEmpty(r *syntax.Regexp) bool {
	r = uncapture(r)
	return r.Op == syntax.OpStar || r.Op == syntax.OpQuest || r.Op == syntax.OpRepeat && r.Min == 0
}

// isCatastrophic looks for a repetition whose body can split the same text in
// many ways: it holds another repetition, and nothing else that must differ from it.
func isCatastrophic(r *syntax.Regexp) bool {
	if isUnbounded(r) {
		branches := []*syntax.Regexp{uncapture(r.Sub[0])}
		if branches[0].Op == syntax.OpAlternate {
			branches = branches[0].Sub
		}
		for _, branch := range branches {
			parts := sequence(branch)
			for _, inner := range parts {
				repeated := charactersOf(inner)
				separates := func(other *syntax.Regexp) bool {
					return other != inner && !mayBeEmpty(other) && !charactersOf(other).meets(repeated)
				}
				if isUnbounded(uncapture(inner)) && len(sequence(uncapture(inner).Sub[0])) == 1 && !slices.ContainsFunc(parts, separates) {
					return true
				}
			}
		}
	}
	return slices.ContainsFunc(r.Sub, isCatastrophic)
}
