package model

import (
	"slices"
	"strings"
	"unicode"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
)

var conditionWords = strings.Fields("absent present unknown uncertain tainted function catastrophic")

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

// pathIn reads a path that is all or part of a node's text.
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
	if from, to, found := strings.Cut(d.text(n), "=> "); found {
		return Flow{From: d.pathIn(n, from), To: d.pathIn(n, to), Moves: true}
	}
	from, to, found := strings.Cut(n.Text, "->")
	if !found {
		d.fail(n, "a flow is written FROM -> TO or FROM => TO")
	}
	return Flow{From: d.pathIn(n, from), To: d.pathIn(n, to)}
}

func (d *decoder) constant(n *node) *ir.Const {
	if c, ok := parseScalar(d.word(n)); ok && !n.Quoted {
		return &c
	}
	return &ir.Const{Kind: ir.StringConst, Text: n.Text}
}

// safety reads the value of the key "safe", "lacks" or "only".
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

// charClass returns the characters that a pattern such as [0-9a-f] matches.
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
			word, _, _ := strings.Cut(key, "[")
			path = d.pathIn(value, word+"="+key[len(word):])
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
