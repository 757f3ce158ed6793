package scan

import (
	"errors"
	"fmt"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/model"
)

// A Result is what a scan found, and what it could not see. Every list is
// sorted, and every path is relative to Options.Base.
type Result struct {
	// Rules are the rules in force, the user's among them.
	Rules *model.Rules
	// Findings includes those that a comment silenced, with Suppressed set.
	Findings []finding.Finding
	Routes   []finding.Route
	// Scanned lists the files that a front end read, wholly or partly.
	Scanned []string
	// Lines is how many lines they hold.
	Lines int
	// Partial lists the scanned files with syntax that could not be read.
	Partial []Partial
	// Skipped lists the files and folders that were left out.
	Skipped []Skip
	// Uncovered counts the files of each language that has no front end.
	Uncovered map[string]int
	// Incomplete lists the places where the analysis gave up.
	Incomplete []lang.Incomplete
	// Warnings are for the user's eyes, such as a comment that names no rule.
	Warnings []string

	files map[string]*ir.File
	// stablePath gives the form of a path that goes into fingerprints.
	stablePath func(path string) string
	// sites gives, by fingerprint, what identifies a finding even in a renamed file.
	sites map[string]string
}

// Failure says why the result cannot stand for a scan: there was code to read
// and none was read, or a bug of ours stopped a whole analysis.
func (r *Result) Failure() error {
	for _, note := range r.Incomplete {
		if note.Failed && note.Location.Path == "" {
			return errors.New(note.Reason)
		}
	}
	for _, skip := range r.Skipped {
		if len(r.Scanned) == 0 && len(r.Findings) == 0 && skip.Kind.IsLoss() {
			return fmt.Errorf("no file could be scanned: %s: %s", skip.Path, skip.Reason)
		}
	}
	return nil
}

// Source returns a scanned file, or one with a finding, as the scan read it,
// and "" for any other. Its secrets are not masked.
func (r *Result) Source(path string) string {
	if file := r.files[path]; file != nil {
		return file.Source
	}
	return ""
}

// A Partial is a file with gaps. Line and Reason describe the first.
type Partial struct {
	Path   string `json:"path"`
	Line   int    `json:"line"`
	Reason string `json:"reason"`
	Gaps   int    `json:"gaps"`
}

// A Skip is a file, or a folder with a slash at its end, that was not scanned.
type Skip struct {
	Path   string   `json:"path"`
	Kind   SkipKind `json:"kind"`
	Reason string   `json:"reason"`
}

// SkipKind groups the reasons for leaving something out.
type SkipKind string

// The kinds of skip. The first five are choices; the rest are losses.
const (
	Ignored    SkipKind = "ignored"
	Excluded   SkipKind = "excluded"
	Vendored   SkipKind = "vendored"
	Generated  SkipKind = "generated"
	Minified   SkipKind = "minified"
	Uncovered  SkipKind = "uncovered"
	Link       SkipKind = "link"
	Binary     SkipKind = "binary"
	Unreadable SkipKind = "unreadable"
	OverLimit  SkipKind = "over-limit"
	Failed     SkipKind = "failed"
)

// IsLoss reports whether the user would have expected the file to be scanned.
func (k SkipKind) IsLoss() bool {
	switch k {
	case Ignored, Excluded, Vendored, Generated, Minified:
		return false
	default:
		return true
	}
}
