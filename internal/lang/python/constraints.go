package python

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// This file reads what FastAPI and Pydantic check before the program sees its input.

// checkedText is the made-up type of text that can only be a number, a plain word or one of a fixed few.
const checkedText = "web.CheckedText"

// wordPattern matches the source of an anchored pattern that admits only letters, digits, "_", "." and "-".
var wordPattern = lazyregexp.New(`^\^(?:\[(?:[\w.-]|\\[wd.-])+\]|\\[wd.-]|[\w+*?-]|\{[\d,]+\}|\((?:\?:)?[\w|-]+\))+\$$`)

// keepsExtraFields matches each way in which a Pydantic model is told to keep the fields that it does not declare.
var keepsExtraFields = lazyregexp.New(`\bextra["']?\s*[=:]\s*["'\w.]*allow\b`)

// passwordField matches a class that has a base, and a password as plain text among the fields before its first method.
var passwordField = lazyregexp.New(`^class \w+\(.+\):(?:\n+\s+\w+:.*)*\n+\s+password: *(?:Optional\[)?str\b`)

// admitsOnlyWords reports a constraint such as Query(pattern="^[a-z]+$").
func (l *lowerer) admitsOnlyWords(call syntax.Node) bool {
	if call = withoutTypeNode(call); call.Kind() != "call" {
		return false
	}
	pattern := stringContent(keywordArgument(call, "pattern")) + stringContent(keywordArgument(call, "regex"))
	if pattern == "" {
		return false
	}
	callee := l.libraryName(call.Field("function"))
	return (isParameterMarker(callee) || strings.HasPrefix(callee, "pydantic.")) && wordPattern.MatchString(pattern)
}

// constrainedType is the type of a parameter or field, given its annotation and its default.
func (l *lowerer) constrainedType(annotation, initial syntax.Node) ir.NameID {
	if !annotation.Exists() {
		return 0
	}
	typ := l.declaredType(annotation, 0)
	checked := l.admitsOnlyWords(annotation) || l.admitsOnlyWords(initial)
	for _, metadata := range typ.metadata {
		checked = checked || l.admitsOnlyWords(metadata)
	}
	if checked {
		return l.NameOf(ir.Global{Name: checkedText})
	}
	return l.NameOf(typ.names...)
}

// defineValidatedFields makes reading a Pydantic model's text field run the method that validates it.
func (l *lowerer) defineValidatedFields(method string, decorators []syntax.Node) {
	for _, decorator := range decorators {
		if callee := l.libraryName(decorator.Field("function")); callee != "pydantic.field_validator" && callee != "pydantic.validator" {
			continue
		}
		for argument := range decorator.Field("arguments").Children() {
			field := ir.Field{Name: stringContent(argument), Type: l.NameOf(ir.Global{Name: "builtins.str"})}
			if !slices.Contains(l.scope.decl.Fields, field) {
				continue
			}
			getter := l.Func(&ir.Func{Name: field.Name, Kind: ir.Getter, Class: l.scope.decl, Span: argument.Span()}, func() {
				self := l.At(argument.Span()).Self()
				l.Return(l.CallMethod(self, method, l.Unknown(self)))
			})
			l.Store(l.scope.class, l.String(field.Name), getter)
		}
	}
}
