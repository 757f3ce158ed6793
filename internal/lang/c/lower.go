package c

import (
	"path"
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/memory"
	"assay/internal/syntax"
)

type lowerer struct {
	scopes
	b    *ir.Builder
	unit *unit
	// indexes holds the file's own declarations, then its headers', then the platform's.
	indexes     []symbolIndex
	layout      *memory.Layout
	initialiser *ir.Func
	fn, top     *function
	// dry means that expressions are read only for their types and constant values.
	dry bool
}

// A function is the state of one function while it is lowered.
type function struct {
	result *ctype
	labels map[string]ir.Label
	cases  map[ir.Span]ir.Label
	notes  []placedNote
	// stores holds the note of each Store in turn, since a Store has no value to name it by.
	stores []memory.Note
}

type placedNote struct {
	at   ir.Value
	note memory.Note
}

func lowerFile(filePath, source string, u *unit, indexes []symbolIndex) *ir.File {
	b := ir.NewBuilder(filePath, source)
	l := &lowerer{
		scopes: scopes{file: map[symbolName]*symbol{}, local: map[symbolName]*symbol{}},
		b:      b, unit: u, indexes: indexes, initialiser: b.Current(), top: &function{result: voidType},
		layout: &memory.Layout{
			Funcs:  make([]memory.FuncLayout, 1),
			Locals: map[ir.Var]memory.Scalar{}, Statics: map[ir.Var]*memory.Variable{}, Externals: map[string]*memory.Variable{},
		},
	}
	l.fn = l.top
	b.File.Gaps = slices.Clone(u.gaps)
	for _, gap := range u.root.Gaps() {
		b.Gap(u.sourceSpan(gap.Span), gap.Reason)
	}
	// Functions come first, since a table of them may precede their definitions.
	eachTopLevel(u.root, func(n syntax.Node) {
		if n.Kind() == "function_definition" {
			l.defineFunction(n)
		}
	})
	l.rescueStatements(u.root)
	l.defineVariables()
	file := b.Finish()
	l.layout.Funcs[0].Notes = l.top.notesFor(l.initialiser)
	file.Extra = l.layout
	return file
}

func (l *lowerer) span(n syntax.Node) ir.Span { return l.unit.sourceSpan(n.Span()) }

func (l *lowerer) at(n syntax.Node) *ir.Builder { return l.b.At(l.span(n)) }

// noted attaches a note to the instruction that made a value.
func (l *lowerer) noted(v ir.Value, note memory.Note) ir.Value {
	l.fn.notes = append(l.fn.notes, placedNote{v, note})
	return v
}

func (f *function) notesFor(fn *ir.Func) []memory.Note {
	notes := make([]memory.Note, len(fn.Instrs))
	for _, placed := range f.notes {
		notes[placed.at] = placed.note
	}
	stores := f.stores
	for i := range fn.Instrs {
		if fn.Instrs[i].Code == ir.Store {
			notes[i], stores = stores[0], stores[1:]
		}
	}
	return notes
}

func (l *lowerer) defineFunction(n syntax.Node) {
	declarator := n.Field("declarator")
	name := declaredName(declarator).Text()
	own := l.indexes[0][symbolName{text: name}].node == n
	sym := l.lookup(symbolName{text: name})
	result := unknownType
	if sym != nil && sym.typ.kind == functionKind {
		result = sym.typ.element
	}
	// A header's static functions belong to all who include it.
	shared := !hasSpecifier(n, "static") || path.Ext(l.b.File.Path) == ".h"
	// Only a header offers a function to other projects; for the rest, their callers decide.
	fn := &ir.Func{Name: name, Public: !hasSpecifier(n, "static") && l.inHeader(name), Span: l.span(n)}
	closure := l.lowerFunction(fn, result, func() {
		l.parameters(n, nearestDeclarator(declarator).Field("parameters"))
		l.statements(n.Field("body"))
	})
	layout := &l.layout.Funcs[fn.Index]
	layout.Shared = shared && own
	if own && sym != nil && sym.kind == staticSymbol {
		l.b.Set(sym.v, closure)
		l.layout.Statics[sym.v] = &memory.Variable{Name: name, Func: fn}
		if shared && name != "main" {
			l.b.Export(name, sym.v)
		}
	}
}

