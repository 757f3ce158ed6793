package memory

import (
	"cmp"
	"slices"
	"strings"

	"assay/internal/ir"
)

// The limits on stepping into callees.
const (
	maxCallDepth = 8
	// A small callee of the root, or a tiny one further down, is always worth a look: it may be a test or a getter.
	smallFunction = 60
	tinyFunction  = 20
	// A callee may have as many instructions as this share of the steps that are left.
	calleeShare = 4
)

func (m *machine) call(in *ir.Instr) {
	t := m.target(in.A)
	args := m.scratch[:0]
	for _, arg := range m.frame.ssa.Args(in) {
		args = append(args, m.operand(arg.Value))
	}
	m.scratch = args
	switch {
	case t.effect != nil:
		m.finishCall(m.apply(&libraryCall{machine: m, effect: t.effect, name: t.name, args: args}))
	case t.function == nil || !m.isWorthEntering(t.function, args):
		m.callUnseen(t, args)
	case m.admitCall():
		m.enter(t.function.prepare(), m.handOver(t.function, args))
	default:
		m.dead = true
	}
}

// admitCall decides whether one more path may go through the current call.
func (m *machine) admitCall() bool { return m.admit(-int32(m.at)) }

// handOver copies the arguments for a callee, which cannot be seen to use those past its parameters.
func (m *machine) handOver(callee *function, args []value) []value {
	start := len(m.argumentStore)
	m.argumentStore = append(m.argumentStore, args...)
	args = m.argumentStore[start:]
	for i := range args {
		args[i] = m.stamped(args[i])
		isVariadic := i >= len(callee.Params) || callee.Params[i].Kind == ir.Rest
		if isVariadic && !m.hasFormat(args[:i]) {
			m.escape(&args[i].linear)
		}
	}
	return args
}

// hasFormat reports whether one of the arguments is a literal that prints strings, so that those after it are only read.
func (m *machine) hasFormat(args []value) bool {
	return slices.ContainsFunc(args, func(arg value) bool {
		o := &m.objects[m.objectOf(&arg.linear)]
		return o.kind == literalObject && strings.Contains(o.word, "%s")
	})
}

func (m *machine) finishCall(result value) {
	m.set(m.at, result)
	m.at++
}

// unknownTarget is a function of which nothing is known.
var unknownTarget = &target{}

// target finds what a callee operand means, through function pointers too.
func (m *machine) target(callee ir.Value) *target {
	if callee > 0 {
		if t := m.frame.file.named(&m.frame.ssa.Instrs[callee]); t != nil {
			return t
		}
	}
	at, _ := m.dereference(m.operand(callee), access{})
	return cmp.Or(m.objects[at.object].target, unknownTarget)
}

func (m *machine) isWorthEntering(fn *function, args []value) bool {
	size := int32(len(fn.Instrs))
	if m.frame.depth == maxCallDepth || size*calleeShare > m.budget-m.steps || fn.Partial || fn.exits {
		return false
	}
	if m.root.isTest() && (m.frame.depth > 0 || size > smallFunction) { // only a test's own faults are shown
		return false
	}
	for f := m.frame; f != nil; f = f.caller.frame {
		if f.function == fn {
			return false
		}
	}
	isSmall := size <= smallFunction && (m.frame.depth == 0 || size <= tinyFunction)
	if isSmall || fn.readsInput || slices.ContainsFunc(args, func(arg value) bool { return m.isAtRisk(&arg, fn) }) {
		return true
	}
	// Any other callee is entered on the off chance, while that is cheap.
	if size*calleeShare > m.budget/spareShare-m.steps {
		return false
	}
	isTelling := func(arg value) bool {
		maySizeBuffer := arg.isConstant() && fn.declaresBuffer
		return arg.is(0) || maySizeBuffer || m.provenanceOf(&arg.linear).origin == fromParameter
	}
	returnsPointer := m.frame.Notes[m.at].Type.Class == Pointer
	return size <= smallFunction || m.wroteGlobal || returnsPointer || slices.ContainsFunc(args, isTelling)
}

// isAtRisk reports whether an argument is input, memory whose size or lifetime
// is known, or an outside caller's choice that may size or fill a buffer.
func (m *machine) isAtRisk(arg *value, callee *function) bool {
	o, origin := &m.objects[m.objectOf(&arg.linear)], m.provenanceOf(&arg.linear).origin
	if origin == fromParameter && (callee.declaresBuffer || m.baseOf(&arg.linear) == 0) {
		return true
	}
	hasKnownSize := o.sized && o.kind != literalObject
	hasKnownLifetime := o.kind == heapObject || o.freed.function != 0
	isInput := origin == fromInput || o.text.origin == fromInput || m.provenanceOf(&o.text.end).origin == fromInput
	return hasKnownSize || hasKnownLifetime || isInput
}

// callUnseen runs a call whose body is unknown, or too costly to enter.
func (m *machine) callUnseen(t *target, args []value) {
	vets := m.isTested(m.at)
	for i := range args {
		e := &args[i].linear
		if args[i].test == noTest {
			m.checkAlive(m.objectOf(e))
		}
		if vets {
			m.vet(e)
		}
		m.release(e, 0)
	}
	m.dead = m.dead || t.exits()
	if t.function == nil && !vets {
		m.guess() // it may never return
	}
	m.epoch++
	if t.function != nil {
		m.aliased = int32(len(m.cells))
		m.blind = m.blind || vets && len(t.function.Instrs) <= smallFunction
	}
	m.finishCall(plain(m.fresh(m.frame.Notes[m.at].Type, provenance{})))
}

// isTested reports whether the result of a call goes on to decide a branch in its own block.
func (m *machine) isTested(call ir.Value) bool {
	fn := m.frame.ssa
	last := &fn.Instrs[fn.Blocks[m.block].End-1]
	v := last.A
	for last.Code == ir.Branch && v > call && fn.Instrs[v].Code == ir.Op && fn.Instrs[v].A < v {
		v = fn.Instrs[v].A
	}
	return last.Code == ir.Branch && v == call
}

// vet gives outside data the benefit of a test that the analysis cannot see into.
func (m *machine) vet(e *linear) {
	forget := func(e *linear) {
		for _, t := range e.used() {
			if origin := m.symbols[t.symbol].origin; origin != unknownOrigin {
				m.editSymbol(t.symbol).origin = unknownOrigin
			}
		}
	}
	forget(e)
	if id := m.objectOf(e); id != 0 {
		o := m.editObject(id)
		o.content, o.text.provenance = provenance{}, provenance{}
		forget(&o.text.end)
	}
}
