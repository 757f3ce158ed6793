package java

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

// Hidden members of enums.
const (
	enumName      = "<name>"
	enumConstants = "<constants>"
)

// collectGenerated notes the members that are not written out, for simple names to find.
func (l *lowerer) collectGenerated(c *class) {
	if logger := l.lombokAnnotation(c.modifiers, lombokLoggers...); logger.Exists() && c.fieldsByName["log"] == nil {
		c.addField(&field{name: "log", static: true, declarator: logger})
	}
}

// defineGenerated lowers the methods that the compiler or Lombok writes.
func (l *lowerer) defineGenerated(c *class) {
	switch {
	case c.is("record_declaration"):
		l.defineRecord(c)
	case c.is("enum_declaration"):
		l.defineEnum(c)
	}
	l.defineLombok(c)
	l.defineValidity(c)
	l.defineModelSetter(c)
}

func (l *lowerer) initialiseGenerated(c *class) {
	if c.is("enum_declaration") {
		l.at(c.node).Store(l.b.Get(c.variable), l.b.String(enumConstants), l.b.Alloc(ir.List))
	}
	if logger := l.lombokAnnotation(c.modifiers, lombokLoggers...); logger.Exists() {
		l.at(logger).Store(l.b.Get(c.variable), l.b.String("log"), l.b.Call(l.b.Global("org.slf4j.LoggerFactory.getLogger")))
	}
}

// generate adds a method unless the class declares one of that name.
func (l *lowerer) generate(c *class, name string, kind ir.FuncKind, origin syntax.Node, body func()) {
	if _, declared := c.methods[name]; !declared {
		l.addMethod(c, &ir.Func{Name: name, Kind: kind, Span: origin.Span()}, func() {
			l.at(origin)
			body()
		})
	}
}

func (l *lowerer) ownField(f *field) place {
	return place{base: l.b.Self(), key: l.b.String(f.name), typ: l.fieldType(f), field: f}
}

func (l *lowerer) fieldParameter(f *field) ir.Value {
	typ := l.fieldType(f)
	return l.b.Param(ir.ParamDecl{Name: f.name, Type: typ.name, Numeric: typ.isScalar(), Span: f.declarator.Span()})
}

func (l *lowerer) generateGetter(f *field, name string) {
	l.generate(f.owner, name, ir.MethodFunc, f.declarator, func() {
		l.b.Current().Result = l.fieldType(f).name
		l.b.Return(l.read(l.ownField(f)))
	})
}

func (l *lowerer) generateConstructor(c *class, fields []*field) {
	l.generate(c, ir.Constructor, ir.MethodFunc, c.node.Field("name"), func() {
		for _, f := range fields {
			value := l.fieldParameter(f)
			l.write(l.ownField(f), value)
		}
	})
}

func (c *class) instanceFields() []*field {
	var fields []*field
	for _, f := range c.fields {
		if !f.static {
			fields = append(fields, f)
		}
	}
	return fields
}

func (l *lowerer) defineRecord(c *class) {
	components := c.instanceFields()
	for _, f := range components {
		l.generateGetter(f, f.name)
	}
	var compact syntax.Node
	for _, n := range c.members {
		if n.Kind() == "compact_constructor_declaration" {
			compact = n
		}
		if n.Kind() == "constructor_declaration" && sameParameters(n, c.node) {
			return
		}
	}
	l.generate(c, ir.Constructor, ir.MethodFunc, c.node, func() {
		parameters := l.parameters(c.node.Field("parameters"))
		l.statement(compact.Field("body"))
		for _, p := range parameters {
			l.b.Store(l.b.Self(), l.b.String(p.name), l.b.Get(p.variable))
		}
	})
}

// sameParameters reports whether two declarations name their parameters alike.
func sameParameters(a, b syntax.Node) bool {
	names := func(n syntax.Node) (list string) {
		for p := range n.Field("parameters").Children() {
			name, _ := parameterParts(p)
			list += name.Text() + ","
		}
		return list
	}
	return names(a) == names(b)
}

func (l *lowerer) defineEnum(c *class) {
	origin := c.node.Field("name")
	constants := func() ir.Value { return l.b.Field(l.b.Get(c.variable), enumConstants) }
	l.generate(c, "values", ir.StaticMethod, origin, func() { l.b.Return(constants()) })
	l.generate(c, "valueOf", ir.StaticMethod, origin, func() {
		l.b.Param(ir.ParamDecl{Name: "name", Span: origin.Span()})
		l.b.Return(l.b.Load(constants(), ir.AnyElement))
	})
	for _, name := range []string{"name", "toString"} {
		l.generate(c, name, ir.MethodFunc, origin, func() { l.b.Return(l.b.Field(l.b.Self(), enumName)) })
	}
}

func (l *lowerer) enumConstant(c *class, n syntax.Node) {
	args := l.arguments(n.Field("arguments"))
	target := l.at(n).Get(c.variable)
	if body := n.Field("body"); body.Exists() {
		target = l.anonymousClass(c.simple, body)
	}
	constant, name := l.at(n).CallAs(ir.Construct, target, ir.None, args), l.b.String(n.Field("name").Text())
	l.b.Store(constant, l.b.String(enumName), name)
	l.b.Store(l.b.Get(c.variable), name, constant)
	l.b.Store(l.b.Field(l.b.Get(c.variable), enumConstants), ir.Append, constant)
}
