package golang

import (
	"go/ast"
	"go/token"
	"strings"

	"assay/internal/ir"
)

// profiler is the package that adds its routes to the default server when it is imported.
const profiler = "net/http/pprof"

// A pendingCall has its operands lowered, and is yet to be made.
type pendingCall struct {
	mode        ir.CallMode
	target, key ir.Value
	args        []ir.Arg
	span        ir.Span
}

func (l *lowerer) emit(call pendingCall) ir.Value {
	return l.b.At(call.span).CallAs(call.mode, call.target, call.key, call.args)
}

func (l *lowerer) isConversion(e *ast.CallExpr) bool {
	return len(e.Args) == 1 && l.kindOf(e.Fun) != notAType && !l.isLibraryName(e.Fun)
}

func (l *lowerer) call(e *ast.CallExpr) ir.Value {
	if l.isConversion(e) {
		value := l.expr(e.Args[0])
		l.at(e)
		return l.convert(value, e.Fun)
	}
	if name := l.predeclared(e.Fun); name != "" {
		return l.builtinCall(name, e)
	}
	if result, ok := l.standardCall(e); ok {
		return result
	}
	vector, isFixed := l.fixedVector(e)
	call := l.prepare(e)
	if isFixed {
		call.args[len(call.args)-len(e.Args)+1].Value = vector
	}
	if body, ok := l.inlineTemplate(e); ok {
		call.args = append(call.args, ir.Arg{Value: body})
	}
	result := l.emit(call)
	if getter, ok := e.Fun.(*ast.SelectorExpr); ok && len(e.Args) == 0 && strings.HasPrefix(getter.Sel.Name, "Get") {
		return l.asField(result, getter.X, strings.TrimPrefix(getter.Sel.Name, "Get"))
	}
	return result
}

func (l *lowerer) prepare(e *ast.CallExpr) pendingCall {
	callee := ast.Unparen(e.Fun)
	if l.isLibraryName(callee) { // a library's table of functions is rarer than its generic functions
		callee = withoutArguments(callee)
	}
	p, name := l.memberOf(callee)
	if method, ok := callee.(*ast.SelectorExpr); ok && p == nil {
		return l.prepareMethod(e, method)
	}
	if p != nil && len(e.Args) > 1 {
		if call, ok := l.prepareWrite(e, p, name); ok {
			return call
		}
	}
	target := l.expr(callee)
	if l.servesProfiles && name == "ListenAndServe" && l.isPackage(p, "net/http") {
		target = l.b.Global(profiler + "." + name)
	}
	return pendingCall{mode: ir.Plain, target: target, args: l.arguments(e, e.Args), span: l.span(e)}
}

func (l *lowerer) prepareMethod(e *ast.CallExpr, method *ast.SelectorExpr) pendingCall {
	call := pendingCall{mode: ir.Method, target: l.expr(method.X), key: l.b.String(method.Sel.Name)}
	call.args, call.span = l.arguments(e, e.Args), l.memberSpan(method, e.End())
	// A named string, slice or function is lowered as the plain value, so its declared type finds the method.
	if typ := baseType(l.typeOf(method.X)); l.kindOf(typ).lacksClass() {
		if p, name := l.memberOf(typ); p != nil {
			call.args = append([]ir.Arg{{Value: call.target}}, call.args...)
			call.mode, call.key = ir.Plain, ir.None
			call.target = l.b.Name(l.memberName(p, name+"."+method.Sel.Name))
		}
	}
	return call
}

// prepareWrite lowers the standard functions that only call a writer's Write
// as that call, so that it is the writer which decides what the text does.
func (l *lowerer) prepareWrite(e *ast.CallExpr, p *pkg, name string) (pendingCall, bool) {
	prints := strings.HasPrefix(name, "Fprint") && l.isPackage(p, "fmt")
	if !prints && (name != "WriteString" || !l.isPackage(p, "io")) {
		return pendingCall{}, false
	}
	call := pendingCall{mode: ir.Method, target: l.expr(e.Args[0]), key: l.b.String("Write"), span: l.span(e)}
	call.args = l.arguments(e, e.Args[1:])
	if prints {
		format := l.at(e).Global("fmt.S" + name[1:])
		call.args = []ir.Arg{{Value: l.b.CallAs(ir.Plain, format, ir.None, call.args)}}
	}
	return call, true
}

