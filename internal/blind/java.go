package blind

import (
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-java/bindings/go"

	"assay/internal/syntax"
)

func init() {
	java := &dialect{
		grammar: syntax.NewGrammar(grammar.Language()),
		names:   setOf("identifier type_identifier"),
		strings: setOf("string_fragment"),
		roles: map[string]role{
			"class_declaration.name": roleType, "interface_declaration.name": roleType, "enum_declaration.name": roleType,
			"record_declaration.name": roleType, "annotation_type_declaration.name": roleType,
			"method_declaration.name": roleMethod, "method_invocation.name": roleCalled, "field_access.field": roleCalled,
			"variable_declarator.name": roleVariable, "formal_parameter.name": roleParameter,
			"catch_formal_parameter.name": roleVariable, "enhanced_for_statement.name": roleVariable, "resource.name": roleVariable,
			"lambda_expression.parameters": roleVariable, "inferred_parameters.": roleVariable,
			"enum_constant.name": roleData, "element_value_pair.key": roleKeyword,
		},
		receivers: map[string]string{
			"method_invocation": "object", "field_access": "object", "object_creation_expression": "type", "cast_expression": "type",
			"generic_type": "", "parenthesized_expression": "", "method_reference": "",
		},
		lookups: setOf("forName loadClass getMethod getDeclaredMethod getField getDeclaredField"),
		visit:   visitJava,
	}
	register(".java", &language{family: "java", read: java.read, owns: ownsByPackage, namesFiles: true})
}

func visitJava(w *walker, node syntax.Node) bool {
	switch node.Kind() {
	case "package_declaration", "import_declaration":
		w.keepComments(node)
		name := node.Find("scoped_identifier")
		if !name.Exists() {
			name = node.Find("identifier")
		}
		w.mentionAll(spanOf(name), roleImported, name.Text())
		w.reflects = w.reflects || strings.HasPrefix(name.Text(), "lombok")
		if node.Kind() == "package_declaration" {
			w.packages = append(w.packages, name.Text())
		} else if !node.Find("asterisk").Exists() {
			w.imports[lastPart(name.Text())] = name.Text()
		}
		return true
	case "scoped_type_identifier", "scoped_identifier", "field_access":
		return w.javaQualifiedName(node)
	case "local_variable_declaration", "field_declaration":
		for declarator := range node.Children() {
			if declarator.Kind() == "variable_declarator" {
				w.javaTyped(declarator.Field("name"), node.Field("type"))
			}
		}
	case "formal_parameter":
		w.javaTyped(node.Field("name"), node.Field("type"))
	case "identifier":
		w.nameAs(node, w.javaRole(node))
		return true
	}
	return false
}

// javaTyped ignores containers, whose elements may be the project's own.
func (w *walker) javaTyped(variable, declared syntax.Node) {
	if declared.Kind() == "scoped_type_identifier" && isLower(declared.Text()[0]) {
		w.imports[declared.Text()] = declared.Text()
		w.types[variable.Text()] = declared.Text()
	} else if declared.Kind() == "type_identifier" {
		w.typed(variable, declared)
	}
}

// javaQualifiedName handles a class that is named with its package.
func (w *walker) javaQualifiedName(node syntax.Node) bool {
	text := node.Text()
	last := lastPart(text)
	endsInClass := last != "" && isLower(text[0]) && isUpper(last[0])
	if !endsInClass || strings.HasPrefix(text, "this.") {
		return false
	}
	qualifier := strings.TrimSuffix(text, last)
	isPackage := qualifier == strings.ToLower(qualifier) && !strings.ContainsFunc(text, func(r rune) bool { return r != '.' && !isNameRune(r) })
	if _, isVariable := w.types[w.root(node)]; !isPackage || node.Kind() == "field_access" && isVariable {
		return false
	}
	w.mentionAll(spanOf(node), roleImported, text)
	return true
}

func (w *walker) javaRole(name syntax.Node) role {
	role, parent := w.tableRole(name), w.ancestor(1)
	switch {
	case role == roleMethod && strings.Contains(parent.Find("modifiers").Text(), "@Override"):
		// It is renamed only if the project also declares what it overrides.
		return roleCalled
	case role == roleParameter && w.ancestor(3).Kind() == "record_declaration":
		return roleData
	case parent.Kind() == "method_reference" && parent.Child(0) != name:
		return roleCalled
	case role == roleVariable && parent.Kind() == "variable_declarator" && hasHint(name.Text()):
		return w.javaVariableRole(w.ancestor(2))
	}
	return role
}

// javaVariableRole keeps the fields from whose names serializers and Lombok derive others.
func (w *walker) javaVariableRole(declaration syntax.Node) role {
	if declaration.Kind() == "local_variable_declaration" {
		return roleVariable
	}
	modifiers := declaration.Find("modifiers").Text()
	isStatic := strings.Contains(modifiers, "static") || declaration.Kind() == "constant_declaration"
	if hidden := isStatic || strings.Contains(modifiers, "private"); hidden && !w.reflects {
		return roleMethod
	}
	return roleData
}
