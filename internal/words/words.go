// Package words reads names, whatever their spelling: the checks that judge code by what it is called share it.
package words

import (
	"slices"
	"strings"
	"unicode"
)

// Of splits an identifier, a path or a phrase into lower-case words, without digits.
func Of(name string) []string {
	var words []string
	for part := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsLetter(r) }) {
		start := 0
		for i := 1; i < len(part); i++ {
			if startsWord(part, i) {
				words, start = append(words, strings.ToLower(part[start:i])), i
			}
		}
		words = append(words, strings.ToLower(part[start:]))
	}
	return words
}

// startsWord finds the K in both apiKey and APIKey.
func startsWord(letters string, i int) bool {
	isUpper := func(i int) bool { return 'A' <= letters[i] && letters[i] <= 'Z' }
	return isUpper(i) && (!isUpper(i-1) || i+1 < len(letters) && !isUpper(i+1))
}

// A Set is a fixed list of words.
type Set []string

// Has reports whether word is in the set.
func (s Set) Has(word string) bool { return slices.Contains(s, word) }

// HasAny reports whether one of words is in the set.
func (s Set) HasAny(words []string) bool { return slices.ContainsFunc(words, s.Has) }

// OccursIn reports whether text holds a word of the set, even as part of a longer one.
func (s Set) OccursIn(text string) bool {
	return slices.ContainsFunc(s, func(word string) bool { return strings.Contains(text, word) })
}

// Ends reports whether text ends with a word of the set.
func (s Set) Ends(text string) bool {
	return slices.ContainsFunc(s, func(word string) bool { return strings.HasSuffix(text, word) })
}
