package flow

import (
	"path"
	"strings"
	"unicode"

	"assay/internal/ir"
	"assay/internal/model"
)

// nearbyBytes is how far around an operation names and strings count as near it.
// A script does many unrelated things in a row, so less is near in one.
const (
	nearbyBytes       = 1200
	nearbyScriptBytes = 300
)

// isExcused reports whether the words around an operation leave its finding to an audit.
func (a *analysis) isExcused(m *model.Model) bool {
	if m.Near == nil && m.UnlessNear == nil {
		return false
	}
	type question struct {
		site
		model *model.Model
	}
	answer, known := a.program.excuses.Load(question{a.site, m})
	if !known {
		answer, _ = a.program.excuses.LoadOrStore(question{a.site, m}, a.wordsExcuse(m, a.nearbyWords()))
	}
	return answer == true
}

func (a *analysis) wordsExcuse(m *model.Model, words string) bool {
	if m.Near != nil {
		return !m.Near.MatchString(words)
	}
	if m.UnlessNear != a.program.rules.Words("bookkeeping") {
		return m.UnlessNear.MatchString(words)
	}
	return m.UnlessNear.MatchString(words) && !a.program.rules.Words("secrets").MatchString(words)
}

// nearbyWords lists names and strings from the IR, so comments never count.
func (a *analysis) nearbyWords() string {
	fn, file, at := a.frame.fn, a.site.file, a.site.span
	var out strings.Builder
	seen := map[string]bool{}
	add := func(text string) {
		if seen[text] {
			return
		}
		seen[text] = true
		previous := ' '
		for _, r := range text[:min(len(text), 200)] {
			if unicode.IsUpper(r) && unicode.IsLower(previous) {
				out.WriteByte(' ')
			}
			if previous = r; !unicode.IsLetter(r) {
				r = ' '
			}
			out.WriteRune(r)
		}
		out.WriteByte(' ')
	}
	add(fn.name)
	add(path.Base(file.Path))
	if fn.Class != nil {
		add(fn.Class.Name)
	}
	reach := uint32(nearbyBytes)
	if fn.Func == file.Main {
		reach = nearbyScriptBytes
	}
	for i := range fn.Instrs {
		in := &fn.Instrs[i]
		if in.Span.Start+reach < at.Start || in.Span.Start > at.End+reach {
			continue
		}
		for _, operand := range fn.Uses(in) {
			if text, ok := file.Text(operand); ok {
				add(text)
			}
		}
		switch in.Code {
		case ir.Get, ir.Set:
			add(file.Vars[in.A].Name)
		case ir.Name:
			add(lastSegment(file.Names[in.A][0].Name))
		default:
		}
	}
	return out.String()
}
