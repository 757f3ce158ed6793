package javascript

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
)

func (l *lowerer) call(n node) ir.Value {
	callee, arguments := withoutCasts(n.Field(ast.Callee)), n.Field(ast.Arguments)
	if spec, ok := l.requiredModule(n); ok {
		l.isModule = true
		l.at(n)
		return l.imported(ir.Global{Import: spec})
	}
	var target ir.Value
	switch {
	case callee.Kind() == ast.Super:
		args := l.arguments(arguments)
		return l.at(n).CallAs(ir.Super, ir.None, l.String(ir.Constructor), args)
	case callee.Text() == "import":
		target = l.at(callee).Global("require")
	case isMember(callee) && !l.isGlobalObject(callee.Field(ast.Object)) && !l.isModuleExports(callee):
		return l.methodCall(n, callee)
	default:
		target = l.expr(callee)
	}
	args := l.arguments(arguments)
	return l.at(n).CallAs(ir.Plain, target, ir.None, args)
}

func isMember(n node) bool { return n.Kind() == ast.Member || n.Kind() == ast.Subscript }

func (l *lowerer) methodCall(n, callee node) ir.Value {
	receiver, key := l.place(callee)
	args := l.arguments(n.Field(ast.Arguments))
	property := callee.Field(ast.Name)
	l.At(l.fromMember(n.Span(), property))
	if callee.Field(ast.Object).Kind() == ast.Super {
		return l.CallAs(ir.Super, ir.None, key, args)
	}
	switch name := property.Text(); name {
	case "then", "catch", "finally":
		// An async function's result is its plain value, so any value may stand for a promise.
		settled := []ir.Arg{{Value: receiver}, {Value: l.Unary(ir.Await, receiver)}}
		return l.CallAs(ir.Plain, l.Global("Promise."+name), ir.None, append(settled, args...))
	case "transform":
		if len(args) == 1 && convertsToNumber(n.Field(ast.Arguments).First()) {
			args[0].Value = l.Global("Number") // a schema's model can tell nothing from a callback's result
		}
	case "hasOwnProperty":
		if len(args) == 1 { // every object inherits it
			return l.Call(l.Global("Object.hasOwn"), receiver, args[0].Value)
		}
	}
	return l.CallAs(ir.Method, receiver, key, args)
}

// convertsToNumber reports whether n is an arrow such as text => parseInt(text, 10).
func convertsToNumber(n node) bool {
	body := withoutCasts(n.Field(ast.Body))
	switch strings.TrimPrefix(body.Field(ast.Callee).Text(), "Number.") {
	case "Number", "parseInt", "parseFloat":
		return true
	}
	return body.Kind() == ast.Unary && body.Operator() == "+"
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
	constructor, arguments := n.Field(ast.Callee), n.Field(ast.Arguments)
	if constructor.Text() == "require" { // new require("…")(…)
		if spec, ok := l.specifier(arguments.First()); ok {
			return l.imported(ir.Global{Import: spec})
		}
	}
	class := l.expr(constructor)
	args := l.arguments(arguments)
	return l.at(n).CallAs(ir.Construct, class, ir.None, args)
}

func (l *lowerer) arguments(list node) []ir.Arg {
	if list.Kind() == ast.Template {
		return l.tagArguments(list)
	}
	var args []ir.Arg
	for argument := range list.Children() {
		args = append(args, ir.Arg{Value: l.expr(argument), Spread: argument.Kind() == ast.Spread})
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
