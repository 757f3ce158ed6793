package javascript

import (
	"strings"

	"assay/internal/ir"
)

func (l *lowerer) call(n node) ir.Value {
	if spec, ok := l.requiredModule(n); ok {
		l.isModule = true
		l.at(n)
		return l.imported(ir.Global{Import: spec})
	}
	value := ir.None
	switch callee := n.Field("function"); {
	case callee.Text() == "inject" && n.Field("arguments").Child(0).Kind() == "identifier": // Angular's, given a class
		return l.at(n).Typed(l.Unknown(), l.staticName(n.Field("arguments").Child(0)))
	case l.isFree(callee, "await"): // the grammar reads await (x).y and await (0, f)(x) as calls of await
		for operand := range n.Field("arguments").Children() {
			value = l.expr(operand)
		}
	case callee.Kind() == "await_expression": // and await f<T>(x) as a call of (await f)
		value = l.callOf(n, unwrap(callee.Child(0)))
	default:
		return l.callOf(n, unwrap(callee))
	}
	return l.at(n).Unary(ir.Await, value)
}

func (l *lowerer) callOf(n, callee node) ir.Value {
	arguments := n.Field("arguments")
	var target ir.Value
	switch callee.Kind() {
	case "super":
		args := l.arguments(arguments)
		return l.at(n).CallAs(ir.Super, ir.None, l.String(ir.Constructor), args)
	case "import":
		target = l.at(callee).Global("require")
	case "member_expression", "subscript_expression":
		if !l.isGlobalObject(callee.Field("object")) && !l.isModuleExports(callee) {
			return l.methodCall(n, callee)
		}
		fallthrough
	default:
		target = l.expr(callee)
	}
	args := l.arguments(arguments)
	return l.at(n).CallAs(ir.Plain, target, ir.None, args)
}

func (l *lowerer) methodCall(n, callee node) ir.Value {
	receiver, key, _ := l.place(callee)
	args := l.arguments(n.Field("arguments"))
	property := callee.Field("property")
	l.At(l.fromMember(n.Span(), property))
	if callee.Field("object").Kind() == "super" {
		return l.CallAs(ir.Super, ir.None, key, args)
	}
	switch name := property.Text(); name {
	case "then", "catch", "finally":
		// An async function's result is its plain value, so any value may stand for a promise.
		settled := []ir.Arg{{Value: receiver}, {Value: l.Unary(ir.Await, receiver)}}
		return l.CallAs(ir.Plain, l.Global("Promise."+name), ir.None, append(settled, args...))
	case "transform":
		if len(args) == 1 && convertsToNumber(n.Field("arguments").Child(0)) {
			args[0].Value = l.Global("Number") // a schema's model can tell nothing from a callback's result
		}
	case "hasOwnProperty":
		if len(args) == 1 { // every object inherits it
			return l.Call(l.Global("Object.hasOwn"), receiver, args[0].Value)
		}
	}
	return l.CallAs(ir.Method, receiver, key, append(args, l.mapperArguments(callee)...))
}

// convertsToNumber reports whether n is an arrow such as text => parseInt(text, 10).
func convertsToNumber(n node) bool {
	body := unwrap(n.Field("body"))
	switch strings.TrimPrefix(body.Field("function").Text(), "Number.") {
	case "Number", "parseInt", "parseFloat":
		return true
	}
	return body.Kind() == "unary_expression" && body.Field("operator").Kind() == "+"
}

// fromMember starts a span at the member's name if the receiver began on an earlier line.
func (l *lowerer) fromMember(span ir.Span, property node) ir.Span {
	start := property.Span().Start
	if start > span.Start && start < span.End && strings.LastIndexByte(l.File.Source[span.Start:start], '\n') >= 0 {
		span.Start = start
	}
	return span
}

func (l *lowerer) construct(n node) ir.Value {
	constructor, arguments := n.Field("constructor"), n.Field("arguments")
	if constructor.Kind() == "identifier" && constructor.Text() == "require" { // new require("…")(…)
		if spec, ok := l.specifier(arguments.Child(0)); ok {
			return l.imported(ir.Global{Import: spec})
		}
	}
	if l.isFree(constructor, "RegExp") && arguments.Child(0).Kind() == "string" {
		return l.regex(stringValue(arguments.Child(0)), stringValue(arguments.Child(1)))
	}
	class := l.expr(constructor)
	args := l.arguments(arguments)
	return l.at(n).CallAs(ir.Construct, class, ir.None, args)
}

func (l *lowerer) arguments(list node) []ir.Arg {
	if list.Kind() == "template_string" {
		return l.tagArguments(list)
	}
	var args []ir.Arg
	for argument := range list.Children() {
		args = append(args, ir.Arg{Value: l.expr(argument), Spread: argument.Kind() == "spread_element"})
	}
	return args
}

// tagArguments gives a template's tag the list of its literal parts, then each value.
func (l *lowerer) tagArguments(template node) []ir.Arg {
	literals, values := l.templateParts(template)
	args := []ir.Arg{{Value: l.at(template).NewList(literals...)}}
	for _, value := range values {
		args = append(args, ir.Arg{Value: value})
	}
	return args
}
