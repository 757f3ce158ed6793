package flow

import (
	"slices"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/model"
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

	// started is the root, or a function inside it that runs as an entry of its own.
	root, started *function
	isHandler     bool
	// closures are the functions written in the root, as it made them.
	closures []*object
	hits     []hit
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
	bottom := a.frame
	for bottom.caller != nil {
		bottom = bottom.caller
	}
	note := bottom.fn.note("the work limit was reached, so some calls were not followed")
	if notes := a.outcome.notes; len(notes) == 0 || notes[len(notes)-1] != note {
		a.outcome.notes = append(notes, note)
	}
}

func (fn *function) note(reason string) Note {
	return Note{Location: fn.File.Locate(ir.Span{Start: fn.Span.Start}), Reason: reason}
}

// maxRefinements is how often an entry is run again to check its own findings.
const maxRefinements = 2

// refine runs an entry. If a quick run finds a flow, it is repeated with more
// to spare, and enters the callees that the flow was only assumed to pass through.
func (a *analysis) refine(closure *object, run func()) {
	start, found, closures, handlers, sawSource := a.state, *a.outcome, a.closures, a.handlers, a.sawSource
	a.doubtful = nil
	for refinements := 0; ; refinements++ {
		fn := closure.fn
		a.state, a.hits, a.entered, a.started = a.fork(start), nil, nil, fn
		a.budget = budget{limit: maxSteps + 4*len(fn.Instrs), skippedAny: fn.closure == nil}
		a.site, a.frame = site{fn.File, fn.Span}, &frame{fn: fn, closure: closure, env: closure.env}
		a.state.output = ""
		run()
		if a.steps > maxOverrun*a.limit {
			a.outcome.notes = append(a.outcome.notes, fn.note("the function is past the limit on work, so some of it was not analysed"))
			break
		}
		if refinements == maxRefinements || len(a.outcome.skipped) == len(found.skipped) || a.doubtUsed >= maxDoubtSteps || !a.raiseDoubts() {
			break
		}
		*a.outcome, a.closures, a.handlers, a.sawSource = found, closures, handlers, sawSource
	}
	a.outcome.hits = append(a.outcome.hits, a.hits...)
}

// raiseDoubts adds the skipped callees on the hits' witnesses, and reports whether another run could differ.
func (a *analysis) raiseDoubts() bool {
	isNews := func(h hit) bool { return h.taint != nil && !a.program.settled[settledHit{h.site, h.handOver, h.rule}] }
	if !slices.ContainsFunc(a.hits, isNews) {
		return false
	}
	known, first := len(a.doubtful), a.doubtful == nil
	if first {
		a.doubtful = map[*function]bool{}
	}
	for _, h := range a.hits {
		for s := h.trail(); s != nil; s = s.previous {
			if s.verb == stepSkipped && !s.owner.Abstract && a.wasSkipped(s.owner) {
				a.doubtful[s.owner] = true
			}
		}
	}
	return first && a.skippedLive || len(a.doubtful) > known
}

// A settledHit is a flaw that an earlier round has checked and kept.
type settledHit struct {
	sink, handOver site
	rule           *model.Rule
}

func (a *analysis) wasSkipped(fn *function) bool { return slices.Contains(a.outcome.skipped, fn) }

