package memory

import (
	"slices"

	"assay/internal/finding"
	"assay/internal/ir"
)

// trustedDepth is how many calls down a path that has guessed is still believed.
const trustedDepth = 4

// weigh marks an access whose path the program may never take, such as one that skips a loop.
func (m *machine) weigh(f *fault, o *object, excess linear, a *attack) {
	if m.unusualBuild && excess.isConstant() && m.isInRecord(o) { // its layout is that of the default build
		f.evidence = finding.Forwarded
	}
	if m.guesses == 0 && !m.generalised {
		return
	}
	by, known := m.exactly(excess)
	isChosen := a.origin != unknownOrigin
	isCounted := a.counter != 0 || m.isDrivenByData(&excess)
	isLiteral := o.kind == literalObject

	// The classic case: a loop may fill the buffer, and a terminator is then added.
	writesAfterLoop := f.use.doubt == loopDoubt && f.use.write && m.generalised
	isJustPast := !f.under && (a.pastCheck || known && by < a.slack)
	followsFullLoop := writesAfterLoop && isJustPast && o.capacity.isConstant()

	isUnsure := f.use.doubt == calleeDoubt || f.use.doubt == loopDoubt && !isCounted
	restsOnDoubt := isUnsure && !followsFullLoop && (m.generalised || !isChosen)
	scansLiteralInCallee := isCounted && isLiteral && m.frame.depth > 0
	isTooDeep := isChosen && m.frame.depth > trustedDepth && m.guessedInCallee()
	guessedSinceSized := !o.capacity.isConstant() && m.guesses > o.created.guesses+1
	scansAfterGuess := isCounted && !f.use.write && (guessedSinceSized || m.guessedInCallee())
	indexesLiteral := !isCounted && isLiteral && !excess.isConstant()

	switch {
	case o.unsureSize, restsOnDoubt, m.hasUnknownConstant(&excess), scansLiteralInCallee, isTooDeep:
		f.evidence = finding.Forwarded
	case isSizedInElements(o, f.use):
		a.pastCheck = true
	case isChosen, followsFullLoop:
	case scansAfterGuess, indexesLiteral:
		f.evidence = finding.Forwarded
	case isCounted || a.pastCheck:
		f.doubtful = m.frame.depth > 1 && m.guessedInCallee()
	case !known: // the path assumes a number to be too large, and the program may know better
		f.evidence = finding.Forwarded
	default:
		isFixedCopy := !f.under && !f.use.indexed && excess.isConstant() && !m.guessedInCallee()
		f.doubtful = m.guesses > o.created.guesses && !isFixedCopy
	}
}

// isInRecord reports whether the current access is to an array in a struct or a union.
func (m *machine) isInRecord(o *object) bool {
	instrs := m.frame.ssa.Instrs
	base := instrs[m.at].A
	return o.kind == memberObject || base > 0 && instrs[base].Code == ir.Pointer
}

// isSizedInElements reports whether a block's size looks like a count that was never multiplied by the size of an element.
func isSizedInElements(o *object, use access) bool {
	_, isWhole := o.capacity.dividedBy(use.element)
	isCount := o.capacity.constant == 0 && o.capacity.hasOneTerm()
	return o.kind == heapObject && use.indexed && isCount && !isWhole
}

func (m *machine) hasUnknownConstant(e *linear) bool {
	return slices.ContainsFunc(e.used(), func(t term) bool { return m.symbols[t.symbol].named })
}

// reportBounds grades an access by who has to choose what for it to go wrong, and reports whether it is shown.
func (m *machine) reportBounds(f fault, a *attack) bool {
	if a.origin.isCaller() && f.evidence != finding.Forwarded {
		f.evidence = callerEvidence(&f, a)
	}
	m.report(f.from(a.provenance))
	return f.evidence != finding.Forwarded && !f.doubtful
}

// callerEvidence says whether a function is to blame for an access that its caller can take out of bounds.
func callerEvidence(f *fault, a *attack) finding.Evidence {
	isArgument := a.origin == fromParameter
	copiesWholeObject := !f.use.indexed && f.kind != memberObject && f.kind != literalObject
	switch {
	case a.pastCheck, a.inData, a.signedByte:
	case copiesWholeObject && (f.use.write || isArgument):
	case f.use.write && isArgument:
	default:
		return finding.Forwarded
	}
	return finding.UnsafeAPI
}
