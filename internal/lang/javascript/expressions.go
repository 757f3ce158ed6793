package javascript

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
)

// withoutCasts removes each "as Type" around an expression.
func withoutCasts(n node) node {
	for n.Kind() == ast.As {
		n = n.Field(ast.Value)
	}
	return n
}

func (l *lowerer) expr(n node) ir.Value {
	switch n.Kind() {
	case ast.Identifier:
		return l.read(n)
	case ast.Member:
		return l.member(n)
	case ast.Subscript:
		base, key := l.expr(n.Field(ast.Object)), l.expr(n.Field(ast.Index))
		return l.at(n).Load(base, key)
	case ast.Call:
		return l.call(n)
	case ast.New:
		return l.construct(n)
	case ast.String:
		return l.String(stringValue(n))
	case ast.Template:
		return l.template(n)
	case ast.Number:
		return l.number(n.Text())
	case ast.Regex:
		return l.regex(n)
	case ast.True:
		return ir.True
	case ast.False:
		return ir.False
	case ast.Null:
		return ir.Null
	case ast.This, ast.Super:
		return l.this(n)
	case ast.ObjectLiteral:
		return l.object(n)
	case ast.ArrayLiteral:
		return l.array(n)
	case ast.Arrow, ast.Function, ast.Class:
		return l.namedValue(n, "")
	case ast.Assignment:
		return l.assignment(n)
	case ast.Compound:
		operator := strings.TrimSuffix(n.Operator(), "=")
		return l.update(n, n.Field(ast.Left), func(old ir.Value) ir.Value { return l.combine(n, operator, old) })
	case ast.Update:
		return l.increment(n)
	case ast.Binary:
		return l.binary(n)
	case ast.Unary:
		return l.unary(n)
	case ast.Ternary:
		return l.ternary(n)
	case ast.Await:
		value := l.expr(n.First())
		return l.at(n).Unary(ir.Await, value)
	case ast.Yield:
		value := l.expr(n.First())
		l.at(n).Yield(value, n.Has(ast.Starred))
		return ir.None
	case ast.As:
		value := l.expr(n.Field(ast.Value))
		return l.at(n).Typed(value, l.typeName(n.Field(ast.Type)))
	case ast.Computed, ast.Spread:
		return l.expr(n.First())
	case ast.Sequence:
		last := ir.None
		for child := range n.Children() {
			last = l.expr(child)
		}
		return last
	case ast.Element:
		return l.element(n)
	case ast.Meta:
		return l.at(n).Global(n.Text())
	default:
		return ir.None
	}
}

// namedValue lowers an expression, and gives the name to a function or class that has none.
func (l *lowerer) namedValue(n node, name string) ir.Value {
	switch n.Kind() {
	case ast.Arrow:
		return l.function(n, name)
	case ast.Function:
		return l.selfNamed(n, name, l.function)
	case ast.Class:
		return l.selfNamed(n, name, func(n node, name string) ir.Value { return l.classValue(n, name, 0) })
	}
	return l.expr(n)
}

// selfNamed lowers a function or class expression in whose body its own name is bound.
func (l *lowerer) selfNamed(n node, name string, lower func(node, string) ir.Value) (value ir.Value) {
	own := n.Field(ast.Name).Text()
	if own == "" {
		return lower(n, name)
	}
	l.nested(func() {
		v := l.declare(own)
		value = lower(n, own)
		l.Set(v, value)
	})
	return value
}

func (l *lowerer) this(n node) ir.Value {
	if l.staticThis != 0 {
		return l.at(n).Get(l.staticThis)
	}
	return l.at(n).Self()
}

func (l *lowerer) member(n node) ir.Value {
	object, name := n.Field(ast.Object), n.Field(ast.Name).Text()
	if l.isModuleExports(n) {
		l.isModule = true
		return l.at(n).Get(l.exports)
	}
	if l.isGlobalObject(object) {
		l.at(n)
		return l.globalMember(name)
	}
	base := l.expr(object)
	l.at(n)
	switch {
	case name == "prototype":
		return base // a function's members serve as its prototype
	case name == "length":
		return l.Unary(ir.Length, base)
	case name == "constructor" && object.Kind() == ast.This:
		return l.Field(base, ir.ClassOf)
	case name == "default" && l.isModuleValue(object):
		return l.defaultOf(base)
	}
	return l.Field(base, name)
}
