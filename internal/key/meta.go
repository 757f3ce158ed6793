package key

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
)

// metaFormat is KCode's: a meta.json beside the source of each fixture.
var metaFormat = &Format{
	Name:     "meta",
	Policy:   "meta",
	pattern:  "meta.json",
	marks:    []string{"expected"},
	parse:    parseMeta,
	fileName: path.Base,
}

type metaEntry struct {
	File    scalar `json:"file"`
	Line    scalar `json:"line"`
	Verdict scalar `json:"verdict"`
}

func parseMeta(text string, target *Target) ([]Label, error) {
	var meta struct {
		Kind     scalar      `json:"kind"`
		CWE      scalar      `json:"cwe"`
		Expected []metaEntry `json:"expected"`
	}
	if err := decodeJSON(text, &meta); err != nil {
		return nil, err
	}
	cwes, err := meta.CWE.cwes("cwe")
	// A fixture with no flaw has no CWE to name.
	namesNone := slices.Contains([]string{"", "n/a", "na", "none", "_"}, meta.CWE.word())
	if !namesNone && target.noteMalformedCWE(err) != nil {
		return nil, err
	}
	labels, err := labelsOf(target, "expected", meta.Expected, func(e *metaEntry) (Label, error) { return e.label(cwes, target) })
	if err != nil {
		return nil, err
	}
	switch meta.Kind.word() {
	case "positive":
		if len(labels) == 0 {
			return nil, errors.New(`a positive fixture needs an entry in "expected"`)
		}
	case "ambiguous":
	case "negative":
		if slices.ContainsFunc(labels, func(l Label) bool { return !l.Optional }) {
			return nil, errors.New(`a negative fixture cannot expect a "confirmed" finding`)
		}
		labels = append(labels, safeFiles(target)...)
	case "":
		return nil, errors.New(`"kind" is missing: it must be "positive", "negative" or "ambiguous"`)
	default:
		return nil, fmt.Errorf(`unknown kind %q: it must be "positive", "negative" or "ambiguous"`, meta.Kind)
	}
	return onePerLine(labels), nil
}

func (e *metaEntry) label(cwes []int, target *Target) (Label, error) {
	name, nameErr := e.File.path("file")
	line, lineErr := e.Line.line("line")
	if err := cmp.Or(nameErr, lineErr); err != nil {
		return Label{}, err
	}
	verdict := e.Verdict.word()
	if !slices.Contains([]string{"confirmed", "any", "needs_context"}, verdict) {
		return Label{}, fmt.Errorf(`unknown verdict %q: it must be "confirmed", "any" or "needs_context"`, e.Verdict)
	}
	file, err := target.fileCalled(name)
	return Label{Path: file, Line: line, CWEs: cwes, Flawed: true, Optional: verdict != "confirmed", Verdict: verdict}, err
}

// safeFiles labels each source file of a negative fixture, so that silence on it counts.
func safeFiles(target *Target) []Label {
	var labels []Label
	for _, file := range target.Files {
		if IsCode(file) {
			labels = append(labels, Label{Path: file})
		}
	}
	return labels
}

// onePerLine collapses entries that expect several rules on one line, keeping a required one.
func onePerLine(labels []Label) []Label {
	var kept []Label
	index := map[string]int{}
	for _, label := range labels {
		i, seen := index[label.Place()]
		switch {
		case !seen:
			index[label.Place()] = len(kept)
			kept = append(kept, label)
		case !label.Optional:
			kept[i] = label
		}
	}
	return kept
}
