package scan

import (
	"context"

	"assay/internal/finding"
)

// A Function is one function of a scanned file. Name is empty if it has none.
type Function struct {
	Name string
	At   finding.Location
}

// Functions lists a file's functions, each before those inside it.
func (r *Result) Functions(path string) []Function {
	var functions []Function
	for _, function := range functionsOf(r.files[path]) {
		at := function.File.Locate(function.Span)
		at.Path = path
		functions = append(functions, Function{function.Name, at})
	}
	return functions
}

// Before scans the code as it was before the change.
func (c *Change) Before(ctx context.Context) (*Result, error) {
	if c.fork == "" {
		return &Result{}, nil
	}
	return c.scanFork(ctx)
}
