package evalhtml

import (
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/secret"
	"assay/internal/termtext"
)

const (
	// contextLines are shown on each side of a label or finding.
	contextLines = 12
	// mostLines are shown of one label, such as one on a whole file.
	mostLines = 200
	mostRunes = 600
	// codeBudget is the most bytes of code in a page; later cases are listed without theirs.
	codeBudget = 32 << 20
)

// An excerpt is a run of lines.
type excerpt struct {
	First int      `json:"first"`
	Lines []string `json:"lines"`
}

func addExcerpts(files []*caseFile, source Source) {
	size := 0
	for _, file := range files {
		if size > codeBudget {
			return
		}
		text, ok := source(file.id.target, file.id.path)
		if !ok {
			continue
		}
		var findings []finding.Finding
		for _, f := range file.Findings {
			findings = append(findings, finding.Finding{Rule: f.Rule, CWEs: f.CWEs, Location: finding.Location{Line: f.Line}})
		}
		lines := secret.MaskLines(strings.TrimSuffix(text, "\n"), findings)
		for _, window := range windows(file.wanted, len(lines)) {
			shown := excerpt{First: window[0]}
			for _, line := range lines[window[0]-1 : window[1]] {
				shown.Lines = append(shown.Lines, readable(line))
				size += min(len(line), mostRunes)
			}
			file.Excerpts = append(file.Excerpts, shown)
		}
	}
}

// windows widens ranges of lines by their context, and merges those that meet.
func windows(wanted [][2]int, lineCount int) [][2]int {
	var merged [][2]int
	for _, lines := range slices.SortedFunc(slices.Values(wanted), func(a, b [2]int) int { return a[0] - b[0] }) {
		first, last := max(lines[0]-contextLines, 1), min(lines[1], lines[0]+mostLines)+contextLines
		if lines[0] == 0 {
			last = mostLines
		}
		last = min(last, lineCount)
		switch previous := len(merged) - 1; {
		case first > last:
		case previous >= 0 && first <= merged[previous][1]+1:
			merged[previous][1] = max(merged[previous][1], last)
		default:
			merged = append(merged, [2]int{first, last})
		}
	}
	return merged
}

// readable cuts long text, and shows the characters that would hide or reorder it.
func readable(text string) string {
	count := 0
	for offset := range text {
		if count++; count > mostRunes {
			return termtext.Lines(text[:offset]) + "…"
		}
	}
	return termtext.Lines(text)
}
