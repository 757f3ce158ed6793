package template

import (
	"slices"

	"assay/internal/ir"
	"assay/internal/words"
)

// A lowerer holds the state of one template's lowering.
type lowerer struct {
	*ir.Builder
	source  string
	dialect *dialect
	page    page
	// variables is the map of what was passed and what the template sets.
	variables ir.Value
	// assigned holds the names that the template has set, and how each was spelled.
	assigned map[string]operand
	// dot is the current object, in the dialects that have one.
	dot    operand
	blocks []block
	// unescaped is set where escaping is turned off.
	unescaped  bool
	rawOutputs []rawOutput
	macros     macros
	tooDeep    bool
}

// A region is a range of the source.
type region struct{ start, end int }

func (r region) span() ir.Span { return ir.Span{Start: uint32(r.start), End: uint32(r.end)} }

func (l *lowerer) text(r region) string { return l.source[r.start:r.end] }

// An operand is an expression's value, with what its spelling tells.
type operand struct {
	value ir.Value
	// name is the variable or last member that was read, if the value is still much the same text.
	name string
	// isMember marks what may be a field of a stored record.
	isMember bool
	// isGlobal marks a path from one of the dialect's globals.
	isGlobal bool
	// raw marks a value that is exempt from escaping.
	raw bool
	// isOwnLink marks an address that the application works out, as in book.getUrl().
	isOwnLink bool
	// keyword is the name under which it is passed, if it has one.
	keyword string
}

// A block is an open tag, with what to put back at its end.
type block struct {
	name      string
	dot       operand
	unescaped bool
	shadowed  []binding
}

type binding struct {
	name  string
	value ir.Value
}

func (l *lowerer) open(name string) {
	l.blocks = append(l.blocks, block{name: name, dot: l.dot, unescaped: l.unescaped})
}

// close ends the innermost block if it has that name.
func (l *lowerer) close(name string) {
	if n := len(l.blocks) - 1; n >= 0 && l.blocks[n].name == name {
		ended := l.blocks[n]
		l.blocks, l.dot, l.unescaped = l.blocks[:n], ended.dot, ended.unescaped
		for _, old := range slices.Backward(ended.shadowed) {
			l.Store(l.variables, l.String(old.name), old.value)
			delete(l.assigned, old.name)
		}
	}
}

// bind gives a name a value until the innermost block ends.
func (l *lowerer) bind(name string, value operand) {
	if n := len(l.blocks) - 1; n >= 0 {
		l.blocks[n].shadowed = append(l.blocks[n].shadowed, binding{name, l.Field(l.variables, name)})
	}
	l.declare(name, value)
}

func (l *lowerer) declare(name string, value operand) {
	if l.assigned == nil {
		l.assigned = map[string]operand{}
	}
	l.assigned[name] = value
	l.Store(l.variables, l.String(name), value.value)
}

// assign sets a variable. Inside a block, which may not run, it may also keep its old value.
func (l *lowerer) assign(name string, value operand) {
	if len(l.blocks) > 0 {
		value.value = l.either(l.Field(l.variables, name), value.value)
	}
	l.declare(name, value)
}

func (l *lowerer) either(a, b ir.Value) ir.Value {
	return l.Choose(ir.None, func() ir.Value { return a }, func() ir.Value { return b })
}

func (l *lowerer) variable(name string) operand {
	known, isAssigned := l.assigned[name]
	switch {
	case isAssigned:
		return operand{value: l.Field(l.variables, name), name: known.name, isMember: known.isMember, raw: known.raw}
	case slices.Contains(l.dialect.globals, name):
		return operand{value: l.Global(name), isGlobal: true}
	}
	return operand{value: l.Field(l.variables, name), name: name}
}

// developersOwn are the objects whose text comes from the program, not from a record.
var developersOwn = words.Set{"field", "fieldset", "form", "widget", "config", "settings", "site", "app", "menu"}

func (l *lowerer) member(of operand, name string) operand {
	if of.isGlobal {
		return operand{value: l.Field(of.value, name), isGlobal: true}
	}
	if name == "length" || name == "size" {
		return operand{}
	}
	return operand{
		value: l.Field(of.value, name), name: name,
		isMember: of.value != l.variables && !developersOwn.Has(of.name), isOwnLink: name == "get_absolute_url",
	}
}

func (l *lowerer) element(of operand) operand {
	return operand{value: l.Load(of.value, ir.AnyElement), name: of.name}
}

// loop binds a loop's variables: an element, or a key and an element.
func (l *lowerer) loop(names []string, over operand) {
	for i, name := range names {
		if i == len(names)-1 {
			l.bind(name, l.element(over))
		} else {
			l.bind(name, operand{value: l.Load(over.value, ir.AnyKey)})
		}
	}
}

// literal passes over the page's own text.
func (l *lowerer) literal(r region) { l.page.advance(l.text(r)) }

// write puts a value into the page. escaper names the model of the escaping that it gets, if any.
func (l *lowerer) write(tag region, value operand, escaper string) {
	before := l.page.context()
	l.page.advance("x")
	isRaw := escaper == "" || value.raw || l.unescaped
	// Escaped text between tags is harmless, and that is nearly all output.
	if value.value <= ir.None || !isRaw && (before == "" || value.isOwnLink) {
		return
	}
	l.At(tag.span())
	sink, written := rawSink, value.value
	if !isRaw {
		sink, written = misplacedSink, l.Call(l.Global(escaper), written)
		if userText.MatchString(value.name) {
			sink = misplacedTextSink
		}
	} else if value.name != "" {
		l.rawOutputs = append(l.rawOutputs, rawOutput{tag.span(), value.name, value.isMember && !l.dialect.doubtful})
	}
	if before != "" {
		written = l.Concat(l.String(before), written)
	}
	l.Call(l.Global(sink), written)
}

// The sinks, as models name them and findings quote them.
const (
	rawSink       = "unescaped output"
	misplacedSink = "a place where HTML escaping is not enough"
	// misplacedTextSink takes the fields that are surely text. Other stored values are mostly numbers.
	misplacedTextSink = "a place where HTML escaping is not enough for text"
)

// The escapers, as models name them.
const (
	noEscaper   = ""
	htmlEscaper = "function.escape"
	// Pug leaves single quotes alone, and writes every attribute between double ones.
	pugEscaper = "pug.escape"
)

// output writes the expression that a tag holds.
func (l *lowerer) output(tag, code region, escaper string) {
	l.write(tag, l.parse(code).expression(), escaper)
}

// include renders another template with this one's variables and any others.
func (l *lowerer) include(tag region, name ir.Value, more ...ir.Value) {
	l.At(tag.span()).Call(l.Global("include"), append([]ir.Value{name, l.variables}, more...)...)
}
