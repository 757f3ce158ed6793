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
	byDefault, change := selector == model.Call || selector == model.Value, model.Change{}
	for _, m := range models {
		if m.Selector != selector || !x.applies(m) {
			continue
		}
		active = append(active, m)
		if m.KeepsDefaultFlow() || m.Sink != nil && m.Sink.Guess != "" && m.Flows == nil {
			change = model.Change{
				Gains: change.Gains.With(m.Gains), Resets: change.Resets || m.Resets,
				Same: change.Same || m.Same, View: max(change.View, m.View),
			}
		} else {
			byDefault = false
		}
		x.start(m)
	}
	a.steps += 2 + len(active)
	for _, m := range active {
		if x.judge(m) {
			byDefault = false
		}
	}
	if x.result == nil && selector == model.Call {
		x.result = x.instanceByName()
	}
	if byDefault {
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
	if selector == model.Call && !slices.ContainsFunc(active, func(m *model.Model) bool { return m.Handler != nil || m.Intrinsic != "" }) {
		x.runOtherCallbacks(unknown)
		for i := 0; i < len(x.callbacks) && a.state != nil; i++ { // such as one in a map of options
			x.runCallback(x.callbacks[i])
		}
	}
	if slices.ContainsFunc(active, func(m *model.Model) bool { return m.Exits }) {
		a.state = nil
	}
	if x.result != nil && slices.ContainsFunc(active, func(m *model.Model) bool { return m.Returns != "" && m.Returns == a.program.Traits.TextType }) {
		x.result = x.result.withTaints(mapTaints(x.result.taints, func(t *taint) { t.safety.Lacks |= model.Structure }))
	}
	if x.result != nil && slices.ContainsFunc(active, func(m *model.Model) bool { return m.Resets && m.Returns != "" && m.Returns == a.program.Traits.MapType }) {
		x.result = tainted(mapTaints(x.result.taints, func(t *taint) { t.safety.Lacks, t.member = 0, false })) // a parser makes objects out of text
	}
	return x.finish(selector)
}

func (x *application) finish(selector model.Selector) *value {
	result := orUnknown(x.result)
	if selector == model.Value && len(result.refs)+len(result.consts) == 0 && x.node != nil &&
		(x.node.hasMembers() || len(x.slots) > 0 && x.slots[x.node.value().refs[0]] != 0) {
		result = result.clone() // a source that has models of its own below it, or that was written to
		result.refs = x.node.value().refs
	}
	return result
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

// defaultFlow derives the result from the receiver and the arguments.
func (x *application) defaultFlow(change model.Change, modelled bool) {
	operands := x.operands()
	if x.resultDropped && !modelled && !x.takesCallback() {
		x.taintsUnread = true
	}
	var derived taintSet
	// The carrier is the operand whose text the result most likely has.
	var carrier *value
	if x.self != nil {
		if derived.join(x.fromReceiver(change)); len(x.self.refs) == 0 || len(derived.list) > 0 {
			carrier = x.self
		}
	}
	for _, arg := range operands {
		passed := x.fromArgument(arg, change, modelled)
		if derived.join(passed); carrier == nil || len(passed) > 0 && len(carrier.taints) == 0 {
			carrier = arg
		}
	}
	taints := derived.list
	if x.takesCallback() {
		if returned := x.runOtherCallbacks(tainted(taints)); returned != nil {
			taints = joinTaints(taints, x.deep(returned))
		}
		taints = copyTaints(taints)
	}
	if !modelled {
		for _, arg := range operands {
			x.escape(arg)
		}
		x.escape(orUnknown(x.self))
		for _, t := range taints {
			t.member = false
		}
	}
	x.addToResult(tainted(taints))
	if carrier = orUnknown(carrier); change.Same && len(carrier.consts) > 0 || carrier.shape != "" && len(taints) > 0 {
		x.result = x.result.clone()
		if x.result.shape = carrier.shape; change.Same && len(x.result.refs) == 0 {
			x.result.consts, x.result.shape = carrier.consts, carrier.outline()
		}
	}
}

// worthDeriving leaves out the taints whose offspring nothing would read.
func (c *call) worthDeriving(taints []*taint) []*taint {
	if c.taintsUnread {
		return firstOf(taints)
	}
	return taints
}

func (x *application) fromArgument(arg *value, change model.Change, modelled bool) []*taint {
	if !modelled && x.skipped == nil && len(arg.taints)+len(arg.refs) > 0 && isLookup(x.name) {
		return nil
	}
	held := x.worthDeriving(x.deep(arg))
	if len(held) == 0 {
		return nil
	}
	passed := x.transform(held, hashStart.with(x.name), change)
	for _, t := range passed {
		t.guessed = t.guessed || !modelled && x.skipped == nil
		if !change.Same {
			t.kinds &^= model.Password
		}
	}
	return passed
}

func (x *application) fromReceiver(change model.Change) []*taint {
	held := x.self.taints
	if len(x.self.refs) > 0 && x.self.refs[0].class == nil {
		held = x.deep(x.self)
	}
	if held = x.worthDeriving(held); len(held) == 0 {
		return nil
	}
	if change != (model.Change{}) || held[0].before != "" || held[0].view != 0 && len(x.args) == 0 {
		return x.transform(held, x.identity(), change)
	}
	return x.project(held, x.identity(), x.partName())
}

// partName is the name under which a getter reads data: its first argument, or its own.
func (x *application) partName() string {
	if len(x.args) > 0 {
		if name, ok := x.args[0].text(); ok && name != "" {
			return name
		}
	}
	return x.name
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
	} else if isFresh {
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
