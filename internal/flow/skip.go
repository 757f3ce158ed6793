package flow

import (
	"slices"

	"assay/internal/model"
)

// skip stands in for a call that is not entered. It errs towards taint, and
// marks the witness, so that a flaw which depends on it is looked at again.
func (a *analysis) skip(fn *function, c *call) *value {
	a.skippedAny, c.skipped = true, fn
	if a.sketch != nil {
		a.sketchCall(fn, c)
	} else if a.mode == entryMode {
		a.outcome.skipped = append(a.outcome.skipped, fn)
	}
	isSketched := a.isInEarnest() && (a.sawSource || a.isHandler) && fn.closure != nil && !fn.Abstract && !fn.isConstructor
	sketchDecides := isSketched && !c.takesCallback()
	c.taintsUnread = sketchDecides
	result := a.callUnknown(c)
	if a.state == nil {
		return result
	}
	a.skippedLive = a.skippedLive || len(result.taints) > 0
	if c.resultDropped && !fn.isConstructor {
		a.sawSource = a.sawSource || a.isInEarnest() && fn.leaked != nil
		return unknown
	}
	var drawn *sketch
	if isSketched {
		if drawn = fn.sketched(); drawn.returnsSelf && c.self != nil {
			return c.self
		}
	}
	var taints []*taint
	if sketchDecides && len(result.taints) > 0 {
		taints = a.passedThrough(fn, c, drawn.returned, drawn)
	} else {
		taints = a.assumed(fn, result.taints)
	}
	if a.isInEarnest() && fn.leaked != nil {
		taints, a.sawSource = joinTaints(taints, a.assumed(fn, fn.leaked)), true
	}
	if a.sketch == nil {
		// Taking a whole object for tainted is one guess; a second on top of it soon taints the program.
		taints = slices.DeleteFunc(taints, func(t *taint) bool { return t.smeared })
		if fn.isConstructor || fn.module.name(fn.Result).inProject || drawn.returnsInstance() {
			smear(taints)
		}
	}
	switch result = result.withTaints(taints); {
	case fn.isConstructor:
		a.absorbInto(orUnknown(c.self), result)
		return unknown
	case fn.Result == 0 && drawn != nil && drawn.resultType != nil:
		return result.withRef(a.someInstance(drawn.resultType)).opened()
	}
	return a.typed(result, fn.module, fn.Result)
}

// isInEarnest reports whether the run looks for flaws, rather than preparing for those that do.
func (a *analysis) isInEarnest() bool { return a.mode == entryMode && a.sketch == nil }

func (s *sketch) returnsInstance() bool {
	return s != nil && s.resultType != nil && s.resultType.kind == classObject
}

// passedThrough derives fresh taints from some of a skipped callee's inputs.
func (a *analysis) passedThrough(fn *function, c *call, which inputs, s *sketch) []*taint {
	var passed taintSet
	c.eachInput(fn, func(input int, v *value) {
		if which&(1<<input) == 0 {
			return
		}
		if held := a.deep(v); len(held) > 0 {
			change := model.Change{Gains: s.gains[input], Resets: s.decoded&(1<<input) != 0}
			passed.join(a.transform(held, c.identity(), change))
		}
	})
	for _, t := range passed.list {
		t.kinds &^= model.Password
	}
	extendTrails(passed.list, a.skipStep(fn))
	return passed.list
}

// assumed returns fresh taints that are marked as having passed through a callee that was not entered.
func (a *analysis) assumed(fn *function, taints []*taint) []*taint {
	copies := copyTaints(taints)
	extendTrails(copies, a.skipStep(fn))
	return copies
}

func (a *analysis) skipStep(fn *function) step {
	return step{site: a.site, verb: stepSkipped, name: fn.name, owner: fn}
}

// smear marks fresh taints as spread over a whole object.
func smear(fresh []*taint) []*taint {
	for _, t := range fresh {
		t.smeared = true
	}
	return fresh
}
