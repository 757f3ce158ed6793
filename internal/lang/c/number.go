package c

import (
	"math"
	"strconv"
	"strings"

	"assay/internal/ir"
)

// binaryOperator gives an operator and how tightly it binds; 0 if the text is none.
func binaryOperator(text string) (op ir.Operator, precedence int) {
	switch text {
	case "||":
		return ir.Or, 1
	case "&&":
		return ir.And, 2
	case "|":
		return ir.Or, 3
	case "^":
		return ir.Xor, 4
	case "&":
		return ir.And, 5
	case "==":
		return ir.Eq, 6
	case "!=":
		return ir.Ne, 6
	case "<":
		return ir.Lt, 7
	case "<=":
		return ir.Le, 7
	case ">":
		return ir.Gt, 7
	case ">=":
		return ir.Ge, 7
	case "<<":
		return ir.Shl, 8
	case ">>":
		return ir.Shr, 8
	case "+":
		return ir.Add, 9
	case "-":
		return ir.Sub, 9
	case "*":
		return ir.Mul, 10
	case "/":
		return ir.Div, 10
	case "%":
		return ir.Mod, 10
	}
	return 0, 0
}

func isComparison(op ir.Operator) bool { return ir.Eq <= op && op <= ir.Ge }

// fold applies an operator to two 64-bit constants.
func fold(op ir.Operator, a, b int64, unsigned bool) (int64, bool) {
	if unsigned {
		value, ok := foldAs(op, uint64(a), uint64(b))
		return int64(value), ok
	}
	return foldAs(op, a, b)
}

func foldAs[T int64 | uint64](op ir.Operator, a, b T) (T, bool) {
	dividesByZero := (op == ir.Div || op == ir.Mod) && b == 0
	shiftsTooFar := (op == ir.Shl || op == ir.Shr) && uint64(b) > 63
	if dividesByZero || shiftsTooFar {
		return 0, false
	}
	switch op {
	case ir.Add:
		return a + b, true
	case ir.Sub:
		return a - b, true
	case ir.Mul:
		return a * b, true
	case ir.Div:
		return a / b, true
	case ir.Mod:
		return a % b, true
	case ir.And:
		return a & b, true
	case ir.Or:
		return a | b, true
	case ir.Xor:
		return a ^ b, true
	case ir.Shl:
		return a << b, true
	case ir.Shr:
		return a >> b, true
	}
	return T(boolInt(compare(op, a, b))), true
}

func compare[T int64 | uint64](op ir.Operator, a, b T) bool {
	switch {
	case a < b:
		return op == ir.Lt || op == ir.Le || op == ir.Ne
	case a > b:
		return op == ir.Gt || op == ir.Ge || op == ir.Ne
	}
	return op == ir.Le || op == ir.Ge || op == ir.Eq
}

func boolInt(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// parseNumber reads a literal. One that is not a whole number has doubleType and no value.
func parseNumber(text string) (int64, *ctype) {
	digits := strings.TrimRight(text, "uUlL")
	suffix := text[len(digits):]
	n, err := strconv.ParseUint(strings.ReplaceAll(digits, "'", ""), 0, 64)
	if err != nil {
		return 0, doubleType
	}
	unsigned, size := strings.ContainsAny(suffix, "uU"), int64(4)
	staysSigned := !unsigned && digits[0] != '0' // as a decimal number does
	if strings.ContainsAny(suffix, "lL") || n > math.MaxUint32 || n > math.MaxInt32 && staysSigned {
		size = 8
	}
	return int64(n), integerType(size, unsigned || n>>(8*size-1) != 0)
}
