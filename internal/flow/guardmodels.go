package flow

import "assay/internal/model"

// applyGuard attaches what a modelled call proves to its result.
func (x *application) applyGuard(g *model.Guard) {
	subject, operand := orUnknown(x.read(&g.Value)), unknown
	if g.Test != "safe" {
		operand = orUnknown(x.read(&g.Operand))
	}
	if x.program.Traits.Buffers {
		subject, operand = x.bufferText(subject), asCharacter(x.bufferText(operand))
	}
	t := x.guardTest(g, subject, operand)
	switch g.Outcome {
	case "returns":
		x.state.facts = x.state.facts.and(t.ifTrue)
		return
	case "deferred":
		x.deferred = x.deferred.and(t.ifTrue)
		return
	case "falsy":
		t = t.negated()
	}
	if g.At != nil {
		x.write(g.At, unknown.proving(t.ifTrue, t.ifFalse), true)
		return
	}
	if g.Outcome != "truthy" || x.result != nil {
		t.alwaysTrue, t.alwaysFalse = false, false // the result is not a plain boolean
	}
	if x.result == nil {
		x.result = x.boolean(t, subject, operand)
	}
	p := &proof{ifTrue: t.ifTrue, ifFalse: t.ifFalse, index: g.Outcome == "found"}
	if known := x.result.proof; known != nil {
		p.ifTrue, p.ifFalse = known.ifTrue.and(t.ifTrue), known.ifFalse.and(t.ifFalse)
	}
	if p.index {
		first := x.prefixTest(subject, operand)
		p.ifFirst, p.ifNotFirst = first.ifTrue.and(p.ifTrue), first.ifFalse
	}
	if len(p.ifTrue)+len(p.ifFalse)+len(p.ifFirst)+len(p.ifNotFirst) > 0 {
		x.result = x.result.clone()
		x.result.proof = p
	}
}

func (x *application) guardTest(g *model.Guard, subject, operand *value) test {
	switch g.Test {
	case "any-of", "made-of":
		return characterSetTest(subject, operand, g.Test == "made-of")
	case "equals":
		if sameData(operand, trueValue) {
			return test{ifTrue: subject.implies(true)}
		}
		return x.equality(subject, operand)
	case "schema":
		return test{ifTrue: x.schemaFacts(subject, operand, g.Plain)}
	case "fields":
		return test{ifTrue: x.fieldFacts(subject, operand, g.Plain)}
	case "in":
		return x.containment(operand, subject)
	case "contains":
		return x.containment(subject, operand)
	case "prefix":
		return x.prefixTest(subject, operand)
	case "suffix":
		return x.suffixTest(subject, operand)
	case "safe":
		return test{ifTrue: prove(x.deep(subject), g.Gains)}
	}
	// A match holds only what the pattern admits.
	if p := x.patternOf(operand); p != nil && x.result != nil && len(x.result.refs) == 0 {
		x.result = x.result.withTaints(mapTaints(x.result.taints, func(t *taint) { t.safety.Lacks |= model.Only(p.alphabet) }))
	}
	return x.patternTest(subject, operand, g.Test)
}
