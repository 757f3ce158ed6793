package model

import (
	"slices"
	"strings"
	"unicode"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
)

var (
	selectors = map[string]Selector{
		"call": Call, "value": Value, "store": Store, "assign": Assign, "decorator": Decorator,
		"override": Override, "param": Param, "type": Type, "named": Named,
	}
	shapes = map[string]ir.Shape{"list": ir.List, "map": ir.Map, "bag": ir.Bag, "record": ir.Record}
	views  = map[string]View{"host": Host, "canonical": Canonical, "extension": Extension, "relative": Relative}

	// Intrinsics lists the operations that the engine has built in.
	Intrinsics = strings.Fields(`concat path-join format format-braces join append replace replace-first
		replace-regex lower upper trim length path-clean copy clear slice char-at every split filter remove insert merge
		call bind apply serve lookup setting render some proceed verdict`)
	conditionWords = strings.Fields("absent present unknown uncertain tainted function catastrophic")
)

// addModels decodes a document's models into set.
func (d *decoder) addModels(set *Set, doc *document) error {
	d.document = doc
	for item := range items(doc.models) {
		set.Models = append(set.Models, d.model(item))
	}
	return d.err
}

func (d *decoder) model(n *node) *Model {
	m := &Model{User: d.document.isUsers}
	d.eachKey(n, func(key string, value *node) {
		known := d.selectorKey(m, key, value) || d.effectKey(m, key, value) ||
			d.sinkKey(m, key, value) || d.handlerKey(m, key, value)
		if !known {
			d.fail(value, "a model has no key %q", key)
		}
	})
	onFunction := m.Selector == Decorator || m.Selector == Override
	switch {
	case m.Selector == 0:
		d.fail(n, "a model needs a selector, such as call or value")
	case m.Sink != nil && m.Sink.Kind == 0:
		d.fail(n, "the model describes a sink but names no kind")
	case (m.Intrinsic == "") != (m.With == nil):
		d.fail(n, "intrinsic and with go together")
	case m.Handler != nil && m.Handler.At == nil && !onFunction:
		d.fail(n, "the model describes handlers but has no handler path")
	case onFunction && m.Handler == nil && m.Sink != nil:
		m.Handler = &Handler{}
	}
	if m.At == nil {
		m.At = defaultPaths(m)
	}
	return m
}

// Models share these.
var (
	atResult        = []Path{{Root: Result}}
	atFirstArgument = []Path{{Root: Argument}}
	atStoredValue   = []Path{{Root: Argument, Index: 1}}
)

func defaultPaths(m *Model) []Path {
	switch {
	case m.Sink == nil || m.Handler != nil:
		return atResult
	case m.Selector == Store || m.Selector == Assign:
		return atStoredValue
	}
	return atFirstArgument
}

func (d *decoder) selectorKey(m *Model, key string, value *node) bool {
	switch selector := selectors[key]; {
	case selector != 0 && m.Selector != 0:
		d.fail(value, "a model has one selector")
	case selector == Named:
		m.Selector, m.Pattern = selector, d.pattern(value)
	case selector != 0:
		m.Selector, m.Families = selector, d.families(value)
	case key == "when":
		m.When = d.conditions(value)
	case key == "unless":
		m.Unless = d.conditions(value)
	case key == "file":
		m.File = d.pattern(value)
	case key == "beside":
		m.Beside = d.names(value)
	case key == "near":
		m.Near = d.words(value)
	case key == "unless-near":
		m.UnlessNear = d.words(value)
	default:
		return false
	}
	return true
}

