package flow

import (
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/model"
)

// replace models substitution. What is replaced everywhere is then missing, or escaped.
func (a *analysis) replace(text, old, replacement *value, everywhere, isPattern bool) *value {
	text = a.asText(text)
	if len(old.refs) == 1 && old.refs[0].isContainer() { // several at once
		for i, f := range slices.Clone(a.read(old.refs[0]).fields) {
			from, to := f.value, replacement
			if f.key.name != "" {
				from, to = f.key.value(), f.value
			} else if len(replacement.refs) > 0 {
				to = a.loadKey(replacement, key{index: i})
			}
			text = a.replace(text, from, to, everywhere, isPattern)
		}
		return text
	}
	if replacement.mayBeFunction() {
		made := a.surviving(func() *value { return a.callValue(replacement, &call{rest: tainted(text.taints)}) })
		replacement = tainted(a.trustedBy(made.taints, text))
	}
	from, isPlain := old.text()
	var removed model.Chars
	if literal, isLiteral := old.single(ir.RegexConst); isPattern || isLiteral || len(old.refs) > 0 {
		isPlain, everywhere = false, everywhere || literal.Int == 1
		if p := a.patternOf(old); p != nil {
			if removed = p.finds; !removed.Has(model.CharOf('.')) && p.prefix != ".." {
				removed &^= model.DotDot | model.ProtoKey
			}
		}
	} else if from != "../" && from != protoKey { // removing these once can leave them behind
		for _, c := range old.consts {
			removed |= excludes(c.Text)
		}
	}
	if whole, ok := text.text(); ok && isPlain && from != "" && strings.Count(whole, from) < maxPositions {
		count := 2
		if everywhere {
			count = -1
		}
		var parts []*value
		for _, part := range strings.SplitN(whole, from, count) {
			parts = append(parts, replacement, textValue(part))
		}
		return a.concat(parts[1:]...)
	}
	if !everywhere {
		removed = 0
	}
	to, _ := replacement.text()
	kept := a.transform(text.taints, hashStart.and(old), model.Change{Gains: replacementGains(removed, to)})
	for _, t := range kept {
		if isPlain && replacement.isConst() {
			t.dropped = model.CharsOf(from) | model.DotDot | model.ProtoKey
		}
		if added := model.CharsOf(to) &^ model.CharsOf(`&#;\$`); isPlain && t.safety.Lacks&added != 0 {
			t.safety.Lacks, t.from = t.safety.Lacks&^added, nil
		}
	}
	inserted := a.concat(&value{open: true, shape: extendOutline(text.outline(), hole)}, replacement)
	if before, _, found := strings.Cut(text.shape, from); isPlain && found {
		inserted = a.concat(textValue(before), replacement)
	}
	return &value{taints: joinTaints(kept, inserted.taints), open: true, shape: text.shape}
}

func replacementGains(removed model.Chars, replacement string) model.Safety {
	gains := model.Safety{Lacks: removed&^model.CharsOf(replacement) | model.Structure}
	if len(replacement) > 1 && replacement[0] == '&' { // an entity's own & and ; are harmless
		gains.Lacks = removed | model.Structure
	}
	escapes := strings.HasPrefix(replacement, `\`)
	if escapes && strings.ContainsAny(replacement, "&01") { // a backslash before whatever matched
		gains.Lacks &^= model.CharsOf(`<>'"`)
	}
	if removed&model.CharOf('\'') != 0 && (escapes || replacement == "''") {
		gains.Contexts |= model.SQLSingle | model.CodeSingle | model.XPathSingle
	}
	if removed&model.CharOf('\'') != 0 && (replacement == `'\''` || replacement == `'"'"'`) {
		gains.Contexts |= model.ShellSingle
	}
	if removed&model.CharOf('"') != 0 && (escapes || replacement == `""`) {
		gains.Contexts |= model.SQLDouble | model.CodeDouble | model.XPathDouble
	}
	return gains
}
