package flow

import (
	"slices"

	"assay/internal/ir"
)

// worthGuessing reports whether to try a method that only its name connects to a call.
func (a *analysis) worthGuessing(fn *function, c *call) bool {
	if a.sketch != nil {
		a.sketchCall(fn, c)
		return false
	}
	arguments := a.copyOf(c)
	arguments.self = nil
	if fn.leaked != nil && len(c.self.taints) == 0 || a.cargoOf(fn, arguments).live && a.sawSource {
		return true
	}
	a.outcome.skipped = append(a.outcome.skipped, fn)
	return false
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
	c.name = fn.name
	if fn.modelled != nil {
		return a.callNode(fn.modelled, c)
	}
	if a.rehearsal != nil && a.rehearsal.handler == fn {
		return a.reachHandler(c)
	}
	active := a.timesRunning(fn)
	if active == 1 { // the last round of a recursion stands for all the later ones
		c.args = slices.Clone(c.args)
		for i, arg := range c.args {
			if _, isNumber := arg.number(); isNumber {
				c.args[i] = unknown
			}
		}
	}
	if fn.Abstract || active > 1 {
		return a.skip(fn, c)
	}
	need, load := a.needs(closure, c)
	switch {
	case need == mustEnter && a.steps < a.limit && a.frame.depth < maxCallDepth:
		if a.doubtful[fn] && a.doubtUntil == 0 {
			a.doubtUntil = a.steps + len(fn.Instrs) + doubtSteps
			defer func(start int) { a.doubtUntil, a.doubtUsed = 0, a.doubtUsed+a.steps-start }(a.steps)
		}
		return a.enter(closure, c)
	case need == shouldEnter && a.affords(fn):
		return a.enter(closure, c)
	case need == mayEnter && active == 0 && !a.isIdle(fn, c, load) && a.spend(fn, load.live):
		return a.enterSpare(closure, c, load.live)
	case load.inputs != 0 && need != mayEnter:
		a.handOff(fn, c, load)
	case need == mustEnter && fn.closure == nil:
		a.noteLimit()
	}
	result := a.skip(fn, c)
	if load.stored != 0 && a.state != nil && c.self != nil && !fn.isConstructor {
		a.absorbInto(c.self, tainted(smear(a.passedThrough(fn, c, load.stored, &sketch{}))))
	}
	return result
}

func (a *analysis) newFrame(closure *object, self *value) *frame {
	fn := closure.fn
	f := &a.frames.take(1)[0]
	f.fn, f.closure, f.self, f.env = fn, closure, orUnknown(self), closure.env
	if fn.Index != 0 {
		f.env = a.newEnv(fn, closure.env)
	}
	if fn.Kind == ir.StaticMethod && len(f.self.refs) == 1 && f.self.refs[0].class != nil {
		f.self = f.self.refs[0].class.value
	}
	return f
}

// frameFor binds a call's arguments to a function's parameters.
func (a *analysis) frameFor(closure *object, c *call) *frame {
	fn := closure.fn
	f := a.newFrame(closure, c.self)
	f.params = make([]*value, len(fn.Params))
	args, keywords := c.args, slices.Clone(c.keywords)
	for i := range fn.Params {
		param := &fn.Params[i]
		var v *value
		switch named := slices.IndexFunc(keywords, func(kw keyword) bool { return kw.name == param.Name }); {
		case param.Kind == ir.Rest && a.program.Traits.Overloads && len(args) == 1 && args[0].isArray():
			v = args[0] // an array stands for the whole of a variable argument list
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
		if a.site.span != (ir.Span{}) {
			v = a.noted(v, stepPassed, fn.name)
		}
		f.params[i] = a.admit(fn, param, v)
	}
	return f
}

func (v *value) isArray() bool {
	o := v.only()
	return o != nil && o.shape == ir.List && o.typ == nil
}

func (a *analysis) enter(closure *object, c *call) *value {
	fn, framesUsed := closure.fn, a.frames.used
	f := a.frameFor(closure, c)
	a.noteEntered(fn)
	result := a.run(f)
	a.frames.release(framesUsed)
	if a.state == nil {
		return result
	}
	return a.typed(a.noted(result, stepReturned, fn.name), fn.module, fn.Result)
}

// admit applies what a parameter's declaration says to its argument.
func (a *analysis) admit(fn *function, param *ir.ParamDecl, v *value) *value {
	if param.Numeric && len(v.taints) > 0 {
		return a.asNumber(hashStart, v)
	}
	if v == unknown && param.Type == 0 {
		return a.guessParam(fn, param, v, false)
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
