package flow

import (
	"path"
	"slices"
	"strings"

	"assay/internal/ir"
)

// include runs another script with the same globals.
func (a *analysis) include(construct *value, c *call) *value {
	if len(construct.refs) > 0 {
		a.callValue(construct, c)
	}
	scripts := a.scriptsNamed(nth(c.args, 0, unknown), a.program.scripts, false)
	if len(scripts) == 0 || a.state == nil {
		a.escapeGlobals()
		return unknown
	}
	return a.either(len(scripts), func(i int) *value {
		return a.surviving(func() *value {
			return a.callClosure(scripts[i].closure, &call{self: a.scriptGlobals(), args: c.args[1:]})
		})
	})
}

func (a *analysis) escapeGlobals() {
	if a.state != nil && a.globals != nil {
		c := a.write(a.globals)
		for i := range c.fields {
			c.fields[i].value = c.fields[i].value.opened()
		}
	}
}

// render runs a template with its variables.
func (a *analysis) render(name *value, variables []*value) {
	templates := a.scriptsNamed(name, a.program.templates, true)
	if len(templates) == 0 {
		return
	}
	context := a.newData(ir.Map)
	for _, v := range variables {
		a.spread(context.value, v)
	}
	for _, template := range templates {
		a.state.output = ""
		a.surviving(func() *value { return a.enter(template.closure, &call{args: []*value{context.value}}) })
	}
}

// scriptsNamed finds the files that a path may mean: those that end in it, nearest first.
func (a *analysis) scriptsNamed(name *value, byStem map[string][]*function, anyEnding bool) []*function {
	if a.mode != entryMode || len(byStem) == 0 {
		return nil
	}
	if a.frame.depth >= maxCallDepth || a.steps > 2*a.limit {
		a.noteLimit()
		return nil
	}
	var wanted []string
	for _, c := range name.consts {
		if wanted = append(wanted, c.Text); anyEnding && strings.Contains(c.Text, ".") {
			wanted = append(wanted, strings.ReplaceAll(c.Text, ".", "/")) // some frameworks write folders with dots
		}
	}
	if name.shape != "" {
		wanted = append(wanted, name.shape[strings.LastIndex(name.shape, hole)+1:])
	}
	var found []*function
	from := a.site.file.Path
	for _, text := range wanted {
		beside, tail := path.Join(path.Dir(from), text), path.Clean("/"+text)
		var best *function
		bestScore := -1
		for _, fn := range byStem[stemOf(text)] {
			full := "/" + fn.File.Path
			if anyEnding && !strings.HasSuffix(full, tail) {
				full = path.Join(path.Dir(full), stemOf(full))
			}
			score := sharedPrefix(from, fn.File.Path)
			if fn.File.Path == beside || full == text {
				score = len(from) + 1
			} else if !strings.HasSuffix(full, tail) {
				continue
			}
			if score > bestScore {
				best, bestScore = fn, score
			}
		}
		if best != nil && !slices.Contains(found, best) {
			found = append(found, best)
		}
	}
	return found
}

func stemOf(name string) string {
	stem, _, _ := strings.Cut(path.Base(name), ".")
	return stem
}

func sharedPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
