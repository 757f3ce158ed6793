package javascript

import (
	"slices"
	"strings"
	"sync"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/syntax"
)

type node = syntax.Node

// A lowerer turns one file's tree into IR.
type lowerer struct {
	*ir.Builder
	module
	project    lang.Project
	top, scope *ir.Scope
	// classBody is that of the innermost class around the code.
	classBody                       node
	mentionsPassword, hooksPassword func() bool
	// staticThis holds the class while its static initialisers are lowered.
	staticThis ir.Var
	inFinally  bool
	// argumentsAt lists the offsets of the word "arguments" in the source.
	argumentsAt []uint32
	// typeNames holds the variables that stand for interfaces and type aliases.
	typeNames map[ir.Var]bool
}

func lowerFile(file, source string, roots []node, project lang.Project) *ir.File {
	l := &lowerer{Builder: ir.NewBuilder(file, source), project: project, typeNames: map[ir.Var]bool{}}
	l.mentionsPassword = sync.OnceValue(func() bool { return strings.Contains(source, "assword") })
	l.hooksPassword = sync.OnceValue(func() bool { return hasPasswordHook(source) })
	l.File.Module = moduleName(file)
	l.top = l.scope.Nested()
	l.scope = l.top
	l.argumentsAt = offsetsOf("arguments", source)
	l.openModule(roots[0])
	l.hoistVars(roots[0])
	l.statements(roots[0])
	for _, outputs := range roots[1:] {
		l.view(roots[0], outputs)
	}
	l.closeModule()
	return l.Finish()
}

func offsetsOf(word, source string) (offsets []uint32) {
	for offset := 0; ; offset++ {
		found := strings.Index(source[offset:], word)
		if found < 0 {
			return offsets
		}
		offset += found
		offsets = append(offsets, uint32(offset))
	}
}

func (l *lowerer) at(n node) *ir.Builder { return l.At(n.Span()) }

func (l *lowerer) mentionsArguments(span ir.Span) bool {
	i, _ := slices.BinarySearch(l.argumentsAt, span.Start)
	return i < len(l.argumentsAt) && l.argumentsAt[i] < span.End
}

func (l *lowerer) nested(body func()) {
	l.scope = l.scope.Nested()
	body()
	l.scope = l.scope.Outer
}

// declare returns the current scope's variable of that name, making it if needed.
func (l *lowerer) declare(name string) ir.Var {
	if v := l.scope.Own(name); v != 0 {
		return v
	}
	return l.scope.Bind(name, l.NewVar(name))
}

func (l *lowerer) declarePattern(pattern node) {
	eachBoundName(pattern, func(name string) { l.declare(name) })
}

// eachDeclared visits the names that a var, let, const or using declaration binds.
func eachDeclared(declaration node, visit func(string)) {
	for declarator := range declaration.Children() {
		eachBoundName(declarator.Field("name"), visit)
	}
}

// hoistVars declares the var variables of a function's body, however deep in its blocks.
func (l *lowerer) hoistVars(parent node) {
	for n := range parent.Children() {
		switch n.Kind() {
		case "variable_declaration":
			eachDeclared(n, func(name string) { l.declare(name) })
		case "for_in_statement":
			if n.Field("kind").Kind() == "var" {
				l.declarePattern(n.Field("left"))
			}
			l.hoistVars(n)
		case "statement_block", "if_statement", "else_clause", "for_statement", "while_statement", "do_statement",
			"try_statement", "catch_clause", "finally_clause", "switch_statement", "switch_body", "switch_case",
			"switch_default", "labeled_statement", "with_statement", "export_statement", "ERROR":
			l.hoistVars(n)
		}
	}
}

// declareLexical declares what a block's own statements bind.
func (l *lowerer) declareLexical(block node) {
	for n := range block.Children() {
		switch n.Kind() {
		case "lexical_declaration", "using_declaration":
			eachDeclared(n, func(name string) { l.declareValue(name) })
		case "function_declaration", "generator_function_declaration", "class_declaration",
			"abstract_class_declaration", "enum_declaration", "internal_module", "module":
			l.declareValue(n.Field("name").Text())
		case "interface_declaration", "type_alias_declaration":
			// Types have names of their own, so a value of the same name wins.
			if name := n.Field("name").Text(); l.scope.Own(name) == 0 {
				l.typeNames[l.declare(name)] = true
			}
		case "import_statement":
			l.importStatement(n)
		case "export_statement", "ERROR":
			l.declareLexical(n)
		}
	}
}

func (l *lowerer) declareValue(name string) { delete(l.typeNames, l.declare(name)) }

// hoistFunctions defines a block's function declarations ahead of its statements.
func (l *lowerer) hoistFunctions(block node) {
	for n := range block.Children() {
		switch n.Kind() {
		case "function_declaration", "generator_function_declaration":
			name := n.Field("name").Text()
			v := l.declare(name)
			l.Set(v, l.function(n, name))
			l.noteDefinition(v, n)
		case "export_statement", "ERROR":
			l.hoistFunctions(n)
		}
	}
}

// read evaluates a variable, an imported name or a global.
func (l *lowerer) read(n node) ir.Value {
	name := n.Text()
	l.at(n)
	v := l.scope.Lookup(name)
	switch {
	case v == 0 && name == "exports":
		l.isModule = true
		return l.Get(l.exports)
	case v == 0:
		return l.global(name)
	}
	if binding, ok := l.imports[v]; ok {
		return l.imported(binding)
	}
	return l.Get(v)
}

// write assigns to a variable, or else to a global.
func (l *lowerer) write(name string, value ir.Value) {
	switch v := l.scope.Lookup(name); {
	case v != 0:
		l.Set(v, value)
	case name == "exports":
		l.Set(l.exports, value)
	default:
		l.writeGlobal(name, value)
	}
}

// isFree reports whether n is the given identifier and no declaration binds it.
func (l *lowerer) isFree(n node, name string) bool {
	return n.Kind() == "identifier" && n.Text() == name && l.scope.Lookup(name) == 0
}
