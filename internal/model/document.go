package model

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"assay/internal/finding"
	"assay/internal/lazyregexp"
)

const maxDocumentBytes = 4 << 20

// A document is one YAML file, parsed but not yet understood.
type document struct {
	path, language string
	words          *yaml.Node
	rules, models  []*yaml.Node
}

func readUserDocuments(dir string) ([]*document, error) {
	info, err := os.Stat(dir)
	if err != nil {
		return nil, fmt.Errorf("models: %w", err)
	}
	folder, root := dir, "."
	if !info.IsDir() {
		folder, root = filepath.Dir(dir), filepath.Base(dir)
	}
	documents, err := readDocuments(os.DirFS(folder), root, dir)
	if err == nil && len(documents) == 0 {
		err = fmt.Errorf("models: %s holds no .yaml file", dir)
	}
	return documents, err
}

// readDocuments parses every YAML file under root, which errors call shownRoot.
func readDocuments(files fs.FS, root, shownRoot string) ([]*document, error) {
	var documents []*document
	err := fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		if ext := strings.ToLower(path.Ext(name)); err != nil || entry.IsDir() || ext != ".yaml" && ext != ".yml" {
			return err
		}
		shown := path.Join(shownRoot, name)
		if root != "." {
			shown = shownRoot + strings.TrimPrefix(name, root)
		}
		if info, err := fs.Stat(files, name); err == nil && (!info.Mode().IsRegular() || info.Size() > maxDocumentBytes) {
			return fmt.Errorf("%s: not a regular file of at most %d MB", shown, maxDocumentBytes>>20)
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		doc, err := parseDocument(shown, data)
		documents = append(documents, doc)
		return err
	})
	return documents, err
}

func parseDocument(name string, data []byte) (*document, error) {
	var root yaml.Node
	if err := yaml.Unmarshal(data, &root); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(root.Content) == 0 {
		return nil, fmt.Errorf("%s: the file is empty", name)
	}
	doc, d := &document{path: name}, decoder{path: name}
	d.eachKey(root.Content[0], func(key string, value *yaml.Node) {
		switch key {
		case "language":
			doc.language = d.word(value)
		case "words":
			doc.words = value
		case "rules":
			doc.rules = d.items(value)
		case "models":
			doc.models = d.items(value)
		default:
			d.fail(value, "unknown key %q; a file has language, rules, models and words", key)
		}
	})
	if doc.language == "" && len(doc.models) > 0 {
		d.fail(root.Content[0], "models need a language")
	}
	return doc, d.err
}

// A decoder reads YAML nodes and keeps the first error, with its file and line.
type decoder struct {
	path     string
	rules    *Rules
	patterns map[string]*lazyregexp.Regexp
	err      error
}

func (d *decoder) fail(node *yaml.Node, format string, args ...any) {
	if d.err == nil {
		d.err = fmt.Errorf("%s:%d: %s", d.path, node.Line, fmt.Sprintf(format, args...))
	}
}

func unalias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func (d *decoder) eachKey(node *yaml.Node, visit func(key string, value *yaml.Node)) {
	if node = unalias(node); node.Kind != yaml.MappingNode {
		d.fail(node, "expected keys and values")
		return
	}
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := node.Content[i]
		for j := 0; j < i; j += 2 {
			if node.Content[j].Value == key.Value {
				d.fail(key, "key %q stands twice", key.Value)
			}
		}
		visit(key.Value, unalias(node.Content[i+1]))
	}
}

// items reads a list, or one value as a list of one.
func (d *decoder) items(node *yaml.Node) []*yaml.Node {
	if node.Kind != yaml.SequenceNode {
		return []*yaml.Node{node}
	}
	return node.Content
}

func (d *decoder) text(node *yaml.Node) string {
	if node = unalias(node); node.Kind != yaml.ScalarNode {
		d.fail(node, "expected text; quote a value that holds [ ] { } or a comma")
	}
	return node.Value
}

func (d *decoder) word(node *yaml.Node) string { return strings.ToLower(d.text(node)) }

func (d *decoder) oneOf(node *yaml.Node, allowed ...string) string {
	word := d.word(node)
	if !slices.Contains(allowed, word) {
		d.fail(node, "%q is not one of %s", node.Value, strings.Join(allowed, ", "))
	}
	return word
}

func (d *decoder) boolean(node *yaml.Node) bool { return d.oneOf(node, "true", "false") == "true" }

func (d *decoder) cwe(node *yaml.Node) int {
	n, err := strconv.Atoi(strings.TrimPrefix(d.word(node), "cwe-"))
	if err != nil || n <= 0 {
		d.fail(node, "%q is not a CWE", node.Value)
	}
	return n
}

func (d *decoder) evidence(node *yaml.Node) finding.Evidence {
	if level := d.oneOf(node, "none", "built", "unsafe-api", "forwarded"); level != "none" {
		return finding.Evidence(level)
	}
	return ""
}

func (d *decoder) pattern(node *yaml.Node) *lazyregexp.Regexp { return d.compile(node, d.text(node)) }

func (d *decoder) compile(node *yaml.Node, pattern string) *lazyregexp.Regexp {
	if known := d.patterns[pattern]; known != nil { // YAML anchors repeat them
		return known
	}
	compiled, err := lazyregexp.Compile("(?i)" + pattern)
	if err != nil {
		d.fail(node, "%v", err)
	}
	if d.patterns == nil {
		d.patterns = map[string]*lazyregexp.Regexp{}
	}
	d.patterns[pattern] = compiled
	return compiled
}

func (d *decoder) source(node *yaml.Node) Kinds {
	index := slices.Index(d.rules.sources, d.word(node))
	if index < 0 {
		d.fail(node, "no rule has the source kind %q", node.Value)
		return 0
	}
	return 1 << index
}

func (d *decoder) sink(node *yaml.Node) Kinds {
	kind := d.rules.sinks[d.word(node)]
	if kind == 0 {
		d.fail(node, "no rule has the sink kind %q", node.Value)
	}
	return kind
}
