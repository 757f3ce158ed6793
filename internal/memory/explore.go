package memory

import (
	"math"

	"assay/internal/ir"
)

// The limits on exploring one function.
const (
	// A function may take baseSteps, and stepsPerInstr for each instruction. After that
	// it enters no more callees, and turns frugal: one path through each join.
	baseSteps     = 1500
	stepsPerInstr = 12
	// It is given up at this many times as much.
	overrunFactor = 8
	// Paths and callees in which nothing is known to be at risk, and tests, get only this share of the steps.
	spareShare = 6
	// visitsPerJoin is how many paths pass a join; fuelPerEdge is how many more joins a new edge earns.
	visitsPerJoin = 4
	fuelPerEdge   = 16
)

// A machine explores one function at a time.
type machine struct {
	state
	path
	program *program
	audit   bool

	root          *function
	steps, budget int32
	fuel          int
	frames        int32
	// thinned says that some path has been cut short to save work.
	thinned bool
	visits  map[uint64]uint8
	// taken marks the edges of the root that some path has followed, two for each block.
	taken []bool
	// passed marks the root's instructions that some path has run without fault.
	// fitted marks those that some path has run within bounds.
	passed, fitted []bool
	faults         []fault
	faultIndex     map[faultKey]int
	scratch        []value
	// frameStore and argumentStore hold the calls of one root, and are reused for the next.
	frameStore    []*frame
	argumentStore []value
}

// A path is where the machine is. It is small, and is copied at each fork.
type path struct {
	frame *frame
	block int32
	at    ir.Value
	loop  *loop
	// context identifies the calls and rounds of loops that led here.
	context uint64
	// guesses counts the branches taken on conditions that the analysis cannot relate to anything.
	guesses int16
	// epoch counts the calls that may have changed any global variable.
	epoch int32
	// wroteGlobal says whether the path has assigned a global variable.
	wroteGlobal bool
	frees       int32
	// tokenised is the length of the string that strtok is cutting up.
	tokenised   linear
	tokenisedIn objectID
	// optionArgument is what getopt has left in optarg, if it has been called.
	optionArgument symbolID
	// suspects are the accesses that go out of bounds if a loop runs long enough.
	suspects []suspect
	// generalised means that the path stands for any number of rounds of some loop, and so is approximate.
	generalised bool
	// aliased is how many cells there were at the last store or call that may have changed any pointer in memory.
	aliased int32
	// lastRound means that the test of a loop has only just held.
	lastRound bool
	// configured is the step at which the path last passed an #if, whose branches may belong to different builds.
	configured int32
	// unusualBuild means that it has taken a branch of one that the default build does not.
	unusualBuild bool
	// blind means that it has tested the result of a function that there was no time to enter.
	blind bool
	// repeated means that registers may be in use by a fork that is still to be resumed.
	repeated bool
	// top is the first free register.
	top  int32
	dead bool
}

// A frame is one call. It does not change.
type frame struct {
	*function
	serial, depth int32
	registers     int32
	// caller is the path as it was at the call.
	caller  path
	entered moment
	args    []value
}

func newMachine(p *program, audit bool) *machine {
	return &machine{program: p, audit: audit, visits: map[uint64]uint8{}}
}

// explore runs a function, and reports whether it got to the end.
func (m *machine) explore(root *function) bool {
	m.reset()
	clear(m.visits)
	m.path, m.root, m.faults = path{unusualBuild: root.Unusual}, root, m.faults[:0]
	m.faultIndex = map[faultKey]int{}
	m.steps, m.fuel, m.frames = 0, 0, 0
	m.thinned, m.argumentStore = false, m.argumentStore[:0]
	m.budget = int32(min(baseSteps+stepsPerInstr*len(root.Instrs), math.MaxInt32/(2*overrunFactor)))
	m.taken = append(m.taken[:0], make([]bool, 2*len(root.Blocks))...)
	m.passed = append(m.passed[:0], make([]bool, len(root.Instrs))...)
	m.fitted = append(m.fitted[:0], make([]bool, len(root.Instrs))...)
	m.enter(root, nil)
	m.run()
	return m.steps < overrunFactor*m.budget
}

