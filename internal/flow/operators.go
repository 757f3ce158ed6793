package flow

import (
	"cmp"
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/model"
)

func (a *analysis) operate(op ir.Operator, left, right *value) *value {
	switch {
	case op <= ir.Shr:
		return a.arithmetic(op, left, right)
	case op <= ir.Ge:
		return a.compare(op, left, right)
	}
	switch op {
	case ir.In:
		return a.boolean(a.containment(right, left), left, right)
	case ir.InstanceOf:
		return a.instanceOf(left, right)
	case ir.MemberOrSelf:
		return a.memberOrSelf(left, right)
	case ir.Not, ir.ToBool:
		return a.truthOf(left, op == ir.Not)
	case ir.Neg:
		return a.arithmetic(ir.Sub, intValue(0), left)
	case ir.Complement:
		return a.arithmetic(ir.Xor, intValue(-1), left)
	case ir.Length:
		return a.length(left)
	case ir.ToNumber:
		if left.isConst() && left.consts[0].Kind == ir.IntConst {
			return left
		}
		return a.asNumber(identity(op), tainted(a.deep(left)))
	case ir.ToText:
		return a.concat(left)
	case ir.Copy:
		return a.shallowCopy(left, false)
	case ir.Await:
		return a.await(left)
	case ir.HasElements:
		return a.hasElements(left)
	default:
		return a.iterate(left)
	}
}

// foldPairs applies an operation to every pair of constants; nil if one has no answer.
func foldPairs(left, right *value, fold func(l, r ir.Const) (ir.Const, bool)) *value {
	if !left.isConst() || !right.isConst() {
		return nil
	}
	var results []ir.Const
	for _, l := range left.consts {
		for _, r := range right.consts {
			c, ok := fold(l, r)
			if !ok || len(results) == maxConsts {
				return nil
			}
			if !slices.Contains(results, c) {
				results = append(results, c)
			}
		}
	}
	return &value{consts: results}
}

func (a *analysis) foldNumbers(op ir.Operator, l, r ir.Const) (ir.Const, bool) {
	x, y, ok := l.Int, r.Int, l.Kind == ir.IntConst && r.Kind == ir.IntConst
	switch op {
	case ir.Add:
		x += y
	case ir.Sub:
		x -= y
	case ir.Mul:
		x *= y
	case ir.Div, ir.FloorDiv, ir.Mod:
		// Languages disagree on negative operands.
		if ok = ok && x >= 0 && y > 0 && (op != ir.Div || a.program.Traits.WholeDivision || x%y == 0); ok && op == ir.Mod {
			x %= y
		} else if ok {
			x /= y
		}
	case ir.And:
		x &= y
	case ir.Or:
		x |= y
	case ir.Xor:
		x ^= y
	case ir.Shl:
		x, ok = x<<(y&31), ok && y == y&31
	case ir.Shr:
		x, ok = x>>(y&31), ok && y == y&31
	default:
		ok = false
	}
	// Past 32 bits they disagree on overflow too.
	return ir.Const{Kind: ir.IntConst, Int: x}, ok && x == int64(int32(x)) && l.Int == int64(int32(l.Int))
}

func (v *value) isNumber() bool {
	_, safety := v.summary()
	return len(v.refs) == 0 && v.shape == "" && (len(v.consts) > 0 && v.consts[0].Kind == ir.IntConst ||
		len(v.taints) > 0 && safety.Lacks.Has(model.Letters|model.Space))
}

func (v *value) isLibraryName() bool {
	return len(v.refs) > 0 && v.refs[0].kind == nameObject && len(v.taints) == 0
}

func (v *value) mayBeText() bool {
	return v.shape != "" || len(v.taints) > 0 && !v.isNumber() || len(v.consts) > 0 && v.consts[0].Kind == ir.StringConst
}

