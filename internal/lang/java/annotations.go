package java

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

// maxConstantText bounds the text of an annotation's constant, which could otherwise double with each field.
const maxConstantText = 1 << 16

// modifiers are the keywords and annotations before a declaration.
type modifiers struct {
	node syntax.Node
	// public includes protected, which any subclass may call.
	static, final, public, private, annotated bool
}

func modifiersOf(declaration syntax.Node) modifiers {
	n := declaration.Child(0)
	if n.Kind() != "modifiers" {
		return modifiers{}
	}
	m := modifiers{node: n}
	for word := range n.All() {
		switch word.Kind() {
		case "static":
			m.static = true
		case "final":
			m.final = true
		case "public", "protected":
			m.public = true
		case "private":
			m.private = true
		case "annotation", "marker_annotation":
			m.annotated = true
		}
	}
	return m
}

// find returns the first annotation that has one of the simple names.
func (m modifiers) find(names ...string) syntax.Node {
	if !m.annotated {
		return syntax.Node{}
	}
	for annotation := range m.node.Children() {
		_, simple := splitLast(annotation.Field("name").Text())
		for _, name := range names {
			if simple == name {
				return annotation
			}
		}
	}
	return syntax.Node{}
}

func (m modifiers) has(names ...string) bool { return m.find(names...).Exists() }

// libraryAnnotation finds one of a library's annotations, and not another's of the same name.
func (l *lowerer) libraryAnnotation(m modifiers, packagePrefix string, names ...string) syntax.Node {
	annotation := m.find(names...)
	if annotation.Exists() && l.importsPackage(dotted(annotation.Field("name")), packagePrefix) {
		return annotation
	}
	return syntax.Node{}
}

// element returns what an annotation gives for a key.
func element(annotation syntax.Node, key string) syntax.Node {
	for argument := range annotation.Field("arguments").Children() {
		if argument.Kind() != "element_value_pair" && key == "value" {
			return argument
		}
		if argument.Field("key").Text() == key {
			return argument.Field("value")
		}
	}
	return syntax.Node{}
}

func (l *lowerer) annotations(m modifiers) []ir.Annotation {
	if !m.annotated {
		return nil
	}
	var list []ir.Annotation
	for n := range m.node.Children() {
		name := dotted(n.Field("name"))
		if name == "Override" || name == "SuppressWarnings" || name == "Deprecated" {
			continue
		}
		annotation := ir.Annotation{Name: l.className(name), Span: n.Span()}
		annotation.Args = l.annotationArgs(nil, element(n, "value"), ir.None)
		for pair := range n.Field("arguments").Children() {
			if key := pair.Field("key").Text(); key != "" && key != "value" {
				annotation.Args = l.annotationArgs(annotation.Args, pair.Field("value"), l.b.String(key))
			}
		}
		list = append(list, annotation)
	}
	return list
}

// annotationArgs appends one argument for each element of a value. A constant
// of another file, such as MediaType.TEXT_HTML, is given by its spelling.
func (l *lowerer) annotationArgs(args []ir.Arg, value syntax.Node, keyword ir.Value) []ir.Arg {
	switch value.Kind() {
	case "":
		return args
	case "element_value_array_initializer":
		for item := range value.Children() {
			args = l.annotationArgs(args, item, keyword)
		}
		return args
	case "true", "false", "decimal_integer_literal":
		return append(args, ir.Arg{Value: l.expression(value), Keyword: keyword})
	}
	return append(args, ir.Arg{Value: l.b.String(l.constantText(value)), Keyword: keyword})
}

// constantText folds a constant expression from this file's fields; what it
// cannot fold stands as it is spelled. The items of an array are joined by spaces.
func (l *lowerer) constantText(n syntax.Node) string {
	var text strings.Builder
	budget := maxConstantText
	var fold func(n syntax.Node, depth int)
	fold = func(n syntax.Node, depth int) {
		if budget--; budget < 0 || text.Len() > maxConstantText {
			return
		}
		switch n.Kind() {
		case "string_literal":
			text.WriteString(stringText(n.Text()))
		case "binary_expression", "parenthesized_expression":
			for part := range n.Children() {
				fold(part, depth)
			}
		case "element_value_array_initializer":
			for item := range n.Children() {
				fold(item, depth)
				text.WriteByte(' ')
			}
		default:
			if f := l.lookup(n.Text()).field; f != nil && depth < maxBaseDepth {
				fold(f.declarator.Field("value"), depth+1)
			} else {
				text.WriteString(n.Text())
			}
		}
	}
	fold(n, 0)
	return text.String()
}
