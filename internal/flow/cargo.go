package flow

import (
	"assay/internal/ir"
	"assay/internal/model"
)

// A cargo is what a call carries that matters to the search.
type cargo struct {
	// live: untrusted data, or a way to it.
	live bool
	// inputs are those by which it may get to a sink; stored, those by which the caller may get it back.
	inputs, stored inputs
	// danger holds the sinks at which the data in inputs would be a flaw.
	danger model.Kinds
	// switches is a hash of the booleans among the operands, which often decide whether data is cleaned.
	switches identity
	// signature is equal for calls that can only find the same flaws.
	signature identity
}

func (a *analysis) cargoOf(fn *function, c *call) cargo {
	load := cargo{signature: hashStart}
	c.eachInput(fn, func(input int, operand *value) { a.addOperand(&load, port{fn, input}, operand) })
	return load
}

func (a *analysis) addOperand(load *cargo, to port, operand *value) {
	var danger model.Kinds
	var givesSources, takesHandlers bool
	see := func(v *value) bool {
		for _, t := range v.taints {
			safety := a.state.facts.safetyOf(t)
			danger |= a.program.dangerOf(t.kinds, safety)
			load.live = load.live || a.doubtful != nil && t.kinds&(model.Parameter|model.Stored|model.Local) != 0
			load.signature = load.signature.with(t.before).plus(uint64(t.kinds)).plus(uint64(safety.Lacks))
		}
		for _, o := range v.refs {
			if o.kind == dataObject && o.typ != nil {
				givesSources = givesSources || o.typ.givesSources
				takesHandlers = takesHandlers || o.typ.takesHandlers
			}
			if o.kind == closureObject && !o.frozen && a.sawSource { // it may have captured some
				load.live, load.signature = true, load.signature.plus(uint64(o.serial))
			}
		}
		return true
	}
	if see(operand); a.sawSource || a.isHandler || a.doubtful != nil {
		a.walk(operand, see)
	}
	if givesSources {
		danger |= a.program.remoteSinks
	}
	load.live = load.live || danger != 0
	load.signature = load.signature.plus(uint64(to.input)).plus(uint64(danger)).andConsts(operand.consts)
	if on, isSwitch := operand.single(ir.BoolConst); isSwitch {
		load.switches = load.switches.plus(uint64(to.input)<<1 | uint64(on.Int))
	}
	if to.fn.closure == nil { // only a function that can run by itself has a sketch
		return
	}
	this := inputs(1) << to.input
	if takesHandlers {
		load.inputs |= this
	}
	if danger == 0 {
		return
	}
	if s := to.fn.sketched(); s.stored&this != 0 || givesSources && s.returned&this != 0 {
		load.stored |= this
	}
	if a.program.leadsTo(to, danger) {
		load.inputs, load.danger = load.inputs|this, load.danger|danger
	}
}

// dangerOf returns the sinks at which data of those kinds would be a flaw.
func (p *program) dangerOf(kinds model.Kinds, safety model.Safety) model.Kinds {
	switch kinds &^= weakKinds; {
	case kinds == 0 || safety.Lacks.Has(model.Letters) && !p.numbersCount:
		return 0
	case kinds == model.Remote:
		return p.remoteSinks &^ safety.Sinks
	}
	return p.sinksFor(kinds) &^ safety.Sinks
}

func (p *program) sinksFor(sources model.Kinds) (sinks model.Kinds) {
	for _, rule := range p.sinkRules {
		if rule.From&sources != 0 {
			sinks |= rule.Sink
		}
	}
	return sinks
}

// A history is the cargo of the calls for which a function has been run.
type history []cargo

// maxSwitchSettings is up to how many runs another setting of a function's switches earns one more.
const maxSwitchSettings = 16

// lacks reports whether a call is worth a run of its own. Once there have been
// enough, only data in another input, of another danger or with other switches is.
func (h history) lacks(load cargo, enough int) bool {
	var covered cargo
	isNewSetting := len(h) < maxSwitchSettings
	for _, earlier := range h {
		if earlier.signature == load.signature {
			return false
		}
		covered.inputs |= earlier.inputs
		covered.danger |= earlier.danger
		isNewSetting = isNewSetting && earlier.switches != load.switches
	}
	return len(h) < enough || isNewSetting || load.inputs&^covered.inputs != 0 || load.danger&^covered.danger != 0
}
