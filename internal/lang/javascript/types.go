package javascript

import (
	"strings"

	"assay/internal/ir"
)

// transparentTypes describe the same values as their first argument, as far as members go.
var transparentTypes = setOf("Promise Awaited Readonly Partial Required NonNullable Pick Omit")

// platformTypes are the undeclared type names that models know. Others, such as type parameters, say nothing.
var platformTypes = setOf(`Request URL URLSearchParams FormData Headers MessageEvent Location Document Storage
	XMLHttpRequest WebSocket Express HTMLScriptElement HTMLAnchorElement`)

// typeName returns the class or library type that an annotation names, or 0.
func (l *lowerer) typeName(n node) ir.NameID {
	switch n.Kind() {
	case "type_annotation", "parenthesized_type":
		return l.typeName(n.Child(0))
	case "generic_type":
		if name := n.Field("name"); !transparentTypes[name.Text()] {
			return l.typeName(name)
		}
		return l.typeName(n.Field("type_arguments").Child(0))
	case "union_type", "intersection_type":
		for member := range n.Children() {
			if name := l.typeName(member); name != 0 {
				return name
			}
		}
	case "type_identifier", "nested_type_identifier":
		return l.staticName(n)
	}
	return 0
}

// staticName resolves a dotted name by declarations alone, without running anything.
func (l *lowerer) staticName(n node) ir.NameID {
	switch n.Kind() {
	case "identifier", "member_expression", "type_identifier", "nested_type_identifier":
	default:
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

// maxTagType is the longest type argument that withoutTagTypes looks back over.
const maxTagType = 2000

// withoutTagTypes blanks the object type in styled.div<{…}>`…`, which the grammar cannot read.
func withoutTagTypes(source string) string {
	const closing = "}>`"
	var code []byte
	for from := 0; ; {
		found := strings.Index(source[from:], closing)
		if found < 0 {
			break
		}
		end := from + found
		window := max(from, end-maxTagType)
		if start := window + strings.LastIndex(source[window:end], "<{"); start >= window && !strings.Contains(source[start:end], "`") {
			if code == nil {
				code = []byte(source)
			}
			copy(code[start:], blank(source[start:end+len("}>")]))
		}
		from = end + len(closing)
	}
	if code == nil {
		return source
	}
	return string(code)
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
	name := n.Field("name").Text()
	v := l.scope.Own(name)
	if !l.typeNames[v] {
		return
	}
	body, bases := n.Field("body"), l.typeValues(n.Find("extends_type_clause"))
	if aliased := n.Field("value"); aliased.Exists() {
		if aliased.Kind() != "object_type" {
			l.Set(v, l.at(n).Name(l.typeName(aliased)))
			return
		}
		body = aliased
	}
	decl := &ir.ClassDecl{Name: name}
	for member := range body.Children() {
		if member.Kind() == "property_signature" {
			l.declareField(decl, member)
		}
	}
	l.Set(v, l.at(n).Class(decl, bases...))
}

func (l *lowerer) enum(n node) {
	object := l.at(n).Alloc(ir.Record)
	l.Set(l.declare(n.Field("name").Text()), object)
	var next int64
	for member := range n.Field("body").Children() {
		name, value := member, l.Int(next)
		if member.Kind() == "enum_assignment" {
			name, value = member.Field("name"), l.expr(member.Field("value"))
		}
		if value.IsConst() {
			next = l.File.Const(value).Int + 1
		}
		l.at(member).Store(object, l.key(name), value)
	}
}

func (l *lowerer) namespaceDeclaration(n node) {
	body, outer := n.Field("body"), l.namespace
	l.namespace = l.declare(n.Field("name").Text())
	l.Set(l.namespace, l.at(n).Alloc(ir.Record))
	l.nested(func() {
		l.hoistVars(body)
		l.statements(body)
	})
	l.namespace = outer
}
