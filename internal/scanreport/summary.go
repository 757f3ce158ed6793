package scanreport

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"assay/internal/finding"
	"assay/internal/scan"
)

var severities = []finding.Severity{finding.Critical, finding.High, finding.Medium, finding.Low, finding.Info}

// A gap is something that the scan did not see, for any format to list.
type gap struct {
	Heading string
	At      finding.Location
	Reason  string
	// IsLoss is false where the scan left the code out by choice.
	IsLoss bool
}

// The headings of gaps.
const (
	notScanned   = "Not scanned"
	notFinished  = "Not fully analysed"
	partlyParsed = "Partly parsed"
	leftOut      = "Skipped"
)

// gaps lists what the scan did not see, the gravest first.
func (r *Report) gaps() []gap {
	var losses, choices []gap
	for _, skip := range r.scan.Skipped {
		at := finding.Location{Path: skip.Path}
		if skip.Kind.IsLoss() {
			losses = append(losses, gap{notScanned, at, skip.Reason, true})
		} else {
			choices = append(choices, gap{leftOut, at, skip.Reason, false})
		}
	}
	for _, note := range r.scan.Incomplete {
		heading := notFinished
		if note.Failed {
			heading = notScanned
		}
		losses = append(losses, gap{heading, note.Location, note.Reason, true})
	}
	for _, partial := range r.scan.Partial {
		reason := partial.Reason
		if partial.Gaps > 1 {
			reason += ", and " + count(partial.Gaps-1, "more gap")
		}
		losses = append(losses, gap{partlyParsed, finding.Location{Path: partial.Path, Line: partial.Line}, reason, true})
	}
	slices.SortStableFunc(losses, func(a, b gap) int {
		order := []string{notScanned, notFinished, partlyParsed}
		return slices.Index(order, a.Heading) - slices.Index(order, b.Heading)
	})
	return append(losses, choices...)
}

// Place names the gap's file and line.
func (g gap) Place() string { return cmp.Or(place(g.At), "the project") }

func (g gap) String() string { return g.Heading + ": " + g.Place() + ": " + g.Reason }

func (r *Report) countOf(severity finding.Severity) int {
	n := 0
	for _, f := range r.live {
		if f.Severity == severity {
			n++
		}
	}
	return n
}

// findingsLine is such as "3 findings (1 critical, 2 high); 1 suppressed by a comment."
func (r *Report) findingsLine() string {
	var bySeverity []string
	for _, severity := range severities {
		bySeverity = appendCount(bySeverity, r.countOf(severity), string(severity))
	}
	var parts []string
	switch {
	case len(r.live) > 0:
		parts = append(parts, count(len(r.live), "finding")+inBrackets(bySeverity))
	case len(r.scan.Scanned) == 0:
		parts = append(parts, "No source file was scanned")
	case len(r.known) > 0:
		parts = append(parts, "No new findings")
	case slices.ContainsFunc(r.scan.Skipped, func(skip scan.Skip) bool { return skip.Kind.IsLoss() }):
		parts = append(parts, "No findings in the files that could be scanned")
	default:
		parts = append(parts, "No findings")
	}
	parts = appendCount(parts, len(r.known), "already known")
	parts = appendCount(parts, len(r.suppressed), "suppressed by a comment")
	parts = appendCount(parts, len(r.rejected), "rejected by the model")
	parts = appendCount(parts, r.unverified(), "left unverified")
	return strings.Join(parts, "; ") + "."
}

func (r *Report) unverified() int {
	n := 0
	for _, f := range r.live {
		if f.Review != nil && f.Review.Verdict == finding.Unverified {
			n++
		}
	}
	return n
}

// coverageLines counts the files, names the languages that are not covered, and ends with the notes.
func (r *Report) coverageLines() []string {
	kinds := map[string]int{}
	for _, skip := range r.scan.Skipped {
		kind := string(skip.Kind)
		if strings.HasSuffix(skip.Path, "/") {
			kind += " folder"
		} else {
			kind += " file"
		}
		kinds[kind]++
	}
	var skipped []string
	for _, kind := range mostFirst(kinds) {
		skipped = append(skipped, count(kinds[kind], kind))
	}
	lines := []string{fmt.Sprintf("%s scanned (%s), %s partly parsed, %s skipped%s.",
		count(len(r.scan.Scanned), "file"), count(r.scan.Lines, "line"),
		number(len(r.scan.Partial)), number(len(r.scan.Skipped)), inBrackets(skipped))}

	var uncovered []string
	for _, language := range mostFirst(r.scan.Uncovered) {
		uncovered = append(uncovered, fmt.Sprintf("%s (%s)", language, count(r.scan.Uncovered[language], "file")))
	}
	if len(uncovered) > 0 {
		lines = append(lines, "Not covered: "+strings.Join(uncovered, ", ")+".")
	}
	return append(lines, r.Notes...)
}

func mostFirst(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

func appendCount(list []string, n int, label string) []string {
	if n == 0 {
		return list
	}
	return append(list, number(n)+" "+label)
}

func inBrackets(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return " (" + strings.Join(list, ", ") + ")"
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return number(n) + " " + noun
}

func number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", number(n/1000), n%1000)
}
