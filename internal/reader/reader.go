// Package reader turns the reports of security scanners into findings.
//
// A report is streamed, so that memory follows the number of findings and not
// the size of the file. One that is cut short, of no known format, or from a
// run that failed is an error: it is never read as "nothing found".
package reader

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/textfile"
)

// A Report is what one scanner said about one tree.
type Report struct {
	// Format is sarif, semgrep, bandit, gosec, eslint, cppcheck, baco, gitlab or assay.
	Format string
	// Tool and Version are empty where the report does not give them.
	Tool, Version string
	// Findings includes the suppressed ones. Paths are as the scanner saw
	// them, so they may be absolute. Findings share their lists of CWEs.
	Findings []finding.Finding
	// Scanned lists the files that the scanner opened; nil if it does not say.
	Scanned []string
	// Skipped lists the files that it could not analyse in full, each once.
	Skipped  []Skip
	Warnings []string
}

// A Skip is a file that a scanner did not analyse, or analysed in part.
type Skip struct {
	Path    string `json:"path"`
	Reason  string `json:"reason"`
	Partial bool   `json:"partial,omitempty"`
}

// The reasons for which a whole report is refused.
var (
	ErrUnknownFormat = errors.New("not a report of a known format (SARIF 2.1, the JSON of assay, Semgrep, Bandit, gosec, ESLint, BACO or GitLab SAST, or cppcheck's XML)")
	ErrFailedRun     = errors.New("the scanner's run failed")
)

// ReadFile reads the report in a file.
func ReadFile(path string) (*Report, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return Read(path, file)
}

// Read reads a report of any known format. Errors begin with name.
func Read(name string, input io.Reader) (*Report, error) {
	text := textfile.NewReader(input)
	var head bytes.Buffer
	format, err := detect(io.TeeReader(text, &head))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, explain(err))
	}
	report, err := format.read(io.MultiReader(&head, text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, explain(err))
	}
	report.Format = format.name
	// A tool that found something opened some file, so its empty list says nothing.
	if len(report.Scanned) == 0 && len(report.Findings) > 0 {
		report.Scanned = nil
	}
	report.AddSkipped(report.takeSyntaxErrors()...)
	return report, nil
}

// syntaxErrorRules are those under which a tool reports a file that it could not parse.
var syntaxErrorRules = map[string][]string{
	"ruff": {"invalid-syntax", "syntax-error", "E999", "E902", "io-error", ""},
	"cppcheck": {
		"syntaxError", "unknownMacro", "internalAstError", "internalError", "cppcheckError", "preprocessorErrorDirective", "unhandledChar",
	},
}

func (r *Report) takeSyntaxErrors() (skips []Skip) {
	if rules := syntaxErrorRules[strings.ToLower(r.Tool)]; rules != nil {
		r.Findings = slices.DeleteFunc(r.Findings, func(f finding.Finding) bool {
			unparsed := slices.Contains(rules, f.Rule) && f.Location.Path != ""
			if unparsed {
				skips = append(skips, Skip{Path: f.Location.Path, Reason: firstLine(f.Message)})
			}
			return unparsed
		})
	}
	return skips
}

// AddSkipped adds to the skipped files, keeping them sorted and keeping for
// each file its gravest reason, or else its first.
func (r *Report) AddSkipped(skips ...Skip) {
	rank := func(skip Skip) int {
		if skip.Partial {
			return 1
		}
		return 0
	}
	r.Skipped = append(r.Skipped, skips...)
	slices.SortStableFunc(r.Skipped, func(a, b Skip) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), rank(a)-rank(b))
	})
	r.Skipped = slices.CompactFunc(r.Skipped, func(a, b Skip) bool { return a.Path == b.Path })
}

// MapPaths replaces every path in the report.
func (r *Report) MapPaths(to func(string) string) {
	known := map[string]string{"": ""}
	replace := func(path *string) {
		mapped, ok := known[*path]
		if !ok {
			mapped = to(*path)
			known[*path] = mapped
		}
		*path = mapped
	}
	for i := range r.Findings {
		f := &r.Findings[i]
		replace(&f.Location.Path)
		if f.BuiltAt != nil {
			replace(&f.BuiltAt.Path)
		}
		for j := range f.Flow {
			replace(&f.Flow[j].Location.Path)
		}
		if f.Review != nil {
			for j := range f.Review.Cited {
				replace(&f.Review.Cited[j].Path)
			}
		}
	}
	for i := range r.Scanned {
		replace(&r.Scanned[i])
	}
	for i := range r.Skipped {
		replace(&r.Skipped[i].Path)
	}
}

func (r *Report) warnf(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

func failedRun(reason string) error {
	return fmt.Errorf("%w: %s", ErrFailedRun, firstLine(reason))
}
