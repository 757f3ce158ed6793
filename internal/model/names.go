package model

import (
	"fmt"
	"strings"
)

const maxAlternatives = 4096

// A Family is the names that differ only in their last segment, such as os.{system,popen}.
// Keeping them together lets the engine pass over the members of types that no code uses.
type Family struct {
	// Owner is empty for names of one segment.
	Owner string
	// Members may hold "()", the result of calling the owner.
	Members []string
}

// Name spells out one member's name.
func (f Family) Name(member string) string {
	if f.Owner == "" || member == "()" {
		return f.Owner + member
	}
	return f.Owner + "." + member
}

// appendFamilies appends the families of a name with alternatives.
func appendFamilies(families []Family, name string) ([]Family, error) {
	ownerPart, memberPart := cutLastDot(name)
	if strings.ContainsAny(memberPart, ".(") {
		return appendSingly(families, name)
	}
	members, err := expand(make([]string, 0, strings.Count(memberPart, ",")+1), memberPart)
	if err != nil {
		return nil, err
	}
	var few [16]string
	owners, err := expand(few[:0], ownerPart)
	if err != nil {
		return nil, err
	}
	if len(owners)*len(members) > maxAlternatives {
		return nil, errTooMany
	}
	for _, owner := range owners {
		families = append(families, Family{owner, members})
	}
	return families, nil
}

// appendSingly makes a family of each alternative, for a name in which they differ in their number of segments.
func appendSingly(families []Family, name string) ([]Family, error) {
	names, err := expand(nil, name)
	for i, name := range names {
		owner, isResult := strings.CutSuffix(name, "()")
		if names[i] = "()"; !isResult {
			owner, names[i] = cutLastDot(name)
		}
		families = append(families, Family{owner, names[i : i+1]})
	}
	return families, err
}

// cutLastDot cuts at the last dot outside braces. With none, all is after it.
func cutLastDot(name string) (before, after string) {
	depth := 0
	for i := len(name) - 1; i >= 0; i-- {
		switch c := name[i]; {
		case c == '}':
			depth++
		case c == '{':
			depth--
		case c == '.' && depth == 0:
			return name[:i], name[i+1:]
		}
	}
	return "", name
}

var errTooMany = fmt.Errorf("more than %d alternatives", maxAlternatives)

// expand appends each alternative of a name such as os.{system,popen}.
func expand(names []string, name string) ([]string, error) {
	open := strings.IndexByte(name, '{')
	if open < 0 {
		if len(names) >= maxAlternatives {
			return nil, errTooMany
		}
		return append(names, name), nil
	}
	end := closing(name, '{', '}')
	if end < open {
		return nil, fmt.Errorf("%q has unmatched braces", name)
	}
	var err error
	for choices, more := name[open+1:end], true; more && err == nil; {
		var choice string
		choice, choices, more = cutChoice(choices)
		names, err = expand(names, name[:open]+strings.TrimSpace(choice)+name[end+1:])
	}
	return names, err
}

// cutChoice cuts at the first comma outside braces.
func cutChoice(choices string) (first, others string, found bool) {
	depth := 0
	for i := range len(choices) {
		switch c := choices[i]; {
		case c == '{':
			depth++
		case c == '}':
			depth--
		case c == ',' && depth == 0:
			return choices[:i], choices[i+1:], true
		}
	}
	return choices, "", false
}
