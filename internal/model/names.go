package model

import (
	"fmt"
	"strings"
)

const maxAlternatives = 4096

// An expander collects the alternatives of names such as os.{system,popen}.
type expander struct {
	names  []string
	buffer [128]byte
}

func (e *expander) add(name string) error { return e.expand(e.buffer[:0], name) }

// take returns the names that were added since the last call.
func (e *expander) take() []string {
	names := append([]string(nil), e.names...)
	e.names = e.names[:0]
	return names
}

// expand adds prefix joined to each alternative of rest.
func (e *expander) expand(prefix []byte, rest string) error {
	open := strings.IndexByte(rest, '{')
	if open < 0 {
		return e.keep(prefix, rest)
	}
	end := closing(rest, '{', '}')
	if end < open {
		return fmt.Errorf("%q has unmatched braces", string(prefix)+rest)
	}
	prefix = append(prefix, rest[:open]...)
	choices, tail := rest[open+1:end], rest[end+1:]
	for more := true; more; {
		var choice string
		var err error
		if choice, choices, more = cutChoice(choices); strings.Contains(choice, "{") {
			err = e.expand(prefix, choice+tail)
		} else {
			err = e.expand(append(prefix, choice...), tail)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *expander) keep(prefix []byte, rest string) error {
	if len(e.names) >= maxAlternatives {
		return fmt.Errorf("more than %d alternatives", maxAlternatives)
	}
	e.names = append(e.names, string(prefix)+rest)
	return nil
}

// cutChoice cuts at the first comma outside braces.
func cutChoice(choices string) (first, others string, found bool) {
	depth := 0
	for i := range len(choices) {
		switch choices[i] {
		case '{':
			depth++
		case '}':
			depth--
		case ',':
			if depth == 0 {
				return strings.TrimSpace(choices[:i]), choices[i+1:], true
			}
		}
	}
	return strings.TrimSpace(choices), "", false
}
