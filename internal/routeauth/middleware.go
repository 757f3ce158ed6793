package routeauth

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/words"
)

// A reader judges the expressions of one file.
type reader struct {
	*project
	*outline
	file *ir.File
	// endpoint is the handler among a registration's arguments, which is not middleware.
	endpoint expr
	judged   map[expr]access
}

func (p *project) reader(file *ir.File) *reader {
	return &reader{project: p, outline: p.outline(file), file: file, judged: map[expr]access{}}
}

// option judges an argument or a member, if its key is of the kind that holds middleware.
func (r *reader) option(m member, textCounts bool) access {
	switch key := strings.ToLower(m.key); {
	case guardOptions.Has(key):
		if m.value == ir.Null || m.value == ir.False {
			return access{declaredPublic, key}
		}
		return access{needsRole, key}.or(r.expression(m.expr, true))
	case key == "" || middlewareOptions.Has(key):
		return r.expression(m.expr, textCounts || namesMiddleware(key))
	}
	return access{}
}

// expression judges all the middleware that an expression names, lists or calls.
func (r *reader) expression(e expr, textCounts bool) access {
	if text, ok := e.text(); ok && textCounts {
		return r.named(text)
	}
	if e.value <= 0 || e == r.endpoint {
		return access{}
	}
	return remember(r.judged, e, func(expr) access {
		r.judged[e] = access{} // in case it is defined by itself
		return r.computed(e, textCounts)
	})
}

func (r *reader) computed(e expr, textCounts bool) access {
	var found access
	parts := r.members[e]
	switch {
	case e.function() != nil:
		return access{r.coded(e.function()), "a test before the handler"}
	case e.isCall():
		parts, textCounts = e.args(), false
		if e.subject().isCall() && e.method() == "" { // protect(key)(handler)
			parts = append(parts, member{"", e.subject()})
		}
	case e.instr().Code == ir.Get:
		parts = []member{{"", r.assigned[e.identity()]}}
	}
	if name := e.spelling(); name != "" {
		found = r.middleware(name, r.file)
	}
	for _, part := range parts {
		found = found.or(r.option(part, textCounts))
	}
	return found
}

// findEndpoint picks the handler out of a registration's arguments: the one
// with its name, or else the last that is not a call.
func (r *reader) findEndpoint(args []member, name string) expr {
	var last expr
	for pending := args; len(pending) > 0; {
		e := pending[0].expr
		switch pending = pending[1:]; {
		case e.value <= 0:
		case e.isCall() && e.method() != "as_view":
			pending = append(e.args(), pending...)
		case name != "" && lastName(e.spelling()) == name:
			return e
		case e.instr().Code == ir.Alloc:
			pending = slices.Concat(r.members[e], pending)
		default:
			last = e
		}
	}
	return last
}

var registrars = words.Set{"route", "get", "post", "put", "patch", "delete", "head", "options", "api_route", "websocket"}

// classHooks are the methods that frameworks run before each handler of a class.
var classHooks = words.Set{ir.Constructor, "dispatch", "dispatch_request", "prepare", "initial", "middleware", "get_permissions", "test_func"}

// class judges what a class of handlers declares for all of them, and what it inherits.
func (r *reader) class(name string, depth int) access {
	const maxDepth = 4
	class := r.outline.classes[name]
	var found access
	for _, decorator := range r.decorators(class) {
		found = found.or(r.decorator(decorator))
	}
	for _, m := range r.members[class] {
		switch hook := decorated(m.expr).function(); {
		case m.key == ir.Bases:
			base := lastName(m.spelling())
			found = found.or(r.named(base))
			if files := r.project.classes[base]; len(files) > 0 && depth < maxDepth {
				found = found.or(r.reader(files[0]).class(base, depth+1))
			}
		case hook == nil:
			if m.key != "" {
				found = found.or(r.option(m, false))
			}
		case classHooks.Has(m.key) && r.mayGuard(hook):
			found = found.or(access{level: unclear})
		}
	}
	return found
}

func (r *reader) mayGuard(hook *ir.Func) bool {
	if hook.Name == ir.Constructor || strings.Contains(hook.Name, "construct") {
		return strings.Contains(codeOf(hook), "middleware(") || strings.Contains(codeOf(hook), "authorize")
	}
	return hook.Name == "middleware" || r.coded(hook) != open || r.decorated(hook).level != open
}

// decorated judges the decorators of a function.
func (r *reader) decorated(fn *ir.Func) access {
	var found access
	for _, decorator := range r.decorators(r.closures[fn]) {
		found = found.or(r.decorator(decorator))
	}
	return found
}

// decorator judges one by its name, its options and the decorators that it applies.
func (r *reader) decorator(e expr) access {
	var found access
	name := lastName(e.spelling())
	// The name of a router, as in @auth.post(), says nothing of its routes.
	if !registrars.Has(name) && name != "permission_classes" {
		found = r.middleware(e.spelling(), r.file)
	}
	if !e.isCall() {
		return found
	}
	for _, arg := range e.args() {
		if arg.key != "" || name == "permission_classes" || name == "method_decorator" {
			found = found.or(r.option(arg, false))
		}
	}
	return found
}
