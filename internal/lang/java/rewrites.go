package java

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/java/tree"
)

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
