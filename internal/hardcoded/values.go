package hardcoded

import (
	"cmp"
	"slices"
	"strings"

	"assay/internal/ir"
)

// This file reads what a value of the IR is, and what it is called.

func (r *codeReader) instr(v ir.Value) *ir.Instr {
	if v <= 0 {
		return nil
	}
	return &r.fn.Instrs[v]
}

// literalOf finds the string that a value is, is converted from, or falls back to.
func (r *codeReader) literalOf(v ir.Value, at ir.Span, hops int) (literal, bool) {
	if text, ok := r.file.Text(v); ok {
		return literal{text, at}, len(text) > 2
	}
	in := r.instr(v)
	if in == nil || hops == maxHops {
		return literal{}, false
	}
	switch {
	case in.Code == ir.Get:
		value, ok := r.assigned[ir.Var(in.A)]
		return value, ok
	case in.Code == ir.Typed, in.Code == ir.Op && (ir.Operator(in.Sub) == ir.Copy || ir.Operator(in.Sub) == ir.ToText):
		return r.literalOf(in.A, at, hops+1)
	case in.Code != ir.Call:
		return literal{}, false
	}
	name, args := strings.ToLower(r.calleeName(in)), r.fn.Args(in)
	switch {
	case lookups.Has(name) && len(args) == 2:
		return r.literalOf(args[1].Value, in.Span, hops+1)
	case !conversions.Has(name):
		return literal{}, false
	case len(args) > 0 && name != "getbytes" && name != "encode":
		return r.literalOf(args[0].Value, in.Span, hops+1)
	}
	return r.literalOf(in.A, at, hops+1)
}

// nameOf gives the name under which a value was read: a variable, a member, a key or a getter.
func (r *codeReader) nameOf(v ir.Value, hops int) string {
	in := r.instr(v)
	if in == nil || hops == maxHops {
		return ""
	}
	switch in.Code {
	case ir.Get:
		return r.file.Vars[in.A].Name
	case ir.Param:
		return r.fn.Params[in.A].Name
	case ir.Name:
		global := r.file.Names[in.A][0]
		return cmp.Or(global.Name, global.Import)
	case ir.Typed, ir.Op:
		return r.nameOf(in.A, hops+1)
	case ir.Load:
		key, _ := r.file.Text(in.B)
		return key
	case ir.Call:
		if args := r.fn.Args(in); len(args) > 0 {
			key, _ := r.file.Text(args[0].Value)
			return key
		}
		return r.calleeName(in)
	default:
		return ""
	}
}

func (r *codeReader) calleeName(call *ir.Instr) string {
	if method, ok := r.file.Text(call.B); ok {
		return method
	}
	if in := r.instr(call.A); in != nil && in.Code == ir.Call {
		return ""
	}
	name := r.nameOf(call.A, 0)
	return name[strings.LastIndexAny(name, ".:@")+1:]
}

// belongsTo reports whether a call's receiver or module has owner in its name.
func (r *codeReader) belongsTo(call *ir.Instr, owner string) bool {
	name := r.nameOf(call.A, 0)
	switch in := r.instr(call.A); {
	case in != nil && in.Code == ir.Name:
		name += r.file.Names[in.A][0].Import
	case ir.CallMode(call.Sub) == ir.Plain: // a function taken out of its module
		return slices.ContainsFunc(r.file.Names[1:], func(names []ir.Global) bool { return strings.Contains(names[0].Import, owner) }) || owner == ""
	}
	return strings.Contains(strings.ToLower(name), owner)
}
