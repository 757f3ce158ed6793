// Package scan runs the scanner over a tree: it finds the files, lowers them,
// analyses each language's program, and accounts for all that it left out.
package scan

import (
	"context"
	"errors"
	"io/fs"
)

// Options says what to scan.
type Options struct {
	// Paths are files and folders, absolute or relative to Base. None means Base itself.
	Paths []string
	// Base is the folder that reported paths are relative to. Empty means the working folder.
	Base string
	// Audit adds the findings whose evidence is only forwarded.
	Audit bool
	// Models are folders of the user's own rules and models.
	Models []string
	// Libraries replaces the built-in models of the languages that it names.
	Libraries map[string]fs.FS
	// Everything scans ignored, vendored, generated and minified files too.
	Everything bool
	// Exclude holds patterns, as in a .gitignore file in Base, to leave out.
	Exclude []string
	// Workers is how many files are worked on at once; 0 means one for each CPU. It never changes the result.
	Workers int
	// Progress, if set, is told of each stage and of each file read. Calls may be concurrent.
	Progress func(stage string, done, total int)
}

// Run scans. An error means that there is no result; trouble with single files is in the Result.
func Run(ctx context.Context, options Options) (*Result, error) {
	return nil, errors.New("the analysis is not linked into this build")
}
