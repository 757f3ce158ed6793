package golang

import (
	"go/ast"
	"strings"

	"assay/internal/ir"
)

// standardCall lowers the few standard functions whose meaning is control flow
// or rests on how an argument is spelled, which no model can say.
func (l *lowerer) standardCall(e *ast.CallExpr) (ir.Value, bool) {
	p, name := l.memberOf(e.Fun)
	if p == nil {
		return l.contextValue(e)
	}
	is := func(path string, arguments int) bool { return len(e.Args) == arguments && l.isPackage(p, path) }
	switch name {
	case "WithValue":
		if is("context", 3) {
			return l.withValue(e), true
		}
	case "ServeFile":
		if is("net/http", 3) {
			return l.serveFile(e), true
		}
	case "SetMode":
		if is("github.com/gin-gonic/gin", 1) && l.fn.branches > 0 { // see isDebugSetting
			return ir.None, true
		}
	case "ContainsFunc":
		if is("strings", 2) {
			return l.containsFunc(e), true
		}
	case "Clean":
		if (is("path", 1) || is("path/filepath", 1)) && strings.HasSuffix(l.text(e.Args[0]), ".URL.Path") {
			return l.cleanRequestPath(e), true
		}
	case "URL", "Srcset", "JS", "JSStr", "CSS", "HTMLAttr":
		if is("html/template", 1) {
			return l.trustedContent(e, pageBefore[name]), true
		}
	}
	return ir.None, false
}

// isDebugSetting recognises the fields that turn on a framework's debug mode.
// One that is set in a branch is the deployment's choice, so its value is left unknown.
func isDebugSetting(field string) bool { return field == "Debug" || field == "RunMode" }

// pageBefore gives, for each of html/template's trusted types, markup that ends where such content stands.
var pageBefore = map[string]string{
	"URL": `<a href="`, "Srcset": `<img srcset="`, "JS": "<script>", "JSStr": `<script>"`, "CSS": "<style>", "HTMLAttr": "<a ",
}

// trustedContent lowers a conversion such as template.JS(text) with a second argument, the text in its place on a page.
func (l *lowerer) trustedContent(e *ast.CallExpr, before string) ir.Value {
	call := l.prepare(e)
	call.args = append(call.args, ir.Arg{Value: l.at(e).Concat(l.b.String(before), call.args[0].Value)})
	return l.emit(call)
}

// cleanRequestPath lowers Clean(r.URL.Path) with the slash that such a path always starts with.
func (l *lowerer) cleanRequestPath(e *ast.CallExpr) ir.Value {
	call := l.prepare(e)
	call.args[0].Value = l.at(e).Concat(l.b.String("/"), call.args[0].Value)
	return l.emit(call)
}

// serveFile lowers http.ServeFile, which refuses a request whose own path climbs.
func (l *lowerer) serveFile(e *ast.CallExpr) ir.Value {
	call := l.prepare(e)
	path := l.at(e).Field(l.b.Field(call.args[1].Value, "URL"), "Path")
	climbs := l.b.Call(l.b.Global("strings.Contains"), path, l.b.String(".."))
	l.b.If(l.b.Unary(ir.Not, climbs), func() { l.emit(call) }, nil)
	return ir.None
}

// containsFunc lowers "some character passes" as "not every character fails".
func (l *lowerer) containsFunc(e *ast.CallExpr) ir.Value {
	text, test := l.expr(e.Args[0]), l.b.NewVar("")
	l.b.Set(test, l.expr(e.Args[1]))
	fails := l.b.Func(&ir.Func{Span: l.span(e)}, func() {
		char := l.b.Param(ir.ParamDecl{Span: l.span(e)})
		l.b.Return(l.b.Unary(ir.Not, l.b.Call(l.b.Get(test), char)))
	})
	return l.b.Unary(ir.Not, l.at(e).Call(l.b.Global(builtin+"every"), text, fails))
}

// noteUncheckedToken is given an expression whose error is dropped. It marks, for models, a JWT whose claims are read all the same.
func (l *lowerer) noteUncheckedToken(e ast.Expr) {
	call, isCall := e.(*ast.CallExpr)
	if !isCall {
		return
	}
	p, name := l.importedMember(call.Fun)
	if p == nil || !strings.Contains(p.prefix, "jwt") || name != "Parse" && name != "ParseWithClaims" {
		return
	}
	rest := l.b.File.Source[l.span(call).Start:max(l.span(call).End, l.b.Current().Span.End)]
	if strings.Contains(rest, "Claims") && !strings.Contains(rest, ".Valid") {
		l.at(call).Call(l.b.Global(p.prefix + ".ParseUnchecked"))
	}
}
