package javascript

import "assay/internal/ir"

var binaryOperators = map[string]ir.Operator{
	"+": ir.Add, "-": ir.Sub, "*": ir.Mul, "/": ir.Div, "%": ir.Mod, "**": ir.Pow,
	"&": ir.And, "|": ir.Or, "^": ir.Xor, "<<": ir.Shl, ">>": ir.Shr, ">>>": ir.Shr,
	"==": ir.Eq, "===": ir.Eq, "!=": ir.Ne, "!==": ir.Ne, "<": ir.Lt, "<=": ir.Le, ">": ir.Gt, ">=": ir.Ge,
	"in": ir.In, "instanceof": ir.InstanceOf,
}

func (l *lowerer) binary(n node) ir.Value {
	operator := n.Field("operator").Kind()
	if test, ok := l.typeTest(n, binaryOperators[operator]); ok {
		return test
	}
	if (operator == "<" || operator == ">") && n.Field("left").Text() == "Math.random()" {
		return l.Unknown(l.expr(n.Field("right"))) // a toss of a coin makes no secret
	}
	return l.combine(n, operator, l.expr(n.Field("left")))
}

// typeTest lowers typeof x === "string", either way round, as a call that models can speak of.
func (l *lowerer) typeTest(n node, op ir.Operator) (ir.Value, bool) {
	if op != ir.Eq && op != ir.Ne {
		return ir.None, false
	}
	typeOf, name := n.Field("left"), n.Field("right")
	if typeOf.Kind() == "string" {
		typeOf, name = name, typeOf
	}
	if name.Kind() != "string" || typeOf.Field("operator").Kind() != "typeof" {
		return ir.None, false
	}
	operand := l.expr(typeOf.Field("argument"))
	test := l.at(n).Call(l.Global("typeof."+stringValue(name)), operand)
	if op == ir.Ne {
		test = l.Unary(ir.Not, test)
	}
	return test, true
}

// combine applies an operator to a value and the right operand of n.
func (l *lowerer) combine(n node, operator string, left ir.Value) ir.Value {
	right := func() ir.Value { return l.expr(n.Field("right")) }
	hasFallback := operator == "||" || operator == "??"
	if hasFallback && isOptionalChain(n.Field("left")) {
		reached := left
		left = l.at(n).Choose(ir.None, func() ir.Value { return reached }, func() ir.Value { return ir.Null })
	}
	switch operator {
	case "&&":
		return l.at(n).AndThen(left, right)
	case "||":
		return l.at(n).OrElse(left, right)
	case "??":
		return l.at(n).Coalesce(left, right)
	}
	value := right()
	return l.at(n).Binary(binaryOperators[operator], left, value)
}

// isOptionalChain reports whether a chain of members and calls may stop short at a ?. and give undefined.
func isOptionalChain(n node) bool {
	for {
		switch n = unwrap(n); n.Kind() {
		case "member_expression", "subscript_expression", "call_expression":
			if n.Find("optional_chain").Exists() || n.Find("?.").Exists() {
				return true
			}
			n = n.Child(0)
		default:
			return false
		}
	}
}

func (l *lowerer) unary(n node) ir.Value {
	operator, argument := n.Field("operator").Kind(), n.Field("argument")
	if operator == "delete" {
		if base, key, ok := l.place(unwrap(argument)); ok {
			l.at(n).StoreAs(ir.Delete, base, key, ir.None)
		}
		return ir.None
	}
	if operator == "-" && argument.Kind() == "number" {
		return l.number("-" + argument.Text())
	}
	value := l.expr(argument)
	l.at(n)
	switch operator {
	case "!":
		return l.Unary(ir.Not, value)
	case "-":
		return l.Unary(ir.Neg, value)
	case "+":
		return l.Unary(ir.ToNumber, value)
	case "~":
		return l.Unary(ir.Complement, value)
	case "void":
		return ir.Null
	}
	return ir.None // typeof yields one of a few fixed words
}

func (l *lowerer) ternary(n node) ir.Value {
	result, yes, no, end := l.NewVar(""), l.NewLabel(), l.NewLabel(), l.NewLabel()
	l.branch(n.Field("condition"), yes, no)
	l.Place(yes)
	l.Set(result, l.expr(n.Field("consequence")))
	l.Jump(end)
	l.Place(no)
	l.Set(result, l.expr(n.Field("alternative")))
	l.Place(end)
	return l.at(n).Get(result)
}
