package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

func isAssignable(n syntax.Node) bool {
	switch n.Kind() {
	case "variable_name", "dynamic_variable_name", "subscript_expression",
		"member_access_expression", "scoped_property_access_expression":
		return true
	}
	return false
}

// A place is a variable, or a member of a container, whose operands have been evaluated.
type place struct {
	name      string
	base, key ir.Value
}

// place evaluates an assignable expression.
func (l *lowerer) place(n syntax.Node) place {
	switch n.Kind() {
	case "variable_name":
		return place{name: variableName(n)}
	case "dynamic_variable_name":
		if inner := n.Child(0); inner.Kind() == "name" { // "${name}"
			return place{name: inner.Text()}
		}
		return place{key: l.expression(n.Child(0)), base: l.variableTable()}
	case "subscript_expression":
		p := place{base: l.expression(n.Child(0)), key: ir.Append}
		if index := n.Child(1); index.Exists() {
			p.key = l.key(index)
		}
		// Request headers are told from the server's own settings by their prefix, so models get them as a group.
		if key, _ := l.File.Text(p.key); strings.HasPrefix(key, "HTTP_") && n.Child(0).Text() == "$_SERVER" {
			p.base = l.Field(p.base, "headers")
		}
		return p
	case "scoped_property_access_expression":
		return place{base: l.classValue(n.Field("scope")), key: l.String(n.Field("name").Text())}
	case "member_access_expression", "nullsafe_member_access_expression":
		p := place{base: l.expression(n.Field("object"))}
		if name := n.Field("name"); name.Kind() == "name" {
			p.key = l.String(name.Text())
		} else {
			p.key = l.expression(name)
		}
		return p
	}
	return place{base: l.expression(n)}
}

// key lowers an array key. PHP makes a number of a string that spells one.
func (l *lowerer) key(n syntax.Node) ir.Value {
	key := l.expression(n)
	if number, ok := l.wholeNumberIn(key); ok {
		return number
	}
	return key
}

func (l *lowerer) load(p place) ir.Value {
	switch {
	case p.name != "":
		return l.variable(p.name)
	case p.key == ir.Append:
		return ir.Null
	default:
		return l.Load(p.base, p.key)
	}
}

func (l *lowerer) store(p place, value ir.Value) {
	if p.name == "" {
		l.Store(p.base, p.key, value)
		return
	}
	if !isSuperglobal(p.name) || l.scope.bindings[p.name].variable != 0 {
		l.write(l.binding(p.name), value)
	}
}

// assign stores a value into a variable, a member or a list pattern, at the span of site.
func (l *lowerer) assign(target syntax.Node, value ir.Value, site syntax.Node) {
	switch target.Kind() {
	case "by_ref":
		l.assign(target.Child(0), value, site)
	case "list_literal", "array_creation_expression":
		l.destructure(target, value)
	default:
		p := l.place(target)
		l.at(site)
		if target.Kind() == "member_access_expression" && !p.key.IsConst() {
			l.Call(l.Global(computedProperty), p.key)
		}
		l.store(p, value)
	}
}

func (l *lowerer) destructure(pattern syntax.Node, value ir.Value) {
	var position int64
	var key, target syntax.Node
	flush := func() {
		if target.Exists() {
			at := l.Int(position)
			if key.Exists() {
				at = l.key(key)
			}
			l.assign(target, l.at(target).Load(value, at), target)
		}
		position, key, target = position+1, syntax.Node{}, syntax.Node{}
	}
	for part := range pattern.All() {
		switch {
		case part.Kind() == ",":
			flush()
		case part.Kind() == "array_element_initializer":
			key, target = keyAndValue(part)
		case part.IsNamed():
			key, target = target, part
		}
	}
	flush()
}

func (l *lowerer) assignment(n syntax.Node) ir.Value {
	target, right := n.Field("left"), n.Field("right")
	value := l.byValue(right)
	l.showMarkup(n, value)
	l.assign(target, value, n)
	return value
}

// byValue lowers an expression whose array, if another variable holds it too, is copied.
func (l *lowerer) byValue(n syntax.Node) ir.Value {
	value := l.expression(n)
	if n.Kind() == "variable_name" || n.Kind() == "member_access_expression" {
		return l.Unary(ir.Copy, value)
	}
	return value
}

// referenceAssignment lowers $a = &$b. From here on in the text, a write to $a is also one to $b.
func (l *lowerer) referenceAssignment(n syntax.Node) ir.Value {
	target, right := n.Field("left"), n.Field("right")
	if !isAssignable(right) {
		return l.assignment(n)
	}
	source := l.place(right)
	l.at(n)
	value := l.load(source)
	name := variableName(target)
	if target.Kind() != "variable_name" || isSuperglobal(source.name) || source.name == "this" {
		l.assign(target, value, n)
		return value
	}
	if source.name != "" {
		l.scope.bind(name, l.binding(source.name))
		return value
	}
	b := l.binding(name)
	b.alsoIn = 0
	l.write(b, value)
	b.alsoIn, b.alsoAt = l.temporary(source.base), l.temporary(source.key)
	l.scope.bind(name, b)
	return value
}

func (l *lowerer) augmentedAssignment(n syntax.Node) ir.Value {
	operator, right := n.Field("operator").Kind(), n.Field("right")
	p := l.place(n.Field("left"))
	l.at(n)
	var value ir.Value
	switch old := l.load(p); operator {
	case "??=":
		value = l.Coalesce(old, func() ir.Value { return l.expression(right) })
	case ".=":
		parts := l.concatenated(right, []ir.Value{old})
		l.showMarkup(n, parts[1:]...)
		value = l.at(n).Concat(parts...)
	default:
		value = l.arithmetic(n, operator[:max(len(operator)-1, 0)], old, l.expression(right))
	}
	l.at(n)
	l.store(p, value)
	return value
}

func (l *lowerer) update(n syntax.Node) ir.Value {
	target, operator := n.Field("argument"), n.Field("operator")
	p := l.place(target)
	l.at(n)
	old := l.load(p)
	op := ir.Add
	if operator.Kind() == "--" {
		op = ir.Sub
	}
	value := l.Binary(op, old, l.Int(1))
	l.store(p, value)
	if operator.Span().Start < target.Span().Start {
		return value
	}
	return old
}

func (l *lowerer) unset(n syntax.Node) {
	for target := range n.Children() {
		p := l.place(target)
		l.at(target)
		if p.name == "" {
			l.StoreAs(ir.Delete, p.base, p.key, ir.None)
			continue
		}
		// Unsetting a reference or a global's alias only breaks the link.
		b := l.binding(p.name)
		isAlias := b.member != "" && b.member != p.name
		if isAlias || b.isPointer || b.alsoIn != 0 {
			delete(l.scope.bindings, p.name)
		}
		l.store(p, ir.Null)
	}
}
