// Package lazyregexp compiles a regular expression when it is first used.
// A run needs few of assay's patterns, and compiling them all takes longer
// than scanning a small file.
package lazyregexp

import (
	"regexp"
	"sync"
	"testing"
)

// A Regexp is safe for concurrent use. Its methods are those of [regexp.Regexp].
type Regexp struct {
	pattern  string
	once     sync.Once
	compiled *regexp.Regexp
}

// New takes a pattern that is known to be valid. A test binary compiles it at
// once, so that a mistake in it cannot wait for a user to find it.
func New(pattern string) *Regexp {
	r := &Regexp{pattern: pattern}
	if testing.Testing() {
		r.get()
	}
	return r
}

func (r *Regexp) get() *regexp.Regexp {
	r.once.Do(func() { r.compiled = regexp.MustCompile(r.pattern) })
	return r.compiled
}

// String returns the pattern.
func (r *Regexp) String() string { return r.pattern }

// MatchString reports whether s holds a match.
func (r *Regexp) MatchString(s string) bool { return r.get().MatchString(s) }

// Match reports whether b holds a match.
func (r *Regexp) Match(b []byte) bool { return r.get().Match(b) }

// FindString returns the first match.
func (r *Regexp) FindString(s string) string { return r.get().FindString(s) }

// FindStringIndex returns the bounds of the first match.
func (r *Regexp) FindStringIndex(s string) []int { return r.get().FindStringIndex(s) }

// FindStringSubmatch returns the first match and its groups.
func (r *Regexp) FindStringSubmatch(s string) []string { return r.get().FindStringSubmatch(s) }

// FindStringSubmatchIndex returns the bounds of the first match and its groups.
func (r *Regexp) FindStringSubmatchIndex(s string) []int { return r.get().FindStringSubmatchIndex(s) }

// FindAllString returns up to n matches.
func (r *Regexp) FindAllString(s string, n int) []string { return r.get().FindAllString(s, n) }

// FindAllStringIndex returns the bounds of up to n matches.
func (r *Regexp) FindAllStringIndex(s string, n int) [][]int { return r.get().FindAllStringIndex(s, n) }

// FindAllStringSubmatch returns up to n matches and their groups.
func (r *Regexp) FindAllStringSubmatch(s string, n int) [][]string {
	return r.get().FindAllStringSubmatch(s, n)
}

// FindAllStringSubmatchIndex returns the bounds of up to n matches and their groups.
func (r *Regexp) FindAllStringSubmatchIndex(s string, n int) [][]int {
	return r.get().FindAllStringSubmatchIndex(s, n)
}

// ReplaceAllString replaces each match with the expanded template.
func (r *Regexp) ReplaceAllString(s, template string) string {
	return r.get().ReplaceAllString(s, template)
}

// ReplaceAllStringFunc replaces each match with what replace makes of it.
func (r *Regexp) ReplaceAllStringFunc(s string, replace func(string) string) string {
	return r.get().ReplaceAllStringFunc(s, replace)
}

// Split cuts s at the matches into up to n pieces.
func (r *Regexp) Split(s string, n int) []string { return r.get().Split(s, n) }
