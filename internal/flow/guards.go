package flow

import (
	"slices"
	"strings"
	"unicode"

	"assay/internal/ir"
	"assay/internal/model"
)

// A test is what is known about a condition.
type test struct {
	ifTrue, ifFalse         facts
	alwaysTrue, alwaysFalse bool
}

func decided(holds bool) test { return test{alwaysTrue: holds, alwaysFalse: !holds} }

func (t test) negated() test { return test{t.ifFalse, t.ifTrue, t.alwaysFalse, t.alwaysTrue} }

// and combines two accounts of the same condition.
func (t test) and(other test) test {
	return test{
		t.ifTrue.and(other.ifTrue), t.ifFalse.and(other.ifFalse),
		t.alwaysTrue || other.alwaysTrue, t.alwaysFalse || other.alwaysFalse,
	}
}

// boolean turns a test of the operands into a value.
func (a *analysis) boolean(t test, operands ...*value) *value {
	if t.alwaysTrue != t.alwaysFalse {
		return boolValue(t.alwaysTrue).proving(t.ifTrue, t.ifFalse)
	}
	v := unknown
	if a.program.numbersCount {
		v = a.asNumber(a.siteIdentity(), operands...)
	}
	return v.proving(t.ifTrue, t.ifFalse)
}

// trustedBy returns the taints that whoever supplies other has no say in.
func (a *analysis) trustedBy(taints []*taint, other *value) []*taint {
	if len(taints) == 0 {
		return nil
	}
	var kinds model.Kinds
	for _, t := range a.deep(other) {
		kinds |= t.kinds
	}
	return slices.DeleteFunc(slices.Clone(taints), func(t *taint) bool { return t.kinds&kinds != 0 })
}

const protoKey = "__proto__"

func (a *analysis) equality(left, right *value) test {
	if _, isNull := right.single(ir.NullConst); isNull && !left.open && len(left.consts) == 0 &&
		!slices.ContainsFunc(left.refs, func(o *object) bool { return o.kind >= nameObject }) {
		return decided(false)
	}
	isEqual := func(l, r ir.Const) (ir.Const, bool) { return compareConsts(ir.Eq, l, r) }
	if v := foldPairs(left, right, isEqual); v != nil && len(v.consts) == 1 {
		return decided(isTruthy(v.consts[0]))
	}
	if _, isNumber := right.number(); isNumber && a.program.Traits.Buffers {
		return characterTest(left, right)
	}
	if _, isNull := right.single(ir.NullConst); isNull && !left.isWhole() {
		return test{} // the read that ends a loop says nothing of the earlier ones
	}
	t := test{ifTrue: prove(a.trustedBy(left.taints, right), exact).and(prove(a.trustedBy(right.taints, left), exact))}
	t.ifTrue = t.ifTrue.and(unchangedBy(left, right)).and(unchangedBy(right, left))
	if text, _ := right.text(); text == protoKey || len(text) == 1 && !left.isWhole() {
		t.ifFalse = prove(left.taints, model.Safety{Lacks: excludes(text)})
		if text != protoKey {
			t.ifTrue = proveAmong(left, model.CharsOf(text))
		}
	}
	return t
}

// proveAmong says that a character is one of some. It is not harmless for that: an escaper tests for "<" too.
func proveAmong(char *value, among model.Chars) facts {
	return prove(char.taints, model.Safety{Lacks: model.Only(among | model.Letters)})
}

// unchangedBy is what follows when data equals its own cleaned form, as in name == basename(name).
func unchangedBy(raw, cleaned *value) facts {
	if len(raw.taints) != 1 || len(cleaned.taints) != 1 {
		return nil
	}
	for origin := cleaned.taints[0].from; origin != nil; origin = origin.from {
		if origin.id == raw.taints[0].id {
			return prove(raw.taints, cleaned.taints[0].safety)
		}
	}
	return nil
}