func (a *analysis) arithmetic(op ir.Operator, left, right *value) *value {
	if v := foldPairs(left, right, func(l, r ir.Const) (ir.Const, bool) { return a.foldNumbers(op, l, r) }); v != nil {
		return v
	}
	traits := &a.program.Traits
	isContainer := func(v *value) bool { return slices.ContainsFunc(v.refs, (*object).isContainer) }
	hasNoText := left.shape == "" && len(left.consts)+len(right.consts) == 0
	switch {
	case (op == ir.Add || op == ir.Or) && (isContainer(left) || isContainer(right)) && hasNoText:
		both := a.newData(append(slices.Clip(left.refs), right.refs...)[0].shape)
		a.spread(both.value, left)
		a.spread(both.value, right)
		return both.value
	case op == ir.Or && (left.isLibraryName() || right.isLibraryName()):
		return join(left, right) // a set of flags, which conditions test one by one
	case op == ir.Add && traits.PlusJoins && (left.mayBeText() || right.mayBeText() || len(left.refs)+len(right.refs) > 0):
		return a.concat(left, right)
	case op <= ir.Sub && len(left.refs) > 0:
		return left.movedBy(right) // pointer arithmetic stays in its buffer
	case op <= ir.Sub && !traits.PlusJoins && left.mayBeText() && traits.WholeDivision:
		return a.mixture([]*value{left})
	case !traits.PercentFormats || left.isNumber():
	case op == ir.Mod:
		return a.percentOperator(left, right)
	case op == ir.Div && !right.isNumber():
		joined := a.joinPath([]*value{left, right}).clone()
		joined.refs = left.refs
		return joined
	case op == ir.Mul && left.isConst() && right.isConst():
		return orUnknown(foldPairs(left, right, repeatText))
	case op == ir.Mul || op == ir.Or:
		return a.mixture([]*value{left, right})
	}
	return a.asNumber(identity(op), left, right)
}

func repeatText(text, count ir.Const) (ir.Const, bool) {
	if text.Kind != ir.StringConst || count.Kind != ir.IntConst || count.Int < 0 || count.Int > int64(maxOutline/max(len(text.Text), 1)) {
		return ir.Const{}, false
	}
	return ir.Const{Kind: ir.StringConst, Text: strings.Repeat(text.Text, int(count.Int))}, true
}

func compareConsts(op ir.Operator, l, r ir.Const) (ir.Const, bool) {
	order := cmp.Or(cmp.Compare(l.Int, r.Int), cmp.Compare(l.Text, r.Text))
	if l.Kind != r.Kind { // loose equality differs by language, but never makes null equal something true
		if op > ir.Ne || l.Kind != ir.NullConst && r.Kind != ir.NullConst || isTruthy(l) == isTruthy(r) {
			return ir.Const{}, false
		}
		order = 1
	}
	holds := [...]bool{order == 0, order != 0, order < 0, order <= 0, order > 0, order >= 0}[op-ir.Eq]
	return boolValue(holds).consts[0], true
}

func (a *analysis) compare(op ir.Operator, left, right *value) *value {
	if left.proof == nil && right.proof == nil {
		if v := foldPairs(left, right, func(l, r ir.Const) (ir.Const, bool) { return compareConsts(op, l, r) }); v != nil {
			return v
		}
	}
	if left.isConst() && left.proof == nil {
		left, right, op = right, left, [...]ir.Operator{ir.Eq, ir.Ne, ir.Gt, ir.Ge, ir.Lt, ir.Le}[op-ir.Eq]
	}
	var result test
	if op <= ir.Ne {
		result = a.equality(left, right)
	} else {
		result = a.rangeTest(op, left, right)
	}
	if len(right.consts) == 1 && right.isConst() && left.proof != nil {
		result = result.and(proofCompared(op, left.proof, right.consts[0]))
	}
	if op == ir.Ne {
		result = result.negated()
	}
	return a.boolean(result, left, right)
}

// proofCompared is what comparing a guard's result with a constant shows. Ne is answered as Eq.
func proofCompared(op ir.Operator, p *proof, c ir.Const) test {
	holds := test{ifTrue: p.ifTrue, ifFalse: p.ifFalse}
	// threshold is the least result that counts as true.
	threshold := int64(1)
	if p.index {
		threshold = 0
	}
	switch {
	case op <= ir.Ne && c.Kind == ir.BoolConst && isTruthy(c):
		return holds
	case op <= ir.Ne && c.Kind != ir.IntConst && isTruthy(c):
		return test{ifTrue: p.ifTrue}
	case op <= ir.Ne && (c.Kind != ir.IntConst || c.Int == threshold-1):
		return holds.negated()
	case op <= ir.Ne && p.index && c.Int == 0:
		return test{ifTrue: p.ifFirst, ifFalse: p.ifNotFirst}
	case op <= ir.Ne && c.Int == 1 && !p.index,
		op == ir.Ge && c.Int == threshold, op == ir.Gt && c.Int == threshold-1:
		return holds
	case op == ir.Lt && c.Int == threshold, op == ir.Le && c.Int == threshold-1:
		return holds.negated()
	}
	return test{}
}

