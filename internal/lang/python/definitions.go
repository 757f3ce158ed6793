package python

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

func (l *lowerer) decorated(n syntax.Node) {
	var decorators []syntax.Node
	for child := range n.Children() {
		if child.Kind() == "decorator" {
			decorators = append(decorators, operand(child))
		}
	}
	l.definition(n.Field("definition"), decorators)
}

// A role is how a function in a class body takes its receiver.
type role struct {
	kind ir.FuncKind
	// bound marks a function whose first parameter is the receiver.
	bound bool
}

// roleOf reads a decorator that is part of the language rather than a function to run.
func (l *lowerer) roleOf(decorator syntax.Node) (role, bool) {
	if l.scope.kind != classScope {
		return role{}, false
	}
	switch name := l.libraryName(decorator); {
	case name == "builtins.staticmethod":
		return role{kind: ir.StaticMethod}, true
	case name == "builtins.classmethod":
		return role{ir.StaticMethod, true}, true
	case strings.HasSuffix(name, "property") || decorator.Field("attribute").Text() == "getter":
		return role{ir.Getter, true}, true
	case decorator.Field("attribute").Text() == "setter":
		return role{ir.Setter, true}, true
	}
	return role{}, false
}

// definition lowers a def or a class, applies its decorators and binds its name.
func (l *lowerer) definition(n syntax.Node, decorators []syntax.Node) {
	if slices.ContainsFunc(decorators, l.hidesDefinition) {
		return
	}
	var as role
	if l.scope.kind == classScope {
		as = role{ir.MethodFunc, true}
	}
	type applied struct {
		value ir.Value
		span  ir.Span
	}
	var toApply []applied
	for _, decorator := range decorators {
		if declared, ok := l.roleOf(decorator); ok {
			as = declared
		} else if l.libraryName(decorator.Field("function")) != "functools.wraps" { // which only copies a name
			toApply = append(toApply, applied{l.expr(decorator), decorator.Span()})
		}
	}
	name := n.Field("name").Text()
	var value ir.Value
	if n.Kind() == "class_definition" {
		value = l.class(n, name)
	} else {
		value = l.function(n, name, as, l.framingOf(name, decorators))
	}
	for _, decorator := range slices.Backward(toApply) {
		value = l.At(decorator.span).CallAs(ir.Decorate, decorator.value, ir.None, []ir.Arg{{Value: value}})
	}
	l.At(n.Field("name").Span())
	if as.kind == ir.Setter {
		l.StoreAs(ir.Extend, l.scope.class, l.String(name), value)
		return
	}
	l.write(name, value)
	l.noteRequestCheck(n, decorators)
	if l.scope.kind == classScope {
		l.defineValidatedFields(name, decorators)
	}
	if name == "__getitem__" && l.scope.kind == classScope {
		l.StoreAs(ir.Extend, l.scope.class, l.String(ir.MissingGet), value)
	}
}

// hidesDefinition reports a decorator after which the name still means another definition.
func (l *lowerer) hidesDefinition(decorator syntax.Node) bool {
	return decorator.Field("attribute").Text() == "deleter" || l.libraryName(decorator) == "typing.overload"
}

// isPublic reports whether code outside the project may use a name defined in the current scope.
func (l *lowerer) isPublic(name string) bool {
	private := strings.HasPrefix(name, "_") && !strings.HasSuffix(name, "__")
	if l.scope.kind == moduleScope {
		return l.listed[name] || l.listed == nil && !private
	}
	return l.scope.public && !private
}

func (l *lowerer) class(n syntax.Node, name string) ir.Value {
	bases := l.bases(n)
	decl := &ir.ClassDecl{Name: name}
	class := l.At(n.Field("name").Span()).Class(decl, bases...)
	isModel := modelBase.MatchString(n.Field("superclasses").Text())
	l.enter(&scope{kind: classScope, class: class, decl: decl, public: l.isPublic(name), isModel: isModel})
	l.block(n.Field("body"))
	l.defineFormData(n.Field("name").Span())
	l.leave()
	return class
}

func (l *lowerer) bases(class syntax.Node) []ir.Value {
	var bases []ir.Value
	if slices.Contains(l.libraries, "pydantic") && keepsExtraFields.MatchString(class.Text()) {
		bases = append(bases, l.At(class.Span()).Global("pydantic.OpenModel"))
	}
	if slices.Contains(l.libraries, "pydantic") && passwordField.MatchString(class.Text()) {
		bases = append(bases, l.At(class.Span()).Global("pydantic.PasswordModel"))
	}
	for _, base := range children(class.Field("superclasses")) {
		if base.Kind() == "subscript" { // Base[T]
			base = base.Field("value")
		}
		// An unpickler that chooses what may be loaded is the documented remedy.
		isRestricted := l.libraryName(base) == "pickle.Unpickler" && strings.Contains(class.Text(), "def find_class(")
		if !isRestricted && base.Kind() != "keyword_argument" && base.Text() != "object" {
			bases = append(bases, l.expr(base))
		}
	}
	return bases
}

func (l *lowerer) function(n syntax.Node, name string, as role, framed framing) ir.Value {
	body := n.Field("body")
	fn := &ir.Func{
		Name: name, Kind: as.kind, Public: l.isPublic(name), Class: l.scope.decl,
		Result: l.typeName(n.Field("return_type")), Span: n.Span(),
	}
	if name == "__new__" || name == "__init_subclass__" || name == "__class_getitem__" {
		fn.Kind = ir.StaticMethod
	}
	params := l.parameters(n.Field("parameters"))
	if framed.operation != nil {
		fn.Annotations = l.operationAnnotations(framed.operation, n.Field("name").Span())
	}
	if isWSGIApplication(params) {
		fn.Annotations = []ir.Annotation{{Name: l.NameOf(ir.Global{Name: "wsgi.application"}), Span: n.Span()}}
	}
	for i := range params {
		params[i].Numeric = slices.Contains(framed.checked, params[i].Name)
	}
	return l.closure(fn, params, as.bound || framed.takesTask, func() {
		l.scope.template = framed.template
		l.scope.passwordHolders = passwordHolders(body.Text())
		l.runRequestChecks(framed.checks)
		l.prepareRequest(fn)
		l.declareAll(body)
		if yields(body) {
			l.Generator()
		}
		l.block(body)
	})
}

func (l *lowerer) lambda(n syntax.Node) ir.Value {
	fn := &ir.Func{Name: "<lambda>", Kind: ir.Lambda, Span: n.Span()}
	return l.closure(fn, l.parameters(n.Field("parameters")), false, func() {
		body := n.Field("body")
		value := l.expr(body)
		l.At(body.Span()).Return(value)
	})
}

func (l *lowerer) closure(fn *ir.Func, params []parameter, bound bool, body func()) ir.Value {
	handled := l.handled
	defer func() { l.handled = handled }()
	return l.Func(fn, func() {
		l.handled = ir.None
		l.enter(&scope{kind: functionScope})
		l.bindParameters(params, bound)
		body()
		l.leave()
	})
}

// yields reports whether a function's own body has a yield.
func yields(body syntax.Node) bool {
	found := false
	if strings.Contains(body.Text(), "yield") {
		body.Walk(func(n syntax.Node) bool {
			kind := n.Kind()
			found = found || kind == "yield"
			return !found && kind != "function_definition" && kind != "lambda"
		})
	}
	return found
}
