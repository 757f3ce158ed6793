package blind

import (
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-c/bindings/go"

	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

func init() {
	c := &dialect{
		grammar: syntax.NewGrammar(grammar.Language()),
		names:   setOf("identifier type_identifier field_identifier statement_identifier"),
		strings: setOf("string_content"),
		roles: map[string]role{
			"preproc_def.name": roleGlobal, "preproc_function_def.name": roleGlobal, "preproc_params.": roleVariable,
			"enumerator.name": roleGlobal, "labeled_statement.label": roleVariable,
		},
		lookups: setOf("dlsym GetProcAddress"),
		visit:   visitC,
	}
	read := func(doc *document) error { return c.readText(doc, withoutCComments(doc)) }
	owns := func(p *project, header string) bool { return p.files[header[strings.LastIndexByte(header, '/')+1:]] }
	// C++ is read as C: its comments, headers and plain functions are the same.
	register(".c .h .cc .cpp .cxx .hh .hpp .hxx", &language{family: "c", read: read, owns: owns})
}

var cComment = lazyregexp.New(`"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.[^'\n]{0,8}|[^'\\\n])'|(//(?:\\\n|[^\n])*|/\*(?s:.*?)(?:\*/|$))`)

// withoutCComments finds comments before parsing, as the grammar leaves those in a macro inside its text.
func withoutCComments(doc *document) string {
	doc.blankMatches(cComment, nil, span{0, len(doc.text)})
	text := []byte(doc.text)
	for i := range doc.comments {
		c := &doc.comments[i]
		c.continued = strings.Contains(doc.at(c.span), "\n") && inDirective(doc.text, c.start)
		for j := c.start; j < c.end; j++ {
			if text[j] != '\n' || c.continued {
				text[j] = ' '
			}
		}
	}
	return string(text)
}

func inDirective(text string, offset int) bool {
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	return strings.HasPrefix(strings.TrimLeft(text[start:offset], " \t"), "#") || strings.HasSuffix(text[:start], "\\\n")
}

var cString = lazyregexp.New(`"(?:\\.|[^"\\])*"|[^"]+`)

func visitC(w *walker, node syntax.Node) bool {
	at := spanOf(node)
	switch node.Kind() {
	case "preproc_include":
		if path := spanOf(node.Field("path")); path.end-path.start > 2 && node.Field("path").Kind() != "identifier" {
			w.literal(literal{span: span{path.start + 1, path.end - 1}, module: true})
			return true
		}
	case "preproc_arg":
		// A macro that pastes names together needs its pieces as they are.
		role := roleUse
		if strings.Contains(node.Text(), "##") {
			role = roleData
		}
		for _, piece := range cString.FindAllStringIndex(node.Text(), -1) {
			if node.Text()[piece[0]] != '"' {
				w.mentionAll(span{at.start + piece[0], at.start + piece[1]}, role, "")
			}
		}
		return true
	case "identifier", "type_identifier", "field_identifier":
		w.nameAs(node, w.cRole(node))
		return true
	}
	return false
}

func (w *walker) cRole(name syntax.Node) role {
	parent := w.ancestor(1)
	switch kind := parent.Kind(); {
	case name.Kind() == "field_identifier":
		// Macros do not tell a field from a variable, so the two must agree.
		if name.FieldName() == "declarator" {
			return roleGlobal
		}
		return roleCalled
	case kind == "preproc_ifdef" || kind == "preproc_defined":
		if !strings.HasPrefix(name.Text(), "_") {
			return roleGlobal
		}
	case strings.HasSuffix(kind, "_specifier") && parent.Field("body").Exists() && name.FieldName() == "name":
		return roleType
	case name.FieldName() == "declarator" || kind == "parenthesized_declarator":
		return w.cDeclaredRole()
	}
	return w.tableRole(name)
}

// cDeclaredRole is the role of the name in a declarator, which depends on what holds that.
func (w *walker) cDeclaredRole() role {
	level := 1
	for strings.HasSuffix(w.ancestor(level).Kind(), "_declarator") {
		level++
	}
	isFunction := w.ancestor(1).Kind() == "function_declarator"
	switch holder := w.ancestor(level); {
	case holder.Kind() == "function_definition" || holder.Kind() == "type_definition":
		return roleGlobal
	case isFunction || holder.Find("storage_class_specifier").Text() == "extern":
		// A prototype may be that of a library's function.
		return roleUse
	case holder.Kind() == "parameter_declaration" || w.ancestor(level+1).Kind() == "compound_statement":
		return roleVariable
	}
	return roleGlobal
}
