package java

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// outerField holds the enclosing instance of an inner class's instance.
const outerField = "<outer>"

// A local is a local variable, parameter or local class.
type local struct {
	name     string
	variable ir.Var
	typ      javaType
	class    *class // set for a local class
	// owner is the class in whose code it is declared; fields of classes inside that one hide it.
	owner *class
	hides *local
	// errorsOf is set for a handler's BindingResult, to the parameter that it reports on.
	errorsOf *local
	// caught marks the parameter of a catch clause.
	caught bool
	// initial is the value in its declaration, if it has one, and scope the method around that.
	initial syntax.Node
	scope   ir.Span
}

func (l *lowerer) declare(name string, typ javaType) *local {
	return l.bind(&local{name: name, variable: l.b.NewVar(name), typ: typ, owner: l.class})
}

// bind brings a local into scope.
func (l *lowerer) bind(v *local) *local {
	v.hides, l.locals[v.name] = l.locals[v.name], v
	l.declared = append(l.declared, v)
	return v
}

// define declares a local with its first value.
func (l *lowerer) define(name syntax.Node, typ javaType, value ir.Value) *local {
	v := l.declare(name.Text(), typ)
	l.at(name).Set(v.variable, l.coerce(value, typ))
	return v
}

// closeScope drops the locals declared since mark, a length of l.declared.
func (l *lowerer) closeScope(mark int) {
	for i := len(l.declared) - 1; i >= mark; i-- {
		l.locals[l.declared[i].name] = l.declared[i].hides
	}
	l.declared = l.declared[:mark]
}

// A binding is what a simple name means: a local, a field seen from a class, or nothing in this file.
type binding struct {
	local *local
	field *field
	from  *class
}

func (b binding) exists() bool { return b.local != nil || b.field != nil }

func (l *lowerer) lookup(name string) binding {
	v := l.locals[name]
	for c := l.class; c != nil && (v == nil || v.owner != c); c = c.outer {
		if f := c.findField(name); f != nil {
			return binding{field: f, from: c}
		}
	}
	return binding{local: v}
}

// A place is something that can be read and assigned: a variable, or base[key].
type place struct {
	variable  ir.Var
	base, key ir.Value
	typ       javaType
	// field is set where the place is known to be one of this file's.
	field *field
}

func (l *lowerer) read(p place) ir.Value {
	if p.field != nil && p.field.modifiers.has(requestFields...) {
		return l.coerce(l.b.Call(l.b.Global(injectedParameter), p.key), p.typ)
	}
	if p.variable != 0 {
		return l.b.Get(p.variable)
	}
	return l.coerce(l.b.Load(p.base, p.key), p.typ)
}

func (l *lowerer) write(p place, value ir.Value) {
	value = l.coerce(value, p.typ)
	if p.variable != 0 {
		l.b.Set(p.variable, value)
		return
	}
	l.b.Store(p.base, p.key, value)
}

// namedPlace resolves a simple name that stands for a variable.
func (l *lowerer) namedPlace(name string) place {
	found := l.lookup(name)
	switch {
	case found.local != nil:
		return place{variable: found.local.variable, typ: found.local.typ}
	case found.field == nil:
		return place{base: l.foreignOwner(name), key: l.b.String(name)}
	case found.field.static:
		return place{base: l.b.Get(found.field.owner.variable), key: l.b.String(name), typ: l.fieldType(found.field)}
	default:
		return place{base: l.instance(found.from), key: l.b.String(name), typ: l.fieldType(found.field), field: found.field}
	}
}

// foreignOwner evaluates what holds a member that this file uses by its simple
// name but does not declare: a statically imported class, or an heir of its class.
func (l *lowerer) foreignOwner(member string) ir.Value {
	owner, ok := l.statics[member]
	if !ok {
		owner = l.staticOwner(member)
	}
	if owner != "" {
		return l.b.Name(l.nameOf(owner))
	}
	heir := l.likelyHeir()
	if len(l.staticWildcards) > 0 && (heir == nil || !heir.extends) {
		return l.b.Name(l.nameOf(l.staticWildcards...))
	}
	if heir == nil {
		return ir.None
	}
	return l.receiver(heir)
}

// likelyHeir picks the enclosing class that most likely inherits an unknown
// member: one that extends a class, rather than one that may only implement.
func (l *lowerer) likelyHeir() *class {
	var implementer *class
	for c := l.class; c != nil; c = c.outer {
		if c.extends {
			return c
		}
		if implementer == nil && len(c.bases) > 0 {
			implementer = c
		}
	}
	if implementer == nil {
		return l.class
	}
	return implementer
}

// receiver evaluates the enclosing instance of a class, or where there is none the class.
func (l *lowerer) receiver(target *class) ir.Value {
	static := l.static
	for c := l.class; c != target && !static; c = c.outer {
		static = !c.inner
	}
	if static {
		return l.b.Get(target.variable)
	}
	return l.instance(target)
}

// instance evaluates Target.this.
func (l *lowerer) instance(target *class) ir.Value {
	value := l.b.Self()
	for c := l.class; c != nil && c != target; c = c.outer {
		if c.enclosingThis != 0 {
			value = l.b.Get(c.enclosingThis)
		} else {
			value = l.b.Field(value, outerField)
		}
	}
	return value
}

// typeName returns the class that an expression such as a.b.C or C spells, or
// "" if it is a value. With no class path, Java's naming conventions decide.
func (l *lowerer) typeName(n syntax.Node) string {
	switch n.Kind() {
	case "identifier":
		name := n.Text()
		found := l.lookup(name)
		isLocalClass := found.local != nil && found.local.class != nil
		if isLocalClass || !found.exists() && l.isTypeName(name) {
			return name
		}
	case "field_access":
		last := n.Field("field").Text()
		// A nested class needs no telling from a static field: both are loaded from their owner.
		if startsUpper(last) && l.isPackage(n.Field("object"), looksLikeType(last)) {
			return dotted(n)
		}
	case "type_identifier", "scoped_type_identifier", "generic_type":
		return dotted(n)
	}
	return ""
}

func (l *lowerer) isTypeName(name string) bool {
	switch {
	case l.single[name] != "", l.findClass(name) != nil:
		return true
	case !startsUpper(name):
		return false
	case len(l.sources[name]) > 0:
		return true
	case l.statics[name] != "":
		return false
	case looksLikeType(name):
		return l.staticOwner(name) == ""
	default:
		return len(l.wildcards) > 0 && acronymClasses[name]
	}
}

// acronymClasses are library classes that are spelled like constants.
var acronymClasses = map[string]bool{
	"URI": true, "URL": true, "UUID": true, "JSON": true, "JWT": true, "ESAPI": true, "MVEL": true, "JAXB": true,
}

// isPackage reports whether an expression is a chain of lower-case names that
// starts at no variable. A single name needs a class after it to count.
func (l *lowerer) isPackage(n syntax.Node, beforeClass bool) bool {
	for n.Kind() == "field_access" {
		if name := n.Field("field"); name.Kind() != "identifier" || startsUpper(name.Text()) {
			return false
		}
		n, beforeClass = n.Field("object"), true
	}
	isLowerCaseName := n.Kind() == "identifier" && n.Text() == strings.ToLower(n.Text())
	return beforeClass && isLowerCaseName && !l.lookup(n.Text()).exists()
}
