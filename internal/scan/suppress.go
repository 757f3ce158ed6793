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
	ignoreMarkPattern = lazyregexp.New(`assay: ?ignore`)
	commentOpeners    = []string{"#", "//", "/*", "<!--", "{#", "{{!", "{{--", "{{/*", "{/*", "<%#", "<%--"}
	commentClosers    = []string{"*/", "-->", "#}", "--}}", "}}", "--%>", "%>", "?>"}
	ruleList          = lazyregexp.New(`^\s*((?:[\w-]+\s*,\s*)*[\w-]*)[\s:-]*(.*)`)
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
		if !strings.Contains(r.Source(path), "assay:") {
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
		if r.Rules.Get(name) == nil && CWENamed(name) == 0 {
			return fmt.Sprintf("names no known rule (%q; see 'assay rules')", name)
		}
	}
	if comment.reason == "" {
		return "gives no reason after the rule"
	}
	return ""
}

func isRuleOf(name string, f finding.Finding) bool {
	return name == f.Rule || slices.Contains(f.CWEs, CWENamed(name))
}

// CWENamed reads "cwe-089" as 89, and anything else as 0.
func CWENamed(name string) int {
	digits, ok := strings.CutPrefix(name, "cwe-")
	if number, err := strconv.Atoi(digits); ok && err == nil {
		return number
	}
	return 0
}

const (
	// maxOwnLines is how many of an operation's first lines may hold its comment. Later ones may be a callback's.
	maxOwnLines = 4
	// maxLinesAbove bounds the comments and annotations above an operation.
	maxLinesAbove = 30
)

// commentsOn returns the comments on a location's first lines and its last, and those just above it.
func commentsOn(lines []string, at finding.Location) []ignoreComment {
	var comments []ignoreComment
	read := func(number int, comment string) {
		if mark := ignoreMarkPattern.FindStringIndex(comment); mark != nil {
			comments = append(comments, parseIgnore(number, comment[mark[1]:]))
		}
	}
	last := min(at.LastLine(), len(lines))
	for number := max(at.Line, 1); number <= last; number++ {
		if number < at.Line+maxOwnLines || number == last {
			read(number, commentIn(lines[number-1]))
		}
	}
	above := lines[:min(max(at.Line-1, 0), len(lines))]
	for i := preambleStart(above); i < len(above); i++ {
		if isAnnotation(above[i]) {
			read(i+1, commentIn(above[i]))
		} else {
			read(i+1, above[i])
		}
	}
	return comments
}

// preambleStart returns the index from which lines are nothing but comments and annotations.
func preambleStart(lines []string) int {
	start, inBlock := len(lines), false
	for i := len(lines) - 1; i >= max(0, len(lines)-maxLinesAbove); i-- {
		line := strings.TrimSpace(lines[i])
		// Only at the start of a line does a semicolon open a comment, as in an INI file.
		isComment := opensComment(line) || strings.HasPrefix(line, "; ")
		switch {
		case isComment, isAnnotation(line) && !inBlock:
			start, inBlock = i, false
		case strings.Contains(line, "/*") || strings.Contains(line, "<!--"): // after code
			return start
		case inBlock, strings.HasSuffix(line, "*/"), strings.HasSuffix(line, "-->"):
			inBlock = true
		default:
			return start
		}
	}
	return start
}

func isAnnotation(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "@") }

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
