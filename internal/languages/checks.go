package languages

import "assay/internal/lang"

// Checks returns the analyses that look at a whole project, whatever its
// languages. They run after data flow, in this order.
func Checks() []lang.Checker {
	return []lang.Checker{}
}
