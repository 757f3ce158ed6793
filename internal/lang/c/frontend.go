// Package c lowers C to the IR, with no build.
//
// Each file is preprocessed against the project's own headers and then parsed.
// The parser is the package's own: C cannot be read without knowing which names
// are types, and a general one spends most of a scan trying both readings.
//
// A struct or an array is an object, and the value of such a variable is that
// object. The sizes and types that the IR has no room for go into a
// [memory.Layout], for the memory analysis that Check runs.
package c

import (
	"context"
	"embed"
	"io/fs"
	"strings"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/memory"
)

//go:embed models/*.yaml examples.yaml
var library embed.FS

type frontend struct{}

// New returns the front end for C.
func New() lang.Frontend { return frontend{} }

func (frontend) Name() string         { return "c" }
func (frontend) Extensions() []string { return []string{".c", ".h"} }
func (frontend) Library() fs.FS       { return library }
func (frontend) Traits() ir.Traits    { return ir.Traits{WholeDivision: true, Buffers: true} }

// Resolve has nothing to do: a C program has one space of names.
func (frontend) Resolve(spec, _ string, _ lang.Project) string { return spec }

func (frontend) Lower(path, source string, project lang.Project) (*ir.File, error) {
	if project != nil && strings.HasSuffix(path, ".h") && project.Has(path) {
		u, err := unitOf(project, path)
		if err != nil {
			return nil, err
		}
		return lowerFile(path, source, u, indexesOf(project, u.headers)), nil
	}
	var included symbolIndexes
	u, err := readUnit(path, source, project, func(headers []string) symbolIndexes {
		included = indexesOf(project, headers)
		return included
	})
	if err != nil {
		return nil, err
	}
	defer u.nodes.release()
	return lowerFile(path, source, u, included), nil
}

// Check runs the memory analysis.
func (frontend) Check(ctx context.Context, files []*ir.File, options lang.CheckOptions) (lang.CheckResult, error) {
	return memory.Check(ctx, files, options)
}
