package java

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// builtField is where a builder keeps the instance that it fills.
const builtField = "<built>"

var lombokLoggers = []string{"Slf4j", "XSlf4j", "Log", "Log4j", "Log4j2", "CommonsLog", "JBossLog"}

func (l *lowerer) lombokAnnotation(m modifiers, names ...string) syntax.Node {
	return l.libraryAnnotation(m, "lombok.", names...)
}

func (l *lowerer) hasLombok(m modifiers, names ...string) bool {
	return l.lombokAnnotation(m, names...).Exists()
}

func (l *lowerer) defineLombok(c *class) {
	getters, setters := l.hasLombok(c.modifiers, "Getter", "Data", "Value"), l.hasLombok(c.modifiers, "Setter", "Data")
	fluent := element(l.lombokAnnotation(c.modifiers, "Accessors"), "fluent").Kind() == "true"
	for _, f := range c.fields {
		if f.static {
			continue
		}
		if getters || l.hasLombok(f.modifiers, "Getter") {
			l.generateGetter(f, accessorName(f, "get", fluent))
		}
		if setters || l.hasLombok(f.modifiers, "Setter") {
			// Returning the instance serves chained setters and harms no others.
			l.generateSetter(c, f, accessorName(f, "set", fluent), l.b.Self)
		}
	}
	l.defineLombokConstructors(c)
	if l.hasBuilder(c) {
		l.defineBuilder(c)
	}
}

func accessorName(f *field, verb string, fluent bool) string {
	name := f.name
	if fluent || name == "" {
		return name
	}
	if f.typNode.Kind() == "boolean_type" {
		if rest, ok := strings.CutPrefix(name, "is"); ok && startsUpper(rest) {
			name = rest
		}
		if verb == "get" {
			verb = "is"
		}
	}
	return verb + strings.ToUpper(name[:1]) + name[1:]
}

// generateSetter adds a method to c that sets a field of what holder gives.
func (l *lowerer) generateSetter(c *class, f *field, name string, holder func() ir.Value) {
	l.generate(c, name, ir.MethodFunc, f.declarator, func() {
		value := l.fieldParameter(f)
		l.write(place{base: holder(), key: l.b.String(f.name), typ: l.fieldType(f)}, value)
		l.b.Return(l.b.Self())
	})
}

func (l *lowerer) defineLombokConstructors(c *class) {
	if !c.modifiers.annotated {
		return
	}
	all := slices.DeleteFunc(c.instanceFields(), func(f *field) bool {
		return f.modifiers.final && f.declarator.Field("value").Exists()
	})
	if l.hasLombok(c.modifiers, "AllArgsConstructor", "Value") {
		l.generateConstructor(c, all)
	}
	if l.hasLombok(c.modifiers, "RequiredArgsConstructor", "Data") {
		l.generateConstructor(c, slices.DeleteFunc(slices.Clone(all), func(f *field) bool {
			return !f.modifiers.final && !f.modifiers.has("NonNull")
		}))
	}
	if l.hasLombok(c.modifiers, "NoArgsConstructor", "Builder", "SuperBuilder") {
		l.generateConstructor(c, nil)
	}
}

func (l *lowerer) hasBuilder(c *class) bool {
	return l.hasLombok(c.modifiers, "Builder", "SuperBuilder") || slices.ContainsFunc(c.members, func(n syntax.Node) bool {
		return n.Kind() == "constructor_declaration" && l.hasLombok(modifiersOf(n), "Builder")
	})
}

// defineBuilder lowers @Builder as a class whose methods fill one instance.
func (l *lowerer) defineBuilder(c *class) {
	origin := c.node.Field("name")
	builder := &class{variable: l.b.NewVar(""), decl: &ir.ClassDecl{Name: c.simple + "Builder"}, outer: c}
	l.at(origin).Set(builder.variable, l.b.Class(builder.decl))
	built := func() ir.Value { return l.b.Field(l.b.Self(), builtField) }
	for _, f := range c.instanceFields() {
		l.generateSetter(builder, f, f.name, built)
	}
	l.generate(builder, "build", ir.MethodFunc, origin, func() { l.b.Return(built()) })
	start := func(instance ir.Value) {
		value := l.b.CallAs(ir.Construct, l.b.Get(builder.variable), ir.None, nil)
		l.b.Store(value, l.b.String(builtField), instance)
		l.b.Return(value)
	}
	l.generate(c, "builder", ir.StaticMethod, origin, func() { start(l.b.CallAs(ir.Construct, l.b.Get(c.variable), ir.None, nil)) })
	l.generate(c, "toBuilder", ir.MethodFunc, origin, func() { start(l.b.Unary(ir.Copy, l.b.Self())) })
}
