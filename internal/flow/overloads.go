package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// overload keeps the methods that best fit a call; with no call, what is not a method. Nil if none is left.
func (a *analysis) overload(v *value, c *call) *value {
	var buffer [maxRefs]*object
	best := buffer[:0]
	bestScore, methods := 0, 0
	for _, o := range v.refs {
		isMethod := o.kind == closureObject && o.fn.Kind != ir.Lambda
		score := 0
		if isMethod {
			methods++
		}
		switch {
		case c == nil && !isMethod:
			score = 1
		case c != nil && isMethod:
			score = a.fit(o.fn, c, len(v.refs) > 1)
		}
		if score > bestScore {
			best, bestScore = best[:0], score
		}
		if score == bestScore && score > 0 {
			best = append(best, o)
		}
	}
	switch {
	case methods == 0 && c == nil:
		return v
	case c == nil:
		if len(best)+len(v.consts)+len(v.taints) == 0 {
			return nil
		}
		rest := v.clone()
		rest.refs = slices.Clone(best)
		return rest
	case len(best) == 0:
		return nil
	case c.anyArity || len(best) == 1:
		return best[0].value
	}
	return &value{refs: slices.Clone(best)}
}

// fit scores how well a function's parameters suit a call; 0 is not at all.
func (a *analysis) fit(fn *function, c *call, byType bool) int {
	count, variadic := len(fn.Params), len(fn.Params) > 0 && fn.Params[len(fn.Params)-1].Kind == ir.Rest
	switch {
	case c.anyArity:
		return 1 + count
	case variadic && len(c.args) >= count-1:
		return 1
	case len(c.args) < count && (fn.Params[len(c.args)].Default != ir.None || len(c.keywords) > 0 || c.rest != nil):
		return 1
	case len(c.args) != count:
		return 0
	}
	score := 100
	for i := 0; i < count && byType; i++ {
		param, arg := &fn.Params[i], c.args[i]
		want := fn.module.name(param.Type).node
		_, safety := arg.summary()
		isNumber := arg.isConst() && arg.consts[0].Kind <= ir.IntConst || len(arg.taints) > 0 && safety.Lacks.Has(model.Letters)
		switch {
		case len(arg.refs) > 0 && want != nil && a.isInstance(arg.refs[0], a.global(fn.module, param.Type)):
			score += 2
		case len(arg.refs) > 0 && (param.Numeric || want == a.program.textType):
			score--
		case len(arg.refs) > 0 || arg == unknown:
		case isNumber && param.Numeric, !isNumber && want == a.program.textType:
			score++
		}
	}
	return score
}
