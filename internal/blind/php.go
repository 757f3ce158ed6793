package blind

import (
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-php/bindings/go"

	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

func init() {
	php := &dialect{
		grammar: syntax.NewGrammar(grammar.LanguagePHP()),
		names:   setOf("name"),
		strings: setOf("string_content"),
		roles: map[string]role{
			"function_definition.name": roleGlobal, "const_element.": roleGlobal, "method_declaration.name": roleMethod,
			"class_declaration.name": roleType, "interface_declaration.name": roleType,
			"trait_declaration.name": roleType, "enum_declaration.name": roleType,
			"member_call_expression.name": roleCalled, "nullsafe_member_call_expression.name": roleCalled,
			"scoped_call_expression.name": roleCalled, "argument.name": roleKeyword,
			"member_access_expression.name": roleKeyword, "nullsafe_member_access_expression.name": roleKeyword,
		},
		receivers: map[string]string{
			"member_call_expression": "object", "nullsafe_member_call_expression": "object", "scoped_call_expression": "scope",
			"object_creation_expression": "", "parenthesized_expression": "", "named_type": "",
		},
		reflectors: setOf("compact extract GLOBALS eval view"),
		visit:      visitPHP,
	}
	register(".php .phtml .inc .php3 .php4 .php5 .php7", &language{family: "php", read: php.read, owns: ownsByPackage, namesFiles: true, ignoresCase: true})
}

// Frameworks read routes and mappings from doc comments, as in @Route("/").
var phpAnnotation = lazyregexp.New(`@[A-Z][\w\\]*\((?:"[^"]*"|[^()"]|\([^()]*\))*\)`)

func visitPHP(w *walker, node syntax.Node) bool {
	// Any string may be a callback.
	w.looksUp = true
	switch node.Kind() {
	case "comment":
		return w.keepAnnotations(node)
	case "text":
		readMarkup(w.document, spanOf(node))
		return true
	case "namespace_definition":
		w.packages = append(w.packages, node.Field("name").Text())
	case "namespace_name":
		w.mentionAll(spanOf(node), roleImported, node.Text())
		return true
	case "namespace_use_declaration":
		w.phpUse(node)
		return true
	case "qualified_name":
		if strings.Contains(strings.TrimLeft(node.Text(), `\`), `\`) {
			w.mentionAll(spanOf(node), roleImported, node.Text())
			return true
		}
	case "assignment_expression":
		if right := node.Field("right"); right.Kind() == "object_creation_expression" {
			w.typed(node.Field("left"), right)
		}
	case "simple_parameter":
		w.typed(node.Field("name"), node.Field("type"))
	case "variable_name":
		w.nameAs(node.Child(0), w.phpVariableRole(node))
		return true
	}
	return false
}

func (w *walker) phpVariableRole(variable syntax.Node) role {
	switch parent := w.ancestor(1).Kind(); {
	case parent == "property_element" || parent == "property_promotion_parameter":
		return roleData
	case parent == "simple_parameter" || parent == "variadic_parameter":
		return roleParameter
	case variable.FieldName() == "left" || parent == "foreach_statement" || parent == "pair" || parent == "list_literal":
		return roleVariable
	}
	return roleUse
}

// keepAnnotations blanks a doc comment around its annotations, if it has any.
func (w *walker) keepAnnotations(node syntax.Node) bool {
	text, at := node.Text(), spanOf(node)
	matches := phpAnnotation.FindAllStringIndex(text, -1)
	if !strings.HasPrefix(text, "/**") || !strings.HasSuffix(text, "*/") || matches == nil {
		return false
	}
	start := at.start + len("/**")
	for _, match := range matches {
		w.comments = append(w.comments, comment{span: span{start, at.start + match[0]}})
		start = at.start + match[1]
	}
	w.comments = append(w.comments, comment{span: span{start, at.end - len("*/")}})
	return true
}

func (w *walker) phpUse(declaration syntax.Node) {
	w.keepComments(declaration)
	prefix := ""
	if group := declaration.Find("namespace_name"); group.Exists() {
		prefix = group.Text() + `\`
		w.mentionAll(spanOf(group), roleImported, group.Text())
	}
	declaration.Walk(func(clause syntax.Node) bool {
		if clause.Kind() != "namespace_use_clause" {
			return true
		}
		name, alias := clause.Child(0), clause.Field("alias")
		module, bound := prefix+name.Text(), lastPart(name.Text())
		if !strings.Contains(strings.TrimLeft(module, `\`), `\`) && !alias.Exists() {
			// A name of the global namespace needs no import, and is the same name here.
			w.mentionAll(spanOf(name), roleUse, "")
			return false
		}
		w.mentionAll(spanOf(name), roleImported, module)
		if alias.Exists() {
			bound = alias.Text()
			w.mention(spanOf(alias), roleType, "")
		}
		w.imports[bound] = module
		return false
	})
}
