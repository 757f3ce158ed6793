package flow

import (
	"slices"
	"strconv"
	"strings"

	"assay/internal/ir"
	"assay/internal/model"
)

// Past these sizes a value forgets detail: it becomes open, or merges taints.
const (
	maxConsts = 16
	maxRefs   = 12
	// maxFunctions takes the place of maxRefs among the elements of a table of commands.
	maxFunctions = 64
	maxTaints    = 16
	// maxWalked is how many objects a loop is followed along, as down a linked list.
	maxWalked = 3
)

// hole stands for text that is not known, in a value's shape.
const hole = "\x00"

// A value is everything that an expression may be. Values never change once
// made, and nil is no value at all.
type value struct {
	consts []ir.Const
	refs   []*object
	taints []*taint
	// open: it may also be something that consts and refs do not list.
	open bool
	// truth is 1 or -1 where a branch has shown the value to be true or false.
	truth int8
	// moved marks a pointer that may be past the start of its buffer.
	moved bool
	// shape is the literal text of an open string, with holes.
	shape string
	// proof is what the value's being true or false says about tainted data.
	proof *proof
	// pickedBy is the untrusted key under which the value was read.
	pickedBy *taint
}

var (
	unknown    = &value{open: true}
	trueValue  = constant(ir.Const{Kind: ir.BoolConst, Int: 1})
	falseValue = constant(ir.Const{Kind: ir.BoolConst})
	nullValue  = constant(ir.Const{Kind: ir.NullConst})
)

func constant(c ir.Const) *value {
	whole := &struct { // one allocation
		value  value
		consts [1]ir.Const
	}{consts: [1]ir.Const{c}}
	whole.value.consts = whole.consts[:]
	return &whole.value
}

func textValue(text string) *value { return constant(ir.Const{Kind: ir.StringConst, Text: text}) }

func intValue(n int) *value { return constant(ir.Const{Kind: ir.IntConst, Int: int64(n)}) }

func boolValue(b bool) *value {
	if b {
		return trueValue
	}
	return falseValue
}

func tainted(taints []*taint) *value {
	if len(taints) == 0 {
		return unknown
	}
	return &value{taints: taints, open: true}
}

func orUnknown(v *value) *value {
	if v == nil {
		return unknown
	}
	return v
}

func (v *value) clone() *value {
	c := *v
	return &c
}

func (v *value) opened() *value {
	if v.open {
		return v
	}
	c := v.clone()
	c.open, c.shape = true, v.outline()+hole
	return c
}

func (v *value) withTaints(taints []*taint) *value {
	if len(taints) == 0 && len(v.taints) == 0 {
		return v
	}
	c := v.clone()
	c.taints, c.open = taints, true
	return c
}

func (v *value) withRef(o *object) *value {
	c := v.clone()
	c.refs = o.value.refs
	return c
}

// only returns the one object that the value lists, or nil.
func (v *value) only() *object {
	if len(v.refs) != 1 {
		return nil
	}
	return v.refs[0]
}

// isConst reports whether the value is surely one of its constants.
func (v *value) isConst() bool { return v != nil && !v.open && len(v.refs) == 0 && len(v.consts) > 0 }

func (v *value) single(kind ir.ConstKind) (ir.Const, bool) {
	if !v.isConst() || len(v.consts) != 1 {
		return ir.Const{}, false
	}
	return v.consts[0], v.consts[0].Kind == kind
}

func (v *value) text() (string, bool) {
	c, ok := v.single(ir.StringConst)
	return c.Text, ok
}

func (v *value) number() (int, bool) {
	c, ok := v.single(ir.IntConst)
	return int(c.Int), ok
}

func constText(c ir.Const) string {
	switch c.Kind {
	case ir.IntConst:
		return strconv.FormatInt(c.Int, 10)
	case ir.BoolConst:
		return strconv.FormatBool(c.Int != 0)
	default:
		return c.Text
	}
}

// outline returns the value as text, with holes for what is not known.
func (v *value) outline() string {
	switch {
	case v.shape != "":
		return v.shape
	case !v.isConst():
		return hole
	}
	outline := constText(v.consts[0])
	for _, c := range v.consts[1:] {
		outline = commonOutline(outline, constText(c))
	}
	return outline
}

