package python

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// This file reads what forms and serializers check in a request.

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
