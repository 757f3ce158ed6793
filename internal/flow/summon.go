package flow

import (
	"slices"
	"sort"
)

// maxSummoned is how many functions may mention a name before only those in its own file count.
const maxSummoned = 400

// news is what one round learned that matters to other functions.
type news struct {
	summonses []summons
	// changed holds the functions of which more is known, so that a run which skipped one is out of date.
	changed map[*function]bool
}

// A summons asks for the functions that mention a name to be run.
type summons struct {
	name nameHash
	from *module
	// again: they must run even if they have.
	again bool
	// share, if set, limits that to those whose last run would have met it.
	share *share
	// forParameters: what they pass on of their own parameters matters.
	forParameters bool
}

func (n *news) addLeaks(found *outcome) {
	for _, l := range found.leaks {
		fn := l.fn
		isKnown := (fn.spills || !l.spills) && (fn.leaked != nil || len(l.returned) == 0) && len(l.globals) <= len(fn.setsGlobals)
		if isKnown {
			continue
		}
		fn.spills, fn.setsGlobals = fn.spills || l.spills, l.globals
		if len(l.returned) > 0 {
			fn.leaked = l.returned
		}
		n.changed[fn] = true
		n.summonses = append(n.summonses, summons{name: fn.handle(), from: fn.module, again: found.readShared})
	}
}

func (n *news) addReaching(reaching []*function) {
	for _, fn := range reaching {
		if !fn.reaches && len(fn.Instrs) <= maxSpareSize {
			fn.reaches, n.changed[fn] = true, true
			n.summonses = append(n.summonses, summons{name: fn.handle(), from: fn.module, forParameters: true})
		}
	}
}

func (n *news) addShares(from *module, shares []share) {
	for i, left := range shares {
		if p := from.program; p.addShare(left) && left.label != "" {
			n.summonses = append(n.summonses, summons{name: p.hash(left.label), from: from, again: true, share: &shares[i]})
			// Those who use the object may read the member only through its methods.
			if holder := left.in.label; holder != "" && holder != left.label {
				n.summonses = append(n.summonses, summons{name: p.hash(holder), from: from, again: true, share: &shares[i]})
			}
		}
	}
}

// summon queues the functions that the news may affect.
func (s *scheduler) summon(n *news) {
	mentioning := s.program.functionsMentioning(n.summonses)
	for _, c := range n.summonses {
		functions := mentioning[c.name]
		if len(functions) > maxSummoned {
			functions = inModule(functions, c.from)
		}
		for _, fn := range functions {
			if fn.module.isLeftOut() || c.forParameters && fn.module.tracedOnly {
				continue
			}
			again := c.isNewsTo(fn)
			fn.root.followsParameters = fn.root.followsParameters || c.forParameters
			s.want(fn, again)
		}
	}
	if len(n.changed) == 0 {
		return
	}
	for fn := range s.program.functions() {
		if fn.outcome != nil && slices.ContainsFunc(fn.outcome.skipped, func(callee *function) bool { return n.changed[callee] }) {
			s.want(fn, true)
		}
	}
}

// isNewsTo reports whether a function that has run must run again.
func (c *summons) isNewsTo(fn *function) bool {
	if c.share != nil {
		return fn.root.outcome == nil || fn.host != nil || fn.root.outcome.reads.sees(c.share)
	}
	return c.again || c.forParameters && !fn.root.followsParameters
}

// functionsMentioning lists, for each name that is asked for, the functions that mention it, in the order of their files.
func (p *program) functionsMentioning(summonses []summons) map[nameHash][]*function {
	asked := newNameSet(0)
	for _, c := range summonses {
		asked.add(c.name)
	}
	mentioning := map[nameHash][]*function{}
	for fn := range p.functions() {
		for _, name := range fn.mentions {
			if asked.has(name) {
				mentioning[name] = append(mentioning[name], fn)
			}
		}
	}
	return mentioning
}

// inModule picks one module's functions from a list that is in the order of their files.
func inModule(functions []*function, m *module) []*function {
	start := sort.Search(len(functions), func(i int) bool { return functions[i].File.Path >= m.file.Path })
	end := sort.Search(len(functions), func(i int) bool { return functions[i].File.Path > m.file.Path })
	return functions[start:end]
}
