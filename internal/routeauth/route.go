package routeauth

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/words"
)

// A route is a finding.Route with what its code says about access.
type route struct {
	finding.Route
	// own is what the route itself has, and router what it shares with others.
	own    access
	router router
	// verbs are the words that say how it is requested.
	verbs string
	// path is the phrase of its whole path, and about adds its handler's name.
	path, about string
	// onlyShowsPage marks a handler that fetches and changes nothing.
	onlyShowsPage bool
}

func (r *route) access() access { return r.own.or(r.router.access) }

func (p *project) describe(found finding.Route, at, handlerAt *ir.File) *route {
	r := &route{Route: found, verbs: lastName(found.Registrar)}
	reader := p.reader(at)
	var handlers []*ir.Func
	if fn := p.outline(handlerAt).functions[found.Handler]; fn != nil {
		handlers = append(handlers, fn)
		r.readDeclaration(p.reader(handlerAt), fn)
	}
	if call := reader.registration(found, handlers); call.isCall() {
		handlers = append(handlers, r.readRegistration(reader, call)...)
	} else {
		for _, annotation := range found.Wrappers {
			r.own = r.own.or(p.named(annotation))
		}
	}
	for _, fn := range handlers {
		r.own, r.onlyShowsPage = r.own.or(p.handler(fn)), onlyShowsPage(fn)
	}
	r.path = phrase(parameter.ReplaceAllString(r.router.prefix+"/"+r.Pattern, ""))
	r.about = strings.TrimSpace(r.path + " " + phrase(r.Name))
	// A login page also looks at credentials and refuses, but sets no example.
	if r.own.by == ownTest && entrance.MatchString(r.about) {
		r.own.level = unclear
	}
	return r
}

// registration finds the call that registers a route, which may be one of its handler's decorators.
func (r *reader) registration(found finding.Route, handlers []*ir.Func) expr {
	if call, ok := r.calls[found.At]; ok {
		return call
	}
	for _, fn := range handlers {
		for _, decorator := range r.decorators(r.closures[fn]) {
			if decorator.isCall() && r.file.Locate(decorator.instr().Span).Line == found.At.Line {
				return decorator
			}
		}
	}
	return expr{}
}

// readRegistration returns the functions that the call may name as its handler, inside any adapter.
func (r *route) readRegistration(reader *reader, call expr) []*ir.Func {
	walk := routerReader{reader: reader, pattern: r.Pattern, position: call.instr().Span.End}
	if strings.Contains(r.Registrar, "gorilla/mux") {
		walk.position = math.MaxUint32
	}
	walk.read(call)
	r.router.access, r.router.id, r.router.prefix = walk.access, walk.id, walk.prefix+r.router.prefix

	args := call.args()
	if len(args) > 1 && args[0].key == "" && languageOf(r.At.Path) != ".js" {
		args = args[1:] // the path, which only router.route(path).get() gives elsewhere
	}
	if !reader.isDecorator[call] {
		reader.endpoint = reader.findEndpoint(args, r.Name)
	}
	for _, arg := range args {
		r.own = r.own.or(reader.option(arg, false))
	}
	r.verbs += " " + reader.verbsIn(call)
	for next := reader.chained[call]; next.isCall(); next = reader.chained[next] {
		r.readChained(reader, next)
	}
	if verb, pattern, ok := strings.Cut(r.Pattern, " /"); ok { // net/http's "POST /notes"
		r.verbs, r.Pattern = verb, "/"+pattern
	}
	if fn := reader.endpoint.function(); fn != nil {
		return []*ir.Func{fn}
	}
	name := reader.endpoint.spelling()
	if name == "" || lastName(name) == r.Name || languageOf(r.At.Path) == ".php" {
		return nil
	}
	r.Name = lastName(name)
	inner := reader.functionsNamed(name, reader.file)
	if len(inner) == 0 && reader.passedTo[reader.endpoint] != call {
		r.own = r.own.or(access{level: unclear})
	}
	return inner
}

// readChained reads a call on a registration's result, as in Route::get(…)->middleware('auth').
func (r *route) readChained(reader *reader, call expr) {
	switch strings.ToLower(call.method()) {
	case "middleware":
		for _, arg := range call.args() {
			r.own = r.own.or(reader.option(arg, true))
		}
	case "can":
		r.own = r.own.or(access{needsRole, "can"})
	case "withoutmiddleware":
		r.own = r.own.or(access{level: unclear})
	case "methods":
		r.verbs += " " + reader.verbsIn(call)
	}
}

// readDeclaration takes the verbs and the path that decorators and annotations give a handler and its class.
func (r *route) readDeclaration(reader *reader, fn *ir.Func) {
	for _, decorator := range reader.decorators(reader.closures[fn]) {
		if name := lastName(decorator.spelling()); name == "require_POST" {
			r.verbs += " post"
		} else if name == "api_view" || name == "require_http_methods" {
			r.verbs += " " + reader.verbsIn(decorator)
		}
	}
	if fn.Class == nil {
		return
	}
	for _, annotation := range fn.Class.Annotations {
		if len(annotation.Args) > 0 && annotation.Name != 0 && pathAnnotations.Has(strings.ToLower(lastName(fn.File.Names[annotation.Name][0].Name))) {
			r.router.prefix, _ = fn.File.Text(annotation.Args[0].Value)
		}
	}
	if r.At != r.Handler {
		return
	}
	// The method is a handler by what it overrides, so its class is what has a name and a path.
	r.Name = fn.Class.Name + "." + fn.Name
	for _, decorator := range reader.decorators(reader.outline.classes[fn.Class.Name]) {
		if decorator.isCall() && decorator.method() == "route" {
			r.Pattern, _ = decorator.firstText()
		}
	}
	for _, line := range reader.linesWith(".as_view(") {
		if wrappers, _, ok := strings.Cut(line, fn.Class.Name+".as_view("); ok && reader.named(wrappers).level != open {
			r.own = r.own.or(access{level: unclear})
		}
	}
}

var (
	pathAnnotations = words.Set{"requestmapping", "path", "controller", "route"}
	writingVerbs    = words.Set{"POST", "PUT", "PATCH", "DELETE"}
	// parameter matches the variable parts of a URL pattern.
	parameter = lazyregexp.New(`\(\?P<[^)]*\)|<[^>]*>|\{[^}]*\}|:\w+`)
)

// verbsIn lists the verbs that write, among a call's arguments and the lists in them.
func (r *reader) verbsIn(call expr) string {
	if !call.isCall() {
		return ""
	}
	var verbs []string
	for _, arg := range call.args() {
		for _, m := range append(slices.Clip(r.members[arg.expr]), arg) {
			text, _ := m.text()
			if verb := strings.ToUpper(cmp.Or(text, strings.TrimPrefix(m.spelling(), "http.Method"))); writingVerbs.Has(verb) {
				verbs = append(verbs, verb)
			}
		}
	}
	return strings.Join(verbs, " ")
}
