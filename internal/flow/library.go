package flow

import (
	"slices"
	"strings"
	"unicode"

	"assay/internal/ir"
	"assay/internal/model"
)

// An application is one operation being run through its models.
type application struct {
	*analysis
	*call
	result    *value
	callbacks []*callback
}

// applyModels runs the models of one selector on an operation, and returns its result.
func (a *analysis) applyModels(models []*model.Model, selector model.Selector, c *call) *value {
	x := &application{analysis: a, call: c}
	var buffer [8]*model.Model
	active := buffer[:0]
	for _, m := range models {
		if m.Selector == selector && x.applies(m) {
			active = append(active, m)
			x.start(m)
		}
	}
	a.steps += 2 + len(active)
	change, byDefault := defaultChange(active)
	for _, m := range active {
		if x.judge(m) {
			byDefault = false
		}
	}
	if x.result == nil && selector == model.Call {
		x.result = x.instanceByName()
	}
	if byDefault && (selector == model.Call || selector == model.Value) {
		x.defaultFlow(change, len(active) > 0)
	}
	for _, m := range active {
		if a.state != nil {
			x.applyEffects(m)
		}
	}
	if a.state == nil {
		return unknown
	}
	for _, m := range active {
		if m.Guard != nil {
			x.applyGuard(m.Guard)
		}
	}
	decidesOnCallbacks := func(m *model.Model) bool { return m.Handler != nil || m.Intrinsic != "" }
	if selector == model.Call && !slices.ContainsFunc(active, decidesOnCallbacks) {
		x.runRemainingCallbacks()
	}
	x.finish(active)
	if selector == model.Value {
		return x.withOwnName(orUnknown(x.result))
	}
	return orUnknown(x.result)
}

func (x *application) runRemainingCallbacks() {
	x.runOtherCallbacks(unknown)
	for i := 0; i < len(x.callbacks) && x.state != nil; i++ { // such as one in a map of options
		x.runCallback(x.callbacks[i])
	}
}

// finish ends the path if a model exits, and says whether the result's data is text or may be objects.
func (x *application) finish(active []*model.Model) {
	var returnsText, parses bool
	for _, m := range active {
		if m.Exits {
			x.collectAtExit()
			x.state = nil
		}
		if m.Returns != "" && x.result != nil {
			returnsText = returnsText || m.Returns == x.program.Traits.TextType
			parses = parses || m.Resets && m.Returns == x.program.Traits.MapType
		}
	}
	if returnsText {
		x.result = x.result.withTaints(mapTaints(x.result.taints, func(t *taint) { t.safety.Lacks |= model.Structure }))
	}
	if parses {
		x.result = tainted(mapTaints(x.result.taints, func(t *taint) { t.safety.Lacks, t.member = 0, false }))
	}
}

// withOwnName keeps the name on a source that has models of its own below it, or that was written to.
func (x *application) withOwnName(v *value) *value {
	if len(v.refs)+len(v.consts) > 0 || x.node == nil {
		return v
	}
	if name := x.node.value().refs[0]; x.node.hasMembers() || x.slots[name] != 0 {
		return v.withRef(name)
	}
	return v
}

// start gives the result its type or its constant.
func (x *application) start(m *model.Model) {
	switch {
	case m.Const != nil:
		x.result = constant(*m.Const)
	case m.Alias != "":
		if x.nest() {
			x.result = x.nodeValue(x.program.root.at(m.Alias), nil, x.module)
			x.unnest()
		}
	case m.Returns != "" && m.Returns == x.program.Traits.TextType:
		x.result = unknown
	case m.New != nil || m.Returns != "":
		var o *object
		if x.result != nil && len(x.result.refs) == 1 && x.result.refs[0].kind == dataObject {
			o = x.result.refs[0]
		} else {
			o = x.newData(ir.Record)
			if x.result = o.value; m.New == nil && x.call.mode != ir.Construct {
				x.result = o.value.opened()
			}
		}
		if m.New != nil {
			o.shape, x.result = *m.New, o.value
		}
		if m.Returns != "" {
			o.typ = x.program.root.at(m.Returns)
		} else if x.call.mode == ir.Construct && x.node.hasMembers() {
			o.typ = x.node
		}
	}
}

