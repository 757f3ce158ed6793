package flow

import (
	"assay/internal/ir"
	"assay/internal/model"
)

type analysisMode uint8

const (
	entryMode    analysisMode = iota // looks for flaws
	initMode                         // runs a module's initialiser, to be frozen
	templateMode                     // runs a constructor, to be frozen
)

// An analysis is one run of the interpreter. It shares only frozen things
// with other runs, so its outcome does not depend on when it runs.
type analysis struct {
	program *program
	mode    analysisMode
	module  *module // the one whose initialiser or function it started from

	state *state // nil where the path has ended
	frame *frame
	site  site

	epochs, serials, slotCount int32
	slots                      map[*object]int32
	made                       []*object
	globals                    *object
	// followed holds the pointers that are being read through.
	followed []*object

	*scratch
	budget
	sawSource bool
	outcome   *outcome
	// doubtful holds the callees to enter for sure; it is nil in a first, quick run.
	doubtful map[*function]bool
	// sketch is set if the run only draws one.
	sketch *sketch
	entry
}

// An env holds the cells of one call of a function.
type env struct {
	fn    *function
	outer *env
	cells []*object
}

// A frame is one call being interpreted.
type frame struct {
	fn       *function
	code     *ir.Func
	closure  *object
	caller   *frame
	calledAt site
	depth    int
	env      *env
	self     *value
	params   []*value
	regs     []*value
	// role is set while a handler runs as an entry: its results may be sinks.
	role []*model.Model

	startFacts  facts
	startSerial int32
	startSteps  int

	pending []arrival
	// loops holds those entered so far by their headers; afterLoops is the first block past them all.
	loops      map[int32]*loop
	afterLoops int32
	// block is the one that is running.
	block int32
	// firstRound: the block is a loop's header, run for the first time.
	firstRound bool

	returned, thrown arrival
	// raised gathers what the callees of the current instruction throw.
	raised arrival
	caught *value
	// last is the state of a path that ended without returning, kept for an entry.
	last *state
}

func (f *frame) outermost() *frame {
	for f.caller != nil {
		f = f.caller
	}
	return f
}

// timesRunning counts the calls of a function that are under way.
func (a *analysis) timesRunning(fn *function) (count int) {
	for f := a.frame; f != nil; f = f.caller {
		if f.fn == fn {
			count++
		}
	}
	return count
}

func (a *analysis) isRunning(fn *function) bool { return a.timesRunning(fn) > 0 }

// run interprets a frame. The state is then that of its returns, or nil if it has none.
func (a *analysis) run(f *frame) *value {
	f.code, f.caller = f.fn.SSA(), a.frame
	if f.code.Tangled && a.mode == entryMode {
		a.outcome.notes = append(a.outcome.notes, f.fn.note("the function has too many variables and branches to follow them all"))
	}
	if f.caller != nil {
		f.depth = f.caller.depth + 1
	}
	regsUsed, arrivalsUsed := a.regs.used, a.arrivals.used
	f.regs, f.pending = a.regs.take(len(f.code.Instrs)), a.arrivals.take(len(f.code.Blocks))
	f.pending[0].state = a.state
	f.startFacts, f.startSerial, f.startSteps = a.state.facts, a.serials, a.steps
	outer := a.program // a template is in another language than its caller
	f.calledAt = a.site
	a.frame, a.site.file, a.program = f, f.fn.File, f.fn.module.program
	for index := int32(0); int(index) < len(f.pending); index++ {
		if f.pending[index].state != nil {
			a.runBlock(f, index)
		}
		if header := a.nextRound(f, index); header >= 0 {
			index = header - 1
		}
	}
	a.regs.release(regsUsed)
	a.arrivals.release(arrivalsUsed)
	f.regs, f.pending = nil, nil
	a.frame, a.site, a.program = f.caller, f.calledAt, outer
	a.state = f.returned.state
	if f.thrown.state != nil && f.caller != nil {
		a.arrive(&f.caller.raised, f.thrown.state, f.thrown.values)
	}
	if a.state == nil {
		return unknown
	}
	return f.returned.values[0]
}

