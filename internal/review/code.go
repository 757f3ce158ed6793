package review

import (
	"context"
	"io/fs"
	"os"
	"path"
	"strings"
	"sync"

	"assay/internal/blind"
	"assay/internal/finding"
	"assay/internal/lazyregexp"
	"assay/internal/scan"
	"assay/internal/secret"
	"assay/internal/textfile"
)

// Code is a scanned tree as a model may see it: with its secrets masked, and
// without the comments, in which code could argue its own case.
type Code struct {
	scan *scan.Result
	read func(path string) string
	// findings holds, by path, what says where the secrets are.
	findings map[string][]finding.Finding
	// routed holds the functions that are handlers.
	routed map[finding.Location]bool
	// named gives every function of the tree by its name.
	named func() map[string][]finding.Location

	mu    sync.Mutex
	files map[string]func() *file
}

type file struct {
	lines     []string
	functions []scan.Function
}

// Scanned is the code that a scan has read.
func Scanned(result *scan.Result) *Code {
	c := &Code{
		scan: result, read: result.Source,
		findings: map[string][]finding.Finding{}, routed: map[finding.Location]bool{}, files: map[string]func() *file{},
	}
	for _, route := range result.Routes {
		c.routed[route.Handler] = true
	}
	c.learnSecrets(result.Findings)
	c.named = sync.OnceValue(func() map[string][]finding.Location {
		named := map[string][]finding.Location{}
		for _, path := range result.Scanned {
			for _, function := range result.Functions(path) {
				named[function.Name] = append(named[function.Name], function.At)
			}
		}
		return named
	})
	return c
}

// Open is the code in a folder on which any scanner made findings. It may be in any language.
func Open(ctx context.Context, dir string, models []string, findings []finding.Finding) (*Code, error) {
	result, err := scan.Run(ctx, scan.Options{Base: dir, Models: models, Everything: true})
	if err != nil {
		return nil, err
	}
	c := Scanned(result)
	c.learnSecrets(findings)
	c.read = func(path string) string {
		data, _ := fs.ReadFile(os.DirFS(dir), path) // a file that is not there has no lines to show
		return textfile.Decode(data)
	}
	return c, nil
}

func (c *Code) learnSecrets(findings []finding.Finding) {
	for _, f := range findings {
		c.findings[f.Location.Path] = append(c.findings[f.Location.Path], f)
	}
}

func (c *Code) file(path string) *file {
	c.mu.Lock()
	load := c.files[path]
	if load == nil {
		load = sync.OnceValue(func() *file { return c.load(path) })
		c.files[path] = load
	}
	c.mu.Unlock()
	return load()
}

func (c *Code) load(path string) *file {
	source := c.read(path)
	// A file that cannot be parsed keeps its comments; under eval it is never staged.
	if bare, err := blind.Comments(path, []byte(source)); err == nil {
		source = string(bare)
	}
	lines := secret.MaskLines(source, c.findings[path])
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " \t")
	}
	return &file{lines, c.scan.Functions(path)}
}

// line is empty where there is no code.
func (c *Code) line(at place) string {
	if lines := c.file(at.path).lines; at.line >= 1 && at.line <= len(lines) {
		return lines[at.line-1]
	}
	return ""
}

// whole is the range of all of a file.
func (c *Code) whole(path string) finding.Location {
	return finding.Location{Path: path, Line: 1, EndLine: len(c.file(path).lines)}
}

// enclosing returns the outermost function that holds a line, since a closure's variables come from there.
func (c *Code) enclosing(at finding.Location) (finding.Location, bool) {
	for _, function := range c.file(at.Path).functions {
		if holds(function.At, at) {
			return function.At, true
		}
	}
	return finding.Location{}, false
}

// holds reports whether the lines of outer include the first of inner.
func holds(outer, inner finding.Location) bool {
	return outer.Path == inner.Path && outer.Line <= inner.Line && inner.Line <= lastLine(outer)
}

func lastLine(at finding.Location) int { return max(at.Line, at.EndLine) }

// mention matches a string, to pass over it, or a name with any sign that it is called.
var mention = lazyregexp.New(`"[^"\n]*"|'[^'\n]*'|(@?)([\pL_][\pL\pN_]*)(\(?)`)

// maxNamesakes is how many functions of other files a name may stand for before it says too little.
const maxNamesakes = 2

// functionsNamedIn guesses, by name alone, which functions some text of a file refers to.
// It finds the checks that a flow passes by without entering.
func (c *Code) functionsNamedIn(text, from string) []finding.Location {
	var found []finding.Location
	for _, match := range mention.FindAllStringSubmatch(text, -1) {
		name, isCalled := match[2], match[1]+match[3] != ""
		if name == "" {
			continue
		}
		var here, elsewhere []finding.Location
		for _, at := range c.named()[name] {
			if at.Path == from {
				here = append(here, at)
			} else if isCalled && path.Ext(at.Path) == path.Ext(from) {
				elsewhere = append(elsewhere, at)
			}
		}
		if here == nil && len(elsewhere) <= maxNamesakes {
			here = elsewhere
		}
		found = append(found, here...)
	}
	return found
}
