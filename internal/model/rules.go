package model

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/lazyregexp"
)

// A Rule describes one class of flaw.
type Rule struct {
	ID string
	// CWE is most specific first.
	CWE             []int
	Severity        finding.Severity
	Title, Why, Fix string

	// Sink and From are zero for a rule that models raise with flag.
	Sink, From Kinds
	Grammar    string
	// Parameters is the evidence when the data is a public function's parameter; empty for none.
	Parameters finding.Evidence
}

// Rules holds the built-in and the user's rules, and the kinds and word lists that they name.
type Rules struct {
	byID    map[string]*Rule
	sinks   map[string]Kinds
	sources []string
	words   map[string]*lazyregexp.Regexp

	userFiles []*document
	// userModels holds their models by language.
	userModels map[string]*Set
}

// The built-in kinds of source.
const (
	Remote Kinds = 1 << iota
	Argv
	Stored
	Archive
	Error
	Password
	Local
	// Parameter stands for whatever an unseen caller passes. No model names it.
	Parameter
)

const maxKinds = 64

var grammars = strings.Fields("sql shell html xpath code ldap path url redirect header template upload prototype text opaque")

// addRules decodes a document's rules and word lists.
func (d *decoder) addRules(doc *document) error {
	d.document = doc
	if doc.words != nil {
		d.eachKey(doc.words, func(name string, value *node) { d.rules.words[name] = d.pattern(value) })
	}
	for item := range items(doc.rules) {
		d.rule(item)
	}
	return d.err
}

// All returns the rules in order of their ids.
func (r *Rules) All() []*Rule {
	return slices.SortedFunc(maps.Values(r.byID), func(a, b *Rule) int { return strings.Compare(a.ID, b.ID) })
}

// Get returns the rule with that id, or nil.
func (r *Rules) Get(id string) *Rule { return r.byID[id] }

// Words returns the word list of that name, or nil.
func (r *Rules) Words(name string) *lazyregexp.Regexp { return r.words[name] }

// CheckLanguages reports a user's file that is for none of the given languages.
func (r *Rules) CheckLanguages(known []string) error {
	for _, doc := range r.userFiles {
		if doc.hasModels() && !slices.Contains(known, doc.language) {
			return fmt.Errorf("%s: language is %q, and must be one of %s", doc.path, doc.language, strings.Join(known, ", "))
		}
	}
	return nil
}

func (d *decoder) rule(n *node) {
	rule := &Rule{Severity: finding.Medium}
	d.eachKey(n, func(key string, value *node) {
		switch key {
		case "id":
			rule.ID = d.text(value)
		case "cwe":
			for item := range items(value) {
				rule.CWE = append(rule.CWE, d.cwe(item))
			}
		case "severity":
			rule.Severity = finding.Severity(d.oneOf(value, "info", "low", "medium", "high", "critical"))
		case "title":
			rule.Title = d.text(value)
		case "why":
			rule.Why = d.text(value)
		case "fix":
			rule.Fix = d.text(value)
		case "sink":
			rule.Sink = d.declareSink(value)
		case "from":
			for item := range items(value) {
				rule.From |= d.declareSource(item)
			}
		case "grammar":
			rule.Grammar = d.oneOf(value, grammars...)
		case "parameters":
			rule.Parameters = d.evidence(value)
		default:
			d.fail(value, "a rule has no key %q", key)
		}
	})
	switch {
	case rule.ID == "" || len(rule.CWE) == 0:
		d.fail(n, "a rule needs an id and a cwe")
	case (rule.Sink == 0) != (rule.From == 0):
		d.fail(n, "rule %s needs both sink and from, or neither", rule.ID)
	case d.rules.byID[rule.ID] != nil:
		d.fail(n, "there is already a rule %s", rule.ID)
	}
	if rule.Title == "" {
		rule.Title = rule.ID
	}
	d.rules.byID[rule.ID] = rule
}

func (d *decoder) declareSink(n *node) Kinds {
	name := d.word(n)
	if d.rules.sinks[name] == 0 {
		if len(d.rules.sinks) == maxKinds {
			d.fail(n, "more than %d kinds of sink", maxKinds)
		}
		d.rules.sinks[name] = 1 << len(d.rules.sinks)
	}
	return d.rules.sinks[name]
}

func (d *decoder) declareSource(n *node) Kinds {
	if name := d.word(n); !slices.Contains(d.rules.sources, name) {
		if len(d.rules.sources) == maxKinds {
			d.fail(n, "more than %d kinds of source", maxKinds)
		}
		d.rules.sources = append(d.rules.sources, name)
	}
	return d.source(n)
}
