package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// This file holds the conventions by which frameworks, and home-made ones too, hand requests to methods.

// sharedController matches the names of the classes that hold what all controllers use.
var sharedController = lazyregexp.New(`^(?:Base|Abstract|App|Core|MY_|CI_)?Controller$`)

// optionalArray matches a parameter that other code fills, as no URL holds an array.
var optionalArray = lazyregexp.New(`=\s*(?:\[|array\()`)

// annotateAction marks a method of a class that is named as a controller, or whose parent is.
func (l *lowerer) annotateAction(fn *ir.Func, method syntax.Node) {
	if !l.isControllerAction(fn) {
		return
	}
	fn.Annotations = append(fn.Annotations, l.annotation(controllerAction, method))
	isHelper := sharedController.MatchString(fn.Class.Name) || strings.Contains(l.File.Source, "$this->"+fn.Name+"(")
	if !isHelper && !optionalArray.MatchString(method.Field("parameters").Text()) {
		fn.Annotations = append(fn.Annotations, l.annotation(routedAction, method))
	}
}

func (l *lowerer) isControllerAction(fn *ir.Func) bool {
	return fn.Public && fn.Kind == ir.MethodFunc && !strings.HasPrefix(fn.Name, "_") && l.class.isController
}

// isBoundRecord reports whether a parameter of this type, in the current function,
// is one that Laravel or Symfony fills with the row that the URL names.
func (l *lowerer) isBoundRecord(typ syntax.Node) bool {
	if typ.Kind() != "named_type" || !l.isControllerAction(l.Current()) {
		return false
	}
	class := l.namespace.meanings(classPrefix, typ.Text())[0]
	return strings.Contains(class, ".models.") || strings.Contains(class, ".entity.")
}

// requestField shows models what a controller reads from $this->request, whose class is often out of view.
func (l *lowerer) requestField(receiver syntax.Node, result ir.Value, args []ir.Arg) ir.Value {
	if receiver.Text() != "$this->request" || l.class == nil || !l.class.isController {
		return result
	}
	key := ir.None
	if len(args) > 0 {
		key = args[0].Value
	}
	return l.Call(l.Global(requestGetter), key, result)
}

// showSet tells apart the methods named set: that of a response's headers, and that of a CakePHP controller.
func (l *lowerer) showSet(receiver syntax.Node, args []ir.Arg) {
	if receiver.Field("name").Text() == "headers" {
		l.showHeader(args)
	}
	action := l.Current()
	if receiver.Text() != "$this" || len(args) == 0 || !l.isControllerAction(action) {
		return
	}
	variables := args[0].Value
	if len(args) > 1 {
		variables = l.Alloc(ir.Map)
		l.Store(variables, args[0].Value, args[1].Value)
	}
	folder := strings.TrimSuffix(action.Class.Name, "Controller")
	file := strings.ToLower(innerCapital.ReplaceAllStringFunc(action.Name, func(letter string) string { return "_" + letter }))
	l.Call(l.Global(actionView), l.String(folder+"/"+file), variables)
}

var innerCapital = lazyregexp.New(`\B[A-Z]`)

// plainConstraint matches a route's pattern that admits only numbers and plain words.
var plainConstraint = lazyregexp.New(`^(?:\\[dw-]|[\w^$|()\[\]{},+*?-])+$`)

func isPlainConstraint(pattern syntax.Node) bool {
	text, _ := literalText(pattern)
	return plainConstraint.MatchString(text) && !strings.Contains(text, "[^")
}

// plainlyConstrained lists the keys of an array of route patterns whose patterns are plain.
func plainlyConstrained(array syntax.Node) (names []string) {
	for element := range array.Children() {
		key, pattern := keyAndValue(element)
		if name, isLiteral := literalText(key); isLiteral && isPlainConstraint(pattern) {
			names = append(names, name)
		}
	}
	return names
}

// requiredPlain lists the parameters that the requirements of a Symfony route confine to plain words.
func requiredPlain(function syntax.Node) (names []string) {
	attributes := function.Field("attributes")
	if !attributes.Exists() {
		return nil
	}
	attributes.Walk(func(n syntax.Node) bool {
		if n.Kind() == "argument" && n.Field("name").Text() == "requirements" {
			names = append(names, plainlyConstrained(lastChild(n))...)
		}
		return true
	})
	return names
}

// plainSegments lists the parameters that Route::get(…)->where(…) and the like confine to plain words.
func plainSegments(chain syntax.Node) (names []string) {
	if !strings.HasPrefix(chain.Text(), "Route::") {
		return nil
	}
	for ; chain.Kind() == "member_call_expression"; chain = chain.Field("object") {
		arguments := chain.Field("arguments")
		first := argumentAt(arguments, 0)
		switch chain.Field("name").Text() {
		case "where":
			if isPlainConstraint(argumentAt(arguments, 1)) {
				names = append(names, literalsIn(first)...)
			} else {
				names = append(names, plainlyConstrained(first)...)
			}
		case "whereNumber", "whereAlpha", "whereAlphaNumeric", "whereUuid", "whereUlid", "whereIn":
			names = append(names, literalsIn(first)...)
		}
	}
	return names
}

// literalsIn lists the texts of a string, or of an array of them.
func literalsIn(n syntax.Node) (texts []string) {
	n.Walk(func(part syntax.Node) bool {
		text, isLiteral := literalText(part)
		if isLiteral {
			texts = append(texts, text)
		}
		return !isLiteral
	})
	return texts
}

// constrainedPattern lowers a route's URL pattern with its plain parameters written {name:plain}, for models to find.
func (l *lowerer) constrainedPattern(n syntax.Node) ir.Value {
	pattern, isLiteral := literalText(n)
	if !isLiteral {
		return l.expression(n)
	}
	for _, name := range l.scope.plainSegments {
		marked := "{" + name + ":plain}"
		pattern = strings.NewReplacer("{"+name+"}", marked, "{"+name+"?}", marked).Replace(pattern)
	}
	return l.String(pattern)
}