func (h *hit) trail() *step {
	if h.taint == nil {
		return nil
	}
	return h.taint.trail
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
	a.assumeScreened(roles)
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

// A leak is untrusted data that a function hands to whoever calls it.
type leak struct {
	fn       *function
	returned []*taint
	spills   bool
	// globals are the shared variables that it sets to such data.
	globals []nameHash
}

func (a *analysis) noteLeak(result *value, f *frame) {
	found := leak{fn: f.fn}
	found.spills = slices.ContainsFunc(result.refs, func(o *object) bool {
		return o.typ != nil && o.typ.givesSources && o.kind == dataObject && !slices.ContainsFunc(f.params, func(v *value) bool { return slices.Contains(v.refs, o) })
	})
	if a.sawSource {
		holders := append([]*value{f.self}, f.params...)
		isOwn := func(v *value) bool {
			return slices.ContainsFunc(a.liveIn(v), func(t *taint) bool { return t.isFirstHand(f.fn) })
		}
		found.returned = slices.DeleteFunc(a.liveIn(result), func(t *taint) bool { return !t.isNear(4) })
		found.spills = found.spills || slices.ContainsFunc(holders, isOwn)
		for _, global := range a.read(a.scriptGlobals().refs[0]).fields {
			if isOwn(global.value) {
				found.globals = append(found.globals, a.program.hash(global.key.name))
			}
		}
	}
	if found.spills || len(found.returned)+len(found.globals) > 0 {
		a.outcome.leaks = append(a.outcome.leaks, found)
	}
}

// isNear reports whether data is within so many calls of its source. Further away, a value
// is mostly a large object that holds some of it, and whose users are the whole program.
func (t *taint) isNear(calls int) bool {
	for s := t.trail; s != nil; s = s.previous {
		switch s.verb {
		case stepShared:
			calls -= 2
		case stepSkipped, stepPassed, stepReturned:
			calls--
		default:
		}
	}
	return calls >= 0 && t.origin().owner == nil
}

// isFirstHand reports whether a function read the data itself, or from a helper, and passed it down
// at most once. What callees further down keep is mostly caches, which would taint the whole program.
func (t *taint) isFirstHand(fn *function) bool {
	handled, passes := false, 0
	for s := t.trail; s != nil; s = s.previous {
		handled = handled || s.file == fn.File && s.span.Start >= fn.Span.Start && s.span.End <= fn.Span.End
		if s.verb == stepPassed {
			passes++
		}
		if s.verb == stepShared || s.verb == stepSkipped && !handled {
			return false
		}
	}
	return handled && passes <= 2 && t.isNear(2) && (!t.guessed || t.isNear(0))
}

// liveIn returns the taints in a value that are worth following, with what guards have proved of them.
func (a *analysis) liveIn(v *value) []*taint {
	sealed := a.state.facts.seal(tainted(a.deep(v))).taints
	return slices.DeleteFunc(slices.Clone(sealed), func(t *taint) bool {
		// An archive is unpacked where it is read; elsewhere its entries' names only name resources.
		return !t.isLive(a.program.numbersCount) || t.kinds == model.Archive
	})
}

// entryParam is a parameter's value when no caller gives one.
func (a *analysis) entryParam(fn *function, index int, roles []role) *value {
	param, m := &fn.Params[index], fn.module
	declared := m.name(param.Type).node
	source := func(kinds model.Kinds) *value {
		if kinds&model.Remote != 0 {
			kinds |= a.program.kindsNamed(param.Name)
		}
		t := a.newTaint(kinds, a.siteIdentity().with(param.Name), stepParameter, param.Name)
		if kinds == model.Parameter {
			t.trail.owner = fn
		}
		if param.Numeric || kinds != model.Parameter && a.isNumericType(m, param.Type) {
			t.safety = numeric.Gains
		} else if declared != nil && declared == a.program.textType {
			t.safety.Lacks = model.Structure
		}
		return a.typed(tainted([]*taint{t}), m, param.Type)
	}
	for _, note := range param.Annotations {
		for _, described := range a.annotationModels(m, note) {
			if described.Source != 0 {
				v := source(described.Source)
				v.taints[0].safety, v.taints[0].member = v.taints[0].safety.With(described.Gains), len(note.Args) > 0
				return v
			} else if described.Returns != "" {
				return a.someInstance(a.program.root.at(described.Returns).value().refs[0]).value.opened()
			} else if described.Clean {
				return a.typed(unknown, m, param.Type)
			}
		}
	}
	for _, r := range roles {
		if types := r.model.Handler.Types; index < len(types) && types[index] != "_" && param.Kind == ir.Positional {
			return a.someInstance(a.program.root.at(types[index]).value().refs[0]).value.opened()
		}
	}
	for _, r := range roles {
		if r.model.Handler.PlainParams && param.Type != 0 {
			continue
		}
		if r.model.Handler.Params != 0 && !declared.isInjected() && !patternsSay(roles, param.Name, numericParams) && a.guessParam(fn, param, nil, false) == nil {
			v := source(r.model.Handler.Params)
			if patternsSay(roles, param.Name, segmentParams) {
				v = v.withTaints(mapTaints(v.taints, func(t *taint) { t.safety.Lacks |= model.CharOf('/') | model.Structure }))
			}
			return v
		}
	}
	if declared == nil {
		if guessed := a.guessParam(fn, param, nil, true); guessed != nil {
			return guessed
		}
	}
	if len(roles) > 0 || !a.root.followsParameters || declared.isInjected() || param.Numeric || fn.modelled != nil || fn.name == "" && !fn.Public {
		return a.typed(a.guessSource(fn, param), m, param.Type)
	}
	if guessed := a.guessSource(fn, param); guessed != unknown {
		return a.typed(guessed, m, param.Type)
	}
	return source(model.Parameter)
}

func (fn *function) paramModels(param *ir.ParamDecl) []*model.Model {
	return slices.DeleteFunc(slices.Clone(fn.module.program.params[param.Name]), func(m *model.Model) bool {
		return m.File != nil && !m.File.MatchString(fn.File.Path) ||
			m.Beside != nil && !slices.ContainsFunc(fn.Params, func(other ir.ParamDecl) bool { return slices.Contains(m.Beside, other.Name) })
	})
}

// guessParam types a parameter by its name, or returns otherwise.
func (a *analysis) guessParam(fn *function, param *ir.ParamDecl, otherwise *value, withSources bool) *value {
	var v *value
	for _, m := range fn.paramModels(param) {
		if m.Returns != "" {
			v = join(v, a.someInstance(a.program.root.at(m.Returns).value().refs[0]).value.opened())
		}
	}
	switch {
	case v == nil:
		return otherwise
	case withSources:
		return v.withTaints(a.guessSource(fn, param).taints)
	}
	return v
}

func (a *analysis) guessSource(fn *function, param *ir.ParamDecl) *value {
	for _, m := range fn.paramModels(param) {
		if m.Source != 0 {
			return tainted([]*taint{a.newTaint(m.Source, a.siteIdentity().with(param.Name), stepParameter, param.Name)})
		}
	}
	return unknown
}
