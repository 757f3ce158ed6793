package php

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
	"assay/internal/syntax"
)

// A scope holds the variables of one function or script. PHP has no block scope.
type scope struct {
	bindings map[string]binding
	// order lists the bound names, so that lowering does not depend on map order.
	order []string
	// isScript: variables are members of the object that all scripts share.
	isScript bool
	// script is its syntax, and uses what it does with each variable, once asked for.
	script syntax.Node
	uses   map[string]use
	// table holds the variables of a function that names them at run time.
	table ir.Var
	// hasIncluded: an included file may have set any variable that is still unbound.
	hasIncluded bool
	// modified holds the variables whose elements or properties are assigned.
	modified map[string]bool
	// numericResult: the return type converts what is returned.
	numericResult bool
	// captured holds the output since ob_start, where that is data rather than a part of a page.
	captured ir.Var
	// plainSegments are the route parameters that the current statement confines to plain words.
	plainSegments []string
	// loops tells, for each enclosing loop and switch, whether it is a switch.
	loops  []bool
	labels map[string]ir.Label
}

// A binding says where a variable lives: in variable, or else as the member
// of that name in table, or else among the globals.
type binding struct {
	variable ir.Var
	table    ir.Var
	member   string
	// isPointer: variable holds a pointer to the value, as a by-reference parameter does.
	isPointer bool
	// alsoIn and alsoAt hold the container and key that the variable is a reference to.
	alsoIn, alsoAt ir.Var
}

func (s *scope) bind(name string, b binding) binding {
	if s.bindings == nil {
		s.bindings = map[string]binding{}
	}
	if _, ok := s.bindings[name]; !ok {
		s.order = append(s.order, name)
	}
	s.bindings[name] = b
	return b
}

// binding finds a variable, declaring it at its first mention.
func (l *lowerer) binding(name string) binding {
	s := l.scope
	if b, ok := s.bindings[name]; ok {
		return b
	}
	if s.isScript || s.table != 0 || s.hasIncluded {
		return s.bind(name, binding{table: s.table, member: name})
	}
	b := binding{variable: l.NewVar(name)}
	if s.modified[name] {
		l.Set(b.variable, l.Unknown()) // a write to an element of an unset variable makes an array of it
	}
	return s.bind(name, b)
}

// declareParameter binds a parameter. Where variables are named at run time, the table only gets a copy:
// in extract($data); include $view, a key that is not known should not be taken to replace $view.
func (l *lowerer) declareParameter(name string) binding {
	b := binding{variable: l.NewVar(name)}
	if table := l.scope.table; table != 0 {
		b.alsoIn, b.alsoAt = table, l.temporary(l.String(name))
	}
	return l.scope.bind(name, b)
}

func (l *lowerer) tableOf(b binding) ir.Value {
	if b.table == 0 {
		return l.Globals()
	}
	return l.Get(b.table)
}

func (l *lowerer) read(b binding) ir.Value {
	switch {
	case b.variable == 0:
		return l.Field(l.tableOf(b), b.member)
	case b.isPointer:
		return l.Load(l.Get(b.variable), ir.Deref)
	default:
		return l.Get(b.variable)
	}
}

func (l *lowerer) write(b binding, value ir.Value) {
	switch {
	case b.variable == 0:
		l.Store(l.tableOf(b), l.String(b.member), value)
	case b.isPointer:
		l.Store(l.Get(b.variable), ir.Deref, value)
	default:
		l.Set(b.variable, value)
	}
	if b.alsoIn != 0 {
		l.Store(l.Get(b.alsoIn), l.Get(b.alsoAt), value)
	}
}

// temporary keeps a value for code that it may not dominate.
func (l *lowerer) temporary(value ir.Value) ir.Var {
	v := l.NewVar("")
	l.Set(v, value)
	return v
}

func variableName(n syntax.Node) string { return strings.TrimPrefix(n.Text(), "$") }

func isSuperglobal(name string) bool {
	switch name {
	case "_GET", "_POST", "_REQUEST", "_COOKIE", "_FILES", "_SERVER", "_SESSION", "_ENV":
		return true
	}
	return false
}

// variable reads a variable by its name.
func (l *lowerer) variable(name string) ir.Value {
	switch {
	case name == "this":
		return l.Self()
	case name == "GLOBALS":
		return l.Globals()
	case isSuperglobal(name) && l.scope.bindings[name].variable == 0:
		return l.Global("$" + name)
	}
	b := l.binding(name)
	if b.variable == 0 && b.table == 0 {
		// PHP and WordPress set these globals before any script runs.
		switch name {
		case "argv", "HTTP_RAW_POST_DATA":
			return l.Global("$" + name)
		case "wpdb":
			return l.Typed(l.read(b), l.resolve(classPrefix, `\wpdb`))
		}
	}
	return l.read(b)
}

// variableTable is the object whose members are the scope's variables, for $$name and extract.
func (l *lowerer) variableTable() ir.Value { return l.tableOf(binding{table: l.scope.table}) }

func (l *lowerer) globalDeclaration(n syntax.Node) {
	for variable := range n.Children() {
		if name := variableName(variable); variable.Kind() == "variable_name" && !isSuperglobal(name) {
			l.scope.bind(name, binding{member: name})
		}
	}
}

// include lowers include and require, with or without _once.
func (l *lowerer) include(n syntax.Node) ir.Value {
	path, isOnce := l.expression(n.Child(0)), strings.Contains(n.Kind(), "_once_")
	l.at(n)
	// A template sees the variables of the function that includes it. What is included once is mostly a library.
	if isTemplate := !isOnce || viewPath.MatchString(n.Text()); isTemplate && !l.scope.isScript {
		l.shareVariables()
	}
	l.scope.hasIncluded = true
	once := ir.None
	if isOnce {
		once = ir.True
	}
	return l.CallAs(ir.Include, l.Global("include"), once, []ir.Arg{{Value: path}})
}

var viewPath = lazyregexp.New(`(?i)view|templates?/|\$template|layout`)

// maxSharedVariables keeps a function with many variables and many includes linear in size.
const maxSharedVariables = 64

func (l *lowerer) shareVariables() {
	s := l.scope
	if s.table != 0 {
		l.StoreAs(ir.Spread, l.Globals(), ir.None, l.Get(s.table))
	}
	for _, name := range s.order[:min(len(s.order), maxSharedVariables)] {
		if b := s.bindings[name]; b.variable != 0 {
			l.Store(l.Globals(), l.String(name), l.read(b))
		}
	}
}