// memberSpan starts at the member's name if its holder began on an earlier line.
func (l *lowerer) memberSpan(e *ast.SelectorExpr, end token.Pos) ir.Span {
	if lead := l.spanBetween(e.Pos(), e.Sel.Pos()); strings.Contains(l.b.File.Source[lead.Start:lead.End], "\n") {
		return l.spanBetween(e.Sel.Pos(), end)
	}
	return l.spanBetween(e.Pos(), end)
}

// arguments lowers the last arguments of a call, or all of them.
func (l *lowerer) arguments(e *ast.CallExpr, list []ast.Expr) []ir.Arg {
	count := len(list)
	if count == 1 {
		if inner, ok := list[0].(*ast.CallExpr); ok { // f(g()) passes all of g's results
			count = max(1, l.declarationOf(withoutArguments(inner.Fun)).results)
		}
	}
	args := make([]ir.Arg, count)
	if count > len(list) {
		for i, value := range l.several(list[0], count) {
			args[i].Value = value
		}
		return args
	}
	for i, arg := range list {
		args[i] = ir.Arg{Value: l.expr(arg), Spread: e.Ellipsis.IsValid() && i == count-1}
	}
	return args
}

func (l *lowerer) builtinCall(name string, e *ast.CallExpr) ir.Value {
	switch {
	case name == "recover" && l.fn.panicked != 0:
		return l.at(e).Get(l.fn.panicked)
	case len(e.Args) == 0:
		return ir.None
	case name == "make":
		return l.make(e)
	case name == "new":
		return l.new(e.Args[0])
	}
	args := l.arguments(e, e.Args)
	switch first := args[0].Value; {
	case name == "len":
		return l.at(e).Unary(ir.Length, first)
	case name == "append":
		return l.append(e, args)
	case name == "panic":
		l.at(e).Throw(first)
		return ir.None
	case name == "delete" && len(args) == 2:
		l.at(e).StoreAs(ir.Delete, first, args[1].Value, ir.None)
		return ir.None
	}
	return l.at(e).CallAs(ir.Plain, l.b.Global(builtin+name), ir.None, args)
}

func (l *lowerer) make(e *ast.CallExpr) ir.Value {
	l.at(e)
	switch l.kindOf(e.Args[0]) {
	case mapKind:
		return l.b.Alloc(ir.Map)
	case channelKind: // other goroutines may send at any time
		channel := l.b.Alloc(ir.Bag)
		l.b.Store(channel, ir.AnyElement, ir.None)
		return channel
	case sliceKind:
		if len(e.Args) > 1 && isZero(e.Args[1]) {
			return l.b.Alloc(ir.List)
		}
		return l.filledList()
	default:
		return l.zero(e.Args[0])
	}
}

// new lowers new(T), and the new(value) of Go 1.26.
func (l *lowerer) new(operand ast.Expr) ir.Value {
	var value ir.Value
	switch l.kindOf(operand) {
	case structKind, opaqueKind:
		return l.zero(operand)
	case notAType:
		value = l.expr(operand)
	default:
		value = l.zero(operand)
	}
	v := l.b.NewVar("")
	l.at(operand).Set(v, value)
	return l.b.Address(v)
}

func (l *lowerer) append(e *ast.CallExpr, args []ir.Arg) ir.Value {
	list := l.at(e).Alloc(ir.List)
	for i, arg := range args {
		if i == 0 || arg.Spread {
			l.b.StoreAs(ir.Spread, list, ir.None, arg.Value)
		} else {
			l.b.Store(list, ir.Append, arg.Value)
		}
	}
	return list
}
