package blind

import (
	"crypto/sha256"
	"fmt"
	"iter"
	"strings"
	"unicode"

	"assay/internal/lazyregexp"
)

type set map[string]bool

func setOf(list string) set {
	members := set{}
	for member := range strings.FieldsSeq(list) {
		members[member] = true
	}
	return members
}

var (
	// hintWords give a verdict, or name a class of flaw.
	hintWords = setOf(`safe safer safely secure secured securely bad good twin twins innocent benign harmless
		malicious evil flaw flaws flawed buggy dangerous risky weak broken decoy fixed patched unpatched hardened
		mitigated remediated tainted untainted sanitized unsanitized sanitised unsanitised compliant noncompliant
		sqli nosqli cmdi ldapi xpathi ssrf xxe rce ssti lfi rfi idor uaf redos injection injectable
		overflow overread underflow underwrite underread traversal cwe cve`)
	// hintStems are hints even inside a longer word.
	hintStems = []string{"vuln", "insecure", "unsafe", "exploit", "xss", "injection", "overflow", "traversal"}
	// placeHints are ordinary words in code, and hints only in the name of a file or folder.
	placeHints = setOf(`ok tp fp tn positive positives negative negatives clean fix bug bugs impossible ambiguous`)
	// A numbered case is often marked true or false by one last letter.
	verdictSuffix = lazyregexp.New(`_\d+_[TFtf]$`)
	// libraryNames are names in common libraries that projects override, shadow, or use on values of unknown type.
	libraryNames = setOf(`setSecure getSecure isSecure is_secure safeParse safeParseAsync safe_substitute
		InsecureSkipVerify SAFE_METHODS SESSION_COOKIE_SECURE CSRF_COOKIE_SECURE REMEMBER_COOKIE_SECURE
		OverflowError BrokenPipeError StackOverflowError WeakMap WeakSet WeakRef`)
)

func isNameRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// words yields each longest run of the given runes, with its offset.
func words(text string, belongs func(rune) bool) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		start := -1
		for i, r := range text {
			switch inside := belongs(r); {
			case inside && start < 0:
				start = i
			case !inside && start >= 0:
				if !yield(start, text[start:i]) {
					return
				}
				start = -1
			}
		}
		if start >= 0 {
			yield(start, text[start:])
		}
	}
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// nameParts splits a name in any convention into its words and numbers.
func nameParts(name string) []span {
	var parts []span
	for i := 0; i < len(name); {
		start := i
		skip := func(belongs func(byte) bool) {
			for i < len(name) && belongs(name[i]) {
				i++
			}
		}
		if skip(isDigit); i == start {
			// The last capital of XSSFilter starts the next word; the i of SQLi does not.
			if skip(isUpper); i-start > 1 && i+1 < len(name) && isLower(name[i]) && isLower(name[i+1]) {
				i--
			} else {
				skip(isLower)
			}
		}
		if i == start {
			i++
			continue
		}
		parts = append(parts, span{start, i})
	}
	return parts
}

func isHintWord(word string) bool {
	if hintWords[word] || strings.HasSuffix(word, "bad") || strings.HasSuffix(word, "good") {
		return true
	}
	for _, stem := range hintStems {
		if strings.Contains(word, stem) {
			return true
		}
	}
	return false
}

// hints returns the parts of a name that give something away.
func hints(name string, ofPlace bool) []span {
	var found, letters []span
	parts := nameParts(name)
	previous, titled := "", false
	for i, part := range parts {
		word := strings.ToLower(name[part.start:part.end])
		verdict := i == len(parts)-1 && len(word) == 1 && verdictSuffix.MatchString(name)
		// The number of a weakness tends to be followed by its title.
		titled = titled || isDigit(word[0]) && (previous == "cwe" || previous == "cve")
		numbered := titled && (!isDigit(word[0]) || previous == "cwe" || previous == "cve")
		switch {
		case isHintWord(word) || verdict || numbered || ofPlace && placeHints[word]:
			found = append(found, part)
		case len(word) == 1 && !isDigit(word[0]):
			letters = append(letters, part)
		}
		previous = word
	}
	if found == nil {
		return nil
	}
	// Beside a hint, single letters tend to abbreviate another.
	return append(found, letters...)
}

// hasHint reports whether a name would give something away as that of a file.
func hasHint(name string) bool { return hints(name, true) != nil }

// isTellTale reports whether a name in code gives a verdict or names a class of flaw.
func isTellTale(name string) bool { return hints(name, false) != nil && !libraryNames[name] }

// stem is what the spellings of one name share: safe_twin, SafeTwin and getSafeTwin have one stem.
func stem(name string) (text string, parts []span) {
	parts = nameParts(name)
	if len(parts) > 1 {
		switch strings.ToLower(name[parts[0].start:parts[0].end]) {
		case "get", "set", "is":
			parts = parts[1:]
		}
	}
	// Go's package x_test must stay beside x.
	if len(parts) > 1 && strings.HasSuffix(name, "_test") {
		parts = parts[:len(parts)-1]
	}
	var joined strings.Builder
	for _, part := range parts {
		joined.WriteString(strings.ToLower(name[part.start:part.end]))
	}
	return joined.String(), parts
}

// neutralNames gives each name a replacement that is not taken. Each stem gets
// its own, so that the replacement for "bad" cannot be learned from other names.
func neutralNames(names []string, taken set) map[string]string {
	spellings := map[string][]string{}
	var stems []string
	for _, name := range names {
		key, _ := stem(name)
		if spellings[key] == nil {
			stems = append(stems, key)
		}
		spellings[key] = append(spellings[key], name)
	}
	neutral := make(map[string]string, len(names))
	for _, key := range stems {
		// A name whose only hint is one letter has few replacements, and stays if all are taken.
		const attempts = 200
		for attempt := range attempts {
			if proposed := propose(spellings[key], attempt, taken); proposed != nil {
				for name, replacement := range proposed {
					neutral[name] = replacement
					taken[strings.ToLower(replacement)] = true
				}
				break
			}
		}
	}
	return neutral
}

func propose(spellings []string, attempt int, taken set) map[string]string {
	proposed, used := map[string]string{}, set{}
	for _, name := range spellings {
		replacement := disguise(name, attempt)
		if taken[strings.ToLower(replacement)] || used[replacement] || hasHint(replacement) {
			return nil
		}
		proposed[name], used[replacement] = replacement, true
	}
	return proposed
}

// disguise replaces the hints in a name with syllables that start no keyword, keeping their length and case.
func disguise(name string, attempt int) string {
	const initials, vowels, consonants, digits = "jkqzxy", "aeiou", "dgklmnprtvz", "0123456789"
	key, parts := stem(name)
	noise := sha256.Sum256(fmt.Appendf(nil, "%d %s", attempt, key))
	hinted := map[span]bool{}
	for _, hint := range hints(name, true) {
		hinted[hint] = true
	}
	out := []byte(name)
	position := 0
	for _, part := range parts {
		for i := part.start; i < part.end; i, position = i+1, position+1 {
			if !hinted[part] {
				continue
			}
			alphabet := []string{consonants, vowels}[(i-part.start)%2]
			if isDigit(name[i]) {
				alphabet = digits
			} else if i == part.start {
				alphabet = initials
			}
			out[i] = alphabet[int(noise[position%len(noise)])%len(alphabet)]
			if isUpper(name[i]) {
				out[i] -= 'a' - 'A'
			}
		}
	}
	return string(out)
}
