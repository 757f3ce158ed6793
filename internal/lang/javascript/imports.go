package javascript

import (
	"strings"

	"assay/internal/ir"
)

func (l *lowerer) importStatement(n node) {
	l.isModule = true
	if clause := n.Find("import_require_clause"); clause.Exists() {
		l.imports[l.declare(clause.Child(0).Text())] = ir.Global{Import: stringValue(clause.Field("source"))}
		return
	}
	spec := stringValue(n.Field("source"))
	l.NameOf(ir.Global{Import: spec}) // the module runs first, even if no name of it is used
	for clause := range n.Find("import_clause").Children() {
		switch clause.Kind() {
		case "identifier":
			l.imports[l.declare(clause.Text())] = ir.Global{Import: spec, Name: "default"}
		case "namespace_import":
			l.imports[l.declare(clause.Child(0).Text())] = ir.Global{Import: spec}
		case "named_imports":
			for specifier := range clause.Children() {
				name, alias := specifierNames(specifier)
				l.imports[l.declare(alias)] = ir.Global{Import: spec, Name: name}
			}
		}
	}
}

func specifierNames(specifier node) (name, alias string) {
	name = keyText(specifier.Field("name"))
	if renamed := specifier.Field("alias"); renamed.Exists() {
		return name, keyText(renamed)
	}
	return name, name
}

func (l *lowerer) imported(binding ir.Global) ir.Value {
	if binding.Name == "default" {
		return l.defaultOf(l.imported(ir.Global{Import: binding.Import}))
	}
	return l.Name(l.NameOf(binding))
}

func (l *lowerer) defaultOf(module ir.Value) ir.Value {
	return l.Binary(ir.MemberOrSelf, module, l.String("default"))
}

// requiredModule returns the constant specifier of require("…") or import("…").
func (l *lowerer) requiredModule(call node) (string, bool) {
	callee := call.Field("function")
	// A declared require is createRequire's or a bundle wrapper's, and means the same.
	if callee.Kind() != "import" && (callee.Kind() != "identifier" || callee.Text() != "require") {
		return "", false
	}
	return l.specifier(call.Field("arguments").Child(0))
}

// specifier reads a module's name, also where it is spelled from __dirname.
func (l *lowerer) specifier(n node) (string, bool) {
	switch n.Kind() {
	case "string", "template_string":
		return stringValue(n), !n.Find("template_substitution").Exists() && stringValue(n) != ""
	case "identifier":
		return "./", l.isFree(n, "__dirname")
	case "binary_expression":
		left, leftOK := l.specifier(n.Field("left"))
		right, rightOK := l.specifier(n.Field("right"))
		return left + right, leftOK && rightOK
	case "call_expression":
		if callee := n.Field("function").Text(); callee != "path.join" && callee != "path.resolve" {
			return "", false
		}
		var parts []string
		for argument := range n.Field("arguments").Children() {
			part, ok := l.specifier(argument)
			if !ok {
				return "", false
			}
			parts = append(parts, part)
		}
		return strings.Join(parts, "/"), len(parts) > 0
	}
	return "", false
}

// isModuleValue reports whether n is require(…), await import(…) or an imported namespace.
func (l *lowerer) isModuleValue(n node) bool {
	switch n = unwrap(n); n.Kind() {
	case "await_expression":
		return l.isModuleValue(n.Child(0))
	case "identifier":
		binding, ok := l.imports[l.scope.Lookup(n.Text())]
		return ok && binding.Name == ""
	}
	_, ok := l.requiredModule(n)
	return ok
}
