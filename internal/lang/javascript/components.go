package javascript

import (
	"strings"

	"assay/internal/ir"
)

// vueHooks are the options that Vue calls by itself before a user acts.
var vueHooks = []string{"created", "beforeMount", "mounted"}

// componentOptions finds the object in export default {…} or export default defineComponent({…}).
func componentOptions(script node) node {
	for statement := range script.Children() {
		if value := unwrap(statement.Field("value")); statement.Kind() == "export_statement" && value.Exists() {
			if value.Kind() == "call_expression" {
				value = value.Field("arguments").Child(0)
			}
			return value
		}
	}
	return node{}
}

// view lowers what rawOutputsOf kept of a component's markup, as a function that runs after its script.
func (l *lowerer) view(script, outputs node) {
	if !strings.Contains(outputs.Text(), "$html(") {
		return
	}
	l.within(&ir.Func{Name: "render", Span: outputs.Span()}, func() {
		if options := componentOptions(script); options.Kind() == "object" {
			l.bindInstance(options, outputs)
		}
		l.unwrapRefs(outputs)
		for statement := range outputs.Children() {
			if call := statement.Child(0); call.Field("function").Text() == "$each" {
				l.bindLoopVariable(call.Field("arguments").Child(0))
			} else {
				l.statement(statement)
			}
		}
	})
}

// eachName visits the variables that the markup reads.
func eachName(outputs node, visit func(node)) {
	outputs.Walk(func(n node) bool {
		if n.Kind() == "identifier" && n.Text() != "$html" && n.Text() != "$each" {
			visit(n)
		}
		return true
	})
}

// bindInstance runs a component of Vue's options API, and gives the markup its members as variables.
func (l *lowerer) bindInstance(literal, outputs node) {
	options := l.Field(l.Get(l.exports), "default")
	instance := l.at(literal).Call(l.Global("vue.Instance"))
	run := func(owner ir.Value, name string) ir.Value {
		return l.CallMethod(l.Field(owner, name), "call", instance)
	}
	l.StoreAs(ir.Spread, instance, ir.None, l.Field(options, "methods"))
	l.StoreAs(ir.Spread, instance, ir.None, run(options, "data"))
	for _, hook := range vueHooks {
		run(options, hook)
	}
	for method := range setting(literal, "methods").Children() {
		l.If(ir.None, func() { run(instance, memberName(method)) }, nil)
	}
	for getter := range setting(literal, "computed").Children() {
		name := memberName(getter)
		l.Store(instance, l.String(name), run(l.Field(options, "computed"), name))
	}
	eachName(outputs, func(n node) {
		if name := n.Text(); l.scope.Own(name) == 0 && !platformGlobals[name] {
			l.Set(l.declare(name), l.at(n).Field(instance, name))
		}
	})
}

// unwrapRefs lets the markup read a ref of the script without its .value.
func (l *lowerer) unwrapRefs(outputs node) {
	eachName(outputs, func(n node) {
		if name := n.Text(); l.scope.Own(name) == 0 && l.top.Own(name) != 0 {
			value := l.read(n)
			l.Set(l.declare(name), l.Call(l.Global("vue.unref"), value))
		}
	})
}

// bindLoopVariable lowers Vue's item in list or (item, index) in list, and Svelte's list as item.
func (l *lowerer) bindLoopVariable(loop node) {
	item, list := unwrap(loop.Field("left")), loop.Field("right")
	if loop.Kind() == "as_expression" {
		item, list = loop.Child(1), loop.Child(0)
	} else if item.Kind() == "sequence_expression" {
		item = item.Child(0)
	}
	element := l.Load(l.expr(list), ir.AnyElement)
	l.Set(l.declare(item.Text()), element)
}

// runStateSetters starts the render method of a React class that writes markup
// with the methods that set its state, since it runs again after each of them.
func (l *lowerer) runStateSetters(method node) {
	if method.Field("name").Text() != "render" || !strings.Contains(method.Text(), "dangerouslySetInnerHTML") {
		return
	}
	for member := range l.classBody.Children() {
		if member != method && strings.Contains(member.Text(), "this.setState(") {
			l.If(ir.None, func() { l.at(member).CallMethod(l.Self(), keyText(fieldName(member))) }, nil)
		}
	}
}