func (m *machine) isFrugal() bool {
	isIdle := len(m.blocks) == 0 && m.frees == 0 && !m.frame.declaresBuffer
	if isIdle || m.root.isTest() {
		return m.steps > m.budget/spareShare
	}
	return m.steps > m.budget
}

func (m *machine) here() site { return site{m.frame.id, m.at} }

func (m *machine) now() moment { return moment{m.here(), m.frame.serial, m.steps, m.guesses} }

func mix(context uint64, n int32) uint64 {
	return (context ^ context>>29 + uint64(n) + 1) * 0x9E3779B97F4A7C15
}

// enter starts a call.
func (m *machine) enter(fn *function, args []value) {
	if int(m.frames) == len(m.frameStore) {
		m.frameStore = append(m.frameStore, new(frame))
	}
	callee := m.frameStore[m.frames]
	m.frames++
	*callee = frame{function: fn, serial: m.frames, registers: m.top, caller: m.path, args: args}
	if m.frame != nil {
		callee.depth, callee.entered = m.frame.depth+1, m.now()
		m.context = mix(mix(m.context, int32(m.at)), fn.id)
	}
	m.top += int32(len(fn.ssa.Instrs))
	if missing := int(m.top) - len(m.registers); missing > 0 {
		m.registers = append(m.registers, make([]value, missing)...)
	}
	m.frame, m.loop = callee, nil
	m.block, m.at = 0, ir.Value(fn.ssa.Blocks[0].First)
}

// run follows the path, and all that fork from it, to their ends.
func (m *machine) run() {
	for !m.dead && m.steps < overrunFactor*m.budget {
		in := &m.frame.ssa.Instrs[m.at]
		if in.Code == ir.Nop || in.Code == ir.Name {
			m.at++
			continue
		}
		m.steps++
		switch in.Code {
		case ir.Jump:
			m.goTo(m.frame.ssa.Blocks[m.block].Succs[0])
		case ir.Branch:
			m.branch(in)
		case ir.Return:
			m.leave(m.operand(in.A))
		case ir.Call:
			m.call(in)
		default:
			m.execute(in)
			m.at++
		}
	}
}

func (m *machine) set(at ir.Value, v value) {
	index := m.frame.registers + int32(at)
	if m.repeated {
		m.oldRegisters = append(m.oldRegisters, saved[value]{index, m.registers[index]})
	}
	m.registers[index] = v
}

func (m *machine) branch(in *ir.Instr) {
	test, succs := m.condition(m.operand(in.A)), m.frame.ssa.Blocks[m.block].Succs
	tests := [2]value{test, opposite(test)}
	if m.symbols[test.terms[0].symbol].setting {
		m.configured = m.steps
	}
	switch {
	case !m.mayHold(tests[0]):
		m.noteCertainTest(tests[1], succs[0])
		m.follow(1, succs)
	case !m.mayHold(tests[1]):
		m.noteCertainTest(tests[0], succs[1])
		m.follow(0, succs)
	default:
		// Staying in a loop comes first, so that its later rounds are not crowded out.
		first := 0
		if m.leavesLoop(succs[0]) {
			first = 1
		}
		m.fork(func() { m.take(tests[first], first, succs) })
		m.take(tests[1-first], 1-first, succs)
	}
}

// fork explores the path that start sets off on, and comes back to here.
func (m *machine) fork(start func()) {
	before, saved := m.mark(), m.path
	start()
	m.run()
	m.undo(before)
	m.path = saved
}

