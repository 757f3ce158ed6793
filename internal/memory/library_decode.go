package memory

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"assay/internal/model/yamltree"
)

// A libraryDecoder reads library.yaml and keeps the first error.
type libraryDecoder struct {
	known *knownLibrary
	err   error
}

func parseLibrary(source string) (*knownLibrary, error) {
	root, err := new(yamltree.SimpleParser).Parse(source)
	if err != nil {
		return nil, err
	}
	d := libraryDecoder{known: &knownLibrary{effects: map[string]*effect{}}}
	if root.Kind != yamltree.Map {
		return nil, errors.New("expected keys and values")
	}
	for pair := range slices.Chunk(root.Items, 2) {
		switch key, value := pair[0], pair[1]; key.Text {
		case "fatal-words":
			d.known.FatalWords = listOf(value, textOf)
		case "functions":
			d.known.Functions = listOf(value, d.effect)
		default:
			d.fail(key, "is not a key of the file")
		}
	}
	return d.known, d.err
}

func (d *libraryDecoder) fail(n yamltree.Node, fault string) {
	if d.err == nil {
		d.err = fmt.Errorf("line %d: %q %s", n.Line, n.Text, fault)
	}
}

func (d *libraryDecoder) effect(n yamltree.Node) *effect {
	e := &effect{operation: operations[""]}
	if n.Kind != yamltree.Map {
		d.fail(n, "has no keys and values")
		return e
	}
	for pair := range slices.Chunk(n.Items, 2) {
		d.setField(e, pair[0], pair[1])
	}
	return e
}

func (d *libraryDecoder) setField(e *effect, key, value yamltree.Node) {
	switch key.Text {
	case "call":
		e.Call = listOf(value, func(name yamltree.Node) string {
			if d.known.effects[name.Text] != nil {
				d.fail(name, "is described twice")
			}
			d.known.effects[name.Text] = e
			return name.Text
		})
	case "do":
		if e.Do, e.operation = value.Text, operations[value.Text]; e.operation == nil {
			d.fail(value, "is an unknown operation")
		}
	case "returns":
		if e.Returns = value.Text; e.Returns != "to" {
			d.fail(value, "is an unknown result")
		}
	case "size":
		e.Size = d.number(value)
	case "range":
		e.Range = listOf(value, d.number)
	default:
		switch field := e.field(key.Text).(type) {
		case *argument:
			*field = d.argument(value)
		case *[]argument:
			*field = listOf(value, d.argument)
		case *bool:
			if *field = true; value.Text != "true" {
				d.fail(value, "is not true; leave the key out")
			}
		default:
			d.fail(key, "is not a key of a function")
		}
	}
}

// field points to the argument, list of arguments or flag that a key sets; it is nil for any other key.
func (e *effect) field(key string) any {
	for _, field := range [...]struct {
		key     string
		pointer any
	}{
		{"to", &e.To}, {"from", &e.From}, {"count", &e.Count}, {"times", &e.Times}, {"format", &e.Format}, {"unless", &e.Unless},
		{"reads", &e.Reads}, {"uses", &e.Uses}, {"changes", &e.Changes}, {"inputs", &e.Inputs},
		{"wide", &e.Wide}, {"zeroes", &e.Zeroes}, {"stack", &e.Stack}, {"fails", &e.Fails}, {"input", &e.Input},
	} {
		if field.key == key {
			return field.pointer
		}
	}
	return nil
}

func (d *libraryDecoder) argument(n yamltree.Node) argument {
	digits, ok := strings.CutPrefix(n.Text, "arg")
	position, err := strconv.Atoi(digits)
	if !ok || err != nil {
		d.fail(n, "is not an argument such as arg0")
	}
	return argument(position + 1)
}

func (d *libraryDecoder) number(n yamltree.Node) int64 {
	number, err := strconv.ParseInt(n.Text, 0, 64)
	if err != nil {
		d.fail(n, "is not a number")
	}
	return number
}

func textOf(n yamltree.Node) string { return n.Text }

// listOf reads a list, or one value as a list of one.
func listOf[T any](n yamltree.Node, read func(yamltree.Node) T) []T {
	if n.Kind != yamltree.List {
		return []T{read(n)}
	}
	list := make([]T, len(n.Items))
	for i, item := range n.Items {
		list[i] = read(item)
	}
	return list
}
