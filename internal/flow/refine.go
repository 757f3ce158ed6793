package flow

import (
	"slices"

	"assay/internal/model"
)

// maxRefinements is how often an entry is run again to check its own findings.
const maxRefinements = 2

// refine runs an entry. If a quick run finds a flow, it is repeated with more
// to spare, and enters the callees that the flow was only assumed to pass through.
func (a *analysis) refine(closure *object, run func()) {
	// Each run starts from the same state, and forgets what the last one found.
	start, found, sawSource := a.state, *a.outcome, a.sawSource
	closures, handlers := a.closures, a.handlers
	a.doubtful = nil
	for refinements := 0; ; refinements++ {
		fn := closure.fn
		a.state, a.started = a.fork(start), fn
		a.hits, a.entered = hitSet{}, nil
		a.budget = budget{limit: maxSteps + 4*len(fn.Instrs), skippedAny: fn.closure == nil}
		a.site, a.frame = site{fn.File, fn.Span}, &frame{fn: fn, closure: closure, env: closure.env}
		a.state.output = ""
		run()
		if a.steps > maxOverrun*a.limit {
			a.outcome.notes = append(a.outcome.notes, fn.note("the function is past the limit on work, so some of it was not analysed"))
			break
		}
		skippedNothing := len(a.outcome.skipped) == len(found.skipped)
		isSpent := refinements == maxRefinements || a.doubtUsed >= maxDoubtSteps
		if skippedNothing || isSpent || !a.raiseDoubts() {
			break
		}
		*a.outcome, a.sawSource = found, sawSource
		a.closures, a.handlers = closures, handlers
	}
	a.outcome.hits = append(a.outcome.hits, a.hits.list...)
}

// raiseDoubts adds the skipped callees on the hits' witnesses, and reports whether another run could differ.
func (a *analysis) raiseDoubts() bool {
	isNews := func(h hit) bool { return h.taint != nil && !a.program.settled[settledHit{h.site, h.handOver, h.rule}] }
	if !slices.ContainsFunc(a.hits.list, isNews) {
		return false
	}
	known, first := len(a.doubtful), a.doubtful == nil
	if first {
		a.doubtful = map[*function]bool{}
	}
	for _, h := range a.hits.list {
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
