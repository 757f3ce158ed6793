package model

import (
	"slices"
	"strings"

	"assay/internal/ir"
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

// The paths that a model means if it has no "at".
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

// selectorKey, like the other groups of keys, sets a key's field and reports whether it knows the key.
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
	case "piece":
		m.Piece = d.boolean(value)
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

// ensure returns a field, which it makes if it is nil.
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
