package flow

import (
	"slices"

	"assay/internal/model"
)

// Budgets count steps, never seconds, so results are the same on every machine.
const (
	maxCallDepth = 32
	maxNesting   = 96
	// maxSteps is one entry's allowance for calls that it needs to follow.
	maxSteps = 20_000
	// doubtSteps is the allowance for all that runs inside one doubtful callee.
	doubtSteps = 1500
	// maxVisits is how often a callee's callee is entered, each time with other data.
	maxVisits = 4

	// Other callees are entered, for their types, constants and checks, while these last.
	idleSpare     = 100
	coldSpare     = 400
	liveSpare     = 400
	thoroughSpare = 1500
	maxSpareDepth = 6
	maxSpareSize  = 300
)

// A budget decides which calls an analysis follows.
type budget struct {
	steps, limit       int
	nesting            int
	coldUsed, liveUsed int
	spareDepth         int
	// doubtUntil is the step at which the allowance of the current doubtful callee ends.
	doubtUntil int
	skippedAny bool
	// visits holds the signatures of the calls by which each function was entered.
	visits map[*function][]identity
}

// nest guards recursion over cyclic data; each success needs an unnest.
func (b *budget) nest() bool {
	if b.steps++; b.nesting >= maxNesting || b.steps > 8*b.limit {
		return false
	}
	b.nesting++
	return true
}

func (b *budget) unnest() { b.nesting-- }

// A cargo is what a call carries that matters to the search.
type cargo struct {
	// live: untrusted data, or a way to it. relevant: it may get to a sink or be stored.
	live, relevant bool
	// signature is equal for calls that can only find the same flaws.
	signature identity
}

// dangerOf returns the sinks at which the data would be a flaw.
func (a *analysis) dangerOf(t *taint) model.Kinds {
	safety := a.state.facts.safetyOf(t)
	if safety.Lacks.Has(model.Letters) && !a.program.numbersCount {
		return 0
	}
	return a.program.sinksFor(t.kinds&^weakKinds) &^ safety.Sinks
}

func (p *program) sinksFor(sources model.Kinds) model.Kinds {
	var sinks model.Kinds
	for i := 0; sources != 0 && i < len(p.sinkRules); i++ {
		if p.sinkRules[i].From&sources != 0 {
			sinks |= p.sinkRules[i].Sink
		}
	}
	return sinks
}

func (a *analysis) cargoOf(fn *function, c *call) cargo {
	load := cargo{signature: hashStart}
	c.eachInput(fn, func(input int, operand *value) {
		var danger model.Kinds
		givesSources := false
		see := func(v *value) bool {
			for _, t := range v.taints {
				danger |= a.dangerOf(t)
				load.live = load.live || a.doubtful != nil && t.kinds&(model.Parameter|model.Stored) != 0
				load.signature = load.signature.with(t.before).plus(uint64(t.kinds)).plus(uint64(a.state.facts.safetyOf(t).Lacks))
			}
			for _, o := range v.refs {
				givesSources = givesSources || o.kind == dataObject && o.typ != nil && o.typ.givesSources
				load.relevant = load.relevant || o.kind == dataObject && o.typ != nil && o.typ.takesHandlers
				if o.kind == closureObject && !o.frozen && a.sawSource {
					load.live, load.signature = true, load.signature.plus(uint64(o.serial))
				}
			}
			return true
		}
		if see(operand); a.sawSource || a.isHandler || a.doubtful != nil {
			a.walk(operand, see)
		}
		if givesSources {
			danger |= a.program.sinksFor(model.Remote)
		}
		load.signature = load.signature.plus(uint64(input)).plus(uint64(danger)).and(&value{consts: operand.consts})
		if danger == 0 {
			return
		}
		if load.live = true; !load.relevant && fn.closure != nil {
			s := fn.sketched()
			load.relevant = s.stored&(1<<input) != 0 || givesSources && s.returned&(1<<input) != 0 ||
				a.program.leadsTo(port{fn, input}, danger)
		}
	})
	return load
}

// isNovel reports whether entering a function again could find something new, and notes the visit.
func (a *analysis) isNovel(fn *function, signature identity) bool {
	earlier := a.visits[fn]
	if a.frame.depth > 0 && (slices.Contains(earlier, signature) || len(earlier) >= maxVisits) {
		return false
	}
	if a.visits == nil {
		a.visits = map[*function][]identity{}
	}
	a.visits[fn] = append(earlier, signature)
	return true
}

// needs reports whether a call must be entered, and whether it carries untrusted data.
func (a *analysis) needs(closure *object, c *call) (needed, live bool) {
	fn := closure.fn
	switch {
	case a.mode != entryMode:
		return a.mode == initMode && fn.module == a.module && fn.runsOnce(), false
	case fn.closure == nil && fn.root == a.root:
		return true, false
	case a.sketch != nil:
		return false, false
	}
	load := a.cargoOf(fn, c)
	switch {
	case a.doubtful[fn] && a.doubtUntil == 0, a.steps < a.doubtUntil && (load.live || fn.leaked != nil):
		return true, true
	case load.relevant, fn.spills, fn.reaches, fn.closure == nil && a.sawSource, fn.Func == fn.File.Main && load.live:
		return a.isNovel(fn, load.signature), true
	}
	return false, load.live || fn.leaked != nil
}

// spend takes a callee's size from the spare allowance, if it is there.
func (a *analysis) spend(fn *function, live bool) bool {
	used, allowance := &a.coldUsed, idleSpare
	switch {
	case a.mode == initMode:
		allowance += len(a.module.functions[0].Instrs)
	case a.mode == templateMode:
		allowance = coldSpare
	case a.sketch != nil:
	case a.doubtful != nil:
		allowance = thoroughSpare
	case live:
		allowance = liveSpare
	case a.sawSource || a.isHandler:
		allowance = coldSpare
	}
	if live {
		used = &a.liveUsed
	}
	size := len(fn.Instrs)
	if size > maxSpareSize || *used+size > allowance || a.spareDepth >= maxSpareDepth {
		return false
	}
	*used += size
	return true
}
