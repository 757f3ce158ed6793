package scan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	models   *model.Set
	files    []*ir.File
}

// lower turns the units into programs, sorted by language, and loads their models meanwhile.
func (s *scanner) lower(ctx context.Context, units []unit) ([]*program, error) {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(s.Workers)
	programs := map[string]*program{}
	for _, unit := range units {
		if name := unit.frontend.Name(); programs[name] == nil {
			p := &program{frontend: unit.frontend}
			programs[name] = p
			group.Go(func() error { return s.loadModels(p) })
		}
	}

	// Largest first, so that no worker is left alone with a big file at the end.
	slices.SortStableFunc(units, func(a, b unit) int { return cmp.Compare(b.size, a.size) })
	files, skips := make([]*ir.File, len(units)), make([]Skip, len(units))
	var taken atomic.Int64
	for range min(s.Workers, len(units)) {
		group.Go(func() error {
			for i := int(taken.Add(1)) - 1; i < len(units) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				s.Progress("Reading files", i, len(units))
				files[i], skips[i] = s.lowerFile(units[i])
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}

	var present []*program
	for i, file := range files {
		if file == nil {
			if skips[i].Kind != "" {
				s.result.Skipped = append(s.result.Skipped, skips[i])
			}
			continue
		}
		p := programs[units[i].frontend.Name()]
		if p.files == nil {
			present = append(present, p)
		}
		p.files = append(p.files, file)
	}
	for _, p := range present {
		slices.SortFunc(p.files, compareFiles)
	}
	slices.SortFunc(present, func(a, b *program) int { return strings.Compare(a.frontend.Name(), b.frontend.Name()) })
	return present, nil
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

func (s *scanner) loadModels(p *program) (err error) {
	library, replaced := s.Libraries[p.frontend.Name()]
	if !replaced {
		library = p.frontend.Library()
	}
	p.models, err = model.Load(p.frontend.Name(), library, s.rules)
	return err
}

// lowerFile returns the file's IR, or else why there is none. A page with nothing for the front end has neither.
func (s *scanner) lowerFile(u unit) (file *ir.File, skip Skip) {
	text, err := s.project.Read(u.path)
	switch {
	case errors.Is(err, textfile.ErrTooLarge):
		return nil, Skip{u.path, OverLimit, cause(err).Error()}
	case err != nil:
		return nil, Skip{u.path, Unreadable, cause(err).Error()}
	case isBinary(text):
		return nil, Skip{u.path, Binary, "not text"}
	}
	if u.guest && !strings.Contains(strings.ToLower(text), "<script") {
		return nil, Skip{}
	}
	if selective, ok := u.frontend.(lang.Selective); ok && !selective.Reads(u.path, text) {
		return nil, Skip{}
	}
	if kind, reason := classifyFile(u.path, text); kind != "" && !u.named && (!s.Everything || kind != Generated) {
		return nil, Skip{u.path, kind, reason}
	}
	if _, longest := packedCode(text); longest > maxCodeLine {
		return nil, Skip{u.path, OverLimit, fmt.Sprintf("a line of code is longer than the limit of %d KiB", maxCodeLine>>10)}
	}
	defer func() {
		if value := recover(); value != nil {
			file, skip = nil, Skip{u.path, Failed, describeBug(value)}
		}
	}()
	if file, err = u.frontend.Lower(u.path, text, s.project); err != nil {
		return nil, Skip{u.path, OverLimit, err.Error()}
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
