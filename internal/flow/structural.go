package flow

import "slices"

// implementations lists the project's methods that a call on a structural interface may run.
func (a *analysis) implementations(iface *object, name string, c *call) []*function {
	var found []*function
	for _, ancestor := range a.ancestry(iface) {
		if ancestor.kind == classObject && ancestor.decl.Signatures[name] != "" {
			found = ancestor.decl.implementersOf(name)
			break
		}
	}
	if len(found) == 0 || len(found) > maxImplementations {
		found = a.program.methodsNamed(name, c, maxImplementations)
	}
	// A service's method often calls its namesake in a store, and seldom itself.
	return slices.DeleteFunc(slices.Clone(found), a.isRunning)
}

// implementersOf returns the methods with the signature of one of the interface's. Where some
// belong to a type that declares all of the interface, it leaves out the others.
func (iface *class) implementersOf(name string) []*function {
	if cached, ok := iface.implementers.Load(name); ok {
		found, _ := cached.([]*function)
		return found
	}
	matching := iface.matching(name)
	complete := slices.Clone(matching)
	for other := range iface.Signatures {
		owners := map[*node]bool{}
		for _, fn := range iface.matching(other) {
			owners[fn.ownerNode()] = true
		}
		complete = slices.DeleteFunc(complete, func(fn *function) bool { return !owners[fn.ownerNode()] })
	}
	if len(complete) > 0 {
		matching = complete
	}
	iface.implementers.Store(name, matching)
	return matching
}

func (iface *class) matching(name string) []*function {
	return slices.DeleteFunc(slices.Clone(iface.module.program.methods[name]), func(fn *function) bool {
		return fn.Signature != iface.Signatures[name]
	})
}

func (fn *function) ownerNode() *node { return fn.module.name(fn.Owner).node }
