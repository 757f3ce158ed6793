package javascript

import (
	"slices"
	"strings"

	"assay/internal/ir"
)

// classDeclaration lowers a class statement. Decorators before "export" belong to the class too.
func (l *lowerer) classDeclaration(n node, decorators []node) {
	name := n.Field("name").Text()
	v := l.declare(name)
	l.noteDefinition(v, n)
	l.Set(v, l.classValue(n, name, v, decorators))
}

// classValue lowers a class, and puts it in v, if given, before its static initialisers run.
func (l *lowerer) classValue(n node, name string, v ir.Var, decorators []node) ir.Value {
	decorators = append(decorators, decoratorsOf(n)...)
	decl := &ir.ClassDecl{Name: name, Annotations: l.annotations(decorators)}
	bases := l.bases(n.Find("class_heritage"))
	class := l.at(n).Class(decl, bases...)
	if v != 0 {
		l.Set(v, class)
	}
	var fields, statics, pending []node
	for member := range n.Field("body").Children() {
		switch member.Kind() {
		case "decorator": // TypeScript's grammar puts them before the method, not in it
			pending = append(pending, member)
			continue
		case "method_definition":
			fn := l.method(class, decl, member, append(pending, decoratorsOf(member)...))
			if !isPrivate(member, fn.Name) {
				l.funcsAt[n] = append(l.funcsAt[n], fn)
			}
		case "field_definition", "public_field_definition":
			if member.Find("static").Exists() {
				statics = append(statics, member)
			} else if l.declareField(decl, member); member.Field("value").Exists() {
				fields = append(fields, member)
			}
		case "class_static_block":
			statics = append(statics, member)
		}
		pending = nil
	}
	l.instanceFields(n, class, decl, fields)
	l.staticMembers(class, statics)
	return l.decorate(class, decorators)
}

func (l *lowerer) bases(heritage node) []ir.Value {
	var bases []ir.Value
	for clause := range heritage.Children() {
		switch clause.Kind() {
		case "extends_clause":
			bases = append(bases, l.expr(clause.Field("value")))
		case "implements_clause":
			bases = append(bases, l.typeValues(clause)...)
		default:
			bases = append(bases, l.expr(clause))
		}
	}
	return bases
}

func isPrivate(member node, name string) bool {
	access := member.Find("accessibility_modifier").Text()
	return access == "private" || access == "protected" || strings.HasPrefix(name, "#") || strings.HasPrefix(name, "_")
}

func accessorKind(method node, otherwise ir.FuncKind) ir.FuncKind {
	for token := range method.All() {
		switch token.Kind() {
		case "get":
			return ir.Getter
		case "set":
			return ir.Setter
		}
	}
	return otherwise
}

func (l *lowerer) method(class ir.Value, decl *ir.ClassDecl, n node, decorators []node) *ir.Func {
	kind := ir.MethodFunc
	if n.Find("static").Exists() {
		kind = ir.StaticMethod
	}
	fn := &ir.Func{
		Name: keyText(n.Field("name")), Kind: accessorKind(n, kind), Class: decl, Annotations: l.annotations(decorators),
	}
	if fn.Name == "constructor" {
		l.Store(class, l.String(ir.Constructor), l.lowerFunction(n, fn, decl))
	} else {
		l.storeMethod(class, n, fn, l.decorate(l.lowerFunction(n, fn, nil), decorators))
	}
	return fn
}

func (l *lowerer) storeMethod(owner ir.Value, n node, fn *ir.Func, value ir.Value) {
	key, mode := l.key(n.Field("name")), ir.Assign
	// An accessor shares its name with its pair, and a method may with a static one.
	if fn.Kind != ir.Function {
		mode = ir.Extend
	}
	l.at(n).StoreAs(mode, owner, key, value)
	if fn.Name == "toString" {
		l.Store(owner, l.String(ir.TextMethod), value)
	}
}

// fieldName is the key of a field in either grammar.
func fieldName(field node) node {
	if name := field.Field("name"); name.Exists() {
		return name
	}
	return field.Field("property")
}

