package flow

import (
	"slices"

	"assay/internal/finding"
	"assay/internal/model"
)

// A hit is a flaw that one run saw.
type hit struct {
	site
	// handOver is the running call that was given the finished text, if that is how it got here.
	handOver site
	// sink is the operation itself, where site is a call that leads to it.
	sink     site
	rule     *model.Rule
	evidence finding.Evidence
	// operation names the sink, and taint is nil where the operation is itself the flaw.
	operation string
	taint     *taint
	// owner is the function whose parameter is the data, if it is one.
	owner *function
}

// judge reports what a model finds wrong with an operation, and whether a guessed sink proved to be one.
func (x *application) judge(m *model.Model) (recognised bool) {
	if x.analysis.mode != entryMode {
		return false
	}
	if m.Flag != nil && x.sketch == nil && !x.frame.fn.module.tracedOnly && (m.Handler == nil || m.Selector != model.Call) {
		evidence := finding.Traced
		if x.isExcused(m) {
			evidence = finding.Forwarded
		}
		x.record(hit{site: x.site, rule: m.Flag, evidence: evidence, operation: x.operation()})
	}
	if m.Sink == nil || m.Handler != nil {
		return false
	}
	var values []*value
	for i := range m.At {
		values = append(values, x.readAll(&m.At[i])...)
	}
	if m.Sink.Shape == "argv" {
		values = x.commandParts(values)
	}
	for _, v := range values {
		recognised = x.checkSink(m, v) || recognised
	}
	return recognised && m.Sink.Guess != ""
}

func (x *application) operation() string {
	if x.node != nil {
		return x.node.shown()
	}
	return x.name
}

func (x *application) checkSink(m *model.Model, v *value) (reached bool) {
	sink, written := m.Sink, ""
	if sink.Stream {
		v, written = x.asText(v), x.state.output
		x.state.output = afterOutput(written, v.outline())
	}
	taints := v.taints
	if !sink.Shallow && sink.Shape != "text" {
		taints = x.deep(v)
	}
	for _, t := range taints {
		before := t.before
		if written != "" {
			before = extendOutline(written, before)
		}
		if sink.Guess != "" && (x.sketch == nil || hasLiteral(before)) && !x.looksLike(sink.Guess, before) {
			continue
		}
		reached = true
		safety := x.state.facts.safetyOf(t)
		for _, rule := range x.program.sinkRules {
			switch {
			case rule.Sink&sink.Kind == 0 || rule.Sink&safety.Sinks != 0:
			case sink.Shape == "structure" && safety.Lacks.Has(model.Structure):
			case sink.Shape == "text" && t.guessed && t.before == "": // an unknown call may have made a whole response of it
			case sink.Shape == "text" && !t.member && !safety.Lacks.Has(model.Structure):
			case sink.Shape != "structure" && isHarmless(rule.Grammar, before, safety):
			case x.sketch != nil:
				x.sketchSink([]*taint{t}, rule.Sink)
			default:
				x.recordFlow(m, rule, t)
			}
		}
	}
	return reached
}

type textLook struct{ guess, outline string }

// maxTextLooks bounds the answers that looksLike remembers.
const maxTextLooks = 4096

// looksLike reports whether an outline has the look that a guessed sink asks for.
func (s *scratch) looksLike(guess, outline string) bool {
	if outline == "" {
		return false
	}
	question := textLook{guess, outline}
	answer, known := s.textLooks[question]
	if !known {
		if len(s.textLooks) == maxTextLooks {
			clear(s.textLooks)
		}
		answer = guesses[guess].MatchString(outline)
		s.textLooks[question] = answer
	}
	return answer
}

// afterOutput keeps only as much of a page as decides the context of what comes next.
func afterOutput(written, more string) string {
	page := extendOutline(written, more)
	if htmlPlaceOf(page).context == model.HTMLText {
		return ""
	}
	return page
}

