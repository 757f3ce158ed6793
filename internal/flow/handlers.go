package flow

import (
	"regexp"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/model"
)

// A role is one reason why a framework calls a function.
type role struct {
	model              *model.Model
	at                 site
	registrar, pattern string
	wrappers           []string
	screening
}

// A registration gives a function a role.
type registration struct {
	role
	closure *object
}

func (r registration) withDecorators(a *analysis) registration {
	r.wrappers = slices.Concat(r.wrappers, a.decorators[r.closure.fn])
	return r
}

// patternsSay reports whether a finder picks out a parameter in every URL pattern that has it, and one has.
func patternsSay(roles []role, param string, finder func(*model.Handler) *regexp.Regexp) bool {
	said := false
	for _, r := range roles {
		switch pattern := finder(r.model.Handler); {
		case pattern == nil:
		case r.finds(pattern, param):
			said = true
		case slices.ContainsFunc([]string{":" + param + ">", "<" + param + ">", "{" + param + ":"}, func(s string) bool { return strings.Contains(r.pattern, s) }):
			return false
		}
	}
	return said
}

func numericParams(h *model.Handler) *regexp.Regexp { return h.NumericParams }

func segmentParams(h *model.Handler) *regexp.Regexp { return h.SegmentParams }

func (r role) finds(finder *regexp.Regexp, param string) bool {
	return slices.ContainsFunc(finder.FindAllStringSubmatch(r.pattern, -1), func(groups []string) bool {
		return slices.Contains(groups[1:], param)
	})
}

func firstText(values []*value) string {
	for _, v := range values {
		if text, ok := v.text(); ok {
			return text
		}
	}
	return ""
}

// registerArguments handles a call that hands functions to a framework.
func (x *application) registerArguments(m *model.Model) {
	r := role{model: m, at: x.site, registrar: x.operation(), pattern: firstText(x.args)}
	var values []*value
	for i := range m.Handler.At {
		for _, v := range x.readAll(&m.Handler.At[i]) {
			if len(v.refs) == 1 && v.refs[0].isContainer() && !x.program.Traits.CallableText {
				for _, f := range x.analysis.read(v.refs[0]).fields {
					values = append(values, f.value)
				}
			} else if !v.isConst() || x.program.Traits.CallableText {
				values = append(values, v)
			}
		}
	}
	// Of several functions the last is the endpoint, and the others run before it.
	for i, v := range values {
		if i == len(values)-1 {
			r.wrappers = x.otherArguments(v)
		}
		own := r
		if i < len(values)-1 && x.program.Traits.FuncType != "" {
			own.registrar = ""
		}
		x.register(v, own)
		if own.registrar == "" {
			r.screening = x.screen(r.screening, v, m.Handler.Types)
		}
	}
}

// otherArguments names the arguments of a registration other than its handler and its constants.
func (x *application) otherArguments(handler *value) []string {
	var names []string
	for i, arg := range x.args {
		if arg == handler || arg.isConst() {
			continue
		}
		name := ""
		if x.instr != nil && i < len(x.frame.code.Args(x.instr)) {
			name = x.spelling(x.frame.code.Args(x.instr)[i].Value)
		}
		if len(arg.refs) == 1 && arg.refs[0].kind == closureObject && arg.refs[0].fn.name != "" {
			name = arg.refs[0].fn.name
		}
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}

// spelling is the dotted name by which the current function refers to a value, or "".
func (a *analysis) spelling(v ir.Value) string {
	if v <= 0 {
		return ""
	}
	file := a.frame.fn.File
	switch in := &a.frame.code.Instrs[v]; in.Code {
	case ir.Get:
		return file.Vars[in.A].Name
	case ir.Name:
		return lastSegment(file.Names[in.A][0].Name)
	case ir.Load, ir.Call:
		member, _ := file.Text(in.B)
		return strings.Trim(a.spelling(in.A)+"."+member, ".")
	default:
		return ""
	}
}

// register gives a role to each function that a value is, or has as a method.
func (a *analysis) register(v *value, r role) {
	if !a.nest() {
		return
	}
	defer a.unnest()
	if name, ok := v.text(); ok && a.program.Traits.CallableText {
		v = a.lookUp(name)
	}
	for _, o := range a.through(v).refs {
		held := a.read(o)
		switch {
		case o.kind == closureObject:
			for o.wrapped != nil {
				o = o.wrapped
			}
			if o.fn.suits(r.model.Handler) {
				a.handlers = append(a.handlers, registration{role: r, closure: o})
			}
		case o.isContainer() && a.program.Traits.CallableText && len(held.fields) == 2:
			a.register(a.methodByPair(held.fields[0].value, held.fields[1].value), r)
		case o.isContainer():
			a.register(orUnknown(held.elements()), r)
		case classOf(o) != nil || o.kind == dataObject:
			for _, name := range r.model.Handler.Methods {
				a.register(a.loadKey(o.value, keyNamed(name)), r)
			}
		}
	}
}

// methodByPair resolves a callback written as a class or instance and a method's name.
func (a *analysis) methodByPair(receiver, method *value) *value {
	if name, ok := receiver.text(); ok {
		receiver = a.lookUpClass(name)
	}
	name, _ := method.text()
	return a.loadKey(receiver, keyNamed(a.program.memberName(name)))
}

func (p *program) memberName(name string) string {
	if p.Traits.FoldCase {
		return strings.ToLower(name)
	}
	return name
}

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
	result := a.surviving(func() *value { return a.callValue(own[0].value, c) })
	if len(result.refs) != 1 || len(subject.refs) != 1 || result.refs[0].kind != subject.refs[0].kind || result.refs[0] == subject.refs[0] {
		return subject
	}
	if result.refs[0].kind != closureObject {
		return result
	}
	wrapper := a.bind(result.refs[0], result.refs[0].self, nil)
	wrapper.wrapped = subject.refs[0]
	return wrapper.value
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
			if i < len(fn.Annotations) || fn.Public && !fn.isConstructor && described.Handler != nil && described.Handler.Methods != nil &&
				slices.Contains(described.Handler.Methods, fn.name) {
				add(described, r)
			}
		}
		if len(roles) == before && note.Name != 0 {
			wrappers = append(wrappers, lastSegment(m.file.Names[note.Name][0].Name))
		}
	}
	a.site.span = fn.Span
	if home := a.homeOf(closure); home != nil && fn.Kind != ir.Lambda {
		for _, base := range a.ancestry(home, nil) {
			n := base.typ.member(fn.name)
			for end := len(fn.name); end >= 0 && base.typ != nil && !n.has(model.Override) && fn.Public && !fn.isConstructor; end-- {
				n = base.typ.member(fn.name[:end] + "*")
			}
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

const maxRouteCallees = 40

func (a *analysis) recordRoutes(fn *function, roles []role) {
	var callees []finding.Location
	for _, callee := range a.entered[:min(len(a.entered), maxRouteCallees)] {
		if !callee.Within(fn.Func) {
			callees = append(callees, callee.File.Locate(callee.Span))
		}
	}
	for _, r := range roles {
		if !r.model.Handler.NotRoute && r.registrar != "" {
			a.outcome.routes = append(a.outcome.routes, finding.Route{
				Name: fn.name, Registrar: r.registrar, Pattern: r.pattern, Wrappers: r.wrappers,
				At: r.at.file.Locate(r.at.span), Handler: fn.File.Locate(fn.Span), Callees: callees,
			})
		}
	}
}
