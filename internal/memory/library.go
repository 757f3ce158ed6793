package memory

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed library.yaml
var librarySource string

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
	return e.Input || strings.HasPrefix(e.Do, "receive") || e.Do == "read-line" || e.Do == "scan"
}

// An argument is a position in a call, written arg0, arg1 and so on. It is stored plus one.
type argument int

func (a argument) isSet() bool { return a != 0 }

type knownLibrary struct {
	FatalWords []string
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
