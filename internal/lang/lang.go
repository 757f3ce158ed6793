// Package lang is the contract between a language's front end and the engine.
package lang

import (
	"io/fs"

	"assay/internal/ir"
)

// A Frontend lowers one language. Its methods are called concurrently.
type Frontend interface {
	// Name is the language's name in models, such as "python".
	Name() string
	// Extensions lists the lower-case file endings that it reads, with their dots.
	Extensions() []string
	// Lower turns source (UTF-8, LF) into IR. It never runs the source. Syntax
	// that it cannot read becomes a gap; an error means that the whole file is
	// not scanned, such as when it is past a limit.
	Lower(path, source string, project Project) (*ir.File, error)
	// Resolve gives the program-wide dotted name of what an import in the file
	// at from means: the Module of a project file or folder, or a library's name.
	Resolve(spec, from string, project Project) string
	// Traits describes the language's semantics.
	Traits() ir.Traits
	// Library holds models/*.yaml, as docs/models.md describes them, and examples.yaml.
	Library() fs.FS
}

// Configured is a Frontend whose programs read constants from settings files.
type Configured interface {
	// Settings returns every value that the project gives each key.
	Settings(project Project) map[string][]string
}

// A Project is the tree under scan. Paths are as in ir.File.Path.
type Project interface {
	// Paths lists every file that the walk found, in any language, sorted.
	Paths() []string
	// Has reports whether Paths holds path.
	Has(path string) bool
	// Read returns a listed file as UTF-8 with LF line ends.
	Read(path string) (string, error)
	// Once returns the value that build made for key, calling it at most once per scan.
	Once(key any, build func() any) any
}
