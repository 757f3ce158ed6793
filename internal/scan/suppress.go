package scan

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"assay/internal/finding"
	"assay/internal/lazyregexp"
	"assay/internal/secret"
)

const ignoreMark = "assay:ignore"

var (
	commentOpeners = []string{"#", "//", "/*", "<!--", "{#", "{{!", "{{--", "{{/*", "{/*", "<%#", "<%--"}
	commentClosers = []string{"*/", "-->", "#}", "--}}", "}}", "--%>", "%>", "?>"}
	ruleList       = lazyregexp.New(`^\s*((?:[\w-]+\s*,\s*)*[\w-]*)[\s:-]*(.*)`)
)

// An ignoreComment is "assay:ignore RULE[, RULE] reason".
type ignoreComment struct {
	line   int
	rules  []string
	reason string
}

// suppress marks the findings that a comment silences, and warns of comments beside them that cannot.
func (r *Result) suppress() {
	for path, findings := range byFile(r.Findings) {
		if !strings.Contains(r.Source(path), ignoreMark) {
			continue
		}
		lines := strings.Split(r.Source(path), "\n")
		for i := range findings {
			for _, comment := range commentsOn(lines, findings[i].Location) {
				if fault := r.faultIn(comment); fault != "" {
					r.Warnings = append(r.Warnings, fmt.Sprintf("%s:%d: %s %s, so it has no effect", path, comment.line, ignoreMark, fault))
				} else if slices.ContainsFunc(comment.rules, func(name string) bool { return isRuleOf(name, findings[i]) }) {
					findings[i].Suppressed = secret.Mask(comment.reason)
				}
			}
		}
	}
	slices.Sort(r.Warnings)
	r.Warnings = slices.Compact(r.Warnings)
}

func (r *Result) faultIn(comment ignoreComment) string {
	for _, name := range comment.rules {
		if r.Rules.Get(name) == nil && cweNamed(name) == 0 {
			return fmt.Sprintf("names no known rule (%q; see 'assay rules')", name)
		}
	}
	if comment.reason == "" {
		return "gives no reason after the rule"
	}
	return ""
}

func isRuleOf(name string, f finding.Finding) bool {
	return name == f.Rule || slices.Contains(f.CWEs, cweNamed(name))
}

// cweNamed reads "cwe-089" as 89, and anything else as 0.
func cweNamed(name string) int {
	digits, ok := strings.CutPrefix(name, "cwe-")
	if number, err := strconv.Atoi(digits); ok && err == nil {
		return number
	}
	return 0
}

// commentsOn returns the comments on a location's first and last lines, and
// those in the lines of nothing but comment just above it.
func commentsOn(lines []string, at finding.Location) []ignoreComment {
	numbers := []int{at.Line, at.EndLine}
	for above := min(at.Line-1, len(lines)); above > 0 && opensComment(strings.TrimSpace(lines[above-1])); above-- {
		numbers = append(numbers, above)
	}
	var comments []ignoreComment
	for _, number := range numbers {
		if number < 1 || number > len(lines) {
			continue
		}
		if _, text, ok := strings.Cut(commentIn(lines[number-1]), ignoreMark); ok {
			comments = append(comments, parseIgnore(number, text))
		}
	}
	return comments
}

func opensComment(text string) bool {
	return slices.ContainsFunc(commentOpeners, func(opener string) bool { return strings.HasPrefix(text, opener) })
}

// commentIn returns a line from its first comment opener outside quotes.
func commentIn(line string) string {
	var quote byte
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\':
			i++
		case c == quote:
			quote = 0
		case quote != 0:
		case opensComment(line[i:]):
			return line[i:]
		// A quote with no partner is an apostrophe in markup, or ends a string from an earlier line.
		case strings.IndexByte("\"'`", c) >= 0 && strings.IndexByte(line[i+1:], c) >= 0:
			quote = c
		}
	}
	return ""
}

func parseIgnore(line int, text string) ignoreComment {
	for _, closer := range commentClosers {
		text, _, _ = strings.Cut(text, closer)
	}
	parts := ruleList.FindStringSubmatch(text)
	comment := ignoreComment{line: line, reason: strings.TrimSpace(parts[2])}
	for name := range strings.SplitSeq(parts[1], ",") {
		comment.rules = append(comment.rules, strings.ToLower(strings.TrimSpace(name)))
	}
	return comment
}
