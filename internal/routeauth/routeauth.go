// Package routeauth finds a route that lacks the authentication its siblings have.
//
// Which routes should be public is the application's choice, so the only
// evidence is inconsistency. The check is strict about what makes a sibling
// guarded and lenient about what excuses a route.
package routeauth

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/lang"
)

// minGuarded is how many guarded siblings make a convention.
const minGuarded = 2

type checker struct{}

// New returns the check.
func New() lang.Checker { return checker{} }

func (checker) Check(ctx context.Context, files []*ir.File, options lang.CheckOptions) (lang.CheckResult, error) {
	byFile := map[string][]finding.Route{}
	for _, r := range options.Routes {
		if !options.IsSupport(r.At.Path) {
			byFile[r.At.Path] = append(byFile[r.At.Path], r)
		}
	}
	var result lang.CheckResult
	code := newSources(files)
	for _, file := range slices.Sorted(maps.Keys(byFile)) {
		if len(byFile[file]) <= minGuarded {
			continue
		}
		routers := map[string][]route{}
		for _, r := range byFile[file] {
			described := code.describe(r)
			routers[described.router] = append(routers[described.router], described)
		}
		for _, router := range slices.Sorted(maps.Keys(routers)) {
			result.Findings = append(result.Findings, judge(routers[router], code.blanketLine(file, router))...)
		}
	}
	return result, ctx.Err()
}

// judge reports the odd ones among the routes of one router. Those after the line blanket are guarded all at once.
func judge(siblings []route, blanket int) []finding.Finding {
	var guarded, open []route
	for _, r := range siblings {
		switch {
		case r.guard != "":
			guarded = append(guarded, r)
		case !r.excused && r.At.Line < blanket:
			open = append(open, r)
		}
	}
	if len(guarded) < minGuarded || len(guarded) <= len(open) {
		return nil
	}
	// Where the guards only ask for a role, logging in is mostly enforced elsewhere, and reading needs no more.
	onlyRoles := count(guarded, func(r route) bool { return !r.asksRole }) == 0
	isRead := func(r route) bool { return !r.writes }
	readsAreGuarded := count(guarded, isRead) >= 3*count(open, isRead)
	var findings []finding.Finding
	for _, r := range open {
		if onlyRoles && (!r.writes || len(guarded) < 3*len(open)) || !r.writes && !r.sensitive && !readsAreGuarded {
			continue
		}
		findings = append(findings, r.report(guarded))
	}
	return findings
}

func count(routes []route, test func(route) bool) int {
	n := 0
	for _, r := range routes {
		if test(r) {
			n++
		}
	}
	return n
}

func (r route) report(guarded []route) finding.Finding {
	at, model := firstLine(r.At), guarded[0]
	return finding.Finding{
		Rule: "missing-authentication", Evidence: finding.UnsafeAPI, Location: at,
		Message: fmt.Sprintf("Missing authentication: %s has no guard, but %d routes beside it have one, such as %s", r.title(), len(guarded), model.guard),
		Flow: []finding.Step{
			{Location: firstLine(model.At), Note: model.title() + " is guarded by " + model.guard},
			{Location: at, Note: r.title() + " is not"},
		},
	}
}

func (r route) title() string {
	if title := strings.TrimSpace(r.Pattern); title != "" {
		return title
	}
	if r.Name != "" && r.Name[0] != '<' {
		return r.Name
	}
	return "a route"
}

// firstLine leaves out the body of a handler that is written inside its registration.
func firstLine(at finding.Location) finding.Location {
	if at.EndLine > at.Line {
		at.EndLine, at.EndColumn = at.Line, 0
	}
	return at
}
