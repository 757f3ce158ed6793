package java

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// maxBaseDepth stops a search through bases that, in broken code, form a cycle.
const maxBaseDepth = 16

// A class is a class, interface, enum or record of this file.
type class struct {
	node      syntax.Node
	modifiers modifiers
	simple    string
	// qualified and name are empty for a local or anonymous class.
	qualified string
	name      ir.NameID
	variable  ir.Var
	decl      *ir.ClassDecl

	outer *class
	// inner marks a class whose instances have an enclosing instance. A local
	// class captures that in enclosingThis; a member keeps it in outerField.
	inner         bool
	enclosingThis ir.Var

	bases []string
	// extends is set where a base surely is a class; parent, where that is in this file.
	extends bool
	parent  *class

	typeParameters map[string]syntax.Node
	members        []syntax.Node
	fields         []*field
	fieldsByName   map[string]*field
	// methods says of each name whether all its overloads are static.
	methods     map[string]bool
	nested      map[string]*class
	nestedOrder []*class
}

// A field is a declared field, record component or enum constant.
type field struct {
	name                string
	owner               *class
	static              bool
	modifiers           modifiers
	declarator, typNode syntax.Node
	typ                 *javaType // resolved on first use
}

func (c *class) is(kind string) bool { return c.node.Kind() == kind }

func (c *class) isInterface() bool {
	return c.is("interface_declaration") || c.is("annotation_type_declaration")
}

func (c *class) findField(name string) *field {
	for depth := 0; c != nil && depth < maxBaseDepth; c, depth = c.parent, depth+1 {
		if f := c.fieldsByName[name]; f != nil {
			return f
		}
	}
	return nil
}

func (c *class) findMethod(name string) (static, found bool) {
	for depth := 0; c != nil && !found && depth < maxBaseDepth; c, depth = c.parent, depth+1 {
		static, found = c.methods[name]
	}
	return static, found
}

func (l *lowerer) fieldType(f *field) javaType {
	if f.typ == nil {
		l.within(surroundings{class: f.owner}, func() {
			typ := l.declaredType(f.typNode, f.declarator)
			f.typ = &typ
		})
	}
	return *f.typ
}

func isClassDeclaration(kind string) bool {
	switch kind {
	case "class_declaration", "interface_declaration", "enum_declaration", "record_declaration", "annotation_type_declaration":
		return true
	}
	return false
}

func (l *lowerer) lowerFile(root syntax.Node) {
	l.topLevel = map[string]*class{}
	var classes []*class
	// Methods and statements outside any class, in a single-file program or a broken file.
	var loose []syntax.Node
	for _, n := range flatten(nil, root) {
		switch kind := n.Kind(); {
		case isClassDeclaration(kind):
			c := l.collect(n, nil, l.prefix+n.Field("name").Text())
			l.topLevel[c.simple] = c
			classes = append(classes, c)
		case kind != "package_declaration" && kind != "import_declaration" && kind != "module_declaration":
			loose = append(loose, n)
		}
	}
	if len(loose) > 0 {
		unnamed := l.newClass(root, nil, "")
		l.collectMembers(unnamed, loose)
		classes = append(classes, unnamed)
	}
	l.defineClasses(classes...)
}

// flatten appends the members of a body, and of the broken parts in it.
func flatten(members []syntax.Node, body syntax.Node) []syntax.Node {
	for n := range body.Children() {
		if n.Kind() == "ERROR" || n.Kind() == "enum_body_declarations" {
			members = flatten(members, n)
		} else {
			members = append(members, n)
		}
	}
	return members
}

func (l *lowerer) newClass(n syntax.Node, outer *class, qualified string) *class {
	c := &class{
		node: n, modifiers: modifiersOf(n), simple: n.Field("name").Text(), qualified: qualified, outer: outer,
		typeParameters: typeParametersOf(n), fieldsByName: map[string]*field{}, methods: map[string]bool{},
	}
	c.variable = l.b.NewVar(c.simple)
	if qualified == "" {
		return c
	}
	c.name = l.nameOf(qualified)
	if !isStandardAPI(qualified) {
		l.b.Export(qualified, c.variable)
	}
	return c
}

// isStandardAPI recognises a class of the platform. A container ships the source of
// those that it implements, and to its other files they are still what the models describe.
func isStandardAPI(qualified string) bool {
	root, _, _ := strings.Cut(qualified, ".")
	return root == "java" || root == "javax" || root == "jakarta"
}

// collect notes what a class declares, so that code can use it before its declaration.
func (l *lowerer) collect(n syntax.Node, outer *class, qualified string) *class {
	c := l.newClass(n, outer, qualified)
	c.inner = outer != nil && c.is("class_declaration") && !c.modifiers.static && !outer.isInterface()
	if superclass := n.Field("superclass"); superclass.Exists() {
		c.bases, c.extends = append(c.bases, dotted(lastChild(superclass))), true
	}
	for _, list := range []syntax.Node{n.Field("interfaces"), n.Find("extends_interfaces")} {
		for base := range list.Child(0).Children() {
			c.bases = append(c.bases, dotted(base))
		}
	}
	for component := range n.Field("parameters").Children() {
		name, typ := parameterParts(component)
		c.addField(&field{name: name.Text(), modifiers: modifiersOf(component), declarator: component, typNode: typ})
	}
	l.collectMembers(c, flatten(nil, n.Field("body")))
	return c
}

