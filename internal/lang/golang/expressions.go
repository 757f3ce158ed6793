package golang

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"assay/internal/ir"
)

// expr lowers e, which may be nil.
func (l *lowerer) expr(e ast.Expr) ir.Value {
	switch e := e.(type) {
	case *ast.Ident:
		return l.identifier(e)
	case *ast.BasicLit:
		return l.literal(e)
	case *ast.ParenExpr:
		return l.expr(e.X)
	case *ast.SelectorExpr:
		return l.selector(e)
	case *ast.CallExpr:
		return l.call(e)
	case *ast.BinaryExpr:
		return l.binary(e)
	case *ast.UnaryExpr:
		return l.unary(e)
	case *ast.StarExpr:
		pointer := l.expr(e.X)
		return l.at(e).Load(pointer, ir.Deref)
	case *ast.IndexExpr:
		if l.declarationOf(e.X).isGeneric || l.kindOf(e.Index) > opaqueKind {
			return l.expr(e.X)
		}
		return l.element(e, l.expr(e.X), l.expr(e.Index))
	case *ast.IndexListExpr:
		return l.expr(e.X)
	case *ast.SliceExpr:
		return l.slice(e)
	case *ast.TypeAssertExpr:
		return l.convert(l.expr(e.X), e.Type)
	case *ast.CompositeLit:
		return l.composite(e, e.Type)
	case *ast.FuncLit:
		return l.function(&ir.Func{Span: l.span(e)}, nil, e.Type, e.Body)
	}
	return ir.None
}

func (l *lowerer) identifier(e *ast.Ident) ir.Value {
	if v := l.scope.Lookup(e.Name); v != 0 {
		value := l.at(e).Get(v)
		l.variables[v].holdsFixedBytes = false
		if known := l.variables[v]; known.isAddressed && l.kindOf(known.typ).isNumeric() {
			return l.b.Unary(ir.ToNumber, value) // whatever filled it through the pointer
		}
		return value
	}
	if p, name := l.memberOf(e); p != nil {
		return l.at(e).Name(l.memberName(p, name))
	}
	switch e.Name {
	case "nil":
		return ir.Null
	case "true":
		return ir.True
	case "false":
		return ir.False
	case "iota":
		return l.b.Int(l.fn.iota)
	}
	return ir.None
}

func (l *lowerer) literal(e *ast.BasicLit) ir.Value {
	if e.Kind == token.INT {
		if n, err := strconv.ParseInt(e.Value, 0, 64); err == nil {
			return l.b.Int(n)
		}
	} else if text, err := strconv.Unquote(e.Value); err == nil {
		return l.b.String(text)
	}
	return ir.None
}

func (l *lowerer) selector(e *ast.SelectorExpr) ir.Value {
	if p, name := l.importedMember(e); p != nil {
		return l.at(e).Name(l.memberName(p, name))
	}
	holder := l.expr(e.X)
	return l.asField(l.b.At(l.memberSpan(e, e.End())).Field(holder, e.Sel.Name), e.X, e.Sel.Name)
}

// asField keeps text out of a field that is declared a number or a bool, even in generated code that is not scanned.
func (l *lowerer) asField(value ir.Value, holder ast.Expr, name string) ir.Value {
	typ := l.typeOf(holder)
	if typ == nil {
		return value
	}
	declared, kind := l.declarationOf(baseType(typ)), l.kindOf(l.fieldType(typ, name))
	switch {
	case kind == numberKind || slices.Contains(declared.numbers, name):
		return l.b.Unary(ir.ToNumber, value)
	case kind == boolKind || slices.Contains(declared.booleans, name):
		return l.b.Unary(ir.ToBool, value)
	}
	return value
}

func (l *lowerer) element(e *ast.IndexExpr, container, key ir.Value) ir.Value {
	return l.typed(l.at(e).Load(container, key), l.typeOf(e))
}

func (l *lowerer) slice(e *ast.SliceExpr) ir.Value {
	whole := l.expr(e.X)
	if e.Low == nil && e.High == nil {
		return whole
	}
	if helper := l.tailHelper(e); helper != "" {
		return l.at(e).Call(l.b.Global(helper), whole)
	}
	operands := []ir.Value{whole, l.b.Int(0)}
	if e.Low != nil {
		operands[1] = l.expr(e.Low)
	}
	if e.High != nil {
		operands = append(operands, l.expr(e.High))
	}
	return l.at(e).Call(l.b.Global(builtin+"reslice"), operands...)
}

// tailHelper returns the standard function that does what name[strings.LastIndex(name, "/")+1:] or the like does, or "".
func (l *lowerer) tailHelper(e *ast.SliceExpr) string {
	start, skipsMark := e.Low, false
	if sum, ok := start.(*ast.BinaryExpr); ok && sum.Op == token.ADD && isInteger(sum.Y) {
		start, skipsMark = sum.X, true
	}
	search, ok := start.(*ast.CallExpr)
	if !ok || len(search.Args) != 2 || !strings.HasPrefix(lastName(search.Fun), "LastIndex") || l.text(search.Args[0]) != l.text(e.X) {
		return ""
	}
	switch mark := strings.Trim(l.text(search.Args[1]), `"'`); {
	case mark == ".":
		return "path.Ext"
	case mark == "/" && skipsMark:
		return "path.Base"
	}
	return ""
}

