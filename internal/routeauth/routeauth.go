// Package routeauth finds a route that lacks the authentication its siblings have.
//
// Which routes should be public is the application's choice, so the only
// evidence is inconsistency. The check is strict about what makes a sibling
// guarded and lenient about what excuses a route.
//
// Data flow supplies the routes. Each is described from the IR around its
// registration (router.go, middleware.go) and from its handler (handler.go),
// and is then compared with ever wider circles of siblings (siblings.go).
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

type checker struct{}

// New returns the check.
func New() lang.Checker { return checker{} }

func (checker) Check(ctx context.Context, files []*ir.File, options lang.CheckOptions) (lang.CheckResult, error) {
	byLanguage := map[string][]finding.Route{}
	for _, r := range options.Routes {
		if language := languageOf(r.At.Path); !options.IsSupport(r.At.Path) {
			byLanguage[language] = append(byLanguage[language], r)
		}
	}
	var result lang.CheckResult
	for _, language := range slices.Sorted(maps.Keys(byLanguage)) {
		if routes := byLanguage[language]; len(routes) > minGuarded && ctx.Err() == nil {
			own := slices.DeleteFunc(slices.Clone(files), func(file *ir.File) bool {
				return languageOf(file.Path) != language || options.IsSupport(file.Path)
			})
			result.Findings = append(result.Findings, newProject(own).check(routes)...)
		}
	}
	return result, ctx.Err()
}

func (p *project) check(found []finding.Route) []finding.Finding {
	byPath := map[string]*ir.File{}
	for _, file := range p.files {
		// A page's scripts have its path too, and no routes.
		if known := byPath[file.Path]; known == nil || file.Main != nil {
			byPath[file.Path] = file
		}
	}
	var routes []*route
	for _, r := range found {
		if at, handlerAt := byPath[r.At.Path], byPath[r.Handler.Path]; at != nil && handlerAt != nil {
			routes = append(routes, p.describe(r, at, handlerAt))
		}
	}
	return p.judge(routes)
}

func (p *project) judge(routes []*route) []finding.Finding {
	var findings []finding.Finding
	var last *route
	siblings := p.newSiblings(routes)
	for _, r := range siblings.open {
		// Stacked decorators give one handler several paths, and one guard would mend them all.
		isAlias := last != nil && last.Handler == r.Handler && r.Handler.Path == r.At.Path && r.At.Line < r.Handler.Line
		if guarded := siblings.against(r); guarded != nil && !isAlias && !p.isGuardedByDefault(r) {
			findings, last = append(findings, r.report(guarded)), r
		}
	}
	return findings
}

// isGuardedByDefault reports a Django view in a project whose settings guard every view.
func (p *project) isGuardedByDefault(r *route) bool {
	switch {
	case !strings.HasPrefix(r.Registrar, "django.") && !strings.HasPrefix(r.Registrar, "rest_framework."):
		return false
	case len(p.linesWith("LoginRequiredMiddleware")) > 0:
		return true
	}
	file := p.files[slices.IndexFunc(p.files, func(file *ir.File) bool { return file.Path == r.Handler.Path })]
	return strings.Contains(file.Source, "rest_framework") && len(p.linesWith("DEFAULT_PERMISSION_CLASSES")) > 0
}

func (r *route) report(guarded []*route) finding.Finding {
	// A guard with a name makes the better example.
	model := guarded[max(0, slices.IndexFunc(guarded, func(r *route) bool { return r.access().by != ownTest }))]
	at, guard := firstLine(r.At), model.access().by
	return finding.Finding{
		Rule: "missing-authentication", Evidence: finding.UnsafeAPI, Location: at,
		Message: fmt.Sprintf("Missing authentication: %s has no guard, but %d routes beside it have one, such as %s", r.title(), len(guarded), guard),
		Flow: []finding.Step{
			{Location: firstLine(model.At), Note: model.title() + " is guarded by " + guard},
			{Location: at, Note: r.title() + " is not"},
		},
	}
}

func (r *route) title() string {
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
