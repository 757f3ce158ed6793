package javascript

import (
	"cmp"

	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
)

var binaryOperators = map[string]ir.Operator{
	"+": ir.Add, "-": ir.Sub, "*": ir.Mul, "/": ir.Div, "%": ir.Mod, "**": ir.Pow,
	"&": ir.And, "|": ir.Or, "^": ir.Xor, "<<": ir.Shl, ">>": ir.Shr, ">>>": ir.Shr,
	"==": ir.Eq, "===": ir.Eq, "!=": ir.Ne, "!==": ir.Ne, "<": ir.Lt, "<=": ir.Le, ">": ir.Gt, ">=": ir.Ge,
	"in": ir.In, "instanceof": ir.InstanceOf,
}

func (l *lowerer) binary(n node) ir.Value {
	if test, ok := l.typeTest(n); ok {
		return test
	}
	return l.combine(n, n.Operator(), l.expr(n.Field(ast.Left)))
}

// typeTest lowers typeof x === "string", either way round, as a call that models can speak of.
func (l *lowerer) typeTest(n node) (ir.Value, bool) {
	typeOf, name := n.Field(ast.Left), n.Field(ast.Right)
	if typeOf.Kind() == ast.String {
		typeOf, name = name, typeOf
	}
	if typeOf.Operator() != "typeof" || name.Kind() != ast.String {
		return ir.None, false
	}
	op := binaryOperators[n.Operator()]
	if op != ir.Eq && op != ir.Ne {
		return ir.None, false
	}
	operand := l.expr(typeOf.First())
	test := l.at(n).Call(l.Global("typeof."+stringValue(name)), operand)
	if op == ir.Ne {
		test = l.Unary(ir.Not, test)
	}
	return test, true
}

// combine applies an operator to a value and the right operand of n.
func (l *lowerer) combine(n node, operator string, left ir.Value) ir.Value {
	right := func() ir.Value { return l.expr(n.Field(ast.Right)) }
	hasFallback := operator == "||" || operator == "??"
	if hasFallback && isOptionalChain(n.Field(ast.Left)) {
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
	for n = withoutCasts(n); isMember(n) || n.Kind() == ast.Call; {
		if n.Has(ast.Optional) {
			return true
		}
		n = withoutCasts(cmp.Or(n.Field(ast.Object), n.Field(ast.Callee)))
	}
	return false
}

func (l *lowerer) unary(n node) ir.Value {
	operator, argument := n.Operator(), n.First()
	if operator == "delete" {
		if target := withoutCasts(argument); isMember(target) {
			base, key := l.place(target)
			l.at(n).StoreAs(ir.Delete, base, key, ir.None)
		}
		return ir.None
	}
	if operator == "-" && argument.Kind() == ast.Number {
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
	l.branch(n.Field(ast.Condition), yes, no)
	l.Place(yes)
	l.Set(result, l.expr(n.Field(ast.Then)))
	l.Jump(end)
	l.Place(no)
	l.Set(result, l.expr(n.Field(ast.Else)))
	l.Place(end)
	return l.at(n).Get(result)
}
