package score

import (
	"assay/internal/runfile"
)

// settleFindings goes line by line, since a policy may count a line only once.
func (m *fileMatch) settleFindings() {
	for start, end := 0, 0; start < len(m.claims); start = end {
		for end < len(m.claims) && m.claims[end].finding.Line == m.claims[start].finding.Line {
			end++
		}
		// Claims that fit a label go first, so that a stray beside them is the duplicate.
		var line lineState
		for _, strays := range []bool{false, true} {
			for i := start; i < end; i++ {
				if c := &m.claims[i]; c.isStray() == strays {
					m.settleClaim(c, m.pairs.labelOf[i], &line)
				}
			}
		}
	}
}

// A lineState says what has been counted on one line.
type lineState struct{ right, wrong bool }

func (m *fileMatch) settleClaim(c *claim, partner int32, line *lineState) {
	switch {
	case partner != none && m.labels[partner].Flawed:
		line.right = true
		m.give(c.finding, runfile.Hit, partner)
	case partner != none:
		m.flag(c.finding, partner, line)
	case m.isRepeat(c):
		line.right = true
		m.give(c.finding, runfile.Duplicate, c.flaw)
	case c.safe != none && m.falseFlag == perLabel:
		m.give(c.finding, runfile.Duplicate, c.safe)
	case c.safe != none:
		m.flag(c.finding, c.safe, line)
	case !m.straysAreFalse:
		// It stays unjudged.
	case m.falseFlag == perLine && line.right:
		m.give(c.finding, runfile.Duplicate, none)
	default:
		m.flag(c.finding, none, line)
	}
}

func (m *fileMatch) flag(f *runfile.Finding, label int32, line *lineState) {
	if m.falseFlag == perLine && line.wrong {
		m.give(f, runfile.Duplicate, label)
		return
	}
	line.wrong = true
	f.FalseFlags++
	m.give(f, runfile.False, label)
}

// give sets a finding's fate. Where it has several claims, a hit stands and so does the first label.
func (m *fileMatch) give(f *runfile.Finding, fate runfile.Fate, label int32) {
	if f.Fate == runfile.Hit {
		return
	}
	f.Fate = fate
	if label != none && (f.Label == "" || fate == runfile.Hit) {
		f.Label = m.labels[label].ID
	}
}

func (m *fileMatch) settleLabels() {
	for i := range m.labels {
		label := &m.labels[i]
		label.Rule, label.Why = "", ""
		switch claim := m.pairs.claimOf[i]; {
		case claim != none && label.Flawed:
			label.Outcome, label.Rule = runfile.Found, m.claims[claim].finding.Rule
		case claim != none:
			label.Outcome, label.Rule = runfile.Flagged, m.claims[claim].finding.Rule
		case !label.Flawed:
			label.Outcome = runfile.Clean
		case label.Optional:
			label.Outcome = runfile.Excused
		default:
			label.Outcome = runfile.Missed
		}
	}
}