func (d *decoder) effectKey(m *Model, key string, value *node) bool {
	switch key {
	case "source":
		for item := range items(value) {
			m.Source |= d.source(item)
		}
	case "flag":
		if m.Flag = d.rules.Get(d.text(value)); m.Flag == nil {
			d.fail(value, "there is no rule %q", value.Text)
		}
	case "at":
		m.At = d.paths(value)
	case "returns":
		m.Returns = d.text(value)
	case "alias":
		m.Alias = d.text(value)
	case "const":
		m.Const = d.constant(value)
	case "new":
		m.New = new(shapes[d.oneOf(value, "list", "map", "bag", "record")])
	case "flow":
		m.Flows = slices.Grow(m.Flows, count(value))
		for item := range items(value) {
			m.Flows = append(m.Flows, d.flow(item))
		}
	case "clean":
		m.Clean = d.boolean(value)
	case "exits":
		m.Exits = d.boolean(value)
	case "safe", "lacks", "only":
		m.Gains = m.Gains.With(d.safety(key, value))
	case "resets":
		m.Resets = d.boolean(value)
	case "same":
		m.Same = d.boolean(value)
	case "view":
		m.View = views[d.oneOf(value, "host", "canonical", "extension", "relative")]
	case "guard":
		m.Guard = d.guard(value)
	case "intrinsic":
		m.Intrinsic = d.oneOf(value, Intrinsics...)
	case "with":
		m.With = d.paths(value)
	case "extends":
		m.Extends = d.names(value)
	case "injected":
		m.Injected = d.boolean(value)
	case "numeric":
		m.Numeric = d.boolean(value)
	default:
		return false
	}
	return true
}

func ensure[T any](field **T) *T {
	if *field == nil {
		*field = new(T)
	}
	return *field
}

func (d *decoder) sinkKey(m *Model, key string, value *node) bool {
	switch key {
	case "sink":
		for item := range items(value) {
			ensure(&m.Sink).Kind |= d.sink(item)
		}
	case "from":
		for item := range items(value) {
			ensure(&m.Sink).From |= d.source(item)
		}
	case "shallow":
		ensure(&m.Sink).Shallow = d.boolean(value)
	case "stream":
		ensure(&m.Sink).Stream = d.boolean(value)
	case "shape":
		ensure(&m.Sink).Shape = d.oneOf(value, "argv", "structure", "text")
	case "guess":
		ensure(&m.Sink).Guess = d.oneOf(value, "sql-text", "html-text", "xpath-text", "ldap-text")
	case "parameters":
		ensure(&m.Sink).Parameters = new(d.evidence(value))
	default:
		return false
	}
	return true
}

func (d *decoder) handlerKey(m *Model, key string, value *node) bool {
	switch key {
	case "handler":
		ensure(&m.Handler).At = d.paths(value)
	case "types":
		ensure(&m.Handler).Types = d.names(value)
	case "methods":
		ensure(&m.Handler).Methods = d.names(value)
	case "params":
		ensure(&m.Handler).Params = d.source(value)
	case "numeric-params":
		ensure(&m.Handler).NumericParams = d.pattern(value)
	case "segment-params":
		ensure(&m.Handler).SegmentParams = d.pattern(value)
	case "plain-params":
		ensure(&m.Handler).PlainParams = d.boolean(value)
	case "route":
		ensure(&m.Handler).NotRoute = !d.boolean(value)
	case "with-annotation":
		ensure(&m.Handler).With = d.names(value)
	case "without-annotation":
		ensure(&m.Handler).Without = d.names(value)
	default:
		return false
	}
	return true
}

func (d *decoder) families(n *node) []Family {
	for item := range items(n) {
		if err := d.familyReader.add(d.text(item)); err != nil {
			d.fail(item, "%v", err)
		}
	}
	return d.familyReader.take()
}

func (d *decoder) names(n *node) []string {
	var names []string
	for item := range items(n) {
		var err error
		if names, err = expand(names, d.text(item)); err != nil {
			d.fail(item, "%v", err)
		}
	}
	return names
}

// words finds a word list in the model's own file, or else among the rules'.
func (d *decoder) words(n *node) *lazyregexp.Regexp {
	name := d.text(n)
	words := d.rules.Words(name)
	if d.document.words != nil {
		d.eachKey(d.document.words, func(key string, value *node) {
			if key == name {
				words = d.pattern(value)
			}
		})
	}
	if words == nil {
		d.fail(n, "there is no word list %q", n.Text)
	}
	return words
}

func (d *decoder) pathIn(n *node, text string) Path {
	path, err := parsePath(text)
	if err != nil {
		d.fail(n, "%v", err)
	}
	return path
}

