package javascript

import (
	"strings"

	"assay/internal/ir"
)

// module is the part of a lowerer that tracks imports and exports.
type module struct {
	// exports holds the object that importers get; namespace, the one that export statements fill now.
	exports, namespace ir.Var
	// isModule is false for a classic script, whose top-level names are globals.
	isModule bool
	// serverActions marks a file that starts with "use server".
	serverActions bool
	// imports maps a variable to what it imports. Each use looks it up afresh, as bindings are live.
	imports map[ir.Var]ir.Global
	globals map[string]ir.Var
	// definitions holds the syntax that gave each top-level variable its value.
	definitions map[ir.Var]node
	// published lists what the file exports, to find its public functions once all are lowered.
	published []publication
	// lateExports are stored at the end of the file, when their variables are set.
	lateExports []publication
	funcsAt     map[node][]*ir.Func
	typeExports map[ir.Var]string
}

type publication struct {
	name  string
	value node
}

func (l *lowerer) openModule(root node) {
	l.module = module{
		exports: l.NewVar("exports"), serverActions: hasDirective(root, "use server"),
		imports: map[ir.Var]ir.Global{}, globals: map[string]ir.Var{}, definitions: map[ir.Var]node{},
		funcsAt: map[node][]*ir.Func{}, typeExports: map[ir.Var]string{},
	}
	l.namespace = l.exports
	l.Export(l.File.Module, l.exports)
	l.Set(l.exports, l.Alloc(ir.Record))
}

func (l *lowerer) closeModule() {
	for _, late := range l.lateExports {
		l.export(late.name, l.read(late.value))
	}
	if !l.isModule {
		l.shareTopLevel()
	}
	seen := map[node]bool{}
	for _, p := range l.published {
		l.markPublic(p.name, p.value, seen)
	}
}

// shareTopLevel makes a classic script's declarations visible to the other scripts.
func (l *lowerer) shareTopLevel() {
	for i, decl := range l.File.Vars {
		v := ir.Var(i)
		if definition, ok := l.definitions[v]; ok && !platformGlobals[decl.Name] && l.globals[decl.Name] == 0 {
			l.Export(sharedPrefix+decl.Name, v)
			l.publish("", definition)
		}
	}
}

func (l *lowerer) noteDefinition(v ir.Var, value node) {
	if l.scope == l.top {
		l.definitions[v] = value
	}
}

func (l *lowerer) publish(name string, value node) {
	l.published = append(l.published, publication{name, value})
}

// markPublic finds the functions that an exported expression gives to other code.
func (l *lowerer) markPublic(name string, n node, seen map[node]bool) {
	n = unwrap(n)
	if seen[n] {
		return
	}
	seen[n] = true
	for _, fn := range l.funcsAt[n] {
		fn.Public = true
		if fn.Class == nil && name != "" {
			l.annotate(fn, "export."+name)
			if l.serverActions {
				l.annotate(fn, "directive.use-server")
			}
		}
	}
	switch n.Kind() {
	case "identifier", "shorthand_property_identifier":
		l.markPublic(name, l.definitions[l.top.Own(n.Text())], seen)
	case "assignment_expression":
		l.markPublic(name, n.Field("right"), seen)
	case "new_expression":
		l.markPublic("", n.Field("constructor"), seen)
	case "call_expression": // a wrapper, such as withSession(handler)
		for argument := range n.Field("arguments").Children() {
			if argument.Kind() != "object" {
				l.markPublic(name, argument, seen)
			}
		}
	case "object":
		for member := range n.Children() {
			switch member.Kind() {
			case "pair":
				l.markPublic(member.Field("key").Text(), member.Field("value"), seen)
			case "method_definition":
				l.markPublic(member.Field("name").Text(), member, seen)
			default:
				l.markPublic(member.Text(), member, seen)
			}
		}
	}
}

func (l *lowerer) annotate(fn *ir.Func, name string) {
	fn.Annotations = append(fn.Annotations, ir.Annotation{Name: l.NameOf(ir.Global{Name: name}), Span: fn.Span})
}

func hasDirective(body node, directive string) bool {
	first := body.Child(0)
	return first.Kind() == "expression_statement" && first.Child(0).Kind() == "string" &&
		stringValue(first.Child(0)) == directive
}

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
