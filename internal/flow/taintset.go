package flow

import (
	"slices"

	"assay/internal/model"
)

// A taintSet gathers up to maxTaints taints. It borrows the first list that it is given, and copies that before a change.
type taintSet struct {
	list  []*taint
	owned bool
}

func joinTaints(a, b []*taint) []*taint {
	all := taintSet{list: a}
	all.join(b)
	return all.list
}

func (s *taintSet) join(more []*taint) {
	if len(s.list) == 0 {
		s.list = more
		return
	}
	for i, t := range more {
		at, merged := s.placeFor(t)
		if merged == nil {
			continue
		}
		if !s.owned {
			room := min(len(s.list)+len(more)-i, maxTaints)
			s.list, s.owned = append(make([]*taint, 0, room), s.list...), true
		}
		if at == len(s.list) {
			s.list = append(s.list, merged)
		} else {
			s.list[at] = merged
		}
	}
}

// placeFor says what to put where so that the set covers t; nil if nothing changes.
func (s *taintSet) placeFor(t *taint) (at int, merged *taint) {
	for i, u := range s.list {
		if u == t {
			return 0, nil
		}
		if u.id == t.id && u.before == t.before {
			return i, u.widenedBy(t)
		}
	}
	if len(s.list) < maxTaints {
		return len(s.list), t
	}
	// The set is full, so t is folded into the taint that is most like it.
	// Folding a number into a parameter would make untrusted text that neither is.
	isAlike := func(u *taint) bool { return u.kinds == t.kinds && u.safety == t.safety && u.input == t.input }
	if slices.ContainsFunc(s.list, isAlike) || t.safety.Lacks.Has(model.Letters) {
		return 0, nil
	}
	if i := slices.IndexFunc(s.list, func(u *taint) bool { return u.kinds == t.kinds }); i >= 0 {
		return i, s.list[i].widenedBy(t)
	}
	weakest := max(0, slices.IndexFunc(s.list, func(u *taint) bool { return !u.isLive(false) }))
	if s.list[weakest].isLive(false) && !t.isLive(false) {
		return 0, nil
	}
	return weakest, t
}

// widenedBy returns one taint that stands for both; nil if t already does.
func (t *taint) widenedBy(added *taint) *taint {
	safety, kinds, input := t.safety.Common(added.safety), t.kinds|added.kinds, t.input|added.input
	if safety == t.safety && kinds == t.kinds && input == t.input {
		return nil
	}
	merged := added.clone() // the newcomer is the less safe, so its witness is the one to show
	merged.safety, merged.kinds, merged.input = safety, kinds, input
	return merged
}
