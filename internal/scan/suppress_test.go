package scan

import (
	"slices"
	"strings"
	"testing"

	"assay/internal/finding"
)

func TestWhereAnIgnoreCommentMayStand(t *testing.T) {
	// FLAW and END mark the operation's first and last lines.
	for source, want := range map[string]bool{
		"FLAW(\na, # assay:ignore r why\nb END)":                true,
		"FLAW(\n\n\n\ninner() // assay:ignore r why\nEND)":      false,
		"FLAW END # assay: ignore r why":                        true,
		"/**\n * assay:ignore r why\n */\nFLAW END":             true,
		"/* assay:ignore r a reason\nthat runs on */\nFLAW END": true,
		"// assay:ignore r why\n@Deprecated\nFLAW END":          true,
		"; assay:ignore r why\nFLAW END":                        true,
		"// assay:ignore r why\nother(); /* x */\nFLAW END":     false,
		"other() # assay:ignore r why\nFLAW END":                false,
		"@Tag('# assay:ignore r why')\nFLAW END":                false,
	} {
		lines := strings.Split(source, "\n")
		lineOf := func(mark string) int {
			return 1 + slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, mark) })
		}
		if got := commentsOn(lines, finding.Location{Line: lineOf("FLAW"), EndLine: lineOf("END")}); (len(got) == 1) != want {
			t.Errorf("%q: got %v", source, got)
		}
	}
}

func FuzzIgnoreComment(f *testing.F) {
	f.Add(`x = "#" /* assay:ignore a, b: why */`)
	f.Fuzz(func(t *testing.T, line string) {
		for _, comment := range commentsOn([]string{line}, finding.Location{Line: 1}) {
			if len(comment.rules) == 0 || !strings.Contains(line, comment.reason) {
				t.Errorf("%q gave %+v", line, comment)
			}
		}
	})
}
