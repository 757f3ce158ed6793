package flow

// middlewareSteps is the work that one middleware gets to show what it checks.
const middlewareSteps = 2000

// A screening is what the middleware in front of a handler has shown of a request.
// Data has the same identity wherever it is read, so the facts hold in the handler's own run.
type screening struct {
	proved facts
	// deferred holds once the program has asked for the validators' verdict.
	deferred facts
}

// screen runs a middleware on a request of those types, and adds what holds wherever it lets the request proceed.
func (a *analysis) screen(known screening, middleware *value, types []string) screening {
	if a.sketch != nil || len(middleware.refs) != 1 || len(types) == 0 {
		return known
	}
	state, spent, outer, found := a.state, a.budget, a.entry, *a.outcome
	defer func() { a.state, a.budget, a.entry, *a.outcome = state, spent, outer, found }()
	a.state, a.budget = a.fork(state), budget{limit: middlewareSteps}
	a.hits, a.wasEntered, a.proceeded, a.deferred = nil, nil, nil, known.deferred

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
	return screening{known.proved, a.deferred}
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
