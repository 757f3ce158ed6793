package routeauth

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/words"
)

// The names of a router's methods and options, in lower case.
var (
	// orderedHooks guard only the routes that are registered after them.
	orderedHooks = words.Set{"use", "all"}
	hookMethods  = words.Set{
		"before_request", "before_app_request", "addhook", "middleware", "add_middleware", "include_router", "register_blueprint", "mount", "handle",
	}
	// narrowingMethods make a router, or a route, with a longer path or more middleware.
	narrowingMethods  = words.Set{"group", "route", "prefix", "path", "pathprefix", "basepath", "use", "with", "middleware", "all", "can", "register"}
	prefixOptions     = words.Set{"prefix", "url_prefix"}
	middlewareOptions = words.Set{
		"middleware", "middlewares", "dependencies", "prehandler", "prevalidation", "onrequest", "guards", "decorators", "options", "config",
		"permission_classes", "method_decorators", "view", "view_func", "endpoint", "handler",
	}
	// guardOptions guard a route with any value but one that turns them off.
	guardOptions = words.Set{"auth", "permission_callback", "permission"}
)

func isHook(call expr) bool {
	name := call.method()
	if call.decorates() {
		name = call.subject().method()
	}
	name = strings.ToLower(name)
	return orderedHooks.Has(name) || hookMethods.Has(name)
}

// hookTarget is the router on which a hook is called.
func hookTarget(hook expr) expr {
	if hook.decorates() {
		hook = hook.subject()
	}
	return hook.subject()
}

// A router is what a route gets from where it is registered.
type router struct {
	access
	// id tells routers of one file apart.
	id     identity
	prefix string
}

// A routerReader walks from a registration out through its chain of calls, its variables and its groups.
type routerReader struct {
	*reader
	router
	pattern string
	// position is where the route is registered, unless the order of hooks makes no difference.
	position uint32
	steps    int
}

// maxRouterSteps ends the walk where variables are defined by one another.
const maxRouterSteps = 200

func (r *routerReader) read(registration expr) {
	r.follow(registration.subject())
	for fn := registration.fn; fn != nil; fn = fn.Parent {
		if group := r.passedTo[r.closures[fn]]; group.isCall() && narrowingMethods.Has(strings.ToLower(group.method())) {
			r.follow(group)
		}
	}
}

func (r *routerReader) follow(e expr) {
	if r.steps++; r.steps > maxRouterSteps {
		return
	}
	switch id := e.identity(); {
	case id != identity{}:
		if r.id == (identity{}) {
			r.id = id
		}
		r.applyHooks(id)
		r.follow(r.assigned[id])
	case e.isCall():
		r.narrow(e)
		r.follow(e.subject())
	case e.instr().Code == ir.Typed, e.instr().Code == ir.Op:
		r.follow(e.subject())
	}
}

// narrow takes the prefix and the middleware from a call that makes a router.
func (r *routerReader) narrow(call expr) {
	method := strings.ToLower(call.method())
	for i, arg := range r.withOptions(call.args()) {
		text, isText := arg.text()
		switch {
		case isText && namesMiddleware(method):
			r.access = r.or(r.named(text))
		case isText && (prefixOptions.Has(arg.key) || i == 0 && narrowingMethods.Has(method)):
			r.prefix = text + "/" + r.prefix
		case arg.function() != nil: // the body of a group
		case arg.key != "" || narrowingMethods.Has(method):
			r.access = r.or(r.option(arg, namesMiddleware(method)))
		}
	}
}

// namesMiddleware reports a method or option whose strings are the names of middleware, as in Laravel.
func namesMiddleware(name string) bool { return name == "middleware" }

// withOptions puts the members of a map of options in its place.
func (r *reader) withOptions(args []member) []member {
	var flat []member
	for _, arg := range args {
		if members := r.members[arg.expr]; arg.key == "" && len(members) > 0 && members[0].key != "" {
			flat = append(flat, members...)
		} else {
			flat = append(flat, arg)
		}
	}
	return flat
}

func (r *routerReader) applyHooks(id identity) {
	for _, hook := range r.hooks {
		switch {
		case takes(hook, id): // the router is mounted in another
			r.access = r.or(r.hook(hook))
			if prefix, ok := hook.firstText(); ok {
				r.prefix = prefix + "/" + r.prefix
			}
			if parent := hookTarget(hook); parent.identity() != id {
				r.position = hook.instr().Span.Start
				r.follow(parent)
			}
		case hookTarget(hook).identity() == id && r.isCoveredBy(hook):
			r.access = r.or(r.hook(hook))
		}
	}
}

func (r *routerReader) isCoveredBy(hook expr) bool {
	if orderedHooks.Has(strings.ToLower(hook.method())) && hook.instr().Span.Start > r.position {
		return false
	}
	scope, isScoped := hook.firstText()
	if !isScoped || !strings.HasPrefix(scope, "/") {
		return true
	}
	return strings.HasPrefix(phrase(r.prefix+"/"+r.pattern), phrase(scope))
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
	marks := words.Set{".use(", ".Use(", ".Group(", ".With(", "before_", "addHook", "iddleware(", "include_router"}
	for _, file := range p.files {
		if !marks.OccursIn(file.Source) {
			continue
		}
		r := p.reader(file)
		if slices.ContainsFunc(r.hooks, func(hook expr) bool { return r.hook(hook).isGuarded() }) {
			return true
		}
	}
	return false
}
