// Package c lowers C to the IR, with no build.
//
// Each file is preprocessed against the project's own headers and then parsed.
// A struct or an array is an object, and the value of such a variable is that
// object. The sizes and types that the IR has no room for go into a
// [memory.Layout], for the memory analysis that Check runs.
package c

import (
	"context"
	"embed"
	"io/fs"
	"strings"

	sitterc "github.com/tree-sitter/tree-sitter-c/bindings/go"

	"assay/internal/ir"
	"assay/internal/lang"
	"assay/internal/memory"
	"assay/internal/syntax"
)

//go:embed models/*.yaml examples.yaml
var library embed.FS

var grammar = syntax.NewGrammar(sitterc.Language())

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
	var u *unit
	var err error
	if project != nil && strings.HasSuffix(path, ".h") && project.Has(path) {
		u, err = unitOf(project, path)
	} else {
		u, err = preprocess(path, source, project, platform().macros)
	}
	if err != nil {
		return nil, err
	}
	indexes := []symbolIndex{u.symbols}
	for _, header := range u.headers {
		// A header that cannot be parsed is reported when the scan comes to it.
		if included, err := unitOf(project, header); err == nil {
			indexes = append(indexes, included.symbols)
		}
	}
	return lowerFile(path, source, u, append(indexes, platform().symbols)), nil
}

// Check runs the memory analysis.
func (frontend) Check(ctx context.Context, files []*ir.File, options lang.CheckOptions) (lang.CheckResult, error) {
	return memory.Check(ctx, files, options)
}
