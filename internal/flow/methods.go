package flow

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/model"
)

func (a *analysis) callComputed(receiver, names *value, c *call) *value {
	if !names.isConst() {
		c.self = receiver
		return a.callValue(a.load(receiver, names), c)
	}
	return a.either(len(names.consts), func(i int) *value {
		return a.callMethod(receiver, a.program.memberName(constText(names.consts[i])), c)
	})
}

func (a *analysis) callMethod(receiver *value, name string, template *call) *value {
	receiver = a.through(receiver)
	if class, ok := receiver.text(); ok && a.program.Traits.CallableText {
		receiver = a.lookUpClass(class)
	}
	count := len(receiver.refs)
	if count == 0 || count == 1 && receiver.refs[0].kind == dataObject && receiver.refs[0].partial &&
		receiver.refs[0].class == nil && receiver.refs[0].typ == nil && a.read(receiver.refs[0]).get(keyNamed(name)) == nil {
		c := a.copyOf(template)
		c.name, c.self = name, receiver
		return a.callUntyped(c)
	}
	// A value that may also be tainted text has that text's methods too.
	alsoText := len(receiver.taints) > 0 && receiver.refs[0].isContainer() && a.program.textType.member(name) != nil
	if alsoText {
		count++
	}
	return a.either(count, func(i int) *value {
		c := a.copyOf(template)
		c.name, c.self = name, receiver
		if i == len(receiver.refs) {
			c.self = tainted(receiver.taints)
			return a.callUntyped(c)
		}
		if count > 1 {
			c.self = receiver.withRef(receiver.refs[i])
		}
		return a.callOn(receiver.refs[i], c)
	})
}

// callOn calls the method c.name of one object.
func (a *analysis) callOn(o *object, c *call) *value {
	k := keyNamed(c.name)
	m := a.find(o, c.self, k, c)
	if a.state == nil {
		return unknown
	}
	if o.partial && o.class != nil && o.class.kind == classObject {
		if overrides := a.overrides(o, k, c); len(overrides) > 0 {
			if m.value != nil && !m.value.isAbstract() {
				overrides = append(overrides, m)
			}
			return a.either(len(overrides), func(i int) *value { return a.callMember(overrides[i], o, a.copyOf(c)) })
		}
	}
	if m.found() {
		return a.callMember(m, o, c)
	}
	if o.kind == closureObject || o.kind == setterObject || o.kind == nameObject && o.typ.has(model.Call) {
		if n := a.program.funcType.member(c.name); n != nil {
			return a.callNode(n, c)
		}
		if a.program.Traits.Overloads && o.kind != nameObject { // a lambda is any interface's one method
			c.self = nil
			return a.callValue(o.value, c)
		}
	}
	if class := classOf(o); class != nil {
		if m := a.findInClass(class, missingMethodKey, nil); m.value != nil {
			return a.callValue(m.value, &call{self: c.self, args: []*value{textValue(c.name), a.newList(c.args...)}})
		}
	}
	if held := a.read(o).rest; held != nil && held.mayBeFunction() {
		return a.callValue(held, c)
	}
	if o.partial && o.class != nil {
		if declared, _ := a.fieldDecl(o.class, c.name); declared != nil {
			if result := a.callField(c); result != nil {
				return result
			}
		}
	}
	if len(c.self.taints) > 0 && o.class == nil && !o.isContainer() {
		c.self = c.self.opened()
		return a.callUntyped(c)
	}
	if n := a.program.anyType.member(c.name); n != nil && !o.isContainer() {
		return a.callNode(n, c)
	}
	return a.callUnknown(c)
}

func classOf(o *object) *object {
	if o.kind == classObject {
		return o
	}
	return o.class
}

// overrides lists the methods that an instance of unknown subclass may run instead of its class's own.
func (a *analysis) overrides(o *object, k key, c *call) []member {
	decl := o.class.decl
	if a.mode != entryMode {
		return nil
	}
	var found []member
	if decl.Structural {
		for _, fn := range a.implementations(o.class, k.name, c) {
			found = append(found, member{value: fn.closure.value, self: a.receiverFor(fn.closure, c.self)})
		}
		return found
	}
	if len(decl.subclasses) > 8*maxImplementations {
		return nil
	}
	for _, sub := range decl.subclasses {
		v := a.classMember(sub, k)
		if v != nil && a.program.Traits.Overloads {
			v = a.overload(v, c)
		}
		if v == nil {
			continue
		}
		if len(found) == maxImplementations {
			return nil
		}
		found = append(found, member{value: v, self: c.self.withRef(a.someInstance(sub))})
	}
	return found
}

func (a *analysis) callMember(m member, o *object, c *call) *value {
	if m.self != nil {
		c.self = m.self
	}
	switch {
	case m.node != nil && (len(m.node.symbols) > 0 || m.node.has(model.Value)) && !m.node.has(model.Call):
		callee := a.nodeValue(m.node, c.self, a.frame.fn.module)
		c.self, c.mode = nil, ir.Plain
		return a.callValue(callee, c)
	case m.node != nil:
		return a.callNode(m.node, c)
	case slices.ContainsFunc(m.value.refs, func(f *object) bool { return f.kind == closureObject && f.fn.Kind == ir.Getter }):
		return a.callValue(a.memberValue(m, c.self, o), c)
	}
	if a.program.Traits.ExplicitSelf && len(m.value.refs) > 0 && m.value.refs[0].kind == closureObject {
		switch kind := m.value.refs[0].fn.Kind; {
		case kind == ir.MethodFunc && o.kind == classObject:
			c.self = nil
		case kind <= ir.Lambda && m.inherited && o.kind == dataObject: // such as a decorator's wrapper
			c.args, c.instr = append([]*value{c.self}, c.args...), nil
		}
	}
	return a.callValue(m.value, c)
}

