package runner

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"assay/internal/reader"
)

// relative gives a path in the stage from its root, however the scanner spelled it.
func (s *Stage) relative(name string) string {
	for _, root := range []string{filepath.ToSlash(s.Dir), "../" + filepath.Base(s.Dir)} {
		if rest, ok := strings.CutPrefix(name, root+"/"); ok {
			return rest
		}
	}
	return name
}

// lineUp moves a report that calls the stage by another name, as a scanner in
// a container does. One root must fit every finding, or a file outside the
// stage could be taken for one in it.
func (s *Stage) lineUp(report *reader.Report) {
	staged, reported := map[string]bool{}, map[string]bool{}
	for _, name := range s.files {
		staged[name] = true
	}
	for i := range report.Findings {
		reported[report.Findings[i].Location.Path] = true
	}
	delete(reported, "")
	if len(reported) == 0 {
		for _, name := range report.Scanned {
			reported[name] = true
		}
	}
	paths := slices.Sorted(maps.Keys(reported))
	if len(paths) == 0 || slices.ContainsFunc(paths, func(name string) bool { return staged[name] }) {
		return
	}
	root := ""
	misfits := func(name string) bool {
		rest, under := strings.CutPrefix(name, root)
		return !under || !staged[rest]
	}
	for folder := range strings.SplitAfterSeq(paths[0], "/") {
		root += folder
		if !slices.ContainsFunc(paths, misfits) {
			report.MapPaths(func(name string) string { return strings.TrimPrefix(name, root) })
			report.Warnings = append(report.Warnings, fmt.Sprintf("its report was made under another root: dropping %q from its paths", root))
			return
		}
	}
}

// Restore turns a report on the stage into one on the original code, and adds the files that could not be staged.
func (s *Stage) Restore(report *reader.Report) {
	report.MapPaths(s.relative)
	for i := range report.Findings {
		f := &report.Findings[i]
		f.Message = s.withoutRoot(f.Message)
		if s.plan != nil {
			s.plan.Restore(f)
		}
	}
	for i, warning := range report.Warnings {
		report.Warnings[i] = s.originalText(warning)
	}
	for i := range report.Skipped {
		report.Skipped[i].Reason = s.originalText(report.Skipped[i].Reason)
	}
	if s.plan != nil {
		report.MapPaths(s.plan.OriginalPath)
	}
	report.AddSkipped(s.leftOut...)
}

// Disguise undoes Restore for a report's findings, so that they speak of the staged code.
func (s *Stage) Disguise(report *reader.Report) {
	for i := range report.Findings {
		if s.plan != nil {
			s.plan.Disguise(&report.Findings[i])
		}
	}
}

// withoutRoot keeps the temporary folder's name, which differs from run to run, out of stored results.
func (s *Stage) withoutRoot(text string) string { return strings.ReplaceAll(text, s.Dir+"/", "") }

func (s *Stage) originalText(text string) string {
	if text = s.withoutRoot(text); s.plan != nil {
		return s.plan.OriginalText(text)
	}
	return text
}
