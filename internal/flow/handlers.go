package flow

import (
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/lazyregexp"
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
func patternsSay(roles []role, param string, finder func(*model.Handler) *lazyregexp.Regexp) bool {
	said := false
	for _, r := range roles {
		switch pattern := finder(r.model.Handler); {
		case pattern == nil:
		case r.finds(pattern, param):
			said = true
		case r.hasVariable(param):
			return false
		}
	}
	return said
}

// hasVariable reports whether the URL pattern has a variable of that name.
func (r role) hasVariable(name string) bool {
	spellings := []string{":" + name + ">", "<" + name + ">", "{" + name + ":", "{" + name + "}"}
	return slices.ContainsFunc(spellings, func(s string) bool { return strings.Contains(r.pattern, s) })
}

// groupStart matches the start of a regular expression's group, or an escape, which hides one.
var groupStart = lazyregexp.New(`\\.|\(\??`)

// withNamedGroups names the groups of each URL pattern for the parameters that they fill by position.
func withNamedGroups(roles []role, fn *function) []role {
	roles = slices.Clone(roles)
	for i, r := range roles {
		if !strings.Contains(r.pattern, "(") || strings.Contains(r.pattern, "(?P<") {
			continue
		}
		unfilled := fn.Params[min(len(r.model.Handler.Types), len(fn.Params)):]
		roles[i].pattern = groupStart.ReplaceAllStringFunc(r.pattern, func(token string) string {
			if token != "(" || len(unfilled) == 0 {
				return token
			}
			name := unfilled[0].Name
			unfilled = unfilled[1:]
			return "(?P<" + name + ">"
		})
	}
	return roles
}

func numericParams(h *model.Handler) *lazyregexp.Regexp { return h.NumericParams }

func segmentParams(h *model.Handler) *lazyregexp.Regexp { return h.SegmentParams }

func (r role) finds(finder *lazyregexp.Regexp, param string) bool {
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
			a.registerClosure(o, r)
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

func (a *analysis) registerClosure(outermost *object, r role) {
	handler := outermost
	for handler.wrapped != nil {
		handler = handler.wrapped
	}
	if !handler.fn.suits(r.model.Handler) {
		return
	}
	if last := len(a.handlers) - 1; last >= 0 && a.handlers[last].closure == handler && a.handlers[last].at == r.at && handler != outermost {
		r.screening = a.handlers[last].screening // another model of the same registration
	} else if handler != outermost && (handler.fn.Kind == ir.Function || a.takesExplicitSelf(handler.fn)) {
		r.screening = a.screenWrapper(r, outermost, handler.fn)
	}
	a.handlers = append(a.handlers, registration{role: r, closure: handler})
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
