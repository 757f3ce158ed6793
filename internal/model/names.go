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

// A familyReader splits names into families. It reuses its lists, since there are thousands of names.
type familyReader struct {
	families        []Family
	owners, members []string
	keptFamilies    store[Family]
	keptMembers     store[string]
}

// take returns the families that were added since the last call.
func (r *familyReader) take() []Family {
	families := r.keptFamilies.clone(r.families)
	r.families = r.families[:0]
	return families
}

func (r *familyReader) add(name string) (err error) {
	ownerPart, memberPart := cutLastDot(name)
	if strings.Contains(memberPart, ".") || strings.Contains(memberPart, "(") {
		return r.addSingly(name)
	}
	if r.owners, err = expand(r.owners[:0], ownerPart); err != nil {
		return err
	}
	if r.members, err = expand(r.members[:0], memberPart); err != nil {
		return err
	}
	if len(r.owners)*len(r.members) > maxAlternatives {
		return errTooMany
	}
	members := r.keptMembers.clone(r.members)
	for _, owner := range r.owners {
		r.families = append(r.families, Family{owner, members})
	}
	return nil
}

// addSingly makes a family of each alternative, for a name whose last segment does not follow its last dot.
func (r *familyReader) addSingly(name string) error {
	names, err := expand(nil, name)
	for _, name := range names {
		owner, member := cutLastDot(name)
		if called, isResult := strings.CutSuffix(name, "()"); isResult {
			owner, member = called, "()"
		}
		r.families = append(r.families, Family{owner, r.keptMembers.clone([]string{member})})
	}
	return err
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
	end := open + closing(name[open:], '{', '}')
	if end < open || strings.Contains(name[:open], "}") {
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
