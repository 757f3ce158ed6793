package php

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"assay/internal/lang"
)

// referenceParams gives, for a lower-case function or method name, the
// positions that some declaration in the project takes by reference. A call
// does not show them, and files are lowered apart, so they come from a quick
// pass over the text.
type referenceParams map[string]positions

// positions is a set of argument positions.
type positions uint32

func (p positions) has(position int) bool { return p&(1<<position) != 0 }

func only(position int) positions { return 1 << position }

type referenceParamsKey struct{}

func referenceParamsOf(project lang.Project) referenceParams {
	return project.Once(referenceParamsKey{}, func() any {
		found := referenceParams{}
		for _, file := range project.Paths() {
			if !slices.Contains(extensions, strings.ToLower(path.Ext(file))) {
				continue
			}
			// An unreadable file is reported when its turn to be lowered comes.
			if source, err := project.Read(file); err == nil {
				found.addDeclarations(source)
			}
		}
		// Constructors share one name, so one of them says nothing of the others.
		delete(found, "__construct")
		return found
	}).(referenceParams)
}

func (r referenceParams) addDeclarations(source string) {
	for {
		var found bool
		if _, source, found = strings.Cut(source, "function "); !found {
			return
		}
		source = strings.TrimLeft(source, " &")
		end := strings.IndexFunc(source, func(c rune) bool { return !isNameCharacter(c) })
		if end <= 0 {
			continue
		}
		name := source[:end]
		if source, found = strings.CutPrefix(strings.TrimLeft(source[end:], " "), "("); !found {
			continue
		}
		var taken positions
		if taken, source = referencePositions(source); taken != 0 {
			r[strings.ToLower(name)] |= taken
		}
	}
}

// referencePositions reads a parameter list from after its opening bracket, and returns the text that follows it.
func referencePositions(list string) (taken positions, rest string) {
	position, depth := 0, 0
	for i := range len(list) {
		switch list[i] {
		case '(', '[':
			depth++
		case ')', ']':
			if depth--; depth < 0 {
				return taken, list[i:]
			}
		case '{':
			return taken, list[i:]
		case ',':
			if depth == 0 {
				position++
			}
		case '&':
			if strings.HasPrefix(strings.TrimLeft(list[i+1:], " "), "$") {
				taken |= only(position)
			}
		}
	}
	return taken, ""
}

func isNameCharacter(c rune) bool {
	return c == '_' || c > unicode.MaxASCII || unicode.IsLetter(c) || unicode.IsDigit(c)
}

// outputParams gives the position at which a built-in function writes a fresh
// array. The call gets an empty one, for the function's model to fill.
var outputParams = map[string]int{
	"preg_match": 2, "preg_match_all": 2, "mb_ereg": 2, "ereg": 2, "eregi": 2,
	"parse_str": 1, "mb_parse_str": 1, "wp_parse_str": 1, "exec": 1, "proc_open": 2,
}
