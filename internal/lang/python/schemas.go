package python

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// This file reads the declarations by which a library checks input before the program sees it.

// checkedText is the made-up type of text that can only be a number, a plain word or one of a fixed few.
const checkedText = "web.CheckedText"

// keywordArgument returns the value that a call passes under a name.
func keywordArgument(call syntax.Node, name string) syntax.Node {
	for argument := range call.Field("arguments").Children() {
		if argument.Kind() == "keyword_argument" && argument.Field("name").Text() == name {
			return argument.Field("value")
		}
	}
	return syntax.Node{}
}

func stringContent(n syntax.Node) string {
	if !isPlainString(n) {
		return ""
	}
	return n.Find("string_content").Text()
}

func lastName(callee syntax.Node) string {
	text := callee.Text()
	return text[strings.LastIndexByte(text, '.')+1:]
}

// wordPattern matches the source of an anchored pattern that admits only letters, digits, "_", "." and "-".
var wordPattern = lazyregexp.New(`^\^(?:\[(?:[\w.-]|\\[wd.-])+\]|\\[wd.-]|[\w+*?-]|\{[\d,]+\}|\((?:\?:)?[\w|-]+\))+\$$`)

// admitsOnlyWords reports a constraint such as Query(pattern="^[a-z]+$").
func (l *lowerer) admitsOnlyWords(call syntax.Node) bool {
	if call.Kind() == "type" {
		call = operand(call)
	}
	if call.Kind() != "call" {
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

var checkedFormFields = setOf(`IntegerField FloatField DecimalField BooleanField DateField DateTimeField TimeField DurationField
	UUIDField SlugField ChoiceField TypedChoiceField MultipleChoiceField`)

// noteFormField remembers a field of a Django form or a serializer that holds no free text once validated.
func (l *lowerer) noteFormField(name string, value syntax.Node) {
	if value.Kind() != "call" || !checkedFormFields[lastName(value.Field("function"))] {
		return
	}
	switch callee := l.libraryName(value.Field("function")); {
	case strings.HasPrefix(callee, "django.forms."):
		l.scope.validated = "django.forms.Form.cleaned_data"
	case strings.HasPrefix(callee, "rest_framework."):
		l.scope.validated = "rest_framework.serializers.Serializer.validated_data"
	default:
		return
	}
	l.scope.checked = append(l.scope.checked, name)
}

// defineValidatedData gives a form the getter that it inherits, with its checked fields kept apart.
func (l *lowerer) defineValidatedData(span ir.Span) {
	form := l.scope
	if form.validated == "" {
		return
	}
	name := form.validated[strings.LastIndexByte(form.validated, '.')+1:]
	getter := l.Func(&ir.Func{Name: name, Kind: ir.Getter, Class: form.decl, Span: span}, func() {
		data := l.At(span).Alloc(ir.Map)
		l.Store(data, ir.AnyElement, l.Global(form.validated))
		for _, field := range form.checked {
			l.Store(data, l.String(field), l.Unknown())
		}
		l.Return(data)
	})
	l.Store(form.class, l.String(name), getter)
}

// defineValidatedFields makes reading a Pydantic model's text field run the method that validates it.
func (l *lowerer) defineValidatedFields(method string, decorators []syntax.Node) {
	for _, decorator := range decorators {
		if callee := l.libraryName(decorator.Field("function")); callee != "pydantic.field_validator" && callee != "pydantic.validator" {
			continue
		}
		for argument := range decorator.Field("arguments").Children() {
			field := ir.Field{Name: stringContent(argument), Type: l.NameOf(ir.Global{Name: "builtins.str"})}
			if !slices.ContainsFunc(l.scope.decl.Fields, func(f ir.Field) bool { return f.Name == field.Name && f.Type == field.Type }) {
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
