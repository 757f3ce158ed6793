package flow

import (
	"slices"

	"assay/internal/finding"
)

const (
	// maxScheduleRounds bounds how many calls away from a source its data is looked for.
	maxScheduleRounds = 128
	// maxReachRounds bounds how far up its callers a parameter at a sink is followed.
	maxReachRounds = 3
)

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
	rounds  int
	// The tasks in later wait until next is empty, since what is learned
	// meanwhile would often call for them once more.
	next, later []task
	queued      map[*function]bool
}

func newScheduler(p *program) *scheduler {
	s := &scheduler{program: p, queued: map[*function]bool{}}
	t := p.newTriggers()
	for _, m := range p.modules {
		if m.isLeftOut() {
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

func (m *module) isLeftOut() bool { return m.file.TestOnly && !m.program.audit }

// want marks a function as worth running, and queues its root if that is news or again is set.
func (s *scheduler) want(fn *function, again bool) {
	again = again || !fn.wanted
	for inner := fn; !inner.wanted; inner = inner.parent {
		if inner.wanted = true; inner == fn.root {
			break
		}
	}
	if !again {
		return
	}
	s.enqueue(fn.root)
	if fn.host != nil {
		s.want(fn.host, true)
	}
}

func (s *scheduler) enqueue(root *function) {
	if s.queued[root] {
		return
	}
	s.queued[root] = true
	// Callers are asked about parameters only in the first rounds, so such a run cannot wait.
	isUrgent := root.followsParameters && s.rounds < maxReachRounds
	// A function that takes a request is likely to be registered as a handler soon.
	if root.outcome != nil && !isUrgent || root.outcome == nil && root.takesRequest() {
		s.later = append(s.later, task{root: root})
	} else {
		s.next = append(s.next, task{root: root})
	}
}

// take returns the tasks of the next round; none if all is done or the limit is reached.
func (s *scheduler) take() (round []task) {
	if s.rounds == maxScheduleRounds {
		return nil
	}
	s.rounds++
	if len(s.next) == 0 {
		s.next, s.later = s.later, nil
	}
	round, s.next = s.next, nil
	for _, t := range round {
		if t.given == nil {
			delete(s.queued, t.root)
		}
	}
	return round
}

// unfinished notes the functions that were still waiting at the limit.
func (s *scheduler) unfinished() (notes []Note) {
	for _, left := range slices.Concat(s.next, s.later) {
		notes = append(notes, left.root.note("untrusted data gets here only through more calls than are followed"))
	}
	return notes
}

// learn publishes what a round's roots found, and queues those that it may affect.
func (s *scheduler) learn(round []task) {
	news := news{changed: map[*function]bool{}}
	for _, done := range round {
		s.program.keep(done)
	}
	for _, done := range round {
		s.takeOver(done.outcome.handoffs)
		s.assignRoles(done.outcome.registered)
		news.addLeaks(done.outcome)
		if s.rounds <= maxReachRounds {
			news.addReaching(done.outcome.reaching)
		}
		news.addShares(done.root.module, done.outcome.shares)
	}
	if len(news.summonses) > 0 {
		s.summon(&news)
	}
}

// keep stores a finished task's outcome, which replaces that of the root's earlier run.
func (p *program) keep(done task) {
	if done.given == nil {
		done.root.outcome = done.outcome
	} else {
		p.handedOff = append(p.handedOff, done.outcome)
	}
	for _, h := range done.outcome.hits {
		if h.evidence == finding.Traced {
			p.settled[settledHit{h.site, h.handOver, h.rule}] = true
		}
	}
	for _, fn := range done.outcome.served {
		if fn.closure == nil && fn.root != done.root && fn.module.program == p {
			fn.host = done.root
		}
	}
}

func (s *scheduler) takeOver(handoffs []handoff) {
	for _, h := range handoffs {
		if h.fn.wouldTake(h.cargo) {
			h.fn.taken = append(h.fn.taken, h.cargo)
			s.next = append(s.next, task{root: h.fn, given: h.call})
		}
	}
}

func (s *scheduler) assignRoles(registered []registration) {
	for _, r := range registered {
		fn := r.closure.fn
		if !slices.ContainsFunc(fn.roles, func(old role) bool { return old.model == r.model && old.at == r.at }) {
			fn.roles = append(fn.roles, r.role)
			s.want(fn, true)
		}
	}
}
