package flow

import "slices"

// maxDeepVisits bounds the objects searched for the taints inside one value.
const maxDeepVisits = 48

// deep returns the taints of a value and of all that it holds.
func (a *analysis) deep(v *value) []*taint {
	if len(v.refs) == 0 {
		return v.taints
	}
	all := taintSet{list: v.taints}
	a.walk(v, func(inner *value) bool {
		all.join(inner.taints)
		return true
	})
	return all.list
}

// walk visits the values inside v, breadth first, until visit returns false.
func (a *analysis) walk(v *value, visit func(*value) bool) {
	var buffer [maxDeepVisits]*object
	queue, going := buffer[:0], true
	enqueue := func(v *value) {
		for _, o := range v.refs {
			if o.holdsData() && len(queue) < len(buffer) && !slices.Contains(queue, o) {
				queue = append(queue, o)
			}
		}
	}
	see := func(inner *value) {
		if inner != nil && going && len(inner.taints)+len(inner.refs) > 0 {
			going = visit(inner)
			enqueue(inner)
		}
	}
	enqueue(v)
	for i := 0; i < len(queue) && going; i++ {
		o := queue[i]
		if o.kind == pointerObject {
			see(a.deref(o))
			continue
		}
		c := a.read(o)
		for _, f := range c.fields {
			see(f.value)
		}
		see(c.rest)
		see(c.keys)
		if !o.givesSources() { // what middleware leaves in a request is read by name, not with the whole
			see(a.sharedInto(o, anyKey))
		}
	}
}
