package python

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// This file reads what forms and serializers check in a request.

// A formLibrary says how one library's forms hand over their data.
type formLibrary struct {
	// prefix starts the names of its fields.
	prefix string
	// data is the modelled member that yields the checked input: a method, if takesInput.
	data       string
	takesInput bool
	// cleaner starts the name of a method that checks one field.
	cleaner string
}

var (
	djangoForms   = &formLibrary{prefix: "django.forms.", data: "django.forms.Form.cleaned_data", cleaner: "clean_"}
	serializers   = &formLibrary{prefix: "rest_framework.", data: "rest_framework.serializers.Serializer.validated_data", cleaner: "validate_"}
	marshmallow   = &formLibrary{prefix: "marshmallow.fields.", data: "marshmallow.Schema.load", takesInput: true}
	formLibraries = []*formLibrary{djangoForms, serializers, marshmallow}
)

// A form is what a class body has declared of its fields.
type form struct {
	library *formLibrary
	// checked fields hold no free text once validated; free ones may.
	checked, free []string
}

// checkedFieldTypes leaves out the ending "Field".
var checkedFieldTypes = setOf(`Integer Int Float Decimal Boolean Bool Date DateTime Time Duration UUID Slug
	Choice TypedChoice MultipleChoice Enum GenericIPAddress IPAddress IP IPv4`)

func (l *lowerer) noteFormField(name string, value syntax.Node) {
	callee := l.libraryName(value.Field("function"))
	for _, library := range formLibraries {
		if !strings.HasPrefix(callee, library.prefix) {
			continue
		}
		form := &l.scope.form
		form.library = library
		if checkedFieldTypes[strings.TrimSuffix(lastSegment(callee), "Field")] || hasStrictValidator(value) {
			form.checked = append(form.checked, name)
		} else {
			form.free = append(form.free, name)
		}
	}
}

// hasStrictValidator reports a field that admits only plain words or a fixed few values.
func hasStrictValidator(field syntax.Node) bool {
	strict := false
	field.Walk(func(n syntax.Node) bool {
		if n.Kind() != "call" {
			return true
		}
		switch lastName(n.Field("function")) {
		case "OneOf":
			strict = true
		case "RegexField", "RegexValidator", "Regexp":
			strict = strict || wordPattern.MatchString(stringContent(argument(n, 0, "regex")))
		}
		return !strict
	})
	return strict
}

// cleanedFields lists the free fields for which the class has a method that checks them.
func (s *scope) cleanedFields() []string {
	var fields []string
	for _, field := range s.form.free {
		if cleaner := s.form.library.cleaner; cleaner != "" && s.bindings[cleaner+field] != nil {
			fields = append(fields, field)
		}
	}
	return fields
}

// defineFormData overrides the member that yields a form's data, to keep its checked fields apart.
func (l *lowerer) defineFormData(span ir.Span) {
	form, cleaned := l.scope.form, l.scope.cleanedFields()
	if len(form.checked)+len(cleaned) == 0 {
		return
	}
	fn := &ir.Func{Name: lastSegment(form.library.data), Kind: ir.Getter, Class: l.scope.decl, Span: span}
	if form.library.takesInput {
		fn.Kind = ir.MethodFunc
	}
	member := l.Func(fn, func() {
		input := l.At(span).Global(form.library.data)
		if form.library.takesInput {
			input = l.Call(input, l.Param(ir.ParamDecl{Name: "data", Span: span}))
		}
		data := l.Alloc(ir.Map)
		l.Store(data, ir.AnyElement, input)
		for _, field := range form.checked {
			l.Store(data, l.String(field), l.Unknown())
		}
		for _, field := range cleaned {
			l.Store(data, l.String(field), l.CallMethod(l.Self(), form.library.cleaner+field, l.Field(input, field)))
		}
		l.Return(data)
	})
	l.Store(l.scope.class, l.String(fn.Name), member)
}

// readsUncleanedData reports cleaned_data in a method such as clean_name, where that field is yet to be checked.
func (l *lowerer) readsUncleanedData(attribute string) bool {
	return attribute == "cleaned_data" && strings.HasPrefix(l.Current().Name, djangoForms.cleaner)
}

// isValidatedData reports the parameter in which a serializer's create and update get its data.
func (l *lowerer) isValidatedData(p parameter) bool {
	fn := l.Current()
	return p.Name == "validated_data" && fn.Kind == ir.MethodFunc && (fn.Name == "create" || fn.Name == "update")
}

// isViewsForm reports the parameter in which a class-based view gets an instance of its form_class.
func (l *lowerer) isViewsForm(p parameter) bool {
	return p.Name == "form" && l.Current().Name == "form_valid" && l.scope.outer.bindings["form_class"] != nil
}
