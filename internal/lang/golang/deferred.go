package golang

import (
	"go/ast"
	"slices"

	"assay/internal/ir"
)

// A savedCall is a call whose operands have been evaluated, to be made later.
type savedCall struct {
	pendingCall
	// operands holds the target, then each argument.
	operands []ir.Var
}

func (l *lowerer) save(call pendingCall) savedCall {
	saved := savedCall{pendingCall: call}
	keep := func(value ir.Value) {
		v := l.b.NewVar("")
		l.b.Set(v, value)
		saved.operands = append(saved.operands, v)
	}
	keep(call.target)
	for _, arg := range call.args {
		keep(arg.Value)
	}
	return saved
}

func (l *lowerer) resume(saved savedCall) {
	call := saved.pendingCall
	call.target, call.args = l.b.Get(saved.operands[0]), slices.Clone(call.args)
	for i, v := range saved.operands[1:] {
		call.args[i].Value = l.b.Get(v)
	}
	l.emit(call)
}

func (l *lowerer) deferStatement(s *ast.DeferStmt) {
	if l.predeclared(s.Call.Fun) == "" { // a deferred close or delete takes nothing away from the rest
		l.fn.deferred = append(l.fn.deferred, l.save(l.prepare(s.Call)))
	}
}

// goStatement runs a goroutine where it starts, on a path of its own in case it never ends.
func (l *lowerer) goStatement(s *ast.GoStmt) {
	if l.predeclared(s.Call.Fun) != "" {
		return
	}
	call := l.prepare(s.Call)
	l.fn.started = append(l.fn.started, l.save(call))
	l.b.If(ir.None, func() { l.emit(call) }, nil)
}
