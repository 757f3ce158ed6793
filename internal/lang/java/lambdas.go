package java

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// closure lowers a lambda's body, which sees the enclosing method's names.
func (l *lowerer) closure(n syntax.Node, body func()) (value ir.Value) {
	inner := surroundings{class: l.class, static: l.static, typeParameters: l.typeParameters}
	l.within(inner, func() { value = l.b.Func(&ir.Func{Name: "<lambda>", Kind: ir.Lambda, Span: n.Span()}, body) })
	return value
}

func (l *lowerer) lambda(n syntax.Node) ir.Value {
	return l.closure(n, func() {
		if parameters := n.Field("parameters"); parameters.Kind() == "identifier" {
			l.parameter(parameters)
		} else {
			l.parameters(parameters)
		}
		if body := n.Field("body"); body.Kind() == "block" {
			l.statements(body)
		} else {
			value := l.expression(body)
			l.at(body).Return(value)
		}
	})
}

// methodReference lowers a::b as a lambda that passes its arguments on.
func (l *lowerer) methodReference(n syntax.Node) ir.Value {
	object, method := n.Child(0), lastChild(n).Text()
	if object.Kind() == "array_type" {
		return ir.None
	}
	typeName, constructs := l.typeName(object), n.Find("new").Exists()
	unbound := typeName != "" && !constructs && l.isInstanceMethod(typeName, method)
	target := l.b.NewVar("")
	if typeName != "" {
		l.at(n).Set(target, l.classValue(typeName))
	} else {
		l.b.Set(target, l.expression(object))
	}
	return l.closure(n, func() {
		param := func(kind ir.ParamKind) ir.Value { return l.b.Param(ir.ParamDecl{Kind: kind, Span: n.Span()}) }
		mode, key, receiver := ir.Method, l.b.String(method), l.at(n).Get(target)
		switch {
		case constructs:
			mode, key = ir.Construct, ir.None
		case object.Kind() == "super":
			mode, receiver = ir.Super, ir.None
		case unbound:
			receiver = l.b.Typed(param(ir.Positional), l.className(typeName))
		}
		var args []ir.Arg
		isOfLibrary := typeName != "" && !l.inProject(typeName)
		switch {
		case unbound && isOfLibrary && method != "concat" && method != "append": // it takes only its receiver
		case unaryMethods[method] || isOfLibrary:
			args = []ir.Arg{{Value: param(ir.Positional)}}
		default:
			args = []ir.Arg{{Value: param(ir.Rest), Spread: true}}
		}
		l.b.Return(l.b.CallAs(mode, receiver, key, args))
	})
}

// unaryMethods take one argument, which keeps its identity for guards and tells models that there are no more.
var unaryMethods = map[string]bool{
	"equals": true, "equalsIgnoreCase": true, "contains": true, "containsKey": true, "startsWith": true, "endsWith": true,
	"print": true, "println": true, "write": true, "append": true, "add": true,
}

func (l *lowerer) inProject(typeName string) bool {
	_, simple := splitLast(typeName)
	return l.findClass(typeName) != nil || len(l.sources[simple]) > 0
}

// isInstanceMethod reports whether Type::method takes its receiver as the first
// argument. Of another file's class it need only be right for libraries.
func (l *lowerer) isInstanceMethod(typeName, method string) bool {
	if static, found := l.findClass(typeName).findMethod(method); found {
		return !static
	}
	if l.inProject(typeName) {
		return false
	}
	switch typeName {
	case "String", "StringBuilder", "Object", "Optional", "Collection", "List", "Set", "Map.Entry", "Entry", "File", "Path", "Cookie":
		return method != "valueOf" && method != "of" && method != "ofNullable" && method != "copyOf"
	}
	isGetter := len(method) > len("get") && strings.HasPrefix(method, "get") && !strings.HasSuffix(typeName, "Utils")
	return isGetter || method == "disable"
}
