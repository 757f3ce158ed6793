package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// middlewareSteps is the work that one middleware gets to show what it checks.
const middlewareSteps = 2000

// A screening is what the middleware in front of a handler has shown of a request.
// Data has the same identity wherever it is read, so the facts hold in the handler's own run.
type screening struct {
	proved facts
	// deferred holds once the program has asked for the validators' verdict.
	deferred facts
	// supplied holds the parameters that a decorator fills, with the kinds of data in each.
	supplied map[string]model.Kinds
}

// screen runs a middleware on a request of those types, and adds what holds wherever it lets the request proceed.
func (a *analysis) screen(known screening, middleware *value, types []string) screening {
	if a.sketch != nil || len(middleware.refs) != 1 || len(types) == 0 {
		return known
	}
	state, spent, outer, found := a.state, a.budget, a.entry, *a.outcome
	defer func() { a.state, a.budget, a.entry, *a.outcome = state, spent, outer, found }()
	a.state, a.budget = a.fork(state), budget{limit: middlewareSteps}
	a.hits, a.wasEntered, a.proceeded, a.deferred = hitSet{}, nil, nil, known.deferred

	c := &call{}
	for _, name := range types {
		c.args = append(c.args, a.someInstance(a.program.root.at(name).value().refs[0]).value.opened())
	}
	if o := middleware.refs[0]; o.kind == closureObject {
		a.enter(o, c)
	} else {
		a.callValue(middleware, c)
		if o.kind == dataObject && a.state != nil { // a library's validator refuses the request or passes it on
			a.proceeded = append(a.proceeded, a.state.facts)
		}
	}
	if len(a.proceeded) > 0 {
		known.proved = known.proved.and(commonFacts(a.proceeded))
	}
	known.deferred = a.deferred
	return known
}

// A rehearsal is a run of a handler's decorators that stops where they call the handler.
type rehearsal struct {
	handler  *function
	supplied map[string]model.Kinds
}

// screenWrapper runs what the project's decorators made of a handler, and adds what they check and supply.
func (a *analysis) screenWrapper(r role, wrapper *object, handler *function) screening {
	if a.sketch != nil || a.rehearsal != nil || r.pattern == "" {
		return r.screening
	}
	state, spent, outer, found, at := a.state, a.budget, a.entry, *a.outcome, a.site
	defer func() { a.state, a.budget, a.entry, *a.outcome, a.site = state, spent, outer, found, at }()
	a.state, a.budget = a.fork(state), budget{limit: middlewareSteps}
	a.hits, a.wasEntered, a.proceeded, a.sawSource = hitSet{}, nil, nil, true
	a.rehearsal = &rehearsal{handler, map[string]model.Kinds{}}

	c := &call{}
	if a.takesExplicitSelf(handler) {
		c.args = append(c.args, unknown)
	}
	for i, param := range handler.Params {
		isTaken := slices.ContainsFunc(wrapper.fn.Params, func(own ir.ParamDecl) bool { return own.Name == param.Name })
		a.site = site{handler.File, param.Span}
		if i < len(r.model.Handler.Types) {
			c.args = append(c.args, a.entryParam(handler, i, []role{r}))
		} else if isTaken || r.hasVariable(param.Name) {
			c.keywords = append(c.keywords, keyword{param.Name, a.entryParam(handler, i, []role{r})})
		}
	}
	a.enter(wrapper, c)
	r.proved, r.supplied = r.proved.and(commonFacts(a.proceeded)), a.rehearsal.supplied
	return r.screening
}

// takesExplicitSelf reports a method whose wrapper is given the receiver as its first argument.
func (a *analysis) takesExplicitSelf(fn *function) bool {
	return fn.Kind == ir.MethodFunc && a.program.Traits.ExplicitSelf
}

// reachHandler ends a rehearsal's path, noting what holds there and what the handler is given.
func (a *analysis) reachHandler(c *call) *value {
	a.proceeded = append(a.proceeded, a.state.facts)
	for i, param := range a.rehearsal.handler.Params {
		given := nth(c.args, i, nil)
		if named := slices.IndexFunc(c.keywords, func(kw keyword) bool { return kw.name == param.Name }); named >= 0 {
			given = c.keywords[named].value
		}
		if given == nil || param.Kind != ir.Positional {
			continue
		}
		kinds := a.rehearsal.supplied[param.Name]
		for _, t := range a.deep(given) {
			kinds |= t.kinds
		}
		a.rehearsal.supplied[param.Name] = kinds
	}
	a.state = nil
	return unknown
}

// suppliedKinds returns the kinds of data that decorators put in a parameter, if they do on every route.
func suppliedKinds(roles []role, param string) (kinds model.Kinds, isSupplied bool) {
	for _, r := range roles {
		given, ok := r.supplied[param]
		if !ok {
			return 0, false
		}
		kinds |= given
	}
	return kinds, len(roles) > 0
}

// assumeScreened starts a handler with what holds on every route that leads to it.
func (a *analysis) assumeScreened(roles []role) {
	var proved, deferred []facts
	for _, r := range roles {
		proved, deferred = append(proved, r.proved), append(deferred, r.deferred)
	}
	a.state.facts, a.deferred = a.state.facts.and(commonFacts(proved)), commonFacts(deferred)
}

func commonFacts(paths []facts) facts {
	if len(paths) == 0 {
		return nil
	}
	all := paths[0]
	for _, more := range paths[1:] {
		all = all.common(more)
	}
	return all
}
