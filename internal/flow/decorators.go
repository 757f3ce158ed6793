package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// decorate applies a decorator. The function stays itself unless the project's own code wraps it.
func (a *analysis) decorate(decorator *value, c *call) *value {
	subject := nth(c.args, 0, unknown)
	original := subject
	for len(original.refs) == 1 && original.refs[0].behaviour != nil && original.refs[0].wrapped != nil {
		original = original.refs[0].wrapped.value
	}
	var own []*object
	isRegistrar := false
	for _, o := range decorator.refs {
		switch {
		case o.typ.has(model.Decorator):
			isRegistrar = a.applyDecoratorModels(o, subject) || isRegistrar
		case o.kind == closureObject, o.kind == classObject:
			own = append(own, o)
		}
	}
	if len(original.refs) == 1 && original.refs[0].kind == closureObject && a.mode == entryMode && !isRegistrar && c.instr != nil {
		if a.decorators == nil {
			a.decorators = map[*function][]string{}
		}
		fn := original.refs[0].fn
		a.decorators[fn] = append(a.decorators[fn], a.spelling(c.instr.A))
	}
	if len(own) != 1 {
		return subject
	}
	c.mode = ir.Plain
	result := a.surviving(func() *value { return a.callDecorator(own[0], c) })
	if made, given := result.only(), subject.only(); made == nil || given == nil || made.kind != given.kind || made == given {
		return subject
	}
	if result.refs[0].kind != closureObject {
		return result
	}
	wrapper := a.bind(result.refs[0], result.refs[0].self, nil)
	wrapper.wrapped = subject.refs[0]
	return wrapper.value
}

// maxDecoratorSize is the size, without its wrapper, up to which a decorator is always entered.
const maxDecoratorSize = 32

// callDecorator enters a small decorator whatever is left to spare, since its wrapper may guard a handler.
func (a *analysis) callDecorator(decorator *object, c *call) *value {
	isSmall := decorator.kind == closureObject && decorator.fn.Kind == ir.Function && len(decorator.fn.Instrs) <= maxDecoratorSize
	if isSmall && a.isInEarnest() && a.frame.depth == 0 {
		return a.enter(decorator, c)
	}
	return a.callValue(decorator.value, c)
}

// applyDecoratorModels runs a library decorator's models, and reports whether it registers a handler.
func (a *analysis) applyDecoratorModels(decorator *object, subject *value) (registers bool) {
	if a.mode != entryMode {
		return false
	}
	x := &application{analysis: a, call: &call{node: decorator.typ}}
	if decorator.behaviour != nil {
		x.args, x.keywords = decorator.bound, decorator.keywords
	}
	for _, m := range decorator.typ.models {
		if m.Selector != model.Decorator || !x.applies(m) {
			continue
		}
		if x.judge(m); m.Handler != nil {
			a.register(subject, role{model: m, at: a.site, registrar: x.operation(), pattern: firstText(x.args)})
			registers = true
		}
	}
	return registers
}

// annotationCall presents an annotation's constant arguments to models.
func (a *analysis) annotationCall(m *module, note ir.Annotation) *application {
	x := &application{analysis: a, call: &call{node: m.name(note.Name).node}}
	for _, arg := range note.Args {
		v := unknown
		if arg.Value.IsConst() {
			v = constant(m.file.Const(arg.Value))
		}
		if name, ok := m.file.Text(arg.Keyword); ok {
			x.keywords = append(x.keywords, keyword{name, v})
		} else {
			x.args = append(x.args, v)
		}
	}
	return x
}

func (a *analysis) annotationModels(m *module, note ir.Annotation) []*model.Model {
	x := a.annotationCall(m, note)
	if !x.node.has(model.Decorator) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(x.node.models), func(m *model.Model) bool { return m.Selector != model.Decorator || !x.applies(m) })
}

// suits reports whether the function has the annotations that a kind of handler needs, and none that it must lack.
func (fn *function) suits(h *model.Handler) bool {
	m := fn.module
	annotated := func(name string) bool {
		return slices.ContainsFunc(fn.annotations(), func(note ir.Annotation) bool { return m.name(note.Name).node == m.program.root.at(name) })
	}
	return (h.With == nil || slices.ContainsFunc(h.With, annotated)) && !slices.ContainsFunc(h.Without, annotated)
}

// declaredRoles finds the roles that a function has by its annotations and by what it overrides.
func (a *analysis) declaredRoles(closure *object) []role {
	fn, m := closure.fn, closure.fn.module
	notes := fn.annotations()
	var roles []role
	var wrappers []string
	add := func(described *model.Model, r role) {
		if h := described.Handler; h != nil && fn.suits(h) {
			r.model = described
			roles = append(roles, r)
		}
	}
	for i, note := range notes {
		a.site.span = note.Span
		x, before := a.annotationCall(m, note), len(roles)
		for _, described := range a.annotationModels(m, note) {
			x.judge(described)
			r := role{at: a.site, registrar: x.operation(), pattern: firstText(x.operands())}
			if isOwn := i < len(fn.Annotations); isOwn || fn.isHandlerOfClass(described) {
				add(described, r)
			}
		}
		if len(roles) == before && note.Name != 0 {
			wrappers = append(wrappers, lastSegment(m.file.Names[note.Name][0].Name))
		}
	}
	a.site.span = fn.Span
	if home := a.homeOf(closure); home != nil && fn.Kind != ir.Lambda {
		for _, base := range a.ancestry(home) {
			n := fn.overriddenIn(base.typ)
			for i := 0; n.has(model.Override) && i < len(n.models); i++ {
				if n.models[i].Selector == model.Override {
					add(n.models[i], role{at: a.site, registrar: n.shown()})
				}
			}
		}
	}
	for i := range roles {
		roles[i].wrappers = wrappers
	}
	return roles
}

// isHandlerOfClass reports whether a model of its class's annotation names the method as a handler.
func (fn *function) isHandlerOfClass(m *model.Model) bool {
	return fn.Public && !fn.isConstructor && m.Handler != nil && slices.Contains(m.Handler.Methods, fn.name)
}

// overriddenIn finds a method's name among a library type's members, or else the longest pattern, such as do*, that fits it.
func (fn *function) overriddenIn(typ *node) *node {
	n := typ.member(fn.name)
	if typ == nil || !fn.Public || fn.isConstructor {
		return n
	}
	for end := len(fn.name); end >= 0 && !n.has(model.Override); end-- {
		n = typ.member(fn.name[:end] + "*")
	}
	return n
}