func (l *lowerer) declareField(decl *ir.ClassDecl, field node) {
	typ := l.typeName(field.Field("type"))
	// Nothing enforces a plain annotation, but a decorated field is one that a validator or a mapper checks.
	if boxed := primitiveTypes[field.Field("type").Child(0).Text()]; boxed != "" && field.Find("decorator").Exists() {
		typ = l.NameOf(ir.Global{Name: boxed})
	}
	if typ != 0 {
		decl.Fields = append(decl.Fields, ir.Field{Name: keyText(fieldName(field)), Type: typ})
	}
}

func (l *lowerer) storeField(owner ir.Value, field node) {
	name := fieldName(field)
	key, value := l.key(name), l.namedValue(field.Field("value"), keyText(name))
	l.at(field).Store(owner, key, value)
}

func (l *lowerer) instanceFields(n node, class ir.Value, decl *ir.ClassDecl, fields []node) {
	if len(fields) == 0 {
		return
	}
	fn := &ir.Func{Name: ir.FieldInit, Kind: ir.MethodFunc, Class: decl, Span: n.Field("body").Span()}
	initialiser := l.within(fn, func() {
		self := l.at(n).Self()
		for _, field := range fields {
			l.storeField(self, field)
		}
	})
	l.Store(class, l.String(ir.FieldInit), initialiser)
	for _, field := range fields {
		for _, method := range l.funcsAt[field.Field("value")] {
			method.Annotations = append(method.Annotations, l.annotations(decoratorsOf(field))...)
		}
	}
}

func (l *lowerer) staticMembers(class ir.Value, members []node) {
	if len(members) == 0 {
		return
	}
	outer := l.staticThis
	l.staticThis = l.NewVar("this")
	l.Set(l.staticThis, class)
	for _, member := range members {
		if body := member.Field("body"); body.Exists() {
			l.nested(func() {
				l.hoistVars(body)
				l.statements(body)
			})
		} else if member.Field("value").Exists() {
			l.storeField(class, member)
		}
	}
	l.staticThis = outer
}

func decoratorsOf(n node) []node {
	var decorators []node
	for child := range n.Children() {
		if child.Kind() == "decorator" {
			decorators = append(decorators, child)
		}
	}
	return decorators
}

// decoratorParts splits @name(arguments).
func decoratorParts(decorator node) (name, arguments node) {
	name = decorator.Child(0)
	if name.Kind() == "call_expression" {
		return name.Field("function"), name.Field("arguments")
	}
	return name, node{}
}

func (l *lowerer) annotations(decorators []node) []ir.Annotation {
	var annotations []ir.Annotation
	for _, decorator := range decorators {
		name, arguments := decoratorParts(decorator)
		annotation := ir.Annotation{Name: l.staticName(name), Span: decorator.Span()}
		for argument := range arguments.Children() {
			if value := l.constant(argument); value != ir.None {
				annotation.Args = append(annotation.Args, ir.Arg{Value: value})
			}
		}
		if annotation.Name != 0 {
			annotations = append(annotations, annotation)
		}
	}
	return annotations
}

// parameterAnnotations lists first the classes that a decorator is given, as in
// @Param("id", ParseIntPipe), since they decide what the parameter holds.
func (l *lowerer) parameterAnnotations(parameter node) []ir.Annotation {
	decorators := decoratorsOf(parameter)
	var annotations []ir.Annotation
	for _, decorator := range decorators {
		_, arguments := decoratorParts(decorator)
		for argument := range arguments.Children() {
			if argument.Kind() == "new_expression" {
				argument = argument.Field("constructor")
			}
			if name := l.staticName(argument); name != 0 {
				annotations = append(annotations, ir.Annotation{Name: name, Span: argument.Span()})
			}
		}
	}
	return append(annotations, l.annotations(decorators)...)
}

// decorate runs the decorators that the file itself defines. The result may be
// the original too: a legacy decorator returns a descriptor, or nothing.
func (l *lowerer) decorate(value ir.Value, decorators []node) ir.Value {
	for _, decorator := range slices.Backward(decorators) {
		name, _ := decoratorParts(decorator)
		v := l.scope.Lookup(name.Text())
		if _, imported := l.imports[v]; v == 0 || imported {
			continue
		}
		original, function := value, l.expr(decorator.Child(0))
		value = l.at(decorator).Choose(ir.None,
			func() ir.Value { return l.CallAs(ir.Decorate, function, ir.None, []ir.Arg{{Value: original}}) },
			func() ir.Value { return original })
	}
	return value
}
