// Package bundled embeds the labelled corpus that `assay eval` uses where there is no ./eval.
//
// The fixtures are data. The ignore lines of go.mod keep those written in Go
// out of every build, which a go.mod of their own would do only by also
// keeping them from being embedded.
package bundled

import (
	"embed"

	"assay/internal/key"
)

//go:embed all:oracles all:fixtures all:apps
var files embed.FS

// Open reads the bundled corpus.
func Open() (*key.Corpus, error) { return key.OpenFS(files, "bundled", "bundled corpus") }
