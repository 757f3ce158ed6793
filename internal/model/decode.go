package model

import (
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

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

func (doc *document) decodeModels(rules *Rules) ([]*Model, error) {
	d := decoder{path: doc.path, rules: rules}
	models := make([]*Model, len(doc.models))
	for i, node := range doc.models {
		models[i] = d.model(node)
	}
	return models, d.err
}

func (d *decoder) model(node *yaml.Node) *Model {
	m := &Model{}
	d.eachKey(node, func(key string, value *yaml.Node) {
		known := d.selectorKey(m, key, value) || d.effectKey(m, key, value) ||
			d.sinkKey(m, key, value) || d.handlerKey(m, key, value)
		if !known {
			d.fail(value, "a model has no key %q", key)
		}
	})
	onFunction := m.Selector == Decorator || m.Selector == Override
	switch {
	case m.Selector == 0:
		d.fail(node, "a model needs a selector, such as call or value")
	case m.Sink != nil && m.Sink.Kind == 0:
		d.fail(node, "the model describes a sink but names no kind")
	case (m.Intrinsic == "") != (m.With == nil):
		d.fail(node, "intrinsic and with go together")
	case m.Handler != nil && m.Handler.At == nil && !onFunction:
		d.fail(node, "the model describes handlers but has no handler path")
	case onFunction && m.Handler == nil && m.Sink != nil:
		m.Handler = &Handler{}
	}
	if m.At == nil {
		m.At = defaultPaths(m)
	}
	return m
}

func defaultPaths(m *Model) []Path {
	switch {
	case m.Sink == nil || m.Handler != nil:
		return []Path{{Root: Result}}
	case m.Selector == Store || m.Selector == Assign:
		return []Path{{Index: 1}}
	}
	return []Path{{}}
}

func (d *decoder) selectorKey(m *Model, key string, value *yaml.Node) bool {
	switch selector := selectors[key]; {
	case selector != 0 && m.Selector != 0:
		d.fail(value, "a model has one selector")
	case selector == Named:
		m.Selector, m.Pattern = selector, d.pattern(value)
	case selector != 0:
		m.Selector, m.Names = selector, d.names(value)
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

func (d *decoder) effectKey(m *Model, key string, value *yaml.Node) bool {
	switch key {
	case "source":
		for _, item := range d.items(value) {
			m.Source |= d.source(item)
		}
	case "flag":
		if m.Flag = d.rules.Get(d.text(value)); m.Flag == nil {
			d.fail(value, "there is no rule %q", value.Value)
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
		for _, item := range d.items(value) {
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

func (d *decoder) sinkKey(m *Model, key string, value *yaml.Node) bool {
	switch key {
	case "sink":
		for _, item := range d.items(value) {
			ensure(&m.Sink).Kind |= d.sink(item)
		}
	case "from":
		for _, item := range d.items(value) {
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

func (d *decoder) handlerKey(m *Model, key string, value *yaml.Node) bool {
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

func (d *decoder) names(node *yaml.Node) []string {
	var names []string
	for _, item := range d.items(node) {
		var err error
		if names, err = expand(names, d.text(item)); err != nil {
			d.fail(item, "%v", err)
		}
	}
	return names
}

func (d *decoder) words(node *yaml.Node) *lazyregexp.Regexp {
	words := d.rules.Words(d.text(node))
	if words == nil {
		d.fail(node, "there is no word list %q", node.Value)
	}
	return words
}

func (d *decoder) pathIn(node *yaml.Node, text string) Path {
	path, err := parsePath(text)
	if err != nil {
		d.fail(node, "%v", err)
	}
	return path
}

func (d *decoder) paths(node *yaml.Node) []Path {
	var paths []Path
	for _, item := range d.items(node) {
		paths = append(paths, d.pathIn(item, d.text(item)))
	}
	return paths
}

func (d *decoder) flow(node *yaml.Node) Flow {
	from, to, moves := strings.Cut(d.text(node), "=> ")
	if !moves {
		var found bool
		if from, to, found = strings.Cut(node.Value, "->"); !found {
			d.fail(node, "a flow is written FROM -> TO or FROM => TO")
		}
	}
	return Flow{From: d.pathIn(node, from), To: d.pathIn(node, to), Moves: moves}
}

func (d *decoder) constant(node *yaml.Node) *ir.Const {
	if c, ok := parseScalar(d.word(node)); ok && node.ShortTag() != "!!str" {
		return &c
	}
	return &ir.Const{Kind: ir.StringConst, Text: node.Value}
}

func (d *decoder) safety(key string, node *yaml.Node) Safety {
	var safety Safety
	switch key {
	case "lacks":
		safety.Lacks = CharsOf(d.text(node)) &^ Letters
	case "only":
		safety.Lacks = Only(d.charClass(node))
	default:
		for _, item := range d.items(node) {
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

func (d *decoder) charClass(node *yaml.Node) Chars {
	pattern := d.pattern(node)
	var set Chars
	for r := rune(0); pattern != nil && r <= unicode.MaxASCII; r++ {
		if bit := CharOf(r); set&bit != bit && pattern.MatchString(string(r)) {
			set |= bit
		}
	}
	return set
}

func (d *decoder) conditions(node *yaml.Node) []Condition {
	var conditions []Condition
	d.eachKey(node, func(key string, value *yaml.Node) {
		path, err := parsePath(key)
		if err != nil { // a bare word is a keyword
			end := strings.IndexByte(key+"[", '[')
			path = d.pathIn(value, key[:end]+"="+key[end:])
		}
		condition := Condition{Path: path}
		for _, item := range d.items(value) {
			condition.Values = append(condition.Values, d.expected(item)...)
		}
		conditions = append(conditions, condition)
	})
	return conditions
}

func (d *decoder) expected(node *yaml.Node) []Expected {
	switch text := d.text(node); {
	case slices.Contains(conditionWords, text):
		return []Expected{{Word: text}}
	case len(text) > 2 && text[0] == '/' && text[len(text)-1] == '/':
		return []Expected{{Pattern: d.compile(node, text[1:len(text)-1])}}
	case len(text) > 1 && text[0] == '@':
		var values []Expected
		for _, name := range d.names(node) {
			values = append(values, Expected{Name: name[1:]})
		}
		return values
	}
	return []Expected{{Const: d.constant(node)}}
}

func (d *decoder) guard(node *yaml.Node) *Guard {
	guard := &Guard{Outcome: "truthy"}
	d.eachKey(node, func(key string, value *yaml.Node) {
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
			for _, item := range d.items(value) {
				guard.Plain = append(guard.Plain, d.expected(item)...)
			}
		case "only", "safe", "lacks":
			guard.Test, guard.Gains = "safe", guard.Gains.With(d.safety(key, value))
		default:
			d.fail(value, "a guard has no key %q", key)
		}
	})
	if guard.Test == "" {
		d.fail(node, "a guard needs a test, such as matches")
	}
	return guard
}
