package python

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// This file spells out what frameworks do around a function, where no model can.

// A framing is what decorators and declarations say about how a function is called.
type framing struct {
	// checked names the parameters that hold no free text.
	checked []string
	// template is rendered with what the function returns.
	template string
	// takesTask marks a Celery task whose first parameter is the task itself.
	takesTask bool
	// operation is what an OpenAPI description says of the function, if anything.
	operation *operation
	// checks are the names of the functions that may refuse the request first.
	checks []syntax.Node
}

func (l *lowerer) framingOf(name string, decorators []syntax.Node) framing {
	f := framing{checked: l.scope.checkedArguments[name], operation: l.operationNamed(name)}
	if f.operation != nil {
		f.checked = f.operation.checkedParameters()
	}
	for _, decorator := range decorators {
		callee := decorator.Field("function")
		if method := lastName(callee); method == "route" || requestMethods[method] {
			f.checks = l.scope.requestChecks[callee.Field("object").Text()]
		}
		switch l.libraryName(callee) {
		case "click.option", "click.argument":
			f.checked = append(f.checked, checkedOption(decorator))
		case "aiohttp_jinja2.template", "bottle.view", "bottle.jinja2_view":
			f.template = stringContent(operand(decorator.Field("arguments")))
		case "pyramid.view.view_config":
			f.template = stringContent(keywordArgument(decorator, "renderer"))
		}
		if strings.HasSuffix(callee.Text(), "task") && keywordArgument(decorator, "bind").Kind() == "true" {
			f.takesTask = true
		}
	}
	return f
}

var checkedGraphQLTypes = setOf("graphene.Int graphene.Float graphene.Boolean graphene.UUID graphene.Date graphene.DateTime")

// noteGraphQLField remembers which arguments of a Graphene resolver or mutation are not text.
func (l *lowerer) noteGraphQLField(name string, value syntax.Node) {
	callee := l.libraryName(value.Field("function"))
	if !strings.HasPrefix(callee, "graphene.") {
		return
	}
	if l.scope.decl.Name == "Arguments" && checkedGraphQLTypes[callee] {
		l.scope.outer.checkArgument("mutate", name)
	}
	for declared := range value.Field("arguments").Children() {
		if checkedGraphQLTypes[l.libraryName(declared.Field("value").Field("function"))] {
			l.scope.checkArgument("resolve_"+name, declared.Field("name").Text())
		}
	}
}

func (s *scope) checkArgument(method, parameter string) {
	if s.checkedArguments == nil {
		s.checkedArguments = map[string][]string{}
	}
	s.checkedArguments[method] = append(s.checkedArguments[method], parameter)
}

// noteRoute takes a tuple such as (r"/items/(\d+)", ItemHandler) for the Tornado route that it is.
func (l *lowerer) noteRoute(tuple syntax.Node) {
	pattern, handler := tuple.Child(0), tuple.Child(1)
	text := strings.TrimPrefix(stringContent(pattern), "^")
	isPattern := strings.HasPrefix(text, "/") && strings.Contains(text, "(")
	if isPattern && isProjectName(l.staticName(handler)) {
		operands := []ir.Value{l.expr(pattern), l.expr(handler)}
		l.At(tuple.Span()).Call(l.Global("tornado.web.url"), operands...)
	}
}

var requestMethods = setOf("get post put patch delete")

// prepareRequest runs a Tornado handler's prepare, which often decodes the body, before a method such as post.
func (l *lowerer) prepareRequest(fn *ir.Func) {
	if fn.Kind == ir.MethodFunc && requestMethods[fn.Name] && slices.Contains(l.libraries, "tornado") {
		l.At(fn.Span).CallMethod(l.Self(), "prepare")
	}
}

// isWSGIApplication reports a function that takes an environment and start_response.
func isWSGIApplication(params []parameter) bool {
	isMethod := len(params) == 3 && params[0].Name == "self"
	return (len(params) == 2 || isMethod) && params[len(params)-1].Name == "start_response"
}

var readsInput = lazyregexp.New(`\brequest\.(args|form|values|json|get_json|cookies)\b`)

// noteRequestCheck remembers a before_request function that may test the input of the routes after it.
func (l *lowerer) noteRequestCheck(definition syntax.Node, decorators []syntax.Node) {
	for _, decorator := range decorators {
		if lastName(decorator) != "before_request" || !readsInput.MatchString(definition.Text()) {
			continue
		}
		if l.scope.requestChecks == nil {
			l.scope.requestChecks = map[string][]syntax.Node{}
		}
		owner := decorator.Field("object").Text()
		l.scope.requestChecks[owner] = append(l.scope.requestChecks[owner], definition.Field("name"))
	}
}

// runRequestChecks leaves a handler unless each check returns None, as Flask does.
func (l *lowerer) runRequestChecks(checks []syntax.Node) {
	for _, name := range checks {
		refused, passed := l.NewLabel(), l.NewLabel()
		l.Branch(l.Call(l.expr(name)), refused, passed)
		l.Place(refused)
		l.Return(ir.Null)
		l.Place(passed)
	}
}
