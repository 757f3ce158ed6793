package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// entryParam is a parameter's value when no caller gives one.
func (a *analysis) entryParam(fn *function, index int, roles []role) *value {
	param, m := &fn.Params[index], fn.module
	declared := m.name(param.Type).node
	source := func(kinds model.Kinds) *value {
		if kinds&model.Remote != 0 {
			kinds |= a.program.meaningOf(param.Name).kinds
		}
		t := a.newTaint(kinds, a.siteIdentity().with(param.Name), stepParameter, param.Name)
		if kinds == model.Parameter {
			t.trail.owner = fn
		}
		if param.Numeric || kinds != model.Parameter && a.isNumericType(m, param.Type) {
			t.safety = numeric.Gains
		} else if declared != nil && declared == a.program.textType {
			t.safety.Lacks = model.Structure
		}
		return a.typed(tainted([]*taint{t}), m, param.Type)
	}
	for _, note := range param.Annotations {
		for _, described := range a.annotationModels(m, note) {
			if described.Source != 0 {
				v := source(described.Source)
				v.taints[0].safety, v.taints[0].member = v.taints[0].safety.With(described.Gains), len(note.Args) > 0
				return v
			} else if described.Returns != "" {
				return a.someInstance(a.program.root.at(described.Returns).value().refs[0]).value.opened()
			} else if described.Clean {
				return a.typed(unknown, m, param.Type)
			}
		}
	}
	for _, r := range roles {
		if types := r.model.Handler.Types; index < len(types) && types[index] != "_" && param.Kind == ir.Positional {
			return a.someInstance(a.program.root.at(types[index]).value().refs[0]).value.opened()
		}
	}
	if kinds, ok := suppliedKinds(roles, param.Name); ok && kinds&model.Remote == 0 {
		if kinds&model.Stored != 0 {
			return source(model.Stored)
		}
		return a.typed(a.guessParam(fn, param, unknown, false), m, param.Type)
	}
	roles = withNamedGroups(roles, fn)
	for _, r := range roles {
		if r.model.Handler.PlainParams && param.Type != 0 {
			continue
		}
		if r.model.Handler.Params != 0 && !declared.isInjected() && !patternsSay(roles, param.Name, numericParams) && a.guessParam(fn, param, nil, false) == nil {
			v := source(r.model.Handler.Params)
			if patternsSay(roles, param.Name, segmentParams) {
				v = v.withTaints(mapTaints(v.taints, func(t *taint) { t.safety.Lacks |= model.CharOf('/') | model.Structure }))
			}
			return v
		}
	}
	if declared == nil {
		if guessed := a.guessParam(fn, param, nil, true); guessed != nil {
			return guessed
		}
	}
	if len(roles) > 0 || !a.root.followsParameters || declared.isInjected() || param.Numeric || fn.modelled != nil || fn.name == "" && !fn.Public {
		return a.typed(a.guessSource(fn, param), m, param.Type)
	}
	if guessed := a.guessSource(fn, param); guessed != unknown {
		return a.typed(guessed, m, param.Type)
	}
	return source(model.Parameter)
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
			v = join(v, a.someInstance(a.program.root.at(m.Returns).value().refs[0]).value.opened())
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
