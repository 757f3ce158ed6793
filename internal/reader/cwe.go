package reader

import (
	"slices"
	"strconv"
	"strings"

	"assay/internal/lazyregexp"
)

var (
	// A tag names a CWE at its start; a title after the number may mention others.
	cweTag = lazyregexp.New(`(?i)^\s*(?:external/cwe/)?cwe[-_: ]*(\d{1,6})\b`)
	// A field that is known to hold CWEs may also give bare numbers, and several in one string.
	cweField = lazyregexp.New(`(?i)(?:^|[,;/|])\s*(?:external/cwe/)?(?:cwe[-_: ]*(\d{1,6})\b|(\d{1,6})\s*(?:$|:|\b))`)
)

// appendCWEs adds the CWEs in fields that are meant to hold them.
func appendCWEs(cwes []int, fields []string) []int {
	for _, field := range fields {
		for _, match := range cweField.FindAllStringSubmatch(field, -1) {
			cwes = appendCWE(cwes, match[1]+match[2])
		}
	}
	return cwes
}

// appendTaggedCWEs adds the CWEs among tags of any kind.
func appendTaggedCWEs(cwes []int, tags []string) []int {
	for _, tag := range tags {
		if match := cweTag.FindStringSubmatch(tag); match != nil {
			cwes = appendCWE(cwes, match[1])
		}
	}
	return cwes
}

func appendCWE(cwes []int, digits string) []int {
	cwe, err := strconv.Atoi(digits)
	if err != nil || cwe == 0 || slices.Contains(cwes, cwe) {
		return cwes
	}
	return append(cwes, cwe)
}

// A CWEMap gives rules their CWEs. A key that ends in * covers every rule
// with that prefix, and the longest key that fits is taken.
type CWEMap map[string][]int

func (m CWEMap) lookup(rule string) ([]int, bool) {
	if cwes, ok := m[rule]; ok {
		return cwes, true
	}
	best := ""
	for key := range m {
		if prefix, ok := strings.CutSuffix(key, "*"); ok && strings.HasPrefix(rule, prefix) && len(key) > len(best) {
			best = key
		}
	}
	return m[best], best != ""
}

// Remap replaces the CWEs of the findings whose rules are in the map.
func (r *Report) Remap(cwes CWEMap) { r.remap(cwes, true) }

// FillCWEs is Remap for only those findings that have no CWE.
func (r *Report) FillCWEs(cwes CWEMap) { r.remap(cwes, false) }

func (r *Report) remap(cwes CWEMap, replace bool) {
	if len(cwes) == 0 {
		return
	}
	type entry struct {
		cwes   []int
		mapped bool
	}
	byRule := map[string]entry{}
	for i := range r.Findings {
		f := &r.Findings[i]
		e, ok := byRule[f.Rule]
		if !ok {
			e.cwes, e.mapped = cwes.lookup(f.Rule)
			byRule[f.Rule] = e
		}
		if e.mapped && (replace || len(f.CWEs) == 0) {
			f.CWEs = e.cwes
		}
	}
}
