package score

import (
	"cmp"
	"fmt"
	"slices"

	"assay/internal/cwe"
	"assay/internal/runfile"
)

// horizon is how many lines from a missed label a finding may be and still be taken as meant for it.
const horizon = 200

const noFinding = "no finding"

// explainMisses says of each missed label what came nearest to finding it.
func (m *fileMatch) explainMisses() {
	for i := range m.labels {
		if m.labels[i].Outcome == runfile.Missed {
			m.labels[i].Why = m.why(i)
		}
	}
}

// explainSilence marks the labels of a file on which the scanner's silence means nothing.
func explainSilence(labels []runfile.Label, partlyRead bool) {
	for i := range labels {
		switch label := &labels[i]; {
		case label.Why == noFinding:
			label.Why += ": the scanner did not read all of the file"
		case label.Outcome == runfile.Clean && !partlyRead:
			label.Why = "the scanner did not read the file"
		}
	}
}

func (m *fileMatch) why(i int) string {
	label := &m.labels[i]
	if len(m.fits[i]) > 0 {
		return fmt.Sprintf("no finding of its own: the one on line %d counts for another label",
			m.claims[m.fits[i][0]].finding.Line)
	}
	near := m.nearestUnused(label)
	if near != nil && setAside(near) {
		return fmt.Sprintf("its finding (%s) is %s", near.Rule, near.Fate)
	}
	if m.wrongCWE[i] != none && (near == nil || m.distance(int32(i), m.wrongCWE[i]) == 0) {
		return wrongCWE(m.claims[m.wrongCWE[i]].finding)
	}
	switch {
	case near == nil:
		return noFinding
	case len(near.CWEs) == 0 && m.splitCWEs:
		return wrongCWE(near)
	case near.Line == 0:
		return fmt.Sprintf("its finding (%s) names no line", near.Rule)
	}
	off, unit := m.linesOff(label, near), "lines"
	if off == 1 {
		unit = "line"
	}
	return fmt.Sprintf("%d %s off: %s on line %d", off, unit, near.Rule, near.Line)
}

func wrongCWE(f *runfile.Finding) string {
	rule, given := f.Rule, cmp.Or(cwe.Name(f.CWEs...), "none")
	// Some tools have no rules, or name them for their CWEs.
	if rule == "" || rule == given {
		rule = "its finding"
	}
	return fmt.Sprintf("wrong CWE: %s gives %s", rule, given)
}

// nearestUnused finds the nearest finding that hit nothing and might have hit the label.
func (m *fileMatch) nearestUnused(label *runfile.Label) *runfile.Finding {
	at, _ := slices.BinarySearchFunc(m.findings, label.Line, func(f runfile.Finding, line int) int {
		return cmp.Compare(f.Line, line)
	})
	var nearest *runfile.Finding
	for _, step := range []int{1, -1} {
		for i := at + min(step, 0); i >= 0 && i < len(m.findings); i += step {
			f := &m.findings[i]
			if f.Line > 0 && m.linesOff(label, f) > horizon {
				break
			}
			if m.mightHaveHit(label, f) {
				if nearest == nil || m.linesOff(label, f) < m.linesOff(label, nearest) {
					nearest = f
				}
				break
			}
		}
	}
	return nearest
}

// mightHaveHit reports whether only one thing kept a finding from a label: its line, or being set aside.
func (m *fileMatch) mightHaveHit(label *runfile.Label, f *runfile.Finding) bool {
	inPlace := m.lines == anyLine || m.linesOff(label, f) <= m.tolerance
	switch {
	case setAside(f):
		return inPlace && m.agrees(label.CWEs, f.CWEs)
	case m.splitCWEs && len(f.CWEs) == 0:
		return inPlace
	}
	repeatsAnother := f.Fate == runfile.Duplicate && (f.Label != "" || m.collapse)
	return f.Fate != runfile.Hit && !repeatsAnother && m.agrees(label.CWEs, f.CWEs)
}
