package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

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
	// maxVisits is how often a callee's callee is entered, each time with other data.
	maxVisits = 4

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
	// visits holds the signatures of the calls by which each function was entered.
	visits map[*function][]identity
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

// A cargo is what a call carries that matters to the search.
type cargo struct {
	// live: untrusted data, or a way to it.
	live bool
	// inputs are those by which it may get to a sink; stored, those by which the caller may get it back.
	inputs, stored inputs
	// signature is equal for calls that can only find the same flaws.
	signature identity
}

// dangerOf returns the sinks at which the data would be a flaw.
func (a *analysis) dangerOf(t *taint, safety model.Safety) model.Kinds {
	if t.kinds&^weakKinds == 0 {
		return 0
	}
	if safety.Lacks.Has(model.Letters) && !a.program.numbersCount {
		return 0
	}
	if t.kinds&^weakKinds == model.Remote {
		return a.program.remoteSinks &^ safety.Sinks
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
				safety := a.state.facts.safetyOf(t)
				danger |= a.dangerOf(t, safety)
				load.live = load.live || a.doubtful != nil && t.kinds&(model.Parameter|model.Stored|model.Local) != 0
				load.signature = load.signature.with(t.before).plus(uint64(t.kinds)).plus(uint64(safety.Lacks))
			}
			for _, o := range v.refs {
				givesSources = givesSources || o.kind == dataObject && o.typ != nil && o.typ.givesSources
				if o.kind == dataObject && o.typ != nil && o.typ.takesHandlers && fn.closure != nil {
					load.inputs |= 1 << input
				}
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
			danger |= a.program.remoteSinks
		}
		load.signature = load.signature.plus(uint64(input)).plus(uint64(danger)).and(&value{consts: operand.consts})
		if danger == 0 {
			return
		}
		if load.live = true; fn.closure == nil {
			return
		}
		if s := fn.sketched(); s.stored&(1<<input) != 0 || givesSources && s.returned&(1<<input) != 0 {
			load.stored |= 1 << input
		}
		if a.program.leadsTo(port{fn, input}, danger) {
			load.inputs |= 1 << input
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

// A need is how much depends on entering a call.
type need uint8

const (
	mayEnter    need = iota // precision, at most
	shouldEnter             // a flaw may be inside, but a later round can look for it
	mustEnter
)

func (a *analysis) needs(closure *object, c *call) (need, cargo) {
	fn := closure.fn
	switch {
	case a.mode == initMode && fn.module == a.module && fn.runsOnce(), a.mode == entryMode && fn.closure == nil && fn.root == a.root:
		return mustEnter, cargo{}
	case !a.isInEarnest():
		return mayEnter, cargo{}
	case fn.Func == fn.File.Main:
		return a.needsScript(fn), cargo{live: a.sawSource}
	}
	load := a.cargoOf(fn, c)
	load.live = load.live || fn.leaked != nil || a.frame.depth < 2 && slices.ContainsFunc(fn.mentions, a.program.rowReaders.has)
	switch {
	case c.constructs && a.frame.depth == 0 && fn.wanted && fn.hasChildren(): // its members may be handlers
		return mustEnter, load
	case a.doubtful[fn] && a.doubtUntil == 0 && load.live && a.doubtUsed < maxDoubtSteps, a.steps+len(fn.Instrs) < a.doubtUntil && load.live:
		return mustEnter, load
	case load.inputs|load.stored == 0 && !fn.spills && !a.awaitsGlobalOf(fn) && !fn.reaches && (fn.closure != nil || !a.sawSource), !a.isNovel(fn, load.signature):
		return mayEnter, load
	case fn.closure == nil, a.frame.depth == 0 && fn.spills:
		return mustEnter, load
	}
	return shouldEnter, load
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
	if matters && a.isNovel(script, identity(a.site.span.Start)) {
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

// affords takes the size of a callee that should be entered from the entry's allowance.
func (a *analysis) affords(fn *function) bool {
	size := len(fn.Instrs)
	if a.steps-a.doubtUsed >= a.limit-maxSteps+inlineSteps || a.frame.depth >= maxCallDepth || size > tinySize && a.inlined+size > inlineSize {
		return false
	}
	a.inlined += size
	return true
}

// isIdle reports whether a quick run can do without a call: its result is
// dropped and the callee stores nothing, as with a logger. It may still be a check that throws.
func (a *analysis) isIdle(fn *function, c *call, load cargo) bool {
	if load.live && fn.closure != nil && a.isInEarnest() && len(fn.sketched().edges) == 0 {
		return false // it is cheap, and may use the data with a global that only its caller knows
	}
	return a.mode == entryMode && a.doubtful == nil && c.resultDropped && !fn.hasChildren() &&
		!slices.ContainsFunc(c.args, func(v *value) bool {
			return v.mayBeFunction() || slices.ContainsFunc(v.refs, a.hasSettings)
		}) &&
		!slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool {
			return in.Code == ir.Store && (in.A <= 0 || fn.Instrs[in.A].Code != ir.Alloc) || in.Code == ir.Set && fn.File.Vars[in.A].Shared ||
				in.Code == ir.Call && ir.CallMode(in.Sub) == ir.Method && fn.fillsSharedContainer(&in)
		})
}

// hasSettings reports whether models keep state in a library's object, such as a parser, which a callee may change.
func (a *analysis) hasSettings(o *object) bool {
	return o.kind == dataObject && o.class == nil && o.typ != nil && !o.isContainer() && len(a.read(o).fields) > 0
}

// fillsSharedContainer reports whether a method call is one, such as push, that stores into an outer variable's container.
func (fn *function) fillsSharedContainer(in *ir.Instr) bool {
	if in.A <= 0 || fn.Instrs[in.A].Code != ir.Get || !fn.File.Vars[fn.Instrs[in.A].A].Cell {
		return false
	}
	name, _ := fn.File.Text(in.B)
	p := fn.module.program
	return slices.ContainsFunc([]*node{p.listType.member(name), p.mapType.member(name), p.bagType.member(name)}, func(n *node) bool {
		return n != nil && slices.ContainsFunc(n.models, func(m *model.Model) bool {
			return slices.ContainsFunc(m.Flows, func(flow model.Flow) bool { return flow.To.Root == model.Self })
		})
	})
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
