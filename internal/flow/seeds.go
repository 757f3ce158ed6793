package flow

import (
	"slices"
	"strings"
	"unicode"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/model"
)

// triggers says which functions the first round runs.
type triggers struct {
	// libraries maps the hash of a member's name to the top names under which a
	// model of it starts something. It counts only in a file that uses one of them.
	libraries map[nameHash][]*node
	// guesses is the same for sinks that count only in a file with text of their look.
	guesses map[nameHash][]string
	hashes  *nameSet
	// sources holds the names of operations that bring untrusted data or register a handler.
	sources *nameSet
	// askCallers holds the names of operations at which a parameter may be a flaw.
	askCallers *nameSet
	// leadsTo maps a top name to the others whose types its models hand out.
	leadsTo map[*node][]*node
	// always holds the top names that need no import.
	always []*node
	// overridden holds the names of methods that frameworks call.
	overridden []string
}

// top returns the library that a name belongs to: its first segment or, where
// code must name the types that it uses, its type.
func (p *program) top(n *node) *node {
	var typ *node
	for ; n != nil && n.parent != nil; n = n.parent {
		if p.Traits.Overloads && n.segment != "" && unicode.IsUpper(rune(n.segment[0])) || typ == nil && n.parent == p.root {
			typ = n
		}
	}
	return typ
}

func (p *program) topOf(name string) *node { return p.top(p.root.at(name)) }

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func (p *program) newTriggers() *triggers {
	t := &triggers{libraries: map[nameHash][]*node{}, guesses: map[nameHash][]string{}, hashes: newNameSet(16), sources: newNameSet(16), askCallers: newNameSet(16), leadsTo: map[*node][]*node{}}
	for _, n := range [...]*node{p.anyType, p.textType, p.listType, p.mapType, p.bagType, p.regexType, p.funcType} {
		t.always = appendNew(t.always, p.top(n))
	}
	p.sinkNames = map[string]model.Kinds{}
	for _, m := range p.Models.Models {
		if m.Selector == model.Param {
			continue
		}
		// A handler's own types do not count: it is run because it is registered.
		starts, used := p.startsSomething(m), append([]string{m.Returns, m.Alias}, m.Extends...)
		for _, name := range m.Names {
			top, member := p.topOf(name), lastSegment(strings.TrimSuffix(strings.TrimSuffix(name, ".*"), "()"))
			if m.Selector == model.Assign {
				top = p.anyType
			}
			for i := 0; i < len(used) && top != p.anyType; i++ {
				if used[i] != "" {
					t.leadsTo[top] = appendNew(t.leadsTo[top], p.topOf(used[i]))
				}
			}
			if m.Sink != nil && m.Selector == model.Call && strings.Contains(name, ".") {
				p.sinkNames[p.memberName(member)] |= m.Sink.Kind
			}
			if starts && (m.Sink == nil && m.Flag == nil || m.Source != 0 || m.Handler != nil) {
				t.sources.add(p.hash(member))
			}
			if starts && (m.Sink != nil && m.Handler == nil || m.Flag != nil && m.When != nil || m.Alias != "" || m.Intrinsic == "render") {
				t.askCallers.add(p.hash(member))
			}
			if h := p.hash(member); m.Selector == model.Override {
				t.overridden = appendNew(t.overridden, p.memberName(lastSegment(name)))
			} else if starts && top == p.anyType && m.Sink != nil && m.Sink.Guess != "" {
				t.hashes.add(h)
				t.guesses[h] = appendNew(t.guesses[h], m.Sink.Guess)
			} else if starts && (m.Selector != model.Decorator || m.File == nil) {
				if p.Traits.Overloads && m.Source&model.Remote != 0 {
					top = p.anyType // the request may be in an inherited field
				}
				t.hashes.add(h)
				t.libraries[h] = appendNew(t.libraries[h], top)
			}
		}
	}
	return t
}

// usedBy returns the top names that a module uses, or can be handed by one that it uses.
func (t *triggers) usedBy(m *module) map[*node]bool {
	used := map[*node]bool{}
	var use func(top *node)
	use = func(top *node) {
		if !used[top] {
			used[top] = true
			for _, next := range t.leadsTo[top] {
				use(next)
			}
		}
	}
	for _, top := range t.always {
		used[top] = true
	}
	for _, top := range m.heldTypes {
		use(top)
	}
	for _, name := range m.names {
		use(m.program.top(name.node))
	}
	return used
}

// startsSomething reports whether a function that uses the model can have a
// finding with no help from its callers or callees.
func (p *program) startsSomething(m *model.Model) bool {
	if m.Flag != nil || m.Handler != nil || m.Alias != "" || m.Source&^weakKinds != 0 || m.Intrinsic == "render" ||
		m.Returns != "" && (p.root.at(m.Returns).givesSources || p.root.at(m.Returns).takesHandlers) {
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

// hasTextLike reports whether one of the module's strings has the look that a guess asks for.
func (m *module) hasTextLike(guess string) bool {
	has, known := m.textLike[guess]
	if !known {
		has = slices.ContainsFunc(m.file.Consts, func(c ir.Const) bool {
			// The space stands for text that the program adds in front or behind.
			return strings.ContainsAny(c.Text, " <[(") && guesses[guess].MatchString(" "+c.Text+" ")
		})
		if m.textLike == nil {
			m.textLike = map[string]bool{}
		}
		m.textLike[guess] = has
	}
	return has
}

// isSeed reports whether a function is run in the first round.
func (fn *function) isSeed(t *triggers, used map[*node]bool) bool {
	m := fn.module
	isModelled := func(note ir.Annotation) bool {
		n := m.name(note.Name).node
		return n.has(model.Decorator) && slices.ContainsFunc(n.models, func(d *model.Model) bool { return d.File == nil || d.File.MatchString(m.file.Path) })
	}
	isTrigger := func(name nameHash) bool {
		return t.hashes.has(name) && (!m.tracedOnly || t.sources.has(name)) && (slices.ContainsFunc(t.libraries[name], func(top *node) bool { return used[top] }) ||
			slices.ContainsFunc(t.guesses[name], m.hasTextLike))
	}
	if fn.Abstract && len(fn.Annotations) == 0 {
		return false
	}
	if fn.Func == m.file.Main || slices.ContainsFunc(fn.mentions, isTrigger) || slices.ContainsFunc(fn.annotations(), isModelled) ||
		fn.mayOverride(t.overridden) {
		return true
	}
	return slices.ContainsFunc(fn.Params, func(param ir.ParamDecl) bool {
		if typ := m.name(param.Type).node; typ != nil && typ.givesSources {
			return true
		}
		return slices.ContainsFunc(param.Annotations, isModelled) || slices.ContainsFunc(fn.paramModels(&param), m.program.startsSomething)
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
