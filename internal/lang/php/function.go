package php

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

func (l *lowerer) openScope(body syntax.Node, isScript bool) survey {
	found := surveyOf(body)
	l.scope = &scope{isScript: isScript, modified: found.modified}
	if found.namesVariables && !isScript {
		l.scope.table = l.temporary(l.Alloc(ir.Map))
	}
	for _, name := range found.replaced {
		l.scope.bind(name, binding{variable: l.temporary(l.Global("$" + name))})
	}
	return found
}

// function lowers anything with parameters and a body. Its callers pass pointers at the given positions.
func (l *lowerer) function(fn *ir.Func, n syntax.Node, pointers positions, captures []capture) ir.Value {
	outer, body, result := l.scope, n.Field("body"), n.Field("return_type")
	defer func() { l.scope = outer }()
	fn.Result, fn.Abstract = l.typeName(result), !body.Exists()
	fn.Annotations = append(fn.Annotations, l.annotations(n)...)
	return l.Func(fn, func() {
		found := l.openScope(body, false)
		l.scope.numericResult = strings.EqualFold(result.Text(), "int") || strings.EqualFold(result.Text(), "float")
		for _, captured := range captures {
			l.scope.bind(captured.name, captured.binding)
		}
		l.parameters(n, pointers, found)
		if found.yields {
			l.Generator()
		}
		if body.Exists() && body.Kind() != "compound_statement" {
			l.returnValue(body, body)
		} else {
			l.statements(body)
		}
	})
}

// namedFunction lowers a function or method. Callers go by its name alone,
// so a namesake's by-reference parameter makes them pass a pointer.
func (l *lowerer) namedFunction(fn *ir.Func, n syntax.Node) ir.Value {
	return l.function(fn, n, l.references[strings.ToLower(fn.Name)], nil)
}

// allArguments names the variable that holds the result of func_get_args.
const allArguments = "<arguments>"

func (l *lowerer) parameters(function syntax.Node, pointers positions, found survey) {
	var values []ir.Value
	plain := requiredPlain(function)
	for n := range function.Field("parameters").Children() {
		name, byReference := n.Field("name"), n.Field("reference_modifier").Exists()
		if name.Kind() == "by_ref" {
			name, byReference = name.Child(0), true
		}
		decl := l.parameterDecl(n, variableName(name))
		decl.Numeric = decl.Numeric || slices.Contains(plain, decl.Name)
		value := l.Param(decl)
		isPointer := pointers.has(len(values))
		if isPointer && !byReference {
			value = l.Load(value, ir.Deref)
		}
		if mayBeArray := decl.Type == 0; mayBeArray && found.modified[decl.Name] && !byReference {
			value = l.Unary(ir.Copy, value)
		}
		if isPointer && byReference {
			l.scope.bind(decl.Name, binding{variable: l.temporary(value), isPointer: true})
		} else {
			l.write(l.declareParameter(decl.Name), value)
		}
		if n.Kind() == "property_promotion_parameter" {
			l.Store(l.Self(), l.String(decl.Name), value)
		}
		values = append(values, value)
	}
	if found.readsArguments {
		all := l.NewList(values...)
		l.StoreAs(ir.Spread, all, ir.None, l.Param(ir.ParamDecl{Name: "arguments", Kind: ir.Rest, Span: function.Span()}))
		l.write(l.binding(allArguments), all)
	}
}

func (l *lowerer) parameterDecl(n syntax.Node, name string) ir.ParamDecl {
	typ := n.Field("type")
	decl := ir.ParamDecl{
		Name: name, Type: l.typeName(typ), Numeric: isNumeric(typ), Span: n.Span(),
		Default: l.literal(n.Field("default_value")), Annotations: l.annotations(n),
	}
	if l.isBoundRecord(typ) {
		decl.Annotations = append(decl.Annotations, l.annotation(boundRecord, n))
	}
	if n.Kind() == "variadic_parameter" {
		decl.Kind, decl.Type = ir.Rest, 0
	}
	return decl
}

func (l *lowerer) returnValue(statement, n syntax.Node) {
	value := ir.Null
	if n.Exists() {
		value = l.expression(n)
	}
	if l.scope.isScript && n.Kind() == "array_creation_expression" {
		l.showSettings(n, value)
	}
	if l.scope.numericResult {
		value = l.Unary(ir.ToNumber, value)
	}
	l.at(statement).Return(value)
}

func (l *lowerer) yield(n syntax.Node) ir.Value {
	yielded := n.Child(0)
	isOne := yielded.Kind() == "array_element_initializer"
	if isOne {
		yielded = lastChild(yielded)
	}
	value := l.expression(yielded)
	l.at(n).Yield(value, !isOne)
	return ir.None
}
