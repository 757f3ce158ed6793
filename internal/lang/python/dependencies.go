package python

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// This file follows FastAPI's dependencies.

// dependencyResult calls a FastAPI dependency of this file that takes text from the request and needs nothing else.
func (l *lowerer) dependencyResult(dependency syntax.Node) (ir.Value, bool) {
	if dependency.Kind() != "identifier" {
		return ir.None, false
	}
	declared := l.lookup(dependency.Text())
	if declared == nil || strings.Contains(declared.parameters.Text(), "Depends") {
		return ir.None, false
	}
	var args []ir.Value
	takesText := false
	for _, param := range children(declared.parameters) {
		if l.constrainedType(param.Field("type"), param.Field("value")) != l.NameOf(ir.Global{Name: "builtins.str"}) {
			args = append(args, ir.None)
			continue
		}
		takesText = true
		args = append(args, l.At(param.Span()).Call(l.Global("fastapi.request_parameter"), l.String(operand(param).Text())))
	}
	if !takesText {
		return ir.None, false
	}
	return l.Call(l.expr(dependency), args...), true
}

func (p *parameter) noteDependency(marker syntax.Node) {
	if marker.Kind() == "type" {
		marker = operand(marker)
	}
	if lastName(marker.Field("function")) == "Depends" {
		p.dependency = operand(marker.Field("arguments"))
	}
}
