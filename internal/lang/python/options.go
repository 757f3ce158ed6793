package python

import (
	"strings"

	"assay/internal/syntax"
)

// This file reads what argparse and Click check in a command line.

var checkedOptionTypes = setOf("int float bool INT FLOAT BOOL UUID Choice IntRange FloatRange DateTime")

// checkedOption returns the name under which a command-line option is stored, if its parser leaves no free text in it.
func checkedOption(call syntax.Node) string {
	typ := keywordArgument(call, "type")
	if typ.Kind() == "call" {
		typ = typ.Field("function")
	}
	if !checkedOptionTypes[lastName(typ)] && !keywordArgument(call, "choices").Exists() {
		return ""
	}
	name := stringContent(keywordArgument(call, "dest"))
	if name != "" {
		return name
	}
	for argument := range call.Field("arguments").Children() {
		if spelling := stringContent(argument); spelling != "" && (!strings.HasPrefix(name, "--") || spelling[0] != '-') {
			name = spelling
		}
	}
	return strings.ReplaceAll(strings.TrimLeft(name, "-"), "-", "_")
}

// checkedByClick lists the parameters that Click's decorators convert or restrict.
func (l *lowerer) checkedByClick(decorators []syntax.Node) []string {
	var names []string
	for _, decorator := range decorators {
		if callee := l.libraryName(decorator.Field("function")); callee == "click.option" || callee == "click.argument" {
			names = append(names, checkedOption(decorator))
		}
	}
	return names
}