func (a *analysis) callSuper(f *frame, c *call) *value {
	c.self, c.mode, c.instr = f.self, ir.Method, nil
	var bases []*object
	if home := a.homeOf(f.closure); home != nil {
		bases = a.basesAfter(home, f.self)
	}
	if c.name == ir.Constructor {
		a.initialise(bases, c)
		return unknown
	}
	if m := a.findAmong(bases, keyNamed(c.name), c); m.node != nil {
		return a.callNode(m.node, c)
	} else if m.value != nil {
		return a.callValue(m.value, c)
	}
	return a.callUnknown(c)
}

// basesAfter lists where a super call looks: in the class's bases and then,
// as a mixin expects, in those that follow it among the receiver's own.
func (a *analysis) basesAfter(home *object, self *value) []*object {
	bases := slices.Clip(a.ancestry(home)[1:])
	if !a.program.Traits.ExplicitSelf || len(self.refs) != 1 || self.refs[0].class == nil {
		return bases
	}
	line := a.ancestry(self.refs[0].class)
	if position := slices.Index(line, home); position >= 0 {
		for _, later := range line[position+1:] {
			bases = appendNew(bases, later)
		}
	}
	return bases
}

// homeOf returns the class that declares a method, or nil.
func (a *analysis) homeOf(method *object) *object {
	switch fn := method.fn; {
	case method.home != nil || fn == nil:
		return method.home
	case fn.Owner != 0:
		if owner := a.global(fn.module, fn.Owner); len(owner.refs) > 0 && owner.refs[0].kind == classObject {
			return owner.refs[0]
		}
	case fn.class != nil && (a.mode != initMode || fn.module == a.module):
		return fn.class.object
	}
	return nil
}

// receiverFor makes a receiver for a method that is called on something unknown.
func (a *analysis) receiverFor(method *object, known *value) *value {
	home := a.homeOf(method)
	switch {
	case home == nil:
		return known
	case method.fn.Kind == ir.StaticMethod:
		return home.value
	}
	return known.withRef(a.someInstance(home)).opened()
}

// maxGuesses is how many project methods may share a name for a call on an unknown receiver to try them.
const maxGuesses = 3

// collaboratorEndings end the names of objects that a project wires together, which are no text, lists or maps.
var collaboratorEndings = []string{"service", "repo", "repository", "dao"}

// isOnCollaborator reports whether a call such as repo.find(…) is more likely the project's own than a built-in type's.
func (a *analysis) isOnCollaborator(c *call) bool {
	if c.instr == nil || len(c.self.taints) > 0 || len(a.program.methods[c.name])+len(a.program.fieldFunctions[c.name]) == 0 {
		return false
	}
	name := strings.ToLower(a.spelling(c.instr.A))
	return slices.ContainsFunc(collaboratorEndings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// callUntyped calls a method of text, of tainted data or of something unknown.
func (a *analysis) callUntyped(c *call) *value {
	p := a.program
	types := []*node{p.textType, p.mapType, p.listType}
	if c.self.isConst() && c.self.consts[0].Kind == ir.RegexConst {
		types = []*node{p.regexType}
	}
	var models []*model.Model
	for _, t := range types {
		if n := t.member(c.name); n != nil && c.node == nil {
			c.node, models = n, n.models
		}
	}
	if a.sketch != nil && c.node == nil && p.sinkNames[c.name] != 0 && len(c.self.taints) > 0 { // the caller knows the receiver's type
		for _, arg := range c.operands() {
			a.sketchSink(a.deep(arg), p.sinkNames[c.name])
		}
	}
	var guesses []*function
	isOpaque := c.self.open && (len(c.self.refs) == 0 || c.self.refs[0].typ == nil)
	if isOpaque && a.mode == entryMode && (c.node == nil || a.isOnCollaborator(c)) {
		if len(p.methods[c.name]) == 0 {
			if result := a.callField(c); result != nil {
				return result
			}
		}
		guesses = slices.DeleteFunc(p.methodsNamed(c.name, c, maxGuesses), func(fn *function) bool { return !a.worthGuessing(fn, c) })
	}
	if n := p.anyType.member(c.name); n != nil && c.self.open {
		c.node, models = n, append(slices.Clip(models), n.models...)
	}
	return a.either(len(guesses)+1, func(i int) *value {
		if i == len(guesses) {
			if i > 0 && models == nil {
				return unknown
			}
			return a.callModels(models, c)
		}
		guess := a.copyOf(c)
		guess.self, guess.node = a.receiverFor(guesses[i].closure, c.self), nil
		return a.callClosure(guesses[i].closure, guess)
	})
}