// condition lowers a boolean. A table that gives true for a key has that key.
func (l *lowerer) condition(e ast.Expr) ir.Value {
	lookup, ok := ast.Unparen(e).(*ast.IndexExpr)
	if !ok {
		return l.expr(e)
	}
	table, key := l.expr(lookup.X), l.expr(lookup.Index)
	if key.IsConst() {
		return l.at(e).Load(table, key)
	}
	return l.b.AndThen(l.at(e).Binary(ir.In, key, table), func() ir.Value { return l.b.Load(table, key) })
}

func (l *lowerer) unary(e *ast.UnaryExpr) ir.Value {
	switch e.Op {
	case token.AND:
		return l.address(e.X)
	case token.NOT:
		return l.b.Unary(ir.Not, l.condition(e.X))
	case token.SUB:
		return l.b.Unary(ir.Neg, l.expr(e.X))
	case token.XOR:
		return l.b.Unary(ir.Complement, l.expr(e.X))
	case token.ARROW:
		channel := l.expr(e.X)
		return l.typed(l.at(e).Load(channel, ir.AnyElement), l.elementType(l.typeOf(e.X)))
	default:
		return l.expr(e.X)
	}
}

var operators = [...]ir.Operator{
	token.ADD: ir.Add, token.SUB: ir.Sub, token.MUL: ir.Mul, token.QUO: ir.Div, token.REM: ir.Mod,
	token.AND: ir.And, token.OR: ir.Or, token.XOR: ir.Xor, token.SHL: ir.Shl, token.SHR: ir.Shr, token.AND_NOT: ir.And,
	token.EQL: ir.Eq, token.NEQ: ir.Ne, token.LSS: ir.Lt, token.LEQ: ir.Le, token.GTR: ir.Gt, token.GEQ: ir.Ge,
}

func (l *lowerer) binary(e *ast.BinaryExpr) ir.Value {
	switch e.Op {
	case token.LAND:
		return l.b.AndThen(l.condition(e.X), func() ir.Value { return l.condition(e.Y) })
	case token.LOR:
		return l.b.OrElse(l.condition(e.X), func() ir.Value { return l.condition(e.Y) })
	case token.EQL, token.NEQ:
		if first, ok := e.X.(*ast.IndexExpr); ok && isCharacter(e.Y) && isZero(first.Index) {
			return l.startsWith(e, first.X)
		}
	default:
	}
	op, left, right := operators[e.Op], l.expr(e.X), l.expr(e.Y)
	// Finding the start of a long chain at each link would take quadratic time.
	start := e.OpPos
	if _, isChain := e.X.(*ast.BinaryExpr); !isChain {
		start = e.X.Pos()
	}
	l.b.At(l.spanBetween(start, e.Y.End()))
	switch {
	case e.Op == token.AND_NOT:
		right = l.b.Unary(ir.Complement, right)
	case op == ir.Add && (isCharacter(e.X) || isCharacter(e.Y)): // a sum, though characters are lowered as text
		return l.b.Unknown(left, right)
	case op == ir.Add && isInteger(e.Y) && l.typeOf(e.X) == nil: // a sum, though the other operand's type is out of view
		left = l.b.Unary(ir.ToNumber, left)
	case right == ir.Null && l.hasObjectForNil(e.X):
		return ir.None
	}
	return l.b.Binary(op, left, right)
}

// startsWith lowers text[0] == 'c' as the test of a prefix, which speaks for the whole text.
func (l *lowerer) startsWith(e *ast.BinaryExpr, text ast.Expr) ir.Value {
	whole, prefix := l.expr(text), l.expr(e.Y)
	starts := l.at(e).Call(l.b.Global("strings.HasPrefix"), whole, prefix)
	if e.Op == token.NEQ {
		return l.b.Unary(ir.Not, starts)
	}
	return starts
}

func isZero(e ast.Expr) bool {
	literal, ok := e.(*ast.BasicLit)
	return ok && literal.Value == "0"
}

func isInteger(e ast.Expr) bool {
	literal, ok := e.(*ast.BasicLit)
	return ok && literal.Kind == token.INT
}

func isCharacter(e ast.Expr) bool {
	literal, ok := e.(*ast.BasicLit)
	return ok && literal.Kind == token.CHAR
}

// hasObjectForNil reports whether the zero value of an expression's type is lowered as an empty object.
func (l *lowerer) hasObjectForNil(e ast.Expr) bool {
	kind := l.kindOf(l.typeOf(e))
	return kind == sliceKind || kind == mapKind || kind == opaqueKind
}

// convert lowers a conversion or a type assertion.
func (l *lowerer) convert(value ir.Value, typ ast.Expr) ir.Value {
	switch l.kindOf(typ) {
	case textKind:
		if value.IsConst() {
			return value
		}
		return l.b.Unary(ir.ToText, value)
	case numberKind:
		return l.b.Unary(ir.ToNumber, value)
	case boolKind:
		return l.b.Unary(ir.ToBool, value)
	default:
		return l.typed(value, typ)
	}
}
