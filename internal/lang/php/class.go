package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// A class is a class, interface, trait or enum being lowered.
type class struct {
	decl *ir.ClassDecl
	// variable, of the initialiser, holds the class.
	variable ir.Var
	parent   ir.NameID
	// isController: its name, or its parent's, ends in Controller.
	isController bool
}

var magicMethods = map[string]string{
	"__construct":  ir.Constructor,
	"__invoke":     ir.CallMethod,
	"__tostring":   ir.TextMethod,
	"__call":       ir.MissingMethod,
	"__callstatic": ir.MissingMethod,
	"__get":        ir.MissingGet,
	"__set":        ir.MissingSet,
}

// methodKey is the member that holds the method of that spelling.
func methodKey(spelling string) string {
	name := strings.ToLower(spelling)
	if reserved, ok := magicMethods[name]; ok {
		return reserved
	}
	return name
}

// classDeclaration hoists a named or anonymous class.
func (l *lowerer) classDeclaration(n syntax.Node) *class {
	name := n.Field("name").Text()
	c := &class{
		decl:     &ir.ClassDecl{Name: name, Annotations: l.annotations(n)},
		variable: l.NewVarIn(l.initialiser, name),
	}
	parent := n.Find("base_clause").Child(0)
	c.isController = strings.HasSuffix(name, "Controller") || strings.HasSuffix(parent.Text(), "Controller")
	if parent.Exists() {
		c.parent = l.resolve(classPrefix, parent.Text())
	}
	l.hoist(declareNames, func() {
		value := l.at(n).Class(c.decl)
		l.Set(c.variable, value)
		if name != "" {
			l.export(classPrefix+l.namespace.qualify(strings.ToLower(name)), value)
		}
	})
	l.hoist(declareMembers, func() {
		l.class = c
		l.bases(n)
		l.showPasswordHandling(n)
		l.members(n.Field("body"))
	})
	return c
}

func (l *lowerer) enclosingClass() ir.Value {
	if l.class == nil {
		return ir.None
	}
	return l.Get(l.class.variable)
}

// bases stores the traits first, as their methods override the parent's.
func (l *lowerer) bases(n syntax.Node) {
	add := func(list syntax.Node) {
		for name := range list.Children() {
			if isName(name) {
				base := l.at(name).Name(l.resolve(classPrefix, name.Text()))
				l.StoreAs(ir.Extend, l.enclosingClass(), l.String(ir.Bases), base)
			}
		}
	}
	for member := range n.Field("body").Children() {
		if member.Kind() == "use_declaration" {
			add(member)
		}
	}
	add(n.Find("base_clause"))
	add(n.Find("class_interface_clause"))
}

func (l *lowerer) members(body syntax.Node) {
	var defaults []syntax.Node
	var cases []ir.Value
	for member := range body.Children() {
		switch member.Kind() {
		case "method_declaration":
			l.method(member)
		case "property_declaration":
			defaults = append(defaults, l.properties(member)...)
		case "const_declaration":
			for element := range member.Children() {
				if element.Kind() == "const_element" {
					l.storeMember(ir.Assign, element.Child(0).Text(), l.expression(element.Child(1)))
				}
			}
		case "enum_case":
			cases = append(cases, l.enumCase(member))
		case "use_declaration":
			l.traitAliases(member.Find("use_list"))
		case "ERROR":
			l.members(member)
		}
	}
	if len(defaults) > 0 {
		l.propertyDefaults(body, defaults)
	}
	if len(cases) > 0 {
		l.enumMethods(body, cases)
	}
}

func (l *lowerer) storeMember(mode ir.StoreMode, key string, value ir.Value) {
	l.StoreAs(mode, l.enclosingClass(), l.String(key), value)
}

func (l *lowerer) method(n syntax.Node) {
	name, decl := n.Field("name").Text(), l.class.decl
	visibility := strings.ToLower(n.Find("visibility_modifier").Text())
	fn := &ir.Func{
		Name: name, Kind: ir.MethodFunc, Class: decl, Span: n.Span(),
		Public: visibility == "" || visibility == "public",
	}
	if n.Find("static_modifier").Exists() {
		fn.Kind = ir.StaticMethod
	}
	for parameter := range n.Field("parameters").Children() {
		if parameter.Kind() == "property_promotion_parameter" {
			l.declareProperty(parameter, parameter)
		}
	}
	l.annotateAction(fn, n)
	value := l.namedFunction(fn, n)
	l.storeMember(ir.Assign, methodKey(name), value)
	l.declareQueryScope(fn)
	// Before PHP 8, a method named after its class was the constructor.
	if l.namespace.prefix == "" && strings.EqualFold(name, decl.Name) {
		l.storeMember(ir.Extend, ir.Constructor, value)
	}
}