func (a *analysis) truthOf(v *value, negate bool) *value {
	mayBeTrue, mayBeFalse := a.outcomes(v)
	result := test{ifTrue: v.implies(true), ifFalse: a.implies(v, false), alwaysTrue: !mayBeFalse, alwaysFalse: !mayBeTrue}
	if negate {
		result = result.negated()
	}
	return a.boolean(result, v)
}

func (a *analysis) instanceOf(v, class *value) *value {
	var result test
	_, result.alwaysFalse = v.single(ir.NullConst)
	if len(v.refs) == 1 && !v.open && len(v.consts) == 0 && len(class.refs) == 1 && !class.open {
		o := v.refs[0]
		result.alwaysTrue = a.isInstance(o, class)
		result.alwaysFalse = !result.alwaysTrue && o.class != nil && !o.partial &&
			class.refs[0].kind == classObject && !class.refs[0].decl.Structural && a.mode == entryMode
	}
	if len(class.refs) == 1 && class.refs[0].kind == nameObject {
		switch typ := class.refs[0].typ; {
		case typ == a.program.textType:
			result.ifTrue = prove(v.taints, model.Safety{Lacks: model.Structure})
		case typ.isNumeric():
			result.ifTrue = prove(v.taints, numeric.Gains)
		}
	}
	return a.boolean(result, v)
}

func (a *analysis) memberOrSelf(v, name *value) *value {
	text, _ := name.text()
	if len(v.refs) == 1 && v.refs[0].kind == lazyObject {
		return a.lazy(v.refs[0].typ, v.refs[0].fn.module, append(slices.Clip(v.refs[0].path), optionalMember+text))
	}
	for _, o := range v.refs {
		if o.kind == nameObject && o.typ.child(text) != nil || a.read(o).get(keyNamed(text)) != nil {
			return a.loadKey(v, keyNamed(text))
		}
	}
	return v
}

// optionalMember marks a step of a lazy path that is skipped where the member is missing.
const optionalMember = "?"

func (a *analysis) length(v *value) *value {
	if text, ok := v.text(); ok && isASCII(text) {
		return intValue(len(text))
	}
	if len(v.refs) == 1 && !v.open && v.refs[0].isContainer() && v.refs[0].shape != ir.Bag {
		if c := a.read(v.refs[0]); c.complete() {
			return intValue(len(c.fields))
		}
	}
	return a.asNumber(identity(ir.Length), v).proving(nil, a.implies(v, false))
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= 0x80 })
}

func (a *analysis) await(v *value) *value {
	isPromise := func(o *object) bool {
		return o.kind == dataObject && o.typ != nil &&
			(strings.HasSuffix(o.typ.segment, "Promise") || strings.HasSuffix(o.typ.segment, "Future"))
	}
	return a.replaceRefs(v, isPromise, func(o *object) *value {
		c := a.read(o)
		return a.await(orUnknown(join(c.get(valueKey), c.rest)))
	})
}

func (a *analysis) hasElements(v *value) *value {
	if text, ok := v.text(); ok && text != "" && a.frame.firstRound {
		return trueValue
	}
	if len(v.refs) != 1 || v.open || !v.refs[0].isContainer() {
		return unknown.proving(nil, a.provedOfEach(v))
	}
	switch c := a.read(v.refs[0]); {
	case len(c.fields) > 0 && a.frame.firstRound:
		return trueValue // so that what each round proves holds after the loop
	case len(c.fields) == 0 && c.complete():
		return falseValue
	case a.frame.firstRound && v.refs[0].shape != ir.Map && c.rest != nil:
		return unknown.proving(nil, prove(c.rest.taints, exact)) // it is empty
	}
	return unknown.proving(nil, a.provedOfEach(v))
}

// provedOfEach is what holds of the pieces of a text once a loop has found each on a list.
// Data that may be a map is left out, since the loop sees only its keys.
func (a *analysis) provedOfEach(v *value) facts {
	return prove(slices.DeleteFunc(slices.Clone(v.taints), func(t *taint) bool {
		isText := t.member && t.safety.Lacks.Has(model.Structure)
		return !isText || !a.frame.firstRound && a.state.facts.about(t.id.plus(uint64(hashStart))) != exact
	}), exact)
}

func (a *analysis) iterate(v *value) *value {
	if text, ok := v.text(); ok && text != "" && len(text) <= maxConsts {
		var each *value
		for _, r := range text {
			each = join(each, textValue(string(r)))
		}
		return each
	}
	if len(v.refs) > 0 && !slices.ContainsFunc(v.refs, func(o *object) bool { return o.shape != ir.Map }) {
		return orUnknown(a.keysOf(v))
	}
	return orUnknown(a.elementsOf(v))
}
