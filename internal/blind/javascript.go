package blind

import (
	"strings"
	"unsafe"

	javascript "github.com/tree-sitter/tree-sitter-javascript/bindings/go"
	typescript "github.com/tree-sitter/tree-sitter-typescript/bindings/go"

	"assay/internal/syntax"
)

func init() {
	register(".js .jsx .mjs .cjs", scriptLanguage(javascript.Language()))
	register(".ts .mts .cts", scriptLanguage(typescript.LanguageTypescript()))
	register(".tsx", scriptLanguage(typescript.LanguageTSX()))
}

func scriptLanguage(grammar unsafe.Pointer) *language {
	script := &dialect{
		grammar: syntax.NewGrammar(grammar),
		names: setOf(`identifier property_identifier type_identifier private_property_identifier
			shorthand_property_identifier shorthand_property_identifier_pattern`),
		strings: setOf("string_fragment"),
		roles: map[string]role{
			"function_declaration.name": roleGlobal, "generator_function_declaration.name": roleGlobal,
			"function_expression.name": roleVariable, "generator_function.name": roleVariable,
			"class_declaration.name": roleType, "abstract_class_declaration.name": roleType, "class.name": roleType,
			"interface_declaration.name": roleType, "type_alias_declaration.name": roleType, "enum_declaration.name": roleType,
			"method_definition.name": roleMethod, "method_signature.name": roleMethod, "abstract_method_signature.name": roleMethod,
			"variable_declarator.name": roleVariable, "formal_parameters.": roleVariable, "arrow_function.parameter": roleVariable,
			"required_parameter.pattern": roleVariable, "optional_parameter.pattern": roleVariable,
			"assignment_pattern.left": roleVariable, "array_pattern.": roleVariable, "rest_pattern.": roleVariable,
			"pair_pattern.value": roleVariable, "for_in_statement.left": roleVariable, "catch_clause.parameter": roleVariable,
			"member_expression.property": roleMember, "nested_type_identifier.name": roleMember,
			"export_specifier.name": roleGlobal, "export_specifier.alias": roleGlobal,
		},
		receivers: map[string]string{
			"member_expression": "object", "call_expression": "function", "new_expression": "constructor",
			"await_expression": "", "parenthesized_expression": "", "non_null_expression": "", "nested_type_identifier": "module",
		},
		reflectors: setOf("eval"),
		visit:      visitScript,
	}
	return &language{family: "javascript", read: script.read, owns: ownsScript}
}

func ownsScript(p *project, module string) bool {
	first, _, nested := strings.Cut(module, "/")
	last, _, _ := strings.Cut(module[strings.LastIndexByte(module, '/')+1:], ".")
	isAlias := first == "@" || first == "~" || p.places[strings.TrimLeft(first, "@#")]
	return strings.Trim(first, ".") == "" || nested && isAlias && p.places[last]
}

var (
	scriptFunctions = setOf("arrow_function function_expression generator_function class")
	scriptWrappers  = setOf("await_expression member_expression call_expression parenthesized_expression")
	scriptConstants = setOf("true false null number string template_string")
)

func visitScript(w *walker, node syntax.Node) bool {
	switch node.Kind() {
	case "comment":
		return strings.HasPrefix(node.Text(), "/// <reference ") || strings.HasPrefix(node.Text(), "/** @jsx")
	case "import_statement", "export_statement":
		source := node.Field("source")
		if clause := node.Find("import_require_clause"); clause.Exists() {
			source = clause.Field("source")
		}
		if source.Exists() {
			w.literal(literal{span: spanOf(source.Child(0)), module: true})
			w.scriptBindings(node, source.Child(0).Text())
		}
		return source.Exists()
	case "call_expression":
		if module := requiredModule(node); module.Exists() {
			w.keepComments(node)
			w.literal(literal{span: spanOf(module), module: true})
			return true
		}
	case "variable_declarator":
		return w.scriptDeclarator(node)
	case "string_fragment":
		if w.ancestor(2).Kind() == "subscript_expression" || w.ancestor(1).FieldName() == "key" {
			w.mention(spanOf(node), roleCalled, w.root(w.ancestor(2).Field("object")))
			return true
		}
	default:
		if w.dialect.names[node.Kind()] {
			w.scriptName(node)
			return true
		}
	}
	return false
}

