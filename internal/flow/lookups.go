package flow

import (
	"strings"

	"assay/internal/lazyregexp"
)

var lookupName = lazyregexp.New(`(?i)^(?:get|find|fetch|load)\w*(?:by_?(?:id|pk|uuid|slug|email|username)|where$)`)

// isLookup reports whether an unknown call is named like one that finds a record
// by its key, such as findById. The record is not made of the key.
func isLookup(name string) bool {
	return len(name) >= len("getById") && strings.IndexByte("gflGFL", name[0]) >= 0 && lookupName.MatchString(name)
}
