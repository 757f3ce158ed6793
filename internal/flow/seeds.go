package flow

import (
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/model"
)

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// usedBy returns the top names that a module uses, or can be handed by one that it uses.
func (t *triggers) usedBy(m *module) map[*node]bool {
	used := map[*node]bool{}
	var use func(top *node)
	use = func(top *node) {
		if !used[top] {
			used[top] = true
			for _, next := range t.leadsTo[top] {
				use(next)
			}
		}
	}
	for _, top := range t.always {
		used[top] = true
	}
	for _, top := range m.heldTypes {
		use(top)
	}
	for _, name := range m.names {
		use(m.program.top(name.node))
	}
	return used
}

// startsSomething reports whether a function that uses the model can have a
// finding with no help from its callers or callees.
func (p *program) startsSomething(m *model.Model) bool { return p.starts(m, p.root.at(m.Returns)) }

// starts is startsSomething, given the node of the type that the model returns.
func (p *program) starts(m *model.Model, returns *node) bool {
	if m.Flag != nil || m.Handler != nil || m.Alias != "" || m.Source&^weakKinds != 0 || m.Intrinsic == "render" ||
		m.Returns != "" && (returns.givesSources || returns.takesHandlers) {
		return true
	}
	return m.Sink != nil && slices.ContainsFunc(p.sinkRules, func(rule *model.Rule) bool {
		evidence := rule.Parameters
		if m.Sink.Parameters != nil {
			evidence = *m.Sink.Parameters
		}
		return rule.Sink&m.Sink.Kind != 0 && (evidence != "" && (p.audit || evidence != finding.Forwarded) || rule.From&model.Error != 0)
	})
}

// hasTextLike reports whether one of the module's strings has the look that a guess asks for.
func (m *module) hasTextLike(guess string) bool {
	has, known := m.textLike[guess]
	if !known {
		has = slices.ContainsFunc(m.file.Consts, func(c ir.Const) bool {
			// The space stands for text that the program adds in front or behind.
			return strings.ContainsAny(c.Text, " <[(") && guesses[guess].MatchString(" "+c.Text+" ")
		})
		if m.textLike == nil {
			m.textLike = map[string]bool{}
		}
		m.textLike[guess] = has
	}
	return has
}

// isSeed reports whether a function is run in the first round.
func (fn *function) isSeed(t *triggers, used map[*node]bool) bool {
	m := fn.module
	if fn.Abstract && len(fn.Annotations) == 0 {
		return false
	}
	isTrigger := func(name nameHash) bool { return t.hashes.has(name) && t.firesIn(m, name, used) }
	return fn.Func == m.file.Main || slices.ContainsFunc(fn.mentions, isTrigger) ||
		slices.ContainsFunc(fn.annotations(), m.hasModelFor) || fn.mayOverride(t.overridden) ||
		slices.ContainsFunc(fn.Params, fn.mayBeGivenData)
}

// firesIn reports whether a mention in a module that uses those libraries may mean a model that starts something.
func (t *triggers) firesIn(m *module, name nameHash, used map[*node]bool) bool {
	if m.tracedOnly && !t.sources.has(name) {
		return false
	}
	isUsed := func(top *node) bool { return used[top] }
	return slices.ContainsFunc(t.libraries[name], isUsed) || slices.ContainsFunc(t.guesses[name], m.hasTextLike)
}

func (m *module) hasModelFor(note ir.Annotation) bool {
	n := m.name(note.Name).node
	coversFile := func(d *model.Model) bool { return d.File == nil || d.File.MatchString(m.file.Path) }
	return n.has(model.Decorator) && slices.ContainsFunc(n.models, coversFile)
}

// mayBeGivenData reports whether a parameter's type, annotations or name suggest that a framework fills it.
func (fn *function) mayBeGivenData(param ir.ParamDecl) bool {
	m := fn.module
	if typ := m.name(param.Type).node; typ != nil && typ.givesSources {
		return true
	}
	return slices.ContainsFunc(param.Annotations, m.hasModelFor) || slices.ContainsFunc(fn.paramModels(&param), m.program.startsSomething)
}

// takesRequest reports whether a parameter's type or name says that it is a request or the like.
func (fn *function) takesRequest() bool {
	p := fn.module.program
	return slices.ContainsFunc(fn.Params, func(param ir.ParamDecl) bool {
		typ := fn.module.name(param.Type).node
		return typ != nil && typ.givesSources || slices.ContainsFunc(fn.paramModels(&param), func(m *model.Model) bool {
			return m.Returns != "" && p.root.at(m.Returns).givesSources
		})
	})
}

// annotations lists those of the function and of its class.
func (fn *function) annotations() []ir.Annotation {
	if fn.Class == nil || len(fn.Class.Annotations) == 0 {
		return fn.Annotations
	}
	return slices.Concat(fn.Annotations, fn.Class.Annotations)
}

func (fn *function) mayOverride(names []string) bool {
	if fn.Kind != ir.MethodFunc && fn.Kind != ir.StaticMethod || fn.class != nil && fn.class.object != nil && !fn.class.extendsLibrary {
		return false
	}
	return slices.ContainsFunc(names, func(name string) bool {
		prefix, isPattern := strings.CutSuffix(name, "*")
		return name == fn.name || isPattern && strings.HasPrefix(fn.name, prefix)
	})
}
