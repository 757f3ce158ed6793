package memory

import (
	"fmt"
	"slices"

	"assay/internal/finding"
)

// habitSize is how many unchecked allocations in one file show that it never checks any.
const habitSize = 8

// foldHabits reports such a file once, and leaves its other allocations to an audit.
func foldHabits(findings []finding.Finding, audit bool) []finding.Finding {
	byFile := map[string][]*finding.Finding{}
	for i := range findings {
		f := &findings[i]
		if f.Evidence != finding.Forwarded && len(f.Flow) > 0 && f.Flow[0].Note == allocationMayFail {
			path := f.Flow[0].Location.Path
			byFile[path] = append(byFile[path], f)
		}
	}
	for _, unchecked := range byFile {
		if len(unchecked) < habitSize {
			continue
		}
		unchecked[0].Message += fmt.Sprintf(" So are %d more allocations in the same file, which --audit lists.", len(unchecked)-1)
		for _, f := range unchecked[1:] {
			f.Evidence = finding.Forwarded
		}
	}
	return slices.DeleteFunc(findings, func(f finding.Finding) bool { return !audit && f.Evidence == finding.Forwarded })
}
