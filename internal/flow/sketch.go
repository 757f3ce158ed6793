package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// A sketch says where a function's inputs go within its own body. Following
// sketches from callee to callee tells whether a call is worth entering. It
// errs towards yes: entering is what decides whether there is a flaw.
type sketch struct {
	// sinks holds, for each input, the kinds of sink that it reaches.
	sinks [maxInputs]model.Kinds
	edges []edge
	// stored and returned are the inputs that end up in an object of the caller's, and in the result.
	stored, returned inputs
	// gains is the safety that each input has once returned; decoded are those that lose what they had.
	gains   [maxInputs]model.Safety
	decoded inputs
	// returnsSelf: it is a method for chaining.
	returnsSelf bool
	// resultType is the class or library name of what it returns, if it has just one.
	resultType *object
}

// inputs is a set of inputs: the receiver is 0, and parameters follow. The last stands for all later ones.
type inputs uint16

const maxInputs = 12

func inputOf(param int) int { return min(param+1, maxInputs-1) }

// An edge passes some of a function's inputs to one of a callee's.
type edge struct {
	from inputs
	to   port
}

type port struct {
	fn    *function
	input int
}

func (fn *function) sketched() *sketch {
	fn.sketchOnce.Do(func() {
		fn.sketch = &sketch{}
		a := fn.module.program.newAnalysis(entryMode, fn.module)
		a.root, a.outcome, a.sketch = fn, &outcome{}, fn.sketch
		a.drawSketch(fn)
		a.close()
	})
	return fn.sketch
}

func (a *analysis) drawSketch(fn *function) {
	a.frame = &frame{fn: fn, closure: fn.closure, env: fn.closure.env}
	input := func(index int, v *value) *value {
		t := a.newTaint(model.Parameter, hashStart.plus(uint64(index)), stepParameter, "")
		t.input = 1 << index
		return v.withTaints([]*taint{t})
	}
	f := a.newFrame(fn.closure, input(0, a.receiverFor(fn.closure, unknown)))
	for i := range fn.Params {
		param := &fn.Params[i]
		v := a.admit(fn, param, unknown)
		if len(v.refs) == 0 && !param.Numeric {
			holder := a.newData(ir.Record)
			holder.partial, v = true, holder.value
		}
		if !param.Numeric {
			v = input(inputOf(i), v)
		}
		f.params = append(f.params, v)
	}
	a.frame = nil
	result := a.runToEnd(f)
	a.frame = f

	a.sketchResult(result)
	a.sketch.returnsSelf = len(result.refs) == 1 && slices.Equal(result.refs, f.self.refs)
	for i, holder := range append([]*value{f.self}, f.params...) {
		a.sketch.stored |= a.inputsIn(a.deep(holder)) &^ (1 << min(i, maxInputs-1))
	}
	if len(result.refs) == 1 && result.refs[0].kind == dataObject {
		if o := result.refs[0]; o.typ != nil {
			a.sketch.resultType = o.typ.value().refs[0]
		} else if o.class != nil && o.class.frozen {
			a.sketch.resultType = o.class
		}
	}
}

func (a *analysis) sketchResult(result *value) {
	s := a.sketch
	for i := range s.gains {
		s.gains[i] = model.FullSafety
	}
	taints := a.deep(result)
	if result.mayBeFunction() { // it may have captured anything
		taints = []*taint{{input: ^inputs(0)}}
	}
	for _, t := range taints {
		set := t.input | a.inputsIn([]*taint{t})
		if s.returned |= set; t.decoded {
			s.decoded |= set
		}
		for i := range s.gains {
			if set&(1<<i) != 0 {
				s.gains[i] = s.gains[i].Common(a.state.facts.safetyOf(t))
			}
		}
	}
}

// inputsIn lists the inputs that the taints derive from. Data from a source counts as any.
func (a *analysis) inputsIn(taints []*taint) inputs {
	var set inputs
	for _, t := range taints {
		switch {
		case !a.program.numbersCount && a.state.facts.safetyOf(t).Lacks.Has(model.Letters):
		case t.kinds&model.Remote != 0:
			return ^inputs(0)
		default:
			set |= t.input
		}
	}
	return set
}

func (a *analysis) sketchSink(taints []*taint, kinds model.Kinds) {
	set := a.inputsIn(taints)
	for i := range a.sketch.sinks {
		if set&(1<<i) != 0 {
			a.sketch.sinks[i] |= kinds
		}
	}
}

// eachInput visits a call's operands with the inputs of the callee that they may fill.
func (c *call) eachInput(fn *function, visit func(input int, v *value)) {
	if c.self != nil {
		visit(0, c.self)
	}
	variadic := slices.IndexFunc(fn.Params, func(p ir.ParamDecl) bool { return p.Kind == ir.Rest })
	for i, arg := range c.args {
		if variadic >= 0 {
			i = min(i, variadic)
		}
		visit(inputOf(i), arg)
	}
	for _, kw := range c.keywords {
		takesIt := func(p ir.ParamDecl) bool { return p.Name == kw.name || p.Kind == ir.RestKeywords }
		visit(inputOf(slices.IndexFunc(fn.Params, takesIt)), kw.value)
	}
	if spread := join(c.rest, c.restKeywords); spread != nil {
		for i := min(len(c.args), max(len(fn.Params)-1, 0)); i < len(fn.Params); i++ {
			visit(inputOf(i), spread)
		}
	}
}

// sketchCall records the edges of a call that the sketch does not enter.
func (a *analysis) sketchCall(fn *function, c *call) {
	if fn.closure == nil {
		return
	}
	c.eachInput(fn, func(input int, v *value) {
		from, to := a.inputsIn(a.deep(v)), port{fn, input}
		if from == 0 {
			return
		}
		if index := slices.IndexFunc(a.sketch.edges, func(e edge) bool { return e.to == to }); index >= 0 {
			a.sketch.edges[index].from |= from
		} else {
			a.sketch.edges = append(a.sketch.edges, edge{from, to})
		}
	})
}

type reachQuery struct {
	port
	sinks model.Kinds
}

// leadsTo reports whether an input may get to one of the sinks. The cache
// holds only final answers, so the order of questions does not matter.
func (p *program) leadsTo(start port, sinks model.Kinds) bool {
	if known, ok := p.reach.Load(reachQuery{start, sinks}); ok {
		return known == true
	}
	cameFrom := map[port]port{start: {}}
	for queue := []port{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		known, isKnown := p.reach.Load(reachQuery{at, sinks})
		if isKnown && known == false {
			continue
		}
		s := at.fn.sketched()
		if isKnown || s.sinks[at.input]&sinks != 0 {
			for ; at.fn != nil; at = cameFrom[at] {
				p.reach.Store(reachQuery{at, sinks}, true)
			}
			return true
		}
		for _, e := range s.edges {
			if _, seen := cameFrom[e.to]; !seen && e.from&(1<<at.input) != 0 {
				cameFrom[e.to], queue = at, append(queue, e.to)
			}
		}
	}
	for visited := range cameFrom {
		p.reach.Store(reachQuery{visited, sinks}, false)
	}
	return false
}
