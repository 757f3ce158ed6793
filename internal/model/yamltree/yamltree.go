// Package yamltree turns YAML into a tree of texts, lists and maps that know their lines.
//
// Parse reads any YAML, and is for users' files. A SimpleParser reads only the
// forms that the built-in rules and models use. It exists because every scan
// reads those, and with Parse that takes longer than the rest of a small scan.
// A test holds the two to the same tree for every built-in file.
package yamltree

import "go.yaml.in/yaml/v3"

// Kind says what a node is.
type Kind uint8

// The kinds. Only an empty document is Empty.
const (
	Empty Kind = iota
	Scalar
	List
	Map
)

// A Node is one value. An alias is a copy of the node that it names.
type Node struct {
	Kind Kind
	// Quoted marks a scalar that is text even if it spells a number, a boolean or null.
	Quoted bool
	Line   int32
	Text   string
	// Items holds a list's elements, or a map's keys and values in turn.
	Items []Node
}

// Parse reads the first document in data.
func Parse(data []byte) (Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil || len(document.Content) == 0 {
		return Node{}, err
	}
	return convert(document.Content[0], map[*yaml.Node]Node{}), nil
}

var kinds = map[yaml.Kind]Kind{yaml.ScalarNode: Scalar, yaml.SequenceNode: List, yaml.MappingNode: Map}

// convert shares the items of anchored nodes, so that aliases cannot multiply the work.
func convert(from *yaml.Node, anchored map[*yaml.Node]Node) Node {
	if from.Kind == yaml.AliasNode {
		return anchored[from.Alias]
	}
	node := Node{
		Kind:   kinds[from.Kind],
		Quoted: from.Style != 0 && from.ShortTag() == "!!str",
		Line:   int32(from.Line),
		Text:   from.Value,
		Items:  make([]Node, len(from.Content)),
	}
	if from.Anchor != "" {
		anchored[from] = node
	}
	for i, item := range from.Content {
		node.Items[i] = convert(item, anchored)
	}
	return node
}
