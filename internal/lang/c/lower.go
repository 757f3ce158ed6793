package c

import (
	"path"
	"slices"

	"assay/internal/ir"
	"assay/internal/memory"
)

type lowerer struct {
	scopes
	b    *ir.Builder
	unit *unit
	// included holds the declarations of the file's headers, then the platform's.
	included    symbolIndexes
	layout      *memory.Layout
	initialiser *ir.Func
	fn, top     *function
	spareNotes  []placedNote
	// dry means that expressions are read only for their types and constant values.
	dry bool
}

// A function is the state of one function while it is lowered.
type function struct {
	result *ctype
	labels map[string]ir.Label
	cases  map[*node]ir.Label
	notes  []placedNote
	// stores holds the note of each Store in turn, since a Store has no value to name it by.
	stores []memory.Note
}

type placedNote struct {
	at   ir.Value
	note memory.Note
}

func lowerFile(filePath, source string, u *unit, included symbolIndexes) *ir.File {
	b := ir.NewBuilder(filePath, source)
	l := &lowerer{
		scopes: scopes{file: map[symbolName]*symbol{}, local: map[symbolName]*symbol{}},
		b:      b, unit: u, included: included, initialiser: b.Current(), top: &function{result: voidType},
		layout: &memory.Layout{
			Funcs:  make([]memory.FuncLayout, 1),
			Locals: map[ir.Var]memory.Scalar{}, Statics: map[ir.Var]*memory.Variable{}, Externals: map[string]*memory.Variable{},
		},
	}
	l.fn = l.top
	b.File.Gaps = slices.Clone(u.gaps)
	// Functions come first, since a table of them may precede their definitions.
	eachTopLevel(u.root, func(n *node) {
		if n.kind == functionNode {
			l.defineFunction(n)
		}
	})
	l.defineVariables()
	file := b.Finish()
	l.layout.Funcs[0].Notes = l.top.notesFor(l.initialiser)
	file.Extra = l.layout
	return file
}

func (l *lowerer) at(n *node) *ir.Builder { return l.b.At(n.span) }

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

func (l *lowerer) defineFunction(n *node) {
	declarator := n.part(listed)
	name := declarator.name()
	own := l.unit.symbols[symbolName{text: name}].node == n && name != unparsedFunction
	sym := l.lookup(symbolName{text: name})
	result := unknownType
	if sym != nil && sym.typ.kind == functionKind {
		result = sym.typ.element
	}
	// A header's static functions belong to all who include it.
	shared := !n.has(staticSpecifier) || path.Ext(l.b.File.Path) == ".h"
	// Only a header offers a function to other projects; for the rest, their callers decide.
	_, inHeader := l.included.find(symbolName{text: name})
	fn := &ir.Func{Name: name, Public: !n.has(staticSpecifier) && inHeader, Span: n.span}
	closure := l.lowerFunction(fn, result, func() {
		l.parameters(n, declarator.outermost())
		if body := n.part(bodyRole); body.kind == blockNode {
			l.statements(body)
		} else {
			l.statement(body)
		}
	})
	layout := &l.layout.Funcs[fn.Index]
	layout.Shared = shared && own
	layout.Unusual = n.has(unusualSpecifier)
	layout.Partial = layout.Partial || name == unparsedFunction
	if own && sym != nil && sym.kind == staticSymbol {
		l.b.Set(sym.v, closure)
		l.layout.Statics[sym.v] = &memory.Variable{Name: name, Func: fn}
		if shared && name != "main" {
			l.b.Export(name, sym.v)
		}
	}
}

func (l *lowerer) lowerFunction(fn *ir.Func, result *ctype, body func()) ir.Value {
	l.fn = &function{result: result, notes: l.spareNotes[:0]}
	closure := l.b.Func(fn, func() { l.inBlock(body) })
	l.layout.Funcs = append(l.layout.Funcs, memory.FuncLayout{Notes: l.fn.notesFor(fn), Partial: l.hasGap(fn.Span)})
	l.fn, l.spareNotes = l.top, l.fn.notes
	return closure
}

func (l *lowerer) hasGap(span ir.Span) bool {
	return slices.ContainsFunc(l.b.File.Gaps, func(gap ir.Gap) bool {
		return span.Start <= gap.Span.Start && gap.Span.Start <= span.End
	})
}
