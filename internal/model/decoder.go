package model

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"assay/internal/finding"
	"assay/internal/lazyregexp"
	"assay/internal/model/yamltree"
)

type node = yamltree.Node

// A decoder reads the nodes of documents and keeps the first error, with its file and line.
type decoder struct {
	document *document
	rules    *Rules
	err      error

	// Many models repeat these, so each is worked out once.
	patterns    map[string]*lazyregexp.Regexp
	charClasses map[string]Chars

	familyReader familyReader
}

func newDecoder(rules *Rules) *decoder {
	return &decoder{rules: rules, patterns: map[string]*lazyregexp.Regexp{}, charClasses: map[string]Chars{}}
}

func (d *decoder) fail(n *node, format string, args ...any) {
	if d.err == nil {
		d.err = fmt.Errorf("%s:%d: %s", d.document.path, n.Line, fmt.Sprintf(format, args...))
	}
}

func (d *decoder) eachKey(n *node, visit func(key string, value *node)) {
	if n.Kind != yamltree.Map {
		d.fail(n, "expected keys and values")
		return
	}
	for i := 0; i < len(n.Items); i += 2 {
		key := &n.Items[i]
		for j := 0; j < i; j += 2 {
			if n.Items[j].Text == key.Text {
				d.fail(key, "key %q stands twice", key.Text)
			}
		}
		visit(key.Text, &n.Items[i+1])
	}
}

// items reads a list, or one value as a list of one. It yields nothing for nil.
func items(n *node) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		switch {
		case n == nil:
		case n.Kind != yamltree.List:
			yield(n)
		default:
			for i := range n.Items {
				if !yield(&n.Items[i]) {
					return
				}
			}
		}
	}
}

// count returns how many nodes items yields.
func count(n *node) int {
	if n.Kind != yamltree.List {
		return 1
	}
	return len(n.Items)
}

func (d *decoder) text(n *node) string {
	if n.Kind != yamltree.Scalar {
		d.fail(n, "expected text; quote a value that holds [ ] { } or a comma")
	}
	return n.Text
}

func (d *decoder) word(n *node) string { return strings.ToLower(d.text(n)) }

func (d *decoder) oneOf(n *node, allowed ...string) string {
	word := d.word(n)
	if !slices.Contains(allowed, word) {
		d.fail(n, "%q is not one of %s", n.Text, strings.Join(allowed, ", "))
	}
	return word
}

func (d *decoder) boolean(n *node) bool { return d.oneOf(n, "true", "false") == "true" }

func (d *decoder) cwe(n *node) int {
	id, err := strconv.Atoi(strings.TrimPrefix(d.word(n), "cwe-"))
	if err != nil || id <= 0 {
		d.fail(n, "%q is not a CWE", n.Text)
	}
	return id
}

func (d *decoder) evidence(n *node) finding.Evidence {
	if level := d.oneOf(n, "none", "built", "unsafe-api", "forwarded"); level != "none" {
		return finding.Evidence(level)
	}
	return ""
}

func (d *decoder) pattern(n *node) *lazyregexp.Regexp { return d.compile(n, d.text(n)) }

// compile checks a user's pattern at once, and leaves a built-in one until it is used.
func (d *decoder) compile(n *node, pattern string) *lazyregexp.Regexp {
	if known := d.patterns[pattern]; known != nil {
		return known
	}
	if d.document.isUsers {
		if _, err := regexp.Compile("(?i)" + pattern); err != nil {
			d.fail(n, "%v", err)
			return nil
		}
	}
	d.patterns[pattern] = lazyregexp.New("(?i)" + pattern)
	return d.patterns[pattern]
}

func (d *decoder) source(n *node) Kinds {
	index := slices.Index(d.rules.sources, d.word(n))
	if index < 0 {
		d.fail(n, "no rule has the source kind %q", n.Text)
		return 0
	}
	return 1 << index
}

func (d *decoder) sink(n *node) Kinds {
	kind := d.rules.sinks[d.word(n)]
	if kind == 0 {
		d.fail(n, "no rule has the sink kind %q", n.Text)
	}
	return kind
}
