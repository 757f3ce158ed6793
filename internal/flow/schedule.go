package flow

import (
	"slices"

	"assay/internal/finding"
)

const (
	// maxScheduleRounds bounds how many calls away from a source its data is looked for.
	maxScheduleRounds = 64
	// maxReachRounds bounds how far up its callers a parameter at a sink is followed.
	maxReachRounds = 3
	// maxSummoned is how many functions may mention a name before only those in its own file count.
	maxSummoned = 400
)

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

// isNewsTo reports whether a function that has run must run again.
func (c *summons) isNewsTo(fn *function) bool {
	if c.share != nil {
		return fn.root.outcome == nil || fn.host != nil || fn.root.outcome.reads.sees(c.share)
	}
	return c.again || c.forParameters && !fn.root.followsParameters
}

// A task is one run of a root.
type task struct {
	root *function
	// given is the call that was handed off to it, if any.
	given   *call
	outcome *outcome
}

// A scheduler picks the roots of each round from what the last one found.
type scheduler struct {
	program *program
	next    []task
	queued  map[*function]bool
}

// want marks a function as worth running, and queues its root if that is news or again is set.
func (s *scheduler) want(fn *function, again bool) {
	again = again || !fn.wanted
	for inner := fn; !inner.wanted; inner = inner.parent {
		if inner.wanted = true; inner == fn.root {
			break
		}
	}
	if again && !s.queued[fn.root] {
		s.queued[fn.root], s.next = true, append(s.next, task{root: fn.root})
	}
	if again && fn.host != nil {
		s.want(fn.host, true)
	}
}

func (s *scheduler) take() []task {
	round := s.next
	s.next, s.queued = nil, map[*function]bool{}
	return round
}

func (p *program) eachFunction(visit func(*function)) {
	for _, m := range p.modules {
		for i := range m.functions {
			visit(&m.functions[i])
		}
	}
}

func newScheduler(p *program) *scheduler {
	s := &scheduler{program: p, queued: map[*function]bool{}}
	t := p.newTriggers()
	for _, m := range p.modules {
		if m.file.TestOnly && !p.audit {
			continue
		}
		used := t.usedBy(m)
		for i := range m.functions {
			if fn := &m.functions[i]; fn.isSeed(t, used) {
				s.want(fn, false)
				fn.root.followsParameters = fn.root.followsParameters || slices.ContainsFunc(fn.mentions, t.askCallers.has)
			}
		}
	}
	return s
}

// learn publishes what a round's roots found, and queues those that it may affect.
func (s *scheduler) learn(round []task, number int) {
	p := s.program
	var calls []summons
	marked := map[*function]bool{}
	for _, done := range round {
		root, found := done.root, done.outcome
		if done.given == nil {
			root.outcome = found
		} else {
			p.handedOff = append(p.handedOff, found)
		}
		for _, h := range found.hits {
			if h.evidence == finding.Traced {
				p.settled[settledHit{h.site, h.handOver, h.rule}] = true
			}
		}
		for _, h := range found.handoffs {
			if h.fn.wouldTake(h.cargo) {
				h.fn.taken, s.next = append(h.fn.taken, h.cargo), append(s.next, task{root: h.fn, given: h.call})
			}
		}
		for _, fn := range found.served {
			if fn.closure == nil && fn.root != root && fn.module.program == p {
				fn.host = root
			}
		}
		for _, l := range found.leaks {
			if fn := l.fn; l.spills && !fn.spills || len(l.returned) > 0 && fn.leaked == nil || len(l.globals) > len(fn.setsGlobals) {
				fn.setsGlobals = l.globals
				if fn.spills, marked[fn] = fn.spills || l.spills, true; len(l.returned) > 0 {
					fn.leaked = l.returned
				}
				calls = append(calls, summons{name: fn.handle(), from: fn.module, again: found.readShared})
			}
		}
		for _, fn := range found.reaching {
			if !fn.reaches && number < maxReachRounds && len(fn.Instrs) <= maxSpareSize {
				fn.reaches, marked[fn] = true, true
				calls = append(calls, summons{name: fn.handle(), from: fn.module, forParameters: true})
			}
		}
		for _, r := range found.registered {
			fn := r.closure.fn
			if !slices.ContainsFunc(fn.roles, func(old role) bool { return old.model == r.model && old.at == r.at }) {
				fn.roles = append(fn.roles, r.role)
				s.want(fn, true)
			}
		}
		for _, left := range found.shares {
			if p.addShare(left) && left.label != "" {
				calls = append(calls, summons{name: p.hash(left.label), from: root.module, again: true, share: &left})
			}
		}
	}
	if len(calls) > 0 {
		s.summon(calls, marked)
	}
}

func (s *scheduler) summon(calls []summons, marked map[*function]bool) {
	names, mentioning := newNameSet(len(s.program.modules)), map[nameHash][]*function{}
	for _, c := range calls {
		names.add(c.name)
	}
	s.program.eachFunction(func(fn *function) {
		for _, name := range fn.mentions {
			if !names.has(name) {
				continue
			}
			if list := mentioning[name]; len(list) == 0 || list[len(list)-1] != fn {
				mentioning[name] = append(list, fn)
			}
		}
		if fn.outcome != nil && len(marked) > 0 && slices.ContainsFunc(fn.outcome.skipped, func(callee *function) bool { return marked[callee] }) {
			s.want(fn, true)
		}
	})
	type place struct {
		name nameHash
		in   *module
	}
	var local map[place][]*function
	for _, c := range calls {
		callers := mentioning[c.name]
		if len(callers) > maxSummoned {
			if local == nil {
				local = map[place][]*function{}
				for name, list := range mentioning {
					for _, fn := range list {
						local[place{name, fn.module}] = append(local[place{name, fn.module}], fn)
					}
				}
			}
			callers = local[place{c.name, c.from}]
		}
		for _, fn := range callers {
			s.want(fn, c.isNewsTo(fn))
			fn.root.followsParameters = fn.root.followsParameters || c.forParameters
		}
	}
}
