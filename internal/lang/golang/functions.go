package golang

import (
	"go/ast"
	"slices"
	"strconv"
	"strings"

	"assay/internal/ir"
)

// A function is the state of the function being lowered.
type function struct {
	// results are variables even where they have no names, for deferred calls to run after they are set.
	results []ir.Var
	// deferred calls run at exit, which every return leads to once there is one.
	deferred []savedCall
	exit     ir.Label
	// started are the goroutines so far. The first waiting of them may receive what is sent later.
	started []savedCall
	waiting int
	// panicked holds what recover returns, here or in the function around; 0 if neither recovers.
	panicked ir.Var
	labels   map[string]ir.Label
	iota     int64
	// branches counts the if, switch and loop statements around the current one.
	branches int
}

func (l *lowerer) function(fn *ir.Func, receiver *ast.Field, signature *ast.FuncType, body *ast.BlockStmt) ir.Value {
	outer := l.fn
	defer func() { l.fn = outer }()
	if signature.Results.NumFields() > 0 {
		fn.Result = l.typeName(signature.Results.List[0].Type)
	}
	return l.b.Func(fn, func() {
		l.fn = &function{exit: l.b.NewLabel(), panicked: outer.panicked}
		l.scoped(func() {
			if receiver != nil && len(receiver.Names) > 0 {
				l.bindParameter(receiver.Names[0].Name, receiver.Type, l.at(receiver).Self())
			}
			l.parameters(signature.Params)
			l.declareResults(signature.Results)
			if body != nil {
				l.body(body)
			}
		})
	})
}

// eachField visits every name in a list of parameters or results; a lone type has the name "".
func eachField(list *ast.FieldList, visit func(name string, typ ast.Expr, at ast.Node)) {
	if list == nil {
		return
	}
	for _, field := range list.List {
		if field.Names == nil {
			visit("", field.Type, field)
		}
		for _, name := range field.Names {
			visit(name.Name, field.Type, name)
		}
	}
}

func (l *lowerer) parameters(list *ast.FieldList) {
	eachField(list, func(name string, typ ast.Expr, at ast.Node) {
		decl := ir.ParamDecl{Name: name, Type: l.typeName(typ), Numeric: l.kindOf(typ).isNumeric(), Span: l.span(at)}
		if _, variadic := typ.(*ast.Ellipsis); variadic {
			decl.Kind = ir.Rest
		}
		l.bindParameter(name, typ, l.b.Param(decl))
	})
}

func (l *lowerer) bindParameter(name string, typ ast.Expr, value ir.Value) {
	if name == "" || name == "_" {
		return
	}
	if l.kindOf(typ).isCopied() {
		value = l.b.Unary(ir.Copy, value)
	}
	l.b.Set(l.declare(name, variable{typ: typ}), value)
}

func (l *lowerer) declareResults(list *ast.FieldList) {
	eachField(list, func(name string, typ ast.Expr, at ast.Node) {
		v := l.declare(name, variable{typ: typ})
		l.fn.results = append(l.fn.results, v)
		if name != "" {
			l.at(at)
			l.b.Set(v, l.zero(typ))
		}
	})
}

func (l *lowerer) body(body *ast.BlockStmt) {
	fn := l.fn
	if slices.ContainsFunc(body.List, l.recovers) {
		fn.panicked = l.b.NewVar("")
		l.b.Set(fn.panicked, ir.Null)
		l.b.Try(ir.Try{
			Body:    func() { l.statements(body.List) },
			Catches: []func(ir.Value){func(thrown ir.Value) { l.b.Set(fn.panicked, thrown) }},
		})
	} else {
		l.statements(body.List)
	}
	if !fn.hasEpilogue() {
		return
	}
	l.b.Place(fn.exit)
	for _, call := range fn.started[:fn.waiting] {
		l.resume(call)
	}
	for _, call := range slices.Backward(fn.deferred) {
		l.resume(call)
	}
	l.b.At(l.spanBetween(body.Rbrace, body.Rbrace+1)).Return(l.pack(l.currentResults()))
}

func (fn *function) hasEpilogue() bool { return len(fn.deferred)+fn.waiting > 0 }

// recovers reports whether a statement defers a function literal that calls recover.
func (l *lowerer) recovers(statement ast.Stmt) bool {
	deferred, ok := statement.(*ast.DeferStmt)
	return ok && strings.Contains(l.text(deferred.Call.Fun), "recover()")
}

func (l *lowerer) currentResults() []ir.Value {
	values := make([]ir.Value, len(l.fn.results))
	for i, v := range l.fn.results {
		values[i] = l.b.Get(v)
	}
	return values
}

func (l *lowerer) returnStatement(s *ast.ReturnStmt) {
	fn := l.fn
	var values []ir.Value
	switch {
	case len(s.Results) == 0:
		values = l.currentResults()
	case len(s.Results) == len(fn.results):
		values = make([]ir.Value, len(s.Results))
		for i, result := range s.Results {
			values[i] = l.result(result, l.variables[fn.results[i]].typ)
		}
	case fn.hasEpilogue():
		values = l.values(s.Results, len(fn.results))
	default: // another call's results, as they are
		values = []ir.Value{l.expr(s.Results[0])}
	}
	l.at(s)
	if !fn.hasEpilogue() {
		l.b.Return(l.pack(values))
		return
	}
	for i, v := range fn.results {
		l.b.Set(v, values[i])
	}
	l.b.Jump(fn.exit)
}

func (l *lowerer) result(e, typ ast.Expr) ir.Value {
	switch {
	case l.kindOf(typ) == boolKind:
		return l.condition(e)
	case lastName(typ) == "error" && l.isFailure(e):
		// Callers learn from a nil error only if the failing paths cannot return one.
		failure := l.expr(e)
		return l.at(e).Call(l.b.Global(builtin+"failure"), failure)
	}
	return l.expr(e)
}

// isFailure reports whether an error is surely not nil: it was just tested, or it is a sentinel.
func (l *lowerer) isFailure(e ast.Expr) bool {
	if p, name := l.memberOf(e); p != nil {
		return len(name) > len("err") && strings.EqualFold(name[:len("err")], "err")
	}
	if call, ok := e.(*ast.CallExpr); ok && len(call.Args) > 0 && strings.HasPrefix(lastName(call.Fun), "Wrap") {
		e = call.Args[0]
	}
	v := l.variableOf(e)
	return v != 0 && l.variables[v].isFailure
}

func (l *lowerer) resultKey(position int) ir.Value {
	return l.b.String("<" + strconv.Itoa(position) + ">")
}

// pack makes one value of a function's results.
func (l *lowerer) pack(results []ir.Value) ir.Value {
	switch len(results) {
	case 0:
		return ir.Null
	case 1:
		return results[0]
	}
	record := l.b.Alloc(ir.Record)
	for i, result := range results {
		l.b.Store(record, l.resultKey(i), result)
	}
	return record
}

// unpack takes a call's value apart into count results.
func (l *lowerer) unpack(packed ir.Value, count int) []ir.Value {
	results := make([]ir.Value, count)
	for i := range results {
		if i == 0 {
			results[i] = l.b.Binary(ir.MemberOrSelf, packed, l.resultKey(i))
		} else {
			results[i] = l.b.Load(packed, l.resultKey(i))
		}
	}
	return results
}
