package python

import (
	"strings"

	"assay/internal/ir"
	"assay/internal/syntax"
)

type scopeKind uint8

const (
	moduleScope scopeKind = iota
	functionScope
	classScope
	comprehensionScope
)

// A scope is a namespace: a module, function, class body or comprehension.
type scope struct {
	kind     scopeKind
	outer    *scope
	owner    *ir.Func
	bindings map[string]*binding
	// A class body has its class, and says whether outside code may use it.
	class  ir.Value
	decl   *ir.ClassDecl
	public bool
	// isModel marks a class whose attributes are columns, and form holds those of a form.
	isModel bool
	form    form
	// checkedArguments names, for each method of a class, the parameters that are declared not to be text.
	checkedArguments map[string][]string
	// template is rendered with what a function returns.
	template string
	// passwordHolders are the variables and attributes that a function reads a password from.
	passwordHolders []string
	// requestChecks names, for each application or blueprint, the before_request functions that read its input.
	requestChecks map[string][]syntax.Node
}

// A binding is a name in a scope.
type binding struct {
	variable ir.Var
	// imports is what import statements bind to the name. Unless something
	// else assigns it too, the name is only another spelling of these.
	imports  []ir.Global
	assigned bool
	// annotation is the value of a top-level assignment, which may be a type's alias.
	annotation syntax.Node
}

func (l *lowerer) enter(s *scope) {
	s.outer, s.owner = l.scope, l.Current()
	l.scope = s
}

func (l *lowerer) leave() { l.scope = l.scope.outer }

func (s *scope) bind(name string, b *binding) {
	if s.bindings == nil {
		s.bindings = map[string]*binding{}
	}
	s.bindings[name] = b
}

// declare returns the scope's binding of a name, making it if need be.
func (l *lowerer) declare(s *scope, name string) *binding {
	b := s.bindings[name]
	if b == nil {
		b = &binding{variable: l.NewVarIn(s.owner, name)}
		s.bind(name, b)
		if s.kind == moduleScope {
			l.Export(l.File.Module+"."+name, b.variable)
		}
	}
	return b
}

// lookup finds a name. A class body's names are hidden from the functions in it.
func (l *lowerer) lookup(name string) *binding {
	for s := l.scope; s != nil; s = s.outer {
		if s.kind == classScope && s.owner != l.Current() {
			continue
		}
		if b := s.bindings[name]; b != nil {
			return b
		}
	}
	return nil
}

// unbound lists what a name that no scope binds may mean.
func (l *lowerer) unbound(name string) []ir.Global {
	candidates := make([]ir.Global, 0, len(l.wildcards)+1)
	if builtinNames[name] {
		return append(candidates, ir.Global{Name: "builtins." + name})
	}
	for _, module := range l.wildcards {
		candidates = append(candidates, ir.Global{Import: module, Name: name})
	}
	if l.modules.installed[name] { // such as a module that an unknown wildcard import brought along
		return append(candidates, ir.Global{Name: name})
	}
	return append(candidates, ir.Global{Name: "builtins." + name})
}

// builtinNames are the built-ins that a wildcard import is taken to leave alone.
var builtinNames = setOf("open eval exec compile print format input int float str len list dict set range map filter")

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func (l *lowerer) read(n syntax.Node) ir.Value {
	name := n.Text()
	b := l.lookup(name)
	l.At(n.Span())
	switch {
	case b == nil && (name == "__name__" || name == "__file__"):
		return ir.None
	case b == nil:
		return l.Name(l.NameOf(l.unbound(name)...))
	case !b.assigned && len(b.imports) > 0:
		return l.Name(l.NameOf(b.imports...))
	}
	return l.Get(b.variable)
}

func (l *lowerer) write(name string, value ir.Value) {
	b := l.declare(l.scope, name)
	l.Set(b.variable, value)
	if l.scope.kind == classScope {
		l.Store(l.scope.class, l.String(memberName(name)), value)
	}
}

// declareAll binds every name that the statements under n assign, since in
// Python an assignment anywhere in a function makes the name local to all of it.
func (l *lowerer) declareAll(n syntax.Node) {
	for child := range n.Children() {
		switch child.Kind() {
		case "expression_statement":
			l.declareAssigned(child.Child(0))
		case "function_definition", "class_definition":
			l.declareTarget(child.Field("name"))
		case "import_statement", "import_from_statement":
			l.declareImports(child)
		case "global_statement", "nonlocal_statement":
			l.declareOuter(child)
		case "for_statement":
			l.declareTarget(child.Field("left"))
			l.declareAll(child)
		case "as_pattern":
			l.declareTarget(child.Field("alias"))
		case "block", "decorated_definition", "if_statement", "elif_clause", "else_clause", "while_statement",
			"try_statement", "except_clause", "except_group_clause", "finally_clause", "with_statement",
			"with_clause", "with_item", "match_statement", "case_clause", "ERROR":
			l.declareAll(child)
		}
	}
}

func (l *lowerer) declareAssigned(n syntax.Node) {
	for ; n.Kind() == "assignment" || n.Kind() == "augmented_assignment"; n = n.Field("right") {
		left, right := n.Field("left"), n.Field("right")
		if left.Kind() != "identifier" || l.scope.kind != moduleScope {
			l.declareTarget(left)
			continue
		}
		b := l.declare(l.scope, left.Text())
		b.annotation = right
		// An optional import's fallback to None leaves the name an import.
		b.assigned = b.assigned || right.Kind() != "none" || len(b.imports) == 0
		if left.Text() == "__all__" {
			l.listExports(right)
		}
	}
}

func (l *lowerer) listExports(list syntax.Node) {
	if l.listed == nil {
		l.listed = map[string]bool{}
	}
	list.Walk(func(n syntax.Node) bool {
		if n.Kind() == "string_content" {
			l.listed[n.Text()] = true
		}
		return true
	})
}

func (l *lowerer) declareTarget(n syntax.Node) {
	switch n.Kind() {
	case "identifier":
		l.declare(l.scope, n.Text()).assigned = true
	case "attribute", "subscript":
	default:
		for child := range n.Children() {
			l.declareTarget(child)
		}
	}
}

func (l *lowerer) declareOuter(statement syntax.Node) {
	for _, name := range children(statement) {
		if statement.Kind() == "global_statement" {
			l.scope.bind(name.Text(), l.declare(l.top, name.Text()))
		} else if b := l.lookup(name.Text()); b != nil {
			l.scope.bind(name.Text(), b)
		}
	}
}
