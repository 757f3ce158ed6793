package runner

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"assay/internal/blind"
	"assay/internal/lazyregexp"
	"assay/internal/reader"
	"assay/internal/textfile"
)

// Source is the code to stage.
type Source struct {
	// Files holds relative paths with forward slashes.
	Files []string
	Read  func(path string) ([]byte, error)
}

// A Stage is a temporary copy of some code, holding nothing that gives the answers.
type Stage struct {
	// Dir is the copy's root.
	Dir string

	// parent holds Dir, and a scratch folder for each run.
	parent string
	// files holds the staged paths.
	files   []string
	plan    *blind.Plan
	leftOut []reader.Skip
}

// neverStaged are the names of keys and reports, and of settings with which scanned code could turn a scanner's checks off.
var neverStaged = []string{
	"meta.json", "expectedresults*.csv", "ground-truth.json", "*.sarif",
	".git", ".gitignore", ".ignore", ".bandit", ".semgrepignore", ".eslintignore", "eslint-suppressions.json", "assay.toml", "baco.toml",
}

// neverBlind are the names of prose, which cannot be blinded and holds no code.
var neverBlind = []string{
	"readme", "readme*.txt", "notes", "notes*.txt", "answer*.txt", "solution*.txt", "hint*.txt", "writeup*.txt",
	"*.md", "*.markdown", "*.rst", "*.adoc",
}

// ownResult matches the start of a run file or of recorded findings, which repeat the answers under any name.
var ownResult = lazyregexp.New(`^\s*\{\s*"schema_version":\s*\d+,\s*"(?:corpus|tool|findings)":`)

func isOwnResult(name string, data []byte) bool {
	const head = 256
	return path.Ext(name) == ".json" && ownResult.MatchString(textfile.Decode(data[:min(len(data), head)]))
}

func matchesAny(patterns []string, name string) bool {
	for _, pattern := range patterns {
		if matched, _ := path.Match(pattern, strings.ToLower(path.Base(name))); matched {
			return true
		}
	}
	return false
}

func isStaged(name string, blinded bool) bool {
	if matchesAny(neverStaged, name) || strings.Contains("/"+name, "/.git/") {
		return false
	}
	return !blinded || !matchesAny(neverBlind, name)
}

// NewStage copies source to a new temporary folder, blinded if asked. The caller closes it.
func NewStage(source Source, blinded bool) (*Stage, error) {
	parent, err := os.MkdirTemp("", "assay-")
	if err != nil {
		return nil, err
	}
	s := &Stage{parent: parent}
	if err := s.fill(source, blinded); err != nil {
		return nil, errors.Join(fmt.Errorf("staging the code: %w", err), s.Close())
	}
	return s, nil
}

func (s *Stage) fill(source Source, blinded bool) error {
	// Scanners report real paths.
	parent, err := filepath.EvalSymlinks(s.parent)
	if err != nil {
		return err
	}
	if s.Dir, err = filepath.Abs(filepath.Join(parent, "code")); err != nil {
		return err
	}
	if err := os.Mkdir(s.Dir, 0o755); err != nil {
		return err
	}
	var names []string
	for _, name := range source.Files {
		if !filepath.IsLocal(name) {
			return fmt.Errorf("%s is outside the target", name)
		}
		if isStaged(name, blinded) {
			names = append(names, name)
		}
	}
	if blinded {
		s.plan = blind.New(names, source.Read)
	}
	for _, name := range names {
		if err := s.add(source, name); err != nil {
			return err
		}
	}
	return nil
}

// add copies one file. One that cannot be read or blinded is noted, and is no error.
func (s *Stage) add(source Source, name string) error {
	data, err := source.Read(name)
	if isOwnResult(name, data) {
		return nil
	}
	if err == nil && s.plan != nil {
		data, err = s.plan.Source(name, data)
	}
	if err != nil {
		s.leftOut = append(s.leftOut, reader.Skip{Path: name, Reason: "not staged: " + err.Error()})
		return nil
	}
	if s.plan != nil {
		name = s.plan.Path(name)
	}
	s.files = append(s.files, name)
	return s.create(name, data)
}

// create fails with fs.ErrExist rather than replace a file.
func (s *Stage) create(name string, data []byte) error {
	staged := filepath.Join(s.Dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(staged), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(staged, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

// borrow adds the files that the stage lacks, until the returned function is called.
func (s *Stage) borrow(files map[string]string) (giveBack func(), err error) {
	var added []string
	giveBack = func() {
		for _, name := range added {
			_ = os.Remove(filepath.Join(s.Dir, name))
		}
	}
	for name, text := range files {
		switch err := s.create(name, []byte(text)); {
		case err == nil:
			added = append(added, name)
		case !errors.Is(err, fs.ErrExist):
			return giveBack, err
		}
	}
	return giveBack, nil
}

// Close removes the copy.
func (s *Stage) Close() error { return os.RemoveAll(s.parent) }
