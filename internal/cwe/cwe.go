// Package cwe reads CWE names, and says which of them describe the same flaw.
package cwe

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"assay/internal/lazyregexp"
)

var (
	wholeName = lazyregexp.New(`(?i)^(?:cwe[\s_:\p{Pd}]*)?0*([1-9]\d{0,5})(?:\.0+|\s*:.*|\s+[-(\pL].*)?$`)
	mention   = lazyregexp.New(`(?i)cwe[\s_:\p{Pd}]*0*([1-9]\d{0,5})`)
	separator = lazyregexp.New(`[+,;|/]`)
)

// ErrMalformed means that a text names no CWE.
var ErrMalformed = errors.New(`not a CWE: write one such as "CWE-89"`)

// Parse reads one CWE as people write it: "CWE-89", "cwe-089", "89" or
// "CWE-89: SQL injection".
func Parse(text string) (int, error) {
	match := wholeName.FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return 0, fmt.Errorf("%q is %w", text, ErrMalformed)
	}
	return strconv.Atoi(match[1])
}

// ParseList reads one or more CWEs, such as "CWE-95+CWE-79" or "20, 22".
func ParseList(text string) ([]int, error) {
	if id, err := strconv.ParseUint(strings.TrimPrefix(text, "CWE-"), 10, 16); err == nil && id > 0 {
		return []int{int(id)}, nil // the usual spelling, without the cost of the patterns
	}
	var ids []int
	for _, part := range separator.Split(text, -1) {
		id, err := Parse(part)
		if err != nil {
			// A CWE's title may hold separators of its own.
			if _, err := Parse(text); err != nil {
				return nil, err
			}
			return Mentioned(text), nil
		}
		ids = Union(Union(ids, []int{id}), Mentioned(part))
	}
	return ids, nil
}

// Mentioned returns the CWEs that free text names with their prefix.
func Mentioned(text string) []int {
	var ids []int
	for _, match := range mention.FindAllStringSubmatch(text, -1) {
		id, _ := strconv.Atoi(match[1]) // the pattern admits only digits
		ids = Union(ids, []int{id})
	}
	return ids
}

// Union appends to ids those of more that it lacks.
func Union(ids, more []int) []int {
	for _, id := range more {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// Name spells CWEs, as in "CWE-95, CWE-94".
func Name(ids ...int) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = "CWE-" + strconv.Itoa(id)
	}
	return strings.Join(names, ", ")
}
