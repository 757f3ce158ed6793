package python

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// This file finds the credentials in a form or a request's headers that is logged whole.

var loggingCalls = setOf("print debug info warning warn error critical exception")

// passwordRead matches the reading of a password out of a variable or attribute, such as form["password"].
var passwordRead = lazyregexp.New(`([\w.]+?)(?:\[|\.get\()["']password["']`)

// loggedCredentials returns, as further arguments, the credentials inside what a call logs.
func (l *lowerer) loggedCredentials(call syntax.Node) []ir.Arg {
	if !loggingCalls[lastName(call.Field("function"))] {
		return nil
	}
	var credentials []ir.Arg
	for _, whole := range shownWhole(call.Field("arguments")) {
		if key := l.credentialIn(whole.Text()); key != "" {
			holder := l.expr(whole)
			credentials = append(credentials, ir.Arg{Value: l.At(whole.Span()).Load(holder, l.String(key))})
		}
	}
	return credentials
}

// credentialIn returns the key of the credential that a variable or attribute is known to hold, or "".
func (l *lowerer) credentialIn(name string) string {
	if name == "request.headers" {
		return "Authorization"
	}
	if slices.Contains(l.scope.passwordHolders, name) {
		return "password"
	}
	return ""
}

// passwordHolders lists what a function reads a password from, and does not take it out of.
func passwordHolders(body string) []string {
	if !strings.Contains(body, "password") {
		return nil
	}
	var holders []string
	for _, read := range passwordRead.FindAllStringSubmatch(body, -1) {
		if holder := read[1]; !strings.Contains(body, holder+".pop(") && !strings.Contains(body, "del "+holder) {
			holders = append(holders, holder)
		}
	}
	return holders
}

// shownWhole lists the variables and attributes whose whole value ends up in a text.
func shownWhole(n syntax.Node) []syntax.Node {
	var shown []syntax.Node
	switch n.Kind() {
	case "identifier", "attribute":
		return []syntax.Node{n}
	case "call":
		if showsArguments[lastName(n.Field("function"))] {
			return shownWhole(n.Field("arguments"))
		}
	case "argument_list", "string", "interpolation", "binary_operator", "tuple":
		for child := range n.Children() {
			shown = append(shown, shownWhole(child)...)
		}
	}
	return shown
}

var showsArguments = setOf("str repr dict format dumps")
