package flow

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/model"
)

// An outline longer than this keeps its start and its end.
const (
	maxOutline  = 1500
	outlineHead = 100
)

func extendOutline(outline, more string) string {
	if strings.HasSuffix(outline, hole) {
		more = strings.TrimPrefix(more, hole)
	}
	if outline += more; len(outline) <= maxOutline {
		return outline
	}
	tail := outline[len(outline)-maxOutline/2:]
	if start := strings.IndexAny(tail, "<\n"); start >= 0 { // not in the middle of a tag or a string
		tail = tail[start:]
	}
	return outline[:strings.LastIndexAny(outline[:outlineHead], " >")+1] + hole + tail
}

func hasLiteral(outline string) bool { return strings.Trim(outline, hole+" ") != "" }

// asText is a value as it appears inside a string.
func (a *analysis) asText(v *value) *value {
	return a.replaceRefs(v, func(*object) bool { return true }, func(o *object) *value {
		if o.class != nil {
			if m := a.findInClass(o.class, textMethodKey, nil); m.value != nil {
				return a.asText(a.surviving(func() *value { return a.callValue(m.value, &call{self: v}) }))
			}
		}
		if isPointer(o) {
			return a.asText(a.deref(o))
		}
		c := a.read(o)
		if text := c.get(textKey); text != nil && !o.isContainer() && o.class == nil {
			if c.stale || c.rest != nil {
				text = join(text, c.rest).opened()
			}
			return a.asText(text)
		}
		if len(v.taints) > 0 || v.shape != "" {
			return v.withTaints(a.deep(o.value)).withoutRefs()
		}
		return tainted(a.deep(o.value))
	})
}

func (v *value) withoutRefs() *value {
	c := v.clone()
	c.refs, c.open = nil, true
	return c
}

func joinConsts(l, r ir.Const) (ir.Const, bool) {
	// Null and booleans are spelled differently in each language.
	ok := l.Kind >= ir.IntConst && r.Kind >= ir.IntConst && len(l.Text)+len(r.Text) <= 4*maxOutline
	if !ok {
		return ir.Const{}, false
	}
	return ir.Const{Kind: ir.StringConst, Text: constText(l) + constText(r)}, true
}

var emptyText = textValue("")

// concat joins values as text, and tells each taint what now stands before it.
func (a *analysis) concat(parts ...*value) *value {
	folded, outline := emptyText, ""
	var taints []*taint
	var built *step
	for _, part := range parts {
		part = a.asText(part)
		if folded != nil {
			folded = foldPairs(folded, part, joinConsts)
		}
		taints = joinTaints(taints, mapTaints(part.taints, func(t *taint) {
			t.safety.Lacks |= model.Structure
			if outline != "" {
				t.before, t.view = extendOutline(outline, t.before), 0
			}
			if len(parts) > 1 && (t.built == nil || hasLiteral(outline)) {
				if built == nil || built.previous != t.trail {
					built = &step{site: a.site, previous: t.trail, verb: stepBuilt}
				}
				t.built, t.trail = built, built
			}
		}))
		outline = extendOutline(outline, part.outline())
	}
	if folded != nil {
		return folded
	}
	if outline == hole {
		outline = ""
	}
	return &value{taints: taints, open: true, shape: outline}
}

func (a *analysis) joinPath(parts []*value) *value {
	var spaced []*value
	for i, part := range parts {
		if i > 0 {
			spaced = append(spaced, textValue("/"))
		}
		spaced = append(spaced, part)
	}
	return a.concat(spaced...)
}

// cleanPath resolves dots: under a root, no ".." is left.
func (a *analysis) cleanPath(path *value) *value {
	path = a.asText(path)
	out := a.transform(path.taints, hashStart.with("clean"), model.Change{})
	for _, t := range out {
		t.view = model.Canonical
		if t.before == "/" || t.before == "" && t.safety.Contexts&model.Rooted != 0 {
			t.safety.Lacks |= model.DotDot
		}
	}
	return path.opened().withTaints(out)
}

// joinElements is separator.join(list).
func (a *analysis) joinElements(separator, list *value) *value {
	joined := a.concatElements(separator, list)
	if text, _ := separator.text(); text != "/" {
		return joined
	}
	// Segments that lack a slash make a path that has one again.
	return joined.withTaints(mapTaints(joined.taints, func(t *taint) {
		if !t.safety.Lacks.Has(model.DotDot) {
			t.safety.Lacks &^= model.CharsOf("/")
		}
	}))
}

