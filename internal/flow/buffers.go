package flow

import (
	"strings"

	"assay/internal/model"
)

// movedBy is a pointer after arithmetic. Text that is written through it adds to what its buffer holds.
func (v *value) movedBy(distance *value) *value {
	if n, known := distance.number(); known && n == 0 || v.moved {
		return v
	}
	moved := v.clone()
	moved.moved = true
	return moved
}

// bufferText is the string that a pointer leads to.
func (a *analysis) bufferText(v *value) *value {
	if len(v.refs) == 0 {
		return v
	}
	return a.asText(a.through(v))
}

// characterOf reads a character of tainted text; nil for anything else. One at
// a computed place stands for the whole text, which a loop then checks as one.
func (a *analysis) characterOf(pointer *value, computed bool) *value {
	if len(pointer.refs) == 0 && computed && len(pointer.taints) > 0 {
		return pointer
	}
	if len(pointer.refs) != 1 || pointer.refs[0].kind != dataObject {
		return nil
	}
	if c := a.read(pointer.refs[0]); c.get(textKey) == nil && (c.rest == nil || len(c.rest.refs) > 0 || len(c.fields) > 0) {
		return nil
	}
	if text := a.asText(pointer); len(text.taints) > 0 {
		return text
	}
	return nil
}

// asCharacter reads a number as the character with that code.
func asCharacter(v *value) *value {
	if code, ok := v.number(); ok && 0 < code && code < 0x80 {
		return textValue(string(rune(code)))
	}
	return v
}

// characterTest is what comparing a character with a code shows. A match says nothing
// of the rest of a string, unless it is the end or a mark that checks of names allow.
func characterTest(character, code *value) test {
	text, _ := asCharacter(code).text()
	t := test{ifFalse: prove(character.taints, model.Safety{Lacks: excludes(text)})}
	if code, _ := code.number(); code == 0 || strings.Contains("_-.", text) && text != "" {
		t.ifTrue = prove(character.taints, model.Safety{Lacks: model.Only(model.CharsOf(text))})
	}
	return t
}

// characterSetTest is what looking for any of some characters shows, or counting those of a set.
func characterSetTest(subject, set *value, only bool) test {
	characters, known := set.text()
	if !known {
		return test{}
	}
	if only {
		return test{ifTrue: prove(subject.taints, model.Safety{Lacks: model.Only(model.CharsOf(characters))})}
	}
	var missing model.Chars
	for _, c := range characters {
		missing |= excludes(string(c))
	}
	return test{ifFalse: prove(subject.taints, model.Safety{Lacks: missing})}
}
