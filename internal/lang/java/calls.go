package java

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/java/tree"
)

func (l *lowerer) arguments(list tree.Node) []ir.Arg {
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

func (l *lowerer) invocation(n tree.Node) ir.Value {
	object, name := n.Field(tree.Object), n.Field(tree.Name)
	if l.isAssertion(object, name.Text()) {
		return l.assertion(n)
	}
	mode, receiver := ir.Method, ir.None
	switch {
	case object.Kind() == tree.Super, object.Kind() == tree.FieldAccess && object.Last().Kind() == tree.Super:
		mode = ir.Super
	case object.Exists():
		receiver = l.expression(object)
	default:
		l.at(name)
		receiver = l.implicitReceiver(name.Text())
	}
	args := l.arguments(n.Field(tree.Arguments))
	l.b.At(l.callSpan(n))
	if mode == ir.Method {
		if result, ok := l.rewrittenCall(n, receiver, args); ok {
			return result
		}
	}
	return l.b.CallAs(mode, receiver, l.b.String(name.Text()), args)
}

// callSpan starts at the method's name if its receiver began on an earlier line.
func (l *lowerer) callSpan(call tree.Node) ir.Span {
	span, name := call.Span(), call.Field(tree.Name).Span()
	// The last line break, found from the right, keeps a long chain of calls linear.
	if strings.LastIndexByte(l.b.File.Source[span.Start:name.Start], '\n') >= 0 {
		span.Start = name.Start
	}
	return span
}

// rewrittenCall lowers the library methods whose meaning no model can give, in terms of others.
func (l *lowerer) rewrittenCall(call tree.Node, receiver ir.Value, args []ir.Arg) (result ir.Value, ok bool) {
	object := call.Field(tree.Object)
	switch call.Field(tree.Name).Text() {
	case "getClass":
		if len(args) == 0 {
			return l.b.Field(receiver, ir.ClassOf), true
		}
	case "noneMatch":
		if len(args) == 1 {
			return l.b.Unary(ir.Not, l.b.CallMethod(receiver, "anyMatch", args[0].Value)), true
		}
	case "asMatchPredicate":
		return l.patternPredicate(call, receiver, "matches"), true
	case "asPredicate":
		if len(args) == 0 {
			return l.patternPredicate(call, receiver, "find"), true
		}
	case "not":
		if len(args) == 1 && object.Text() == "Predicate" {
			return l.negatedPredicate(call, args[0].Value), true
		}
	case "join":
		if len(args) > 2 && object.Text() == "String" {
			return l.b.CallMethod(receiver, "join", args[0].Value, l.b.NewList(argumentValues(args[1:])...)), true
		}
	case "substring":
		if helper := tailHelper(call); helper != "" {
			return l.b.Call(l.b.Global(helper), receiver), true
		}
	case "hasErrors":
		if validated := l.errorsOf(object); validated != nil {
			return l.b.Unary(ir.Not, l.isValid(validated)), true
		}
	case "concat", "formatted", "format":
		if len(args) > 0 {
			return l.formattedView(call, receiver, args)
		}
	case "selectOne", "selectList", "selectMap", "insert", "update", "delete":
		return l.sessionCall(call, args)
	}
	return ir.None, false
}

// tailHelper returns the library function that does what name.substring(name.lastIndexOf('/') + 1) or the like does, or "".
func tailHelper(call tree.Node) string {
	start := call.Field(tree.Arguments).First()
	search, skipsMark := start, start.Field(tree.Operator).Text() == "+" && start.Field(tree.Right).Text() == "1"
	if skipsMark {
		search = start.Field(tree.Left)
	}
	if search.Field(tree.Name).Text() != "lastIndexOf" || search.Field(tree.Object).Text() != call.Field(tree.Object).Text() {
		return ""
	}
	switch mark := strings.Trim(search.Field(tree.Arguments).Last().Text(), `"'`); {
	case mark == ".":
		return "org.apache.commons.io.FilenameUtils.getExtension"
	case skipsMark && (mark == "/" || strings.HasPrefix(mark, "File.separator")):
		return "org.apache.commons.io.FilenameUtils.getName"
	}
	return ""
}

// predicate lowers a call that makes a test out of an operand as the lambda that it returns.
func (l *lowerer) predicate(n tree.Node, operand ir.Value, test func(operand, subject ir.Value) ir.Value) ir.Value {
	captured := l.b.NewVar("")
	l.b.Set(captured, operand)
	return l.closure(n, func() {
		subject := l.b.Param(ir.ParamDecl{Span: n.Span()})
		l.b.Return(test(l.at(n).Get(captured), subject))
	})
}

func (l *lowerer) negatedPredicate(n tree.Node, test ir.Value) ir.Value {
	return l.predicate(n, test, func(test, subject ir.Value) ir.Value {
		return l.b.Unary(ir.Not, l.b.CallMethod(test, "test", subject))
	})
}

func (l *lowerer) patternPredicate(n tree.Node, pattern ir.Value, method string) ir.Value {
	return l.predicate(n, pattern, func(pattern, subject ir.Value) ir.Value {
		return l.b.CallMethod(l.b.CallMethod(pattern, "matcher", subject), method)
	})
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
func (l *lowerer) creation(n tree.Node) ir.Value {
	name := dotted(n.Field(tree.Type))
	enclosing := l.expression(n.Field(tree.Object)) // as in outer.new Inner()
	args := l.arguments(n.Field(tree.Arguments))
	l.at(n)
	c := l.findClass(name)
	var target ir.Value
	switch body := n.Field(tree.Body); {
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
