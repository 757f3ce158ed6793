package javascript

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
)

// transparentTypes describe the same values as their first argument, as far as members go.
var transparentTypes = setOf("Promise Awaited Readonly Partial Required NonNullable Pick Omit")

// platformTypes are the undeclared type names that models know. Others, such as type parameters, say nothing.
var platformTypes = setOf(`Request URL URLSearchParams FormData Headers MessageEvent Location Document Storage
	XMLHttpRequest WebSocket Express HTMLScriptElement HTMLAnchorElement`)

// typeName returns the class or library type that an annotation names, or 0.
func (l *lowerer) typeName(n node) ir.NameID {
	switch name := n.Field(ast.Name); {
	case n.Kind() == ast.UnionType:
		for member := range n.Children() {
			if id := l.typeName(member); id != 0 {
				return id
			}
		}
	case n.Kind() != ast.NamedType || primitiveTypes[name.Text()] != "":
	case transparentTypes[name.Text()]:
		return l.typeName(n.Field(ast.Arguments).First())
	default:
		return l.staticName(name)
	}
	return 0
}

// staticName resolves a dotted name by declarations alone, without running anything.
func (l *lowerer) staticName(n node) ir.NameID {
	if n.Kind() != ast.Identifier && n.Kind() != ast.Member {
		return 0
	}
	first, members, _ := strings.Cut(n.Text(), ".")
	v := l.scope.Lookup(first)
	if binding, ok := l.imports[v]; ok {
		member := ir.Global{Import: binding.Import, Name: dotted(binding.Name, members)}
		if binding.Name == "default" {
			return l.NameOf(member, ir.Global{Import: binding.Import, Name: members})
		}
		return l.NameOf(member)
	}
	switch {
	case v == 0 && platformTypes[first]:
		return l.NameOf(ir.Global{Name: n.Text()})
	case v == 0 || v != l.top.Own(first):
		return 0
	}
	if l.typeExports[v] == "" {
		l.typeExports[v] = l.File.Module + "<local>." + first
		l.Export(l.typeExports[v], v)
	}
	return l.NameOf(ir.Global{Name: dotted(l.typeExports[v], members)})
}

func dotted(prefix, rest string) string {
	if prefix == "" || rest == "" {
		return prefix + rest
	}
	return prefix + "." + rest
}

// annotateWithType records the type of const f: T = () => …, which may say who calls the function.
func (l *lowerer) annotateWithType(value node, typ ir.NameID) {
	if functions := l.funcsAt[value]; typ != 0 && len(functions) == 1 {
		functions[0].Annotations = append(functions[0].Annotations, ir.Annotation{Name: typ, Span: value.Span()})
	}
}

func (l *lowerer) typeValues(list node) []ir.Value {
	var values []ir.Value
	for typ := range list.Children() {
		if name := l.typeName(typ); name != 0 {
			values = append(values, l.at(typ).Name(name))
		}
	}
	return values
}

// typeDeclaration lowers an interface or a type alias as a class with no code, so
// that a value of the type has the members of its bases and implementations.
func (l *lowerer) typeDeclaration(n node) {
	name := n.Field(ast.Name).Text()
	v := l.scope.Own(name)
	if !l.typeNames[v] {
		return
	}
	body, bases := n.Field(ast.Body), l.typeValues(n.Field(ast.Implements))
	if body.Kind() != ast.ObjectType {
		l.Set(v, l.at(n).Name(l.typeName(body)))
		return
	}
	decl := &ir.ClassDecl{Name: name}
	for member := range body.Children() {
		l.declareField(decl, member)
	}
	l.Set(v, l.at(n).Class(decl, bases...))
}

func (l *lowerer) enum(n node) {
	object := l.at(n).Alloc(ir.Record)
	l.Set(l.declare(n.Field(ast.Name).Text()), object)
	var next int64
	for member := range n.Field(ast.Body).Children() {
		value := l.Int(next)
		if given := member.Field(ast.Value); given.Exists() {
			value = l.expr(given)
		}
		if value.IsConst() {
			next = l.File.Const(value).Int + 1
		}
		l.at(member).Store(object, l.key(member.Field(ast.Name)), value)
	}
}

func (l *lowerer) namespaceDeclaration(n node) {
	body, outer := n.Field(ast.Body), l.namespace
	l.namespace = l.declare(n.Field(ast.Name).Text())
	l.Set(l.namespace, l.at(n).Alloc(ir.Record))
	l.nested(func() {
		l.hoistVars(body)
		l.statements(body)
	})
	l.namespace = outer
}
