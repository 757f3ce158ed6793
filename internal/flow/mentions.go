package flow

import (
	"slices"
	"strings"

	"assay/internal/ir"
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
		name = strings.ToLower(name)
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

// indexMentions lists what each function mentions, and returns the fields that the module reassigns.
func (m *module) indexMentions() (reassigned []nameHash) {
	p, file := m.program, m.file
	var all []nameHash
	// Through an alias, a function mentions whatever the variable turned out to hold.
	mentionHeld := func(cell *object) {
		if cell.initial.rest == nil {
			return
		}
		for _, o := range cell.initial.rest.refs {
			switch {
			case o.kind == closureObject:
				if all = append(all, o.fn.handle()); o.fn.modelled != nil {
					m.heldTypes = appendNew(m.heldTypes, p.top(o.fn.modelled))
				}
			case o.kind == classObject:
				all = append(all, p.hash(o.decl.Name))
			case o.kind == lazyObject && len(o.path) > 0:
				all = append(all, p.hash(o.path[len(o.path)-1]))
			case o.typ != nil:
				all, m.heldTypes = append(all, p.hash(o.typ.segment)), appendNew(m.heldTypes, p.top(o.typ))
				if o.typ.module != nil { // a library that is itself under scan
					m.heldTypes = appendNew(m.heldTypes, p.root.child(o.typ.segment))
				}
			}
		}
	}
	for i := range m.functions {
		fn, start := &m.functions[i], len(all)
		for j := range fn.Instrs {
			switch in := &fn.Instrs[j]; in.Code {
			case ir.Load, ir.Call, ir.Store, ir.Pointer:
				member, ok := file.Text(in.B)
				if !ok || in.Code == ir.Store && in.C > 0 && fn.Instrs[in.C].Code == ir.Closure && fn.runsOnce() {
					continue
				}
				if all = append(all, p.hash(member)); in.Code == ir.Call && len(fn.Args(in)) == 1 {
					if key, ok := file.Text(fn.Args(in)[0].Value); ok { // a getter reads what others leave under its key
						all = append(all, p.hash(key))
					}
				}
				if in.Code >= ir.Store && in.Code != ir.Call && !fn.isConstructor && !fn.runsOnce() && (in.A <= 0 || fn.Instrs[in.A].Code != ir.Alloc) {
					reassigned = append(reassigned, all[len(all)-1])
				}
			case ir.Name:
				all = append(all, p.hash(lastSegment(file.Names[in.A][0].Name)))
				if n := m.names[in.A].node; n != nil {
					if all = append(all, p.hash(n.segment)); len(n.symbols) == 1 && n.symbols[0].module.env != nil {
						s := n.symbols[0]
						mentionHeld(s.module.env.cells[s.module.cellIndex[s.variable]])
					}
				}
			case ir.Get, ir.Set:
				decl := &file.Vars[in.A]
				if in.Code == ir.Get && decl.Cell || in.Code == ir.Set && p.assigns[decl.Name] != nil {
					all = append(all, p.hash(decl.Name))
				}
				if in.Code == ir.Get && decl.Cell && decl.Owner.Index == 0 && m.env != nil {
					mentionHeld(m.env.cells[m.cellIndex[in.A]])
				}
			default:
			}
		}
		fn.mentions = slices.Clip(all[start:])
	}
	return reassigned
}
