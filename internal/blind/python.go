package blind

import (
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-python/bindings/go"

	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

func init() {
	python := &dialect{
		grammar: syntax.NewGrammar(grammar.Language()),
		names:   setOf("identifier"),
		strings: setOf("string_content"),
		roles: map[string]role{
			"function_definition.name": roleGlobal, "class_definition.name": roleType,
			"parameters.": roleParameter, "lambda_parameters.": roleParameter, "typed_parameter.": roleParameter,
			"default_parameter.name": roleParameter, "typed_default_parameter.name": roleParameter,
			"assignment.left": roleVariable, "pattern_list.": roleVariable, "tuple_pattern.": roleVariable,
			"list_pattern.": roleVariable, "list_splat_pattern.": roleVariable, "dictionary_splat_pattern.": roleVariable,
			"for_statement.left": roleVariable, "for_in_clause.left": roleVariable,
			"as_pattern_target.": roleVariable, "named_expression.name": roleVariable,
			"attribute.attribute": roleMember, "keyword_argument.name": roleKeyword, "keyword_pattern.": roleMember,
		},
		receivers:  map[string]string{"attribute": "object", "call": "function", "await": "", "parenthesized_expression": "", "type": ""},
		lookups:    setOf("getattr hasattr setattr methodcaller import_module __import__ __all__ url_for Blueprint"),
		reflectors: setOf("locals globals vars eval exec"),
		visit:      visitPython,
	}
	register(".py .pyi .pyw", &language{family: "python", read: python.read, owns: ownsPython, namesFiles: true})
}

func ownsPython(p *project, module string) bool {
	first, _, _ := strings.Cut(module, ".")
	return first == "" || p.places[first] && p.places[lastPart(module)]
}

// The first lines of a script may say how it is run and how it is encoded.
var pythonDirective = lazyregexp.New(`^#!/|^#[ \t*-]*(?:en)?coding[:=][ \t]*[-\w.]+[ \t*-]*$`)

func visitPython(w *walker, node syntax.Node) bool {
	switch node.Kind() {
	case "comment":
		return pythonDirective.MatchString(node.Text())
	case "expression_statement":
		return w.docstring(node)
	case "import_statement", "import_from_statement":
		w.pythonImport(node)
		return true
	case "assignment":
		if left := node.Field("left"); left.Kind() == "identifier" && node.Field("right").Kind() == "call" {
			w.typed(left, node.Field("right"))
		}
	case "string_content":
		// A type hint may be quoted.
		if w.within("type", "block") && !isLiteralType(w.ancestor(2)) && !isLiteralType(w.ancestor(4)) {
			w.mentionAll(spanOf(node), roleUse, "")
			return true
		}
	case "typed_parameter":
		w.typed(node.Child(0), node.Field("type"))
	case "identifier":
		w.nameAs(node, w.pythonRole(node))
		return true
	}
	return false
}

func isLiteralType(node syntax.Node) bool {
	return strings.HasPrefix(strings.TrimPrefix(node.Text(), "typing."), "Literal[")
}

func (w *walker) pythonRole(name syntax.Node) role {
	role := w.tableRole(name)
	switch {
	case role == roleGlobal:
		outer := w.ancestor(3)
		if w.ancestor(2).Kind() == "decorated_definition" {
			outer = w.ancestor(4)
		}
		if outer.Kind() == "class_definition" {
			return roleMethod
		}
	case role != roleVariable || !hasHint(name.Text()):
	case w.within("class_definition", "function_definition", "lambda", "for_in_clause"):
		return roleData
	case w.within("module", "function_definition", "lambda", "for_in_clause"):
		// Frameworks read settings by name, as in SECURE_SSL_REDIRECT.
		if text := name.Text(); text == strings.ToUpper(text) && strings.Contains(text, "SECURE") {
			return roleData
		}
		return roleGlobal
	}
	return role
}

// docstring blanks a string that is a statement by itself.
func (w *walker) docstring(statement syntax.Node) bool {
	value := statement.Child(0)
	isString := value.Kind() == "string" || value.Kind() == "concatenated_string"
	if !isString || statement.Child(1).Exists() {
		return false
	}
	interpolates := false
	value.Walk(func(n syntax.Node) bool {
		interpolates = interpolates || n.Kind() == "interpolation"
		return true
	})
	at := spanOf(value)
	if firstLine, _, _ := strings.Cut(value.Text(), "\n"); interpolates || len(firstLine) < len(`""`) {
		return false
	}
	codeFollows := strings.HasPrefix(strings.TrimLeft(w.text[at.end:], " \t"), ";")
	w.comments = append(w.comments, comment{span: at, stub: `""`, continued: codeFollows})
	return true
}

func (w *walker) pythonImport(statement syntax.Node) {
	w.keepComments(statement)
	from := statement.Field("module_name")
	w.mentionAll(spanOf(from), roleImported, from.Text())
	for item := range statement.Children() {
		if item.FieldName() != "name" {
			continue
		}
		name, alias := item, item.Field("alias")
		if alias.Exists() {
			name = item.Field("name")
		}
		module := name.Text()
		if from.Exists() {
			module = from.Text()
		}
		w.mentionAll(spanOf(name), roleImported, module)
		bound, _, _ := strings.Cut(name.Text(), ".")
		if alias.Exists() {
			bound = alias.Text()
			w.mention(spanOf(alias), roleGlobal, "")
		}
		w.imports[bound] = module
		w.looksUp = w.looksUp || w.dialect.lookups[name.Text()]
	}
}
