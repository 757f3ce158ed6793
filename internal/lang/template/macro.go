package template

import (
	"slices"
	"strconv"

	"assay/internal/ir"
)

// Macros and mixins cost one run each, however often they are called. Every
// call leaves its arguments in one map, under the macro's name and the
// parameter's. When the page is done, its own macros run with those, and so do
// the templates that it imports.

// argumentsKey is the variable under which an imported template gets the map.
const argumentsKey = "<arguments>"

type macros struct {
	// arguments is the map, once there is need of it.
	arguments ir.Value
	defined   []macro
	// known gives the macro that each callable name stands for.
	known map[string]string
	// namespaces are the variables whose members are macros.
	namespaces []string
	imports    []imported
	isCalled   bool
	// areRunning is set once the page is done. A macro inside another is then
	// read in place, so that no text is searched twice.
	areRunning bool
}

type macro struct {
	name   string
	params []string
	// body lowers it.
	body func()
}

type imported struct {
	tag  region
	name ir.Value
}

func (l *lowerer) define(m macro) {
	l.macros.defined = append(l.macros.defined, m)
	l.macros.alias(m.name, m.name)
}

func (m *macros) alias(local, name string) {
	if m.known == nil {
		m.known = map[string]string{}
	}
	m.known[local] = name
}

func (l *lowerer) macroArguments() ir.Value {
	if l.macros.arguments == ir.None {
		l.macros.arguments = l.Alloc(ir.Map)
		l.StoreAs(ir.Spread, l.macros.arguments, ir.None, l.Field(l.variables, argumentsKey))
	}
	return l.macros.arguments
}

// callMacro gives no value: what a macro writes is judged where it writes it.
func (l *lowerer) callMacro(name string, args []operand) operand {
	for i, arg := range args {
		if arg.value > ir.None {
			param := arg.keyword
			if param == "" {
				param = strconv.Itoa(i)
			}
			l.StoreAs(ir.Extend, l.macroArguments(), l.String(name+" "+param), arg.value)
			l.macros.isCalled = true
		}
	}
	return operand{}
}

func (l *lowerer) runMacros() {
	l.macros.areRunning = true
	// A macro mostly calls those above it, which must therefore run later.
	for len(l.macros.defined) > 0 {
		last := len(l.macros.defined) - 1
		m := l.macros.defined[last]
		l.macros.defined, l.page = l.macros.defined[:last], page{}
		l.open("macro")
		for i, param := range m.params {
			given := func(key string) ir.Value { return l.Field(l.macroArguments(), m.name+" "+key) }
			l.bind(param, operand{value: l.either(given(strconv.Itoa(i)), given(param))})
		}
		m.body()
		l.close("macro")
	}
	if !l.macros.isCalled {
		return
	}
	variables := l.Alloc(ir.Map)
	l.Store(variables, l.String(argumentsKey), l.macros.arguments)
	for _, library := range slices.Backward(l.macros.imports) {
		l.At(library.tag.span()).Call(l.Global("include"), library.name, variables)
	}
}

// parameters reads a declaration's (a, b = default).
func (p *parser) parameters() []string {
	var names []string
	for p.accept("(", ",") && p.token.kind == word {
		if names = append(names, p.next().text); p.accept("=") {
			p.expression()
		}
	}
	return names
}
