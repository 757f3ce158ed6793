package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// Budgets count steps, never seconds, so results are the same on every machine.
const (
	maxCallDepth = 32
	maxNesting   = 96
	// maxSteps is one entry's allowance for following untrusted data into callees.
	maxSteps = 30_000
	// A callee that gets no untrusted data is entered for its types and
	// constants only while a smaller allowance lasts.
	quickSpare    = 150
	thoroughSpare = 2500
	maxSpareDepth = 5
	maxSpareSize  = 400
)

// A budget decides which calls an analysis follows.
type budget struct {
	steps, limit int
	spareUsed    int
	nesting      int
	spareDepth   int
	// thorough: the run follows a function's parameters as it does untrusted data.
	thorough   bool
	skippedAny bool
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

// isLive reports whether a value holds, or can give, data that is worth following.
func (a *analysis) isLive(v *value) bool {
	if v == nil {
		return false
	}
	live := false
	see := func(v *value) bool {
		for _, t := range v.taints {
			live = live || t.isLive(a.program.numbersCount) || a.thorough && t.kinds&model.Parameter != 0
		}
		for _, o := range v.refs {
			live = live || o.typ != nil && o.typ.givesSources && o.kind == dataObject ||
				o.kind == closureObject && !o.frozen && a.sawSource
		}
		return !live
	}
	if see(v) && (a.sawSource || a.thorough) && len(v.refs) > 0 {
		a.walk(v, see)
	}
	return live
}

func (a *analysis) needs(closure *object, c *call) bool {
	fn := closure.fn
	if a.mode != entryMode {
		return a.mode == initMode && fn.module == a.module && fn.runsOnce()
	}
	return fn.leaks || fn.reaches && a.spareDepth < maxSpareDepth || fn.closure == nil && fn.root == a.root ||
		slices.ContainsFunc(c.operands(), a.isLive) || a.isLive(c.self) || !closure.frozen && a.sawSource && fn.closure == nil
}

func (a *analysis) worthGuessing(fn *function, c *call) bool {
	if fn.leaks && len(c.self.taints) == 0 || slices.ContainsFunc(c.operands(), a.isLive) {
		return true
	}
	a.skip(fn)
	return false
}

func (a *analysis) skip(fn *function) {
	a.skippedAny = true
	if a.mode == entryMode {
		a.outcome.skipped = append(a.outcome.skipped, fn)
	}
}

func (a *analysis) canSpare(fn *function) bool {
	allowance := quickSpare
	switch {
	case a.mode == initMode:
		allowance += len(a.module.functions[0].Instrs)
	case a.mode == templateMode:
		allowance = maxSpareSize
	case a.sawSource || a.thorough || a.isHandler:
		allowance = thoroughSpare
	}
	return len(fn.Instrs) <= maxSpareSize && a.spareUsed+len(fn.Instrs) <= allowance && a.spareDepth < maxSpareDepth
}

// callClosure steps into a project function if that is worth its cost.
func (a *analysis) callClosure(closure *object, c *call) *value {
	fn := closure.fn
	if closure.self != nil || len(closure.bound) > 0 {
		c.self, c.args, c.instr = closure.self, append(slices.Clip(closure.bound), c.args...), nil
	}
	if c.self == nil && fn.Kind == ir.MethodFunc && a.program.Traits.ExplicitSelf && len(c.args) > 0 {
		c.self, c.args, c.instr = c.args[0], c.args[1:], nil
	}
	c.name = fn.Name
	if fn.modelled != nil {
		return a.callNode(fn.modelled, c)
	}
	active := 0
	for f := a.frame; f != nil; f = f.caller {
		if f.fn == fn {
			active++
		}
	}
	needed := !fn.Abstract && active < 2 && a.needs(closure, c)
	switch {
	case needed && a.steps < a.limit && a.frame.depth < maxCallDepth:
		return a.enter(closure, c)
	case needed:
		a.noteLimit()
	case !fn.Abstract && active == 0 && a.canSpare(fn):
		a.spareUsed += len(fn.Instrs)
		a.spareDepth++
		defer func() { a.spareDepth-- }()
		return a.enter(closure, c)
	}
	a.skip(fn)
	if fn.Name == ir.Constructor || fn.isConstructor {
		a.absorbInto(orUnknown(c.self), a.mixture(c.operands()))
	}
	result := a.callUnknown(c)
	if a.state == nil {
		return result
	}
	return a.typed(result, fn.module, fn.Result)
}

func (a *analysis) newFrame(closure *object, self *value) *frame {
	fn := closure.fn
	f := &frame{fn: fn, closure: closure, self: orUnknown(self), env: closure.env}
	if fn.Index != 0 {
		f.env = a.newEnv(fn, closure.env)
	}
	if fn.Kind == ir.StaticMethod && len(f.self.refs) == 1 && f.self.refs[0].class != nil {
		f.self = f.self.refs[0].class.value
	}
	return f
}

func (a *analysis) enter(closure *object, c *call) *value {
	fn := closure.fn
	f := a.newFrame(closure, c.self)
	f.params = make([]*value, len(fn.Params))
	args, keywords := c.args, slices.Clone(c.keywords)
	for i := range fn.Params {
		param := &fn.Params[i]
		var v *value
		switch named := slices.IndexFunc(keywords, func(kw keyword) bool { return kw.name == param.Name }); {
		case param.Kind == ir.Rest:
			v, args = a.newList(args...), nil
			a.write(v.refs[0]).rest = join(a.read(v.refs[0]).rest, c.rest)
		case param.Kind == ir.RestKeywords:
			v = a.keywordMap(keywords, c.restKeywords)
		case named >= 0:
			v = keywords[named].value
			keywords = slices.Delete(keywords, named, named+1)
		case param.Kind == ir.Positional && len(args) > 0:
			v, args = args[0], args[1:]
		case c.rest != nil || c.restKeywords != nil:
			v = join(c.rest, c.restKeywords).opened()
		default:
			v = f.get(param.Default)
		}
		f.params[i] = a.admit(fn, param, a.noted(v, stepPassed, fn.Name))
	}
	a.noteEntered(fn)
	result := a.run(f)
	if a.state == nil {
		return result
	}
	return a.typed(a.noted(result, stepReturned, fn.Name), fn.module, fn.Result)
}

// admit applies what a parameter's declaration says to its argument.
func (a *analysis) admit(fn *function, param *ir.ParamDecl, v *value) *value {
	if param.Numeric && len(v.taints) > 0 {
		return a.asNumber(hashStart, v)
	}
	if v == unknown && param.Type == 0 {
		return a.guessParam(param, v, false)
	}
	return a.typed(v, fn.module, param.Type)
}

func (a *analysis) keywordMap(keywords []keyword, rest *value) *value {
	o := a.newData(ir.Map)
	for _, kw := range keywords {
		a.putKey(o, keyNamed(kw.name), kw.value, true)
	}
	if rest != nil {
		c := a.write(o)
		c.rest, c.keys = join(c.rest, rest), tainted(rest.taints)
	}
	return o.value
}
