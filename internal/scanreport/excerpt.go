package scanreport

import (
	"slices"
	"strings"
	"unicode/utf8"

	"assay/internal/finding"
	"assay/internal/secret"
)

const (
	// maxPart is how many characters of a line are shown before, inside and after the marked range.
	maxPart = 120
	// maxMarkedLines is how many lines of a long operation are shown.
	maxMarkedLines = 4
)

// A codeLine is a line of an excerpt, cut around its marked part.
type codeLine struct {
	Number                int
	Before, Marked, After string
}

// source returns a file with its secrets masked. All code in every report comes from here.
func (r *Report) source(path string) *secret.File {
	if r.sources[path] == nil {
		all := r.scan.Findings
		start, _ := slices.BinarySearchFunc(all, path, func(f finding.Finding, path string) int { return strings.Compare(f.Location.Path, path) })
		end := start
		for end < len(all) && all[end].Location.Path == path {
			end++
		}
		r.sources[path] = secret.NewFile(strings.TrimSuffix(r.scan.Source(path), "\n"), all[start:end])
	}
	return r.sources[path]
}

// excerpt returns the lines of a location, marked, with some more on each side.
func (r *Report) excerpt(at finding.Location, context int) []codeLine {
	if at.Line == 0 {
		return nil
	}
	file := r.source(at.Path)
	last := lastShown(at)
	var excerpt []codeLine
	for number := max(at.Line-context, 1); number <= min(last+context, file.Len()); number++ {
		line := codeLine{Number: number, After: file.Line(number)}
		if at.Line <= number && number <= last {
			line.Before, line.Marked, line.After = at.Split(number, line.After)
			code := strings.TrimLeft(line.Marked, " \t")
			line.Before, line.Marked = line.Before+line.Marked[:len(line.Marked)-len(code)], code
		}
		line.Before, line.Marked, line.After = clipStart(line.Before), clipEnd(line.Marked), clipEnd(line.After)
		excerpt = append(excerpt, line)
	}
	return excerpt
}

func lastShown(at finding.Location) int {
	return min(at.LastLine(), at.Line+maxMarkedLines-1)
}

// The clips look only at the end that they keep, as a line may be megabytes long.

func clipEnd(text string) string {
	runes := []rune(text[:min(len(text), (maxPart+1)*utf8.UTFMax)])
	if len(runes) <= maxPart {
		return text
	}
	return string(runes[:maxPart]) + "…"
}

func clipStart(text string) string {
	runes := []rune(text[max(len(text)-(maxPart+1)*utf8.UTFMax, 0):])
	if len(runes) <= maxPart {
		return text
	}
	return "…" + string(runes[len(runes)-maxPart/2:])
}
