package template

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/words"
)

var (
	// rawMarkers exempt a value from escaping.
	rawMarkers = words.Set{"safe", "raw", "safeseq", "safehtml", "safejs", "safehtmlattr", "noescape", "unescape", "unescaped", "htmlsafe", "rawhtml", "markup", "htmlstring", "str2html"}
	// keepers leave markup in their first argument as it is.
	keepers = words.Set{
		"default", "d", "trim", "strip", "lower", "upper", "title", "capitalize", "capfirst", "tolowercase", "touppercase", "tostring", "string",
		"nl2br", "markdown", "marked", "truncate", "truncatechars", "truncatewords", "truncatechars_html", "truncatewords_html",
		"limit", "substring", "slice", "replace", "join", "first", "last", "stringify",
	}
	// lateEscapers escape only what is not yet marked as safe.
	lateEscapers = words.Set{"linebreaks", "linebreaksbr", "urlize"}
	// sanitizers are parts of the names that projects give their own filters for making HTML safe.
	sanitizers = words.Set{"saniti", "purif", "bleach", "clean", "escape", "xss"}
	// modelledEscapers have such a name too, and a model of what they really escape.
	modelledEscapers = words.Set{"escape", "escapejs", "escapexml"}
)

// apply calls a filter, helper, function or method. Models know it as function.NAME, in lower case.
func (l *lowerer) apply(name string, args ...operand) operand {
	if macro, ok := l.macros.known[name]; ok {
		return l.callMacro(macro, args)
	}
	var first operand
	if len(args) > 0 {
		first = args[0]
	}
	name = strings.ToLower(name)
	switch {
	case rawMarkers.Has(name), lateEscapers.Has(name) && first.raw:
		first.raw = true
		return first
	case name == "include" && len(args) > 0:
		return operand{value: l.Call(l.Global(name), slices.Insert(valuesOf(args), 1, l.variables)...)}
	case sanitizers.OccursIn(name) && !modelledEscapers.Has(name):
		name = "sanitize"
	}
	result := operand{value: l.Call(l.Global("function."+name), valuesOf(args)...)}
	if keepers.Has(name) {
		result.name, result.isMember, result.raw = first.name, first.isMember, first.raw
	}
	return result
}

func valuesOf(operands []operand) []ir.Value {
	values := make([]ir.Value, len(operands))
	for i, o := range operands {
		values[i] = o.value
	}
	return values
}
