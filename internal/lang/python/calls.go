package python

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// memberName maps Python's special methods to the names that the analysis knows.
func memberName(name string) string {
	switch name {
	case "__init__":
		return ir.Constructor
	case "__call__":
		return ir.CallMethod
	case "__str__":
		return ir.TextMethod
	case "__getattr__":
		return ir.MissingGet
	case "__class__":
		return ir.ClassOf
	}
	return name
}

func (l *lowerer) call(n syntax.Node) ir.Value {
	callee, arguments := n.Field("function"), n.Field("arguments")
	if lastName(callee) == "Flask" && l.libraryName(callee) == "flask.Flask" {
		l.configuration.flaskApps = append(l.configuration.flaskApps, n.Span())
	}
	if value, ok := l.idiom(n); ok {
		return value
	}
	if callee.Kind() == "attribute" {
		return l.methodCall(n)
	}
	if l.isBuiltin(callee) {
		if value, ok := l.operatorCall(n, callee.Text(), arguments); ok {
			return value
		}
	}
	target, ok := l.calledAttribute(callee)
	if !ok {
		target = l.expr(callee)
	}
	args := append(l.arguments(arguments), l.loggedCredentials(n)...)
	return l.At(n.Span()).CallAs(ir.Plain, target, ir.None, args)
}

func (l *lowerer) methodCall(n syntax.Node) ir.Value {
	callee := n.Field("function")
	object, method := callee.Field("object"), callee.Field("attribute")
	var receiver ir.Value
	mode := ir.Method
	if l.callsBuiltin(object, "super") {
		mode, receiver = ir.Super, l.Self()
	} else {
		receiver = l.expr(object)
	}
	args := append(l.arguments(n.Field("arguments")), l.loggedCredentials(n)...)
	if method.Text() == "add_argument" && checkedOption(n) != "" {
		args = append(args, ir.Arg{Keyword: l.String("checked"), Value: l.String(checkedOption(n))})
	}
	// In a chain that runs over several lines, a call is found on the line of its method.
	span := n.Span()
	if strings.Contains(l.File.Source[span.Start:max(span.Start, method.Span().Start)], "\n") {
		span.Start = method.Span().Start
	}
	return l.At(span).CallAs(mode, receiver, l.String(memberName(method.Text())), args)
}

func (l *lowerer) isBuiltin(n syntax.Node) bool {
	return n.Kind() == "identifier" && l.lookup(n.Text()) == nil
}

func (l *lowerer) callsBuiltin(call syntax.Node, name string) bool {
	callee := call.Field("function")
	return callee.Text() == name && l.isBuiltin(callee)
}

func (l *lowerer) arguments(list syntax.Node) []ir.Arg {
	if list.Kind() == "generator_expression" {
		return []ir.Arg{{Value: l.expr(list)}}
	}
	var args []ir.Arg
	for child := range list.Children() {
		switch child.Kind() {
		case "line_continuation":
		case "keyword_argument":
			args = append(args, ir.Arg{Keyword: l.String(child.Field("name").Text()), Value: l.expr(child.Field("value"))})
		case "list_splat", "dictionary_splat":
			args = append(args, ir.Arg{Value: l.expr(child), Spread: true})
		default:
			args = append(args, ir.Arg{Value: l.expr(child)})
		}
	}
	return args
}

// operatorArity gives the built-in functions that the IR has as operators, by their number of arguments.
var operatorArity = map[string]int{"len": 1, "str": 1, "bool": 1, "type": 1, "vars": 1, "isinstance": 2, "getattr": 2}

func (l *lowerer) operatorCall(call syntax.Node, name string, arguments syntax.Node) (ir.Value, bool) {
	if name == "any" || name == "all" {
		return l.quantifier(arguments, name == "any")
	}
	if arity, ok := operatorArity[name]; !ok || !passesExactly(arguments, arity) {
		return ir.None, false
	}
	if name == "getattr" && children(arguments)[1].Kind() != "string" { // a computed name is for the models to judge
		return ir.None, false
	}
	args := l.arguments(arguments)
	subject := args[0].Value
	l.At(call.Span())
	switch name {
	case "len":
		return l.Unary(ir.Length, subject), true
	case "str":
		return l.Unary(ir.ToText, subject), true
	case "bool":
		return l.Unary(ir.ToBool, subject), true
	case "type":
		return l.Field(subject, ir.ClassOf), true
	case "isinstance":
		return l.Binary(ir.InstanceOf, subject, args[1].Value), true
	case "getattr":
		return l.Load(subject, args[1].Value), true
	}
	return subject, true
}