func (a *analysis) concatElements(separator, list *value) *value {
	if len(list.refs) != 1 || len(list.taints) > 0 || list.refs[0].shape == ir.Map && a.program.Traits.ExplicitSelf {
		each := a.iterate(list)
		return a.concat(each, separator, each).opened()
	}
	c := a.read(list.refs[0])
	var parts []*value
	for _, f := range c.fields {
		parts = append(parts, separator, f.value)
	}
	if !c.complete() || list.open {
		parts = append(parts, separator, orUnknown(join(c.rest, a.sharedInto(list.refs[0], anyKey))).opened())
	}
	return a.concat(parts[min(1, len(parts)):]...)
}

func (a *analysis) appendText(builder *value, parts []*value) *value {
	for _, o := range builder.refs {
		old := a.read(o).get(textKey)
		if old == nil {
			old = emptyText
			if o.partial || o.frozen {
				old = unknown
			}
		}
		a.putKey(o, textKey, a.concat(append([]*value{old}, parts...)...), len(builder.refs) == 1)
	}
	return builder
}

// mapText applies a function to constants, and treats tainted text as unchanged.
func (a *analysis) mapText(v *value, change func(string) string) *value {
	out := a.asText(v).clone()
	out.consts, out.proof = slices.Clone(out.consts), nil
	for i := range out.consts {
		out.consts[i].Text = change(out.consts[i].Text)
	}
	out.taints = mapTaints(out.taints, func(t *taint) { t.safety.Lacks |= model.Structure })
	return out
}

func (a *analysis) charAt(text, index *value) *value {
	whole, isText := text.text()
	position, isNumber := index.number()
	if position < 0 && a.program.Traits.NegativeIndex {
		position += len(whole)
	}
	if isText && isNumber && position >= 0 && position < len(whole) && isASCII(whole) {
		return textValue(whole[position : position+1])
	}
	return orUnknown(a.elementsAs(text, hashStart.and(index)))
}

// bounds resolves a slice's ends against a length.
func bounds(from, to *value, length int) (start, end int, known bool) {
	resolve := func(v *value, absent int) (int, bool) {
		if _, isNull := v.single(ir.NullConst); v == nil || isNull {
			return absent, true
		}
		n, ok := v.number()
		if n < 0 {
			n += length
		}
		return min(max(n, 0), length), ok
	}
	start, startKnown := resolve(from, 0)
	end, endKnown := resolve(to, length)
	return start, max(start, end), startKnown && endKnown
}

func (a *analysis) slice(v, from, to *value) *value {
	if text, ok := v.text(); ok && isASCII(text) {
		if start, end, known := bounds(from, to, len(text)); known {
			return textValue(text[start:end])
		}
	}
	if len(v.refs) == 0 || !v.refs[0].isContainer() {
		change := model.Change{}
		start, _ := from.number()
		if end, _ := to.number(); start == 1 && end == -1 {
			change.View = model.Inside
		}
		return tainted(a.transform(a.asText(v).taints, a.siteIdentity(), change))
	}
	part, c := a.newData(ir.List), a.read(v.refs[0])
	start, end, known := bounds(from, to, len(c.fields))
	if !known || len(v.refs) > 1 || !c.complete() || len(v.taints) > 0 {
		part.initial.rest = orUnknown(a.elementsOf(v))
		return part.value
	}
	for _, f := range c.fields[start:end] {
		a.appendTo(part, f.value, true)
	}
	return part.value
}

func (a *analysis) split(text, separator *value) *value {
	whole, isText := text.text()
	mark, isMark := separator.text()
	list := a.newData(ir.List)
	if isText && isMark && strings.Count(whole, mark) < maxPositions {
		for part := range strings.SplitSeq(whole, mark) {
			a.appendTo(list, textValue(part), true)
		}
		return list.value
	}
	pieces := a.project(a.asText(text).taints, hashStart.with("split").with(mark), "")
	for i, t := range pieces {
		if t.safety.Lacks |= model.Structure; len(mark) == 1 {
			t.safety.Lacks |= excludes(mark)
		}
		if len(text.taints) == len(pieces) && mark == "." {
			t.view, t.from = model.Extension, text.taints[i]
		}
	}
	// The list itself is tainted, so that each position gets its own identity.
	list.partial = true
	return list.value.withTaints(pieces)
}
