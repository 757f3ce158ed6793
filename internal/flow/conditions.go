package flow

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/model"
)

// applies reports whether a model's conditions hold.
func (x *application) applies(m *model.Model) bool {
	if m.File != nil && !m.File.MatchString(x.site.file.Path) {
		return false
	}
	for i := range m.When {
		v := x.read(&m.When[i].Path)
		// A setting that the program decides, such as secure = isHTTPS(), is not one that is off.
		if may, _ := x.holds(v, m.When[i].Values); !may || m.Flag != nil && v.isEitherBoolean() {
			if v != nil && m.Flag != nil {
				x.noteReach(v.taints) // a caller may pass the constant
				x.noteReceiverDecides(v)
			}
			return false
		}
	}
	return len(m.Unless) == 0 || slices.ContainsFunc(m.Unless, func(c model.Condition) bool {
		_, surely := x.holds(x.read(&c.Path), c.Values)
		return !surely
	})
}

// noteReceiverDecides has a method run from its callers if an unknown setting may be one that its object was given.
func (a *analysis) noteReceiverDecides(setting *value) {
	if a.mode != entryMode || a.frame == nil || a.frame.depth > 0 {
		return
	}
	if fn := a.frame.fn; fn.Kind == ir.MethodFunc && setting.open && setting.shape == "" &&
		len(setting.consts)+len(setting.taints) == 0 && !slices.Contains(a.outcome.reaching, fn) {
		a.outcome.reaching = append(a.outcome.reaching, fn)
	}
}

func (v *value) isEitherBoolean() bool {
	return v != nil && slices.Contains(v.consts, trueValue.consts[0]) && slices.Contains(v.consts, falseValue.consts[0])
}

// holds reports whether a value, nil if absent, may be one of those expected, and whether it surely is.
func (x *application) holds(v *value, expected []model.Expected) (may, surely bool) {
	for _, e := range expected {
		if e.Word != "" && x.isAsWorded(v, e.Word) {
			return true, true
		}
	}
	if v == nil {
		return false, false
	}
	v = x.through(v)
	total, matched := len(v.consts)+len(v.refs), 0
	for _, c := range v.consts {
		if slices.ContainsFunc(expected, func(e model.Expected) bool { return constMatches(c, e) }) {
			matched++
		}
	}
	for _, o := range v.refs {
		if slices.ContainsFunc(expected, func(e model.Expected) bool { return e.Name != "" && x.isNamed(o, e.Name) }) {
			matched++
		}
	}
	matchesShape := func(e model.Expected) bool { return e.Pattern != nil && e.Pattern.MatchString(v.shape) }
	if v.shape != "" && slices.ContainsFunc(expected, matchesShape) {
		return true, true
	}
	return matched > 0, matched > 0 && matched == total && (len(v.taints) == 0 || len(v.refs) > 0)
}

func (x *application) isNamed(o *object, name string) bool {
	want := x.program.root.at(name)
	if o.kind == classObject {
		return slices.ContainsFunc(x.ancestry(o), func(base *object) bool { return base.typ.is(want) })
	}
	return slices.ContainsFunc(x.libraryTypes(o), func(n *node) bool { return n.is(want) }) || x.program.builtinType(o).is(want)
}

func constMatches(c ir.Const, e model.Expected) bool {
	switch {
	case e.Pattern != nil:
		return c.Kind != ir.NullConst && e.Pattern.MatchString(constText(c))
	case e.Const == nil:
		return false
	case e.Const.Kind == ir.BoolConst && c.Kind == ir.IntConst:
		return isTruthy(c) == isTruthy(*e.Const)
	case e.Const.Kind == ir.NullConst || c.Kind == ir.NullConst:
		return e.Const.Kind == c.Kind
	}
	return strings.EqualFold(constText(c), constText(*e.Const))
}

func (x *application) isAsWorded(v *value, word string) bool {
	if v == nil {
		return word == "absent"
	}
	switch word {
	case "present":
		return true
	case "unknown":
		return v.open && len(v.consts) == 0
	case "uncertain":
		return v.open
	case "tainted":
		return slices.ContainsFunc(x.deep(v), func(t *taint) bool {
			return t.isLive(false) && x.state.facts.safetyOf(t).Lacks != model.AllChars
		})
	case "function":
		return v.mayBeFunction()
	case "catastrophic":
		p := x.patternOf(v)
		return p != nil && p.catastrophic
	}
	return false
}
