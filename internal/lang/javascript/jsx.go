package javascript

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
)

// element lowers JSX. Its value holds no data, as React escapes what it renders.
func (l *lowerer) element(n node) ir.Value {
	opening := n.First()
	tag := opening.Field(ast.Name)
	props := ir.None
	if isComponent(tag) {
		props = l.at(opening).Alloc(ir.Record)
	}
	for attribute := range opening.Children() {
		l.attribute(attribute, tag, props)
	}
	for child := range n.Children() {
		if child == opening {
			continue
		}
		if value := l.expr(child); props != ir.None && child.Kind() != ast.Element {
			l.at(child).StoreAs(ir.Extend, props, l.String("children"), value)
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
	return tag.Kind() == ast.Member || !isBuiltIn
}

// attribute adds to a component's props, or where there are none passes the value to the page.
func (l *lowerer) attribute(n, tag node, props ir.Value) {
	if n.Kind() == ast.Spread {
		if spread := l.expr(n); props != ir.None {
			l.at(n).StoreAs(ir.Spread, props, ir.None, spread)
		}
		return
	}
	name, value := n.Field(ast.Name).Text(), ir.True
	if given := n.Field(ast.Value); given.Exists() {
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
	if pattern.Kind() != ast.ArrayLiteral || strings.TrimPrefix(call.Field(ast.Callee).Text(), "React.") != "useState" {
		return false
	}
	names := slices.Collect(pattern.Children())
	state := l.scope.Lookup(pattern.First().Text())
	if state == 0 {
		return false
	}
	initial := l.expr(call.Field(ast.Arguments).First())
	l.Set(state, l.at(call).Unknown(initial))
	setter := l.Func(&ir.Func{Kind: ir.Lambda, Span: call.Span()}, func() {
		next := l.Param(ir.ParamDecl{Span: call.Span()})
		l.If(ir.None, func() { l.Set(state, next) }, nil)
	})
	if len(names) > 1 {
		l.bind(names[1], setter, pattern.Span())
	}
	return true
}
