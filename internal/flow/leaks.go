package flow

import (
	"slices"

	"assay/internal/model"
)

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
		wasGiven := slices.ContainsFunc(f.params, func(v *value) bool { return slices.Contains(v.refs, o) })
		return o.givesSources() && o.kind == dataObject && !wasGiven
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