func (d *decoder) paths(n *node) []Path {
	paths := slices.Grow([]Path(nil), count(n))
	for item := range items(n) {
		paths = append(paths, d.pathIn(item, d.text(item)))
	}
	return paths
}

func (d *decoder) flow(n *node) Flow {
	from, to, moves := strings.Cut(d.text(n), "=> ")
	if !moves {
		var found bool
		if from, to, found = strings.Cut(n.Text, "->"); !found {
			d.fail(n, "a flow is written FROM -> TO or FROM => TO")
		}
	}
	return Flow{From: d.pathIn(n, from), To: d.pathIn(n, to), Moves: moves}
}

func (d *decoder) constant(n *node) *ir.Const {
	if c, ok := parseScalar(d.word(n)); ok && !n.Quoted {
		return &c
	}
	return &ir.Const{Kind: ir.StringConst, Text: n.Text}
}

func (d *decoder) safety(key string, n *node) Safety {
	var safety Safety
	switch key {
	case "lacks":
		safety.Lacks = CharsOf(d.text(n)) &^ Letters
	case "only":
		safety.Lacks = Only(d.charClass(n))
	default:
		for item := range items(n) {
			name := d.word(item)
			if context := contextNamed(name); context != 0 {
				safety.Contexts |= context
			} else if name == "all" {
				return FullSafety
			} else {
				safety.Sinks |= d.sink(item)
			}
		}
	}
	return safety
}

func (d *decoder) charClass(n *node) Chars {
	set, known := d.charClasses[d.text(n)]
	if known {
		return set
	}
	pattern := d.pattern(n)
	for r := rune(0); pattern != nil && r <= unicode.MaxASCII; r++ {
		if bit := CharOf(r); set&bit != bit && pattern.MatchString(string(r)) {
			set |= bit
		}
	}
	d.charClasses[n.Text] = set
	return set
}

func (d *decoder) conditions(n *node) []Condition {
	var conditions []Condition
	d.eachKey(n, func(key string, value *node) {
		path, err := parsePath(key)
		if err != nil { // a bare word is a keyword
			end := strings.IndexByte(key+"[", '[')
			path = d.pathIn(value, key[:end]+"="+key[end:])
		}
		condition := Condition{Path: path}
		for item := range items(value) {
			condition.Values = append(condition.Values, d.expected(item)...)
		}
		conditions = append(conditions, condition)
	})
	return conditions
}

func (d *decoder) expected(n *node) []Expected {
	switch text := d.text(n); {
	case slices.Contains(conditionWords, text):
		return []Expected{{Word: text}}
	case len(text) > 2 && text[0] == '/' && text[len(text)-1] == '/':
		return []Expected{{Pattern: d.compile(n, text[1:len(text)-1])}}
	case len(text) > 1 && text[0] == '@':
		var values []Expected
		for _, name := range d.names(n) {
			values = append(values, Expected{Name: name[1:]})
		}
		return values
	}
	return []Expected{{Const: d.constant(n)}}
}

func (d *decoder) guard(n *node) *Guard {
	guard := &Guard{Outcome: "truthy"}
	d.eachKey(n, func(key string, value *node) {
		switch key {
		case "value":
			guard.Value = d.pathIn(value, d.text(value))
		case "at":
			guard.At = new(d.pathIn(value, d.text(value)))
		case "outcome":
			guard.Outcome = d.oneOf(value, "truthy", "falsy", "found", "returns", "deferred")
		case "equals", "in", "contains", "any-of", "made-of", "prefix", "suffix", "matches", "starts", "search", "schema", "fields":
			guard.Test, guard.Operand = key, d.pathIn(value, d.text(value))
		case "plain":
			for item := range items(value) {
				guard.Plain = append(guard.Plain, d.expected(item)...)
			}
		case "only", "safe", "lacks":
			guard.Test, guard.Gains = "safe", guard.Gains.With(d.safety(key, value))
		default:
			d.fail(value, "a guard has no key %q", key)
		}
	})
	if guard.Test == "" {
		d.fail(n, "a guard needs a test, such as matches")
	}
	return guard
}
