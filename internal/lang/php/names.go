package php

import (
	"path"
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// Functions, classes and constants may share a name, so the project's own are
// exported under these prefixes. A library's names have none.
const (
	functionPrefix = "@function."
	classPrefix    = "@class."
	constantPrefix = "@const."
)

// A namespace holds what names mean in one part of a file.
type namespace struct {
	// prefix is lower-case and dotted, with a dot at its end unless empty.
	prefix string
	// imports maps one of the prefixes above and a lower-case alias to a full name.
	imports map[string]string
	// resolved caches names by prefix and spelling.
	resolved map[[2]string]ir.NameID
}

func (ns *namespace) qualify(name string) string { return ns.prefix + name }

// dotted gives a name its program-wide form. Only a constant's own name keeps its case.
func dotted(prefix, name string) string {
	name = strings.ReplaceAll(strings.TrimPrefix(name, `\`), `\`, ".")
	if prefix != constantPrefix {
		return strings.ToLower(name)
	}
	last := strings.LastIndexByte(name, '.') + 1
	return strings.ToLower(name[:last]) + name[last:]
}

// meanings lists the full names that a spelling may stand for, in PHP's order of lookup.
func (ns *namespace) meanings(prefix, spelling string) []string {
	name := dotted(prefix, spelling)
	first, rest, isQualified := strings.Cut(name, ".")
	switch {
	case strings.HasPrefix(spelling, `\`):
		return []string{name}
	case isQualified && first == "namespace":
		return []string{ns.qualify(rest)}
	case isQualified:
		if imported, ok := ns.imports[classPrefix+first]; ok {
			return []string{imported + "." + rest}
		}
		return []string{ns.qualify(name)}
	}
	if imported, ok := ns.imports[prefix+strings.ToLower(name)]; ok {
		return []string{imported}
	}
	if ns.prefix == "" || prefix == classPrefix {
		return []string{ns.qualify(name)}
	}
	return []string{ns.qualify(name), name}
}

// resolve interns what a spelling means: the project's own declaration, or else a library's.
func (l *lowerer) resolve(prefix, spelling string) ir.NameID {
	ns, key := l.namespace, [2]string{prefix, spelling}
	if id, ok := ns.resolved[key]; ok {
		return id
	}
	meanings := ns.meanings(prefix, spelling)
	candidates := make([]ir.Global, 0, len(meanings)+1)
	for _, name := range meanings {
		candidates = append(candidates, ir.Global{Name: prefix + name})
	}
	id := l.NameOf(append(candidates, ir.Global{Name: meanings[len(meanings)-1]})...)
	if ns.resolved == nil {
		ns.resolved = map[[2]string]ir.NameID{}
	}
	ns.resolved[key] = id
	return id
}

func (l *lowerer) namespaceDefinition(n syntax.Node) {
	l.namespace = &namespace{}
	if name := n.Field("name"); name.Exists() {
		l.namespace.prefix = dotted(classPrefix, name.Text()) + "."
	}
	l.statements(n.Field("body"))
}

// useDeclaration records imports, alone or in a group such as use A\{B, function c}.
func (l *lowerer) useDeclaration(n syntax.Node) {
	ns := l.namespace
	if ns.imports == nil {
		ns.imports = map[string]string{}
	}
	clear(ns.resolved)
	clauses, group := n, ""
	if body := n.Field("body"); body.Exists() {
		clauses, group = body, n.Find("namespace_name").Text()+`\`
	}
	for clause := range clauses.Children() {
		if clause.Kind() != "namespace_use_clause" {
			continue
		}
		prefix := classPrefix
		switch strings.ToLower(n.Field("type").Text() + clause.Field("type").Text()) {
		case "function":
			prefix = functionPrefix
		case "const":
			prefix = constantPrefix
		}
		name := dotted(prefix, group+clause.Child(0).Text())
		alias := clause.Field("alias").Text()
		if alias == "" {
			alias = name[strings.LastIndexByte(name, '.')+1:]
		}
		ns.imports[prefix+strings.ToLower(alias)] = name
	}
}

func isName(n syntax.Node) bool {
	kind := n.Kind()
	return kind == "name" || kind == "qualified_name" || kind == "relative_name"
}

// builtinName is the lower-case spelling of a callee, as a built-in function would be named.
func builtinName(callee syntax.Node) string {
	if !isName(callee) {
		return ""
	}
	return strings.ToLower(strings.TrimPrefix(callee.Text(), `\`))
}

// typeName resolves a declared type to its first class, if it has one.
func (l *lowerer) typeName(n syntax.Node) ir.NameID {
	if n.Kind() == "named_type" {
		return l.className(n.Text())
	}
	for part := range n.Children() {
		if id := l.typeName(part); id != 0 {
			return id
		}
	}
	return 0
}

func (l *lowerer) className(spelling string) ir.NameID {
	if l.class != nil && (strings.EqualFold(spelling, "self") || strings.EqualFold(spelling, "static")) {
		spelling = l.class.decl.Name
	}
	return l.resolve(classPrefix, spelling)
}

// isNumeric reports whether a declared type admits only numbers, booleans and null.
func isNumeric(typ syntax.Node) bool {
	for part := range strings.SplitSeq(strings.TrimPrefix(typ.Text(), "?"), "|") {
		switch strings.ToLower(strings.TrimSpace(part)) {
		case "int", "float", "bool", "false", "true", "null":
		default:
			return false
		}
	}
	return true
}

// constant lowers a bare name.
func (l *lowerer) constant(n syntax.Node) ir.Value {
	switch builtinName(n) {
	case "__file__":
		return l.String(path.Join("/", l.File.Path))
	case "__dir__":
		return l.String(path.Join("/", path.Dir(l.File.Path)))
	case "__class__":
		return l.enclosingClass()
	case "__function__", "__method__", "__line__", "__trait__":
		return ir.None
	case "__namespace__":
		return l.String(strings.ReplaceAll(strings.TrimSuffix(l.namespace.prefix, "."), ".", `\`))
	case "directory_separator":
		return l.String("/")
	case "php_eol":
		return l.String("\n")
	case "true":
		return ir.True
	case "false":
		return ir.False
	case "null":
		return ir.Null
	case "exit", "die":
		return l.exit(n, syntax.Node{})
	}
	return l.at(n).Name(l.resolve(constantPrefix, n.Text()))
}

func (l *lowerer) annotations(n syntax.Node) []ir.Annotation {
	var annotations []ir.Annotation
	for group := range n.Field("attributes").Children() {
		for attribute := range group.Children() {
			annotation := ir.Annotation{Name: l.className(attribute.Child(0).Text()), Span: attribute.Span()}
			for argument := range attribute.Field("parameters").Children() {
				arg := ir.Arg{Value: l.literal(lastChild(argument)), Keyword: l.keyword(argument)}
				annotation.Args = append(annotation.Args, arg)
			}
			annotations = append(annotations, annotation)
		}
	}
	return annotations
}

// lastChild returns the last named child that is not inline HTML.
func lastChild(n syntax.Node) (last syntax.Node) {
	for child := range n.Children() {
		if child.Kind() != "text_interpolation" {
			last = child
		}
	}
	return last
}
