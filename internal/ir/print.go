package ir

import (
	"fmt"
	"strconv"
	"strings"
)

var (
	opcodeNames = strings.Fields(`nop param self name globals caught phi unknown get set address op concat
		typed alloc load store pointer closure class call jump branch maythrow return throw`)
	subNames = map[Opcode][]string{
		Op: strings.Fields(`add sub mul div floordiv mod pow and or xor shl shr eq ne lt le gt ge in instanceof
			memberorself not neg complement length tonumber tobool totext copy await haselements iterate`),
		Alloc: strings.Fields("record list map bag stack static"),
		Store: strings.Fields("assign extend spread delete"),
		Call:  strings.Fields("plain method super construct decorate include"),
	}
)

// String prints every function in SSA form.
func (f *File) String() string {
	var out strings.Builder
	for _, fn := range f.Funcs {
		fmt.Fprintf(&out, "func #%d %s\n", fn.Index, fn.Name)
		fn = fn.SSA()
		for index, block := range fn.Blocks {
			fmt.Fprintf(&out, " b%d: from %v to %v\n", index, block.Preds, block.Succs)
			for _, run := range [][2]int32{{block.FirstPhi, block.EndPhi}, {block.First, block.End}} {
				for i := run[0]; i < run[1]; i++ {
					if fn.Instrs[i].Code != Nop {
						fmt.Fprintf(&out, "  v%d = %s\n", i, fn.describe(&fn.Instrs[i]))
					}
				}
			}
		}
	}
	return out.String()
}

func (f *Func) describe(in *Instr) string {
	words := []string{opcodeNames[in.Code]}
	if names := subNames[in.Code]; names != nil {
		words = append(words, names[in.Sub])
	}
	switch in.Code {
	case Param:
		words = append(words, f.Params[in.A].Name)
	case Name:
		words = append(words, fmt.Sprint(f.File.Names[in.A]))
	case Typed:
		words = append(words, fmt.Sprint(f.File.Names[in.B]))
	case Get, Set, Address:
		words = append(words, f.File.Vars[in.A].Name)
	case Closure, Class:
		words = append(words, fmt.Sprintf("#%d", in.A))
	}
	for _, v := range f.Uses(in) {
		words = append(words, f.File.describe(v))
	}
	return strings.Join(words, " ")
}

// Uses lists the values that an instruction reads.
func (f *Func) Uses(in *Instr) []Value {
	if in.Code == Phi || in.Code == Unknown || in.Code == Concat {
		return f.Operands(in)
	}
	var values []Value
	for _, operand := range in.direct() {
		if operand != nil {
			values = append(values, *operand)
		}
	}
	if in.Code == Call {
		for _, arg := range f.Args(in) {
			values = append(values, arg.Value)
		}
	}
	return values
}

func (f *File) describe(v Value) string {
	if v == None {
		return "_"
	}
	if !v.IsConst() {
		return fmt.Sprintf("v%d", v)
	}
	switch c := f.Const(v); c.Kind {
	case NullConst:
		return "null"
	case BoolConst:
		return strconv.FormatBool(c.Int != 0)
	case IntConst:
		return strconv.FormatInt(c.Int, 10)
	case KeyConst:
		return c.Text
	default:
		return strconv.Quote(c.Text)
	}
}

// Validate checks what a front end can get wrong: a value used outside its
// function or before it exists, or a variable used outside its owner.
func (f *File) Validate() error {
	for _, fn := range f.Funcs {
		for i := range fn.Instrs {
			in := &fn.Instrs[i]
			for _, v := range fn.Uses(in) {
				if int(v) >= i || int(-v) > len(f.Consts) {
					return fmt.Errorf("%s: %s: v%d uses a value from elsewhere", f.Path, fn.Name, i)
				}
			}
			if (in.Code == Get || in.Code == Set || in.Code == Address) && !fn.Within(f.Vars[in.A].Owner) {
				return fmt.Errorf("%s: %s: variable %q is not in scope", f.Path, fn.Name, f.Vars[in.A].Name)
			}
		}
	}
	return nil
}

// Within reports whether f is outer or is nested in it.
func (f *Func) Within(outer *Func) bool {
	for ; f != nil; f = f.Parent {
		if f == outer {
			return true
		}
	}
	return false
}
