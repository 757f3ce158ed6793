package python

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// maxAliasDepth bounds how many type aliases are followed, since they may form a cycle.
const maxAliasDepth = 4

// A declaredType is what an annotation says about a value.
type declaredType struct {
	names []ir.Global
	// class is the expression that gives those names.
	class syntax.Node
	// metadata holds the extra arguments of Annotated, such as Depends(...).
	metadata []syntax.Node
}

func (l *lowerer) typeName(annotation syntax.Node) ir.NameID {
	if !annotation.Exists() {
		return 0
	}
	return l.NameOf(l.declaredType(annotation, 0).names...)
}

func (l *lowerer) declaredType(n syntax.Node, aliases int) declaredType {
	switch n.Kind() {
	case "type", "parenthesized_expression":
		return l.declaredType(operand(n), aliases)
	case "identifier":
		if b := l.lookup(n.Text()); b != nil && b.annotation.Kind() == "subscript" && aliases < maxAliasDepth {
			return l.declaredType(b.annotation, aliases+1)
		}
		return declaredType{names: informative(l.staticName(n)), class: n}
	case "attribute":
		return declaredType{names: informative(l.staticName(n)), class: n}
	case "string":
		root, rest, _ := strings.Cut(n.Find("string_content").Text(), ".")
		if root != "" && !strings.ContainsAny(root+rest, "[| ") {
			return declaredType{names: informative(members(l.staticRoot(root), rest))}
		}
	case "call":
		if callee := l.libraryName(n.Field("function")); callee == "pydantic.conint" || callee == "pydantic.confloat" {
			return declaredType{names: []ir.Global{{Name: checkedText}}}
		}
	case "union_type", "binary_operator":
		return l.onlyMember(children(n), aliases)
	case "generic_type":
		return l.genericType(n.Child(0), children(n.Find("type_parameter")), aliases)
	case "subscript":
		if parts := children(n); len(parts) > 0 {
			return l.genericType(parts[0], parts[1:], aliases)
		}
	}
	return declaredType{}
}

func (l *lowerer) genericType(base syntax.Node, arguments []syntax.Node, aliases int) declaredType {
	switch lastSegment(l.libraryName(base)) {
	case "Optional", "Union", "Final", "ClassVar", "Required", "NotRequired", "Mapped":
		return l.onlyMember(arguments, aliases)
	case "Annotated":
		if len(arguments) > 0 {
			typ := l.declaredType(arguments[0], aliases)
			typ.metadata = append(typ.metadata, arguments[1:]...)
			return typ
		}
	case "List", "list", "Set", "set", "Sequence":
		// A list of numbers is as harmless as one number.
		if len(arguments) == 1 && (arguments[0].Text() == "int" || arguments[0].Text() == "float") {
			return l.declaredType(arguments[0], aliases)
		}
	case "Literal":
		return declaredType{names: l.staticName(base)}
	}
	return l.declaredType(base, aliases)
}

// onlyMember gives the one member of a union that is not None, if there is just one.
func (l *lowerer) onlyMember(union []syntax.Node, aliases int) declaredType {
	var only syntax.Node
	for _, member := range union {
		if member.Text() == "None" {
			continue
		}
		if only.Exists() {
			return declaredType{}
		}
		only = member
	}
	return l.declaredType(only, aliases)
}

// informative drops the types that say nothing about what a value is.
func informative(names []ir.Global) []ir.Global {
	for _, name := range names {
		if name.Import == "typing" || name.Import == "collections.abc" || name.Name == "builtins.object" ||
			name.Name == "builtins.type" {
			return nil
		}
	}
	return names
}

// annotation describes a call that stands in a parameter's default or metadata, such as Query(...).
func (l *lowerer) annotation(n syntax.Node) []ir.Annotation {
	n = withoutTypeNode(n)
	name := l.NameOf(l.staticName(n.Field("function"))...)
	if name == 0 {
		return nil
	}
	return []ir.Annotation{{Name: name, Span: n.Span()}}
}

// isParameterMarker reports a call, such as Depends(...), that stands as a default but is never the value.
func isParameterMarker(callee string) bool {
	library, _, _ := strings.Cut(callee, ".")
	return library == "fastapi" || library == "ninja" || library == "litestar" || library == "typer"
}
