package memory

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed library.yaml
var librarySource []byte

// An effect is what some library functions do to memory; library.yaml explains each field.
type effect struct {
	Call []string
	Do   string

	To, From, Count, Times, Format, Unless argument
	Reads, Uses, Changes, Inputs           []argument

	Wide, Zeroes, Stack, Fails, Input bool
	Size                              int64
	Returns                           string
	Range                             []int64

	operation func(*libraryCall) linear
}

func (e *effect) readsInput() bool {
	return e.Input || e.Do == "receive" || e.Do == "read-line" || e.Do == "scan"
}

// An argument is a position in a call, written arg0, arg1 and so on. It is stored plus one.
type argument int

func (a argument) isSet() bool { return a != 0 }

// UnmarshalYAML reads "argN".
func (a *argument) UnmarshalYAML(node *yaml.Node) error {
	digits, ok := strings.CutPrefix(node.Value, "arg")
	n, err := strconv.Atoi(digits)
	if !ok || err != nil {
		return fmt.Errorf("line %d: %q is not an argument such as arg0", node.Line, node.Value)
	}
	*a = argument(n + 1)
	return nil
}

type knownLibrary struct {
	FatalWords []string `yaml:"fatal-words"`
	Functions  []*effect

	effects map[string]*effect
}

// library is set in init, since the operations that it names lead back to it.
var library func() *knownLibrary

func init() {
	library = sync.OnceValue(func() *knownLibrary {
		known, err := parseLibrary(librarySource)
		if err != nil {
			panic("library.yaml: " + err.Error()) // the text is ours
		}
		return known
	})
}

func parseLibrary(source []byte) (*knownLibrary, error) {
	known := &knownLibrary{effects: map[string]*effect{}}
	decoder := yaml.NewDecoder(bytes.NewReader(source))
	decoder.KnownFields(true)
	if err := decoder.Decode(known); err != nil {
		return nil, err
	}
	for _, e := range known.Functions {
		if e.operation = operations[e.Do]; e.operation == nil {
			return nil, fmt.Errorf("%v: unknown operation %q", e.Call, e.Do)
		}
		if !slices.Contains([]string{"", "to"}, e.Returns) {
			return nil, fmt.Errorf("%v: unknown result %q", e.Call, e.Returns)
		}
		for _, name := range e.Call {
			if known.effects[name] != nil {
				return nil, fmt.Errorf("%s is described twice", name)
			}
			known.effects[name] = e
		}
	}
	return known, nil
}

// soundsFatal reports whether one of the words in a name says that the function does not return.
func (l *knownLibrary) soundsFatal(name string) bool {
	name = strings.ToLower(name)
	for word := range strings.SplitSeq(name, "_") {
		if slices.Contains(l.FatalWords, word) {
			return true
		}
	}
	return false
}