func (l *lowerer) lowerFunction(fn *ir.Func, result *ctype, body func()) ir.Value {
	l.fn = &function{result: result}
	closure := l.b.Func(fn, func() { l.inBlock(body) })
	l.layout.Funcs = append(l.layout.Funcs, memory.FuncLayout{Notes: l.fn.notesFor(fn), Partial: l.hasGap(fn.Span)})
	l.fn = l.top
	return closure
}

func (l *lowerer) hasGap(span ir.Span) bool {
	return slices.ContainsFunc(l.b.File.Gaps, func(gap ir.Gap) bool {
		return span.Start <= gap.Span.Start && gap.Span.Start <= span.End
	})
}

// rescueStatements lowers the statements that a syntax error left outside any function.
func (l *lowerer) rescueStatements(parent syntax.Node) {
	var strays []syntax.Node
	flush := func() {
		if !slices.ContainsFunc(strays, isRealStatement) {
			strays = strays[:0]
			return
		}
		fn := &ir.Func{Name: "<unparsed function>", Span: ir.Span{Start: l.span(strays[0]).Start, End: l.span(strays[len(strays)-1]).End}}
		l.lowerFunction(fn, unknownType, func() {
			for _, n := range strays {
				l.statement(n)
			}
		})
		l.layout.Funcs[fn.Index].Partial, strays = true, strays[:0]
	}
	for n := range parent.Children() {
		switch kind := n.Kind(); {
		case kind == "ERROR" || kind == "preproc_if" || kind == "preproc_else":
			l.rescueStatements(n)
		case kind == "function_definition":
			flush()
		case strings.HasSuffix(kind, "_statement") || kind == "declaration" && (len(strays) > 0 || parent.Kind() == "ERROR"):
			strays = append(strays, n)
		}
	}
	flush()
}

func isRealStatement(n syntax.Node) bool { return n.Kind() != "declaration" && n.Child(0).Exists() }

// parameters declares a function's parameters, in the old style too.
func (l *lowerer) parameters(definition, list syntax.Node) {
	for n := range list.Children() {
		switch n.Kind() {
		case "parameter_declaration":
			l.dry = true
			typ := l.typeName(n)
			if l.dry = false; typ != voidType {
				l.parameter(declaredName(n.Field("declarator")).Text(), typ, n)
			}
		case "identifier":
			l.parameter(n.Text(), l.oldStyleType(definition, n.Text()), n)
		case "variadic_parameter":
			rest := l.b.NewVar("...")
			l.b.Set(rest, l.b.Param(ir.ParamDecl{Name: "...", Kind: ir.Rest, Span: l.span(n)}))
			l.bind(symbolName{text: "..."}, &symbol{kind: localSymbol, typ: unknownType, v: rest})
		}
	}
}

func (l *lowerer) oldStyleType(definition syntax.Node, name string) *ctype {
	for declaration := range definition.Children() {
		for n := range declaration.All() {
			if declaration.Kind() == "declaration" && n.FieldName() == "declarator" && declaredName(n).Text() == name {
				return l.declaredType(l.baseType(declaration), n)
			}
		}
	}
	return intType
}

func (l *lowerer) parameter(name string, typ *ctype, n syntax.Node) {
	typ = typ.decayed()
	numeric := typ.kind == floatKind || typ.isInteger() && typ.size > 1
	value := l.noted(l.b.Param(ir.ParamDecl{Name: name, Numeric: numeric, Span: l.span(n)}), typ.note())
	if fn := l.b.Current(); (fn.Name == "main" || fn.Name == "wmain") && len(fn.Params) > 1 {
		// Models know the command line and the environment as the results of this call.
		value = l.noted(l.b.Call(l.b.Global("<command line>")), typ.note())
	}
	sym := l.declareLocal(name, typ)
	if typ.kind == recordKind { // passed by value
		copied := l.allocate(ir.Stack, typ, memory.Ordinary, n)
		l.copyRecord(copied, value, typ, n)
		value = copied
	}
	l.b.Set(sym.v, value)
}
