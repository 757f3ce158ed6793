// Package memory finds misuse of memory in C: accesses out of bounds, use after
// free, bad frees, null dereferences, leaks, and arithmetic that input can break.
//
// It runs each function path by path, stepping into callees. A number is a
// linear expression over symbols such as "the length of this string", and a
// pointer is the same with an object's base address among its terms. Branches
// narrow the symbols' ranges and relate them to each other. A loop runs once as
// written, and once more with a counter that stands for every later round.
//
// It looks for flaws rather than proving their absence. Every symbol has an
// origin, and an access is reported only if it is certainly wrong on a path, or
// if those who choose the values (input, an outside caller, a loop) can make it
// so. What is merely unknown raises nothing. Work is bounded by counting: each
// join is passed a few times, and a path that has just found new code is let
// through for longer. Functions are independent of each other, so the result
// is the same for any number of workers.
package memory

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/lang"
)

// Check analyses the files that carry a Layout.
func Check(ctx context.Context, files []*ir.File, options lang.CheckOptions) (lang.CheckResult, error) {
	p := link(files, options.IsSupport)
	results := make([]lang.CheckResult, len(p.functions))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range max(options.Workers, 1) {
		workers.Go(func() {
			m := newMachine(p, options.Audit)
			for i := next.Add(1) - 1; i < int64(len(results)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				results[i] = m.check(p.functions[i])
			}
		})
	}
	workers.Wait()
	merged := merge(results)
	merged.Findings = foldHabits(merged.Findings, options.Audit)
	return merged, ctx.Err()
}

// check explores one function. A bug of ours costs only that function.
func (m *machine) check(root *function) (result lang.CheckResult) {
	giveUp := func(reason string, failed bool) {
		result.Incomplete = []lang.Incomplete{{Location: root.File.Locate(root.Span), Reason: reason, Failed: failed}}
	}
	defer func() {
		if fault := recover(); fault != nil {
			giveUp(fmt.Sprintf("the memory analysis failed in %s: %v", root.Name, fault), true)
			*m = *newMachine(m.program, m.audit)
		}
	}()
	if !m.explore(root.prepare()) {
		giveUp("the memory analysis of "+root.Name+" is past its limit on work", false)
	}
	result.Findings = m.findings()
	return result
}

// merge keeps one finding for each place and rule: the first with the strongest evidence.
func merge(results []lang.CheckResult) lang.CheckResult {
	type place struct {
		finding.Location
		rule string
	}
	var merged lang.CheckResult
	indexes := map[place]int{}
	for _, result := range results {
		merged.Incomplete = append(merged.Incomplete, result.Incomplete...)
		for _, f := range result.Findings {
			key := place{finding.Location{Path: f.Location.Path, Line: f.Location.Line}, f.Rule}
			if i, seen := indexes[key]; !seen {
				indexes[key], merged.Findings = len(merged.Findings), append(merged.Findings, f)
			} else if f.Evidence.Rank() > merged.Findings[i].Evidence.Rank() {
				merged.Findings[i] = f
			}
		}
	}
	slices.SortFunc(merged.Findings, finding.Compare)
	return merged
}
