package javascript

import (
	"strings"

	"assay/internal/ir"
)

// unwrap removes the syntax around an expression that does nothing at run time.
func unwrap(n node) node {
	for {
		switch n.Kind() {
		case "parenthesized_expression", "non_null_expression", "as_expression", "satisfies_expression":
			n = n.Child(0)
		case "type_assertion":
			n = n.Child(1)
		default:
			return n
		}
	}
}

func (l *lowerer) expr(n node) ir.Value {
	switch n.Kind() {
	case "identifier", "shorthand_property_identifier":
		return l.read(n)
	case "member_expression", "nested_identifier":
		return l.member(n)
	case "subscript_expression":
		base, key := l.expr(n.Field("object")), l.expr(n.Field("index"))
		return l.at(n).Load(base, key)
	case "call_expression":
		return l.call(n)
	case "new_expression":
		return l.construct(n)
	case "string":
		return l.String(stringValue(n))
	case "template_string":
		return l.template(n)
	case "number":
		return l.number(n.Text())
	case "regex":
		return l.regex(n.Field("pattern").Text(), n.Field("flags").Text())
	case "true":
		return ir.True
	case "false":
		return ir.False
	case "null", "undefined":
		return ir.Null
	case "this", "super":
		return l.this(n)
	case "object":
		return l.object(n)
	case "array":
		return l.array(n)
	case "arrow_function", "function_expression", "generator_function", "class":
		return l.namedValue(n, "")
	case "assignment_expression":
		return l.assignment(n)
	case "augmented_assignment_expression":
		operator := strings.TrimSuffix(n.Field("operator").Kind(), "=")
		return l.update(n, n.Field("left"), func(old ir.Value) ir.Value { return l.combine(n, operator, old) })
	case "update_expression":
		return l.increment(n)
	case "binary_expression":
		return l.binary(n)
	case "unary_expression":
		return l.unary(n)
	case "ternary_expression":
		return l.ternary(n)
	case "await_expression":
		value := l.expr(n.Child(0))
		return l.at(n).Unary(ir.Await, value)
	case "yield_expression":
		value := l.expr(n.Child(0))
		l.at(n).Yield(value, n.Find("*").Exists())
		return ir.None
	case "as_expression":
		value := l.expr(n.Child(0))
		return l.at(n).Typed(value, l.typeName(n.Child(1)))
	case "parenthesized_expression", "non_null_expression", "satisfies_expression", "instantiation_expression",
		"expression_statement", "computed_property_name", "spread_element", "jsx_expression":
		return l.expr(n.Child(0))
	case "type_assertion":
		return l.expr(n.Child(1))
	case "sequence_expression":
		last := ir.None
		for child := range n.Children() {
			last = l.expr(child)
		}
		return last
	case "jsx_element", "jsx_self_closing_element":
		return l.element(n)
	case "internal_module":
		l.namespaceDeclaration(n)
		return ir.None
	case "meta_property":
		return l.at(n).Global(n.Text())
	case "", "import", "private_property_identifier":
		return ir.None
	}
	return l.unsupported(n)
}

// unsupported lowers the parts of broken syntax. The parser has already recorded its gap.
func (l *lowerer) unsupported(n node) ir.Value {
	var parts []ir.Value
	for child := range n.Children() {
		if kind := child.Kind(); strings.HasSuffix(kind, "_statement") || strings.HasSuffix(kind, "_declaration") ||
			kind == "statement_block" {
			l.statement(child)
		} else {
			parts = append(parts, l.expr(child))
		}
	}
	return l.at(n).Unknown(parts...)
}

// namedValue lowers an expression, and gives the name to a function or class that has none.
func (l *lowerer) namedValue(n node, name string) ir.Value {
	switch n.Kind() {
	case "arrow_function":
		return l.function(n, name)
	case "function_expression", "generator_function":
		return l.selfNamed(n, name, l.function)
	case "class":
		return l.selfNamed(n, name, func(n node, name string) ir.Value { return l.classValue(n, name, 0, nil) })
	}
	return l.expr(n)
}

// selfNamed lowers a function or class expression in whose body its own name is bound.
func (l *lowerer) selfNamed(n node, name string, lower func(node, string) ir.Value) (value ir.Value) {
	own := n.Field("name").Text()
	if own == "" {
		return lower(n, name)
	}
	l.nested(func() {
		v := l.declare(own)
		value = lower(n, own)
		l.Set(v, value)
	})
	return value
}

func (l *lowerer) this(n node) ir.Value {
	if l.staticThis != 0 {
		return l.at(n).Get(l.staticThis)
	}
	return l.at(n).Self()
}

func (l *lowerer) member(n node) ir.Value {
	object, name := n.Field("object"), n.Field("property").Text()
	if l.isModuleExports(n) {
		l.isModule = true
		return l.at(n).Get(l.exports)
	}
	if l.isGlobalObject(object) {
		l.at(n)
		return l.globalMember(name)
	}
	base := l.expr(object)
	l.at(n)
	switch {
	case name == "prototype":
		return base // a function's members serve as its prototype
	case name == "location" && lastName(object) == "props":
		return l.Global("location") // React Router hands a component the page's address
	case name == "length":
		return l.Unary(ir.Length, base)
	case name == "constructor" && object.Kind() == "this":
		return l.Field(base, ir.ClassOf)
	case name == "default" && l.isModuleValue(object):
		return l.defaultOf(base)
	}
	return l.Field(base, name)
}
