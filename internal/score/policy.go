// Package score matches findings to labels and works out the figures. It does no I/O.
//
// There is one matcher; a policy is data that tells it which finding fits
// which label, and what a finding that hits nothing costs.
package score

import (
	"fmt"
	"slices"
	"strings"
)

// A Policy is one set of rules for matching.
type Policy struct {
	Name string
	cwes cweRule
	// lines says which lines of a finding must come within tolerance of the label's.
	lines     lineRule
	tolerance int
	// collapse makes all the findings on one line a single finding.
	collapse bool
	// splitCWEs makes each CWE of a finding a finding, and sets aside one with none.
	splitCWEs bool
	// Strays that fit no label, and repeats of a hit, are false or else cost nothing.
	straysAreFalse, repeatsAreFalse bool
	falseFlag                       falseFlagRule
	// meanOverCategories gives the run a score: the mean of each category's TPR − FPR.
	meanOverCategories bool
}

type cweRule int

const (
	sameFamily cweRule = iota
	sameCWE
	anyCWE
)

type lineRule int

const (
	firstLine lineRule = iota
	// ownOrBuiltLines is the finding's whole range, or the line that builds its value.
	ownOrBuiltLines
	anyLine
)

// A falseFlagRule says how many false positives several wrong findings make.
type falseFlagRule int

const (
	perFinding falseFlagRule = iota
	perLine
	perLabel
)

// Strict is the policy that is shown beside every other.
var Strict = &Policy{Name: "strict", cwes: sameFamily, lines: ownOrBuiltLines, straysAreFalse: true, falseFlag: perLine}

var policies = []*Policy{
	{Name: "oracle", cwes: sameFamily, lines: firstLine, falseFlag: perFinding, tolerance: 5},
	{Name: "meta", cwes: anyCWE, lines: firstLine, collapse: true, straysAreFalse: true, falseFlag: perLine},
	{Name: "owasp", cwes: sameCWE, lines: anyLine, falseFlag: perLabel, meanOverCategories: true},
	{Name: "realvuln", cwes: sameCWE, lines: firstLine, tolerance: 10, splitCWEs: true, straysAreFalse: true, repeatsAreFalse: true},
	Strict,
}

// PolicyNames lists the policies.
func PolicyNames() []string {
	names := make([]string, len(policies))
	for i, policy := range policies {
		names[i] = policy.Name
	}
	return names
}

// PolicyNamed finds a policy.
func PolicyNamed(name string) (*Policy, error) {
	i := slices.Index(PolicyNames(), strings.ToLower(name))
	if i < 0 {
		return nil, fmt.Errorf("unknown policy %q: it must be one of %s", name, strings.Join(PolicyNames(), ", "))
	}
	return policies[i], nil
}

// FlagsLabels reports whether a false flag is a safe label, wherever in its file the finding is.
func (p *Policy) FlagsLabels() bool { return p.falseFlag == perLabel }
