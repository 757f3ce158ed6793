package blind

import (
	"strings"

	"assay/internal/lazyregexp"
)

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
	previous, inTitle := "", false
	for i, part := range parts {
		word := strings.ToLower(name[part.start:part.end])
		isNumber := isDigit(word[0])
		isVerdict := i == len(parts)-1 && len(word) == 1 && verdictSuffix.MatchString(name)
		isWeaknessNumber := isNumber && (previous == "cwe" || previous == "cve")
		// The number of a weakness tends to be followed by its title.
		inTitle = inTitle || isWeaknessNumber
		namesWeakness := isWeaknessNumber || inTitle && !isNumber
		switch {
		case isHintWord(word), isVerdict, namesWeakness, ofPlace && placeHints[word]:
			found = append(found, part)
		case len(word) == 1 && !isNumber:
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
