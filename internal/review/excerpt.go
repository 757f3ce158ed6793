package review

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/termtext"
)

const (
	// lineOverhead is the room taken by a line's number and its share of the marks for gaps.
	lineOverhead = 10
	// maxContextLine keeps one line of data or minified code from taking the room of many.
	maxContextLine = 500
	// nearby is how far context reaches from a line that is in no function.
	nearby = 80
	// callDepth is how many calls deep helpers are followed.
	callDepth = 2
)

var errNoRoom = errors.New("the code does not fit the budget of a prompt")

// A place is one line of a file.
type place struct {
	path string
	line int
}

func start(at finding.Location) place { return place{at.Path, at.Line} }

// An excerpt gathers lines of code for a prompt, the most needed first, until it has no room.
type excerpt struct {
	code *Code
	room int
	// paths is in the order of first need.
	paths []string
	lines map[string]map[int]bool
}

func newExcerpt(code *Code, room int) *excerpt {
	return &excerpt{code: code, room: room, lines: map[string]map[int]bool{}}
}

func (e *excerpt) shows(at place) bool { return e.lines[at.path][at.line] }

// add takes all the lines of a range or, if they do not fit, none.
func (e *excerpt) add(at finding.Location) bool {
	var wanted []int
	cost := 0
	if e.lines[at.Path] == nil {
		cost = len(at.Path) + lineOverhead
	}
	for number := max(at.Line, 1); number <= min(lastLine(at), len(e.code.file(at.Path).lines)); number++ {
		if line := (place{at.Path, number}); !e.shows(line) && e.code.line(line) != "" {
			wanted = append(wanted, number)
			if cost += len(e.code.line(line)) + lineOverhead; cost > e.room {
				return false
			}
		}
	}
	if wanted == nil {
		return true
	}
	if e.lines[at.Path] == nil {
		e.paths = append(e.paths, at.Path)
		e.lines[at.Path] = map[int]bool{}
	}
	for _, number := range wanted {
		e.lines[at.Path][number] = true
	}
	e.room -= cost
	return true
}

func (e *excerpt) addLine(at place) bool {
	return e.add(finding.Location{Path: at.path, Line: at.line})
}

// addContext adds a line that may be done without. It is false once the room has run out.
func (e *excerpt) addContext(at place) bool {
	return len(e.code.line(at)) > maxContextLine || e.addLine(at)
}

// addAround widens each place to its function. All grow in step, so that a long function cannot crowd out the rest.
func (e *excerpt) addAround(anchors []finding.Location) {
	bounds := make([]finding.Location, len(anchors))
	for i, anchor := range anchors {
		var inFunction bool
		if bounds[i], inFunction = e.code.enclosing(anchor); !inFunction {
			bounds[i] = finding.Location{Path: anchor.Path, Line: anchor.Line - nearby, EndLine: anchor.Line + nearby}
		}
	}
	for distance, growing := 1, true; growing; distance++ {
		growing = false
		for i, anchor := range anchors {
			for _, line := range []int{anchor.Line - distance, anchor.Line + distance} {
				if line < bounds[i].Line || line > bounds[i].EndLine {
					continue
				}
				if growing = e.addContext(place{anchor.Path, line}); !growing {
					return
				}
			}
		}
	}
}

// addHelpers adds, each whole or not at all, the functions that the shown code names.
func (e *excerpt) addHelpers() {
	tried := map[finding.Location]bool{}
	for range callDepth {
		var helpers []finding.Location
		for _, path := range e.paths {
			helpers = append(helpers, e.code.functionsNamedIn(e.listing(path), path)...)
		}
		for _, helper := range helpers {
			if !tried[helper] {
				tried[helper] = true
				e.add(helper)
			}
		}
	}
}

// addTopLevel adds what lies outside the functions of the shown files: imports, constants, decorators and middleware.
func (e *excerpt) addTopLevel() {
	for _, path := range e.paths {
		line := 1
		for _, function := range e.code.file(path).functions {
			e.addBetween(path, line, function.At.Line-1)
			line = max(line, function.At.EndLine+1)
		}
		// With no functions known, this would be the whole file.
		if line > 1 {
			e.addBetween(path, line, e.code.whole(path).EndLine)
		}
	}
}

// addBetween adds lines in order until the room runs out.
func (e *excerpt) addBetween(path string, first, last int) (all bool) {
	for line := first; line <= last; line++ {
		if !e.addContext(place{path, line}) {
			return false
		}
	}
	return true
}

// listing gives a file's shown lines with their numbers, and a mark wherever code is left out.
func (e *excerpt) listing(path string) string {
	var out strings.Builder
	lines, next := e.code.file(path).lines, 0
	markGap := func(skipped []string) {
		if slices.ContainsFunc(skipped, func(line string) bool { return line != "" }) {
			out.WriteString("...\n")
		}
	}
	for _, number := range slices.Sorted(maps.Keys(e.lines[path])) {
		markGap(lines[next : number-1])
		fmt.Fprintf(&out, "%d| %s\n", number, termtext.Lines(lines[number-1]))
		next = number
	}
	markGap(lines[next:])
	return out.String()
}

func (e *excerpt) String() string {
	var out strings.Builder
	for _, path := range e.paths {
		fmt.Fprintf(&out, "\nFile: %s\n%s", termtext.Line(path), e.listing(path))
	}
	return out.String()
}
