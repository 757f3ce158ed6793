package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// A need is how much depends on entering a call.
type need uint8

const (
	mayEnter    need = iota // precision, at most
	shouldEnter             // a flaw may be inside, but a later round can look for it
	mustEnter
)

// enoughVisits is how often a callee's callee is entered for calls that differ only in detail.
const enoughVisits = 4

func (a *analysis) needs(closure *object, c *call) (need, cargo) {
	fn := closure.fn
	isOwnSetUp := a.mode == initMode && fn.module == a.module && fn.runsOnce()
	isOwnPart := a.mode == entryMode && fn.closure == nil && fn.root == a.root
	switch {
	case isOwnSetUp || isOwnPart:
		return mustEnter, cargo{}
	case !a.isInEarnest():
		return mayEnter, cargo{}
	case fn.Func == fn.File.Main:
		return a.needsScript(fn), cargo{live: a.sawSource}
	}
	load := a.cargoOf(fn, c)
	load.live = load.live || fn.leaked != nil || a.frame.depth < 2 && fn.readsRows
	mayMakeHandlers := c.constructs && a.frame.depth == 0 && fn.wanted && fn.hasChildren()
	switch {
	case mayMakeHandlers || load.live && a.isInDoubt(fn):
		return mustEnter, load
	case !a.mayFindFlaw(fn, load) || !a.isNovel(fn, load):
		return mayEnter, load
	case fn.closure == nil || a.frame.depth == 0 && fn.spills: // no later round could stand in for this call
		return mustEnter, load
	}
	return shouldEnter, load
}

// isInDoubt reports whether a finding rests on a guess about the callee, or about one that is running.
func (a *analysis) isInDoubt(fn *function) bool {
	if a.doubtUntil != 0 {
		return a.steps+len(fn.Instrs) < a.doubtUntil
	}
	return a.doubtful[fn] && a.doubtUsed < maxDoubtSteps
}

func (a *analysis) mayFindFlaw(fn *function, load cargo) bool {
	mayHaveCaptured := fn.closure == nil && a.sawSource
	return load.inputs|load.stored != 0 || fn.spills || fn.reaches || mayHaveCaptured || a.awaitsGlobalOf(fn)
}

// isNovel reports whether entering a function again could find something new, and notes the visit.
func (a *analysis) isNovel(fn *function, load cargo) bool {
	if a.frame.depth > 0 && !a.visits[fn].lacks(load, enoughVisits) {
		return false
	}
	if a.visits == nil {
		a.visits = map[*function]history{}
	}
	a.visits[fn] = append(a.visits[fn], load)
	return true
}

// needsScript decides on an included script. It matters if it sets a global to untrusted data, if it
// or one that it includes may read some, or if it is the entry's own set-up, which gives types and checks.
func (a *analysis) needsScript(script *function) need {
	matters := a.awaitsGlobalOf(script) || a.doubtful[script] || a.frame.depth == 0 && len(script.Instrs) <= maxSetUpSize
	if !matters && a.frame.depth < maxScriptDepth {
		holdsData := func(v *value) bool {
			return v != nil && slices.ContainsFunc(a.deep(v), func(t *taint) bool { return t.isLive(false) || t.kinds&model.Stored != 0 })
		}
		globals := a.read(a.scriptGlobals().refs[0])
		isLayout := a.frame.depth == 0 && slices.ContainsFunc(script.Instrs, func(in ir.Instr) bool {
			return in.Code == ir.Call && ir.CallMode(in.Sub) == ir.Include
		})
		matters = holdsData(globals.rest) || slices.ContainsFunc(globals.fields, func(f field) bool {
			return holdsData(f.value) && (isLayout || script.doesMention(a.program.hash(f.key.name)))
		})
	}
	if matters && a.isNovel(script, cargo{signature: identity(a.site.span.Start)}) {
		return mustEnter
	}
	return mayEnter
}

// awaitsGlobalOf reports whether a running function mentions a shared variable that fn sets to untrusted data.
func (a *analysis) awaitsGlobalOf(fn *function) bool {
	for f := a.frame; f != nil && len(fn.setsGlobals) > 0; f = f.caller {
		if slices.ContainsFunc(fn.setsGlobals, f.fn.doesMention) {
			return true
		}
	}
	return false
}

// isIdle reports whether a quick run can do without a call: its result is
// dropped and the callee stores nothing, as with a logger. It may still be a check that throws.
func (a *analysis) isIdle(fn *function, c *call, load cargo) bool {
	if a.mode != entryMode || a.doubtful != nil || !c.resultDropped || fn.hasChildren() || fn.storesOutside {
		return false
	}
	mayBeChanged := func(v *value) bool { return v.mayBeFunction() || slices.ContainsFunc(v.refs, a.hasSettings) }
	if slices.ContainsFunc(c.args, mayBeChanged) {
		return false
	}
	// One that passes its data to no other is cheap, and may use it with a global that only its caller knows.
	isLeaf := load.live && fn.closure != nil && a.sketch == nil && len(fn.sketched().edges) == 0
	return !isLeaf
}

// hasSettings reports whether models keep state in a library's object, such as a parser, which a callee may change.
func (a *analysis) hasSettings(o *object) bool {
	return o.kind == dataObject && o.class == nil && o.typ != nil && !o.isContainer() && len(a.read(o).fields) > 0
}