// scriptDeclarator handles a variable that holds a required module, and notes the type of any other.
func (w *walker) scriptDeclarator(node syntax.Node) bool {
	name, value := node.Field("name"), node.Field("value")
	module := importedBy(value)
	if !module.Exists() {
		if value.Kind() == "new_expression" || value.Kind() == "call_expression" {
			w.typed(name, value)
		}
		return false
	}
	w.scriptBindings(name, module.Text())
	w.path = append(w.path, node)
	for child := range node.All() {
		if child != name {
			w.walk(child)
		}
	}
	w.path = w.path[:len(w.path)-1]
	return true
}

// requiredModule returns the text of the string in require("…") or import("…").
func requiredModule(call syntax.Node) syntax.Node {
	callee, argument := call.Field("function"), call.Field("arguments").Child(0)
	loads := callee.Kind() == "import" || callee.Kind() == "identifier" && callee.Text() == "require"
	if loads && argument.Kind() == "string" {
		return argument.Child(0)
	}
	return syntax.Node{}
}

// importedBy sees through await, members and calls to a required module.
func importedBy(value syntax.Node) syntax.Node {
	for ; scriptWrappers[value.Kind()]; value = value.Child(0) {
		if module := requiredModule(value); module.Exists() {
			return module
		}
	}
	return syntax.Node{}
}

// scriptBindings handles the names in an import, a re-export, or the left side of a require.
func (w *walker) scriptBindings(node syntax.Node, module string) {
	w.keepComments(node)
	exports := node.Kind() == "export_statement"
	var visit func(n, parent syntax.Node)
	visit = func(n, parent syntax.Node) {
		if !w.dialect.names[n.Kind()] {
			for child := range n.Children() {
				visit(child, n)
			}
			return
		}
		isKey := n.FieldName() == "key" || n.FieldName() == "name" && strings.HasSuffix(parent.Kind(), "_specifier")
		switch {
		case isKey || n.Kind() == "shorthand_property_identifier_pattern":
			w.mention(spanOf(n), roleImported, module)
		case exports:
			w.mention(spanOf(n), roleGlobal, "")
		default:
			w.mention(spanOf(n), roleVariable, "")
		}
		boundUnderAnotherName := n.FieldName() == "key" || isKey && parent.Field("alias").Exists()
		if !exports && !boundUnderAnotherName {
			w.imports[n.Text()] = module
		}
	}
	visit(node, syntax.Node{})
}

func (w *walker) scriptName(node syntax.Node) {
	parent := w.ancestor(1)
	role := w.tableRole(node)
	switch kind := node.Kind(); {
	case kind == "shorthand_property_identifier" && w.isExported(1):
		role = roleGlobal
	case kind == "shorthand_property_identifier" || kind == "shorthand_property_identifier_pattern":
		role = roleShorthand
	case role == roleVariable && parent.Kind() == "variable_declarator":
		if scriptFunctions[parent.Field("value").Kind()] || w.ancestor(3).Kind() == "export_statement" {
			role = roleGlobal
		}
	case role == roleVariable && node.FieldName() == "pattern" && parent.Find("accessibility_modifier").Exists():
		role = roleData
	case role == roleMember && importedBy(parent).Exists():
		w.mention(spanOf(node), roleImported, importedBy(parent).Text())
		return
	case role == roleMember && parent.FieldName() == "left":
		receiver := parent.Field("object").Text()
		addsOwnMethod := scriptFunctions[w.ancestor(2).Field("right").Kind()] && w.imports[w.root(parent)] == ""
		if addsOwnMethod || receiver == "exports" || receiver == "module.exports" {
			role = roleMethod
		}
	case role == roleUse && strings.HasSuffix(kind, "property_identifier") && hasHint(node.Text()):
		if role = w.scriptKeyRole(node); role == roleCalled {
			w.mention(spanOf(node), role, "")
			return
		}
	}
	w.nameAs(node, role)
}

// scriptKeyRole is the role of the key of an object, a field or an attribute.
func (w *walker) scriptKeyRole(key syntax.Node) role {
	entry := w.ancestor(1)
	value := entry.Field("value").Kind()
	isOwnFunction := scriptFunctions[value] && w.ancestor(3).Kind() != "arguments"
	isExportedName := entry.Kind() == "pair" && value == "identifier" && w.isExported(2)
	switch {
	case isOwnFunction || isExportedName:
		return roleMethod
	case scriptConstants[value] && len(nameParts(key.Text())) == 1:
		return roleData
	}
	return roleCalled
}

// isExported reports whether the object at an ancestor's level is what the module exports.
func (w *walker) isExported(level int) bool {
	holder := w.ancestor(level + 1)
	return holder.Kind() == "export_statement" || holder.Field("left").Text() == "module.exports"
}
