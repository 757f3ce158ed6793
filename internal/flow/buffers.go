package flow

import (
	"slices"
	"strings"

	"assay/internal/ir"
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

// characterOf reads a character of tainted text; nil for anything else. In a loop
// it stands for the whole text, which the loop then checks as one. Only in the
// first round is it whole in the sense that its being zero shows the text to be empty.
func (a *analysis) characterOf(f *frame, load *ir.Instr) *value {
	pointer, place := f.get(load.A), load.B
	text := a.taintedTextAt(pointer, !place.IsConst())
	isFixed := place.IsConst() && load.A > 0 && (f.code.Instrs[load.A].Code == ir.Alloc || f.code.Instrs[load.A].Code == ir.Param)
	switch {
	case text == nil:
		return nil
	case f.isInLoop() && !isFixed:
		return text.withTaints(mapTaints(text.taints, func(t *taint) { t.element = !f.firstRound }))
	}
	character := a.project(text.taints, hashStart.plus(uint64(place)), "")
	if index, known := f.get(place).number(); pointer.moved || place != ir.Deref && (!known || index != 0) {
		for _, t := range character {
			t.whole = 0 // only the first character says how the text starts
		}
	}
	return tainted(character)
}

func (a *analysis) taintedTextAt(pointer *value, computed bool) *value {
	if len(pointer.refs) == 0 && computed && len(pointer.taints) > 0 {
		return pointer
	}
	if len(pointer.refs) != 1 || pointer.refs[0].kind != dataObject {
		return nil
	}
	if c := a.read(pointer.refs[0]); c.get(textKey) == nil && !c.isRawBytes() {
		return nil
	}
	if text := a.asText(pointer); len(text.taints) > 0 {
		return text
	}
	return nil
}

// isRawBytes reports whether a buffer was filled as a whole, and has neither named members nor pointers.
func (c *contents) isRawBytes() bool {
	isStructured := func(f field) bool { return f.key.name != "" || len(f.value.refs) > 0 }
	return c.rest != nil && len(c.rest.refs) == 0 && !slices.ContainsFunc(c.fields, isStructured)
}

// asCharacter reads a number as the character with that code.
func asCharacter(v *value) *value {
	if code, ok := v.number(); ok && 0 < code && code < 0x80 {
		return textValue(string(rune(code)))
	}
	return v
}

// characterTest is what comparing a character with a code shows. A match says nothing
// of the rest of a string, unless it is the end of an empty one or a mark that checks of names allow.
func characterTest(character, code *value) test {
	text, _ := asCharacter(code).text()
	t := test{ifFalse: prove(character.taints, model.Safety{Lacks: excludes(text)})}
	if code, _ := code.number(); code == 0 && character.isWhole() || strings.Contains("_-.", text) && text != "" {
		t.ifTrue = prove(character.taints, model.Safety{Lacks: model.Only(model.CharsOf(text))})
	}
	for _, first := range character.taints {
		if text == "/" && first.whole != 0 {
			t = t.and(test{
				ifTrue:  facts{{id: first.whole, gain: model.Safety{Contexts: model.Rooted}}},
				ifFalse: facts{{id: first.whole, gain: model.Safety{Contexts: model.NotRooted}}},
			})
		}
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