// commonOutline keeps the start and the end that two texts share.
func commonOutline(a, b string) string {
	if a == b {
		return a
	}
	start, end := 0, 0
	for start < len(a) && start < len(b) && a[start] == b[start] {
		start++
	}
	if start == len(a) || start == len(b) { // one extends the other, as a query does in a branch
		return strings.TrimSuffix(a[:start], hole) + hole
	}
	for end < len(a)-start && end < len(b)-start && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	// Alternatives that leave the same quote open put what follows in the same context.
	if quote := openQuote(a); quote == openQuote(b) && quote != openQuote(a[:start]+a[len(a)-end:]) {
		return a
	}
	return strings.TrimSuffix(a[:start], hole) + hole + strings.TrimPrefix(a[len(a)-end:], hole)
}

func isTruthy(c ir.Const) bool { return c.Int != 0 || c.Text != "" }

// outcomes reports whether the value may be true, and whether it may be false.
func (v *value) outcomes() (mayBeTrue, mayBeFalse bool) {
	if v.truth != 0 {
		return v.truth > 0, v.truth < 0
	}
	mayBeTrue, mayBeFalse = v.open || len(v.refs) > 0, v.open
	for _, c := range v.consts {
		mayBeTrue, mayBeFalse = mayBeTrue || isTruthy(c), mayBeFalse || !isTruthy(c)
	}
	for _, o := range v.refs {
		mayBeFalse = mayBeFalse || o.kind == nameObject || o.kind == lazyObject
	}
	return mayBeTrue, mayBeFalse
}

// assuming narrows a value to the side of a branch that tested it.
func (v *value) assuming(outcome bool) *value {
	c := v.clone()
	c.truth = -1
	if outcome {
		c.truth = 1
	}
	c.consts = slices.DeleteFunc(slices.Clone(v.consts), func(k ir.Const) bool { return isTruthy(k) != outcome })
	c.open = c.open || len(c.consts)+len(c.refs) == 0
	return c
}

func join(a, b *value) *value { return joinUpTo(a, b, maxRefs) }

func joinUpTo(a, b *value, refLimit int) *value {
	switch {
	case a == nil:
		return b
	case b == nil || a == b:
		return a
	}
	out := value{open: a.open || b.open, pickedBy: a.pickedBy, proof: joinProofs(a, b)}
	var lostConsts, lostRefs bool
	out.consts, lostConsts = union(a.consts, b.consts, maxConsts)
	out.refs, lostRefs = union(a.refs, b.refs, refLimit)
	out.taints = joinTaints(a.taints, b.taints)
	out.open = out.open || lostConsts || lostRefs
	if a.truth == b.truth {
		out.truth = a.truth
	}
	if out.pickedBy == nil {
		out.pickedBy = b.pickedBy
	}
	if out.open && (a.shape != "" || b.shape != "") {
		out.shape = joinShapes(a, b)
	}
	for _, same := range [2]*value{a, b} {
		if out.equals(same) {
			return same
		}
	}
	c := out
	return &c
}

func joinShapes(a, b *value) string {
	// An empty start, as in a string that a loop fills, says nothing about context.
	switch first, second := a.outline(), b.outline(); {
	case first == "":
		return second
	case second == "":
		return first
	default:
		return commonOutline(first, second)
	}
}

// equals compares a join with one of its operands, of which it is a superset.
func (v *value) equals(part *value) bool {
	return v.open == part.open && len(v.consts) == len(part.consts) && len(v.refs) == len(part.refs) &&
		slices.Equal(v.taints, part.taints) && v.truth == part.truth && v.shape == part.shape &&
		v.proof == part.proof && v.pickedBy == part.pickedBy
}

func union[T comparable](a, b []T, limit int) (all []T, lost bool) {
	if len(a) == 0 {
		return b, false
	}
	all = slices.Clip(a)
	for _, item := range b {
		switch {
		case slices.Contains(all, item):
		case len(all) >= limit:
			lost = true
		default:
			all = append(all, item)
		}
	}
	return all, lost
}

// widen joins what a loop's last round gave with what it had before, and
// reports whether another round could show more.
func widen(before, after *value) (joined *value, grew bool) {
	joined = join(before, after)
	if before == nil || joined == before {
		return joined, before == nil && after != nil
	}
	if len(joined.consts) > len(before.consts) {
		joined = joined.opened()
	}
	kinds, safety := before.summary()
	joinedKinds, joinedSafety := joined.summary()
	walkedOn := len(joined.refs) > len(before.refs) && len(joined.refs) <= maxWalked
	return joined, joined.open != before.open || walkedOn || kinds != joinedKinds || safety != joinedSafety
}

// summary returns the kinds of the value's taints and the safety that they all have.
func (v *value) summary() (model.Kinds, model.Safety) {
	kinds, safety := model.Kinds(0), model.FullSafety
	for _, t := range v.taints {
		kinds, safety = kinds|t.kinds, safety.Common(t.safety)
	}
	return kinds, safety
}
