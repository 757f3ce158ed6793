package memory

import (
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/ir"
)

// A rule is an id in internal/model/rules/memory.yaml.
type rule string

const (
	outOfBoundsWrite rule = "out-of-bounds-write"
	outOfBoundsRead  rule = "out-of-bounds-read"
	useAfterFree     rule = "use-after-free"
	doubleFree       rule = "double-free"
	invalidFree      rule = "invalid-free"
	danglingReturn   rule = "dangling-return"
	nullDereference  rule = "null-dereference"
	uncheckedResult  rule = "unchecked-null-result"
	leak             rule = "memory-leak"
	sizeOverflow     rule = "size-overflow"
	divisionByZero   rule = "division-by-zero"
)

// A fault is a finding on one path.
type fault struct {
	rule     rule
	cwes     []int
	message  string
	evidence finding.Evidence
	// at is the operation, and blamed the place to report if that is elsewhere.
	at, blamed site
	// once, if set, is what faults share when only the first of them is worth reporting.
	once    site
	frame   *frame
	history []event
	// doubtful marks a path that may be impossible. The fault is left to an
	// audit, unless every path through the operation has it.
	doubtful bool

	// What grading an access out of bounds needs.
	use      access
	slack    int64
	under    bool
	kind     objectKind
	variable *Variable
}

type event struct {
	site
	note string
}

func (m *machine) newFault(r rule, message string) fault {
	return fault{rule: r, message: message, evidence: finding.Traced, at: m.here(), frame: m.frame}
}

// after adds to what led to the fault.
func (f fault) after(at site, note string) fault {
	if at.function != 0 {
		f.history = append(slices.Clip(f.history), event{at, note})
	}
	return f
}

// from starts the history where the outside data enters.
func (f fault) from(p provenance) fault {
	note := "input"
	if p.origin != fromInput {
		note = "chosen by the caller"
	}
	if p.source.function != 0 {
		f.history = append([]event{{p.source, note}}, f.history...)
	}
	return f
}

// blameCaller moves a fault to the call that handed a spoiled object to another
// file, whose function is right to expect a sound one.
func (m *machine) blameCaller(f fault, id objectID, spoiled moment) fault {
	for callee := m.frame; callee.depth > 0 && callee.entered.step > spoiled.step; callee = callee.caller.frame {
		passed := slices.ContainsFunc(callee.args, func(arg value) bool { return m.owner(m.objectOf(&arg.linear)) == m.owner(id) })
		if passed && callee.caller.frame.file != callee.file {
			f.blamed = callee.entered.site
			break
		}
	}
	return f
}

func (m *machine) report(f fault) {
	if i, repeats := m.faultIndex[f.key()]; repeats {
		if earlier := &m.faults[i]; !f.doubtful && (earlier.doubtful || f.evidence.Rank() > earlier.evidence.Rank()) {
			*earlier = f
		}
		return
	}
	m.faultIndex[f.key()] = len(m.faults)
	m.faults = append(m.faults, f)
}

// A faultKey is equal for faults that are one finding.
type faultKey struct {
	rule             rule
	once, at, blamed site
}

func (f *fault) key() faultKey {
	if f.once != (site{}) {
		return faultKey{rule: f.rule, once: f.once}
	}
	return faultKey{rule: f.rule, at: f.at, blamed: f.blamed}
}

// isUsualInTests allows for tests, which leave memory to the end of the process and call libraries wrongly on purpose.
func (f *fault) isUsualInTests() bool {
	switch f.rule {
	case leak, uncheckedResult, nullDereference, outOfBoundsRead, sizeOverflow:
		return true
	}
	return f.frame.depth > 0
}

// findings grades the root's faults, now that all its paths are known.
func (m *machine) findings() []finding.Finding {
	var found []finding.Finding
	for _, f := range m.faults {
		mayBeImpossible := f.doubtful && !m.isOnEveryPath(&f)
		mayBeSetUnseen := f.frame.Partial && f.rule == nullDereference
		if mayBeImpossible || mayBeSetUnseen || m.root.isTest() && f.isUsualInTests() {
			f.evidence = finding.Forwarded
		}
		if m.audit || f.evidence != finding.Forwarded {
			found = append(found, m.program.describe(&f))
		}
	}
	return found
}

func (m *machine) isOnEveryPath(f *fault) bool {
	if f.frame.depth > 0 || m.thinned || f.rule == divisionByZero || f.rule == nullDereference {
		return false
	}
	if f.rule == outOfBoundsRead || f.rule == outOfBoundsWrite {
		return f.slack != 0 && !m.fitted[f.at.at]
	}
	return !m.passed[f.at.at]
}

func (p *program) span(s site) ir.Span { return p.functions[s.function-1].ssa.Instrs[s.at].Span }

func (p *program) locate(s site) finding.Location {
	return p.functions[s.function-1].File.Locate(p.span(s))
}

func (p *program) describe(f *fault) finding.Finding {
	found := finding.Finding{Rule: string(f.rule), CWEs: f.cwes, Message: f.message, Evidence: f.evidence, Location: p.locate(f.at)}
	add := func(at finding.Location, note string) {
		found.Flow = append(found.Flow, finding.Step{Location: at, Note: note})
	}
	for _, e := range f.history {
		add(p.locate(e.site), e.note)
	}
	if v := f.variable; v != nil {
		add(v.home.Locate(v.Span), "the buffer")
	}
	calls := len(found.Flow)
	for callee := f.frame; callee.depth > 0; callee = callee.caller.frame {
		add(p.locate(callee.entered.site), "calls "+callee.Name)
	}
	if calls < len(found.Flow) {
		at := found.Flow[calls].Location
		found.BuiltAt = &at
	} else if f.rule == leak || f.rule == uncheckedResult {
		at := found.Flow[0].Location
		found.BuiltAt = &at
	}
	slices.Reverse(found.Flow[calls:])
	add(found.Location, strings.TrimSuffix(f.message, "."))
	if f.blamed.function != 0 {
		found.Location, found.BuiltAt = p.locate(f.blamed), nil
	}
	return found
}

// calledAt names the function that a site calls.
func (m *machine) calledAt(s site) string {
	fn := m.program.functions[s.function-1]
	if in := &fn.ssa.Instrs[s.at]; in.Code == ir.Call && in.A > 0 {
		if t := fn.file.named(&fn.ssa.Instrs[in.A]); t != nil {
			return t.name
		}
	}
	return "a call"
}