func (a *analysis) runBlock(f *frame, index int32) {
	block, waiting := &f.code.Blocks[index], &f.pending[index]
	if l := f.loopAt(index); l != nil {
		if l.rounds >= 0 {
			l.rounds = 0
			a.absorb(l, waiting)
		}
		l.rounds, l.total = 1-l.rounds, l.total+1
		f.firstRound = l.total == 1
	}
	a.state, f.block = waiting.state, index
	copy(f.regs[block.FirstPhi:block.EndPhi], waiting.values)
	*waiting = arrival{}
	a.steps += int(block.End - block.First)

	end := &f.code.Instrs[block.End-1]
	for i := block.First; i < block.End-1 && a.state != nil; i++ {
		in := &f.code.Instrs[i]
		if in.Code == ir.Nop {
			continue
		}
		a.site.span = in.Span
		v := a.execute(f, in)
		if f.regs[i] = v; v != nil && len(v.taints) > 0 && v.taints[0].kinds&^weakKinds != 0 {
			a.sawSource = true
		}
		if f.raised.state != nil && (end.Code != ir.MayThrow || i != block.End-2) {
			a.arrive(&f.thrown, f.raised.state, f.raised.values)
			f.raised = arrival{}
		}
	}
	a.site.span = end.Span
	a.leave(f, index, end)
}

func (a *analysis) leave(f *frame, index int32, end *ir.Instr) {
	next, s := f.code.Blocks[index].Succs, a.state
	if f.raised.state != nil {
		f.caught = join(f.caught, f.raised.values[0])
		a.follow(f, index, next[1], f.raised.state)
		f.raised = arrival{}
	}
	if s == nil {
		return
	}
	switch end.Code {
	case ir.Branch:
		a.branch(f, index, f.get(end.A))
	case ir.MayThrow:
		a.follow(f, index, next[1], a.fork(s))
		a.follow(f, index, next[0], s)
	case ir.Return:
		result := f.get(end.A)
		a.checkResult(f, result)
		a.carryInto(result, f)
		a.arrive(&f.returned, a.state, []*value{result})
	case ir.Throw:
		if next[0] < 0 {
			a.arrive(&f.thrown, s, []*value{f.get(end.A)})
			return
		}
		f.caught = join(f.caught, f.get(end.A))
		a.follow(f, index, next[0], s)
	default:
		if f.caller == nil && next[0] <= index {
			f.last = a.fork(s)
		}
		if next[0] < 0 {
			a.collectAtExit()
		}
		a.follow(f, index, next[0], s)
	}
}

// carryInto hands what a function has proved to the members of a tuple or record that it made to return.
func (a *analysis) carryInto(result *value, f *frame) {
	if len(result.refs) != 1 || a.state.facts.same(f.startFacts) {
		return
	}
	if o := result.refs[0]; o.kind == dataObject && !o.frozen && o.serial > f.startSerial {
		proved, c := a.state.facts.beyond(f.startFacts), a.write(o)
		for i := range c.fields {
			c.fields[i].value = proved.carry(c.fields[i].value)
		}
		c.rest = proved.seal(c.rest)
	}
}

func (a *analysis) branch(f *frame, index int32, condition *value) {
	next, s := f.code.Blocks[index].Succs, a.state
	mayBeTrue, mayBeFalse := a.outcomes(condition)
	if mayBeTrue {
		taken := s
		if mayBeFalse {
			taken = a.fork(s)
		}
		taken.facts = taken.facts.and(condition.implies(true))
		a.follow(f, index, next[0], taken)
	}
	if mayBeFalse {
		a.state = s
		s.facts = s.facts.and(a.implies(condition, false))
		a.follow(f, index, next[1], s)
	}
}

func (a *analysis) outcomes(v *value) (mayBeTrue, mayBeFalse bool) {
	mayBeTrue, mayBeFalse = v.outcomes()
	if a.program.Traits.EmptyIsFalse && !mayBeFalse && v.truth == 0 {
		for _, o := range v.refs {
			mayBeFalse = mayBeFalse || o.class != nil || o.typ != nil || o.kind == dataObject && len(a.read(o).fields) == 0
		}
	}
	return mayBeTrue, mayBeFalse || !mayBeTrue
}

// follow takes an edge, reading the target's phis as the edge gives them.
func (a *analysis) follow(f *frame, from, to int32, s *state) {
	if to < 0 {
		return
	}
	target := &f.code.Blocks[to]
	var values []*value
	if target.FirstPhi != 0 {
		values = make([]*value, target.EndPhi-target.FirstPhi)
		edge := target.EdgeFrom(from)
		tested, outcome := f.testBefore(from, to)
		for i := range values {
			operand := f.code.Operands(&f.code.Instrs[int(target.FirstPhi)+i])[edge]
			if values[i] = f.get(operand); operand == tested && operand > 0 {
				values[i] = values[i].assuming(outcome)
			}
		}
	}
	a.arrive(&f.pending[to], s, values)
}

