package java

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/java/tree"
)

// maxConstantText bounds the text of an annotation's constant, which could otherwise double with each field.
const maxConstantText = 1 << 16

// modifiers are the keywords and annotations before a declaration.
type modifiers struct {
	node tree.Node
	// public includes protected, which any subclass may call.
	static, final, public, private, annotated bool
}

func modifiersOf(declaration tree.Node) modifiers {
	n := declaration.First()
	if n.Kind() != tree.Modifiers {
		return modifiers{}
	}
	return modifiers{
		node: n, annotated: n.First().Exists(),
		static: n.Has(tree.Static), final: n.Has(tree.Final), public: n.Has(tree.Public), private: n.Has(tree.Private),
	}
}

// find returns the first annotation that has one of the simple names.
func (m modifiers) find(names ...string) tree.Node {
	if !m.annotated {
		return tree.Node{}
	}
	for annotation := range m.node.Children() {
		_, simple := splitLast(annotation.Field(tree.Name).Text())
		for _, name := range names {
			if simple == name {
				return annotation
			}
		}
	}
	return tree.Node{}
}

func (m modifiers) has(names ...string) bool { return m.find(names...).Exists() }

// libraryAnnotation finds one of a library's annotations, and not another's of the same name.
func (l *lowerer) libraryAnnotation(m modifiers, packagePrefix string, names ...string) tree.Node {
	annotation := m.find(names...)
	if annotation.Exists() && l.importsPackage(dotted(annotation.Field(tree.Name)), packagePrefix) {
		return annotation
	}
	return tree.Node{}
}

// element returns what an annotation gives for a key.
func element(annotation tree.Node, key string) tree.Node {
	for argument := range annotation.Field(tree.Arguments).Children() {
		if argument.Kind() != tree.Pair && key == "value" {
			return argument
		}
		if argument.Kind() == tree.Pair && argument.Field(tree.Name).Text() == key {
			return argument.Field(tree.Value)
		}
	}
	return tree.Node{}
}

func (l *lowerer) annotations(m modifiers) []ir.Annotation {
	if !m.annotated {
		return nil
	}
	var list []ir.Annotation
	for n := range m.node.Children() {
		name := dotted(n.Field(tree.Name))
		if name == "Override" || name == "SuppressWarnings" || name == "Deprecated" {
			continue
		}
		annotation := ir.Annotation{Name: l.className(name), Span: n.Span()}
		annotation.Args = l.annotationArgs(nil, element(n, "value"), ir.None)
		for pair := range n.Field(tree.Arguments).Children() {
			if key := pair.Field(tree.Name).Text(); pair.Kind() == tree.Pair && key != "value" {
				annotation.Args = l.annotationArgs(annotation.Args, pair.Field(tree.Value), l.b.String(key))
			}
		}
		list = append(list, annotation)
	}
	return list
}

// annotationArgs appends one argument for each element of a value. A constant
// of another file, such as MediaType.TEXT_HTML, is given by its spelling.
func (l *lowerer) annotationArgs(args []ir.Arg, value tree.Node, keyword ir.Value) []ir.Arg {
	switch value.Kind() {
	case tree.Absent:
		return args
	case tree.ArrayLiteral:
		for item := range value.Children() {
			args = l.annotationArgs(args, item, keyword)
		}
		return args
	case tree.True, tree.False, tree.Integer:
		return append(args, ir.Arg{Value: l.expression(value), Keyword: keyword})
	}
	return append(args, ir.Arg{Value: l.b.String(l.constantText(value)), Keyword: keyword})
}

// constantText folds a constant expression from this file's fields; what it
// cannot fold stands as it is spelled. The items of an array are joined by spaces.
func (l *lowerer) constantText(n tree.Node) string {
	var text strings.Builder
	budget := maxConstantText
	var fold func(n tree.Node, depth int)
	fold = func(n tree.Node, depth int) {
		if budget--; budget < 0 || text.Len() > maxConstantText {
			return
		}
		switch n.Kind() {
		case tree.Text:
			text.WriteString(stringText(n.Text()))
		case tree.Binary:
			fold(n.Field(tree.Left), depth)
			fold(n.Field(tree.Right), depth)
		case tree.Parenthesized:
			fold(n.Field(tree.Value), depth)
		case tree.ArrayLiteral:
			for item := range n.Children() {
				fold(item, depth)
				text.WriteByte(' ')
			}
		default:
			if f := l.lookup(n.Text()).field; f != nil && depth < maxBaseDepth {
				fold(f.declarator.Field(tree.Value), depth+1)
			} else {
				text.WriteString(n.Text())
			}
		}
	}
	fold(n, 0)
	return text.String()
}
