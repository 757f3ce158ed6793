package hardcoded

import "strings"

// locate finds a literal's text in the source. Constants have no span, and an instruction's may cover only a name.
func locate(source string, l literal, name string) (start, end int, found bool) {
	const slack = 400
	from := min(int(l.near.Start), len(source))
	to := min(max(from, int(l.near.End)), len(source))
	// The same text may come twice, as a user's name and as the password.
	afterName := from + max(0, strings.Index(source[from:to], name))
	for _, origin := range []int{afterName, from} {
		if at := indexQuoted(source[origin:min(len(source), to+len(l.text)+slack)], l.text); at >= 0 {
			return origin + at, origin + at + len(l.text), true
		}
	}
	// Escapes or joined parts hide the text, so all from the first quote to the last counts.
	first, last := strings.IndexAny(source[from:to], quotes), strings.LastIndexAny(source[from:to], quotes)
	return from + first + 1, from + last, first < last
}

const quotes = "\"'`"

// indexQuoted returns where text first stands between quotes of any kind, or -1.
func indexQuoted(code, text string) int {
	first := -1
	for _, quote := range quotes {
		if at := strings.Index(code, string(quote)+text+string(quote)); at >= 0 && (first < 0 || at < first) {
			first = at + 1
		}
	}
	return first
}
