package javascript

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang/javascript/ast"
)

type node = ast.Node

// A lowerer turns one file's tree into IR.
type lowerer struct {
	*ir.Builder
	module
	top, scope *ir.Scope
	// staticThis holds the class while its static initialisers are lowered.
	staticThis ir.Var
	inFinally  bool
	// argumentsAt lists the offsets of the word "arguments" in the source.
	argumentsAt []uint32
	// typeNames holds the variables that stand for interfaces and type aliases.
	typeNames map[ir.Var]bool
}

func lowerFile(file, source string, roots []node) *ir.File {
	l := &lowerer{Builder: ir.NewBuilder(file, source), typeNames: map[ir.Var]bool{}}
	l.File.Module = moduleName(file)
	l.top = l.scope.Nested()
	l.scope = l.top
	l.argumentsAt = offsetsOf("arguments", source)
	l.openModule(roots[0])
	for _, root := range roots {
		l.hoistVars(root)
		l.statements(root)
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
		eachBoundName(declarator.Field(ast.Name), visit)
	}
}

// hoistVars declares the var variables in a statement, however deep in its blocks.
func (l *lowerer) hoistVars(n node) {
	switch n.Kind() {
	case ast.Var:
		eachDeclared(n, func(name string) { l.declare(name) })
	case ast.Block, ast.List, ast.If, ast.Loop, ast.ForEach, ast.Try, ast.Switch, ast.Case, ast.Labeled, ast.With, ast.Export:
		for child := range n.All() {
			l.hoistVars(child)
		}
	default:
	}
}

// declareLexical declares what a statement binds in the block that it stands in.
func (l *lowerer) declareLexical(n node) {
	switch n.Kind() {
	case ast.Lexical:
		eachDeclared(n, l.declareValue)
	case ast.FunctionDeclaration, ast.ClassDeclaration, ast.Enum, ast.Namespace:
		l.declareValue(n.Field(ast.Name).Text())
	case ast.Interface, ast.TypeAlias:
		// Types have names of their own, so a value of the same name wins.
		if name := n.Field(ast.Name).Text(); l.scope.Own(name) == 0 {
			l.typeNames[l.declare(name)] = true
		}
	case ast.Import:
		l.importStatement(n)
	case ast.Export:
		l.declareLexical(n.Field(ast.Declaration))
	default:
	}
}

func (l *lowerer) declareValue(name string) { delete(l.typeNames, l.declare(name)) }

// hoist declares a block's names and defines its functions, ahead of its statements.
func (l *lowerer) hoist(block node) {
	for n := range block.Children() {
		l.declareLexical(n)
	}
	for n := range block.Children() {
		if n.Kind() == ast.Export {
			n = n.Field(ast.Declaration)
		}
		if n.Kind() == ast.FunctionDeclaration {
			name := n.Field(ast.Name).Text()
			v := l.declare(name)
			l.Set(v, l.function(n, name))
			l.noteDefinition(v, n)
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
	return n.Kind() == ast.Identifier && n.Text() == name && l.scope.Lookup(name) == 0
}
