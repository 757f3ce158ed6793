package scan

import (
	"cmp"
	"slices"

	"assay/internal/finding"
	"assay/internal/ir"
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

// FunctionAt returns the innermost function that holds the start of a location.
func (r *Result) FunctionAt(at finding.Location) (function finding.Location, ok bool) {
	for _, candidate := range functionsOf(r.files[at.Path]) {
		if extent := candidate.File.Locate(candidate.Span); extent.Line <= at.Line && at.Line <= extent.EndLine {
			function, ok = extent, true
		}
	}
	function.Path = at.Path
	return function, ok
}

// functionsOf lists a file's declared functions, each before those inside it. file may be nil.
func functionsOf(file *ir.File) []*ir.Func {
	if file == nil || len(file.Funcs) == 0 {
		return nil
	}
	functions := slices.DeleteFunc(slices.Clone(file.Funcs[1:]), func(f *ir.Func) bool { return f == file.Main })
	slices.SortStableFunc(functions, func(a, b *ir.Func) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return functions
}
