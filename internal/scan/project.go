package scan

import (
	"io/fs"
	"path/filepath"
	"strings"
	"sync"

	"assay/internal/textfile"
)

// A project is the lang.Project of one scan.
type project struct {
	// root is the absolute folder that the front ends' paths are relative to.
	root  string
	paths []string
	// isSupport has every path, and is true for test and example code.
	isSupport map[string]bool
	built     sync.Map
}

// projectRoot is base if that holds every path. Otherwise it is the folder
// above them all, so that front ends never see "..", and a package that was
// named keeps its name.
func projectRoot(base string, paths []string) string {
	common := paths[0]
	for _, path := range paths {
		for !holds(common, path) {
			common = filepath.Dir(common)
		}
	}
	if holds(base, common) {
		return base
	}
	return filepath.Dir(common)
}

// holds reports whether path is dir or lies below it. Both are clean and absolute.
func holds(dir, path string) bool {
	const separator = string(filepath.Separator)
	return path == dir || strings.HasPrefix(path, strings.TrimSuffix(dir, separator)+separator)
}

// relative gives the way from one absolute path to another, with forward slashes.
func relative(from, to string) string {
	path, err := filepath.Rel(from, to)
	if err != nil {
		path = to
	}
	return filepath.ToSlash(path)
}

func (p *project) absolute(path string) string { return filepath.Join(p.root, path) }

func (p *project) Paths() []string { return p.paths }

func (p *project) Has(path string) bool {
	_, ok := p.isSupport[path]
	return ok
}

func (p *project) IsSupport(path string) bool { return p.isSupport[path] }

func (p *project) Read(path string) (string, error) {
	if !p.Has(path) {
		return "", &fs.PathError{Op: "read", Path: path, Err: fs.ErrNotExist}
	}
	return textfile.Read(p.absolute(path), MaxFileSize)
}

func (p *project) Once(key any, build func() any) any {
	once, ok := p.built.Load(key)
	if !ok {
		once, _ = p.built.LoadOrStore(key, sync.OnceValue(build))
	}
	return once.(func() any)()
}
