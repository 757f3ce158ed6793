// Package key reads answer keys of every known format into one model of labels.
//
// Nothing that scans code or prompts a model may import this package.
package key

import (
	"cmp"
	"fmt"
	"slices"
)

// A Label says that one place is flawed or safe.
type Label struct {
	// ID is unique in the corpus, and stays the same while the label does.
	ID     string `json:"id"`
	Target string `json:"target"`
	// Path is relative to the target's root, with forward slashes.
	Path string `json:"path"`
	// Line is 0 for the whole file. EndLine is 0 for a single line.
	Line    int `json:"line,omitempty"`
	EndLine int `json:"end_line,omitempty"`
	// CWEs lists the accepted weaknesses, the main one first. None accepts any.
	CWEs   []int `json:"cwes,omitempty"`
	Flawed bool  `json:"flawed"`
	// Optional marks a flaw that counts when found and costs nothing when missed.
	Optional bool `json:"optional,omitempty"`
	// Category is the key's own name for the class of flaw.
	Category string `json:"category,omitempty"`
	// Pair is shared, within a target, by flaws and their safe twins.
	Pair string `json:"pair,omitempty"`
	// Verdict is what the key expects a reviewer of the finding to answer.
	Verdict string `json:"verdict,omitempty"`
}

// LastLine is the end of the label's range, or 0 for the whole file.
func (l *Label) LastLine() int { return max(l.Line, l.EndLine) }

// Place spells the label's path and lines.
func (l *Label) Place() string {
	switch {
	case l.Line == 0:
		return l.Path
	case l.EndLine > l.Line:
		return fmt.Sprintf("%s:%d-%d", l.Path, l.Line, l.EndLine)
	}
	return fmt.Sprintf("%s:%d", l.Path, l.Line)
}

// Compare gives labels the order in which every report lists them.
func (l *Label) Compare(other *Label) int {
	if byPlace := cmp.Or(
		cmp.Compare(l.Target, other.Target),
		cmp.Compare(l.Path, other.Path),
		cmp.Compare(l.Line, other.Line),
		cmp.Compare(l.EndLine, other.EndLine),
	); byPlace != 0 {
		return byPlace
	}
	return cmp.Or(slices.Compare(l.CWEs, other.CWEs), cmp.Compare(l.ID, other.ID))
}
