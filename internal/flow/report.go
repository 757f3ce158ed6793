package flow

import (
	"cmp"
	"fmt"
	"slices"

	"assay/internal/finding"
	"assay/internal/model"
)

// maxWitness is how many steps of a flow are shown.
const maxWitness = 12

// A place is what one finding is about.
type place struct {
	site
	rule *model.Rule
}

// splitSharedSinks moves hits to the calls of a thin wrapper, such as a
// project's own query(sql), if several of them hand it flawed statements.
// Each is a flaw to mend by itself, and the wrapper is not.
func splitSharedSinks(hits []hit) {
	firstCaller, shared := map[place]site{}, map[place]bool{}
	for i := range hits {
		at, caller := place{hits[i].site, hits[i].rule}, hits[i].handOver
		if known, seen := firstCaller[at]; caller.file != nil && !seen {
			firstCaller[at] = caller
		} else if caller.file != nil && caller != known {
			shared[at] = true
		}
	}
	for i := range hits {
		if h := &hits[i]; shared[place{h.site, h.rule}] && h.handOver.file != nil {
			h.sink, h.site = h.site, h.handOver
		}
	}
}

// minBuilderUsers is how many statements must owe their flaw to one splice for it to be reported in their place.
const minBuilderUsers = 4

// joinAtBuilders moves hits to the line of a shared builder that splices the data
// into many statements. It is one flaw, and is mended there.
func joinAtBuilders(hits []hit) {
	builderOf := func(h *hit) (place, bool) {
		if h.sink.file == nil {
			return place{}, false
		}
		splice := h.taint.firstSplice()
		return place{splice, h.rule}, splice.file != nil && splice.file != h.file
	}
	users := map[place][]site{}
	for i := range hits {
		if builder, ok := builderOf(&hits[i]); ok {
			users[builder] = appendNew(users[builder], hits[i].site)
		}
	}
	for i := range hits {
		if builder, ok := builderOf(&hits[i]); ok && len(users[builder]) >= minBuilderUsers {
			hits[i].site = builder.site
		}
	}
}

// firstSplice is where the data first became part of longer text, if it did.
func (t *taint) firstSplice() (first site) {
	for s := t.trail; s != nil; s = s.previous {
		if s.verb == stepBuilt {
			first = s.site
		}
	}
	return first
}

// collect turns the outcomes of a program's roots into one finding for each site and rule.
func (p *program) collect(result *Result, isSupport func(string) bool) {
	var hits []hit
	served := map[*function]bool{}
	var outcomes []*outcome
	for fn := range p.functions() {
		if fn.outcome != nil {
			outcomes = append(outcomes, fn.outcome)
		}
	}
	for _, found := range append(outcomes, p.handedOff...) {
		hits = append(hits, found.hits...)
		result.Routes = append(result.Routes, found.routes...)
		result.Incomplete = append(result.Incomplete, found.notes...)
		for _, callee := range found.served {
			served[callee] = true
		}
	}
	called := p.calledAmong(hits)
	splitSharedSinks(hits)
	joinAtBuilders(hits)
	best := map[place]int{}
	var kept []hit
	for _, h := range hits {
		// Where handlers or other callers are in view, what they pass decides.
		callersDecide := h.owner != nil && (served[h.owner] || !h.owner.Public && called[h.owner.handle()])
		isFromSource := h.taint != nil && h.owner == nil && h.taint.kinds&^weakKinds != 0
		inSupport := !isFromSource && isSupport(h.file.Path) || h.owner != nil && isSupport(h.owner.File.Path)
		if callersDecide || inSupport || h.file.TestOnly || h.isUnproven(isSupport) {
			if h.evidence = finding.Forwarded; !p.audit {
				continue
			}
		}
		if index, seen := best[place{h.site, h.rule}]; !seen {
			best[place{h.site, h.rule}], kept = len(kept), append(kept, h)
		} else if h.outranks(&kept[index]) {
			kept[index] = h
		}
	}
	for _, h := range kept {
		result.Findings = append(result.Findings, h.finding())
	}
}

// maxSmearedCalls is how many calls a flow may cross if it rests on the guess that data fills a whole object.
const maxSmearedCalls = 8

// isUnproven reports whether a flow is too long for that guess, or starts in a test and ends in the program.
func (h *hit) isUnproven(isSupport func(string) bool) bool {
	if h.taint == nil || h.owner != nil {
		return false
	}
	isFarGuess := h.taint.smeared && h.taint.isLive(false) && !h.taint.isNear(maxSmearedCalls)
	return isFarGuess || isSupport(h.taint.origin().file.Path) && !isSupport(h.file.Path)
}

// calledAmong reports which of the hits' private owners some other function mentions.
func (p *program) calledAmong(hits []hit) map[nameHash]bool {
	called := map[nameHash]bool{}
	for _, h := range hits {
		if h.owner != nil && !h.owner.Public {
			called[h.owner.handle()] = false
		}
	}
	if len(called) == 0 {
		return nil
	}
	for fn := range p.functions() {
		for _, name := range fn.mentions {
			if seen, asked := called[name]; asked && !seen && name != fn.handle() {
				called[name] = true
			}
		}
	}
	return called
}

func (s site) locate() finding.Location { return s.file.Locate(s.span) }

func (h *hit) finding() finding.Finding {
	f := finding.Finding{
		Rule: h.rule.ID, CWEs: h.rule.CWE, Severity: h.rule.Severity, Evidence: h.evidence,
		Location: h.locate(), Message: h.rule.Title,
	}
	if h.taint == nil {
		if h.operation != "" {
			f.Message += ": " + h.operation
		}
		return f
	}
	f.Message = fmt.Sprintf("%s: %s reaches %s", h.rule.Title, h.taint.origin().subject(), cmp.Or(h.operation, "this operation"))
	if h.taint.built != nil {
		f.BuiltAt = new(h.taint.built.locate())
	}
	f.Flow = []finding.Step{{Location: f.Location, Note: "reaches " + cmp.Or(h.operation, "this operation")}}
	if h.sink.file != nil {
		f.Flow[0].Location = h.sink.locate()
	}
	for s := h.taint.trail; s != nil; s = s.previous {
		at, later := s.locate(), f.Flow[len(f.Flow)-1].Location
		if s.previous == nil || len(f.Flow) < maxWitness-1 && (at.Path != later.Path || at.Line != later.Line) {
			f.Flow = append(f.Flow, finding.Step{Location: at, Note: s.note()})
		}
	}
	slices.Reverse(f.Flow)
	return f
}

// subject names the data that a witness starts with.
func (s *step) subject() string {
	if s.verb == stepParameter {
		return "parameter " + s.name
	}
	return "data from " + s.name
}

func (s *step) note() string {
	switch name := cmp.Or(s.name, "a function"); s.verb {
	case stepBuilt:
		return "spliced into text"
	case stepPassed:
		return "passed to " + name
	case stepReturned:
		return "returned by " + name
	case stepSkipped:
		return "passes through " + name
	case stepShared:
		return "left in " + cmp.Or(s.name, "shared state") + " by this function"
	default:
		return s.subject()
	}
}
