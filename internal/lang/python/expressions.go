package python

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

// sliceMethod is the method that x[a:b] is lowered to; the models define it.
const sliceMethod = "__getslice__"

// exprOr lowers an expression that may be left out.
func (l *lowerer) exprOr(n syntax.Node, absent ir.Value) ir.Value {
	if !n.Exists() {
		return absent
	}
	return l.expr(n)
}

func (l *lowerer) expr(n syntax.Node) ir.Value {
	switch n.Kind() {
	case "identifier":
		return l.read(n)
	case "attribute", "subscript":
		return l.access(n)
	case "call":
		return l.typedAsRow(n, l.call(n))
	case "string", "concatenated_string":
		return l.text(n)
	case "integer", "float":
		return l.number(n.Text())
	case "true":
		return ir.True
	case "false":
		return ir.False
	case "none":
		return ir.Null
	case "assignment":
		return l.assignment(n)
	case "augmented_assignment":
		return l.augmentedAssignment(n)
	case "named_expression":
		return l.namedExpression(n)
	case "binary_operator":
		return l.arithmetic(n)
	case "comparison_operator":
		return l.comparison(n)
	case "boolean_operator":
		return l.boolean(n)
	case "not_operator", "unary_operator":
		return l.unary(n)
	case "conditional_expression":
		return l.choice(n)
	case "parenthesized_expression", "parenthesized_list_splat", "list_splat", "dictionary_splat", "as_pattern":
		return l.expr(operand(n))
	case "tuple":
		l.noteRoute(n)
		return l.sequence(n, ir.List)
	case "list", "expression_list", "pattern_list":
		return l.sequence(n, ir.List)
	case "set":
		return l.sequence(n, ir.Bag)
	case "dictionary":
		return l.sequence(n, ir.Map)
	case "list_comprehension", "generator_expression":
		return l.comprehension(n, ir.List)
	case "set_comprehension":
		return l.comprehension(n, ir.Bag)
	case "dictionary_comprehension":
		return l.comprehension(n, ir.Map)
	case "lambda":
		return l.lambda(n)
	case "await":
		value := l.expr(operand(n))
		return l.At(n.Span()).Unary(ir.Await, value)
	case "yield":
		value := l.exprOr(operand(n), ir.Null)
		l.At(n.Span()).Yield(value, n.Find("from").Exists())
		return ir.None
	case "", "ellipsis", "slice", "line_continuation":
		return ir.None
	}
	return l.unsupported(n)
}

func (l *lowerer) access(n syntax.Node) ir.Value {
	switch object, attribute := n.Field("object"), n.Field("attribute").Text(); {
	case attribute == "__dict__": // attributes and keys are one thing here
		return l.expr(object)
	case object.Text() == "str" && l.isBuiltin(object):
		return l.unboundTextMethod(n)
	case l.readsUncleanedData(attribute):
		return l.At(n.Span()).Global(djangoForms.data)
	}
	if value, ok := l.annotatedAlias(n); ok {
		return value
	}
	if value, ok := l.namespaceLookup(n, n.Field("value"), n.Field("subscript")); ok {
		return value
	}
	if base, key, ok := l.place(n); ok {
		return l.At(n.Span()).Load(base, key)
	}
	return l.slice(n)
}

// slice lowers x[from:to:step].
func (l *lowerer) slice(n syntax.Node) ir.Value {
	const from, to, step = 0, 1, 2
	base := l.expr(n.Field("value"))
	bounds := [...]ir.Value{from: l.Int(0), to: ir.Null, step: ir.Null}
	position := from
	for part := range n.Field("subscript").All() {
		if part.Kind() == ":" {
			position = min(position+1, step)
		} else if part.IsNamed() {
			bounds[position] = l.expr(part)
		}
	}
	if bounds[step] != ir.Null {
		return l.At(n.Span()).Unknown(base)
	}
	return l.At(n.Span()).CallMethod(base, sliceMethod, bounds[from], bounds[to])
}

func (l *lowerer) subscriptKey(n syntax.Node) ir.Value {
	var keys []ir.Value
	for child := range n.Children() {
		if child.FieldName() == "subscript" {
			keys = append(keys, l.expr(child))
		}
	}
	return l.oneOrTuple(keys)
}

func (l *lowerer) oneOrTuple(values []ir.Value) ir.Value {
	if len(values) == 1 {
		return values[0]
	}
	return l.NewList(values...)
}

// namedExpression lowers x := value, which binds outside any comprehension.
func (l *lowerer) namedExpression(n syntax.Node) ir.Value {
	value, inner := l.expr(n.Field("value")), l.scope
	for l.scope.kind == comprehensionScope {
		l.leave()
	}
	l.assignAt(n.Field("name"), value, n.Span())
	l.scope = inner
	return value
}

func (l *lowerer) choice(n syntax.Node) ir.Value {
	parts := children(n)
	if len(parts) != 3 {
		return l.unsupported(n)
	}
	result := l.NewVar("")
	l.conditional(parts[1], func() { l.Set(result, l.expr(parts[0])) }, func() { l.Set(result, l.expr(parts[2])) })
	return l.Get(result)
}

func (l *lowerer) sequence(n syntax.Node, shape ir.Shape) ir.Value {
	container := l.At(n.Span()).Alloc(shape)
	for element := range n.Children() {
		l.addElement(container, element)
	}
	return container
}

func (l *lowerer) addElement(container ir.Value, element syntax.Node) {
	switch element.Kind() {
	case "line_continuation":
	case "pair":
		key, value := l.expr(element.Field("key")), l.expr(element.Field("value"))
		l.At(element.Span()).Store(container, key, value)
	case "list_splat", "parenthesized_list_splat", "dictionary_splat":
		value := l.expr(element)
		l.At(element.Span()).StoreAs(ir.Spread, container, ir.None, value)
	default:
		value := l.expr(element)
		l.At(element.Span()).Store(container, ir.Append, value)
	}
}

func (l *lowerer) comprehension(n syntax.Node, shape ir.Shape) ir.Value {
	container := l.At(n.Span()).Alloc(shape)
	l.clauses(n, func() { l.addElement(container, n.Field("body")) })
	return container
}

// clauses runs body inside the for and if clauses of a comprehension.
func (l *lowerer) clauses(comprehension syntax.Node, body func()) {
	var nest func(rest []syntax.Node)
	nest = func(rest []syntax.Node) {
		if len(rest) == 0 {
			body()
			return
		}
		inner := func() { nest(rest[1:]) }
		switch clause := rest[0]; clause.Kind() {
		case "for_in_clause":
			l.iterate(clause.Field("left"), l.expr(clause.Field("right")), ir.Loop{Body: inner})
		case "if_clause":
			l.conditional(operand(clause), inner, func() {})
		default:
			inner()
		}
	}
	l.enter(&scope{kind: comprehensionScope})
	nest(children(comprehension))
	l.leave()
}
