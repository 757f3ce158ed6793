package flow

import (
	"slices"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/model"
)

// maxInnerEntries bounds the nested functions and handlers that one root runs.
const maxInnerEntries = 5000

// entry is what an analysis knows of the function that it started from.
type entry struct {
	// started is the root, or a function inside it that runs as an entry of its own.
	root, started *function
	isHandler     bool
	// closures are the functions written in the root, as it made them.
	closures []*object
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
	at := bottom.fn.File.Locate(ir.Span{Start: bottom.fn.Span.Start})
	if notes := a.outcome.notes; len(notes) == 0 || notes[len(notes)-1].Location != at {
		a.outcome.notes = append(notes, Note{Location: at, Reason: "the work limit was reached, so some calls were not followed"})
	}
}

// maxRefinements is how often a root is run again to check its own findings.
const maxRefinements = 2

// analyse runs a root. If a quick run finds a flow, it is repeated with more
// to spare, and enters the callees that the flow was only assumed to pass through.
func (fn *function) analyse() *outcome {
	found, doubtful := fn.analyseOnce(nil), map[*function]bool{}
	for refinements := 0; refinements < maxRefinements && len(found.skipped) > 0; refinements++ {
		known, hasFlow := len(doubtful), false
		for _, h := range found.hits {
			hasFlow = hasFlow || h.taint != nil
			for s := h.trail(); s != nil; s = s.previous {
				if s.verb == stepSkipped && !s.owner.Abstract {
					doubtful[s.owner] = true
				}
			}
		}
		if !hasFlow || refinements > 0 && len(doubtful) == known {
			break
		}
		found = fn.analyseOnce(doubtful)
	}
	return found
}

func (h *hit) trail() *step {
	if h.taint == nil {
		return nil
	}
	return h.taint.trail
}

func (fn *function) analyseOnce(doubtful map[*function]bool) *outcome {
	a := fn.module.program.newAnalysis(entryMode, fn.module)
	a.root, a.doubtful, a.outcome = fn, doubtful, &outcome{}
	a.runEntry(fn.closure, fn.roles)

	// What the root registered or left uncalled runs later, from the state that the root leaves.
	type pending struct {
		closure *object
		after   *state
	}
	var closures []pending
	handled := map[*function]bool{}
	for count := 0; count < maxInnerEntries; count++ {
		for _, closure := range a.closures {
			closures = append(closures, pending{closure, a.state})
		}
		a.closures = nil
		for i := range a.handlers {
			if a.handlers[i].after == nil {
				a.handlers[i].after = a.state
			}
		}
		switch {
		case len(a.handlers) > 0:
			next := a.handlers[0]
			a.handlers = a.handlers[1:]
			if a.state = a.fork(next.after); next.closure.fn.closure != nil && (next.closure.self == nil || next.closure.fn.Kind == ir.Lambda) {
				next.after, next.closure = nil, next.closure.fn.closure
				a.outcome.registered = append(a.outcome.registered, next.withDecorators(a))
			} else {
				handled[next.closure.fn] = true
				a.runEntry(next.closure, []role{next.withDecorators(a).role})
			}
		case len(closures) > 0:
			next := closures[0]
			closures = closures[1:]
			if inner := next.closure.fn; inner.wanted && !handled[inner] && (!a.wasEntered[inner] || inner.Public || inner.Class != nil) {
				handled[inner], a.state = true, a.fork(next.after)
				a.runEntry(next.closure, nil)
			}
		default:
			count = maxInnerEntries
		}
	}
	return a.outcome
}

// runEntry runs a function whose caller is out of view.
func (a *analysis) runEntry(closure *object, roles []role) {
	fn := closure.fn
	a.budget = budget{limit: maxSteps + 4*len(fn.Instrs), skippedAny: fn.closure == nil}
	a.site, a.entered, a.started = site{fn.File, fn.Span}, nil, fn
	a.frame = &frame{fn: fn, closure: closure, env: closure.env}
	a.state.output = ""

	self := closure.self
	if self == nil {
		self = a.receiverFor(closure, unknown)
	}
	roles = append(slices.Clip(roles), a.declaredRoles(closure)...)
	f := a.newFrame(closure, self)
	for _, r := range roles {
		f.role = append(f.role, r.model)
	}
	a.isHandler = len(roles) > 0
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
}

func (a *analysis) noteLeak(result *value, f *frame) {
	found := leak{fn: f.fn}
	found.spills = slices.ContainsFunc(result.refs, func(o *object) bool {
		return o.typ != nil && o.typ.givesSources && o.kind == dataObject && !slices.ContainsFunc(f.params, func(v *value) bool { return slices.Contains(v.refs, o) })
	})
	if a.sawSource {
		holders := append([]*value{f.self}, f.params...)
		if a.globals != nil {
			holders = append(holders, a.globals.value)
		}
		found.returned = a.liveIn(result)
		found.spills = found.spills || slices.ContainsFunc(holders, func(v *value) bool {
			return slices.ContainsFunc(a.liveIn(v), func(t *taint) bool { return t.isFirstHand(f.fn) })
		})
	}
	if found.spills || len(found.returned) > 0 {
		a.outcome.leaks = append(a.outcome.leaks, found)
	}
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
	return handled && passes <= 2
}

// liveIn returns the taints in a value that are worth following, with what guards have proved of them.
func (a *analysis) liveIn(v *value) []*taint {
	sealed := a.state.facts.seal(tainted(a.deep(v))).taints
	return slices.DeleteFunc(slices.Clone(sealed), func(t *taint) bool { return !t.isLive(a.program.numbersCount) })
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
		if r.model.Handler.Params != 0 && !declared.isInjected() && !r.saysNumeric(param.Name) && a.guessParam(param, nil, false) == nil {
			return source(r.model.Handler.Params)
		}
	}
	if declared == nil {
		if guessed := a.guessParam(param, nil, true); guessed != nil {
			return guessed
		}
	}
	if len(roles) > 0 || declared.isInjected() || param.Numeric || fn.modelled != nil || fn.name == "" && !fn.Public {
		return a.typed(a.guessSource(param), m, param.Type)
	}
	if guessed := a.guessSource(param); guessed != unknown {
		return a.typed(guessed, m, param.Type)
	}
	return source(model.Parameter)
}

func (a *analysis) paramModels(param *ir.ParamDecl) []*model.Model {
	return slices.DeleteFunc(slices.Clone(a.program.params[param.Name]), func(m *model.Model) bool {
		return m.File != nil && !m.File.MatchString(a.site.file.Path)
	})
}

// guessParam types a parameter by its name, or returns otherwise.
func (a *analysis) guessParam(param *ir.ParamDecl, otherwise *value, withSources bool) *value {
	var v *value
	for _, m := range a.paramModels(param) {
		if m.Returns != "" {
			v = join(v, a.someInstance(a.program.root.at(m.Returns).value().refs[0]).value.opened())
		}
	}
	switch {
	case v == nil:
		return otherwise
	case withSources:
		return v.withTaints(a.guessSource(param).taints)
	}
	return v
}

func (a *analysis) guessSource(param *ir.ParamDecl) *value {
	for _, m := range a.paramModels(param) {
		if m.Source != 0 {
			return tainted([]*taint{a.newTaint(m.Source, a.siteIdentity().with(param.Name), stepParameter, param.Name)})
		}
	}
	return unknown
}
