package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// entryParam is a parameter's value when no caller gives one.
func (a *analysis) entryParam(fn *function, index int, roles []role) *value {
	param := &fn.Params[index]
	if v := a.annotatedParam(fn, param); v != nil {
		return v
	}
	if v := a.handlerParam(fn, index, roles); v != nil {
		return v
	}
	declared := fn.module.name(param.Type).node
	if declared == nil {
		if guessed := a.guessParam(fn, param, nil, true); guessed != nil {
			return guessed
		}
	}
	guessed := a.guessSource(fn, param)
	mayHoldText := !declared.isInjected() && !param.Numeric
	mayBeCalled := fn.modelled == nil && (fn.name != "" || fn.Public)
	if guessed == unknown && len(roles) == 0 && a.root.followsParameters && mayHoldText && mayBeCalled {
		return a.paramSource(fn, param, model.Parameter)
	}
	return a.typed(guessed, fn.module, param.Type)
}

// annotatedParam is what a parameter's annotations make of it, or nil.
func (a *analysis) annotatedParam(fn *function, param *ir.ParamDecl) *value {
	for _, note := range param.Annotations {
		for _, described := range a.annotationModels(fn.module, note) {
			switch {
			case described.Source != 0:
				v := a.paramSource(fn, param, described.Source)
				t := v.taints[0]
				t.safety, t.member = t.safety.With(described.Gains), len(note.Args) > 0
				return v
			case described.Returns != "":
				return a.instanceOfLibrary(described.Returns)
			case described.Clean:
				return a.typed(unknown, fn.module, param.Type)
			}
		}
	}
	return nil
}

// handlerParam is what a framework, or a decorator in between, gives a handler for a parameter, or nil.
func (a *analysis) handlerParam(fn *function, index int, roles []role) *value {
	param := &fn.Params[index]
	for _, r := range roles {
		if types := r.model.Handler.Types; index < len(types) && types[index] != "_" && param.Kind == ir.Positional {
			return a.instanceOfLibrary(types[index])
		}
	}
	if kinds, ok := suppliedKinds(roles, param.Name); ok && kinds&model.Remote == 0 {
		if kinds&model.Stored != 0 {
			return a.paramSource(fn, param, model.Stored)
		}
		return a.typed(a.guessParam(fn, param, unknown, false), fn.module, param.Type)
	}
	filler := slices.IndexFunc(roles, func(r role) bool {
		return r.model.Handler.Params != 0 && (!r.model.Handler.PlainParams || param.Type == 0)
	})
	if filler < 0 || fn.module.name(param.Type).node.isInjected() {
		return nil
	}
	roles = withNamedGroups(roles, fn)
	if patternsSay(roles, param.Name, numericParams) || a.guessParam(fn, param, nil, false) != nil {
		return nil
	}
	v := a.paramSource(fn, param, roles[filler].model.Handler.Params)
	if patternsSay(roles, param.Name, segmentParams) {
		v = v.withTaints(mapTaints(v.taints, func(t *taint) { t.safety.Lacks |= model.CharOf('/') | model.Structure }))
	}
	return v
}

// paramSource starts a flow at a parameter, as far as its type lets data in.
func (a *analysis) paramSource(fn *function, param *ir.ParamDecl, kinds model.Kinds) *value {
	if kinds&model.Remote != 0 {
		kinds |= a.program.meaningOf(param.Name).kinds
	}
	t := a.newTaint(kinds, a.siteIdentity().with(param.Name), stepParameter, param.Name)
	if kinds == model.Parameter {
		t.trail.owner = fn
	}
	switch declared := fn.module.name(param.Type).node; {
	case param.Numeric || kinds != model.Parameter && a.isNumericType(fn.module, param.Type):
		t.safety = numeric.Gains
	case declared != nil && declared == a.program.textType:
		t.safety.Lacks = model.Structure
	}
	return a.typed(tainted([]*taint{t}), fn.module, param.Type)
}

func (a *analysis) instanceOfLibrary(typ string) *value {
	return a.someInstance(a.program.root.at(typ).value().refs[0]).value.opened()
}

// servedRole is that of a function whose parameters a framework fills from the request.
var servedRole = []role{{model: &model.Model{Handler: &model.Handler{Params: model.Remote}}}}

// serve calls a function or class with what a framework would give it.
func (a *analysis) serve(callee *value) *value {
	callee = a.through(callee)
	c, at := &call{}, a.site
	if fn := a.functionBehind(callee); fn != nil && a.isInEarnest() {
		for i, param := range fn.Params {
			if a.site = (site{fn.File, param.Span}); param.Kind <= ir.KeywordOnly {
				c.keywords = append(c.keywords, keyword{param.Name, a.entryParam(fn, i, servedRole)})
			}
		}
		a.site = at
	}
	return a.surviving(func() *value { return a.callValue(callee, c) })
}

// functionBehind returns the function that calling a value runs, or nil if that is not one of the project's.
func (a *analysis) functionBehind(callee *value) *function {
	if len(callee.refs) != 1 {
		return nil
	}
	if o := callee.refs[0]; o.kind == classObject {
		callee = orUnknown(a.findInClass(o, constructorKey, nil).value)
	} else if o.class != nil {
		callee = orUnknown(a.findInClass(o.class, callMethodKey, nil).value)
	}
	if len(callee.refs) != 1 || callee.refs[0].kind != closureObject {
		return nil
	}
	return callee.refs[0].fn
}

func (fn *function) paramModels(param *ir.ParamDecl) []*model.Model {
	return slices.DeleteFunc(slices.Clone(fn.module.program.params[param.Name]), func(m *model.Model) bool {
		return m.File != nil && !m.File.MatchString(fn.File.Path) ||
			m.Beside != nil && !slices.ContainsFunc(fn.Params, func(other ir.ParamDecl) bool { return slices.Contains(m.Beside, other.Name) })
	})
}

// guessParam types a parameter by its name, or returns otherwise.
func (a *analysis) guessParam(fn *function, param *ir.ParamDecl, otherwise *value, withSources bool) *value {
	var v *value
	for _, m := range fn.paramModels(param) {
		if m.Returns != "" {
			v = join(v, a.instanceOfLibrary(m.Returns))
		}
	}
	switch {
	case v == nil:
		return otherwise
	case withSources:
		return v.withTaints(a.guessSource(fn, param).taints)
	}
	return v
}

func (a *analysis) guessSource(fn *function, param *ir.ParamDecl) *value {
	for _, m := range fn.paramModels(param) {
		if m.Source != 0 {
			return tainted([]*taint{a.newTaint(m.Source, a.siteIdentity().with(param.Name), stepParameter, param.Name)})
		}
	}
	return unknown
}
