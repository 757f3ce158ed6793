package template

import (
	"slices"
	"strings"
)

// maxOpenTag bounds a directive or a list of attributes, whose end is known only once it has been read.
const maxOpenTag = 16 << 10

// A delimiter is a pair of marks around a tag.
type delimiter struct{ open, close string }

// eachTag calls visit with each tag and what is between its marks, and passes
// over the text in between. Where marks overlap, the longer must come first.
// visit returns where to go on, which is mostly the tag's end.
func (l *lowerer) eachTag(within region, delimiters []delimiter, visit func(open string, tag, inside region) int) {
	var firsts string
	for _, d := range delimiters {
		firsts += d.open[:1]
	}
	// A mark that is never closed is text, and looking for its end once is enough.
	delimiters = slices.Clone(delimiters)
	done := within.start
	for at := done; at < within.end; {
		next := strings.IndexAny(l.source[at:within.end], firsts)
		if next < 0 {
			break
		}
		at += next
		which := slices.IndexFunc(delimiters, func(d delimiter) bool { return strings.HasPrefix(l.source[at:within.end], d.open) })
		if which < 0 {
			at++
			continue
		}
		d := delimiters[which]
		start := at + len(d.open)
		length := strings.Index(l.source[start:within.end], d.close)
		if length < 0 {
			delimiters = slices.Delete(delimiters, which, which+1)
			continue
		}
		l.literal(region{done, at})
		done = min(within.end, visit(d.open, region{at, start + length + len(d.close)}, region{start, start + length}))
		at = done
	}
	l.literal(region{done, within.end})
}

func (l *lowerer) whole() region { return region{0, len(l.source)} }

// after returns the offset after the next mark, or the end of the source.
func (l *lowerer) after(from int, mark string) int {
	if at := strings.Index(l.source[from:], mark); at >= 0 {
		return from + at + len(mark)
	}
	return len(l.source)
}

// trimmed drops spaces, and the marks for whitespace control, from both ends.
func (l *lowerer) trimmed(r region, marks string) region {
	r.start = r.end - len(strings.TrimLeft(l.text(r), marks+" \t\n"))
	r.end = r.start + len(strings.TrimRight(l.text(r), marks+" \t\n"))
	return r
}
