package javascript

import (
	"strings"

	"assay/internal/ir"
)

// classDeclaration lowers a class statement. Decorators before "export" belong to the class too.
func (l *lowerer) classDeclaration(n node, decorators []node) {
	name := n.Field("name").Text()
	v := l.declare(name)
	l.noteDefinition(v, n)
	l.Set(v, l.classValue(n, name, v, decorators))
}

// classValue lowers a class, and puts it in v, if given, before its static initialisers run.
func (l *lowerer) classValue(n node, name string, v ir.Var, decorators []node) ir.Value {
	decorators = append(decorators, decoratorsOf(n)...)
	decl := &ir.ClassDecl{Name: name, Annotations: l.annotations(decorators)}
	bases := l.bases(n.Find("class_heritage"))
	class := l.at(n).Class(decl, bases...)
	if v != 0 {
		l.Set(v, class)
	}
	outer := l.classBody
	l.classBody = n.Field("body")
	defer func() { l.classBody = outer }()
	var fields, statics, pending []node
	for member := range l.classBody.Children() {
		switch member.Kind() {
		case "decorator": // TypeScript's grammar puts them before the method, not in it
			pending = append(pending, member)
			continue
		case "method_definition":
			fn := l.method(class, decl, member, append(pending, decoratorsOf(member)...))
			if !isPrivate(member, fn.Name) {
				l.funcsAt[n] = append(l.funcsAt[n], fn)
			}
		case "field_definition", "public_field_definition":
			if member.Find("static").Exists() {
				statics = append(statics, member)
				break
			}
			l.declareField(decl, member)
			if member.Field("value").Exists() {
				fields = append(fields, member)
			}
		case "class_static_block":
			statics = append(statics, member)
		}
		pending = nil
	}
	l.instanceFields(n, class, decl, fields)
	l.staticMembers(class, statics)
	return l.decorate(class, decorators)
}

func (l *lowerer) bases(heritage node) []ir.Value {
	var bases []ir.Value
	for clause := range heritage.Children() {
		switch clause.Kind() {
		case "extends_clause":
			bases = append(bases, l.expr(clause.Field("value")))
		case "implements_clause":
			bases = append(bases, l.typeValues(clause)...)
		default:
			bases = append(bases, l.expr(clause))
		}
	}
	return bases
}

func isPrivate(member node, name string) bool {
	access := member.Find("accessibility_modifier").Text()
	return access == "private" || access == "protected" || strings.HasPrefix(name, "#") || strings.HasPrefix(name, "_")
}

func accessorKind(method node, otherwise ir.FuncKind) ir.FuncKind {
	for token := range method.All() {
		switch token.Kind() {
		case "get":
			return ir.Getter
		case "set":
			return ir.Setter
		}
	}
	return otherwise
}

func (l *lowerer) method(class ir.Value, decl *ir.ClassDecl, n node, decorators []node) *ir.Func {
	kind := ir.MethodFunc
	if n.Find("static").Exists() {
		kind = ir.StaticMethod
	}
	fn := &ir.Func{
		Name: keyText(n.Field("name")), Kind: accessorKind(n, kind), Class: decl, Annotations: l.annotations(decorators),
	}
	if fn.Name == "constructor" {
		l.Store(class, l.String(ir.Constructor), l.lowerFunction(n, fn, decl))
	} else {
		l.storeMethod(class, n, fn, l.decorate(l.lowerFunction(n, fn, nil), decorators))
	}
	return fn
}

func (l *lowerer) storeMethod(owner ir.Value, n node, fn *ir.Func, value ir.Value) {
	key, mode := l.key(n.Field("name")), ir.Assign
	// An accessor shares its name with its pair, and a method may with a static one.
	if fn.Kind != ir.Function {
		mode = ir.Extend
	}
	l.at(n).StoreAs(mode, owner, key, value)
	if fn.Name == "toString" {
		l.Store(owner, l.String(ir.TextMethod), value)
	}
}

// fieldName is the key of a field in either grammar.
func fieldName(field node) node {
	if name := field.Field("name"); name.Exists() {
		return name
	}
	return field.Field("property")
}

func (l *lowerer) declareField(decl *ir.ClassDecl, field node) {
	typ := l.typeName(field.Field("type"))
	if enforced := enforcedType(field); enforced != "" {
		typ = l.NameOf(ir.Global{Name: enforced})
	}
	if typ != 0 {
		decl.Fields = append(decl.Fields, ir.Field{Name: keyText(fieldName(field)), Type: typ})
	}
}

func (l *lowerer) storeField(owner ir.Value, field node) {
	name := fieldName(field)
	key, value := l.key(name), l.namedValue(field.Field("value"), keyText(name))
	l.at(field).Store(owner, key, value)
}

func (l *lowerer) instanceFields(n node, class ir.Value, decl *ir.ClassDecl, fields []node) {
	if len(fields) == 0 {
		return
	}
	fn := &ir.Func{Name: ir.FieldInit, Kind: ir.MethodFunc, Class: decl, Span: n.Field("body").Span()}
	initialiser := l.within(fn, func() {
		self := l.at(n).Self()
		for _, field := range fields {
			l.storeField(self, field)
		}
	})
	l.Store(class, l.String(ir.FieldInit), initialiser)
	for _, field := range fields {
		for _, method := range l.funcsAt[field.Field("value")] {
			method.Annotations = append(method.Annotations, l.annotations(decoratorsOf(field))...)
		}
	}
}

func (l *lowerer) staticMembers(class ir.Value, members []node) {
	if len(members) == 0 {
		return
	}
	outer := l.staticThis
	l.staticThis = l.NewVar("this")
	l.Set(l.staticThis, class)
	for _, member := range members {
		if body := member.Field("body"); body.Exists() {
			l.nested(func() {
				l.hoistVars(body)
				l.statements(body)
			})
		} else if member.Field("value").Exists() {
			l.storeField(class, member)
		}
	}
	l.staticThis = outer
}
