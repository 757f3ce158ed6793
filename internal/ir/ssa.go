package ir

import "slices"

// maxSSAWork bounds the search for definitions, which at worst visits every block for every variable.
const maxSSAWork = 500_000

// memoStride is how far apart a search leaves its answer along a chain of blocks.
const memoStride = 4

// SSA returns the function in static single assignment form: a copy in which
// only cells are still read and written with Get and Set. Instructions keep
// their indexes; phis are added at the end. It is safe for concurrent use.
func (f *Func) SSA() *Func {
	f.ssaOnce.Do(func() {
		f.ssa = &Func{
			Name: f.Name, File: f.File, Params: f.Params,
			Instrs: slices.Clone(f.Instrs), Blocks: slices.Clone(f.Blocks),
			operands: slices.Clone(f.operands), args: slices.Clone(f.args),
		}
		(&ssaBuilder{fn: f.ssa}).build()
	})
	return f.ssa
}

// ssaBuilder follows Braun et al., "Simple and Efficient Construction of
// Static Single Assignment Form", on a finished graph.
type ssaBuilder struct {
	fn      *Func
	atEnd   map[blockVar]Value // the last Set of a block
	atStart map[blockVar]Value
	phis    []pendingPhi
	// same[v] is what a Get or a needless phi stands for; v itself otherwise.
	same     []Value
	workLeft int
	passed   []int32
}

type blockVar struct {
	block int32
	v     Var
}

type pendingPhi struct {
	blockVar
	operands []Value
}

func (s *ssaBuilder) build() {
	fn := s.fn
	s.linkPredecessors()
	s.atEnd, s.atStart = map[blockVar]Value{}, map[blockVar]Value{}
	s.same = make([]Value, len(fn.Instrs), len(fn.Instrs)+len(fn.Blocks))
	for i := range s.same {
		s.same[i] = Value(i)
	}
	type read struct {
		blockVar
		get int32
	}
	var fromEarlierBlocks []read
	type assignments struct{ count, block int32 }
	sets := map[Var]assignments{}
	s.workLeft = maxSSAWork + 16*len(fn.Instrs)
	for index, block := range fn.Blocks {
		for i := block.First; i < block.End; i++ {
			in := &fn.Instrs[i]
			if in.Code != Get && in.Code != Set || fn.File.Vars[in.A].Cell {
				continue
			}
			at := blockVar{int32(index), Var(in.A)}
			if in.Code == Set {
				s.atEnd[at], sets[at.v] = in.B, assignments{sets[at.v].count + 1, at.block}
			} else if value, ok := s.atEnd[at]; ok {
				s.same[i] = value
			} else {
				fromEarlierBlocks = append(fromEarlierBlocks, read{at, i})
			}
			in.Code = Nop
		}
	}
	reach := s.dominatedUntil()
	for _, r := range fromEarlierBlocks {
		// Most variables are set once, before all their uses, and need no search.
		if only := sets[r.v]; only.count == 1 && only.block < r.block && r.block < reach[only.block] {
			s.same[r.get] = s.atEnd[blockVar{only.block, r.v}]
			continue
		}
		value := s.valueAtStart(r.blockVar)
		s.same[r.get] = value
	}
	for i := 0; i < len(s.phis); i++ { // filling one phi may add others
		at := s.phis[i].blockVar
		operands := make([]Value, len(fn.Blocks[at.block].Preds))
		for j, pred := range fn.Blocks[at.block].Preds {
			value, ok := s.atEnd[blockVar{pred, at.v}]
			if !ok {
				value = s.valueAtStart(blockVar{pred, at.v})
			}
			operands[j] = value
		}
		s.phis[i].operands = operands
	}
	s.dropNeedlessPhis()
	s.rewrite()
}

// linkPredecessors fills Preds with the edges that can be reached from the entry.
func (s *ssaBuilder) linkPredecessors() {
	blocks := s.fn.Blocks
	reached := make([]bool, len(blocks))
	reached[0] = true
	for stack := []int32{0}; len(stack) > 0; {
		from := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for i, to := range blocks[from].Succs {
			if to < 0 || i == 1 && to == blocks[from].Succs[0] {
				continue
			}
			blocks[to].Preds = append(blocks[to].Preds, from)
			if !reached[to] {
				reached[to], stack = true, append(stack, to)
			}
		}
	}
	for i := range blocks {
		slices.Sort(blocks[i].Preds)
	}
}

