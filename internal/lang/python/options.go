package python

import (
	"strings"

	"assay/internal/syntax"
)

// This file reads what argparse, Click and their like check in an option.

var checkedOptionTypes = setOf("int float bool INT FLOAT BOOL UUID Choice IntRange FloatRange DateTime")

// checkedOption returns the name under which a command-line option is stored, if its parser leaves no free text in it.
func checkedOption(call syntax.Node) string {
	typ := calleeOrSelf(keywordArgument(call, "type"))
	if !checkedOptionTypes[lastName(typ)] && !keywordArgument(call, "choices").Exists() {
		return ""
	}
	name := stringContent(keywordArgument(call, "dest"))
	if name != "" {
		return name
	}
	for child := range call.Field("arguments").Children() {
		spelling := stringContent(child)
		followsLongFlag := strings.HasPrefix(name, "--") && strings.HasPrefix(spelling, "-")
		if spelling != "" && !followsLongFlag {
			name = spelling
		}
	}
	return strings.ReplaceAll(strings.TrimLeft(name, "-"), "-", "_")
}
