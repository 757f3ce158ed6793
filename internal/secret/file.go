package secret

import (
	"slices"
	"strings"

	"assay/internal/finding"
)

// A File is source to be shown. Each line is masked when it is first asked
// for, since a report needs few of them.
type File struct {
	lines  []string
	masked []bool
	// reported holds secrets that are hidden wherever else they stand.
	reported []string
}

// NewFile also hides what any of findings, which are the file's own, reports as a hard-coded secret.
func NewFile(source string, findings []finding.Finding) *File {
	lines := strings.Split(hideTokens(source), "\n")
	file := &File{lines: lines, masked: make([]bool, len(lines)), reported: distinctive(lines, findings)}
	for _, f := range findings {
		if isHardCoded(f) {
			file.hide(f.Location, f.Rule == Rule)
			if f.BuiltAt != nil && f.BuiltAt.Path == f.Location.Path {
				file.hide(*f.BuiltAt, false)
			}
		}
	}
	return file
}

// distinctive lists the first few reported secrets that are no ordinary word.
// Stars in place of a word, all through the code, would give it away.
func distinctive(lines []string, findings []finding.Finding) []string {
	const shortest, most = 8, 100
	var values []string
	for _, f := range findings {
		if at := f.Location; f.Rule == Rule && 1 <= at.Line && at.Line <= len(lines) && len(values) < most {
			if _, value, _ := at.Split(at.Line, lines[at.Line-1]); len(value) >= shortest && strings.ContainsAny(value, "0123456789") {
				values = append(values, value)
			}
		}
	}
	return values
}

// Len is the number of the last line.
func (f *File) Len() int { return len(f.lines) }

// Line returns the masked line with that number, from 1 to Len.
func (f *File) Line(number int) string {
	if i := number - 1; !f.masked[i] {
		f.lines[i], f.masked[i] = hideShapes(f.lines[i]), true
		for _, value := range f.reported {
			if strings.Contains(f.lines[i], value) {
				f.lines[i] = strings.ReplaceAll(f.lines[i], value, strings.Map(star, value))
			}
		}
	}
	return f.lines[number-1]
}

// MaskLines returns every line of NewFile(source, findings).
func MaskLines(source string, findings []finding.Finding) []string {
	file := NewFile(source, findings)
	for i := range file.lines {
		file.Line(i + 1)
	}
	return file.lines
}

func isHardCoded(f finding.Finding) bool {
	return slices.ContainsFunc(f.CWEs, func(cwe int) bool { return cwe == 798 || cwe == 259 || cwe == 321 })
}

// hide hides all of an exact range. Of another it hides the string literals
// or, on a line of it with none, the bare value.
func (f *File) hide(at finding.Location, exact bool) {
	for number := max(at.Line, 1); number <= min(at.LastLine(), f.Len()); number++ {
		before, inside, after := at.Split(number, f.Line(number))
		switch {
		case exact:
			inside = strings.Map(star, inside)
		case stringLiteral.MatchString(inside):
			inside = hideGroups(inside, stringLiteral)
		default:
			inside = hideGroups(inside, settingValue)
		}
		f.lines[number-1] = before + inside + after
	}
}