// instanceByName types the result of a call that no model gives a type.
func (x *application) instanceByName() *value {
	if x.node != nil && x.node == x.program.textType {
		return nil
	}
	typ := x.node.member("()")
	if typ == nil && (x.node.hasOwnMembers() || x.call.mode == ir.Construct) {
		typ = x.node
	}
	if typ == nil && x.call.mode != ir.Construct {
		return nil
	}
	o := x.newData(ir.Record)
	if o.typ, o.partial = typ, typ == nil; x.call.mode == ir.Construct {
		return o.value
	}
	return o.value.opened()
}

func (x *application) addToResult(v *value) {
	switch {
	case x.result == nil:
		x.result = v
	case len(v.refs)+len(v.consts) == 0:
		shape := v.shape
		if x.result = x.result.withTaints(joinTaints(x.result.taints, v.taints)); len(x.result.refs) == 0 {
			x.result = x.result.opened()
		}
		if shape != "" && x.result.shape == "" {
			x.result = x.result.clone()
			x.result.shape, x.result.open = shape, true
		}
	default:
		x.result = join(x.result, v)
	}
}

// runOtherCallbacks calls the function arguments that no flow has, and joins their results.
func (x *application) runOtherCallbacks(argument *value) *value {
	var results *value
	for _, arg := range x.operands() {
		if len(arg.refs) == 0 || !slices.ContainsFunc(arg.refs, func(o *object) bool { return o.kind == closureObject }) {
			continue
		}
		if cb := x.callback(arg); !cb.ran {
			cb.rest = argument
			results = join(results, x.runCallback(cb))
		}
	}
	return results
}

func (x *application) applyEffects(m *model.Model) {
	if m.Intrinsic != "" {
		v := x.intrinsic(m.Intrinsic, m.With)
		if x.state == nil {
			return
		}
		if m.Change != (model.Change{}) {
			v = v.withTaints(x.transform(v.taints, x.identity(), m.Change))
		}
		if x.result != nil && len(x.result.refs) > 0 && m.Returns == "" && m.New == nil && x.call.mode != ir.Construct {
			x.result = nil
		}
		if x.result != nil && len(v.refs) == 0 {
			v = v.opened().withoutConsts()
		}
		x.addToResult(v)
	}
	if m.Source != 0 {
		for i := range m.At {
			if m.Sink == nil {
				x.write(&m.At[i], x.source(m), false)
			}
		}
		if m.Sink != nil {
			x.addToResult(x.source(m))
		}
	}
	for i := range m.Flows {
		x.applyFlow(&m.Flows[i], m.Change, i)
	}
	if m.Handler != nil && x.analysis.mode == entryMode {
		x.registerArguments(m)
	}
}

func (v *value) withoutConsts() *value {
	c := v.clone()
	c.consts = nil
	return c
}

// isGetter reports whether a call is one such as entry.getName(), which gives the same data each time.
func (x *application) isGetter() bool {
	property, ok := strings.CutPrefix(x.name, "get")
	return ok && x.self != nil && len(x.args) == 0 && property != "" &&
		unicode.IsUpper(rune(property[0])) && !strings.HasPrefix(property, "Next")
}

func (x *application) source(m *model.Model) *value {
	id, name := x.identity(), x.name
	if x.node != nil {
		name = x.node.shown()
	}
	isFresh := m.Selector == model.Call && (len(x.args) == 0 || !x.args[0].isConst())
	if isFresh && x.isGetter() {
		id = id.and(x.self)
	} else if isFresh || m.Source == model.Error { // that one error was nil says nothing of the next
		id = id.plus(uint64(x.siteIdentity())) // it may read something new each time
	}
	t := x.newTaint(m.Source, id.with(name), stepSource, name)
	t.safety, t.view, t.element = m.Gains, m.View, isFresh
	if m.Source&model.Remote != 0 {
		t.kinds |= x.program.meaningOf(x.partName()).kinds
	}
	return tainted([]*taint{t})
}

func (x *application) applyFlow(flow *model.Flow, change model.Change, position int) {
	id := x.identity()
	if change.Piece {
		id = id.plus(uint64(x.siteIdentity())).plus(uint64(position))
	}
	for _, v := range x.readAll(&flow.From) {
		switch {
		case !flow.Moves:
			derived := tainted(x.transform(x.deep(v), id, change))
			if v.shape != "" && derived != unknown {
				derived.shape = v.shape
			}
			v = derived
		case change != (model.Change{}):
			v = v.withTaints(x.transform(v.taints, x.identity(), change))
		}
		x.write(&flow.To, v, flow.Moves)
	}
}
