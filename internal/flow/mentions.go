package flow

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/model"
)

// A nameHash stands for the last segment of a name. The names that a function
// mentions decide whether it is worth running; a collision only costs a run.
type nameHash uint32

// A nameSet is a set of name hashes, with rare false members.
type nameSet struct{ bits []uint64 }

// newNameSet sizes a set for a program of that many files.
func newNameSet(files int) *nameSet {
	words := 256
	for words < 64*files && words < 1<<17 {
		words *= 2
	}
	return &nameSet{make([]uint64, words)}
}

func (s *nameSet) add(h nameHash) { s.bits[int(h/64)&(len(s.bits)-1)] |= 1 << (h % 64) }

func (s *nameSet) has(h nameHash) bool { return s.bits[int(h/64)&(len(s.bits)-1)]&(1<<(h%64)) != 0 }

func (p *program) hash(name string) nameHash {
	if p.Traits.FoldCase {
		var buffer [32]byte // a string this short is made on the stack
		return nameHash(hashStart.with(string(appendLower(buffer[:0], name))))
	}
	return nameHash(hashStart.with(name))
}

// handle is the name by which other functions mention this one.
func (fn *function) handle() nameHash {
	switch p := fn.module.program; {
	case fn.isConstructor && fn.Class != nil:
		return p.hash(fn.Class.Name)
	case fn.name == "":
		return p.hash(fn.File.Path) + nameHash(fn.Index)
	default:
		return p.hash(fn.name)
	}
}

// written is how a function mentions a member that it only writes, so that a search for readers or callers passes it by.
func (h nameHash) written() nameHash { return ^h }

// A mentionIndexer lists what the functions of one module mention.
type mentionIndexer struct {
	*module
	all []nameHash
	// reassigned holds the fields that are written after construction.
	reassigned []nameHash
}

// indexMentions lists what each function mentions, and returns the fields that the module reassigns.
func (m *module) indexMentions() (reassigned []nameHash) {
	x := &mentionIndexer{module: m}
	ends := make([]int, len(m.functions))
	for i := range m.functions {
		fn, start := &m.functions[i], len(x.all)
		for j := range fn.Instrs {
			x.instruction(fn, &fn.Instrs[j])
			fn.storesOutside = fn.storesOutside || fn.isStoreOutside(&fn.Instrs[j])
		}
		slices.Sort(x.all[start:])
		x.all = x.all[:start+len(slices.Compact(x.all[start:]))]
		fn.readsRows = slices.ContainsFunc(x.all[start:], m.program.rowReaders.has)
		ends[i] = len(x.all)
	}
	start := 0
	for i, end := range ends {
		m.functions[i].mentions, start = x.all[start:end:end], end
	}
	return x.reassigned
}

func (fn *function) doesMention(name nameHash) bool {
	_, found := slices.BinarySearch(fn.mentions, name)
	return found
}

func (x *mentionIndexer) add(name string) { x.all = append(x.all, x.program.hash(name)) }

func (x *mentionIndexer) instruction(fn *function, in *ir.Instr) {
	switch in.Code {
	case ir.Load, ir.Call, ir.Store, ir.Pointer:
		if member, ok := x.file.Text(in.B); ok {
			x.member(fn, in, member)
		}
	case ir.Name:
		x.global(ir.NameID(in.A))
	case ir.Get:
		if decl := &x.file.Vars[in.A]; decl.Cell {
			if x.add(decl.Name); decl.Owner.Index == 0 {
				x.heldBy(symbol{x.module, ir.Var(in.A)})
			}
		}
	case ir.Set:
		if name := x.file.Vars[in.A].Name; x.program.assigns[name] != nil {
			x.add(name)
		}
	default:
	}
}

func (x *mentionIndexer) member(fn *function, in *ir.Instr, member string) {
	name := x.program.hash(member)
	isWrite := in.Code == ir.Store || in.Code == ir.Pointer
	if isWrite && !fn.isConstructor && !fn.runsOnce() && !fn.isMadeBy(ir.Alloc, in.A) {
		x.reassigned = append(x.reassigned, name)
	}
	switch {
	case in.Code != ir.Store:
		x.all = append(x.all, name)
	case fn.runsOnce() && fn.isMadeBy(ir.Closure, in.C): // it declares a method
	default:
		x.all = append(x.all, name.written())
	}
	if in.Code == ir.Call && len(fn.Args(in)) == 1 {
		if key, ok := x.file.Text(fn.Args(in)[0].Value); ok { // a getter reads what others leave under its key
			x.add(key)
		}
	}
}

// isMadeBy reports whether an operand is the result of an instruction of that kind.
func (fn *function) isMadeBy(code ir.Opcode, operand ir.Value) bool {
	return operand > 0 && fn.Instrs[operand].Code == code
}

func (x *mentionIndexer) global(id ir.NameID) {
	x.add(lastSegment(x.file.Names[id][0].Name))
	if n := x.names[id].node; n != nil {
		if x.add(n.segment); len(n.symbols) == 1 {
			x.heldBy(n.symbols[0])
		}
	}
}

// heldBy mentions whatever a top-level variable turned out to hold, as an alias does.
func (x *mentionIndexer) heldBy(s symbol) {
	p := x.program
	for _, o := range orUnknown(s.initialValue()).refs {
		switch {
		case o.kind == closureObject:
			if x.all = append(x.all, o.fn.handle()); o.fn.modelled != nil {
				x.heldTypes = appendNew(x.heldTypes, p.top(o.fn.modelled))
			}
		case o.kind == classObject:
			x.add(o.decl.Name)
		case o.kind == lazyObject && len(o.path) > 0:
			x.add(o.path[len(o.path)-1])
		case o.typ != nil:
			x.add(o.typ.segment)
			x.heldTypes = appendNew(x.heldTypes, p.top(o.typ))
			if o.typ.module != nil { // a library that is itself under scan
				x.heldTypes = appendNew(x.heldTypes, p.root.child(o.typ.segment))
			}
		}
	}
}

// isStoreOutside reports whether an instruction may write what outlives the call.
func (fn *function) isStoreOutside(in *ir.Instr) bool {
	switch in.Code {
	case ir.Store:
		return !fn.isMadeBy(ir.Alloc, in.A)
	case ir.Set:
		return fn.File.Vars[in.A].Shared
	case ir.Call:
		return ir.CallMode(in.Sub) == ir.Method && fn.fillsSharedContainer(in)
	default:
		return false
	}
}

// fillsSharedContainer reports whether a method call is one, such as push, that stores into an outer variable's container.
func (fn *function) fillsSharedContainer(in *ir.Instr) bool {
	if !fn.isMadeBy(ir.Get, in.A) || !fn.File.Vars[fn.Instrs[in.A].A].Cell {
		return false
	}
	name, _ := fn.File.Text(in.B)
	p := fn.module.program
	return slices.ContainsFunc([]*node{p.listType.member(name), p.mapType.member(name), p.bagType.member(name)}, func(n *node) bool {
		return n != nil && slices.ContainsFunc(n.models, func(m *model.Model) bool {
			return slices.ContainsFunc(m.Flows, func(flow model.Flow) bool { return flow.To.Root == model.Self })
		})
	})
}
