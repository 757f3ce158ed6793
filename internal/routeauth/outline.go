package routeauth

import (
	"strings"

	"assay/internal/finding"
	"assay/internal/ir"
)

// An expr is a value of a function's IR, before SSA. The zero expr is nothing.
type expr struct {
	fn    *ir.Func
	value ir.Value
}

// A member is an argument with its keyword, or an element with its key. The key may be empty.
type member struct {
	key string
	expr
}

func (e expr) instr() *ir.Instr {
	if e.value <= 0 {
		return &ir.Instr{}
	}
	return &e.fn.Instrs[e.value]
}

func (e expr) isCall() bool { return e.instr().Code == ir.Call }

// decorates reports the applying of a decorator.
func (e expr) decorates() bool { return e.isCall() && ir.CallMode(e.instr().Sub) == ir.Decorate }

// subject is a call's receiver or callee, or what a member is read from.
func (e expr) subject() expr { return expr{e.fn, e.instr().A} }

func (e expr) text() (string, bool) {
	if e.value.IsConst() && e.fn.File.Const(e.value).Kind == ir.StringConst {
		return e.fn.File.Text(e.value)
	}
	return "", false
}

// method is the name in a call of the form subject.method().
func (e expr) method() string {
	name, _ := expr{e.fn, e.instr().B}.text()
	return name
}

func (e expr) function() *ir.Func {
	if in := e.instr(); in.Code == ir.Closure {
		return e.fn.File.Funcs[in.A]
	}
	return nil
}

// args leaves out those that are spread.
func (e expr) args() []member {
	var args []member
	for _, arg := range e.fn.Args(e.instr()) {
		if !arg.Spread {
			keyword, _ := e.fn.File.Text(arg.Keyword)
			args = append(args, member{keyword, expr{e.fn, arg.Value}})
		}
	}
	return args
}

// firstText is a call's first argument, if that is a string.
func (e expr) firstText() (string, bool) {
	if args := e.args(); len(args) > 0 && args[0].key == "" {
		return args[0].text()
	}
	return "", false
}

// spelling is the dotted name of a variable, a member or what a call calls.
func (e expr) spelling() string {
	switch in := e.instr(); in.Code {
	case ir.Get:
		return e.fn.File.Vars[in.A].Name
	case ir.Param:
		return e.fn.Params[in.A].Name
	case ir.Name:
		return lastName(e.fn.File.Names[in.A][0].Name)
	case ir.Typed, ir.Op:
		return e.subject().spelling()
	case ir.Load, ir.Call:
		if e.subject().isCall() && e.method() != "" {
			return e.method()
		}
		return strings.Trim(e.subject().spelling()+"."+e.method(), ".")
	default:
		return ""
	}
}

func lastName(dotted string) string { return dotted[strings.LastIndexAny(dotted, ".@")+1:] }

// An identity is the same for each mention of one variable or field.
type identity struct {
	variable ir.Var
	spelling string
}

// identity is zero for a value with no name.
func (e expr) identity() identity {
	switch in := e.instr(); in.Code {
	case ir.Get:
		return identity{variable: ir.Var(in.A)}
	case ir.Name, ir.Load:
		return identity{spelling: e.spelling()}
	default:
		return identity{}
	}
}

// An outline links the values of one file to where they are used.
type outline struct {
	calls     map[finding.Location]expr
	functions map[finding.Location]*ir.Func
	// closures and classes give the value of each declaration.
	closures map[*ir.Func]expr
	classes  map[string]expr
	assigned map[identity]expr
	members  map[expr][]member
	// chained gives the method call on a call's result, and passedTo the call that takes a value.
	chained, passedTo map[expr]expr
	isDecorator       map[expr]bool
	hooks             []expr
}

func newOutline(file *ir.File) *outline {
	o := &outline{
		calls: map[finding.Location]expr{}, functions: map[finding.Location]*ir.Func{},
		closures: map[*ir.Func]expr{}, classes: map[string]expr{}, assigned: map[identity]expr{},
		members: map[expr][]member{}, chained: map[expr]expr{}, passedTo: map[expr]expr{}, isDecorator: map[expr]bool{},
	}
	for _, fn := range file.Funcs {
		o.functions[file.Locate(fn.Span)] = fn
		for i := 1; i < len(fn.Instrs); i++ {
			o.add(expr{fn, ir.Value(i)})
		}
	}
	return o
}

func (o *outline) add(e expr) {
	switch in := e.instr(); in.Code {
	case ir.Closure:
		o.closures[e.function()] = e
	case ir.Class:
		o.classes[e.fn.File.Classes[in.A].Name] = e
	case ir.Set:
		o.assigned[identity{variable: ir.Var(in.A)}] = expr{e.fn, in.B}
	case ir.Store:
		owner := e.subject()
		if class := o.assigned[owner.identity()]; class.instr().Code == ir.Class {
			owner = class
		}
		if code := owner.instr().Code; code == ir.Alloc || code == ir.Class {
			o.members[owner] = append(o.members[owner], member{e.method(), expr{e.fn, in.C}})
		}
	case ir.Call:
		o.addCall(e)
	default:
	}
}

func (o *outline) addCall(call expr) {
	if call.decorates() {
		o.isDecorator[call.subject()] = true
	} else {
		o.calls[call.fn.File.Locate(call.instr().Span)] = call
	}
	if call.subject().isCall() && call.method() != "" {
		o.chained[call.subject()] = call
	}
	for _, arg := range call.fn.Args(call.instr()) {
		if arg.Value > 0 {
			o.passedTo[expr{call.fn, arg.Value}] = call
		}
	}
	if isHook(call) {
		o.hooks = append(o.hooks, call)
	}
}

// decorators lists those of a function or class, the innermost first.
func (o *outline) decorators(declaration expr) []expr {
	var decorators []expr
	for call := o.passedTo[declaration]; call.decorates(); call = o.passedTo[call] {
		decorators = append(decorators, call.subject())
	}
	return decorators
}

// decorated is the function or class below a stack of decorators.
func decorated(e expr) expr {
	for e.decorates() && len(e.args()) > 0 {
		e = e.args()[0].expr
	}
	return e
}
