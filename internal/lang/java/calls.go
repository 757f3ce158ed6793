package java

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

func (l *lowerer) arguments(list syntax.Node) []ir.Arg {
	var args []ir.Arg
	for n := range list.Children() {
		args = append(args, ir.Arg{Value: l.expression(n)})
	}
	return args
}

func argumentValues(args []ir.Arg) []ir.Value {
	values := make([]ir.Value, len(args))
	for i, arg := range args {
		values[i] = arg.Value
	}
	return values
}

func (l *lowerer) invocation(n syntax.Node) ir.Value {
	object, name := n.Field("object"), n.Field("name")
	if l.isAssertion(object, name.Text()) {
		return l.assertion(n)
	}
	mode, receiver := ir.Method, ir.None
	switch {
	case n.Find("super").Exists():
		mode = ir.Super
	case object.Exists():
		receiver = l.expression(object)
	default:
		l.at(name)
		receiver = l.implicitReceiver(name.Text())
	}
	args := l.arguments(n.Field("arguments"))
	l.b.At(l.callSpan(n))
	if mode == ir.Method {
		l.noteOldRelease(n, args)
		if result, ok := l.rewrittenCall(n, receiver, args); ok {
			return result
		}
	}
	return l.b.CallAs(mode, receiver, l.b.String(name.Text()), args)
}

// callSpan starts at the method's name if its receiver began on an earlier line.
func (l *lowerer) callSpan(call syntax.Node) ir.Span {
	span, name := call.Span(), call.Field("name").Span()
	// The last line break, found from the right, keeps a long chain of calls linear.
	if strings.LastIndexByte(l.b.File.Source[span.Start:name.Start], '\n') >= 0 {
		span.Start = name.Start
	}
	return span
}

// implicitReceiver evaluates what a method that is called by its simple name belongs to.
func (l *lowerer) implicitReceiver(method string) ir.Value {
	for c := l.class; c != nil; c = c.outer {
		if static, found := c.findMethod(method); static {
			return l.b.Get(c.variable)
		} else if found {
			return l.receiver(c)
		}
	}
	if method == "getClass" || method == "toString" {
		return l.b.Self()
	}
	return l.foreignOwner(method)
}

// creation lowers new.
func (l *lowerer) creation(n syntax.Node) ir.Value {
	name := dotted(n.Field("type"))
	enclosing := ir.None
	if first := n.Child(0); first.Span().Start == n.Span().Start { // outer.new Inner()
		enclosing = l.expression(first)
	}
	args := l.arguments(n.Field("arguments"))
	l.at(n)
	if l.hasFixedVector(n) {
		l.b.Call(l.b.Global(fixedVector))
	}
	c := l.findClass(name)
	var target ir.Value
	switch body := n.Find("class_body"); {
	case body.Exists():
		target = l.anonymousClass(name, body)
	case c == nil && enclosing != ir.None:
		target = l.b.Field(enclosing, name)
	default:
		target = l.classValue(name)
	}
	instance := l.at(n).CallAs(ir.Construct, target, ir.None, args)
	if enclosing == ir.None && c != nil && c.inner && c.enclosingThis == 0 {
		enclosing = l.instance(c.outer)
	}
	if enclosing != ir.None {
		l.b.Store(instance, l.b.String(outerField), enclosing)
	}
	return instance
}