// testBefore returns the value that was last tested on the way to an edge, and how the test went.
func (f *frame) testBefore(from, to int32) (ir.Value, bool) {
	for range 2 {
		block := &f.code.Blocks[from]
		if end := &f.code.Instrs[block.End-1]; end.Code == ir.Branch {
			return end.A, block.Succs[0] == to
		}
		if len(block.Preds) != 1 {
			break
		}
		from, to = block.Preds[0], from
	}
	return ir.None, false
}

func (f *frame) get(v ir.Value) *value {
	switch {
	case v > 0:
		return orUnknown(f.regs[v])
	case v == ir.None:
		return unknown
	case v == ir.Null:
		return nullValue
	case v == ir.True:
		return trueValue
	case v == ir.False:
		return falseValue
	}
	return f.fn.module.constant(v)
}

// constant returns one of the file's constants as a value, which is made on first use.
func (m *module) constant(v ir.Value) *value {
	index := -1 - int(v)
	made := &m.constants[index]
	if made.Load() == nil {
		made.CompareAndSwap(nil, &value{consts: m.file.Consts[index : index+1 : index+1]})
	}
	return made.Load()
}

func (f *frame) list(in *ir.Instr) []*value {
	operands := f.code.Operands(in)
	values := make([]*value, len(operands))
	for i, operand := range operands {
		values[i] = f.get(operand)
	}
	return values
}

func (a *analysis) execute(f *frame, in *ir.Instr) *value {
	switch in.Code {
	case ir.Param:
		return f.params[in.A]
	case ir.Self:
		return f.self
	case ir.Name:
		return a.global(f.fn.module, ir.NameID(in.A))
	case ir.Globals:
		return a.scriptGlobals()
	case ir.Caught:
		return a.exception(f)
	case ir.Unknown:
		return a.mixture(f.list(in))
	case ir.Get:
		return a.getCell(f.cell(ir.Var(in.A)), f.fn.File.Vars[in.A].Shared)
	case ir.Set:
		a.setVariable(f, ir.Var(in.A), f.get(in.B))
	case ir.Address:
		if cell := f.cell(ir.Var(in.A)); cell != nil {
			return &value{refs: []*object{cell}}
		}
	case ir.Op:
		return a.operate(ir.Operator(in.Sub), f.get(in.A), f.get(in.B))
	case ir.Concat:
		return a.concat(f.list(in)...)
	case ir.Typed:
		return a.typed(f.get(in.A), f.fn.module, ir.NameID(in.B))
	case ir.Alloc:
		return a.newData(ir.Shape(in.Sub)).value
	case ir.Load:
		return a.executeLoad(f, in)
	case ir.Store:
		a.executeStore(f, in)
	case ir.Pointer:
		return a.pointerTo(a.materialize(f, in.A), f.get(in.B))
	case ir.Closure:
		return a.makeClosure(f, &f.fn.module.functions[in.A])
	case ir.Class:
		return a.makeClass(&f.fn.module.classes[in.A])
	case ir.Call:
		return a.executeCall(f, in)
	default:
	}
	return nil
}

// mixture derives from the operands in no known way.
func (a *analysis) mixture(operands []*value) *value {
	var taints []*taint
	for _, v := range operands {
		taints = joinTaints(taints, a.deep(v))
	}
	return tainted(a.transform(taints, a.siteIdentity(), model.Change{}))
}

func (a *analysis) siteIdentity() identity {
	return hashStart.plus(uint64(a.site.span.Start)<<32 | uint64(a.site.span.End)).plus(uint64(len(a.site.file.Source)))
}

func (a *analysis) exception(f *frame) *value {
	details := a.newTaint(model.Error, a.siteIdentity(), stepSource, "an exception")
	return join(f.caught, tainted([]*taint{details}))
}

func (a *analysis) scriptGlobals() *value {
	if a.globals == nil {
		a.globals = a.newData(ir.Record)
		// It exists on every path, not only on the one that first names it.
		a.globals.serial, a.globals.partial, a.globals.initial.epoch = 0, true, 0
	}
	return a.globals.value
}
