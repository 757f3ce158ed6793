package ir

import "slices"

// A Label is a place that control can go to, made before or after the jumps to it.
type Label int32

const noLabel Label = -1

// maxFinallyDepth bounds the copies of nested finally clauses, which double at each level.
const maxFinallyDepth = 2

// control is the part of a function's state that shapes its blocks.
type control struct {
	blocks       []Block // Succs hold labels until finishBlocks
	placed       []int32 // the block of each label, or -1
	live         bool    // the last block has no terminator yet
	handler      Label
	targets      []jumpTarget
	finallies    []Label
	finallyDepth int
	yields       Var
}

type jumpTarget struct {
	name       string
	exit, next Label
	namedOnly  bool
}

func (c *control) finishBlocks() []Block {
	blocks := slices.Clone(c.blocks)
	for i := range blocks {
		for j, label := range blocks[i].Succs {
			if label >= 0 {
				blocks[i].Succs[j] = c.placed[label]
			}
		}
	}
	return blocks
}

// NewLabel makes a label. A jump to one that is never placed goes nowhere.
func (b *Builder) NewLabel() Label {
	b.fn.placed = append(b.fn.placed, -1)
	return Label(len(b.fn.placed) - 1)
}

// Place starts the label's block here; the code before falls through into it.
func (b *Builder) Place(label Label) {
	b.Jump(label)
	fn := b.fn
	fn.placed[label] = int32(len(fn.blocks))
	fn.blocks = append(fn.blocks, Block{First: int32(len(fn.instrs))})
	fn.live = true
}

func (b *Builder) terminate(in Instr, first, second Label) {
	if !b.fn.live {
		return
	}
	b.emit(in)
	block := &b.fn.blocks[len(b.fn.blocks)-1]
	block.End, block.Succs = int32(len(b.fn.instrs)), [2]int32{int32(first), int32(second)}
	b.fn.live = false
}

// Jump goes to a label.
func (b *Builder) Jump(to Label) { b.terminate(Instr{Code: Jump}, to, noLabel) }

// Branch goes one way or the other by the truth of a value; None goes both ways.
func (b *Builder) Branch(condition Value, ifTrue, ifFalse Label) {
	b.terminate(Instr{Code: Branch, A: condition}, ifTrue, ifFalse)
}

// Return leaves the function. Several results are returned as a list.
func (b *Builder) Return(value Value) {
	if n := len(b.fn.finallies); n > 0 && b.fn.live {
		next := b.NewLabel()
		b.Branch(None, next, b.fn.finallies[n-1])
		b.Place(next)
	}
	if b.fn.yields != 0 && b.fn.live {
		value = b.Get(b.fn.yields)
	}
	b.terminate(Instr{Code: Return, A: value}, noLabel, noLabel)
}

// Throw raises an exception.
func (b *Builder) Throw(value Value) {
	b.terminate(Instr{Code: Throw, A: value}, b.fn.handler, noLabel)
}

// Exit ends the program: nothing after it runs, and no handler catches it.
func (b *Builder) Exit() { b.Jump(noLabel) }

func (b *Builder) mayThrow() {
	if b.fn.handler != noLabel {
		next := b.NewLabel()
		b.terminate(Instr{Code: MayThrow}, next, b.fn.handler)
		b.Place(next)
	}
}

// Generator makes the current function return the list of all that it yields.
// Call it before lowering the body.
func (b *Builder) Generator() {
	b.fn.yields = b.NewVar("")
	b.Set(b.fn.yields, b.Alloc(List))
}

// Yield adds a value, or with all set each of its elements, to a generator's results.
func (b *Builder) Yield(value Value, all bool) {
	switch {
	case b.fn.yields == 0:
	case all:
		b.StoreAs(Spread, b.Get(b.fn.yields), None, value)
	default:
		b.Store(b.Get(b.fn.yields), Append, value)
	}
}

// If lowers a two-way statement; otherwise may be nil.
func (b *Builder) If(condition Value, then, otherwise func()) {
	yes, no := b.NewLabel(), b.NewLabel()
	b.Branch(condition, yes, no)
	b.Place(yes)
	then()
	if otherwise == nil {
		b.Place(no)
		return
	}
	end := b.NewLabel()
	b.Jump(end)
	b.Place(no)
	otherwise()
	b.Place(end)
}

// Choose lowers a conditional expression.
func (b *Builder) Choose(condition Value, then, otherwise func() Value) Value {
	result := b.NewVar("")
	b.If(condition, func() { b.Set(result, then()) }, func() { b.Set(result, otherwise()) })
	return b.Get(result)
}

// AndThen lowers left && right, whose value is that of the last operand evaluated.
func (b *Builder) AndThen(left Value, right func() Value) Value {
	return b.Choose(left, right, func() Value { return left })
}

// OrElse lowers left || right, likewise.
func (b *Builder) OrElse(left Value, right func() Value) Value {
	return b.Choose(left, func() Value { return left }, right)
}

// Coalesce lowers left ?? right.
func (b *Builder) Coalesce(left Value, right func() Value) Value {
	return b.Choose(b.Binary(Eq, left, Null), right, func() Value { return left })
}

// A Loop describes a loop of any form. All but Body may be left out.
type Loop struct {
	Name      string // for a labelled break or continue
	Condition func() Value
	BodyFirst bool // do … while
	Body      func()
	Step      func()
	Else      func() // runs unless the loop ends in a break
}

