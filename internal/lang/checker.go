package lang

import (
	"context"

	"assay/internal/finding"
	"assay/internal/ir"
	"assay/internal/model"
)

// A Checker is an analysis beside data flow. A Frontend may be one, as C's is
// for memory safety; a check on the whole project is registered in
// internal/languages.
type Checker interface {
	// Check examines the lowered files, sorted by path: a Frontend's own, or else all.
	Check(ctx context.Context, files []*ir.File, options CheckOptions) (CheckResult, error)
}

// CheckOptions is what a Checker is told of the scan.
type CheckOptions struct {
	Project Project
	Rules   *model.Rules
	// Routes are the request handlers that data flow found.
	Routes []finding.Route
	// Audit asks for findings with forwarded evidence too.
	Audit bool
	// Workers is how many goroutines may run at once. It must not change the result.
	Workers int
	// IsSupport reports test and example code, where only traced flaws count.
	IsSupport func(path string) bool
}

// CheckResult is what a check found.
type CheckResult struct {
	// Findings name a rule of internal/model/rules, which supplies the CWEs,
	// severity and message of those that have none.
	Findings []finding.Finding
	// Incomplete lists the places where the check gave up.
	Incomplete []Incomplete
}

// Incomplete is a place that an analysis did not finish.
type Incomplete struct {
	Location finding.Location `json:"location"`
	Reason   string           `json:"reason"`
	// Failed marks a bug of ours, rather than a limit on work.
	Failed bool `json:"failed,omitempty"`
}