func (l *lowerer) declareProperty(declaration, element syntax.Node) {
	field := ir.Field{Name: variableName(element.Field("name")), Type: l.typeName(declaration.Field("type"))}
	l.class.decl.Fields = append(l.class.decl.Fields, field)
}

// properties declares properties, and returns those of instances that have a default.
// A static property keeps its dollar sign, which tells it from a constant.
func (l *lowerer) properties(n syntax.Node) (defaults []syntax.Node) {
	isStatic := n.Find("static_modifier").Exists()
	for element := range n.Children() {
		if element.Kind() != "property_element" {
			continue
		}
		value := element.Field("default_value")
		if isStatic {
			l.storeMember(ir.Assign, element.Field("name").Text(), l.staticDefault(value))
			continue
		}
		l.declareProperty(n, element)
		l.showFillable(element)
		if value.Exists() {
			defaults = append(defaults, element)
		}
	}
	return defaults
}

// staticDefault is a static property's first value, or whatever other code has set since.
func (l *lowerer) staticDefault(n syntax.Node) ir.Value {
	if kind := n.Kind(); kind == "boolean" || kind == "null" || kind == "integer" {
		return ir.None
	}
	return l.expression(n)
}

func (l *lowerer) propertyDefaults(body syntax.Node, elements []syntax.Node) {
	fn := &ir.Func{Name: ir.FieldInit, Kind: ir.MethodFunc, Class: l.class.decl, Span: body.Span()}
	l.storeMember(ir.Assign, ir.FieldInit, l.Func(fn, func() {
		for _, element := range elements {
			value := l.expression(element.Field("default_value"))
			l.at(element).Store(l.Self(), l.String(variableName(element.Field("name"))), value)
		}
	}))
}

func (l *lowerer) enumCase(n syntax.Node) ir.Value {
	name := n.Field("name").Text()
	instance := l.at(n).CallAs(ir.Construct, l.enclosingClass(), ir.None, nil)
	l.Store(instance, l.String("name"), l.String(name))
	l.Store(instance, l.String("value"), l.expression(n.Field("value")))
	l.storeMember(ir.Assign, name, instance)
	return instance
}

// enumMethods declares cases, from and tryFrom, which yield the enum's own cases whatever they are given.
func (l *lowerer) enumMethods(body syntax.Node, cases []ir.Value) {
	const list = "<cases>"
	l.storeMember(ir.Assign, list, l.at(body).NewList(cases...))
	for _, name := range []string{"cases", "from", "tryfrom"} {
		fn := &ir.Func{Name: name, Kind: ir.StaticMethod, Class: l.class.decl, Span: body.Span()}
		l.storeMember(ir.Assign, name, l.Func(fn, func() {
			result := l.at(body).Field(l.enclosingClass(), list)
			if name != "cases" {
				result = l.Load(result, ir.AnyElement)
			}
			if name == "tryfrom" {
				result = l.Call(l.Global("value_or_null"), result)
			}
			l.Return(result)
		}))
	}
}

// traitAliases lowers Trait::method as alias, and Trait::method insteadof Other.
func (l *lowerer) traitAliases(list syntax.Node) {
	for clause := range list.Children() {
		from, method := l.enclosingClass(), clause.Child(0)
		if method.Kind() == "class_constant_access_expression" {
			from, method = l.classValue(method.Child(0)), method.Child(1)
		}
		alias := method
		if last := lastChild(clause); clause.Kind() == "use_as_clause" && last.Kind() == "name" {
			alias = last
		}
		l.storeMember(ir.Assign, methodKey(alias.Text()), l.Field(from, methodKey(method.Text())))
	}
}

// classValue lowers what stands before :: or after new.
func (l *lowerer) classValue(n syntax.Node) ir.Value {
	if !isName(n) && n.Kind() != "relative_scope" {
		return l.expression(n)
	}
	l.at(n)
	switch builtin := strings.ToLower(n.Text()); {
	case builtin == "self":
		return l.enclosingClass()
	case builtin == "static" && l.Current() == l.initialiser:
		return l.enclosingClass()
	case builtin == "static":
		return l.Field(l.Self(), ir.ClassOf)
	case builtin == "parent" && l.class != nil:
		return l.Name(l.class.parent)
	default:
		return l.Name(l.resolve(classPrefix, n.Text()))
	}
}

// classConstant lowers A::B. A::class is the class itself, as its name serves to call or construct it.
func (l *lowerer) classConstant(n syntax.Node) ir.Value {
	class, name := l.classValue(n.Child(0)), lastChild(n).Text()
	if strings.EqualFold(name, "class") {
		return class
	}
	return l.at(n).Field(class, name)
}
