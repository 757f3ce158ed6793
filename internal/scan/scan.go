// Package scan runs the scanner over a tree: it finds the files, lowers them,
// analyses each language's program, and accounts for all that it left out.
package scan

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"

	"assay/internal/ir"
	"assay/internal/languages"
	"assay/internal/model"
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
	// Everything scans ignored, vendored and generated code too. Minified
	// scripts and copies of released ones are still scanned only if named.
	Everything bool
	// Exclude holds patterns, as in a .gitignore file in Base, to leave out.
	Exclude []string
	// Workers is how many files are worked on at once; 0 means one for each CPU. It never changes the result.
	Workers int
	// Progress, if set, is told of each stage and of each file read. Calls may be concurrent.
	Progress func(stage string, done, total int)
}

// MaxFileSize is the largest source file that is scanned, in bytes.
const MaxFileSize = 10 << 20

// maxCodeLine bounds a line that is dense with code, since each column on it is counted from its start.
const maxCodeLine = 128 << 10

// A scanner is one scan under way. Until finish, its paths are relative to project.root.
type scanner struct {
	Options
	rules   *model.Rules
	project *project
	result  Result
}

// Run scans. An error means that there is no result; trouble with single files is in the Result.
func Run(ctx context.Context, options Options) (*Result, error) {
	s, err := newScanner(options)
	if err != nil {
		return nil, err
	}
	s.Progress("Listing files", 0, 0)
	units, err := s.walk(ctx)
	if err != nil {
		return nil, err
	}
	programs, err := s.lower(ctx, units)
	if err != nil {
		return nil, err
	}
	s.Progress("Following data", 0, 0)
	if err := s.analyze(ctx, programs); err != nil {
		return nil, err
	}
	s.finish(programs)
	return &s.result, nil
}

// LoadRules reads the built-in rules and those in the user's folders.
func LoadRules(modelDirs []string) (*model.Rules, error) {
	rules, err := model.LoadRules(modelDirs)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, frontend := range languages.All() {
		names = append(names, frontend.Name())
	}
	return rules, rules.CheckLanguages(names)
}

func newScanner(options Options) (*scanner, error) {
	options, err := options.resolved()
	if err != nil {
		return nil, err
	}
	rules, err := LoadRules(options.Models)
	if err != nil {
		return nil, err
	}
	return &scanner{
		Options: options,
		rules:   rules,
		project: newProject(projectRoot(options.Base, options.Paths)),
		result:  Result{Rules: rules, Uncovered: map[string]int{}, files: map[string]*ir.File{}},
	}, nil
}

// resolved fills in the defaults, and makes Base and Paths absolute and free of links.
func (o Options) resolved() (Options, error) {
	if o.Workers < 0 {
		return o, fmt.Errorf("cannot scan with %d workers", o.Workers)
	}
	for _, pattern := range o.Exclude {
		if len(ignoreRules{}.with("", []string{pattern})) == 0 && pattern != "" {
			return o, fmt.Errorf("cannot exclude %q: it is not a pattern of a .gitignore file", pattern)
		}
	}
	if o.Workers == 0 {
		o.Workers = runtime.GOMAXPROCS(0)
	}
	if o.Progress == nil {
		o.Progress = func(string, int, int) {}
	}
	base, err := filepath.Abs(o.Base)
	if err == nil {
		base, err = filepath.EvalSymlinks(base)
	}
	if err != nil {
		return o, fmt.Errorf("cannot scan %s: %w", o.Base, cause(err))
	}
	named := o.Paths
	if len(named) == 0 {
		named = []string{"."}
	}
	o.Base, o.Paths = base, nil
	for _, name := range named {
		path := name
		if !filepath.IsAbs(path) {
			path = base + string(filepath.Separator) + path
		}
		path, err := filepath.EvalSymlinks(path)
		if err != nil {
			return o, fmt.Errorf("cannot scan %s: %w", name, cause(err))
		}
		o.Paths = append(o.Paths, path)
	}
	slices.Sort(o.Paths)
	o.Paths = slices.Compact(o.Paths)
	return o, nil
}

// cause strips the operation and the absolute path from a file error.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