func (c *class) addField(f *field) {
	f.owner = c
	c.fields, c.fieldsByName[f.name] = append(c.fields, f), f
}

func (l *lowerer) collectMembers(c *class, members []syntax.Node) {
	c.members = members
	for _, n := range members {
		switch kind := n.Kind(); {
		case isFieldDeclaration(kind):
			mods := modifiersOf(n)
			for declarator := range n.Children() {
				if declarator.Kind() == "variable_declarator" {
					c.addField(&field{
						name: declarator.Field("name").Text(), static: mods.static || c.isInterface(),
						modifiers: mods, declarator: declarator, typNode: n.Field("type"),
					})
				}
			}
		case kind == "enum_constant":
			c.addField(&field{name: n.Field("name").Text(), static: true, declarator: n})
		case kind == "method_declaration":
			name := n.Field("name").Text()
			static, overloaded := c.methods[name]
			c.methods[name] = (static || !overloaded) && modifiersOf(n).static
		case isClassDeclaration(kind):
			l.collectNested(c, n)
		}
	}
	l.collectGenerated(c)
}

func isFieldDeclaration(kind string) bool {
	return kind == "field_declaration" || kind == "constant_declaration" || kind == "local_variable_declaration"
}

func (l *lowerer) collectNested(c *class, n syntax.Node) {
	qualified := ""
	if c.qualified != "" {
		qualified = c.qualified + "." + n.Field("name").Text()
	}
	nested := l.collect(n, c, qualified)
	if c.nested == nil {
		c.nested = map[string]*class{}
	}
	c.nested[nested.simple], c.nestedOrder = nested, append(c.nestedOrder, nested)
}

// defineClasses lowers classes and those nested in them. All that needs no
// other file comes first, so that classes which refer to each other find each
// other's methods whichever is initialised first.
func (l *lowerer) defineClasses(classes ...*class) {
	for _, step := range []func(*class){l.createClass, l.describeClass, l.markClass, l.defineMethods, l.linkBases, l.initialiseStatics} {
		l.eachClass(classes, step)
	}
}

func (l *lowerer) eachClass(classes []*class, step func(*class)) {
	for _, c := range classes {
		l.within(surroundings{class: c, static: true}, func() { step(c) })
		l.eachClass(c.nestedOrder, step)
	}
}

func (l *lowerer) createClass(c *class) {
	c.decl = &ir.ClassDecl{Name: c.simple}
	value := l.at(c.node).Class(c.decl)
	l.b.Set(c.variable, value)
	if c.outer != nil && c.outer.nested[c.simple] == c {
		l.b.Store(l.b.Get(c.outer.variable), l.b.String(c.simple), value)
	}
	if len(c.bases) > 0 && c.parent == nil {
		c.parent = l.findClass(c.bases[0])
	}
}

func (l *lowerer) describeClass(c *class) {
	c.decl.Annotations = l.annotations(c.modifiers)
	for _, f := range c.fields {
		typ := l.fieldType(f)
		isBoundNumbers := !f.declarator.Field("value").Exists() && l.holdsScalars(f.typNode)
		if typ.isScalar() || isBoundNumbers {
			typ.name = l.importedName("java.lang.Number")
		}
		if !f.static {
			c.decl.Fields = append(c.decl.Fields, ir.Field{Name: f.name, Type: typ.name})
		}
	}
	if c.inner && c.enclosingThis == 0 {
		c.decl.Fields = append(c.decl.Fields, ir.Field{Name: outerField, Type: c.outer.name})
	}
}

func (l *lowerer) linkBases(c *class) {
	extend := func(base ir.Value) { l.b.StoreAs(ir.Extend, l.b.Get(c.variable), l.b.String(ir.Bases), base) }
	l.at(c.node)
	l.class = c.outer // a class's own members are not in scope in its header
	for _, base := range c.bases {
		extend(l.classValue(base))
	}
	if c.is("enum_declaration") {
		extend(l.b.Global("java.lang.Enum"))
	}
}

// localClass lowers a class that is declared inside a method.
func (l *lowerer) localClass(n syntax.Node) {
	c := l.collect(n, l.class, "")
	v := l.declare(c.simple, javaType{})
	v.class, v.variable = c, c.variable
	l.defineInPlace(c)
}

// anonymousClass lowers the body in `new Base() { … }` and returns the class.
func (l *lowerer) anonymousClass(base string, body syntax.Node) ir.Value {
	c := l.newClass(body, l.class, "")
	_, c.simple = splitLast(base)
	c.bases = []string{base}
	l.collectMembers(c, flatten(nil, body))
	// No interface is written for the sake of an initialiser block.
	c.extends = body.Find("block").Exists()
	l.defineInPlace(c)
	return l.b.Get(c.variable)
}

func (l *lowerer) defineInPlace(c *class) {
	c.inner = !l.static
	if c.inner {
		c.enclosingThis = l.b.NewVar("this")
		l.b.Set(c.enclosingThis, l.b.Self())
	}
	l.defineClasses(c)
}