func (x *application) recordFlow(m *model.Model, rule *model.Rule, t *taint) {
	h := hit{site: x.site, rule: rule, evidence: finding.Traced, operation: x.operation(), taint: t}
	switch {
	case m.Sink.From != 0 && t.kinds&m.Sink.From == 0:
		return
	case t.kinds&rule.From == model.Local && t.before == "" && rule.Grammar != "code":
		h.evidence = finding.Forwarded // a whole script from a file is what its reader meant to run
	case t.kinds&rule.From != 0:
	case t.kinds&model.Parameter == 0:
		return
	default:
		if h.evidence = rule.Parameters; m.Sink.Parameters != nil {
			h.evidence = *m.Sink.Parameters
		}
		if rule.Grammar == "path" { // what the file holds is as much the caller's as its name
			x.addToResult(tainted(x.project([]*taint{t}, hashStart, "contents")))
		}
		if h.evidence == "" {
			return
		}
		mayBeBuilt := h.evidence != finding.Forwarded
		if t.guessed || h.evidence == finding.Built && !hasSafeForm(rule.Grammar, t.before) {
			h.evidence = finding.Forwarded
		}
		if h.owner = t.origin().owner; mayBeBuilt && !t.guessed && (h.evidence == finding.Forwarded || !h.owner.Public) {
			x.noteReach([]*taint{t})
		}
	}
	if x.isExcused(m) {
		h.evidence = finding.Forwarded
	}
	if quotings[rule.Grammar].single != 0 || rule.Grammar == "ldap" {
		h.handOver = x.handOver(t)
	}
	x.record(h)
}

func (a *analysis) handOver(t *taint) site {
	var first site
	for s := t.trail; t.built != nil && s != nil && s != t.built; s = s.previous {
		for f := a.frame; f != nil && s.verb == stepPassed; f = f.caller {
			// The call of a handed-off entry is in another analysis, and has only its name here.
			if f.calledAt == s.site || f.caller == nil && f.fn.name == s.name {
				first = s.site
			}
		}
	}
	return first
}

func (t *taint) origin() *step {
	s := t.trail
	for s.previous != nil {
		s = s.previous
	}
	return s
}

// noteReach remembers that what callers pass for these parameters decides whether there is a flaw.
func (a *analysis) noteReach(taints []*taint) {
	for _, t := range taints {
		if owner := t.origin().owner; owner != nil && a.mode == entryMode && !slices.Contains(a.outcome.reaching, owner) {
			a.outcome.reaching = append(a.outcome.reaching, owner)
		}
	}
}

func (a *analysis) record(h hit) {
	if h.evidence == finding.Forwarded && !a.program.audit {
		return
	}
	a.hits.add(h)
}

// A hitSet keeps the strongest hit for each flaw, in the order in which the flaws were seen.
type hitSet struct {
	list  []hit
	index map[hitKey]int
}

type hitKey struct {
	settledHit
	owner *function
}

func (s *hitSet) add(h hit) {
	key := hitKey{settledHit{h.site, h.handOver, h.rule}, h.owner}
	if i, seen := s.index[key]; seen {
		if h.outranks(&s.list[i]) {
			s.list[i] = h
		}
		return
	}
	if s.index == nil {
		s.index = map[hitKey]int{}
	}
	s.index[key], s.list = len(s.list), append(s.list, h)
}

func (h *hit) outranks(other *hit) bool {
	if h.evidence != other.evidence {
		return h.evidence.Rank() > other.evidence.Rank()
	}
	return h.taint != nil && other.taint != nil && h.taint.kinds&model.Remote > other.taint.kinds&model.Remote
}

// checkResult treats what a handler returns as its models say.
func (a *analysis) checkResult(f *frame, result *value) {
	for _, m := range f.role {
		x := &application{analysis: a, call: &call{name: "the response", self: f.self, args: f.params}, result: result}
		if m.Intrinsic != "" {
			a.surviving(func() *value { return x.intrinsic(m.Intrinsic, m.With) })
		}
		for i := 0; m.Sink != nil && i < len(m.At); i++ {
			if x.result = result; len(m.At[i].Steps) > 0 && m.Sink.Shape == "text" && !slices.ContainsFunc(result.refs, (*object).isContainer) {
				continue // only a tuple that the handler made has a body as its first element
			}
			for _, v := range x.readAll(&m.At[i]) {
				x.checkSink(m, v)
			}
		}
	}
}
