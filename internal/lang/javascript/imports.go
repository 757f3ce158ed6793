package javascript

import (
	"cmp"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
)

func (l *lowerer) importStatement(n node) {
	l.isModule = true
	spec := stringValue(n.Field(ast.Source))
	l.NameOf(ir.Global{Import: spec}) // the module runs first, even if no name of it is used
	for specifier := range n.Children() {
		name, alias := specifierNames(specifier)
		l.imports[l.declare(alias)] = ir.Global{Import: spec, Name: name}
	}
}

// specifierNames gives both names in "name as alias". That of a whole module is "".
func specifierNames(specifier node) (name, alias string) {
	name = keyText(specifier.Field(ast.Name))
	if specifier.Has(ast.Default) {
		name = "default"
	}
	return name, cmp.Or(keyText(specifier.Field(ast.Alias)), name)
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
	callee := call.Field(ast.Callee).Text()
	// A declared require is createRequire's or a bundle wrapper's, and means the same.
	if callee != "import" && callee != "require" {
		return "", false
	}
	return l.specifier(call.Field(ast.Arguments).First())
}

// specifier reads a module's name, also where it is spelled from __dirname.
func (l *lowerer) specifier(n node) (string, bool) {
	switch n.Kind() {
	case ast.String, ast.Template:
		return stringValue(n), !n.First().Exists() && stringValue(n) != ""
	case ast.Identifier:
		return "./", l.isFree(n, "__dirname")
	case ast.Binary:
		left, leftOK := l.specifier(n.Field(ast.Left))
		right, rightOK := l.specifier(n.Field(ast.Right))
		return left + right, leftOK && rightOK
	case ast.Call:
		if callee := n.Field(ast.Callee).Text(); callee != "path.join" && callee != "path.resolve" {
			return "", false
		}
		var parts []string
		for argument := range n.Field(ast.Arguments).Children() {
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
	switch n = withoutCasts(n); n.Kind() {
	case ast.Await:
		return l.isModuleValue(n.First())
	case ast.Identifier:
		binding, ok := l.imports[l.scope.Lookup(n.Text())]
		return ok && binding.Name == ""
	}
	_, ok := l.requiredModule(n)
	return ok
}