// take follows one side of a branch that could go either way.
func (m *machine) take(test value, side int, succs [2]int32) {
	if m.isGuess(&test) {
		m.guess()
	}
	if result := test.terms[0].symbol; m.symbols[result].mayFail {
		m.editSymbol(result).mayFail = false
	}
	m.unusualBuild = m.unusualBuild || test.test == isZero && m.symbols[test.terms[0].symbol].setting
	test = m.learnFromText(test)
	leaves, otherLeaves := m.leavesLoop(succs[side]), m.leavesLoop(succs[1-side])
	test = m.learnFromLoop(test, leaves, otherLeaves)
	if leaves != otherLeaves {
		m.doubtPhis()
	}
	if m.dead {
		return
	}
	// What a callee tests of an unknown number is no sign that its caller can get that far.
	inRoot := m.frame.depth == 0
	m.assume(test, inRoot || m.provenanceOf(&test.linear).origin != unknownOrigin || m.isApproximate(test.linear))
	if test.saysNull() && inRoot && !leaves {
		sym := m.editSymbol(test.terms[0].symbol)
		sym.nulled, sym.nulledAsCopy = m.now(), test.merged
	}
	m.follow(side, succs)
}

func (m *machine) follow(side int, succs [2]int32) {
	if edge := 2*int(m.block) + side; m.frame.depth == 0 && !m.taken[edge] {
		m.taken[edge], m.fuel = true, max(m.fuel, fuelPerEdge)
	}
	m.goTo(succs[side])
}

// admit decides whether one more path may pass a point.
func (m *machine) admit(point int32) bool {
	key, limit, frugal := mix(m.context, point), uint8(visitsPerJoin), m.isFrugal()
	if frugal {
		limit, m.fuel = 1, min(m.fuel, 2)
	}
	if count := m.visits[key]; count < limit {
		m.visits[key] = count + 1
		return true
	}
	m.fuel = max(m.fuel-1, -1)
	m.thinned = m.thinned || frugal && m.fuel < 0
	return m.fuel >= 0
}

func (m *machine) goTo(to int32) {
	if to < 0 {
		m.dead = true
		return
	}
	from, block := m.block, &m.frame.ssa.Blocks[to]
	m.leaveLoops(to)
	incoming := m.incoming(block, from)
	m.block, m.at = to, ir.Value(block.First)
	switch {
	case m.loop != nil && m.loop.head == to:
		m.dead = !m.repeatLoop(block, incoming)
	case to <= from: // a goto into a loop from the side: once round is enough
		m.repeated, m.fuel = true, 0
	case m.frame.loops.isHead(to):
		m.enterLoop(to)
	}
	isJoin := len(block.Preds) > 1
	m.dead = m.dead || isJoin && !m.admit(to)
	if !m.dead {
		for i, v := range incoming {
			m.set(ir.Value(block.FirstPhi)+ir.Value(i), v)
		}
	}
}

// incoming evaluates a block's phis for one edge.
func (m *machine) incoming(block *ir.Block, from int32) []value {
	values := m.scratch[:0]
	if block.FirstPhi == block.EndPhi {
		return values
	}
	edge, fn := block.EdgeFrom(from), m.frame.ssa
	for i := block.FirstPhi; i < block.EndPhi; i++ {
		v := m.operand(fn.Operands(&fn.Instrs[i])[edge])
		// Each further merge is a choice between paths of which some may be impossible.
		if v.merged {
			v.guesses = max(v.guesses-1, -1)
		} else {
			v = m.stamped(v)
			if len(block.Preds) > 2 {
				v.guesses--
			}
		}
		values = append(values, v)
	}
	m.steps += int32(len(values))
	m.scratch = values
	return values
}

// leave returns from a call.
func (m *machine) leave(result value) {
	m.leaveLoops(-1)
	m.checkReturn(&result)
	callee := m.frame
	if callee.depth == 0 {
		m.checkLeaks(result.linear)
		m.dead = true
		return
	}
	if reportsFailure := result.isConstant() && result.constant < 0; !reportsFailure {
		m.doubtFrees(callee)
	}
	if id := m.objectOf(&result.linear); callee.depth == 1 && m.objects[id].kind == heapObject {
		m.editObject(id).rootOwns = true
	}
	if m.guesses > callee.entered.guesses {
		result = m.doubtCall(callee, result)
	}
	caller := &callee.caller
	m.frame, m.block, m.at = caller.frame, caller.block, caller.at
	m.loop, m.context = caller.loop, caller.context
	m.finishCall(m.stamped(result))
}
