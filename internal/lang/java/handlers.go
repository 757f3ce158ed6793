package java

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// injectedParameter stands, for models, for the request data that JAX-RS puts
// in a field which has one of requestFields.
const injectedParameter = "javax.ws.rs.core.UriInfo.getQueryParameters"

var requestFields = []string{"QueryParam", "PathParam", "FormParam", "HeaderParam", "CookieParam", "MatrixParam"}

// viewPrefixes maps the prefixes of Spring's special view names to the views that they make.
var viewPrefixes = map[string]string{
	"redirect:": "org.springframework.web.servlet.view.RedirectView",
	"forward:":  "org.springframework.web.servlet.view.InternalResourceView",
}

// specialView lowers the parts of "redirect:" + target as the view that Spring makes of them.
func (l *lowerer) specialView(first syntax.Node, parts []ir.Value) (view ir.Value, ok bool) {
	start, isLiteral := l.b.File.Text(parts[0])
	if !isLiteral && first.Kind() == "identifier" && l.lookup(first.Text()).field != nil && startsUpper(first.Text()) {
		start = l.constantText(first)
	}
	if !isLiteral && strings.HasSuffix(first.Text(), "REDIRECT_URL_PREFIX") {
		start = "redirect:"
	}
	end := strings.IndexByte(start, ':') + 1
	class, ok := viewPrefixes[start[:end]]
	if !ok {
		return ir.None, false
	}
	parts[0] = l.b.String(start[end:])
	return l.b.Call(l.b.Global(class), l.b.Concat(parts...)), true
}

// withResultType gives a handler's annotations the keyword "returns", since
// its declared result decides whether a framework sends text or JSON.
func (l *lowerer) withResultType(annotations []ir.Annotation, result syntax.Node) []ir.Annotation {
	for i := range annotations {
		note := &annotations[i]
		if note.Name == 0 || !strings.HasSuffix(l.b.File.Names[note.Name][0].Name, "Mapping") {
			continue
		}
		if len(note.Args) == 0 {
			note.Args = append(note.Args, ir.Arg{Value: l.b.String("")}) // the first argument is the path
		}
		note.Args = append(note.Args, ir.Arg{Keyword: l.b.String("returns"), Value: l.b.String(result.Text())})
	}
	return annotations
}

var principalWords = []string{"Current", "Principal", "Login", "Logged", "Auth"}

// principalAnnotation returns Spring's @AuthenticationPrincipal for a parameter
// that has the project's own form of it, such as @CurrentUser.
func (l *lowerer) principalAnnotation(m modifiers) []ir.Annotation {
	only := m.node.Child(0)
	name := only.Field("name").Text()
	if m.node.Child(1).Exists() || len(l.sources[name]) == 0 ||
		!slices.ContainsFunc(principalWords, func(word string) bool { return strings.Contains(name, word) }) {
		return nil
	}
	return []ir.Annotation{{Name: l.nameOf("org.springframework.security.core.annotation.AuthenticationPrincipal"), Span: only.Span()}}
}

var routeAnnotations = []string{
	"RequestMapping", "GetMapping", "PostMapping", "PutMapping", "DeleteMapping", "PatchMapping",
	"GET", "POST", "PUT", "DELETE", "PATCH",
}

// defineInheritedRoute lowers a route that an interface declares as a handler
// which calls the implementations, and reports whether the method is one.
func (l *lowerer) defineInheritedRoute(c *class, method syntax.Node) bool {
	mods, name := modifiersOf(method), method.Field("name")
	if !mods.has(routeAnnotations...) {
		return false
	}
	if c.modifiers.has("FeignClient", "RegisterRestClient") {
		return true // it describes calls to another server
	}
	handler := &ir.Func{Name: "<" + name.Text() + ">", Kind: ir.MethodFunc, Span: method.Span(), Annotations: l.annotations(mods)}
	l.addMethod(c, handler, func() {
		args := l.values(l.parameters(method.Field("parameters")))
		l.b.Return(l.at(name).CallMethod(l.b.Self(), name.Text(), args...))
	})
	return true
}
