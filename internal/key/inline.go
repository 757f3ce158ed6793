package key

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"assay/internal/cwe"
	"assay/internal/lazyregexp"
)

// inlineFormat is comments in the source: Semgrep's ruleid: and ok:, and
// Securibench's BAD and OK. A marker after code labels that line; one on a
// line of its own labels the next line of code.
var inlineFormat = &Format{Name: "inline", Policy: "strict"}

var (
	// markerOrString matches string literals too, so as to step over them.
	markerOrString = lazyregexp.New(`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|` +
		`(?://+|/\*+|#+|<!--)[ \t]*((?i:ruleid|ok|todoruleid|todook)[ \t]*:|BAD\b|OK\b)`)
	commentEnd = lazyregexp.New(`\*/|-->|\?>|#\}|\n|$`)
	// remark matches a sentence that happens to open with a marker's word, such as "OK, now the hash".
	remark      = lazyregexp.New(`^(?:BAD|OK)(?:[,.!]\s+\pL|\s+[a-z]{2,}\b(?:[^-]|$))`)
	commentLine = lazyregexp.New(`^\s*(?:$|//|#(?:\s|$)|\{?/\*(?:[^*]|\*+[^*/])*\*+/\}?\s*$|<!--.*-->\s*$)`)
)

var codeExtensions = strings.Fields(`.c .cc .cjs .cpp .cs .cts .cxx .ejs .ex .go .h .hbs .hpp .htm .html .java .js .jsp
	.jsx .kt .lua .mjs .mts .php .phtml .pl .py .rb .rs .scala .sh .sol .swift .tf .ts .tsx .twig .vue`)

// IsCode reports whether a file is named as a program or a template is.
func IsCode(file string) bool {
	return slices.Contains(codeExtensions, strings.ToLower(path.Ext(file)))
}

// A marker is one answer in a comment. It spans line[start:end].
type marker struct {
	word, rest string
	start, end int
	alone      bool
}

func findMarker(line string) (marker, bool) {
	if !strings.ContainsAny(line, "/#<") {
		return marker{}, false
	}
	for _, match := range markerOrString.FindAllStringSubmatchIndex(line, -1) {
		if match[2] < 0 {
			continue
		}
		closer := commentEnd.FindStringIndex(line[match[3]:])
		end, after := match[3]+closer[0], line[match[3]+closer[1]:]
		m := marker{
			word:  strings.ToLower(strings.TrimRight(line[match[2]:match[3]], ": \t")),
			rest:  strings.TrimSpace(line[match[3]:end]),
			start: match[2],
			end:   end,
			alone: strings.Trim(line[:match[0]], " \t{") == "" && strings.Trim(after, " \t}\n") == "",
		}
		isRemark := m.alone && remark.MatchString(line[m.start:m.end])
		return m, !isRemark
	}
	return marker{}, false
}

func (m marker) label(file string, line int) Label {
	label := Label{Path: file, Line: line, CWEs: cwe.Mentioned(m.rest), Pair: file}
	label.Flawed = m.word != "ok" && m.word != "todook"
	label.Optional = m.word == "todoruleid"
	if strings.HasSuffix(m.word, "ruleid") {
		label.Category = m.rest
	}
	return label
}

// inlineLabels reads the markers of one file.
func inlineLabels(file, text string) ([]Label, error) {
	var labels []Label
	var waiting []marker
	number, lastMarker := 0, 0
	for line := range strings.Lines(text) {
		number++
		found, marked := findMarker(line)
		if marked {
			waiting = append(waiting, found)
			lastMarker = number
		}
		onlyMarker := marked && found.alone
		if len(waiting) == 0 || onlyMarker || commentLine.MatchString(line) {
			continue
		}
		for _, m := range waiting {
			labels = append(labels, m.label(file, number))
		}
		waiting = nil
	}
	if len(waiting) > 0 {
		return nil, fmt.Errorf("line %d: no code follows this marker", lastMarker)
	}
	return labels, nil
}

// withoutMarkers empties the comments that hold answers. Lines keep their numbers.
func withoutMarkers(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		if m, marked := findMarker(line); marked {
			line = line[:m.start] + " " + line[m.end:]
		}
		out.WriteString(line)
	}
	return out.String()
}
