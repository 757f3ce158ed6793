package score

import (
	"assay/internal/cwe"
	"assay/internal/runfile"
)

// A claim is what a policy counts as one finding.
type claim struct {
	finding *runfile.Finding
	cwes    []int
	// flaw and safe are a flawed and a safe label that the claim fits, or none.
	flaw, safe int32
}

func (c *claim) isStray() bool { return c.flaw == none && c.safe == none }

// A fileMatch scores the labels and findings of one file, each in order of line.
type fileMatch struct {
	*Policy
	families *cwe.Table
	fileCase

	claims []claim
	// fits lists the claims that fit each label.
	fits [][]int32
	// wrongCWE holds, for each label, a claim that is in its place but of another weakness.
	wrongCWE []int32
	pairs    *assignment
}

// setAside reports whether a finding's fate was settled before matching.
func setAside(f *runfile.Finding) bool {
	return f.Fate == runfile.Suppressed || f.Fate == runfile.Rejected || f.Fate == runfile.UnknownPath
}

func (m *fileMatch) run(file fileCase) {
	m.fileCase = file
	m.collectClaims()
	m.findFits()
	m.pairs = newAssignment(m.fits, len(m.claims), m.distance)
	m.pairs.offer(m.labelsWhere(func(l *runfile.Label) bool { return l.Flawed && !l.Optional }))
	m.pairs.offer(m.labelsWhere(func(l *runfile.Label) bool { return l.Flawed && l.Optional }))
	for i := range m.claims {
		if m.pairs.labelOf[i] != none || m.isRepeat(&m.claims[i]) {
			m.pairs.withhold(i)
		}
	}
	m.pairs.offer(m.labelsWhere(func(l *runfile.Label) bool { return !l.Flawed }))
	m.settleFindings()
	m.settleLabels()
}

// collectClaims also gives every live finding the fate that it keeps if no claim of its own earns another.
func (m *fileMatch) collectClaims() {
	m.claims = m.claims[:0]
	for i := range m.findings {
		f := &m.findings[i]
		f.Label, f.FalseFlags = "", 0
		if setAside(f) {
			continue
		}
		f.Fate = runfile.Unlabelled
		if len(f.CWEs) == 0 {
			f.Fate = runfile.WithoutCWE
		}
		switch {
		case m.splitCWEs:
			for j := range f.CWEs {
				m.claims = append(m.claims, claim{f, f.CWEs[j : j+1], none, none})
			}
		case m.collapse && len(m.claims) > 0 && m.claims[len(m.claims)-1].finding.Line == f.Line:
			f.Fate = runfile.Duplicate
		default:
			m.claims = append(m.claims, claim{f, f.CWEs, none, none})
		}
	}
}

func (m *fileMatch) findFits() {
	m.fits, m.wrongCWE = make([][]int32, len(m.labels)), unpaired(len(m.labels))
	spans := make([]span, len(m.labels))
	for i := range m.labels {
		spans[i] = m.accepted(&m.labels[i])
	}
	index := newSpanIndex(spans)
	var near []int
	for i := range m.claims {
		c := &m.claims[i]
		own, built := m.spans(c.finding)
		near = index.meeting(own, near[:0])
		if built != own {
			near = index.meeting(built, near)
		}
		for _, label := range near {
			if !m.agrees(m.labels[label].CWEs, c.cwes) {
				m.wrongCWE[label] = int32(i)
				continue
			}
			m.fits[label] = append(m.fits[label], int32(i))
			best := &c.safe
			if m.labels[label].Flawed {
				best = &c.flaw
			}
			if *best == none || m.distance(int32(label), int32(i)) < m.distance(*best, int32(i)) {
				*best = int32(label)
			}
		}
	}
}

// accepted is the lines on which a finding fits a label.
func (p *Policy) accepted(label *runfile.Label) span {
	if p.lines == anyLine || label.Line == 0 {
		return wholeFile
	}
	return span{max(1, label.Line-p.tolerance), label.LastLine() + p.tolerance}
}

// spans is the lines of a finding that count. Both are the same unless it is built elsewhere.
func (p *Policy) spans(f *runfile.Finding) (own, built span) {
	own = span{f.Line, f.Line}
	if p.lines != ownOrBuiltLines {
		return own, own
	}
	if f.Line > 0 {
		own.last = max(f.Line, f.EndLine)
	}
	if f.BuiltAt == 0 {
		return own, own
	}
	return own, span{f.BuiltAt, f.BuiltAt}
}

func (p *Policy) linesOff(label *runfile.Label, f *runfile.Finding) int {
	own, built := p.spans(f)
	return min(labelSpan(label).distance(own), labelSpan(label).distance(built))
}

func (m *fileMatch) distance(label, claim int32) int {
	return m.linesOff(&m.labels[label], m.claims[claim].finding)
}

func (m *fileMatch) agrees(accepted, claimed []int) bool {
	if m.cwes == anyCWE || len(accepted) == 0 {
		return true
	}
	for _, a := range accepted {
		for _, b := range claimed {
			if a == b || m.cwes == sameFamily && m.families.Related(a, b) {
				return true
			}
		}
	}
	return false
}

func (m *fileMatch) labelsWhere(wanted func(*runfile.Label) bool) []int32 {
	var labels []int32
	for i := range m.labels {
		if wanted(&m.labels[i]) {
			labels = append(labels, int32(i))
		}
	}
	return labels
}

// isRepeat reports whether a claim that hit nothing is excused as saying again what another said.
func (m *fileMatch) isRepeat(c *claim) bool { return c.flaw != none && !m.repeatsAreFalse }
