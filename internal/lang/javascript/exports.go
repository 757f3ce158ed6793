package javascript

import (
	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
)

func (l *lowerer) isModuleExports(n node) bool {
	return n.Kind() == ast.Member && l.isFree(n.Field(ast.Object), "module") &&
		n.Field(ast.Name).Text() == "exports"
}

// noteCommonExport publishes the value of an assignment to module.exports or to one of its members.
func (l *lowerer) noteCommonExport(target, value node) {
	if target.Kind() != ast.Member {
		return
	}
	if l.isModuleExports(target) {
		l.publish("default", value)
	} else if object := target.Field(ast.Object); l.isFree(object, "exports") || l.isModuleExports(object) {
		l.publish(target.Field(ast.Name).Text(), value)
	}
}

func (l *lowerer) export(name string, value ir.Value) {
	l.Store(l.Get(l.namespace), l.String(name), value)
}

func (l *lowerer) exportStatement(n node) {
	l.isModule = true
	switch declaration, value := n.Field(ast.Declaration), n.Field(ast.Value); {
	case n.Field(ast.Source).Exists():
		l.reexport(n, stringValue(n.Field(ast.Source)))
	case declaration.Exists():
		l.exportDeclaration(declaration, n.Has(ast.Default))
	case n.Has(ast.Whole):
		l.Set(l.exports, l.expr(value))
		l.publish("default", value)
	case value.Exists():
		l.export("default", l.namedValue(value, "default"))
		l.publish("default", value)
	default:
		for specifier := range n.Children() {
			_, alias := specifierNames(specifier)
			l.lateExports = append(l.lateExports, publication{alias, specifier.Field(ast.Name)})
			l.publish(alias, specifier.Field(ast.Name))
		}
	}
}

func (l *lowerer) exportDeclaration(declaration node, isDefault bool) {
	export := func(name string) {
		v := l.scope.Lookup(name)
		if v == 0 {
			return
		}
		if isDefault {
			name = "default"
		}
		l.export(name, l.at(declaration).Get(v))
		l.publish(name, l.definitions[v])
	}
	l.statement(declaration)
	if kind := declaration.Kind(); kind == ast.Lexical || kind == ast.Var {
		eachDeclared(declaration, export)
	} else {
		export(declaration.Field(ast.Name).Text())
	}
}

func (l *lowerer) reexport(n node, spec string) {
	l.at(n)
	for specifier := range n.Children() {
		name, alias := specifierNames(specifier)
		l.export(alias, l.imported(ir.Global{Import: spec, Name: name}))
	}
	if whole := (ir.Global{Import: spec}); n.Has(ast.Starred) {
		l.File.Reexports = append(l.File.Reexports, l.NameOf(whole))
		l.StoreAs(ir.Spread, l.Get(l.exports), ir.None, l.imported(whole))
	}
}
