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
	object         *object
	subclasses     []*object
	extendsLibrary bool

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
func (a *analysis) ancestry(class *object, buffer []*object) []*object {
	line := append(buffer, class)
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
	for _, ancestor := range a.ancestry(o.class, nil) {
		if ancestor.typ != nil {
			types = append(types, ancestor.typ)
		}
	}
	return types
}

func (a *analysis) findInClass(class *object, k key, c *call) member {
	var buffer [maxAncestors]*object
	return a.findAmong(a.ancestry(class, buffer[:0]), k, c)
}

func (a *analysis) findAmong(ancestors []*object, k key, c *call) member {
	var library, abstract member
	for _, ancestor := range ancestors {
		if n := ancestor.typ.member(k.name); n != nil && library.node == nil {
			library.node = n
		}
		v := a.classMember(ancestor, k)
		if all := v; v != nil && a.program.Traits.Overloads {
			if v = a.overload(v, c); v == nil && c != nil && abstract.value == nil && slices.ContainsFunc(all.refs, isFunction) {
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

func (a *analysis) findInInstance(o *object, base *value, k key, c *call) member {
	m := a.findInClass(o.class, k, c)
	if c == nil && (!m.found() || a.program.Traits.Overloads || a.program.Traits.SeparateMethods) {
		if declared, owner := a.fieldDecl(o.class, k.name); declared != nil && (m.value == nil || m.value == unknown || a.program.Traits.SeparateMethods) {
			return member{value: a.declaredField(o, k, a.decodedField(orUnknown(a.read(o).rest).taints, k, declared, owner), base)}
		}
	}
	if c == nil && m.value != nil && len(base.taints) > 0 && !slices.ContainsFunc(m.value.refs, isFunction) {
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
	var buffer [maxAncestors]*object
	for _, ancestor := range a.ancestry(of, buffer[:0]) {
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
			methods = join(methods, a.bind(f.value.refs[0], o.value, nil).value)
		}
	}
	return methods
}

// typed applies a declared type to a value of which nothing better is known.
func (a *analysis) typed(v *value, m *module, typ ir.NameID) *value {
	if typ != 0 && len(v.taints) > 0 && a.program.Traits.Overloads && a.isNumericType(m, typ) {
		v = v.withTaints(a.transform(v.taints, hashStart, numeric))
	}
	if typ == 0 || !v.open || m.name(typ).node == nil || m.name(typ).node == a.program.textType {
		return v
	}
	if len(v.refs) > 1 || len(v.refs) == 1 && (v.refs[0].frozen || v.refs[0].class != nil || v.refs[0].kind != dataObject) {
		return v
	}
	types := a.global(m, typ).refs
	if len(types) == 0 {
		return v
	}
	if len(v.refs) == 1 { // a cast may narrow a library type
		if o, to := v.refs[0], types[0]; to.kind == nameObject && !o.isContainer() && len(to.typ.children) > 0 && !o.typ.is(to.typ) {
			o.typ = to.typ
		}
		return v
	}
	isClean := func(m *model.Model) bool { return m.Selector == model.Type && m.Clean }
	if types[0].kind == classObject || types[0].typ != nil && slices.ContainsFunc(types[0].typ.models, isClean) { // the project's own errors say what it means them to
		v = v.withTaints(slices.DeleteFunc(slices.Clone(v.taints), func(t *taint) bool { return t.kinds == model.Error }))
	}
	if o := a.someInstance(types[0]); o != nil {
		return v.withRef(o)
	}
	return v
}

// someInstance makes an instance that was built out of view.
func (a *analysis) someInstance(of *object) *object {
	if of.kind != nameObject && of.kind != classObject && of.kind != closureObject {
		return nil
	}
	o := a.newData(ir.Record)
	o.partial, o.initial.stale = true, true
	if of.kind == nameObject {
		o.typ = of.typ
		return o
	}
	o.class = of
	if a.mode == entryMode && of.kind == classObject && of.decl.object == of {
		o.initial = a.program.templateOf(of.decl)
	}
	return o
}

// templateOf returns what a class's constructor leaves in an instance, whatever its arguments.
func (p *program) templateOf(c *class) *contents {
	c.templateOnce.Do(func() {
		c.template = noContents // stands if the run fails
		a := p.newAnalysis(templateMode, c.module)
		a.frame = &frame{fn: &c.module.functions[0], env: c.module.env, closure: a.newObject(closureObject, &behaviour{})}
		var built *value
		a.surviving(func() *value {
			built = a.construct(c.object, &call{anyArity: true, rest: unknown, restKeywords: unknown})
			return built
		})
		a.freeze()
		if len(built.refs) == 1 {
			c.template = built.refs[0].initial
		}
	})
	return c.template
}

// construct makes an instance of a project class, or of a function used as one.
func (a *analysis) construct(class *object, c *call) *value {
	o := a.newData(ir.Record)
	o.class = class
	init := *c
	init.self, init.mode, init.constructs, init.resultDropped = o.value, ir.Method, true, false
	if class.kind == closureObject {
		if result := a.callClosure(class, &init); len(result.refs) > 0 {
			return result
		}
		return o.value
	}
	ancestors := a.ancestry(class, nil)
	for _, ancestor := range slices.Backward(ancestors) {
		if fields := a.classMember(ancestor, key{name: ir.FieldInit}); fields != nil {
			a.surviving(func() *value { return a.callValue(fields, &call{self: o.value}) })
		}
	}
	a.initialise(ancestors, &init)
	return o.value
}

// initialise runs the nearest constructor on c.self, or does what a missing one would.
func (a *analysis) initialise(ancestors []*object, c *call) {
	if m := a.findAmong(ancestors, key{name: ir.Constructor}, c); m.value != nil {
		a.callValue(m.value, c)
		return
	}
	args := c.args
	for _, ancestor := range slices.Backward(ancestors) {
		if ancestor.kind == nameObject && ancestor.typ.has(model.Call) {
			library := *c
			library.node = ancestor.typ
			made := a.surviving(func() *value { return a.applyModels(ancestor.typ.models, model.Call, &library) })
			if len(made.refs) == 1 && made.refs[0].kind == dataObject && len(a.read(made.refs[0]).fields) > 0 {
				a.spread(c.self, made.refs[0].value)
			}
		}
		for i := 0; ancestor.kind == classObject && i < len(ancestor.decl.Fields) && len(args) > 0; i++ {
			a.put(c.self, textValue(ancestor.decl.Fields[i].Name), args[0], true)
			args = args[1:]
		}
	}
	if slices.ContainsFunc(ancestors, func(o *object) bool { return o.kind == nameObject && o.typ.isNumeric() }) {
		return // an enumeration picks one of its members, and keeps nothing of the argument
	}
	for _, kw := range c.keywords {
		a.put(c.self, textValue(kw.name), kw.value, true)
	}
	a.absorbInto(c.self, a.mixture(append(slices.Clip(args), orUnknown(c.rest), orUnknown(c.restKeywords))))
}

// absorbInto makes objects hold tainted data in no particular place.
func (a *analysis) absorbInto(target, v *value) {
	for _, o := range target.refs {
		if len(v.taints) > 0 && o.kind == dataObject {
			c := a.write(o)
			c.rest = join(c.rest, tainted(v.taints))
		}
	}
}

// overload keeps the methods that best fit a call; with no call, what is not a method. Nil if none is left.
func (a *analysis) overload(v *value, c *call) *value {
	var best []*object
	bestScore, methods := 0, 0
	for _, o := range v.refs {
		isMethod := o.kind == closureObject && o.fn.Kind != ir.Lambda
		score := 0
		if isMethod {
			methods++
		}
		switch {
		case c == nil && !isMethod:
			score = 1
		case c != nil && isMethod:
			score = a.fit(o.fn, c, len(v.refs) > 1)
		}
		if score > bestScore {
			best, bestScore = best[:0], score
		}
		if score == bestScore && score > 0 {
			best = append(best, o)
		}
	}
	switch {
	case methods == 0 && c == nil:
		return v
	case c == nil:
		if len(best)+len(v.consts)+len(v.taints) == 0 {
			return nil
		}
		rest := v.clone()
		rest.refs = best
		return rest
	case len(best) == 0:
		return nil
	case c.anyArity:
		return best[0].value
	}
	return &value{refs: best}
}

// fit scores how well a function's parameters suit a call; 0 is not at all.
func (a *analysis) fit(fn *function, c *call, byType bool) int {
	count, variadic := len(fn.Params), len(fn.Params) > 0 && fn.Params[len(fn.Params)-1].Kind == ir.Rest
	switch {
	case c.anyArity:
		return 1 + count
	case variadic && len(c.args) >= count-1:
		return 1
	case len(c.args) < count && (fn.Params[len(c.args)].Default != ir.None || len(c.keywords) > 0 || c.rest != nil):
		return 1
	case len(c.args) != count:
		return 0
	}
	score := 100
	for i := 0; i < count && byType; i++ {
		param, arg := &fn.Params[i], c.args[i]
		want := fn.module.name(param.Type).node
		_, safety := arg.summary()
		isNumber := arg.isConst() && arg.consts[0].Kind <= ir.IntConst || len(arg.taints) > 0 && safety.Lacks.Has(model.Letters)
		switch {
		case len(arg.refs) > 0 && want != nil && a.isInstance(arg.refs[0], a.global(fn.module, param.Type)):
			score += 2
		case len(arg.refs) > 0 && (param.Numeric || want == a.program.textType):
			score--
		case len(arg.refs) > 0 || arg == unknown:
		case isNumber && param.Numeric, !isNumber && want == a.program.textType:
			score++
		}
	}
	return score
}

func (a *analysis) isInstance(o *object, of *value) bool {
	for _, class := range of.refs {
		if class.kind == nameObject && slices.ContainsFunc(a.libraryTypes(o), func(n *node) bool { return n.is(class.typ) }) {
			return true
		}
		if o.class != nil && slices.Contains(a.ancestry(o.class, nil), class) {
			return true
		}
	}
	return false
}

// isNumericType reports whether a framework that fills in a value of the type leaves no free text in it.
func (a *analysis) isNumericType(m *module, typ ir.NameID) bool {
	n := m.name(typ).node
	if n == nil || len(n.symbols) == 0 {
		return n.isNumeric()
	}
	return slices.ContainsFunc(a.global(m, typ).refs, func(o *object) bool {
		return o.kind == classObject && slices.ContainsFunc(a.ancestry(o, nil), func(base *object) bool { return base.typ.isNumeric() })
	})
}
