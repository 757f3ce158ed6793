// Package gate decides whether a run passes: the suite's floor, locked
// thresholds, and a baseline compared case by case.
package gate

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"assay/internal/compare"
	"assay/internal/cwe"
	"assay/internal/runfile"
)

const baselineGate = "baseline"

// Limits are the gates that are set. A nil one is not.
type Limits struct {
	// Floor is what the pass-rate of a suite must exceed.
	Floor                          float64
	MinPrecision, MinRecall, MinF1 *float64
	Baseline                       *runfile.File
}

// Apply records the result of each gate in each run. A shard meets only the
// baseline, since the other gates judge figures that exist only for the whole.
func Apply(file *runfile.File, limits Limits) error {
	for i := range file.Runs {
		run := &file.Runs[i]
		run.Gates = nil
		if file.Shard != nil {
			continue
		}
		if file.Corpus.Suite {
			run.Gates = append(run.Gates, floor(run.Totals, limits.Floor))
		}
		run.Gates = slices.Concat(run.Gates,
			threshold("precision", run.Totals.Precision, limits.MinPrecision),
			threshold("recall", run.Totals.Recall, limits.MinRecall),
			threshold("F1", run.Totals.F1, limits.MinF1))
	}
	if limits.Baseline == nil {
		return nil
	}
	return applyBaseline(file, limits.Baseline)
}

func floor(totals runfile.Totals, floor float64) runfile.Gate {
	if totals.Recall == nil {
		return runfile.Gate{Name: "floor", Summary: fmt.Sprintf("no flaw is expected, so the pass-rate is n/a and does not exceed the floor of %g", floor)}
	}
	passed, verb := *totals.Recall > floor, "does not exceed"
	if passed {
		verb = "exceeds"
	}
	return runfile.Gate{Name: "floor", Passed: passed, Summary: fmt.Sprintf("the aggregate pass-rate %.3f (%d/%d) %s the floor of %g",
		*totals.Recall, totals.TP, totals.TP+totals.FN, verb, floor)}
}

func threshold(name string, value, least *float64) []runfile.Gate {
	gate := runfile.Gate{Name: "minimum " + name}
	switch {
	case least == nil:
		return nil
	case value == nil:
		gate.Passed = *least == 0
		gate.Summary = fmt.Sprintf("%s is n/a, against a minimum of %g", name, *least)
	case *value < *least:
		gate.Summary = fmt.Sprintf("%s %s is below %g", name, beside(*value, *least), *least)
	default:
		gate.Passed = true
		gate.Summary = fmt.Sprintf("%s %s is at least %g", name, beside(*value, *least), *least)
	}
	return []runfile.Gate{gate}
}

// beside spells a value with enough decimals that rounding does not carry it past its limit.
func beside(value, limit float64) string {
	for decimals := 4; ; decimals++ {
		text := strconv.FormatFloat(value, 'f', decimals, 64)
		if rounded, _ := strconv.ParseFloat(text, 64); (rounded < limit) == (value < limit) {
			return text
		}
	}
}

func applyBaseline(file, baseline *runfile.File) error {
	if baseline.Shard != nil {
		return errors.New("the baseline is only one shard: merge the shards with `assay report` first")
	}
	aligned, notes, err := compare.Align(baseline, file)
	if err != nil {
		return err
	}
	before, after := aligned.Runs[:len(baseline.Runs)], aligned.Runs[len(baseline.Runs):]
	kept, all := len(after[0].Labels), len(file.Runs[0].Labels)
	// Passing would vouch for a scanner that was held to nothing. A shard is judged again at the merge.
	nothingLeft := len(aligned.Targets) == 0 || kept == 0 && all > 0
	if nothingLeft && file.Shard == nil {
		return fmt.Errorf("no case is as it was in the baseline, so nothing can be compared: refresh it. %s", strings.Join(notes, " "))
	}
	if kept < all {
		notes = append(notes, fmt.Sprintf("%d of %d labels were compared; refresh the baseline to cover the rest.", kept, all))
	}
	if !judgeRuns(file, aligned, before, after, notes) {
		return errors.New("the baseline has no run of any of these scanners")
	}
	return nil
}

// judgeRuns gives each run of a file its baseline gate, and reports whether any was compared.
func judgeRuns(file, aligned *runfile.File, before, after []runfile.Run, notes []string) (compared bool) {
	for i := range after {
		gate := runfile.Gate{Name: baselineGate, Passed: true, Notes: notes}
		if earlier := counterpart(before, after, i); earlier != nil {
			judge(&gate, compare.Beyond(aligned, earlier, &after[i]), compare.Beyond(aligned, &after[i], earlier))
			compared = true
		} else {
			gate.Summary = "not compared"
			gate.Notes = []string{"The baseline has no run of " + after[i].Scanner + "; refresh it to cover that scanner."}
		}
		file.Runs[i].Gates = append(file.Runs[i].Gates, gate)
	}
	return compared
}

// counterpart finds the baseline's run of after[i]. A lone run is held to a lone run of any name.
func counterpart(before, after []runfile.Run, i int) *runfile.Run {
	for j := range before {
		if len(before) == 1 && len(after) == 1 || strings.EqualFold(before[j].Scanner, after[i].Scanner) {
			return &before[j]
		}
	}
	return nil
}

// FailedBaseline reports whether a saved run was held to a baseline, and failed.
func FailedBaseline(file *runfile.File) bool {
	failed := func(gate runfile.Gate) bool { return gate.Name == baselineGate && !gate.Passed }
	return slices.ContainsFunc(file.Runs, func(run runfile.Run) bool { return slices.ContainsFunc(run.Gates, failed) })
}

func judge(gate *runfile.Gate, gone, added compare.Excess) {
	for _, lost := range gone.Hits {
		failure := "lost hit: " + describe(lost)
		if lost.Why != "" {
			failure += "; now " + lost.Why
		}
		gate.Failures = append(gate.Failures, failure)
	}
	for _, flag := range added.FalseFlags {
		gate.Failures = append(gate.Failures, "new false flag: "+describe(flag))
	}
	gate.Passed = len(gate.Failures) == 0
	gate.Summary = fmt.Sprintf("hits: %d lost, %d gained; false flags: %d new, %d gone",
		len(gone.Hits), len(added.Hits), len(added.FalseFlags), len(gone.FalseFlags))
}

func describe(c compare.Case) string {
	text := fmt.Sprintf("%s in %s, by %s", c.Place, c.Target, c.Rule)
	if len(c.CWEs) > 0 && c.Rule != cwe.Name(c.CWEs[0]) {
		text += " (" + cwe.Name(c.CWEs[0]) + ")"
	}
	return text
}
