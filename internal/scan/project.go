package scan

import (
	"io/fs"
	"path/filepath"
	"strings"
	"sync"

	"assay/internal/textfile"
)

const separator = string(filepath.Separator)

// A project is the lang.Project of one scan.
type project struct {
	// root is the absolute folder that the front ends' paths are relative to.
	root  string
	paths []string
	// isSupport has every path, and is true for test and example code.
	isSupport map[string]bool
	built     sync.Map
	// sources has each source file. Front ends look into other files than the
	// one that they lower, and all share one reading.
	sources map[string]*source
}

// A source is a file that is read on first use.
type source struct {
	sync.Mutex
	text string
}

func newProject(root string) *project {
	return &project{root: root, isSupport: map[string]bool{}, sources: map[string]*source{}}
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
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(dir, separator))
	return ok && (rest == "" || strings.HasPrefix(rest, separator))
}

// relative gives the way from one absolute path to another, with forward slashes.
func relative(from, to string) string {
	if from != to && holds(from, to) {
		return filepath.ToSlash(strings.TrimPrefix(to[len(from):], separator))
	}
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
	source := p.sources[path]
	if source == nil {
		return textfile.Read(p.absolute(path), MaxFileSize)
	}
	source.Lock()
	defer source.Unlock()
	var err error
	if source.text == "" {
		source.text, err = textfile.Read(p.absolute(path), MaxFileSize)
	}
	return source.text, err
}

// release frees the text of a source file that is not scanned.
func (p *project) release(path string) {
	if source := p.sources[path]; source != nil {
		source.Lock()
		defer source.Unlock()
		source.text = ""
	}
}

func (p *project) Once(key any, build func() any) any {
	once, ok := p.built.Load(key)
	if !ok {
		once, _ = p.built.LoadOrStore(key, sync.OnceValue(build))
	}
	return once.(func() any)()
}
