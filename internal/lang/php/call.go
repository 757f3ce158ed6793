package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// A call is a call whose callee has been evaluated.
type call struct {
	mode        ir.CallMode
	target, key ir.Value
	span        ir.Span
	arguments   syntax.Node
	// pointers are the positions passed by reference; outputs get a fresh array.
	pointers, outputs positions
}

// argumentAt returns the expression of an argument, without its keyword.
func argumentAt(arguments syntax.Node, position int) syntax.Node {
	return lastChild(arguments.Child(position))
}

func (l *lowerer) keyword(argument syntax.Node) ir.Value {
	if name := argument.Field("name"); name.Exists() {
		return l.String(name.Text())
	}
	return ir.None
}

// emit evaluates the arguments and makes the call. A by-reference argument is
// copied in and out, so that the variable behind it can stay in SSA form.
func (l *lowerer) emit(c call) ir.Value {
	result, _ := l.emitWithArgs(c)
	return result
}

// emitWithArgs is emit for callers that go on to use the evaluated arguments.
func (l *lowerer) emitWithArgs(c call) (ir.Value, []ir.Arg) {
	if c.arguments.Child(0).Kind() == "variadic_placeholder" {
		return l.firstClassCallable(c), nil
	}
	type copied struct {
		to   place
		from ir.Var
	}
	var copies []copied
	var args []ir.Arg
	for argument := range c.arguments.Children() {
		arg, n := ir.Arg{Keyword: l.keyword(argument)}, lastChild(argument)
		switch position := len(args); {
		case n.Kind() == "variadic_unpacking":
			arg.Value, arg.Spread = l.expression(n.Child(0)), true
		case c.outputs.has(position) && isAssignable(n):
			arg.Value = l.at(n).Alloc(ir.Map)
			l.assign(n, arg.Value, n)
		case c.pointers.has(position) && isAssignable(n):
			p := l.place(n)
			cell := l.temporary(l.load(p))
			arg.Value, copies = l.Address(cell), append(copies, copied{p, cell})
		case position == 0 && len(l.scope.plainSegments) > 0:
			arg.Value = l.constrainedPattern(n)
		default:
			arg.Value = l.expression(n)
		}
		args = append(args, arg)
	}
	result := l.At(c.span).CallAs(c.mode, c.target, c.key, args)
	for _, back := range copies {
		l.store(back.to, l.Get(back.from))
	}
	return result, args
}

// firstClassCallable lowers f(...) and $object->method(...).
func (l *lowerer) firstClassCallable(c call) ir.Value {
	if c.mode == ir.Plain {
		return c.target
	}
	return l.At(c.span).NewList(c.target, c.key)
}

func (l *lowerer) functionCall(n syntax.Node) ir.Value {
	callee := n.Field("function")
	c := call{span: n.Span(), arguments: n.Field("arguments")}
	if !isName(callee) {
		c.target = l.computedCallee(n, callee)
		return l.emit(c)
	}
	name := builtinName(callee)
	if value, ok := l.builtin(n, name, c.arguments); ok {
		return value
	}
	if position, ok := outputParams[name]; ok {
		c.outputs = only(position)
	} else {
		c.pointers = l.references[name[strings.LastIndexByte(name, '\\')+1:]]
	}
	c.target = l.at(callee).Name(l.resolve(functionPrefix, callee.Text()))
	if store, ok := keyedStores[name]; ok {
		return l.accessStore(c, store)
	}
	return l.emit(c)
}

// computedCallee lowers the $name of $name(), $object->$name() or new $name, and shows it to models.
func (l *lowerer) computedCallee(call, n syntax.Node) ir.Value {
	callee := l.expression(n)
	l.at(call).Call(l.Global(computedCall), callee)
	return callee
}

func (l *lowerer) methodCall(n syntax.Node, receiver ir.Value) ir.Value {
	c := l.callOn(n, receiver)
	name, _ := l.File.Text(c.key)
	if store, ok := sessionMethods[name]; ok && isSession(n.Child(0)) {
		return l.accessStore(c, store)
	}
	result, args := l.emitWithArgs(c)
	switch name {
	case "dispatch", "dispatchsync":
		l.runJob(n.Field("scope"), receiver, args)
	case "bind_result", "bindcolumn":
		l.bindColumns(result, c.arguments, 0)
	case "setpassword":
		l.CallAs(ir.Plain, l.Global(entityPassword), ir.None, args)
	case "input", "get", "post", "query", "param", "getparam", "all":
		return l.requestField(n.Field("object"), result, args)
	case "set":
		l.showSet(n.Field("object"), args)
	case "header", "withheader", "withaddedheader", "setheader", "addheader":
		l.showHeader(args)
	}
	return result
}

func (l *lowerer) callOn(n syntax.Node, receiver ir.Value) call {
	name := n.Field("name")
	c := call{mode: ir.Method, target: receiver, span: n.Span(), arguments: n.Field("arguments")}
	// In a chain over several lines, a finding belongs on the method's own.
	if start := name.Span().Start; start > c.span.Start && strings.LastIndexByte(l.File.Source[c.span.Start:start], '\n') >= 0 {
		c.span.Start = start
	}
	if name.Kind() == "name" {
		c.key, c.pointers = l.String(methodKey(name.Text())), l.references[strings.ToLower(name.Text())]
	} else {
		spelling := l.computedCallee(n, name)
		if strings.HasPrefix(strings.TrimLeft(name.Text(), `'"`), "set") {
			l.Call(l.Global(computedProperty), spelling)
		}
		c.key = l.at(name).Call(l.Global("strtolower"), spelling)
	}
	return c
}

// scopedCall lowers A::b(). Inside a class, self, static and the parent all pass on the receiver.
func (l *lowerer) scopedCall(n syntax.Node) ir.Value {
	scope := n.Field("scope")
	if l.class == nil || l.Current() == l.initialiser {
		return l.methodCall(n, l.classValue(scope))
	}
	spelling := strings.ToLower(scope.Text())
	namesParent := isName(scope) && l.resolve(classPrefix, scope.Text()) == l.class.parent
	switch {
	case spelling == "self" || spelling == "static":
		return l.methodCall(n, l.Self())
	case spelling == "parent" || namesParent:
		c := l.callOn(n, l.Self())
		c.mode = ir.Super
		return l.emit(c)
	default:
		return l.methodCall(n, l.classValue(scope))
	}
}

func (l *lowerer) construction(n syntax.Node) ir.Value {
	c := call{mode: ir.Construct, span: n.Span(), arguments: n.Find("arguments")}
	switch class := n.Child(0); {
	case class.Kind() == "anonymous_class":
		c.target, c.arguments = l.Get(l.classDeclaration(class).variable), class.Find("arguments")
	case isAssignable(class):
		c.target = l.computedCallee(n, class)
	default:
		c.target = l.classValue(class)
	}
	return l.emit(c)
}
