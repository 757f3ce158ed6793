package flow

import (
	"slices"
	"sync"

	"assay/internal/ir"
	"assay/internal/model"
)

// maxImplementations is how many bodies one call may dispatch to.
const maxImplementations = 8

// A class is a declared class.
type class struct {
	*ir.ClassDecl
	module *module
	// object is the class as its module's initialiser made it, if it did.
	object *object
	// line is that object's ancestry, once every initialiser has run.
	line           []*object
	subclasses     []*object
	extendsLibrary bool

	// implementers caches, for a structural interface, the bodies of each method by its name.
	implementers sync.Map

	templateOnce sync.Once
	template     *contents
}

func (a *analysis) makeClass(decl *class) *value {
	if a.mode == entryMode && decl.object != nil && a.frame.fn.runsOnce() {
		// Only the frozen class has a template and known subclasses; the stores that follow repeat its own.
		return decl.object.value
	}
	o := a.newObject(classObject, &behaviour{decl: decl})
	if a.mode == initMode && decl.module == a.module && decl.object == nil {
		decl.object = o
	}
	return o.value
}

const maxAncestors = 24

// ancestry lists a class and its bases, nearest first. Library bases are name objects.
func (a *analysis) ancestry(class *object) []*object {
	if class.kind == classObject && class.frozen && class.decl.object == class && class.decl.line != nil {
		return class.decl.line
	}
	line := append(make([]*object, 0, 4), class)
	for i := 0; i < len(line); i++ {
		if line[i].kind == nameObject {
			continue
		}
		var bases []*object
		if v := a.read(line[i]).get(basesKey); v != nil {
			bases = a.settle(v).refs
		}
		if line[i].class != nil { // a prototype that is itself an instance
			bases = append(slices.Clip(bases), line[i].class)
		}
		for _, base := range bases {
			if base.kind != lazyObject && len(line) < maxAncestors && !slices.Contains(line, base) {
				line = append(line, base)
			}
		}
	}
	return line
}

// libraryTypes lists the library types that an object is an instance of.
func (a *analysis) libraryTypes(o *object) []*node {
	if o.typ != nil {
		return o.typ.alone[:]
	}
	if o.class == nil {
		return nil
	}
	var types []*node
	for _, ancestor := range a.ancestry(o.class) {
		if ancestor.typ != nil {
			types = append(types, ancestor.typ)
		}
	}
	return types
}

func (a *analysis) findInClass(class *object, k key, c *call) member {
	return a.findAmong(a.ancestry(class), k, c)
}

func (a *analysis) findAmong(ancestors []*object, k key, c *call) member {
	var library, abstract member
	for _, ancestor := range ancestors {
		if n := ancestor.typ.member(k.name); n != nil && library.node == nil {
			library.node = n
		}
		v := a.classMember(ancestor, k)
		if all := v; v != nil && a.program.Traits.Overloads {
			if v = a.overload(v, c); v == nil && c != nil && abstract.value == nil && all.mayBeFunction() {
				abstract = member{value: all, inherited: true} // serves if nothing fits better
			}
		}
		if v == nil {
			continue
		}
		if !v.isAbstract() {
			return member{value: v, inherited: true}
		}
		if abstract.value == nil {
			abstract = member{value: v, inherited: true}
		}
	}
	if library.node != nil {
		return library
	}
	return abstract
}

func (v *value) isAbstract() bool {
	return len(v.refs) == 1 && v.refs[0].kind == closureObject && v.refs[0].fn.Abstract
}

func (a *analysis) classMember(class *object, k key) *value {
	if class.kind == nameObject {
		return nil
	}
	if v := a.ownMember(class, k); v != nil {
		return v
	}
	if class.kind == classObject && class.decl.Global != "" {
		if n := a.program.root.at(class.decl.Global).member(k.name); n != nil && len(n.symbols) > 0 {
			return a.symbolValue(n, class.decl.module)
		}
	}
	return nil
}

// keepsMethodsApart reports whether a field and a method may share a name.
func (p *program) keepsMethodsApart() bool { return p.Traits.Overloads || p.Traits.SeparateMethods }

func (a *analysis) findInInstance(o *object, base *value, k key, c *call) member {
	m := a.findInClass(o.class, k, c)
	if c == nil && (!m.found() || a.program.keepsMethodsApart()) {
		classHasNone := m.value == nil || m.value == unknown || a.program.Traits.SeparateMethods
		if declared, owner := a.fieldDecl(o.class, k.name); declared != nil && classHasNone {
			part := a.decodedField(orUnknown(a.read(o).rest).taints, k, declared, owner)
			return member{value: a.declaredField(o, k, part, base)}
		}
	}
	if c == nil && m.value != nil && len(base.taints) > 0 && !m.value.mayBeFunction() {
		if declared, _ := a.fieldDecl(o.class, k.name); declared != nil { // the class holds only a default
			return member{value: a.declaredField(o, k, unknown, base)}
		}
	}
	if m.found() || o.class.kind != classObject || !a.nest() {
		return m
	}
	defer a.unnest()
	for _, f := range o.class.decl.Fields {
		if !f.Embedded {
			continue
		}
		inner := a.through(a.loadKey(base, keyNamed(f.Name)))
		for _, part := range inner.refs {
			if m = a.find(part, inner, k, c); m.found() {
				if m.self == nil {
					m.self = inner
				}
				return m
			}
		}
	}
	return member{}
}

func (a *analysis) fieldDecl(of *object, name string) (*ir.Field, *class) {
	for _, ancestor := range a.ancestry(of) {
		if ancestor.kind != classObject {
			continue
		}
		for i := range ancestor.decl.Fields {
			if f := &ancestor.decl.Fields[i]; f.Name == name {
				return f, ancestor.decl
			}
		}
	}
	return nil, nil
}

// declaredField gives an unknown field its declared type, and keeps the object for later reads.
// If a framework built the instance from untrusted data, the field holds part of it.
func (a *analysis) declaredField(o *object, k key, v, base *value) *value {
	f, owner := a.fieldDecl(o.class, k.name)
	if len(base.taints) > 0 && o.partial && a.read(o).get(k) == o.initial.get(k) {
		part := a.decodedField(base.taints, k, f, owner)
		v = v.withTaints(joinTaints(v.taints, part.taints))
	}
	if f == nil {
		return v
	}
	typed := a.typed(v, owner.module, f.Type)
	if len(typed.refs) > len(v.refs) {
		a.putKey(o, k, typed, true)
	}
	return typed
}

// decodedField is the part of untrusted data that a framework puts in a field, which may be undeclared.
func (a *analysis) decodedField(whole []*taint, k key, f *ir.Field, owner *class) *value {
	part := tainted(a.project(whole, k.identity(), k.name))
	switch {
	case f == nil || f.Type == 0 || len(whole) == 0:
	case a.isNumericType(owner.module, f.Type):
		return a.asNumber(hashStart, part)
	case owner.module.name(f.Type).node == a.program.textType:
		return tainted(mapTaints(part.taints, func(t *taint) { t.safety.Lacks |= model.Structure }))
	}
	return part
}

// methodsOf joins an instance's methods, for a call by a computed name.
func (a *analysis) methodsOf(o *object) *value {
	var methods *value
	for _, f := range a.read(o.class).fields {
		if len(f.value.refs) == 1 && f.value.refs[0].kind == closureObject && f.key.name != "" && f.key.name[0] != '<' {
			if methods != nil && len(methods.refs) == maxRefs {
				return methods.opened()
			}
			methods = join(methods, a.bind(f.value.refs[0], o.value, nil).value)
		}
	}
	return methods
}
