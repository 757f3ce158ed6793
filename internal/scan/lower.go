package scan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/model"
	"assay/internal/textfile"
)

// A program is all the files of one language, sorted by path.
type program struct {
	frontend lang.Frontend
	// models loads them on the first call.
	models func() (*model.Set, error)
	files  []*ir.File
}

// A lowering is what came of one unit: its IR by language, and why any is missing.
type lowering struct {
	files map[string]*ir.File
	skips []Skip
}

// lower turns the units into programs, sorted by language, and loads their models meanwhile.
func (s *scanner) lower(ctx context.Context, units []unit) ([]*program, error) {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(s.Workers)
	programs := map[string]*program{}
	for _, unit := range units {
		for _, frontend := range unit.frontends() {
			if programs[frontend.Name()] != nil {
				continue
			}
			p := &program{frontend: frontend, models: s.modelsOf(frontend)}
			programs[frontend.Name()] = p
			// Most pages have no script, so a guest's models wait until they are needed.
			if unit.host != nil && unit.host.Name() == frontend.Name() {
				group.Go(func() error {
					_, err := p.models()
					return err
				})
			}
		}
	}

	// Largest first, so that no worker is left alone with a big file at the end.
	slices.SortStableFunc(units, func(a, b unit) int { return cmp.Compare(b.size, a.size) })
	lowerings := make([]lowering, len(units))
	var taken atomic.Int64
	take := func() int { return int(taken.Add(1)) - 1 }
	for range min(s.Workers, len(units)) {
		group.Go(func() error {
			for i := take(); i < len(units) && ctx.Err() == nil; i = take() {
				s.Progress("Reading files", i, len(units))
				if lowerings[i] = s.lowerUnit(units[i]); len(lowerings[i].files) == 0 {
					s.project.release(units[i].path)
				}
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for _, lowered := range lowerings {
		s.result.Skipped = append(s.result.Skipped, lowered.skips...)
		for language, file := range lowered.files {
			programs[language].files = append(programs[language].files, file)
		}
	}
	return withFiles(programs), nil
}

// withFiles puts in order the programs that have any file.
func withFiles(programs map[string]*program) []*program {
	var present []*program
	for _, language := range slices.Sorted(maps.Keys(programs)) {
		if p := programs[language]; len(p.files) > 0 {
			slices.SortFunc(p.files, compareFiles)
			present = append(present, p)
		}
	}
	return present
}

func compareFiles(a, b *ir.File) int { return strings.Compare(a.Path, b.Path) }

func allFiles(programs []*program) []*ir.File {
	var files []*ir.File
	for _, p := range programs {
		files = append(files, p.files...)
	}
	slices.SortStableFunc(files, compareFiles)
	return files
}

// lowerUnit gives neither IR nor a skip for a page with nothing in it to read.
func (s *scanner) lowerUnit(u unit) lowering {
	skipped := func(kind SkipKind, reason string) lowering { return lowering{skips: []Skip{{u.path, kind, reason}}} }
	text, err := s.project.Read(u.path)
	switch {
	case errors.Is(err, textfile.ErrTooLarge):
		return skipped(OverLimit, cause(err).Error())
	case err != nil:
		return skipped(Unreadable, cause(err).Error())
	case isBinary(text):
		return skipped(Binary, "not text")
	}
	readers := u.readersOf(text)
	if len(readers) == 0 {
		return lowering{}
	}
	kind, reason := classifyFile(u.path, text)
	if isWanted := u.named || s.Everything && kind == Generated; kind != "" && !isWanted {
		return skipped(kind, reason)
	}
	if hasOverlongLine(text) {
		return skipped(OverLimit, fmt.Sprintf("a line of code is longer than the limit of %d KiB", maxCodeLine>>10))
	}
	lowered := lowering{files: map[string]*ir.File{}}
	for _, frontend := range readers {
		if file, skip := s.lowerText(frontend, u.path, text); file != nil {
			lowered.files[frontend.Name()] = file
		} else {
			lowered.skips = append(lowered.skips, skip)
		}
	}
	return lowered
}

// readersOf lists the front ends that have something to read in the unit's text.
func (u unit) readersOf(text string) []lang.Frontend {
	if u.guest != nil && !hasCodeTag(text) {
		u.guest = nil
	}
	return slices.DeleteFunc(u.frontends(), func(frontend lang.Frontend) bool {
		selective, ok := frontend.(lang.Selective)
		return ok && !selective.Reads(u.path, text)
	})
}

// lowerText returns a file's IR, or else why there is none.
func (s *scanner) lowerText(frontend lang.Frontend, path, text string) (file *ir.File, skip Skip) {
	defer func() {
		if value := recover(); value != nil {
			file, skip = nil, Skip{path, Failed, describeBug(value)}
		}
	}()
	file, err := frontend.Lower(path, text, s.project)
	if err != nil {
		return nil, Skip{path, OverLimit, err.Error()}
	}
	return file, Skip{}
}

// describeBug words a recovered panic, with the place in assay that raised it.
func describeBug(value any) string {
	callers := make([]uintptr, 16)
	// The frames above are those of Callers, this function and the deferred one.
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	frame, more := frames.Next()
	for more && !strings.HasPrefix(frame.Function, "assay/") {
		frame, more = frames.Next()
	}
	return fmt.Sprintf("a bug in assay: %v (%s, line %d)", value, path.Base(frame.Function), frame.Line)
}
