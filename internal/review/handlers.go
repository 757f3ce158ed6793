package review

import (
	"path"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/lazyregexp"
)

// A Handler is code that answers requests, with the routes that lead to it.
type Handler struct {
	At     finding.Location
	routes []finding.Route
}

// pageInput marks a PHP script that is a handler by itself, with no route.
var pageInput = lazyregexp.New(`\$_(?:GET|POST|REQUEST|COOKIE|FILES)\b|php://input`)

// Handlers lists each request handler once.
func (c *Code) Handlers() []Handler {
	var handlers []Handler
	index, hasRoute := map[finding.Location]int{}, map[string]bool{}
	for _, route := range c.scan.Routes {
		i, seen := index[route.Handler]
		if !seen {
			i = len(handlers)
			index[route.Handler] = i
			hasRoute[route.Handler.Path] = true
			handlers = append(handlers, Handler{At: route.Handler})
		}
		handlers[i].routes = append(handlers[i].routes, route)
	}
	for _, name := range c.scan.Scanned {
		if strings.EqualFold(path.Ext(name), ".php") && !hasRoute[name] && c.isPage(name) {
			handlers = append(handlers, Handler{At: c.whole(name)})
		}
	}
	return handlers
}

// isPage reports whether a script reads a request outside any function.
func (c *Code) isPage(name string) bool {
	if !pageInput.MatchString(c.read(name)) {
		return false
	}
	for i, line := range c.file(name).lines {
		if !pageInput.MatchString(line) {
			continue
		}
		if _, inFunction := c.enclosing(finding.Location{Path: name, Line: i + 1}); !inFunction {
			return true
		}
	}
	return false
}

// HandlersSince lists the handlers whose routes, code or callees are not as they were in before.
func (c *Code) HandlersSince(before *Code) []Handler {
	old := map[string]bool{}
	for _, handler := range before.Handlers() {
		old[before.substance(handler)] = true
	}
	return slices.DeleteFunc(c.Handlers(), func(handler Handler) bool { return old[c.substance(handler)] })
}

// substance is what a handler does, wherever its lines lie.
func (c *Code) substance(handler Handler) string {
	parts := []string{c.text(handler.At)}
	for _, route := range handler.routes {
		parts = append(append(parts, route.Pattern, c.text(route.At)), route.Wrappers...)
	}
	for _, helper := range c.callees(handler) {
		parts = append(parts, c.text(helper))
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

// callees lists what a handler was seen to call, the functions that it and its routes name, and the hooks beside it.
func (c *Code) callees(handler Handler) []finding.Location {
	var wrappers, called []finding.Location
	for _, route := range handler.routes {
		for _, name := range route.Wrappers {
			wrappers = append(wrappers, c.functionsNamedIn(name+"()", route.At.Path)...)
		}
		wrappers = append(wrappers, c.hooks(route.At.Path)...)
		called = append(called, route.Callees...)
	}
	return slices.Concat(wrappers, called, c.functionsNamedIn(c.text(handler.At), handler.At.Path))
}

// hooks lists a file's decorated functions that are no handlers, since a framework may run them before each request.
func (c *Code) hooks(path string) []finding.Location {
	var hooks []finding.Location
	for _, function := range c.file(path).functions {
		if strings.HasPrefix(c.line(place{path, function.At.Line - 1}), "@") && !c.routed[function.At] {
			hooks = append(hooks, function.At)
		}
	}
	return hooks
}

func (c *Code) text(at finding.Location) string {
	lines := c.file(at.Path).lines
	return strings.Join(lines[min(max(at.Line-1, 0), len(lines)):min(lastLine(at), len(lines))], "\n")
}

// covers reports whether a place is in the handler or is one of its registrations.
func (h Handler) covers(at finding.Location) bool {
	return holds(h.At, at) || slices.ContainsFunc(h.routes, func(route finding.Route) bool { return holds(route.At, at) })
}
