package flow

import (
	"slices"

	"assay/internal/finding"
	"assay/internal/ir"
)

// maxInnerEntries bounds the nested functions and handlers that one root runs.
const maxInnerEntries = 20_000

// entry is what an analysis knows of the function that it started from.
type entry struct {
	// route holds the URL patterns of the running handler, a line each.
	route string
	// deferred is what validators prove if their verdict is good.
	deferred facts
	// proceeded holds the facts at each place where a middleware passed the request on.
	proceeded []facts
	rehearsal *rehearsal

	// started is the root, or a function inside it that runs as an entry of its own.
	root, started *function
	isHandler     bool
	// closures are the functions written in the root, as it made them.
	closures []*object
	hits     hitSet
	handlers []registration
	// decorators holds the names of the decorators seen on each function.
	decorators map[*function][]string
	entered    []*function
	wasEntered map[*function]bool
}

// An outcome is all that running one root found.
type outcome struct {
	hits   []hit
	routes []finding.Route
	// skipped are callees that were not entered; served were entered from a handler.
	skipped, served []*function
	reaching        []*function
	leaks           []leak
	registered      []registration
	handoffs        []handoff
	shares          []share
	reads           readSet
	readShared      bool
	notes           []Note
}

func (a *analysis) noteEntered(fn *function) {
	if a.mode != entryMode {
		return
	}
	if a.wasEntered == nil {
		a.wasEntered = map[*function]bool{}
	}
	a.wasEntered[fn] = true
	if !slices.Contains(a.entered[max(0, len(a.entered)-64):], fn) {
		a.entered = append(a.entered, fn)
	}
}

func (a *analysis) noteLimit() {
	if a.mode != entryMode || !a.sawSource {
		return
	}
	note := a.frame.outermost().fn.note("the work limit was reached, so some calls were not followed")
	if notes := a.outcome.notes; len(notes) == 0 || notes[len(notes)-1] != note {
		a.outcome.notes = append(notes, note)
	}
}

func (fn *function) note(reason string) Note {
	return Note{Location: fn.File.Locate(ir.Span{Start: fn.Span.Start}), Reason: reason}
}

// analyse runs a root: with the operands of a call that was handed off or, if that is nil, with unknown ones.
func (fn *function) analyse(given *call) *outcome {
	a := fn.module.program.newAnalysis(entryMode, fn.module)
	a.root, a.outcome = fn, &outcome{}
	if given != nil {
		a.refine(fn.closure, func() { a.runHandedOff(fn.closure, given) })
	} else {
		a.runEntry(fn.closure, fn.roles)
	}

	a.runInnerEntries()
	a.close()
	return a.outcome
}

// runInnerEntries runs what the root registered or left uncalled, each from the state that its maker left.
func (a *analysis) runInnerEntries() {
	type inner struct {
		closure *object
		after   *state
		roles   []role
	}
	var handlers, closures []*inner
	handled := map[*function]*inner{}
	for range maxInnerEntries {
		for _, r := range a.handlers {
			switch fn := r.closure.fn; {
			case a.standsAlone(r.closure):
				a.outcome.registered = append(a.outcome.registered, registration{r.withDecorators(a).role, fn.closure})
			case handled[fn] == nil || handled[fn].after == nil || handled[fn].closure.env != r.closure.env:
				handled[fn] = &inner{closure: r.closure, after: a.state}
				handlers = append(handlers, handled[fn])
				fallthrough
			default:
				handled[fn].roles = append(handled[fn].roles, r.withDecorators(a).role)
			}
		}
		for _, closure := range a.closures {
			closures = append(closures, &inner{closure: closure, after: a.state})
		}
		a.handlers, a.closures = nil, nil

		var next *inner
		if len(handlers) > 0 {
			next, handlers = handlers[0], handlers[1:]
		}
		for ; next == nil && len(closures) > 0; closures = closures[1:] {
			if fn := closures[0].closure.fn; fn.wanted && handled[fn] == nil && (!a.wasEntered[fn] || fn.Public || fn.Class != nil) {
				next, handled[fn] = closures[0], closures[0]
			}
		}
		if next == nil {
			return
		}
		a.state, next.after = a.fork(next.after), nil
		a.runEntry(next.closure, next.roles)
	}
	a.outcome.notes = append(a.outcome.notes, a.root.note("it holds more handlers and nested functions than are analysed"))
}

// standsAlone reports whether a registered handler owes nothing to the run that registered it, and so can be a root.
func (a *analysis) standsAlone(handler *object) bool {
	if handler.fn.closure == nil || len(handler.bound) > 0 {
		return false
	}
	if handler.self == nil || handler.fn.Kind == ir.Lambda || len(handler.self.refs) != 1 {
		return true
	}
	// An instance matters only for what it was given, such as a service to call.
	self, home := handler.self.refs[0], a.homeOf(handler)
	return self.class == nil || home != nil && !a.isInstance(self, home.value) || len(a.read(self).fields) == 0 && self.class == home
}

// runEntry runs a function whose caller is out of view.
func (a *analysis) runEntry(closure *object, roles []role) {
	a.refine(closure, func() { a.runUncalled(closure, roles) })
}

func (a *analysis) runUncalled(closure *object, roles []role) {
	fn := closure.fn
	self := closure.self
	if self == nil {
		self = a.receiverFor(closure, unknown)
	}
	registered := roles // only a registration shows what runs before the handler
	roles = append(slices.Clip(roles), a.declaredRoles(closure)...)
	f := a.newFrame(closure, self)
	a.route = ""
	for _, r := range roles {
		f.role = appendNew(f.role, r.model)
		if r.pattern != "" {
			a.route += r.pattern + "\n"
		}
	}
	a.isHandler = len(roles) > 0
	a.assumeScreened(registered)
	f.params = make([]*value, len(fn.Params))
	for i := range fn.Params {
		a.site.span = fn.Params[i].Span
		if f.params[i] = nth(closure.bound, i, nil); f.params[i] == nil {
			f.params[i] = a.entryParam(fn, i, roles)
		}
	}
	sourcesGiven := slices.ContainsFunc(f.params, func(v *value) bool { return len(v.taints) > 0 && v.taints[0].isLive(true) })
	top := a.frame
	a.frame = nil
	result := a.runToEnd(f)
	a.frame = top

	if a.sawSource {
		a.collectShares(f)
	}
	if !a.isHandler && !sourcesGiven {
		a.noteLeak(result, f)
	}
	if a.isHandler || a.sawSource {
		a.outcome.served = append(a.outcome.served, a.entered...)
	}
	if a.isHandler {
		a.outcome.served = append(a.outcome.served, fn)
		a.recordRoutes(fn, roles)
	}
}
