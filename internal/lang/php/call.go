package php

import (
	"path"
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

func (l *lowerer) keyword(argument syntax.Node) ir.Value {
	if name := argument.Field("name"); name.Exists() {
		return l.String(name.Text())
	}
	return ir.None
}

// emit evaluates the arguments and makes the call. A by-reference argument is
// copied in and out, so that the variable behind it can stay in SSA form.
func (l *lowerer) emit(c call) ir.Value {
	if c.arguments.Child(0).Kind() == "variadic_placeholder" {
		return l.firstClassCallable(c)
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
		default:
			arg.Value = l.expression(n)
		}
		args = append(args, arg)
	}
	result := l.At(c.span).CallAs(c.mode, c.target, c.key, args)
	for _, back := range copies {
		l.store(back.to, l.Get(back.from))
	}
	return result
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
	if value, ok := l.construct(n, name, c.arguments); ok {
		return value
	}
	if position, ok := outputParams[name]; ok {
		c.outputs = 1 << position
	} else {
		c.pointers = l.references[name[strings.LastIndexByte(name, '\\')+1:]]
	}
	c.target = l.at(callee).Name(l.resolve(functionPrefix, callee.Text()))
	return l.emit(c)
}

// computedCallee lowers the $name of $name() or new $name, and shows it to models.
func (l *lowerer) computedCallee(call, n syntax.Node) ir.Value {
	callee := l.expression(n)
	l.at(call).Call(l.Global("computed_callee"), callee)
	return callee
}

// construct lowers what looks like a function but is syntax, or works on the caller's variables.
func (l *lowerer) construct(n syntax.Node, name string, arguments syntax.Node) (ir.Value, bool) {
	first := lastChild(arguments.Child(0))
	switch name {
	case "isset":
		return l.isset(arguments), true
	case "empty":
		return l.Unary(ir.Not, l.expression(first)), true
	case "exit", "die":
		return l.exit(n, first), true
	case "printf":
		text := l.emit(call{target: l.at(n).Global("sprintf"), span: n.Span(), arguments: arguments})
		return l.Call(l.Global("echo"), text), true
	case "vprintf":
		text := l.formatList(n, arguments)
		return l.Call(l.Global("echo"), text), true
	case "define":
		l.define(arguments)
	case "compact":
		return l.compact(n, arguments), true
	case "extract":
		values := l.expression(first)
		l.at(n).StoreAs(ir.Spread, l.variableTable(), ir.None, values)
		return ir.None, true
	case "vsprintf":
		return l.formatList(n, arguments), true
	case "get_defined_vars":
		return l.variableTable(), true
	case "func_get_args":
		return l.variable(allArguments), true
	case "get_called_class":
		return l.Field(l.Self(), ir.ClassOf), true
	case "settype":
		typ, _ := literalText(lastChild(arguments.Child(1)))
		l.assign(first, l.cast(n, typ, l.expression(first)), n)
		return ir.None, true
	case "dirname", "plugin_dir_path":
		if folder, ok := l.ownFolder(n); ok {
			return l.String(folder), true
		}
	}
	return ir.None, false
}

// formatList lowers vsprintf($format, $values) as sprintf($format, ...$values).
func (l *lowerer) formatList(n, arguments syntax.Node) ir.Value {
	format, values := l.expression(lastChild(arguments.Child(0))), l.expression(lastChild(arguments.Child(1)))
	list := l.at(n).Call(l.Global("array_values"), values)
	if lastChild(arguments.Child(1)).Kind() == "array_creation_expression" && !strings.Contains(arguments.Child(1).Text(), "=>") {
		list = values // its positions are known
	}
	return l.CallAs(ir.Plain, l.Global("sprintf"), ir.None, []ir.Arg{{Value: format}, {Value: list, Spread: true}})
}

// isset is never folded, as code out of view may set anything. With a computed key, it tests membership.
func (l *lowerer) isset(arguments syntax.Node) ir.Value {
	result := ir.None
	for argument := range arguments.Children() {
		n := lastChild(argument)
		p := l.place(n)
		if n.Kind() == "subscript_expression" && !p.key.IsConst() {
			result = l.at(n).Call(l.Global("array_key_exists"), p.key, p.base)
		}
	}
	return result
}

func (l *lowerer) compact(n, arguments syntax.Node) ir.Value {
	values := l.at(n).Alloc(ir.Map)
	arguments.Walk(func(part syntax.Node) bool {
		name, isLiteral := literalText(part)
		if isLiteral {
			l.at(part).Store(values, l.String(name), l.variable(name))
		}
		return !isLiteral
	})
	return values
}

// ownFolder folds the ways in which a file names the folders above it.
func (l *lowerer) ownFolder(n syntax.Node) (string, bool) {
	if n.Kind() == "name" {
		if name := builtinName(n); name == "__file__" || name == "__dir__" {
			return l.File.Text(l.constant(n))
		}
	}
	name, arguments := builtinName(n.Field("function")), n.Field("arguments")
	if name != "dirname" && name != "plugin_dir_path" {
		return "", false
	}
	inner, ok := l.ownFolder(lastChild(arguments.Child(0)))
	if !ok {
		return "", false
	}
	if name == "plugin_dir_path" {
		return path.Dir(inner) + "/", true
	}
	levels := int64(1)
	if given := l.literal(lastChild(arguments.Child(1))); given.IsConst() {
		levels = l.File.Const(given).Int
	}
	for ; levels > 0 && inner != "/"; levels-- {
		inner = path.Dir(inner)
	}
	return inner, true
}

func (l *lowerer) methodCall(n syntax.Node, receiver ir.Value) ir.Value {
	return l.emit(l.callOn(n, receiver))
}

func (l *lowerer) callOn(n syntax.Node, receiver ir.Value) call {
	name := n.Field("name")
	c := call{mode: ir.Method, target: receiver, span: n.Span(), arguments: n.Field("arguments")}
	if start := name.Span().Start; start > c.span.Start && strings.LastIndexByte(l.File.Source[c.span.Start:start], '\n') >= 0 {
		c.span.Start = start
	}
	if name.Kind() == "name" {
		c.key, c.pointers = l.String(methodKey(name.Text())), l.references[strings.ToLower(name.Text())]
	} else {
		spelling := l.expression(name)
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
	switch {
	case spelling == "self" || spelling == "static":
		return l.methodCall(n, l.Self())
	case spelling == "parent" || isName(scope) && l.resolve(classPrefix, scope.Text()) == l.class.parent:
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
