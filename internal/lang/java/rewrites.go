package java

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// rewrittenCall lowers the library methods whose meaning no model can give, in terms of others.
func (l *lowerer) rewrittenCall(call syntax.Node, receiver ir.Value, args []ir.Arg) (result ir.Value, ok bool) {
	object := call.Field("object")
	switch call.Field("name").Text() {
	case "getClass":
		if len(args) == 0 {
			return l.b.Field(receiver, ir.ClassOf), true
		}
	case pageOutput:
		return l.pageExpression(call, args)
	case "escapeXml", "escapeHtml":
		if len(args) == 1 && isPage(l.b.File.Path) && l.inProject(object.Text()) { // trusted by its name, as in any template
			return l.b.Call(l.b.Global(htmlEscaper), args[0].Value), true
		}
	case "print", "println":
		if len(args) == 1 {
			args[0].Value = l.asText(call.Field("arguments").Child(0), args[0].Value)
		}
	case "equals", "equalsIgnoreCase":
		if len(args) == 1 {
			l.noteComparedPassword(call, receiver, args[0].Value)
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
func tailHelper(call syntax.Node) string {
	search := call.Field("arguments").Child(0)
	skipsMark := search.Field("operator").Kind() == "+" && search.Field("right").Text() == "1"
	if skipsMark {
		search = search.Field("left")
	}
	if search.Field("name").Text() != "lastIndexOf" || search.Field("object").Text() != call.Field("object").Text() {
		return ""
	}
	switch mark := strings.Trim(lastChild(search.Field("arguments")).Text(), `"'`); {
	case mark == ".":
		return "org.apache.commons.io.FilenameUtils.getExtension"
	case skipsMark && (mark == "/" || strings.HasPrefix(mark, "File.separator")):
		return "org.apache.commons.io.FilenameUtils.getName"
	}
	return ""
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
