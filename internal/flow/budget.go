package flow

// Budgets count steps, never seconds, so results are the same on every machine.
const (
	maxCallDepth   = 32
	maxNesting     = 96
	maxScriptDepth = 3
	maxSetUpSize   = 1000
	// maxSteps is one entry's allowance for the calls that it must follow.
	maxSteps = 20_000
	// maxOverrun is how many times that an entry may take by itself before it stops looking inside values.
	maxOverrun = 8
	// inlineSize is how many instructions of callees that lead to a sink it runs
	// itself; it hands the others off. Callees up to tinySize cost nothing.
	inlineSize = 600
	tinySize   = 48
	// inlineSteps ends that, since a tiny callee may dispatch to many others.
	inlineSteps = 3000
	// doubtSteps is the allowance for all that runs inside one doubtful callee.
	doubtSteps = 1000
	// maxDoubtSteps is the allowance for all of them.
	maxDoubtSteps = 4000

	// Other callees are entered, for their types, constants and checks, while these last.
	idleSpare     = 100
	sketchSpare   = 100
	coldSpare     = 250
	liveSpare     = 300
	thoroughSpare = 1000
	maxSpareDepth = 6
	maxSpareSize  = 300
	accessorSize  = 32
)

// A budget decides which calls an analysis follows.
type budget struct {
	steps, limit                int
	nesting                     int
	coldUsed, liveUsed, inlined int
	spareDepth                  int
	// doubtUntil is the step at which the allowance of the current doubtful callee ends.
	doubtUntil, doubtUsed int
	// skippedLive: a callee that got tainted data was not entered.
	skippedAny, skippedLive bool
	// visits holds the cargo of the calls by which each function was entered.
	visits map[*function]history
}

// nest guards recursion over cyclic data; each success needs an unnest.
func (b *budget) nest() bool {
	if b.steps++; b.nesting >= maxNesting || b.steps > maxOverrun*b.limit {
		return false
	}
	b.nesting++
	return true
}

func (b *budget) unnest() { b.nesting-- }

// affords takes the size of a callee that should be entered from the entry's allowance.
func (a *analysis) affords(fn *function) bool {
	size, ownSteps := len(fn.Instrs), a.limit-maxSteps
	isLate := a.steps-a.doubtUsed >= ownSteps+inlineSteps
	isTooLarge := size > tinySize && a.inlined+size > inlineSize
	if isLate || isTooLarge || a.frame.depth >= maxCallDepth {
		return false
	}
	a.inlined += size
	return true
}

// enterSpare enters a callee for which spend has paid, and charges what it costs beyond that.
func (a *analysis) enterSpare(closure *object, c *call, live bool) *value {
	before, charged := a.steps, a.coldUsed+a.liveUsed
	a.spareDepth++
	result := a.enter(closure, c)
	a.spareDepth--
	// An instruction takes about two steps.
	extra := max(0, (a.steps-before)/2-len(closure.fn.Instrs)-(a.coldUsed+a.liveUsed-charged))
	if live {
		a.liveUsed += extra
	} else {
		a.coldUsed += extra
	}
	return result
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
		allowance = sketchSpare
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
	if size <= accessorSize && a.sawSource && a.steps < a.limit {
		allowance *= 3 // entering costs about as much as skipping, and loses nothing
	}
	if size > maxSpareSize || *used+size > allowance || a.spareDepth >= maxSpareDepth {
		return false
	}
	*used += size
	return true
}
