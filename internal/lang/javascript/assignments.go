package javascript

import "assay/internal/ir"

// eachBoundName visits the variables that a pattern binds.
func eachBoundName(pattern node, visit func(string)) {
	switch pattern.Kind() {
	case "identifier", "shorthand_property_identifier_pattern":
		visit(pattern.Text())
	case "assignment_pattern", "object_assignment_pattern":
		eachBoundName(pattern.Field("left"), visit)
	case "pair_pattern":
		eachBoundName(pattern.Field("value"), visit)
	case "object_pattern", "array_pattern", "rest_pattern":
		for child := range pattern.Children() {
			eachBoundName(child, visit)
		}
	}
}

func (l *lowerer) assignment(n node) ir.Value {
	target, source := unwrap(n.Field("left")), n.Field("right")
	name := target.Text()
	if target.Kind() == "member_expression" {
		name = target.Field("property").Text()
	}
	value := l.namedValue(source, name)
	l.noteCommonExport(target, source)
	l.bind(target, value, n.Span())
	return value
}

// bind assigns a value to a variable, a member or a pattern. The store sits at span.
func (l *lowerer) bind(target node, value ir.Value, span ir.Span) {
	switch target = unwrap(target); target.Kind() {
	case "identifier", "shorthand_property_identifier_pattern":
		l.At(span)
		l.write(target.Text(), value)
	case "member_expression", "subscript_expression":
		l.bindMember(target, value, span)
	case "assignment_pattern", "object_assignment_pattern":
		l.bind(target.Field("left"), l.orDefault(value, target.Field("right")), span)
	case "object_pattern":
		l.bindObject(target, value)
	case "array_pattern":
		l.bindArray(target, value)
	}
}

func (l *lowerer) orDefault(value ir.Value, fallback node) ir.Value {
	return l.Coalesce(value, func() ir.Value { return l.expr(fallback) })
}

func (l *lowerer) bindMember(target node, value ir.Value, span ir.Span) {
	object, property := target.Field("object"), target.Field("property")
	switch name := property.Text(); {
	case l.isModuleExports(target):
		l.isModule = true
		l.At(span).Set(l.exports, value)
	case name != "" && l.isGlobalObject(object):
		l.At(span)
		l.writeGlobal(name, value)
	case name == "prototype" || name == "__proto__":
		base := l.expr(object)
		l.At(span).StoreAs(ir.Extend, base, l.String(ir.Bases), value)
	default:
		base, key, _ := l.place(target)
		l.At(l.fromMember(span, property)).Store(base, key, value)
		l.noteOption(name, value)
	}
}

// place evaluates the object and key of a member or subscript.
func (l *lowerer) place(n node) (base, key ir.Value, ok bool) {
	switch n.Kind() {
	case "member_expression":
		return l.expr(n.Field("object")), l.String(n.Field("property").Text()), true
	case "subscript_expression":
		return l.expr(n.Field("object")), l.expr(n.Field("index")), true
	}
	return ir.None, ir.None, false
}

func (l *lowerer) bindObject(pattern node, object ir.Value) {
	var taken []ir.Value
	for property := range pattern.Children() {
		target, name := property, property
		switch property.Kind() {
		case "rest_pattern":
			rest := l.at(property).Alloc(ir.Record)
			l.StoreAs(ir.Spread, rest, ir.None, object)
			for _, key := range taken {
				l.StoreAs(ir.Delete, rest, key, ir.None)
			}
			l.bind(property.Child(0), rest, property.Span())
			continue
		case "pair_pattern":
			target, name = property.Field("value"), property.Field("key")
		case "object_assignment_pattern":
			name = property.Field("left")
		}
		key := l.key(name)
		taken = append(taken, key)
		if l.at(property); name.Text() == "default" {
			l.bind(target, l.defaultOf(object), property.Span())
		} else {
			l.bind(target, l.Load(object, key), property.Span())
		}
	}
}

func (l *lowerer) bindArray(pattern node, list ir.Value) {
	var position int64
	for element := range pattern.All() {
		switch l.at(element); {
		case element.Kind() == ",":
			position++
		case element.Kind() == "rest_pattern":
			l.bind(element.Child(0), l.CallMethod(list, "slice", l.Int(position)), element.Span())
		case element.IsNamed():
			l.bind(element, l.Load(list, l.Int(position)), element.Span())
		}
	}
}

// update reads a target, and writes back what compute makes of it.
func (l *lowerer) update(n, target node, compute func(old ir.Value) ir.Value) ir.Value {
	target = unwrap(target)
	if !l.isGlobalObject(target.Field("object")) {
		if base, key, ok := l.place(target); ok {
			value := compute(l.at(target).Load(base, key))
			l.At(l.fromMember(n.Span(), target.Field("property"))).Store(base, key, value)
			return value
		}
	}
	value := compute(l.expr(target))
	l.bind(target, value, n.Span())
	return value
}

func (l *lowerer) increment(n node) ir.Value {
	argument, step := n.Field("argument"), l.Int(-1)
	if n.Field("operator").Kind() == "--" {
		step = l.Int(1)
	}
	var before ir.Value
	after := l.update(n, argument, func(old ir.Value) ir.Value {
		before = old
		return l.at(n).Binary(ir.Sub, old, step) // unlike addition, this never joins text
	})
	if argument.Span().Start == n.Span().Start {
		return before
	}
	return after
}
