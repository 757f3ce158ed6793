package flow

import (
	"slices"
	"strings"

	"assay/internal/finding"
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
				all = append(all, o.fn.handle())
			case o.kind == classObject:
				all = append(all, p.hash(o.decl.Name))
			case o.kind == lazyObject && len(o.path) > 0:
				all = append(all, p.hash(o.path[len(o.path)-1]))
			case o.typ != nil:
				all = append(all, p.hash(o.typ.segment))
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
				all = append(all, p.hash(member))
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

func rootOf(name string) string {
	root, _, _ := strings.Cut(name, ".")
	return strings.TrimSuffix(root, "()")
}

// usedLibraries returns the top names that the program uses, or can be handed by one that it uses.
func (p *program) usedLibraries() map[*node]bool {
	used := map[*node]bool{}
	use := func(n *node) bool {
		for n != nil && n.parent != p.root {
			n = n.parent
		}
		fresh := !used[n]
		used[n] = true
		return fresh
	}
	for _, n := range [...]*node{p.anyType, p.textType, p.listType, p.mapType, p.bagType, p.regexType, p.funcType} {
		use(n)
	}
	for _, m := range p.modules {
		for _, name := range m.names {
			use(name.node)
		}
		for i := range m.functions {
			use(m.functions[i].modelled)
		}
	}
	for grew := true; grew; {
		grew = false
		for _, m := range p.Models.Models {
			if m.Selector == model.Param || slices.ContainsFunc(m.Names, func(name string) bool { return used[p.root.child(rootOf(name))] }) {
				for _, name := range namesUsedBy(m) {
					grew = use(p.root.child(rootOf(name))) || grew
				}
			}
		}
	}
	return used
}

// startsSomething reports whether a function that uses the model can have a
// finding with no help from its callers or callees.
func (p *program) startsSomething(m *model.Model) bool {
	if m.Flag != nil || m.Handler != nil || m.Alias != "" || m.Source&^weakKinds != 0 || m.Intrinsic == "render" ||
		m.Returns != "" && p.root.at(m.Returns).givesSources {
		return true
	}
	return m.Sink != nil && slices.ContainsFunc(p.sinkRules, func(rule *model.Rule) bool {
		evidence := rule.Parameters
		if m.Sink.Parameters != nil {
			evidence = *m.Sink.Parameters
		}
		return rule.Sink&m.Sink.Kind != 0 && (evidence != "" && (p.audit || evidence != finding.Forwarded) || rule.From&model.Error != 0)
	})
}

// triggers returns the names whose mention makes a function worth running, and those of methods that frameworks call.
func (p *program) triggers() (mentioned *nameSet, overridden []string) {
	mentioned = newNameSet(64)
	used := p.usedLibraries()
	p.sinkNames = map[string]model.Kinds{}
	for _, m := range p.Models.Models {
		for _, name := range m.Names {
			if m.Sink != nil && m.Selector == model.Call && strings.Contains(name, ".") && used[p.root.child(rootOf(name))] {
				p.sinkNames[p.memberName(lastSegment(name))] |= m.Sink.Kind
			}
		}
		if m.Selector == model.Param || m.Selector == model.Type || !p.startsSomething(m) {
			continue
		}
		for _, name := range m.Names {
			if m.Selector != model.Assign && !used[p.root.child(rootOf(name))] {
				continue
			}
			if m.Selector == model.Override {
				overridden = append(overridden, p.memberName(lastSegment(name)))
			} else {
				mentioned.add(p.hash(lastSegment(strings.TrimSuffix(strings.TrimSuffix(name, ".*"), "()"))))
			}
		}
	}
	slices.Sort(overridden)
	return mentioned, slices.Compact(overridden)
}

// isSeed reports whether a function is run in the first round.
func (fn *function) isSeed(mentioned *nameSet, overridden []string) bool {
	m := fn.module
	isModelled := func(note ir.Annotation) bool { return m.name(note.Name).node.has(model.Decorator) }
	if fn.Abstract && len(fn.Annotations) == 0 {
		return false
	}
	if fn.Func == m.file.Main || slices.ContainsFunc(fn.mentions, mentioned.has) || slices.ContainsFunc(fn.annotations(), isModelled) ||
		fn.mayOverride(overridden) {
		return true
	}
	return slices.ContainsFunc(fn.Params, func(param ir.ParamDecl) bool {
		if typ := m.name(param.Type).node; typ != nil && typ.givesSources {
			return true
		}
		return slices.ContainsFunc(param.Annotations, isModelled) || slices.ContainsFunc(m.program.params[param.Name], m.program.startsSomething)
	})
}

// annotations lists those of the function and of its class.
func (fn *function) annotations() []ir.Annotation {
	if fn.Class == nil || len(fn.Class.Annotations) == 0 {
		return fn.Annotations
	}
	return slices.Concat(fn.Annotations, fn.Class.Annotations)
}

func (fn *function) mayOverride(names []string) bool {
	if fn.Kind != ir.MethodFunc && fn.Kind != ir.StaticMethod || fn.class != nil && fn.class.object != nil && !fn.class.extendsLibrary {
		return false
	}
	return slices.ContainsFunc(names, func(name string) bool {
		prefix, isPattern := strings.CutSuffix(name, "*")
		return name == fn.name || isPattern && strings.HasPrefix(fn.name, prefix)
	})
}
