package java

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/syntax"
)

func (l *lowerer) initialiseStatics(c *class) {
	l.initialiseGenerated(c)
	l.initialise(c, true, func() ir.Value { return l.b.Get(c.variable) })
}

// initialise runs a class's static or instance initialisers in source order.
func (l *lowerer) initialise(c *class, static bool, holder func() ir.Value) {
	for _, n := range c.members {
		switch kind := n.Kind(); {
		case kind == "enum_constant" && static:
			l.enumConstant(c, n)
		case kind == "static_initializer" && static:
			l.statement(n.Child(0))
		case kind == "block" && !static:
			l.statement(n)
		case isFieldDeclaration(kind):
			for declarator := range n.Children() {
				f := c.fieldsByName[declarator.Field("name").Text()]
				if f != nil && f.declarator == declarator && f.static == static {
					l.initialiseField(f, holder)
				}
			}
		case static && c.is("program") && kind != "method_declaration":
			l.statement(n)
		}
	}
}

func (l *lowerer) initialiseField(f *field, holder func() ir.Value) {
	value, injected := l.injectedSetting(f)
	if !injected {
		initialiser := f.declarator.Field("value")
		// A field that starts as null is set elsewhere, often by a container.
		if !initialiser.Exists() || initialiser.Kind() == "null_literal" || f == f.owner.modelField() {
			return
		}
		value = l.expression(initialiser)
	}
	l.at(f.declarator)
	l.write(place{base: holder(), key: l.b.String(f.name), typ: l.fieldType(f)}, value)
}

func (c *class) hasInstanceInitialisers() bool {
	for _, f := range c.fields {
		if !f.static && (f.declarator.Field("value").Exists() || f.modifiers.has("Value")) {
			return true
		}
	}
	return slices.ContainsFunc(c.members, func(n syntax.Node) bool { return n.Kind() == "block" || c.isSetUpMethod(n) })
}
