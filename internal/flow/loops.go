package flow

import (
	"slices"
)

// A loop's body runs twice, and then while it shows more: up to maxRounds times
// each time the loop is entered, if the call has not taken loopSteps beyond its size.
const (
	maxRounds = 4
	loopSteps = 3000
)

type loop struct {
	header, end int32
	seen        arrival
	// before is what held when the loop was first entered.
	before        facts
	rounds, total int
}

func (f *frame) loopAt(header int32) *loop {
	preds := f.code.Blocks[header].Preds
	if len(preds) == 0 || preds[len(preds)-1] < header {
		return nil
	}
	if f.loops[header] == nil {
		if f.loops == nil {
			f.loops = map[int32]*loop{}
		}
		end := preds[len(preds)-1]
		f.loops[header] = &loop{header: header, end: end, before: f.pending[header].state.facts}
		f.afterLoops = max(f.afterLoops, end+1)
	}
	return f.loops[header]
}

// isInLoop reports whether the running block is part of a loop.
func (f *frame) isInLoop() bool { return f.block < f.afterLoops }

// absorb joins what waits at a loop's header with all that was there before.
// Facts are not joined: those of a finished round hold in the next one.
func (a *analysis) absorb(l *loop, waiting *arrival) (grew bool) {
	m, known := merger{widening: true}, waiting.state.facts
	a.merge(&l.seen, waiting.state, waiting.values, &m)
	*waiting = arrival{a.fork(l.seen.state), slices.Clone(l.seen.values)}
	waiting.state.facts = known
	return m.grew
}

// forgetFirstTaints drops the data that variables held on entry. The first round
// has dealt with it, and a loop that cleans a variable must not get it back.
func (l *loop) forgetFirstTaints() {
	for i, v := range l.seen.values {
		if v != nil && len(v.taints) > 0 {
			l.seen.values[i] = v.withTaints(nil)
		}
	}
}

// nextRound returns the header of the innermost loop that ends here and must run again, or -1.
func (a *analysis) nextRound(f *frame, index int32) int32 {
	next := f.code.Blocks[index].Succs
	for _, header := range [...]int32{max(next[0], next[1]), min(next[0], next[1])} {
		if header < 0 || header > index || f.pending[header].state == nil {
			continue
		}
		l, waiting := f.loops[header], &f.pending[header]
		if l == nil || l.end != index {
			continue
		}
		eachRound := waiting.state.facts
		if l.total == 1 {
			l.forgetFirstTaints()
		}
		grew := a.absorb(l, waiting)
		if l.total == 1 || grew && l.rounds < maxRounds && a.steps-f.startSteps < loopSteps+4*len(f.regs) {
			l.rounds = -l.rounds // tells runBlock that the arrival is absorbed
			return l.header
		}
		*waiting = arrival{}
		// A loop that runs to its end has checked every character, or there were none.
		if exit := f.code.Blocks[l.header].Succs[1]; exit > l.end && len(f.code.Blocks[exit].Preds) == 1 && f.pending[exit].state != nil {
			f.pending[exit].state.facts = f.pending[exit].state.facts.and(eachRound.beyond(l.before).ofWholes())
		}
	}
	return -1
}
