package routeauth

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/words"
)

// A hook is a call that adds middleware to a router, or mounts one in another. These are their names, in lower case.
var (
	// orderedHooks guard only the routes that are registered after them.
	orderedHooks = words.Set{"use", "all"}
	otherHooks   = words.Set{
		"before_request", "before_app_request", "addhook", "middleware", "add_middleware", "include_router", "register_blueprint", "mount", "handle",
	}
	// hookMarks spare most files the search.
	hookMarks = words.Set{".use(", ".Use(", "before_", "addHook", "iddleware(", "include_router"}
)

// hookCall is the call that names the hook, which for @app.before_request is a decorator.
func hookCall(hook expr) expr {
	if hook.decorates() {
		return hook.subject()
	}
	return hook
}

func hookName(hook expr) string { return strings.ToLower(hookCall(hook).method()) }

func hookTarget(hook expr) expr { return hookCall(hook).subject() }

func isHook(call expr) bool {
	return orderedHooks.Has(hookName(call)) || otherHooks.Has(hookName(call))
}

// A blanket is a guard on many routes of a router.
type blanket struct {
	access
	// scope is the phrase that their paths start with, and from the offset after which they are registered.
	scope string
	from  uint32
}

// fileHooks holds a file's hooks by the router that they bear on.
type fileHooks struct {
	guards map[identity][]blanket
	mounts map[identity]expr
}

func (p *project) hooksOf(file *ir.File) fileHooks {
	return remember(p.hooksByFile, file, func(*ir.File) fileHooks {
		r, found := p.reader(file), fileHooks{map[identity][]blanket{}, map[identity]expr{}}
		for _, hook := range r.hooks {
			target := hookTarget(hook).identity()
			for _, arg := range hook.args() {
				if id := arg.identity(); id != target {
					found.mounts[id] = hook
				}
			}
			if guard := r.blanketOf(hook); guard.isGuarded() {
				found.guards[target] = append(found.guards[target], guard)
			}
		}
		return found
	})
}

func (r *reader) blanketOf(hook expr) blanket {
	guard := blanket{access: r.hook(hook)}
	if scope, _ := hook.firstText(); strings.HasPrefix(scope, "/") {
		guard.scope = phrase(scope)
	}
	if orderedHooks.Has(hookName(hook)) {
		guard.from = hook.instr().Span.Start
	}
	return guard
}

// hook judges the middleware that a hook adds. Only a plain guard counts: many a
// hook loads the user and refuses nobody.
func (r *reader) hook(call expr) access {
	for _, arg := range call.args() {
		if found := r.option(member{arg.key, decorated(arg.expr)}, false); found.isGuarded() {
			return found
		}
	}
	return access{}
}

// guardsWholeRouters reports whether any hook of the project is a guard. It may cover routes in any file.
func (p *project) guardsWholeRouters() bool {
	return slices.ContainsFunc(p.files, func(file *ir.File) bool {
		return hookMarks.OccursIn(file.Source) && len(p.hooksOf(file).guards) > 0
	})
}
