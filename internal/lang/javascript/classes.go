package javascript

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
)

// classDeclaration lowers a class statement.
func (l *lowerer) classDeclaration(n node) {
	name := n.Field(ast.Name).Text()
	v := l.declare(name)
	l.noteDefinition(v, n)
	l.Set(v, l.classValue(n, name, v))
}

// classValue lowers a class, and puts it in v, if given, before its static initialisers run.
func (l *lowerer) classValue(n node, name string, v ir.Var) ir.Value {
	decl := &ir.ClassDecl{Name: name, Annotations: l.annotations(n)}
	bases := l.bases(n)
	class := l.at(n).Class(decl, bases...)
	if v != 0 {
		l.Set(v, class)
	}
	var fields, statics []node
	for member := range n.Field(ast.Body).Children() {
		switch {
		case member.Kind() == ast.Method:
			if fn := l.method(class, decl, member); !isPrivate(member, fn.Name) {
				l.funcsAt[n] = append(l.funcsAt[n], fn)
			}
		case member.Kind() == ast.StaticBlock || member.Has(ast.Static):
			statics = append(statics, member)
		default:
			l.declareField(decl, member)
			if member.Field(ast.Value).Exists() {
				fields = append(fields, member)
			}
		}
	}
	l.instanceFields(n, class, decl, fields)
	l.staticMembers(class, statics)
	return l.decorate(class, n)
}

func (l *lowerer) bases(class node) []ir.Value {
	var bases []ir.Value
	if parent := class.Field(ast.Extends); parent.Exists() {
		bases = append(bases, l.expr(parent))
	}
	return append(bases, l.typeValues(class.Field(ast.Implements))...)
}

func isPrivate(member node, name string) bool {
	return member.Has(ast.Private) || strings.HasPrefix(name, "#") || strings.HasPrefix(name, "_")
}

func accessorKind(method node, otherwise ir.FuncKind) ir.FuncKind {
	switch {
	case method.Has(ast.Getter):
		return ir.Getter
	case method.Has(ast.Setter):
		return ir.Setter
	}
	return otherwise
}

func (l *lowerer) method(class ir.Value, decl *ir.ClassDecl, n node) *ir.Func {
	kind := ir.MethodFunc
	if n.Has(ast.Static) {
		kind = ir.StaticMethod
	}
	fn := &ir.Func{
		Name: keyText(n.Field(ast.Name)), Kind: accessorKind(n, kind), Class: decl, Annotations: l.annotations(n),
	}
	if fn.Name == "constructor" {
		l.Store(class, l.String(ir.Constructor), l.lowerFunction(n, fn, decl))
	} else {
		l.storeMethod(class, n, fn, l.decorate(l.lowerFunction(n, fn, nil), n))
	}
	return fn
}

func (l *lowerer) storeMethod(owner ir.Value, n node, fn *ir.Func, value ir.Value) {
	key, mode := l.key(n.Field(ast.Name)), ir.Assign
	// An accessor shares its name with its pair, and a method may with a static one.
	if fn.Kind != ir.Function {
		mode = ir.Extend
	}
	l.at(n).StoreAs(mode, owner, key, value)
	if fn.Name == "toString" {
		l.Store(owner, l.String(ir.TextMethod), value)
	}
}

func (l *lowerer) declareField(decl *ir.ClassDecl, field node) {
	typ := l.typeName(field.Field(ast.Type))
	if enforced := enforcedType(field); enforced != "" {
		typ = l.NameOf(ir.Global{Name: enforced})
	}
	if typ != 0 {
		decl.Fields = append(decl.Fields, ir.Field{Name: keyText(field.Field(ast.Name)), Type: typ})
	}
}

func (l *lowerer) storeField(owner ir.Value, field node) {
	name := field.Field(ast.Name)
	key, value := l.key(name), l.namedValue(field.Field(ast.Value), keyText(name))
	l.at(field).Store(owner, key, value)
}

func (l *lowerer) instanceFields(n node, class ir.Value, decl *ir.ClassDecl, fields []node) {
	if len(fields) == 0 {
		return
	}
	fn := &ir.Func{Name: ir.FieldInit, Kind: ir.MethodFunc, Class: decl, Span: n.Field(ast.Body).Span()}
	initialiser := l.within(fn, func() {
		self := l.at(n).Self()
		for _, field := range fields {
			l.storeField(self, field)
		}
	})
	l.Store(class, l.String(ir.FieldInit), initialiser)
	for _, field := range fields {
		for _, method := range l.funcsAt[field.Field(ast.Value)] {
			method.Annotations = append(method.Annotations, l.annotations(field)...)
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
		if body := member.Field(ast.Body); body.Exists() {
			l.nested(func() {
				l.hoistVars(body)
				l.statements(body)
			})
		} else if member.Field(ast.Value).Exists() {
			l.storeField(class, member)
		}
	}
	l.staticThis = outer
}
