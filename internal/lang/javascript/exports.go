package javascript

import "assay/internal/ir"

func (l *lowerer) isModuleExports(n node) bool {
	return n.Kind() == "member_expression" && l.isFree(n.Field("object"), "module") &&
		n.Field("property").Text() == "exports"
}

// noteCommonExport publishes the value of an assignment to module.exports or to one of its members.
func (l *lowerer) noteCommonExport(target, value node) {
	if target.Kind() != "member_expression" {
		return
	}
	if l.isModuleExports(target) {
		l.publish("default", value)
	} else if object := target.Field("object"); l.isFree(object, "exports") || l.isModuleExports(object) {
		l.publish(target.Field("property").Text(), value)
	}
}

func (l *lowerer) export(name string, value ir.Value) {
	l.Store(l.Get(l.namespace), l.String(name), value)
}

func (l *lowerer) exportStatement(n node) {
	l.isModule = true
	isDefault := n.Find("default").Exists()
	switch declaration, value := n.Field("declaration"), n.Field("value"); {
	case n.Field("source").Exists():
		l.reexport(n, stringValue(n.Field("source")))
	case declaration.Exists():
		l.exportDeclaration(n, declaration, isDefault)
	case value.Exists():
		l.export("default", l.namedValue(value, "default"))
		l.publish("default", value)
	case n.Find("=").Exists():
		l.Set(l.exports, l.expr(n.Child(0)))
		l.publish("default", n.Child(0))
	default:
		for specifier := range n.Find("export_clause").Children() {
			_, alias := specifierNames(specifier)
			l.lateExports = append(l.lateExports, publication{alias, specifier.Field("name")})
			l.publish(alias, specifier.Field("name"))
		}
	}
}

func (l *lowerer) exportDeclaration(statement, declaration node, isDefault bool) {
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
	switch declaration.Kind() {
	case "class_declaration", "abstract_class_declaration":
		l.classDeclaration(declaration, decoratorsOf(statement))
	case "lexical_declaration", "variable_declaration":
		l.statement(declaration)
		eachDeclared(declaration, export)
		return
	default:
		l.statement(declaration)
	}
	export(declaration.Field("name").Text())
}

func (l *lowerer) reexport(n node, spec string) {
	l.at(n)
	whole := ir.Global{Import: spec}
	if clause := n.Find("export_clause"); clause.Exists() {
		for specifier := range clause.Children() {
			name, alias := specifierNames(specifier)
			l.export(alias, l.imported(ir.Global{Import: spec, Name: name}))
		}
	} else if alias := n.Find("namespace_export"); alias.Exists() {
		l.export(keyText(alias.Child(0)), l.imported(whole))
	} else {
		l.File.Reexports = append(l.File.Reexports, l.NameOf(whole))
		l.StoreAs(ir.Spread, l.Get(l.exports), ir.None, l.imported(whole))
	}
}
