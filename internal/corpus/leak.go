package corpus

import (
	"strings"

	"assay/internal/blind"
	"assay/internal/lazyregexp"
)

// answer matches the words with which a comment gives a verdict or names a flaw.
var answer = lazyregexp.New(`(?i:\bcwe[-_ :]*\d+|\b(?:not |non-)?(?:vuln\w*|insecure\w*|unsafe\w*|exploit\w*|flaw(?:s|ed)?\b|attacker\w*|unsanitiz\w+|tainted` +
	`|(?:sqli|xss|ssrf|xxe|ssti|rce|idor)\b|(?:sql|command|code|shell|template|ldap|xpath|header|log|object)[- ]injection|cross-site \w+|(?:path|directory) traversal` +
	`|(?:buffer|stack|heap|integer) over(?:flow|run|read)|use[- ]after[- ]free|double[- ]free|open redirect|weak (?:hash|cipher|random)\w*` +
	`|(?:true|false) (?:positive|negative)|(?:safe|secure|fixed|patched) (?:twin|version|variant|because)|(?:is|are) (?:safe|secure)\b|(?:todo)?ruleid:)` +
	`|^\W*(?:safe|secure|bad|good|ok|fix|bug)(?:\s*[:!,]|\s+-|\W*$))|\b(?:BAD|GOOD|SAFE|SECURE|INJECTION)\b`)

func (c *checker) checkLeaks(file string, comments []blind.Comment) {
	for _, comment := range comments {
		for offset, line := range strings.Split(comment.Text, "\n") {
			if words := answer.FindString(line); words != "" {
				c.report(file, comment.Line+offset, Leak, "a comment gives the answer away: %q", strings.Trim(words, "#/*\"' \t"))
				break
			}
		}
	}
}
