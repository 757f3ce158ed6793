package runner

import (
	"path"
	"slices"

	"assay/internal/reader"
)

// covered lists the staged files that are in the scanner's languages.
func (s *Scanner) covered(stage *Stage) []string {
	covered := []string{}
	for _, name := range stage.files {
		if slices.Contains(s.extensions, path.Ext(name)) {
			covered = append(covered, name)
		}
	}
	return covered
}

// accountForFiles adds to the skipped files those that the scanner passed over in silence.
func (s *Scanner) accountForFiles(stage *Stage, report *reader.Report) {
	if report.Scanned == nil {
		if s.extensions != nil {
			report.Scanned = s.covered(stage)
		}
		return
	}
	seen, expected := map[string]bool{}, map[string]bool{}
	for _, extension := range s.extensions {
		expected[extension] = true
	}
	for _, name := range report.Scanned {
		seen[name] = true
		// A scanner of no fixed language should read all the files of a kind if it reads one.
		if extension := path.Ext(name); s.extensions == nil && extension != "" {
			expected[extension] = true
		}
	}
	for _, skip := range report.Skipped {
		seen[skip.Path] = true
	}
	for _, name := range stage.files {
		if expected[path.Ext(name)] && !seen[name] {
			report.Skipped = append(report.Skipped, reader.Skip{Path: name, Reason: "passed over with no reason given"})
		}
	}
}