// dominatedUntil returns, for each block, the first later one that can be reached around it.
func (s *ssaBuilder) dominatedUntil() []int32 {
	blocks := s.fn.Blocks
	until := make([]int32, len(blocks))
	for index := int32(len(blocks)) - 1; index >= 0; index-- {
		next := index + 1
		for int(next) < len(blocks) && (len(blocks[next].Preds) == 0 || blocks[next].Preds[0] >= index) {
			next = until[next]
		}
		until[index] = next
	}
	for index := range blocks {
		// A jump back from outside a block's own run, as only goto makes, may get round any earlier block.
		if slices.ContainsFunc(blocks[index].Preds, func(from int32) bool { return from >= until[index] }) {
			clear(until)
			break
		}
	}
	return until
}

func (s *ssaBuilder) valueAtStart(start blockVar) Value {
	at, value, passed := start, None, s.passed[:0]
	for {
		known, ok := s.atStart[at]
		if ok {
			value = known
			break
		}
		preds := s.fn.Blocks[at.block].Preds
		if s.workLeft -= len(preds); s.workLeft < 0 {
			s.fn.Tangled = true
			break
		}
		if len(preds) == 0 {
			break
		}
		if len(preds) > 1 {
			value = Value(len(s.same))
			s.same, s.phis = append(s.same, value), append(s.phis, pendingPhi{blockVar: at})
			s.atStart[at] = value
			break
		}
		passed, at.block = append(passed, at.block), preds[0]
		if known, ok = s.atEnd[at]; ok {
			value = known
			break
		}
	}
	for i := 0; i < len(passed); i += memoStride {
		s.atStart[blockVar{passed[i], start.v}] = value
	}
	s.passed = passed
	return value
}

func (s *ssaBuilder) find(v Value) Value {
	root := v
	for root > 0 && s.same[root] != root {
		root = s.same[root]
	}
	for v > 0 && v != root {
		v, s.same[v] = s.same[v], root
	}
	return root
}

func (s *ssaBuilder) dropNeedlessPhis() {
	first := len(s.fn.Instrs)
	for changed := true; changed; {
		changed = false
		// Phis were made from uses back to definitions, so this order settles chains in one pass.
		for i, phi := range slices.Backward(s.phis) {
			self := Value(first + i)
			if s.same[self] != self {
				continue
			}
			only, distinct := None, 0
			for _, operand := range phi.operands {
				if operand = s.find(operand); operand != self && (distinct == 0 || operand != only) {
					only, distinct = operand, distinct+1
				}
			}
			if distinct <= 1 {
				s.same[self], changed = only, true
			}
		}
	}
}

func (s *ssaBuilder) rewrite() {
	fn, first := s.fn, len(s.fn.Instrs)
	var kept []int
	for i := range s.phis {
		if s.same[first+i] == Value(first+i) {
			kept = append(kept, i)
		}
	}
	slices.SortStableFunc(kept, func(a, b int) int { return int(s.phis[a].block - s.phis[b].block) })
	placed := make([]Value, len(s.phis))
	for _, i := range kept {
		block := &fn.Blocks[s.phis[i].block]
		index := int32(len(fn.Instrs))
		if block.FirstPhi == 0 {
			block.FirstPhi = index
		}
		block.EndPhi, placed[i] = index+1, Value(index)
		list := len(fn.operands)
		fn.operands = append(fn.operands, s.phis[i].operands...)
		fn.Instrs = append(fn.Instrs, Instr{
			Code: Phi, A: Value(list), B: Value(len(fn.operands)), Span: fn.Instrs[block.First].Span,
		})
	}
	final := func(v *Value) {
		if *v = s.find(*v); int(*v) >= first {
			*v = placed[int(*v)-first]
		}
		if *v > 0 {
			fn.Instrs[*v].Used = true
		}
	}
	for i := range fn.Instrs {
		for _, operand := range fn.Instrs[i].direct() {
			if operand != nil {
				final(operand)
			}
		}
		if in := &fn.Instrs[i]; in.Code == Call {
			for j := range fn.Args(in) {
				final(&fn.Args(in)[j].Value)
			}
		}
	}
	for i := range fn.operands {
		final(&fn.operands[i])
	}
}

// direct returns those of A, B and C that hold values.
func (in *Instr) direct() [3]*Value {
	switch in.Code {
	case Set:
		return [3]*Value{&in.B}
	case Typed, Alloc, Branch, Return, Throw:
		return [3]*Value{&in.A}
	case Op, Load, Pointer, Call:
		return [3]*Value{&in.A, &in.B}
	case Store:
		return [3]*Value{&in.A, &in.B, &in.C}
	default:
		return [3]*Value{}
	}
}
