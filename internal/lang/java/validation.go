package java

import (
	"cmp"
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// validMethod is the hidden method that says whether an object's fields meet their constraints.
const validMethod = "<valid>"

const matchesPattern = "java.util.regex.Pattern.matches"

// mappings are the annotations that give a route's path.
var mappings = []string{"Path", "RequestMapping", "GetMapping", "PostMapping", "PutMapping", "DeleteMapping", "PatchMapping"}

// assertions maps the library methods that throw unless their first argument is true to their classes.
var assertions = map[string][]string{
	"checkArgument": {"com.google.common.base.Preconditions"},
	"checkState":    {"com.google.common.base.Preconditions"},
	"verify":        {"com.google.common.base.Verify"},
	"isTrue":        {"org.springframework.util.Assert", "org.apache.commons.lang3.Validate", "org.apache.commons.lang.Validate"},
	"state":         {"org.springframework.util.Assert"},
	"validState":    {"org.apache.commons.lang3.Validate"},
}

func (l *lowerer) isAssertion(object syntax.Node, method string) bool {
	classes := assertions[method]
	if classes == nil {
		return false
	}
	owners := append([]string{l.statics[method]}, l.staticWildcards...)
	if object.Exists() {
		owners = l.candidates(l.typeName(object))
	}
	return slices.ContainsFunc(owners, func(owner string) bool { return slices.Contains(classes, owner) })
}

// assertion lowers a call of one of assertions as the test that it is.
func (l *lowerer) assertion(call syntax.Node) ir.Value {
	passed, failed := l.b.NewLabel(), l.b.NewLabel()
	l.branch(call.Field("arguments").Child(0), passed, failed)
	l.b.Place(failed)
	l.at(call).Throw(ir.None)
	l.b.Place(passed)
	return ir.None
}

// constraintPattern returns the regular expression of Bean Validation's @Pattern, if there is one.
func constraintPattern(m modifiers) syntax.Node { return element(m.find("Pattern"), "regexp") }

func (l *lowerer) matches(value ir.Value, pattern syntax.Node) ir.Value {
	expression := l.expression(pattern)
	return l.at(pattern).Call(l.b.Global(matchesPattern), expression, value)
}

// defineValidity gives validMethod to a class whose fields have patterns.
func (l *lowerer) defineValidity(c *class) {
	if !slices.ContainsFunc(c.fields, func(f *field) bool { return constraintPattern(f.modifiers).Exists() }) {
		return
	}
	l.generate(c, validMethod, ir.MethodFunc, c.node.Field("name"), func() {
		for _, f := range c.instanceFields() {
			if pattern := constraintPattern(f.modifiers); pattern.Exists() {
				l.b.If(l.matches(l.read(l.ownField(f)), pattern), func() {}, func() { l.b.Return(ir.False) })
			}
		}
		l.b.Return(ir.True)
	})
}

func (l *lowerer) isValid(v *local) ir.Value { return l.b.CallMethod(l.b.Get(v.variable), validMethod) }

// errorsOf returns the validated parameter whose BindingResult an expression names, or nil.
func (l *lowerer) errorsOf(n syntax.Node) *local {
	if v := l.locals[n.Text()]; v != nil {
		return v.errorsOf
	}
	return nil
}

// validateParameters lowers the checks that a framework makes before it calls a method.
func (l *lowerer) validateParameters(c *class, method modifiers, parameters []parameter) {
	isRoute, isProxied := method.has(routeAnnotations...), c.modifiers.has("Validated")
	if !isRoute && !isProxied {
		return
	}
	// Before its move to jakarta, Spring checked plain parameters only in a @Validated class.
	checksPlain := isProxied || l.importsPackage("Pattern", "jakarta.") || l.importsPackage("Path", "javax.ws.")
	require := func(condition ir.Value) { l.b.If(condition, func() {}, func() { l.b.Throw(ir.None) }) }
	for i, p := range parameters {
		if pattern := l.routePattern(method, p); pattern != "" {
			require(l.b.Call(l.b.Global(matchesPattern), l.b.String(pattern), l.b.Get(p.variable)))
		}
		isValidated := p.modifiers.has("Valid", "Validated") && l.inProject(dotted(p.typeNode))
		switch pattern := constraintPattern(p.modifiers); {
		case pattern.Exists() && checksPlain:
			require(l.matches(l.b.Get(p.variable), pattern))
		case isValidated && i+1 < len(parameters) && takesErrors(parameters[i+1]):
			parameters[i+1].errorsOf = p.local // the handler is left to ask
		case isValidated:
			require(l.isValid(p.local))
		}
	}
}

// routePattern returns the regular expression that a route such as /users/{name:[a-z]+} sets for a parameter, or "".
func (l *lowerer) routePattern(method modifiers, p parameter) string {
	annotation := p.modifiers.find("PathVariable", "PathParam")
	route := element(method.find(mappings...), "value")
	if !annotation.Exists() || route.Kind() != "string_literal" {
		return ""
	}
	name := cmp.Or(l.constantText(element(annotation, "value")), l.constantText(element(annotation, "name")), p.name)
	_, rest, _ := strings.Cut(l.constantText(route), "{"+name+":")
	depth := 0
	for i, char := range rest {
		switch {
		case char == '{':
			depth++
		case char == '}' && depth == 0:
			return strings.TrimSpace(rest[:i])
		case char == '}':
			depth--
		}
	}
	return ""
}

func takesErrors(p parameter) bool {
	name := p.typeNode.Text()
	return strings.HasSuffix(name, "BindingResult") || name == "Errors"
}
