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
	"strings"
	"sync"

	"assay/internal/git"
	"assay/internal/hardcoded"
	"assay/internal/lang"
	"assay/internal/languages"
	"assay/internal/textfile"
)

// A unit is a file to lower.
type unit struct {
	path string
	// host reads the file, and guest the scripts in it if it is a page. Either may be nil.
	host, guest lang.Frontend
	// size only orders the work; reading the file reports any fault.
	size int64
	// named marks a file that the user asked for by name, which is never skipped by choice.
	named bool
}

func (u unit) frontends() []lang.Frontend {
	return slices.DeleteFunc([]lang.Frontend{u.host, u.guest}, func(f lang.Frontend) bool { return f == nil })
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
	} else if !w.addFile(file, fs.FileInfoToDirEntry(info)) && !hardcoded.IsSettings(relative(w.project.root, file)) {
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
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	w.folder(ctx, dir, entries, rules)
	return ctx.Err()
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

func (w *walker) folder(ctx context.Context, dir string, entries []fs.DirEntry, rules ignoreRules) {
	if !w.Everything && hasRegularFile(entries, ".gitignore") {
		rules = rules.withFile(dir, ".gitignore")
	}
	prefix := strings.TrimSuffix(dir, separator) + separator
	for _, entry := range entries {
		file := prefix + entry.Name()
		// A path that was named has its own turn.
		if _, named := slices.BinarySearch(w.Paths, file); !named && !toolData.Has(entry.Name()) && ctx.Err() == nil {
			w.entry(ctx, file, entry, rules)
		}
	}
}

func hasRegularFile(entries []fs.DirEntry, name string) bool {
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == name && e.Type().IsRegular() })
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
		if ignored { // only what is committed in it counts
			rules = rules.with(file, []string{"*"})
		}
		w.subfolder(ctx, file, rules)
	case entry.Type()&fs.ModeSymlink != 0:
		target, err := os.Stat(file)
		w.skipIfCode(file, err == nil && target.IsDir(), Link, "symbolic link, not followed")
	case !entry.Type().IsRegular():
		w.skipIfCode(file, false, Unreadable, textfile.ErrNotRegular.Error())
	default:
		w.addFile(file, entry)
	}
}

func (w *walker) subfolder(ctx context.Context, dir string, rules ignoreRules) {
	entries, err := os.ReadDir(dir)
	if kind, reason := classifyFolder(relative(w.top, dir), dir, entries); kind != "" && !w.Everything {
		w.skip(dir, true, kind, reason)
	} else if err != nil {
		w.skip(dir, true, Unreadable, cause(err).Error())
	} else {
		w.folder(ctx, dir, entries, rules)
	}
}

// addFile lists a regular file, and reports whether it is source.
func (w *walker) addFile(file string, entry fs.DirEntry) bool {
	u := unit{path: relative(w.project.root, file), host: frontendFor(file), guest: languages.GuestIn(file), named: file == w.top}
	w.project.isSupport[u.path] = isSupport(relative(w.top, file))
	if u.host == nil {
		if language := uncoveredLanguage(file); language != "" {
			w.result.Uncovered[language]++
		}
		if u.guest == nil {
			return false
		}
	} else if u.guest != nil && u.guest.Name() == u.host.Name() {
		u.guest = nil
	}
	if w.Workers > 1 {
		if info, err := entry.Info(); err == nil {
			u.size = info.Size()
		}
	}
	w.units = append(w.units, u)
	w.project.sources[u.path] = &source{}
	return true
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
