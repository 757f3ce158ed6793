package scan

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"assay/internal/textfile"
)

// An ignoreRule is one line of a .gitignore file.
type ignoreRule struct {
	// dir is the absolute folder of the file, with a slash at its end.
	dir  string
	glob string
	// head and tail are plain text at the glob's two ends. They turn down most paths cheaply.
	head, tail string
	// anchored matches the whole path below dir, rather than the last name.
	anchored             bool
	negated, foldersOnly bool
}

// ignoreRules are in order of rising priority.
type ignoreRules []ignoreRule

const globMarks = `*?[]\`

// Braces are plain characters to git.
var toGlob = strings.NewReplacer(`\\`, `\\`, `\{`, `\{`, `\}`, `\}`, "{", `\{`, "}", `\}`)

// with adds patterns that apply below dir.
func (rules ignoreRules) with(dir string, patterns []string) ignoreRules {
	rules = slices.Clip(rules)
	for _, pattern := range patterns {
		if !strings.HasSuffix(pattern, `\ `) {
			pattern = strings.TrimRight(pattern, " ")
		}
		if pattern == "" || pattern[0] == '#' {
			continue
		}
		rule := ignoreRule{dir: strings.TrimSuffix(filepath.ToSlash(dir), "/") + "/"}
		pattern, rule.negated = strings.CutPrefix(pattern, "!")
		pattern, rule.foldersOnly = strings.CutSuffix(pattern, "/")
		rule.anchored = strings.Contains(pattern, "/")
		// To git, dir/** does not match dir itself.
		if strings.HasSuffix(pattern, "/**") {
			pattern += "/*"
		}
		rule.glob = toGlob.Replace(strings.TrimPrefix(pattern, "/"))
		rule.head = rule.glob[:strings.IndexAny(rule.glob+"*", globMarks)]
		rule.tail = rule.glob[strings.LastIndexAny(rule.glob, globMarks+"/")+1:]
		if doublestar.ValidatePattern(rule.glob) {
			rules = append(rules, rule)
		}
	}
	return rules
}

// withFile adds the patterns in the file at dir/name. One that cannot be read ignores nothing.
func (rules ignoreRules) withFile(dir, name string) ignoreRules {
	text, _ := textfile.Read(filepath.Join(dir, name), 1<<20)
	return rules.with(dir, strings.Split(text, "\n"))
}

// match reports whether the rules ignore the absolute path itself.
func (rules ignoreRules) match(file string, isDir bool) bool {
	file = filepath.ToSlash(file)
	name := path.Base(file)
	for _, rule := range slices.Backward(rules) {
		if rule.foldersOnly && !isDir || !strings.HasSuffix(name, rule.tail) {
			continue
		}
		subject, below := strings.CutPrefix(file, rule.dir)
		if !rule.anchored {
			subject = name
		}
		if below && strings.HasPrefix(subject, rule.head) && doublestar.MatchUnvalidated(rule.glob, subject) {
			return !rule.negated
		}
	}
	return false
}

// inheritedRules gathers what a repository ignores above dir. If dir is itself
// ignored, the user has overruled them by naming it.
func inheritedRules(top, dir string) ignoreRules {
	rules := ignoreRules{}.withFile(top, ".git/info/exclude")
	if dir == top {
		return rules
	}
	at := top
	for name := range strings.SplitSeq(relative(top, dir), "/") {
		rules = rules.withFile(at, ".gitignore")
		at = filepath.Join(at, name)
		if rules.match(at, true) {
			return nil
		}
	}
	return rules
}
