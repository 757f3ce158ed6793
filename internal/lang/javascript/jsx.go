package javascript

import (
	"strings"

	"assay/internal/ir"
)

// element lowers JSX. Its value holds no data, as React escapes what it renders.
func (l *lowerer) element(n node) ir.Value {
	opening := n
	if n.Kind() == "jsx_element" {
		opening = n.Field("open_tag")
	}
	tag := opening.Field("name")
	props := ir.None
	if isComponent(tag) {
		props = l.at(opening).Alloc(ir.Record)
	}
	for attribute := range opening.Children() {
		if attribute.FieldName() == "attribute" {
			l.attribute(attribute, tag, props)
		}
	}
	for child := range n.Children() {
		switch child.Kind() {
		case "jsx_element", "jsx_self_closing_element":
			l.element(child)
		case "jsx_expression":
			if child.FieldName() == "attribute" {
				continue
			}
			if value := l.expr(child); props != ir.None {
				l.at(child).StoreAs(ir.Extend, props, l.String("children"), value)
			}
		}
	}
	if props != ir.None {
		component := l.expr(tag)
		l.at(opening).Call(component, props)
	}
	return ir.None
}

func isComponent(tag node) bool {
	name := tag.Text()
	isBuiltIn := name == "" || 'a' <= name[0] && name[0] <= 'z'
	return tag.Kind() == "member_expression" || !isBuiltIn
}

// attribute adds to a component's props, or where there are none passes the value to the page.
func (l *lowerer) attribute(n, tag node, props ir.Value) {
	if n.Kind() == "jsx_expression" {
		if spread := l.expr(n); props != ir.None {
			l.at(n).StoreAs(ir.Spread, props, ir.None, spread)
		}
		return
	}
	name, value := n.Child(0).Text(), ir.True
	if given := n.Child(1); given.Exists() {
		value = l.expr(given)
	}
	if l.at(n); props != ir.None {
		l.Store(props, l.String(name), value)
	}
	// A library's component hands this one on to the element that it renders.
	reachesPage := props == ir.None || name == "dangerouslySetInnerHTML"
	if reachesPage && !value.IsConst() && !strings.HasPrefix(name, "on") {
		l.Call(l.Global("jsx."+name), value, l.String(tag.Text()))
	}
}

// declareState lowers const [x, setX] = useState(initial) as a variable and a
// function that adds to it, since a component runs again with whatever is set.
func (l *lowerer) declareState(pattern, call node) bool {
	if pattern.Kind() != "array_pattern" || pattern.Child(0).Kind() != "identifier" ||
		strings.TrimPrefix(call.Field("function").Text(), "React.") != "useState" {
		return false
	}
	state := l.scope.Lookup(pattern.Child(0).Text())
	if state == 0 {
		return false
	}
	initial := l.expr(call.Field("arguments").Child(0))
	l.Set(state, l.at(call).Unknown(initial))
	setter := l.Func(&ir.Func{Kind: ir.Lambda, Span: call.Span()}, func() {
		next := l.Param(ir.ParamDecl{Span: call.Span()})
		l.If(ir.None, func() { l.Set(state, next) }, nil)
	})
	l.bind(pattern.Child(1), setter, pattern.Span())
	return true
}
