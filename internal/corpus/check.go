// Package corpus checks answer keys against their source, and scaffolds new targets.
package corpus

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"assay/internal/blind"
	"assay/internal/cwe"
	"assay/internal/key"
	"assay/internal/textfile"
)

// A Problem is one fault in a corpus.
type Problem struct {
	// File is the source file concerned, or else the key. Line is 0 for all of it.
	File string `json:"file"`
	Line int    `json:"line,omitempty"`
	Kind Kind   `json:"kind"`
	// Warning is set if the problem may be intended, and does not fail the check.
	Warning bool   `json:"warning,omitempty"`
	Message string `json:"message"`
}

// Kind names a class of problem.
type Kind string

// The kinds of problem.
const (
	MissingFile   Kind = "missing-file"
	PastTheEnd    Kind = "past-the-end"
	BlankLine     Kind = "blank-line"
	CommentLine   Kind = "comment-line"
	Contradiction Kind = "contradiction"
	Duplicate     Kind = "duplicate"
	BadCWE        Kind = "bad-cwe"
	Leak          Kind = "leak"
	Unchecked     Kind = "unchecked"
	NoKey         Kind = "no-key"
	SplitCategory Kind = "split-category"
)

// Check lists the problems of a corpus, by file and line.
func Check(corpus *key.Corpus) []Problem {
	c := checker{families: cwe.NewTable()}
	for _, target := range corpus.Targets {
		c.target = target
		c.checkTarget()
	}
	c.checkFixtureFolders(corpus)
	slices.SortFunc(c.problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(c.problems)
}

type checker struct {
	families *cwe.Table
	target   *key.Target
	problems []Problem
}

func (c *checker) report(file string, line int, kind Kind, format string, args ...any) *Problem {
	c.problems = append(c.problems, Problem{File: path.Join(c.target.Dir, file), Line: line, Kind: kind, Message: fmt.Sprintf(format, args...)})
	return &c.problems[len(c.problems)-1]
}

// inKey names the key in a message, unless the source is its own key.
func (c *checker) inKey() string {
	if c.target.KeyFile == "" || c.target.Format.Name == "inline" {
		return ""
	}
	return " in " + c.target.KeyFile
}

// isSmallFixture reports whether each file of a target was written for its key, labelled or not.
func isSmallFixture(target *key.Target) bool {
	return target.Format.Name == "oracle" || target.Format.Name == "meta"
}

func (c *checker) checkTarget() {
	for _, err := range c.target.MalformedCWEs {
		c.problems = append(c.problems, Problem{File: c.target.KeyFile, Kind: BadCWE, Message: err.Error()})
	}
	byFile := map[string][]key.Label{}
	for _, label := range c.target.Labels {
		byFile[label.Path] = append(byFile[label.Path], label)
		c.checkCWEs(label)
	}
	for _, labels := range byFile {
		c.checkOverlaps(labels)
	}
	if c.target.Format.Name == "owasp" {
		c.checkCategories()
	}
	if !c.target.HasSource() {
		c.problems = append(c.problems, absentSource(c.target))
		return
	}
	for _, file := range c.target.MissingFiles() {
		c.report(file, 0, MissingFile, "labelled%s, but there is no such file%s", c.inKey(), c.suggest(file))
	}
	for _, file := range c.target.Files {
		if byFile[file] != nil || isSmallFixture(c.target) {
			c.checkFile(file, byFile[file])
		}
	}
}

// absentSource is only a warning for a key that is published apart from its code.
func absentSource(target *key.Target) Problem {
	if target.Verify() != nil {
		return Problem{File: target.KeyFile, Kind: MissingFile, Message: "its fixture " + target.Dir + " is missing or holds no source"}
	}
	return Problem{File: target.KeyFile, Kind: Unchecked, Warning: true, Message: "its code is not here: name it with --target"}
}

func (c *checker) suggest(missing string) string {
	// With many files missing, the fault is in the root and not in a spelling.
	const mostProblems = 100
	if len(c.problems) < mostProblems {
		for _, file := range c.target.Files {
			if strings.EqualFold(path.Base(file), path.Base(missing)) {
				return "; there is " + file
			}
		}
	}
	return ""
}

func (c *checker) checkCWEs(label key.Label) {
	for _, id := range label.CWEs {
		switch {
		case isWeakness(id):
		case isNewerCWE(id):
			c.report(label.Path, label.Line, BadCWE, "%s%s is not in CWE 4.19.1", cwe.Name(id), c.inKey()).Warning = true
		case id >= plausibleCWE:
			c.report(label.Path, label.Line, BadCWE, "%s%s does not exist", cwe.Name(id), c.inKey())
		default:
			problem := c.report(label.Path, label.Line, BadCWE, "%s%s is not a weakness, but a category or a retired or unused number", cwe.Name(id), c.inKey())
			problem.Warning = slices.ContainsFunc(label.CWEs, isWeakness)
		}
	}
}

// checkCategories finds a mistyped category, which would weigh in OWASP's score as much as a real one.
func (c *checker) checkCategories() {
	first := map[string]string{}
	for _, label := range c.target.Labels {
		name := cwe.Name(label.CWEs...)
		first[name] = cmp.Or(first[name], label.Category)
		if name != "" && first[name] != label.Category {
			c.problems = append(c.problems, Problem{
				File: c.target.KeyFile, Kind: SplitCategory, Warning: true,
				Message: fmt.Sprintf("%s is under both %q and %q, which are scored apart", name, first[name], label.Category),
			})
		}
	}
}

// checkOverlaps takes the labels of one file, in order of line.
func (c *checker) checkOverlaps(labels []key.Label) {
	var open []key.Label
	for _, label := range labels {
		open = slices.DeleteFunc(open, func(earlier key.Label) bool { return earlier.Line > 0 && earlier.LastLine() < label.Line })
		if slices.ContainsFunc(open, func(earlier key.Label) bool { return sameClaim(earlier, label) }) {
			c.report(label.Path, label.Line, Duplicate, "labelled twice%s, so it takes two findings to satisfy", c.inKey()).Warning = true
			continue
		}
		if slices.ContainsFunc(open, func(earlier key.Label) bool { return c.contradict(earlier, label) }) {
			c.report(label.Path, label.Line, Contradiction, "labelled both flawed and safe%s", c.inKey())
		}
		open = append(open, label)
	}
}

func sameClaim(a, b key.Label) bool {
	return a.Flawed == b.Flawed && a.Line == b.Line && a.EndLine == b.EndLine && slices.Equal(a.CWEs, b.CWEs) && a.Category == b.Category
}

func (c *checker) contradict(a, b key.Label) bool {
	return a.Flawed != b.Flawed && (len(a.CWEs) == 0 || len(b.CWEs) == 0 || c.families.Related(a.CWEs[0], b.CWEs[0]))
}

func (c *checker) checkFile(file string, labels []key.Label) {
	// Inline markers are the key, so the copy without them is the one to search.
	source, err := c.target.ForScanner(file)
	if err != nil {
		c.report(file, 0, MissingFile, "%v", err)
		return
	}
	comments, err := blind.ListComments(file, source)
	if err != nil {
		c.report(file, 0, Unchecked, "its comments cannot be found: %v", err).Warning = true
		return
	}
	c.checkLeaks(file, comments)
	if !slices.ContainsFunc(labels, func(label key.Label) bool { return label.Line > 0 }) {
		return
	}
	text := textfile.Decode(source)
	lines := slices.Collect(strings.Lines(text))
	code := strings.Split(without(text, comments), "\n")
	for _, label := range labels {
		c.checkLines(label, lines, code)
	}
}

func without(text string, comments []blind.Comment) string {
	var code strings.Builder
	done := 0
	for _, comment := range comments {
		code.WriteString(text[done:comment.Offset] + strings.Repeat("\n", strings.Count(comment.Text, "\n")))
		done = comment.Offset + len(comment.Text)
	}
	return code.String() + text[done:]
}

func isBlank(lines []string) bool {
	return !slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
}

// checkLines is given a file's lines with their comments, and without.
func (c *checker) checkLines(label key.Label, lines, code []string) {
	first, last := label.Line, min(label.LastLine(), len(lines))
	switch {
	case first == 0:
	case first > len(lines):
		c.report(label.Path, first, PastTheEnd, "labelled%s, but the file ends at line %d", c.inKey(), len(lines))
	case isBlank(lines[first-1 : last]):
		c.report(label.Path, first, BlankLine, "labelled%s, but the line is blank", c.inKey())
	case isBlank(code[first-1 : last]):
		c.report(label.Path, first, CommentLine, "labelled%s, but the line holds only a comment", c.inKey())
	case label.LastLine() > len(lines):
		c.report(label.Path, first, PastTheEnd, "labelled%s to line %d, but the file ends at line %d", c.inKey(), label.LastLine(), len(lines)).Warning = true
	}
}

// checkFixtureFolders finds the fixtures that are never scored, since no oracle has their name.
func (c *checker) checkFixtureFolders(corpus *key.Corpus) {
	known, parents := map[string]bool{}, map[string]bool{}
	for _, target := range corpus.Targets {
		known[target.Dir] = true
		if parent := path.Dir(target.Dir); target.Format.Name == "oracle" && path.Base(path.Dir(target.Root)) == "fixtures" {
			parents[parent] = true
		}
	}
	for parent := range parents {
		entries, _ := os.ReadDir(parent)
		for _, entry := range entries {
			if folder := path.Join(parent, entry.Name()); entry.IsDir() && !known[folder] {
				c.problems = append(c.problems, Problem{
					File: folder, Kind: NoKey, Warning: true, Message: "there is no oracles/" + entry.Name() + ".json, so it is never scored",
				})
			}
		}
	}
}
