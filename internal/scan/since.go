package scan

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"assay/internal/finding"
	"assay/internal/git"
)

// A Change is all that was done to the scanned paths, committed or not, since they forked from a ref.
type Change struct {
	options    Options
	repository git.Repository
	fork       string
}

// ChangeSince finds where the code that options names forked from ref.
func ChangeSince(ctx context.Context, ref string, options Options) (*Change, error) {
	options, err := options.resolved()
	if err != nil {
		return nil, err
	}
	repository, ok := git.Find(options.Paths[0])
	for _, named := range options.Paths {
		if !ok || !holds(repository.Top, named) {
			return nil, errors.New("the paths to scan are not all in one git repository")
		}
	}
	fork, err := repository.ForkPoint(ctx, ref)
	return &Change{options, repository, fork}, err
}

// Older returns the fingerprints of the findings in now that the change did
// not bring. It scans the code as it was, because taking out a check in one
// file can open a flow that touches no changed line. A finding is the change's
// if it is new, has stronger evidence, or starts at a new line.
func (c *Change) Older(ctx context.Context, now *Result) (map[string]bool, error) {
	older := map[string]bool{}
	if len(now.Findings) == 0 || c.fork == "" {
		return older, nil
	}
	before, err := c.scanFork(ctx)
	if err != nil {
		return nil, fmt.Errorf("scanning commit %.12s: %w", c.fork, err)
	}
	// A file that is gone may have been renamed, so its findings match at any path.
	keyOf := func(r, other *Result, f finding.Finding) string {
		if other.files[f.Location.Path] != nil {
			return f.Location.Path + "\x00" + r.sites[f.Fingerprint]
		}
		return r.sites[f.Fingerprint]
	}
	earlier := map[string][]finding.Finding{}
	for _, f := range before.Findings {
		if f.Suppressed == "" {
			key := keyOf(before, now, f)
			earlier[key] = append(earlier[key], f)
		}
	}
	for _, f := range now.Findings {
		key := keyOf(now, before, f)
		if twins := earlier[key]; len(twins) > 0 && f.Suppressed == "" {
			earlier[key] = twins[1:]
			isStronger := f.Evidence.Rank() > twins[0].Evidence.Rank()
			older[f.Fingerprint] = !isStronger && !startsAtNewLine(f, twins[0], now, before)
		}
	}
	return older, nil
}

func startsAtNewLine(f, twin finding.Finding, now, before *Result) bool {
	if len(f.Flow) == 0 || len(twin.Flow) == 0 {
		return false
	}
	start := f.Flow[0].Location
	lines := strings.Split(now.Source(start.Path), "\n")
	if start.Line < 1 || start.Line > len(lines) {
		return false
	}
	_, code, _ := start.Split(start.Line, lines[start.Line-1])
	isIn := func(path string) bool {
		return strings.Contains(withoutSpaces(before.Source(path)), withoutSpaces(code))
	}
	return !isIn(start.Path) && !isIn(twin.Flow[0].Location.Path)
}

func withoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }

// Before scans the code as it was before the change.
func (c *Change) Before(ctx context.Context) (*Result, error) {
	if c.fork == "" {
		return &Result{}, nil
	}
	return c.scanFork(ctx)
}

// scanFork scans a copy of the named paths as they were, with paths as in a scan of the present.
func (c *Change) scanFork(ctx context.Context) (*Result, error) {
	files, err := c.repository.Files(ctx, c.fork)
	if err != nil {
		return nil, err
	}
	temp, err := os.MkdirTemp("", "assay-since-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)

	// The copy has the repository's whole path below temp, so that Base may lie outside it.
	options, top := c.options, filepath.Join(temp, c.repository.Top)
	options.Base, options.Paths = filepath.Join(temp, options.Base), nil
	if err := errors.Join(os.MkdirAll(top, 0o700), os.MkdirAll(options.Base, 0o700)); err != nil {
		return nil, err
	}
	files = slices.DeleteFunc(files, func(file git.File) bool { return !c.needs(file.Path) })
	if err := c.repository.Export(ctx, files, top, MaxFileSize); err != nil {
		return nil, err
	}
	for _, named := range c.options.Paths {
		if holdsAny(temp, named) {
			options.Paths = append(options.Paths, filepath.Join(temp, named))
		}
	}
	if len(options.Paths) == 0 {
		return &Result{}, nil
	}
	return Run(ctx, options)
}

// needs reports whether a committed file can bear on the scan.
func (c *Change) needs(file string) bool {
	name, absolute := path.Base(file), filepath.Join(c.repository.Top, file)
	if name == ".gitignore" { // git ignores no committed file
		return false
	}
	isNamed := slices.ContainsFunc(c.options.Paths, func(named string) bool { return holds(named, absolute) })
	return isNamed || slices.Contains(manifests, name)
}
