package flow

import (
	"cmp"
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/model"
)

// intrinsic runs one of model.Intrinsics.
func (x *application) intrinsic(name string, with []model.Path) *value {
	// Operands keep their places: an absent one is nil.
	var operands []*value
	for i := range with {
		values := x.readAll(&with[i])
		if with[i].Root != model.ArgumentsFrom {
			values = []*value{nth(values, 0, nil)}
		}
		operands = append(operands, values...)
	}
	optional := func(i int) *value { return nth(operands, i, nil) }
	operand := func(i int) *value { return orUnknown(optional(i)) }
	from := func(i int) []*value {
		return slices.DeleteFunc(slices.Clone(operands[min(i, len(operands)):]), func(v *value) bool { return v == nil })
	}
	mutated := func() *value { return x.holders(x.target(&with[0], operand(0))) }

	switch name {
	case "concat":
		return x.concat(from(0)...)
	case "path-join":
		return x.joinPath(from(0))
	case "format":
		return x.formatPercent(operand(0), from(1), x.rest)
	case "format-braces":
		return x.formatBraces(operand(0), from(1), x.call)
	case "join":
		return x.joinElements(cmp.Or(optional(0), emptyText), operand(1))
	case "append":
		return x.appendText(mutated(), from(1))
	case "replace", "replace-first", "replace-regex":
		return x.replace(operand(0), operand(1), operand(2), name != "replace-first", name == "replace-regex")
	case "lower":
		return x.mapText(operand(0), strings.ToLower)
	case "upper":
		return x.mapText(operand(0), strings.ToUpper)
	case "trim":
		return x.mapText(operand(0), strings.TrimSpace)
	case "length":
		return x.length(x.through(operand(0)))
	case "path-clean":
		return x.cleanPath(operand(0))
	case "slice":
		return x.slice(operand(0), optional(1), optional(2))
	case "char-at":
		return x.charAt(operand(0), operand(1))
	case "split":
		return x.split(operand(0), operand(1))
	case "filter":
		return x.filter(operand(0), operand(1))
	case "every":
		return x.every(operand(0), operand(1))
	case "some":
		return x.some(operand(0), operand(1))
	case "proceed":
		x.proceeded = append(x.proceeded, x.state.facts)
	case "verdict":
		return unknown.proving(x.deferred, nil)
	case "copy":
		return x.shallowCopy(x.through(operand(0)), true)
	case "clear":
		x.clear(mutated())
	case "remove":
		return x.remove(x.through(operand(0)), cmp.Or(optional(1), intValue(-1)))
	case "insert":
		x.insert(mutated(), operand(1), operand(2))
	case "merge":
		target := mutated()
		for _, source := range from(1) {
			x.spread(target, source)
		}
		return target
	case "call", "apply", "bind":
		return x.callIndirectly(name, operand(0), optional(1), from(2))
	case "serve":
		return x.serve(operand(0))
	case "lookup":
		return x.eachText(operand(0), x.lookUp)
	case "setting":
		return x.setting(operand(0), optional(1))
	case "render":
		x.render(operand(0), from(1))
	}
	return unknown
}

// filter returns a list of the elements, each with what the test's being true proves of it.
func (x *application) filter(list, test *value) *value {
	kept := x.newData(ir.List)
	if element := x.elementsOf(list); element != nil {
		passed := x.surviving(func() *value { return x.callValue(test, &call{args: []*value{element}, rest: unknown}) })
		x.analysis.write(kept).rest = passed.implies(true).seal(element)
	}
	return kept.value
}

// some tests whether any element passes. That one untrusted element did says nothing of the others.
func (x *application) some(list, test *value) *value {
	element := orUnknown(x.elementsOf(list))
	passed := x.surviving(func() *value { return x.callValue(test, &call{args: []*value{element}, rest: unknown}) })
	if len(x.deep(element)) > 0 {
		return unknown.proving(nil, passed.implies(false))
	}
	return unknown.proving(passed.implies(true), passed.implies(false))
}

func (a *analysis) eachText(names *value, of func(string) *value) *value {
	var v *value
	for _, c := range names.consts {
		v = join(v, of(c.Text))
	}
	if names.open {
		v = orUnknown(v).opened()
	}
	return orUnknown(v)
}

func (a *analysis) setting(name, fallback *value) *value {
	return a.eachText(name, func(name string) *value {
		var v *value
		for _, text := range a.program.Settings[name] {
			v = join(v, textValue(text))
		}
		if v == nil {
			return orUnknown(fallback).opened()
		}
		return v
	})
}

// every runs a test that all elements pass if the result is true.
func (a *analysis) every(list, check *value) *value {
	verdict := a.surviving(func() *value { return a.callValue(check, &call{args: []*value{orUnknown(a.elementsOf(list))}}) })
	proved := verdict.implies(true)
	return a.boolean(test{ifTrue: proved.and(proved.ofWholes())}, verdict)
}

func (a *analysis) clear(container *value) {
	if len(container.refs) == 1 {
		c := a.write(container.refs[0])
		c.fields, c.rest, c.keys, c.stale = nil, nil, nil, false
		c.filled, c.ifEmpty = false, nil
	}
}

func (a *analysis) insert(list, index, v *value) {
	position, known := index.number()
	for _, o := range list.refs {
		c := a.write(o)
		if !known || len(list.refs) > 1 || position < 0 || position > len(c.fields) || len(c.fields) >= maxPositions {
			c.collapse()
			c.rest = join(c.rest, v)
			continue
		}
		c.fields = slices.Insert(c.fields, position, field{value: v})
		c.renumber()
	}
}

func (x *application) callIndirectly(how string, function, self *value, args []*value) *value {
	if how == "bind" {
		return x.replaceRefs(function, func(o *object) bool { return o.kind == closureObject }, func(o *object) *value {
			if o.self != nil {
				return x.bind(o, o.self, args).value
			}
			return x.bind(o, self, args).value
		})
	}
	c := &call{self: self, args: args, keywords: x.keywords, restKeywords: x.restKeywords}
	if how == "apply" && len(args) > 0 {
		c.args = nil
		x.spreadArgument(c, args[0])
	}
	return x.callValue(function, c)
}
