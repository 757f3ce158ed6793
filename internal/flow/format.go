package flow

import (
	"strconv"
	"strings"

	"assay/internal/ir"
	"assay/internal/lazyregexp"
)

var (
	// Groups: a name in brackets, a position before $ or in [], the verb.
	percentDirective = lazyregexp.New(`%(?:\((\w+)\)|(\d+)\$|\[(\d+)\])?[-+#0 ,']*(?:\d+|\*)?(?:\.(?:\d+|\*))?[hlz]*([a-zA-Z%])`)
	// Groups: the field, what is read from it, the format.
	braceDirective = lazyregexp.New(`\{\{|\}\}|\{(\w*)((?:\.\w+|\[[^\]]*\])*)([!:,][^{}]*)?\}`)
	accessor       = lazyregexp.New(`\w+`)
)

// fill splits a format at its directives and joins the pieces with what argument gives for each.
func (a *analysis) fill(format *value, all []*value, directive *lazyregexp.Regexp, argument func(groups []string, next *int) *value) *value {
	format = a.asText(format)
	outlines := []string{format.shape}
	if len(format.consts) > 0 && len(format.consts) <= maxGuesses && !format.open {
		outlines = outlines[:0]
		for _, c := range format.consts {
			outlines = append(outlines, constText(c))
		}
	}
	var result *value
	for _, outline := range outlines {
		var parts []*value
		literal := func(text string) {
			if strings.Contains(text, hole) {
				parts = append(parts, &value{open: true, shape: text})
			} else {
				parts = append(parts, textValue(text))
			}
		}
		done, next := 0, 0
		for _, at := range directive.FindAllStringIndex(outline, maxOutline) {
			literal(outline[done:at[0]])
			parts = append(parts, orUnknown(argument(directive.FindStringSubmatch(outline[at[0]:at[1]]), &next)))
			done = at[1]
		}
		literal(outline[done:])
		if done == 0 && format.open { // the directives are out of sight
			parts = append(append(parts, unknown), all...)
		}
		result = join(result, a.concat(parts...))
	}
	if format.open {
		result = result.withTaints(joinTaints(format.taints, result.taints)).opened()
	}
	return result
}

func nth(values []*value, index int, rest *value) *value {
	if index >= 0 && index < len(values) {
		return values[index]
	}
	return rest
}

func (a *analysis) formatPercent(format *value, args []*value, rest *value) *value {
	return a.fill(format, append(args[:len(args):len(args)], orUnknown(rest)), percentDirective, func(groups []string, next *int) *value {
		name, position, verb := groups[1], groups[2]+groups[3], groups[4]
		var v *value
		switch index, err := strconv.Atoi(position); {
		case verb == "%":
			return textValue("%")
		case verb == "n":
			return textValue("\n")
		case name != "":
			v = a.loadKey(orUnknown(nth(args, 0, rest)), keyNamed(name))
		case err == nil:
			v = nth(args, index-1, rest)
		default:
			v, *next = nth(args, *next, rest), *next+1
		}
		if v != nil && strings.Contains("diufFeEgGoxXbt", verb) {
			return a.asNumber(hashStart, v)
		}
		if v != nil && len(groups[0]) > 2 && name+position == "" { // padded or cut
			return v.opened()
		}
		return v
	})
}

func (a *analysis) percentOperator(format, operand *value) *value {
	if !format.mayBeText() && len(operand.refs) == 0 && !operand.mayBeText() {
		return a.asNumber(identity(ir.Mod), format, operand)
	}
	if len(operand.refs) != 1 || operand.refs[0].shape != ir.List {
		return a.formatPercent(format, []*value{operand}, operand)
	}
	c := &call{}
	a.spreadArgument(c, operand)
	return a.formatPercent(format, c.args, c.rest)
}

func (a *analysis) formatBraces(format *value, args []*value, c *call) *value {
	all := (&call{args: args, keywords: c.keywords, rest: c.rest, restKeywords: c.restKeywords}).operands()
	return a.fill(format, all, braceDirective, func(groups []string, next *int) *value {
		name, spec := groups[1], groups[3]
		var v *value
		switch index, err := strconv.Atoi(name); {
		case groups[0] == "{{" || groups[0] == "}}":
			return textValue(groups[0][:1])
		case name == "":
			v, *next = nth(args, *next, c.rest), *next+1
		case err == nil:
			v = nth(args, index, c.rest)
		default:
			if v = c.keyword(name); v == nil && len(args) == 1 {
				v = a.loadKey(args[0], keyNamed(name))
			}
		}
		v = a.descend(orUnknown(v), accessor.FindAllString(groups[2], -1))
		if spec == "" {
			return v
		}
		if spec[0] == ':' && strings.ContainsAny(spec[len(spec)-1:], "dfegxob%") {
			return a.asNumber(hashStart, v)
		}
		return v.opened()
	})
}

// keyword returns the argument of that name, or what unknown keywords may hold; nil if there is neither.
func (c *call) keyword(name string) *value {
	for _, kw := range c.keywords {
		if kw.name == name {
			return kw.value
		}
	}
	return c.restKeywords
}