// rangeTest is what comparing one character, or its code, with a bound shows of it.
func (a *analysis) rangeTest(op ir.Operator, char, bound *value) test {
	limit, ok := bound.number()
	if text, _ := bound.text(); len(text) == 1 {
		limit, ok = int(text[0]), true
	}
	if !ok || len(char.taints) == 0 || char.isWhole() && !a.program.Traits.Buffers {
		return test{}
	}
	if op == ir.Le || op == ir.Gt {
		limit++
	}
	var below, above model.Chars
	for r := range rune(unicode.MaxASCII) {
		if int(r) < limit {
			below |= model.CharOf(r)
		} else {
			above |= model.CharOf(r)
		}
	}
	t := test{ifTrue: prove(char.taints, model.Safety{Lacks: above &^ below}), ifFalse: prove(char.taints, model.Safety{Lacks: below &^ above})}
	if op == ir.Gt || op == ir.Ge {
		return t.negated()
	}
	return t
}

// containment tests whether a container or a text holds the needle.
func (a *analysis) containment(haystack, needle *value) test {
	if slices.ContainsFunc(haystack.refs, (*object).isContainer) || !haystack.mayBeText() {
		return a.membership(haystack, needle)
	}
	if len(haystack.taints) > 0 && haystack.taints[0].view == model.Canonical && len(needle.refs) > 0 {
		return a.prefixTest(haystack, needle) // a folder among a resolved path's parents
	}
	if whole, ok := haystack.text(); ok {
		if part, ok := needle.text(); ok {
			return decided(strings.Contains(whole, part))
		}
		return test{ifTrue: prove(needle.taints, model.Safety{Lacks: model.Only(model.CharsOf(whole))})}
	}
	// With several needles the test sits in a loop over them, and fails only if all are missing.
	var missing model.Chars
	for _, c := range needle.consts {
		missing |= excludes(c.Text)
	}
	return test{ifFalse: proveMissing(haystack.taints, missing)}
}

// proveMissing is what follows when a search finds none of some characters.
func proveMissing(taints []*taint, missing model.Chars) facts {
	var proved facts
	for _, t := range taints {
		lacks := missing
		if t.view == model.Canonical && t.before != "" {
			lacks &^= model.DotDot // resolving it under a folder has used up the dots
		}
		proved = proved.and(prove([]*taint{t}, model.Safety{Lacks: lacks}))
		if t.view == model.Relative && missing.Has(model.DotDot) {
			proved = proved.and(proveOrigins(t, model.InsideFolder))
		}
	}
	return proved
}

// excludes returns what data lacks if it does not contain the text.
func excludes(text string) model.Chars {
	switch chars := model.CharsOf(text); {
	case text == ".":
		return chars | model.DotDot
	case text == ".." || text == "../":
		return model.DotDot
	case text == protoKey || text == "__":
		return model.ProtoKey
	case len(text) == 1 && chars.Single():
		return chars
	}
	return 0
}

func (a *analysis) membership(container, needle *value) test {
	t := test{ifTrue: prove(a.trustedBy(needle.taints, container), exact)}
	if len(container.refs) != 1 || !container.refs[0].isContainer() {
		return t
	}
	c, byKey := a.read(container.refs[0]), container.refs[0].shape == ir.Map
	allKnown := c.complete() && !container.open && needle.isConst() && len(needle.consts) == 1
	var listed model.Chars
	characters := 0
	for _, f := range c.fields {
		item := f.value
		if byKey {
			item = f.key.value()
		}
		if allKnown && sameData(item, needle) {
			return decided(true)
		}
		text, isText := item.text()
		allKnown = allKnown && isText && needle.consts[0].Kind == ir.StringConst
		if len(text) == 1 || text == protoKey {
			listed |= excludes(text)
		}
		if len(text) == 1 {
			characters++
		}
	}
	if allKnown && len(c.fields) > 0 {
		return decided(false)
	}
	if !needle.isWhole() { // one character that is not on a list of them
		t.ifFalse = prove(needle.taints, model.Safety{Lacks: listed})
		if characters > 0 && characters == len(c.fields) && c.rest == nil {
			t.ifTrue = proveAmong(needle, listed)
		}
	} else {
		t.ifFalse = prove(needle.taints, model.Safety{Lacks: listed & model.ProtoKey})
	}
	return t
}

