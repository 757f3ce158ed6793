package blind

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// A comment is a range of text to blank.
type comment struct {
	span
	// stub takes the place of the range's start, where the syntax needs something there.
	stub string
	// continued marks a range whose line ends must be escaped, as inside a C macro.
	continued bool
}

// inOrder sorts comments, and drops any that begins inside another.
func inOrder(comments []comment) []comment {
	sorted := slices.Clone(comments)
	slices.SortStableFunc(sorted, func(a, b comment) int { return a.start - b.start })
	end := 0
	return slices.DeleteFunc(sorted, func(c comment) bool {
		inside := c.start < end
		end = max(end, c.end)
		return inside
	})
}

// blank keeps the line and column of all other text. It leaves no spaces at the
// end of a line, since their number would tell one comment from another.
func blank(text []byte, comments []comment) []byte {
	out := make([]byte, 0, len(text))
	done := 0
	for _, c := range inOrder(comments) {
		out = append(append(out, text[done:c.start]...), c.stub...)
		done = c.end
		for line := range bytes.Lines(text[c.start+len(c.stub) : c.end]) {
			if line[len(line)-1] != '\n' {
				out = append(out, bytes.Repeat([]byte(" "), utf8.RuneCount(line))...)
				continue
			}
			out = bytes.TrimRight(out, " \t")
			if c.continued {
				out = append(out, " \\"...)
			}
			out = append(out, '\n')
		}
		if rest := bytes.TrimLeft(text[done:], " \t"); len(rest) == 0 || rest[0] == '\n' {
			done = len(text) - len(rest)
			out = trimLineEnd(out)
		}
	}
	return append(out, text[done:]...)
}

// trimLineEnd keeps a space after a backslash, which would otherwise join two lines.
func trimLineEnd(text []byte) []byte {
	trimmed := bytes.TrimRight(text, " \t")
	if bytes.HasSuffix(trimmed, []byte(`\`)) {
		return text[:min(len(trimmed)+1, len(text))]
	}
	return trimmed
}
