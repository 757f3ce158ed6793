package score

import (
	"math"

	"assay/internal/runfile"
)

// A span is a closed range of lines. Line 0 stands for a finding that names none.
type span struct{ first, last int }

var wholeFile = span{0, math.MaxInt}

// distance is the number of lines between two spans; 0 if they meet.
func (s span) distance(other span) int { return max(0, s.first-other.last, other.first-s.last) }

func labelSpan(label *runfile.Label) span {
	if label.Line == 0 {
		return wholeFile
	}
	return span{label.Line, label.LastLine()}
}

// A spanIndex finds the spans that meet a given one. The spans are in order of
// their first lines, and stand for a balanced tree whose root is the middle one.
type spanIndex struct {
	spans []span
	// reach holds the greatest last line in each subtree.
	reach []int
}

func newSpanIndex(spans []span) spanIndex {
	index := spanIndex{spans, make([]int, len(spans))}
	index.measure(0, len(spans))
	return index
}

func (x spanIndex) measure(from, to int) int {
	if from >= to {
		return 0
	}
	root := (from + to) / 2
	x.reach[root] = max(x.spans[root].last, x.measure(from, root), x.measure(root+1, to))
	return x.reach[root]
}

// meeting appends the index of every span that meets s.
func (x spanIndex) meeting(s span, found []int) []int { return x.search(s, 0, len(x.spans), found) }

func (x spanIndex) search(s span, from, to int, found []int) []int {
	root := (from + to) / 2
	if from >= to || x.reach[root] < s.first {
		return found
	}
	found = x.search(s, from, root, found)
	if x.spans[root].first > s.last {
		return found
	}
	if x.spans[root].last >= s.first {
		found = append(found, root)
	}
	return x.search(s, root+1, to, found)
}
