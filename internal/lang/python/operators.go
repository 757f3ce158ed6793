package python

import (
	"assay/internal/ir"
	"assay/internal/syntax"
)

var operators = map[string]ir.Operator{
	"+": ir.Add, "-": ir.Sub, "*": ir.Mul, "/": ir.Div, "//": ir.FloorDiv, "%": ir.Mod, "**": ir.Pow,
	"&": ir.And, "|": ir.Or, "^": ir.Xor, "<<": ir.Shl, ">>": ir.Shr,
	"==": ir.Eq, "is": ir.Eq, "!=": ir.Ne, "<>": ir.Ne, "is not": ir.Ne,
	"<": ir.Lt, "<=": ir.Le, ">": ir.Gt, ">=": ir.Ge, "in": ir.In,
}

func (l *lowerer) arithmetic(n syntax.Node) ir.Value {
	symbol := n.Field("operator").Kind()
	if items := l.setOperand(n.Field("left")); symbol == "-" && items.Exists() {
		return l.setDifference(items, n.Field("right"))
	}
	left, right := l.expr(n.Field("left")), l.expr(n.Field("right"))
	return l.binary(n.Span(), symbol, left, right)
}

func (l *lowerer) binary(span ir.Span, symbol string, left, right ir.Value) ir.Value {
	l.At(span)
	if op, ok := operators[symbol]; ok {
		return l.Binary(op, left, right)
	}
	if symbol == "not in" {
		return l.Unary(ir.Not, l.Binary(ir.In, left, right))
	}
	return l.Unknown(left, right)
}

// comparison lowers a chain such as a < b <= c, which stops at the first false link.
func (l *lowerer) comparison(n syntax.Node) ir.Value {
	if value, ok := l.comparisonIdiom(n); ok {
		return value
	}
	var left, result ir.Value
	symbol, links := "", 0
	link := func(operand syntax.Node) ir.Value {
		previous := left
		left = l.expr(operand)
		return l.binary(n.Span(), symbol, previous, left)
	}
	for child := range n.All() {
		switch {
		case child.FieldName() == "operators":
			symbol = child.Kind()
			links++
		case !child.IsNamed() || child.Kind() == "line_continuation":
		case links == 0:
			left = l.expr(child)
		case links == 1:
			result = link(child)
		default:
			result = l.AndThen(result, func() ir.Value { return link(child) })
		}
	}
	return result
}

func (l *lowerer) boolean(n syntax.Node) ir.Value {
	left := l.expr(n.Field("left"))
	right := func() ir.Value { return l.expr(n.Field("right")) }
	if n.Field("operator").Kind() == "and" {
		return l.AndThen(left, right)
	}
	return l.OrElse(left, right)
}

func (l *lowerer) unary(n syntax.Node) ir.Value {
	argument, op := n.Field("argument"), ir.Not
	switch n.Field("operator").Kind() {
	case "-":
		if argument.Kind() == "integer" {
			return l.number("-" + argument.Text())
		}
		op = ir.Neg
	case "+":
		op = ir.ToNumber
	case "~":
		op = ir.Complement
	}
	value := l.expr(argument)
	return l.At(n.Span()).Unary(op, value)
}
