// Package flow finds flaws by interpreting the IR with abstract values. It
// knows no language and no library: those come from front ends and models.
//
// It works from the top down. An entry is run with unknown arguments and steps
// into callees with the real abstract ones, so aliases, closures, dispatch and
// constants need no separate linker, and every call is seen in its context.
// The price is that a callee is run once per call. Four things keep that small:
//
//   - Only functions that mention a source, a sink or a handler are entries.
//     Each round adds the callers of those that turned out to leak untrusted
//     data or to pass a parameter to a sink (schedule.go).
//   - A call is followed if sketches of its callees lead from its data to a
//     sink, and otherwise only while a small allowance lasts (sketch.go, needs.go, budget.go).
//   - A callee too large to follow is left to a later round (handoff.go).
//   - Top levels run once, first, and what they build is frozen and shared (initialise.go).
//
// Runs share nothing but frozen objects and marks from earlier rounds, and
// budgets count steps, so the output is the same for any number of workers.
package flow

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/model"
)

// A Program is the files of one language.
type Program struct {
	Language string
	Traits   ir.Traits
	Files    []*ir.File
	// Resolve gives the dotted name of what an import in the file at from means.
	Resolve func(spec, from string) string
	Models  *model.Set
	// Settings holds the values that the project's settings files give each key.
	Settings map[string][]string
}

// Options are the same for all programs.
type Options struct {
	Rules *model.Rules
	// Audit also reports what is the caller's responsibility.
	Audit   bool
	Workers int
	// IsSupport reports test and example code, where only traced flows count. It may be nil.
	IsSupport func(path string) bool
}

// A Result is what Analyze found, in a stable order.
type Result struct {
	Findings   []finding.Finding
	Routes     []finding.Route
	Incomplete []Note
}

// A Note is a place where the analysis fell short: a limit was reached or, if Failed, it has a bug.
type Note struct {
	Location finding.Location
	Reason   string
	Failed   bool
}

// Analyze finds the flaws in the programs. It fails only if the context ends.
func Analyze(ctx context.Context, inputs []Program, options Options) (Result, error) {
	e := &engine{ctx: ctx, workers: max(1, options.Workers)}
	var schedulers []*scheduler
	templates := map[string][]*function{}
	for i := range inputs {
		p := newProgram(&inputs[i], &options)
		if e.prepare(p); ctx.Err() != nil {
			return Result{}, ctx.Err()
		}
		p.indexDeclarations(templates)
		schedulers = append(schedulers, newScheduler(p))
	}
	isSupport := options.IsSupport
	if isSupport == nil {
		isSupport = func(string) bool { return false }
	}
	var result Result
	for _, s := range schedulers {
		for round := s.take(); len(round) > 0; round = s.take() {
			if e.runRound(round); ctx.Err() != nil {
				return Result{}, ctx.Err()
			}
			s.learn(round)
		}
		result.Incomplete = append(result.Incomplete, s.unfinished()...)
		s.program.collect(&result, isSupport)
	}
	result.Incomplete = append(result.Incomplete, e.failures...)
	result.sort()
	return result, nil
}

func (r *Result) sort() {
	slices.SortStableFunc(r.Findings, finding.Compare)
	r.Findings = slices.CompactFunc(r.Findings, func(a, b finding.Finding) bool { return a.Location == b.Location && a.Rule == b.Rule })
	slices.SortStableFunc(r.Routes, func(a, b finding.Route) int { return cmp.Or(a.At.Compare(b.At), a.Handler.Compare(b.Handler)) })
	r.Routes = slices.CompactFunc(r.Routes, func(a, b finding.Route) bool { return a.At == b.At && a.Handler == b.Handler })
	slices.SortFunc(r.Incomplete, func(a, b Note) int { return cmp.Or(a.Location.Compare(b.Location), cmp.Compare(a.Reason, b.Reason)) })
	r.Incomplete = slices.Compact(r.Incomplete)
}

type engine struct {
	ctx     context.Context
	workers int

	mutex    sync.Mutex
	failures []Note
}

// each calls work for every index, starting them in order.
func (e *engine) each(count int, work func(i int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range min(e.workers, count) {
		group.Go(func() {
			for e.ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= count {
					return
				}
				work(i)
			}
		})
	}
	group.Wait()
}

// guarded turns a bug that one function trips into a note, so that the rest finish.
func (e *engine) guarded(fn *function, work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			e.mutex.Lock()
			defer e.mutex.Unlock()
			note := fn.note(fmt.Sprintf("a bug in assay stopped the analysis: %v at %s", cause, panicSite()))
			note.Failed = true
			e.failures = append(e.failures, note)
		}
	}()
	work()
}

func (e *engine) prepare(p *program) {
	if e.each(len(p.modules), func(i int) { p.modules[i].link() }); e.ctx.Err() != nil {
		return
	}
	order := p.initOrder()
	e.each(len(order), func(i int) { e.guarded(&order[i].functions[0], order[i].initialise) })
	reassigned := make([][]nameHash, len(p.modules))
	e.each(len(p.modules), func(i int) {
		p.modules[i].findRoots()
		reassigned[i] = p.modules[i].indexMentions()
	})
	p.reassigned = newNameSet(len(p.modules))
	for _, name := range slices.Concat(reassigned...) {
		p.reassigned.add(name)
	}
}

func (e *engine) runRound(round []task) {
	e.each(len(round), func(i int) {
		t := &round[i]
		t.outcome = &outcome{}
		e.guarded(t.root, func() { t.outcome = t.root.analyse(t.given) })
	})
}

// panicSite names the line of this package that is panicking, for a bug report.
func panicSite() string {
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	var sites []string
	for frame, more := frames.Next(); more && len(sites) < 3; frame, more = frames.Next() {
		if !strings.HasPrefix(frame.Function, "runtime.") {
			sites = append(sites, fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line))
		}
	}
	return strings.Join(sites, " < ")
}
