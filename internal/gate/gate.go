// Package gate decides whether a run passes: the suite's floor, locked
// thresholds, and a baseline compared case by case.
package gate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"assay/internal/compare"
	"assay/internal/cwe"
	"assay/internal/runfile"
)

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
		gate.Summary = fmt.Sprintf("%s %.4f is below %g", name, *value, *least)
	default:
		gate.Passed = true
		gate.Summary = fmt.Sprintf("%s %.4f is at least %g", name, *value, *least)
	}
	return []runfile.Gate{gate}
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
	if file.Shard == nil && (len(aligned.Targets) == 0 || kept == 0 && all > 0) {
		return fmt.Errorf("no case is as it was in the baseline, so nothing can be compared: refresh it. %s", strings.Join(notes, " "))
	}
	if kept < all {
		notes = append(notes, fmt.Sprintf("%d of %d labels were compared; refresh the baseline to cover the rest.", kept, all))
	}
	compared := false
	for i := range after {
		gate := runfile.Gate{Name: "baseline", Passed: true, Notes: notes}
		j := slices.IndexFunc(before, func(run runfile.Run) bool { return strings.EqualFold(run.Scanner, after[i].Scanner) })
		if len(before) == 1 && len(after) == 1 {
			j = 0
		}
		if j < 0 {
			gate.Summary = "not compared: the baseline has no run of " + after[i].Scanner
		} else {
			judge(&gate, compare.Beyond(aligned, &before[j], &after[i]), compare.Beyond(aligned, &after[i], &before[j]))
		}
		compared = compared || j >= 0
		file.Runs[i].Gates = append(file.Runs[i].Gates, gate)
	}
	if !compared {
		return errors.New("the baseline has no run of any of these scanners")
	}
	return nil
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
