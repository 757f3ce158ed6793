package blind

import (
	"iter"
	"strings"
	"unicode"
)

type set map[string]bool

func setOf(list string) set {
	members := set{}
	for member := range strings.FieldsSeq(list) {
		members[member] = true
	}
	return members
}

func isNameRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// words yields each longest run of the given runes, with its offset.
func words(text string, belongs func(rune) bool) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		start := -1
		for i, r := range text {
			switch inside := belongs(r); {
			case inside && start < 0:
				start = i
			case !inside && start >= 0:
				if !yield(start, text[start:i]) {
					return
				}
				start = -1
			}
		}
		if start >= 0 {
			yield(start, text[start:])
		}
	}
}

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// nameParts splits a name in any convention into its words and numbers.
func nameParts(name string) []span {
	var parts []span
	for start := 0; start < len(name); {
		end := partEnd(name, start)
		if end > start {
			parts = append(parts, span{start, end})
		}
		start = max(end, start+1)
	}
	return parts
}

// partEnd returns start itself where no word or number begins there.
func partEnd(name string, start int) int {
	skip := func(i int, belongs func(byte) bool) int {
		for i < len(name) && belongs(name[i]) {
			i++
		}
		return i
	}
	if end := skip(start, isDigit); end > start {
		return end
	}
	capitalsEnd := skip(start, isUpper)
	end := skip(capitalsEnd, isLower)
	// The last capital of XSSFilter starts the next word; the i of SQLi does not.
	if capitalsEnd-start > 1 && end-capitalsEnd > 1 {
		return capitalsEnd - 1
	}
	return end
}
