package scan

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"assay/internal/git"
	"assay/internal/hardcoded"
	"assay/internal/lang"
	"assay/internal/languages"
	"assay/internal/textfile"
)

// A unit is a file for a front end to lower.
type unit struct {
	path     string
	frontend lang.Frontend
	size     int64
	// named marks a file that the user asked for by name, which is never skipped by choice.
	named bool
	// guest marks a page of which the front end reads only the scripts.
	guest bool
}

// manifests say how imports resolve, so those above a named path count too.
var manifests = []string{"go.mod", "go.work", "package.json", "tsconfig.json", "jsconfig.json", "composer.json"}

// A walker lists the files below the named paths. It follows no link.
type walker struct {
	*scanner
	excluded ignoreRules
	units    []unit
	// top is the named folder being walked, and isCommitted asks its repository about an absolute path.
	top         string
	isCommitted func(path string) bool
}

func (s *scanner) walk(ctx context.Context) ([]unit, error) {
	w := walker{scanner: s, excluded: ignoreRules{}.with(s.Base, s.Exclude).with(s.project.root, s.Exclude)}
	for _, named := range s.Paths {
		info, err := os.Stat(named)
		if err == nil && info.IsDir() {
			err = w.namedFolder(ctx, named)
		} else if err == nil {
			w.namedFile(named, info)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot scan %s: %w", relative(s.Base, named), cause(err))
		}
	}
	for _, named := range s.Paths {
		w.addManifests(named)
	}
	s.project.paths = slices.Sorted(maps.Keys(s.project.isSupport))
	return w.units, nil
}

func (w *walker) namedFile(file string, info fs.FileInfo) {
	w.top = file
	if !info.Mode().IsRegular() {
		w.skip(file, false, Unreadable, textfile.ErrNotRegular.Error())
	} else if !w.addFile(file, info.Size()) {
		w.skip(file, false, Uncovered, "not in a language that assay covers")
	}
}

func (w *walker) namedFolder(ctx context.Context, dir string) error {
	w.top, w.isCommitted = dir, func(string) bool { return false }
	var rules ignoreRules
	if repository, ok := git.Find(dir); ok && !w.Everything {
		rules = inheritedRules(repository.Top, dir)
		w.isCommitted = committedIn(ctx, repository)
	}
	return w.folder(ctx, dir, rules)
}

// committedIn tells the files and folders of HEAD, which git never ignores. It
// runs git only once something matches an ignore rule.
func committedIn(ctx context.Context, repository git.Repository) func(string) bool {
	committed := sync.OnceValue(func() map[string]bool {
		// With no commit or no git, the ignore rules stand as they are written.
		files, _ := repository.Files(ctx, "HEAD")
		paths := map[string]bool{}
		for _, file := range files {
			for name := file.Path; !paths[name]; name = path.Dir(name) {
				paths[name] = true
			}
		}
		return paths
	})
	return func(file string) bool { return committed()[relative(repository.Top, file)] }
}

func (w *walker) folder(ctx context.Context, dir string, rules ignoreRules) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	if !w.Everything && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == ".gitignore" && e.Type().IsRegular() }) {
		rules = rules.withFile(dir, ".gitignore")
	}
	for _, entry := range entries {
		if err := ctx.Err(); err != nil {
			return err
		}
		file := filepath.Join(dir, entry.Name())
		// A path that was named has its own turn.
		if _, named := slices.BinarySearch(w.Paths, file); !named && !isToolData(entry.Name()) {
			w.entry(ctx, file, entry, rules)
		}
	}
	return nil
}

func (w *walker) entry(ctx context.Context, file string, entry fs.DirEntry, rules ignoreRules) {
	isDir := entry.IsDir()
	ignored := rules.match(file, isDir)
	switch {
	case w.excluded.match(file, isDir):
		w.skipIfCode(file, isDir, Excluded, "matches --exclude")
	case ignored && !w.isCommitted(file):
		w.skipIfCode(file, isDir, Ignored, "ignored by git")
	case isDir:
		if kind, reason := classifyFolder(relative(w.top, file), file); kind != "" && !w.Everything {
			w.skip(file, true, kind, reason)
			return
		}
		if ignored {
			rules = rules.with(file, []string{"*"})
		}
		if err := w.folder(ctx, file, rules); err != nil {
			w.skip(file, true, Unreadable, cause(err).Error())
		}
	case entry.Type()&fs.ModeSymlink != 0:
		target, err := os.Stat(file)
		w.skipIfCode(file, err == nil && target.IsDir(), Link, "symbolic link, not followed")
	case !entry.Type().IsRegular():
		w.skipIfCode(file, false, Unreadable, textfile.ErrNotRegular.Error())
	default:
		// The size only orders the work; reading the file reports any fault.
		var size int64
		if info, err := entry.Info(); err == nil {
			size = info.Size()
		}
		w.addFile(file, size)
	}
}

// addFile lists a regular file, and reports whether anything reads it.
func (w *walker) addFile(file string, size int64) bool {
	name := relative(w.project.root, file)
	w.project.isSupport[name] = isSupport(relative(w.top, file))
	frontend, guest := frontendFor(file), languages.GuestIn(file)
	if frontend != nil {
		w.units = append(w.units, unit{path: name, frontend: frontend, size: size, named: file == w.top})
	} else if language := uncoveredLanguage(file); language != "" {
		w.result.Uncovered[language]++
	}
	if guest != nil && (frontend == nil || guest.Name() != frontend.Name()) {
		w.units = append(w.units, unit{path: name, frontend: guest, size: size, named: file == w.top, guest: true})
	}
	return frontend != nil || guest != nil || hardcoded.IsSettings(name)
}

func (w *walker) addManifests(named string) {
	for dir := named; dir != w.project.root; {
		dir = filepath.Dir(dir)
		for _, manifest := range manifests {
			file := filepath.Join(dir, manifest)
			if info, err := os.Lstat(file); err == nil && info.Mode().IsRegular() {
				w.project.isSupport[relative(w.project.root, file)] = false
			}
		}
	}
}

// skipIfCode records a skip, unless it is of a file that no front end would have read.
func (w *walker) skipIfCode(file string, isDir bool, kind SkipKind, reason string) {
	if isDir || hasSourceName(file) {
		w.skip(file, isDir, kind, reason)
	}
}

func (w *walker) skip(file string, isDir bool, kind SkipKind, reason string) {
	name := relative(w.project.root, file)
	if isDir {
		name += "/"
	}
	w.result.Skipped = append(w.result.Skipped, Skip{name, kind, reason})
}
