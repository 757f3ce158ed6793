package flow

import (
	"path"
	"slices"
	"strings"

	"assay/internal/ir"
	"assay/internal/model"
)

var shells = strings.Fields("sh bash zsh dash ksh csh cmd powershell pwsh")

// commandParts picks from a command's words those that choose what runs.
func (x *application) commandParts(operands []*value) []*value {
	var words []*value
	for _, v := range operands {
		v = x.through(v)
		if len(v.refs) == 0 || len(v.taints) > 0 {
			words = append(words, v.withoutRefs())
			continue
		}
		var columns []*value
		for _, o := range v.refs {
			c := x.analysis.read(o)
			for i, f := range append(slices.Clip(c.fields), field{value: c.rest}) {
				if i == len(columns) {
					columns = append(columns, nil)
				}
				columns[i] = join(columns[i], f.value)
			}
		}
		words = append(words, slices.DeleteFunc(columns, func(v *value) bool { return v == nil })...)
	}
	isShell := func(c ir.Const) bool {
		return slices.Contains(shells, strings.TrimSuffix(path.Base(strings.ToLower(c.Text)), ".exe"))
	}
	isScriptFlag := func(c ir.Const) bool {
		return slices.Contains([]string{"-c", "/c", "-lc", "-command"}, strings.ToLower(c.Text))
	}
	for i, word := range words {
		// Where positions are lost, the flag and the script are in one word.
		runsShell := slices.ContainsFunc(words[:i+1], func(v *value) bool { return slices.ContainsFunc(v.consts, isShell) })
		if slices.ContainsFunc(word.consts, isScriptFlag) && (runsShell || !words[0].isConst() && len(words[0].consts) == 0) {
			if word.consts[0].Text == "-c" && len(word.consts)+len(word.taints) == 1 { // what follows the script is its parameters
				words = words[:min(i+2, len(words))]
			}
			return append(words[:1:1], words[i:]...)
		}
	}
	if len(words) == 0 {
		return nil
	}
	// A tool that runs the program which its own user names has no flaw.
	named := func(t *taint) bool { return t.kinds == model.Argv && t.before == "" }
	return []*value{words[0].withTaints(slices.DeleteFunc(slices.Clone(words[0].taints), named))}
}
