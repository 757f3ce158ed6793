package java

import (
	"cmp"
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

// splitView splits text that starts with one of viewPrefixes into the view's class and the rest.
func (l *lowerer) splitView(n syntax.Node, value ir.Value) (class string, rest ir.Value, ok bool) {
	start, isLiteral := l.b.File.Text(value)
	if !isLiteral && n.Kind() == "identifier" && l.lookup(n.Text()).field != nil && startsUpper(n.Text()) {
		start = l.constantText(n)
	}
	if !isLiteral && strings.HasSuffix(n.Text(), "REDIRECT_URL_PREFIX") {
		start = "redirect:"
	}
	end := strings.IndexByte(start, ':') + 1
	class, ok = viewPrefixes[start[:end]]
	if !ok {
		return "", ir.None, false
	}
	return class, l.b.String(start[end:]), true
}

// specialView lowers the parts of "redirect:" + target as the view that Spring makes of them.
func (l *lowerer) specialView(first syntax.Node, parts []ir.Value) (view ir.Value, ok bool) {
	class, rest, ok := l.splitView(first, parts[0])
	if !ok {
		return ir.None, false
	}
	parts[0] = rest
	return l.b.Call(l.b.Global(class), l.b.Concat(parts...)), true
}

// formattedView is specialView for a call of concat, formatted or String.format.
func (l *lowerer) formattedView(call syntax.Node, receiver ir.Value, args []ir.Arg) (view ir.Value, ok bool) {
	first, method := call.Field("object"), call.Field("name").Text()
	if method == "format" {
		first, receiver, args, method = call.Field("arguments").Child(0), args[0].Value, args[1:], "formatted"
	}
	class, rest, ok := l.splitView(first, receiver)
	if !ok {
		return ir.None, false
	}
	return l.b.Call(l.b.Global(class), l.b.CallMethod(rest, method, argumentValues(args)...)), true
}

// withResponseType gives a handler's annotations the keyword "returns" and its
// class's "produces", which decide whether a framework sends text or JSON.
func (l *lowerer) withResponseType(annotations []ir.Annotation, c *class, result syntax.Node) []ir.Annotation {
	for i := range annotations {
		note := &annotations[i]
		if note.Name == 0 || !strings.HasSuffix(l.b.File.Names[note.Name][0].Name, "Mapping") {
			continue
		}
		if len(note.Args) == 0 {
			note.Args = append(note.Args, ir.Arg{Value: l.b.String("")}) // the first argument is the path
		}
		note.Args = append(note.Args, ir.Arg{Keyword: l.b.String("returns"), Value: l.b.String(result.Text())})
		produces := l.b.String("produces")
		if !slices.ContainsFunc(note.Args, func(arg ir.Arg) bool { return arg.Keyword == produces }) {
			note.Args = l.annotationArgs(note.Args, element(c.modifiers.find("RequestMapping"), "produces"), produces)
		}
	}
	return annotations
}

// springModel is the type through which a handler gives variables to its view.
const springModel = "org.springframework.ui.Model"

// bindModel lowers what Spring does before it calls a page's handler: a map with no
// annotation is the model, and each form object is put in the model.
func (l *lowerer) bindModel(c *class, method modifiers, parameters []parameter) {
	if !c.modifiers.has("Controller") || !method.has(routeAnnotations...) || method.has("ResponseBody") {
		return
	}
	for _, p := range parameters {
		typeName, attribute := baseName(p.typeNode), p.modifiers.find("ModelAttribute")
		hasNoOtherSource := !p.modifiers.annotated || p.modifiers.has("Valid", "Validated")
		isForm := attribute.Exists() || hasNoOtherSource && l.inProject(typeName)
		l.at(p.typeNode)
		switch {
		case typeName == "Map" && !p.modifiers.annotated:
			l.b.Set(p.variable, l.b.CallAs(ir.Construct, l.b.Global(springModel), ir.None, nil))
		case isForm && typeName != "":
			name := cmp.Or(l.constantText(element(attribute, "value")), strings.ToLower(typeName[:1])+typeName[1:])
			l.b.Store(l.b.Globals(), l.b.String(name), l.b.Get(p.variable))
		}
	}
}

// baseName is a type's simple name, without its arguments.
func baseName(typ syntax.Node) string {
	_, simple := splitLast(dotted(typ))
	return simple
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
