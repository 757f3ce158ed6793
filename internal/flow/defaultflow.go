package flow

import (
	"slices"
	"strings"

	"assay/internal/lazyregexp"
	"assay/internal/model"
)

// defaultChange gathers what the models do to data that flows by default, and reports whether any does flow.
func defaultChange(active []*model.Model) (change model.Change, flows bool) {
	for _, m := range active {
		isOnlyAGuess := m.Sink != nil && m.Sink.Guess != "" && m.Flows == nil
		if !m.KeepsDefaultFlow() && !isOnlyAGuess {
			return model.Change{}, false
		}
		change = model.Change{
			Gains: change.Gains.With(m.Gains), Resets: change.Resets || m.Resets,
			Same: change.Same || m.Same, View: max(change.View, m.View),
		}
	}
	return change, true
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
	passed := x.transform(held, x.ifAdvancing(hashStart.with(x.name)), change)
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
		return x.transform(held, x.ifAdvancing(x.identity()), change)
	}
	return x.project(held, x.ifAdvancing(x.identity()), x.partName())
}

// advancingVerbs start the names of calls that give other data each time, as readLine and nextToken do.
var advancingVerbs = strings.Fields("next read pop shift poll")

// ifAdvancing sets apart what each such call gives, so that a guard on one result says nothing of the next.
func (x *application) ifAdvancing(id identity) identity {
	hasVerb := func(verb string) bool { return len(x.name) >= len(verb) && strings.EqualFold(x.name[:len(verb)], verb) }
	if slices.ContainsFunc(advancingVerbs, hasVerb) {
		return id.plus(uint64(x.siteIdentity()))
	}
	return id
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

var lookupName = lazyregexp.New(`(?i)^(?:get|find|fetch|load)\w*(?:by_?(?:id|pk|uuid|slug|email|username)|where$)`)

// isLookup reports whether an unknown call is named like one that finds records,
// such as findById or full_text_search. They are not made of what was asked for.
func isLookup(name string) bool {
	if strings.HasSuffix(name, "_search") || strings.HasSuffix(name, "Search") {
		return true
	}
	return len(name) >= len("getById") && strings.IndexByte("gflGFL", name[0]) >= 0 && lookupName.MatchString(name)
}