// isWhole reports whether the value may be more than one element of tainted data.
func (v *value) isWhole() bool {
	return slices.ContainsFunc(v.taints, func(t *taint) bool { return !t.element })
}

func (a *analysis) prefixTest(subject, prefix *value) test {
	text, isConst := prefix.text()
	if whole, ok := subject.text(); ok && isConst {
		return decided(strings.HasPrefix(whole, text))
	}
	if text == "../" {
		text = ".."
	}
	var t test
	for _, data := range a.trustedBy(a.deep(subject), prefix) {
		var ifTrue, ifFalse model.Contexts
		switch {
		case data.view == model.Canonical && text != ".." && text != "/":
			ifTrue = model.InsideFolder
		case data.before != "" && (text != ".." || data.view != model.Canonical && data.view != model.Relative):
		case text == "/":
			ifTrue, ifFalse = model.Rooted, model.NotRooted
		case text == "//":
			ifFalse = model.NotNetwork
		case text == "'" || text == `"`:
			ifTrue = model.OpensQuote
		case text == ".." && data.view == model.Canonical && data.before == "":
			// A cleaned path can only climb at its start, but it may still be absolute.
			t.ifFalse = t.ifFalse.and(prove([]*taint{data}, model.Safety{Lacks: model.DotDot}))
		case text == "..":
			if data.from != nil {
				t.ifFalse = t.ifFalse.and(proveOrigins(data, model.InsideFolder))
			}
		case a.allFixHost(prefix):
			ifTrue = model.TrustedHost
		}
		one := []*taint{data}
		t = t.and(test{ifTrue: prove(one, model.Safety{Contexts: ifTrue}), ifFalse: prove(one, model.Safety{Contexts: ifFalse})})
	}
	return t
}

func proveOrigins(t *taint, context model.Contexts) facts {
	var proved facts
	for ; t != nil; t = t.from {
		proved = append(proved, fact{id: t.id, gain: model.Safety{Contexts: context}})
	}
	return facts(nil).and(proved)
}

func (a *analysis) allFixHost(prefixes *value) bool {
	if len(prefixes.refs) > 0 {
		prefixes = orUnknown(a.elementsOf(prefixes))
	}
	if len(prefixes.consts) == 0 {
		return prefixes.shape != "" && fixesHost(prefixes.shape)
	}
	return !slices.ContainsFunc(prefixes.consts, func(c ir.Const) bool {
		return !fixesHost(c.Text) || !strings.Contains(c.Text, "/")
	})
}

func (a *analysis) suffixTest(subject, suffix *value) test {
	text, isConst := suffix.text()
	if whole, ok := subject.text(); ok && isConst {
		return decided(strings.HasSuffix(whole, text))
	}
	if isConst && !strings.HasPrefix(text, ".") {
		return test{}
	}
	checked := a.trustedBy(subject.taints, suffix)
	ending := prove(checked, model.Safety{Contexts: model.TrustedEnding})
	hosts := slices.DeleteFunc(checked, func(t *taint) bool { return t.view != model.Host })
	return test{ifTrue: ending.and(prove(hosts, model.Safety{Contexts: model.TrustedHost}))}
}

func (a *analysis) patternTest(subject, source *value, anchoring string) test {
	p := a.patternOf(source)
	if p == nil {
		return test{}
	}
	var gain model.Safety
	atStart, atEnd := p.anchoredStart || anchoring != "search", p.anchoredEnd || anchoring == "matches"
	if atStart && atEnd {
		gain.Lacks = model.Only(p.alphabet)
	}
	if atStart && strings.Contains(p.prefix, "/") && fixesHost(p.prefix) {
		gain.Contexts = model.TrustedHost
	}
	if atStart && p.localPath {
		gain.Contexts |= model.Rooted | model.NotNetwork
	}
	t := test{ifTrue: prove(subject.taints, gain)}
	if anchoring == "search" {
		t.ifFalse = prove(subject.taints, model.Safety{Lacks: p.finds})
	} else {
		t.ifFalse = prove(subject.taints, model.Safety{Lacks: p.findsPadded})
	}
	return t
}
