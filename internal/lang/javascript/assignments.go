package javascript

import (
	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
)

// eachBoundName visits the variables that a pattern binds.
func eachBoundName(pattern node, visit func(string)) {
	switch pattern.Kind() {
	case ast.Identifier:
		visit(pattern.Text())
	case ast.Assignment:
		eachBoundName(pattern.Field(ast.Left), visit)
	case ast.Pair:
		eachBoundName(pattern.Field(ast.Value), visit)
	case ast.ObjectLiteral, ast.ArrayLiteral, ast.Spread:
		for child := range pattern.Children() {
			eachBoundName(child, visit)
		}
	default:
	}
}

func (l *lowerer) assignment(n node) ir.Value {
	target, source := withoutCasts(n.Field(ast.Left)), n.Field(ast.Right)
	name := target.Text()
	if target.Kind() == ast.Member {
		name = target.Field(ast.Name).Text()
	}
	value := l.namedValue(source, name)
	l.noteCommonExport(target, source)
	l.bind(target, value, n.Span())
	return value
}

// bind assigns a value to a variable, a member or a pattern. The store sits at span.
func (l *lowerer) bind(target node, value ir.Value, span ir.Span) {
	switch target = withoutCasts(target); target.Kind() {
	case ast.Identifier:
		l.At(span)
		l.write(target.Text(), value)
	case ast.Member, ast.Subscript:
		l.bindMember(target, value, span)
	case ast.Assignment:
		l.bind(target.Field(ast.Left), l.orDefault(value, target.Field(ast.Right)), span)
	case ast.ObjectLiteral:
		l.bindObject(target, value)
	case ast.ArrayLiteral:
		l.bindArray(target, value)
	default:
	}
}

func (l *lowerer) orDefault(value ir.Value, fallback node) ir.Value {
	return l.Coalesce(value, func() ir.Value { return l.expr(fallback) })
}

func (l *lowerer) bindMember(target node, value ir.Value, span ir.Span) {
	object, property := target.Field(ast.Object), target.Field(ast.Name)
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
		base, key := l.place(target)
		l.At(l.fromMember(span, property)).Store(base, key, value)
	}
}

// place evaluates the object and key of a member or subscript.
func (l *lowerer) place(n node) (base, key ir.Value) {
	base = l.expr(n.Field(ast.Object))
	if n.Kind() == ast.Member {
		return base, l.String(n.Field(ast.Name).Text())
	}
	return base, l.expr(n.Field(ast.Index))
}

func (l *lowerer) bindObject(pattern node, object ir.Value) {
	var taken []ir.Value
	for property := range pattern.Children() {
		target, name := property, property
		switch property.Kind() {
		case ast.Spread:
			rest := l.at(property).Alloc(ir.Record)
			l.StoreAs(ir.Spread, rest, ir.None, object)
			for _, key := range taken {
				l.StoreAs(ir.Delete, rest, key, ir.None)
			}
			l.bind(property.First(), rest, property.Span())
			continue
		case ast.Pair:
			target, name = property.Field(ast.Value), property.Field(ast.Name)
		case ast.Assignment:
			name = property.Field(ast.Left)
		default:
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
	for element := range pattern.Children() {
		switch l.at(element); element.Kind() {
		case ast.Hole:
		case ast.Spread:
			l.bind(element.First(), l.CallMethod(list, "slice", l.Int(position)), element.Span())
		default:
			l.bind(element, l.Load(list, l.Int(position)), element.Span())
		}
		position++
	}
}

// update reads a target, and writes back what compute makes of it.
func (l *lowerer) update(n, target node, compute func(old ir.Value) ir.Value) ir.Value {
	target = withoutCasts(target)
	if isMember(target) && !l.isGlobalObject(target.Field(ast.Object)) {
		base, key := l.place(target)
		value := compute(l.at(target).Load(base, key))
		l.At(l.fromMember(n.Span(), target.Field(ast.Name))).Store(base, key, value)
		return value
	}
	value := compute(l.expr(target))
	l.bind(target, value, n.Span())
	return value
}

func (l *lowerer) increment(n node) ir.Value {
	argument, step := n.First(), l.Int(-1)
	if n.Operator() == "--" {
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
