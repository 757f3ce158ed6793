package python

import (
	"maps"
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// This file spells out built-ins and library calls whose meaning no model can give.

// quantify lowers a loop that stops with the decisive answer at the first element to give it.
// each runs its argument in the loop, and test jumps by what an element gives.
func (l *lowerer) quantify(decisive bool, each func(body func()), test func(yes, no ir.Label)) ir.Value {
	result := l.NewVar("")
	decided, end := l.NewLabel(), l.NewLabel()
	early, exhausted := ir.False, ir.True
	if decisive {
		early, exhausted = ir.True, ir.False
	}
	each(func() {
		onward := l.NewLabel()
		if decisive {
			test(decided, onward)
		} else {
			test(onward, decided)
		}
		l.Place(onward)
	})
	l.Set(result, exhausted)
	l.Jump(end)
	l.Place(decided)
	l.Set(result, early)
	l.Place(end)
	return l.Get(result)
}

// quantifier lowers any(...) or all(...) as the loop that it is, so that the tests inside count as guards.
func (l *lowerer) quantifier(arguments syntax.Node, decisive bool) (ir.Value, bool) {
	generator := arguments
	if generator.Kind() != "generator_expression" {
		if generator = operand(arguments); generator.Kind() != "list_comprehension" {
			return ir.None, false
		}
	}
	return l.quantify(decisive,
		func(body func()) { l.clauses(generator, body) },
		func(yes, no ir.Label) { l.branch(generator.Field("body"), yes, no) }), true
}

// setOperand returns the x of set(x).
func (l *lowerer) setOperand(n syntax.Node) syntax.Node {
	if !l.callsBuiltin(n, "set") || n.Field("arguments").Kind() != "argument_list" {
		return syntax.Node{}
	}
	return operand(n.Field("arguments"))
}

// subsetTest lowers set(items) <= allowed as a test of each item.
func (l *lowerer) subsetTest(items, allowed syntax.Node) ir.Value {
	over, among := l.expr(items), l.expr(allowed)
	return l.quantify(false,
		func(body func()) { l.ForEach(over, ir.Loop{Body: body}) },
		func(yes, no ir.Label) { l.Branch(l.Binary(ir.In, l.Unary(ir.Iterate, over), among), yes, no) })
}

// setDifference lowers set(items) - allowed as the loop that collects the strangers.
func (l *lowerer) setDifference(items, allowed syntax.Node) ir.Value {
	over, among := l.expr(items), l.expr(allowed)
	strangers := l.Alloc(ir.Bag)
	l.ForEach(over, ir.Loop{Body: func() {
		item := l.Unary(ir.Iterate, over)
		known, strange := l.NewLabel(), l.NewLabel()
		l.Branch(l.Binary(ir.In, item, among), known, strange)
		l.Place(strange)
		l.Store(strangers, ir.Append, item)
		l.Place(known)
	}})
	return strangers
}

// locals lowers locals() as a map of the function's variables.
func (l *lowerer) locals() ir.Value {
	variables := l.Alloc(ir.Map)
	for _, name := range slices.Sorted(maps.Keys(l.scope.bindings)) {
		l.Store(variables, l.String(name), l.Get(l.scope.bindings[name].variable))
	}
	return variables
}

// unboundTextMethod lowers str.strip, as handed to map, as the function that calls the method on its argument.
func (l *lowerer) unboundTextMethod(n syntax.Node) ir.Value {
	return l.Func(&ir.Func{Name: "<lambda>", Kind: ir.Lambda, Span: n.Span()}, func() {
		text := l.Param(ir.ParamDecl{Name: "text", Span: n.Span()})
		l.Return(l.At(n.Span()).CallMethod(text, n.Field("attribute").Text()))
	})
}

// namedTuple lowers namedtuple("Point", "x y") as the class that it makes.
func (l *lowerer) namedTuple(call syntax.Node) (ir.Value, bool) {
	arguments := children(call.Field("arguments"))
	if len(arguments) != 2 || l.libraryName(call.Field("function")) != "collections.namedtuple" {
		return ir.None, false
	}
	names := stringContent(arguments[1])
	if arguments[1].Kind() == "list" {
		for name := range arguments[1].Children() {
			names += " " + stringContent(name)
		}
	}
	decl := &ir.ClassDecl{Name: stringContent(arguments[0])}
	for name := range strings.FieldsSeq(strings.ReplaceAll(names, ",", " ")) {
		decl.Fields = append(decl.Fields, ir.Field{Name: name})
	}
	if len(decl.Fields) == 0 {
		return ir.None, false
	}
	return l.At(call.Span()).Class(decl), true
}

// comparisonIdiom lowers the comparisons that test a text's characters or a path's folder.
func (l *lowerer) comparisonIdiom(n syntax.Node) (ir.Value, bool) {
	if n.Child(2).Exists() { // a chain
		return ir.None, false
	}
	left, right := n.Child(0), n.Child(1)
	symbol := n.Field("operators").Kind()
	if items := l.setOperand(left); symbol == "<=" && items.Exists() {
		return l.subsetTest(items, right), true
	}
	if symbol != "==" && symbol != "!=" {
		return ir.None, false
	}
	if isCommonPath(right) {
		left, right = right, left
	}
	if !isCommonPath(left) {
		return ir.None, false
	}
	paths, folder := l.expr(operand(left.Field("arguments"))), l.expr(right)
	inside := l.At(n.Span()).Call(l.Global("os.path.all_start_with"), paths, folder)
	if symbol == "!=" {
		return l.Unary(ir.Not, inside), true
	}
	return inside, true
}

func isCommonPath(call syntax.Node) bool {
	name := lastName(call.Field("function"))
	return name == "commonpath" || name == "commonprefix"
}

// namespaceLookup lowers globals()[name] and globals().get(name), where the name picks any function or class.
func (l *lowerer) namespaceLookup(n, namespace, name syntax.Node) (ir.Value, bool) {
	if !l.callsBuiltin(namespace, "globals") {
		return ir.None, false
	}
	key := l.expr(name)
	return l.At(n.Span()).Call(l.Global("builtins.globals.__getitem__"), key), true
}

// calledAttribute lowers the getattr(x, name) in getattr(x, name)(...), where the name picks any method.
func (l *lowerer) calledAttribute(callee syntax.Node) (ir.Value, bool) {
	if !l.callsBuiltin(callee, "getattr") {
		return ir.None, false
	}
	args := append(l.arguments(callee.Field("arguments")), ir.Arg{Keyword: l.String("called"), Value: ir.True})
	return l.At(callee.Span()).CallAs(ir.Plain, l.Global("builtins.getattr"), ir.None, args), true
}

// idiom lowers the calls that stand for something other than a call.
func (l *lowerer) idiom(call syntax.Node) (ir.Value, bool) {
	callee, arguments := call.Field("function"), call.Field("arguments")
	object := callee.Field("object")
	switch lastName(callee) {
	case "namedtuple":
		return l.namedTuple(call)
	case "include":
		if module := stringContent(operand(arguments)); module != "" && strings.HasPrefix(l.libraryName(callee), "django.") {
			routes := l.Name(l.NameOf(ir.Global{Import: module, Name: "urlpatterns"}))
			return l.At(call.Span()).Call(l.Global("django.urls.include"), routes), true
		}
	case "unescape", "striptags": // the text is only taken apart, not marked safe
		if lastName(object.Field("function")) == "Markup" {
			text := l.expr(operand(object.Field("arguments")))
			return l.At(call.Span()).Call(l.Global("html.unescape"), text), true
		}
	case "get":
		return l.namespaceLookup(call, object, operand(arguments))
	case "locals":
		if l.isBuiltin(callee) && l.scope.kind == functionScope {
			return l.locals(), true
		}
	case "str", "repr": // of the environment or the settings, which lists them as dict does
		if shown := operand(arguments); l.isBuiltin(callee) && (l.libraryName(shown) == "os.environ" || strings.HasSuffix(shown.Text(), "app.config")) {
			listed := l.expr(shown)
			return l.Unary(ir.ToText, l.At(call.Span()).Call(l.Global("builtins.dict"), listed)), true
		}
	case "issubset":
		if items := l.setOperand(object); items.Exists() {
			return l.subsetTest(items, operand(arguments)), true
		}
	case "update":
		if object.Field("attribute").Text() == "__dict__" {
			args := append([]ir.Arg{{Value: l.expr(object)}}, l.arguments(arguments)...)
			return l.At(call.Span()).CallAs(ir.Plain, l.Global("builtins.object.__dict__.update"), ir.None, args), true
		}
	}
	return ir.None, false
}
