package routeauth

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/words"
)

// The names of a router's methods and options, in lower case.
var (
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
	hooks, path := r.hooksOf(r.file), phrase(r.prefix+"/"+r.pattern)
	for _, guard := range hooks.guards[id] {
		if guard.from <= r.position && strings.HasPrefix(path, guard.scope) {
			r.access = r.or(guard.access)
		}
	}
	if mount, ok := hooks.mounts[id]; ok {
		r.access, r.position = r.or(r.hook(mount)), mount.instr().Span.Start
		if prefix, ok := mount.firstText(); ok {
			r.prefix = prefix + "/" + r.prefix
		}
		r.follow(hookTarget(mount))
	}
}
