package python

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

func (l *lowerer) assignment(n syntax.Node) ir.Value {
	left, right := n.Field("left"), n.Field("right")
	typ := l.constrainedType(n.Field("type"), right)
	if l.scope.kind == classScope && left.Kind() == "identifier" {
		l.noteField(n, typ)
	}
	if !right.Exists() {
		return ir.None
	}
	l.noteSetting(n)
	value := l.expr(right)
	l.assignAt(left, l.At(n.Span()).Typed(value, typ), n.Span())
	return value
}

// noteField reads what an assignment in a class body declares.
func (l *lowerer) noteField(assignment syntax.Node, typ ir.NameID) {
	name, value := assignment.Field("left").Text(), assignment.Field("right")
	if assignment.Field("type").Exists() {
		l.scope.decl.Fields = append(l.scope.decl.Fields, ir.Field{Name: name, Type: typ})
	} else {
		l.noteColumn(name, value)
	}
	l.noteFormField(name, value)
	l.noteGraphQLField(name, value)
}

func (l *lowerer) augmentedAssignment(n syntax.Node) ir.Value {
	left, symbol := n.Field("left"), n.Field("operator").Kind()
	update := func(old ir.Value) ir.Value {
		right := l.expr(n.Field("right"))
		return l.binary(n.Span(), symbol[:max(len(symbol)-1, 0)], old, right)
	}
	if base, key, ok := l.place(left); ok {
		value := update(l.At(left.Span()).Load(base, key))
		l.Store(base, key, value)
		return value
	}
	value := update(l.expr(left))
	l.assignAt(left, value, n.Span())
	return value
}

// place evaluates the object and key of an attribute or a subscript that is no slice.
func (l *lowerer) place(n syntax.Node) (base, key ir.Value, ok bool) {
	switch {
	case n.Kind() == "attribute":
		return l.expr(n.Field("object")), l.String(memberName(n.Field("attribute").Text())), true
	case n.Kind() == "subscript" && n.Field("subscript").Kind() != "slice":
		return l.expr(n.Field("value")), l.subscriptKey(n), true
	}
	return ir.None, ir.None, false
}

func (l *lowerer) assign(target syntax.Node, value ir.Value) {
	l.assignAt(target, value, target.Span())
}

func (l *lowerer) assignAt(target syntax.Node, value ir.Value, span ir.Span) {
	if base, key, ok := l.place(target); ok {
		l.At(span).Store(base, key, value)
		return
	}
	switch target.Kind() {
	case "identifier":
		l.At(span)
		l.write(target.Text(), value)
	case "subscript":
		list := l.expr(target.Field("value"))
		l.At(span).Store(list, ir.AnyElement, l.Unary(ir.Iterate, value))
	case "as_pattern_target", "parenthesized_expression", "list_splat_pattern", "list_splat":
		l.assignAt(operand(target), value, span)
	case "tuple_pattern":
		if !target.Find(",").Exists() { // only brackets
			l.assignAt(operand(target), value, span)
			return
		}
		l.unpack(children(target), value, l.assign)
	case "pattern_list", "list_pattern", "tuple", "list", "expression_list":
		l.unpack(children(target), value, l.assign)
	}
}

// unpack hands each target its element of a sequence, and a starred one the rest.
func (l *lowerer) unpack(targets []syntax.Node, sequence ir.Value, bind func(syntax.Node, ir.Value)) {
	offset := 0 // after the star, positions count from the end
	for i, target := range targets {
		l.At(target.Span())
		if !isStarred(target) {
			bind(target, l.Load(sequence, l.Int(int64(i+offset))))
			continue
		}
		offset = -len(targets)
		end := ir.Null
		if after := len(targets) - 1 - i; after > 0 {
			end = l.Int(int64(-after))
		}
		bind(target, l.CallMethod(sequence, sliceMethod, l.Int(int64(i)), end))
	}
}

func isStarred(target syntax.Node) bool {
	if target.Kind() == "case_pattern" {
		target = operand(target)
	}
	kind := target.Kind()
	return kind == "list_splat_pattern" || kind == "list_splat" || kind == "splat_pattern"
}

func (l *lowerer) deleteTarget(target syntax.Node) {
	if base, key, ok := l.place(target); ok {
		l.At(target.Span()).StoreAs(ir.Delete, base, key, ir.None)
		return
	}
	switch target.Kind() {
	case "expression_list", "tuple", "list", "parenthesized_expression":
		for _, child := range children(target) {
			l.deleteTarget(child)
		}
	}
}
