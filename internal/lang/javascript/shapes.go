package javascript

import (
	"strings"

	"assay/internal/ir"
)

// Some objects mean the same to every library that takes them, and often reach
// it through settings files or lists that hide the way. Their keys tell what they are.

// noteShape shows models an object literal that is a gateway's response or a map of GraphQL resolvers.
func (l *lowerer) noteShape(n node, object ir.Value) {
	var hasStatus, hasContent, hasResolvers bool
	for member := range n.Children() {
		switch memberName(member) {
		case "statusCode":
			hasStatus = true
		case "body", "headers":
			hasContent = true
		case "Query", "Mutation":
			hasResolvers = true
		}
	}
	if hasStatus && hasContent {
		l.at(n).Call(l.Global("a gateway's response"), object)
	}
	if hasResolvers {
		l.at(n).Call(l.Global("a map of resolvers"), object)
	}
}

// takesGatewayEvent reports whether a function reads its first parameter as an API gateway's request.
func (l *lowerer) takesGatewayEvent(fn *ir.Func) bool {
	return len(fn.Params) > 0 && fn.Params[0].Name == "event" &&
		strings.Contains(l.File.Source[fn.Span.Start:fn.Span.End], "event.body")
}

func memberName(member node) string {
	switch member.Kind() {
	case "shorthand_property_identifier":
		return member.Text()
	case "method_definition":
		return keyText(member.Field("name"))
	}
	return keyText(member.Field("key"))
}

// noteOption shows models the value of an option that turns certificate checks on or off.
func (l *lowerer) noteOption(name string, value ir.Value) {
	if name == "rejectUnauthorized" || name == "strictSSL" {
		l.Call(l.Global("option."+name), value)
	}
}
