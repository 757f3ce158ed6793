package java

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

// commandLine stands, for models, for the arguments that main receives.
const commandLine = "java.lang.Launcher.arguments"

// functionalMethods gives the parameter counts of the methods through which a
// library calls an object where it could also take a lambda.
var functionalMethods = map[string]int{"run": 0, "call": 0, "get": 0, "apply": 1, "accept": 1, "test": 1}

func (l *lowerer) defineMethods(c *class) {
	for _, n := range c.members {
		switch n.Kind() {
		case "method_declaration":
			l.method(c, n)
		case "constructor_declaration":
			l.constructor(c, n)
		}
	}
	if c.hasInstanceInitialisers() {
		l.addMethod(c, &ir.Func{Name: ir.FieldInit, Kind: ir.MethodFunc, Span: c.node.Span()}, func() {
			l.initialise(c, false, l.b.Self)
			l.callSetUpMethods(c)
		})
	}
	l.defineGenerated(c)
}

// addMethod lowers a method and stores it in its class, beside its overloads.
func (l *lowerer) addMethod(c *class, fn *ir.Func, body func()) {
	fn.Class = c.decl
	var value ir.Value
	l.within(surroundings{class: c, static: fn.Kind == ir.StaticMethod}, func() { value = l.b.Func(fn, body) })
	l.b.StoreAs(ir.Extend, l.b.Get(c.variable), l.b.String(fn.Name), value)
	if fn.Name == "toString" && len(fn.Params) == 0 {
		l.b.Store(l.b.Get(c.variable), l.b.String(ir.TextMethod), value)
	}
	if count, ok := functionalMethods[fn.Name]; ok && len(fn.Params) == count && len(c.bases) > 0 {
		l.b.StoreAs(ir.Extend, l.b.Get(c.variable), l.b.String(ir.CallMethod), value)
	}
}

func (l *lowerer) method(c *class, n syntax.Node) {
	mods, body := modifiersOf(n), n.Field("body")
	isVisibleClass := c.qualified != "" && !c.modifiers.private
	isPublic := mods.public || c.isInterface() && !mods.private
	fn := &ir.Func{
		Name: n.Field("name").Text(), Kind: ir.MethodFunc, Span: n.Span(), Public: isVisibleClass && isPublic,
		Annotations: l.withResponseType(l.annotations(mods), c, n.Field("type")),
	}
	if mods.static {
		fn.Kind = ir.StaticMethod
	}
	if c.isInterface() && l.defineInheritedRoute(c, n) {
		fn.Annotations = nil
	}
	l.addMethod(c, fn, func() {
		l.typeParameters = typeParametersOf(n)
		l.result = l.declaredType(n.Field("type"), n)
		fn.Result = l.result.name
		parameters := l.parameters(n.Field("parameters"))
		if fn.Name == "main" && len(parameters) == 1 && parameters[0].typ.kind == arrayType {
			l.b.Set(parameters[0].variable, l.b.Call(l.b.Global(commandLine)))
		}
		l.validateParameters(c, mods, parameters)
		l.bindModel(c, mods, parameters)
		if acceptsAnyPeer(fn, body) {
			l.at(n.Field("name")).Call(l.b.Global(trustAnyPeer))
		}
		if encodesAsItself(c, n) {
			l.at(n.Field("name")).Call(l.b.Global(plainEncoder))
		}
		if body.Exists() {
			l.statements(body)
		} else if !l.repositoryMethod(c, n, parameters) {
			fn.Abstract = true
		}
	})
}

func (l *lowerer) constructor(c *class, n syntax.Node) {
	mods, body := modifiersOf(n), n.Field("body")
	fn := &ir.Func{
		Name: ir.Constructor, Kind: ir.MethodFunc, Span: n.Span(),
		Public: mods.public && c.qualified != "", Annotations: l.annotations(mods),
	}
	l.addMethod(c, fn, func() {
		l.typeParameters = typeParametersOf(n)
		l.parameters(n.Field("parameters"))
		if c.extends && !body.Find("explicit_constructor_invocation").Exists() {
			l.at(n.Field("name")).CallAs(ir.Super, ir.None, l.b.String(ir.Constructor), nil)
		}
		l.statements(body)
	})
}

// constructorCall lowers this(…) and super(…).
func (l *lowerer) constructorCall(n syntax.Node) {
	args, key := l.arguments(n.Field("arguments")), l.b.String(ir.Constructor)
	l.at(n)
	if n.Field("constructor").Kind() == "super" {
		l.b.CallAs(ir.Super, ir.None, key, args)
		return
	}
	l.b.CallAs(ir.Method, l.b.Get(l.class.variable), key, append([]ir.Arg{{Value: l.b.Self()}}, args...))
}