// Loop lowers a loop.
func (b *Builder) Loop(loop Loop) {
	head, next, done, exit := b.NewLabel(), b.NewLabel(), b.NewLabel(), b.NewLabel()
	test := func() {
		if loop.Condition != nil {
			condition, onward := loop.Condition(), b.NewLabel()
			b.Branch(condition, onward, done)
			b.Place(onward)
		}
	}
	b.Place(head)
	if !loop.BodyFirst {
		test()
	}
	b.within(jumpTarget{name: loop.Name, exit: exit, next: next}, loop.Body)
	b.Place(next)
	if loop.Step != nil {
		loop.Step()
	}
	if loop.BodyFirst {
		test()
	}
	b.Jump(head)
	b.Place(done)
	if loop.Else != nil {
		loop.Else()
	}
	b.Place(exit)
}

// ForEach lowers a loop over a container. The body loads what it wants:
// Unary(Iterate, over), Load(over, AnyElement) or Load(over, AnyKey).
func (b *Builder) ForEach(over Value, loop Loop) {
	loop.Condition = func() Value { return b.Unary(HasElements, over) }
	b.Loop(loop)
}

// A Case is one arm of a switch.
type Case struct {
	// Matches lowers the test; nil marks the default arm.
	Matches func() Value
	Body    func()
	// FallsThrough continues into the next arm unless the body jumps.
	FallsThrough bool
}

// Switch lowers a switch that Break leaves.
func (b *Builder) Switch(name string, cases []Case) {
	exit := b.NewLabel()
	fallback := exit
	bodies := make([]Label, len(cases))
	for i, arm := range cases {
		bodies[i] = b.NewLabel()
		if arm.Matches == nil {
			fallback = bodies[i]
			continue
		}
		matches, next := arm.Matches(), b.NewLabel()
		b.Branch(matches, bodies[i], next)
		b.Place(next)
	}
	b.Jump(fallback)
	b.within(jumpTarget{name: name, exit: exit, next: noLabel}, func() {
		for i, arm := range cases {
			b.Place(bodies[i])
			arm.Body()
			if !arm.FallsThrough {
				b.Jump(exit)
			}
		}
	})
	b.Place(exit)
}

// Labelled lowers a statement that only Break with its name leaves.
func (b *Builder) Labelled(name string, body func()) {
	exit := b.NewLabel()
	b.within(jumpTarget{name: name, exit: exit, next: noLabel, namedOnly: true}, body)
	b.Place(exit)
}

func (b *Builder) within(target jumpTarget, body func()) {
	fn := b.fn
	fn.targets = append(fn.targets, target)
	body()
	fn.targets = fn.targets[:len(fn.targets)-1]
}

// Break leaves the named statement, or with no name the innermost loop or switch.
func (b *Builder) Break(name string) {
	for _, target := range slices.Backward(b.fn.targets) {
		if name == "" && !target.namedOnly || name != "" && name == target.name {
			b.Jump(target.exit)
			return
		}
	}
}

// Continue starts the next round of the named loop, or of the innermost one.
func (b *Builder) Continue(name string) {
	for _, target := range slices.Backward(b.fn.targets) {
		if target.next != noLabel && (name == "" || name == target.name) {
			b.Jump(target.next)
			return
		}
	}
}

// A Try describes a try statement. Finally may be run twice, to lower a copy
// for the normal way out and one for exceptions and returns.
type Try struct {
	Body    func()
	Catches []func(exception Value)
	Else    func()
	Finally func()
}

// Try lowers a try statement. Any catch clause may get any exception.
func (b *Builder) Try(try Try) {
	fn := b.fn
	if try.Finally == nil {
		b.tryCatch(try)
		return
	}
	if fn.finallyDepth >= maxFinallyDepth {
		b.tryCatch(try)
		try.Finally()
		return
	}
	abrupt, end, outer := b.NewLabel(), b.NewLabel(), fn.handler
	fn.handler, fn.finallies = abrupt, append(fn.finallies, abrupt)
	b.tryCatch(try)
	fn.handler, fn.finallies = outer, fn.finallies[:len(fn.finallies)-1]

	fn.finallyDepth++
	try.Finally()
	b.Jump(end)
	b.Place(abrupt)
	exception := b.emit(Instr{Code: Caught})
	try.Finally()
	b.Throw(exception)
	fn.finallyDepth--
	b.Place(end)
}

func (b *Builder) tryCatch(try Try) {
	if len(try.Catches) == 0 {
		try.Body()
		return
	}
	handler, end, outer := b.NewLabel(), b.NewLabel(), b.fn.handler
	b.fn.handler = handler
	b.mayThrow() // a subscript or a division throws too
	try.Body()
	b.fn.handler = outer
	if try.Else != nil {
		try.Else()
	}
	b.Jump(end)
	b.Place(handler)
	exception := b.emit(Instr{Code: Caught})
	for i, catch := range try.Catches {
		this, next := b.NewLabel(), b.NewLabel()
		if i < len(try.Catches)-1 {
			b.Branch(None, this, next)
		}
		b.Place(this)
		catch(exception)
		b.Jump(end)
		if i < len(try.Catches)-1 {
			b.Place(next)
		}
	}
	b.Place(end)
}
