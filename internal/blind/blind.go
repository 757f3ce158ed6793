// Package blind removes from source code the hints that give away its answers.
//
// Comments and docstrings are blanked. In the names of the project's own files,
// folders, classes, functions and variables, words such as "vulnerable" or
// "safe" are replaced by meaningless ones of the same length, so that every
// line and column stays where it was. A library's names are never touched, and
// a name that cannot be told from a library's is left as it is.
package blind

import (
	"bytes"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"assay/internal/textfile"
)

// MaxFileSize is the largest file that can be blinded.
const MaxFileSize = 8 << 20

// A Plan holds the renamings for one tree. It is safe for concurrent use.
type Plan struct {
	documents map[string]*document
	project   *project
	// neutral and original map names to their replacements, and back.
	neutral, original map[string]string
}

// New plans the blinding of the given files of a tree. One that cannot be
// read or parsed takes no part, and Source says why when it is asked for it.
func New(paths []string, read func(path string) ([]byte, error)) *Plan {
	documents := make([]*document, len(paths))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, path := range paths {
		group.Go(func() error {
			if data, err := read(path); err == nil {
				documents[i], _ = parse(path, data)
			}
			return nil
		})
	}
	_ = group.Wait()

	plan := &Plan{documents: map[string]*document{}}
	for i, doc := range documents {
		if doc != nil {
			plan.documents[paths[i]] = doc
		}
	}
	documents = slices.DeleteFunc(documents, func(doc *document) bool { return doc == nil || doc.vendored })
	plan.project = survey(paths, documents)
	plan.chooseNames(documents)
	return plan
}

func (p *Plan) chooseNames(documents []*document) {
	names, taken := set{}, set{}
	for place := range p.project.places {
		taken[strings.ToLower(place)] = true
		if hasHint(place) {
			names[place] = true
		}
	}
	for _, doc := range documents {
		for _, word := range words(doc.text, isNameRune) {
			taken[strings.ToLower(word)] = true
		}
		for _, at := range p.project.renamed(doc) {
			names[doc.text[at.start:at.end]] = true
		}
	}
	p.neutral = neutralNames(slices.Sorted(maps.Keys(names)), taken)
	p.original = make(map[string]string, len(p.neutral))
	for name, neutral := range p.neutral {
		p.original[neutral] = name
	}
}

// Source returns the blinded text of a file, as UTF-8 with LF line ends.
// A binary file comes back as it is.
func (p *Plan) Source(path string, source []byte) ([]byte, error) {
	doc := p.documents[path]
	if doc == nil || doc.text != textfile.Decode(source) {
		var err error
		if doc, err = parse(path, source); err != nil {
			return nil, err
		}
	}
	if doc == nil {
		return source, nil
	}
	text := []byte(doc.text)
	for _, at := range p.project.renamed(doc) {
		copy(text[at.start:at.end], p.neutral[doc.text[at.start:at.end]])
	}
	return blank(text, doc.comments), nil
}

// parse returns nil for a binary file.
func parse(path string, source []byte) (*document, error) {
	language := languageOf(path)
	if len(source) > MaxFileSize {
		const sniffed = 1024
		if isBinary := bytes.IndexByte(source[:sniffed], 0) >= 0; isBinary {
			return nil, nil
		}
		return nil, fmt.Errorf("%s cannot be blinded: it is larger than %d MiB", path, MaxFileSize>>20)
	}
	doc := newDocument(textfile.Decode(source), language)
	doc.vendored = isVendored(path)
	if language.isText && strings.ContainsRune(doc.text, 0) {
		return nil, nil
	}
	if err := language.read(doc); err != nil {
		return nil, fmt.Errorf("%s cannot be blinded: %w", path, err)
	}
	return doc, nil
}
