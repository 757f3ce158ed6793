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

// rewrittenCall lowers the library methods whose meaning no model can give, in terms of others.
func (l *lowerer) rewrittenCall(call syntax.Node, receiver ir.Value, args []ir.Arg) (result ir.Value, ok bool) {
	object := call.Field("object")
	switch call.Field("name").Text() {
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

// predicate lowers a call that makes a test out of an operand as the lambda that it returns.
func (l *lowerer) predicate(n syntax.Node, operand ir.Value, test func(operand, subject ir.Value) ir.Value) ir.Value {
	captured := l.b.NewVar("")
	l.b.Set(captured, operand)
	return l.closure(n, func() {
		subject := l.b.Param(ir.ParamDecl{Span: n.Span()})
		l.b.Return(test(l.at(n).Get(captured), subject))
	})
}

func (l *lowerer) negatedPredicate(n syntax.Node, test ir.Value) ir.Value {
	return l.predicate(n, test, func(test, subject ir.Value) ir.Value {
		return l.b.Unary(ir.Not, l.b.CallMethod(test, "test", subject))
	})
}

func (l *lowerer) patternPredicate(n syntax.Node, pattern ir.Value, method string) ir.Value {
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
func (l *lowerer) creation(n syntax.Node) ir.Value {
	name := dotted(n.Field("type"))
	enclosing := ir.None
	if first := n.Child(0); first.Span().Start == n.Span().Start { // outer.new Inner()
		enclosing = l.expression(first)
	}
	args := l.arguments(n.Field("arguments"))
	l.at(n)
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
		switch {
		case unbound && !l.inProject(typeName) && method != "concat" && method != "append":
		case unaryMethods[method] || typeName != "" && !l.inProject(typeName):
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
