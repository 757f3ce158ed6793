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
	"io/fs"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"assay/internal/finding"
	"assay/internal/lazyregexp"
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

// New plans the blinding of every regular file in a tree.
func New(files fs.FS) (*Plan, error) {
	var paths []string
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == ".git":
			return fs.SkipDir
		case entry.Type().IsRegular():
			paths = append(paths, path)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return ForFiles(paths, func(path string) ([]byte, error) {
		if info, err := fs.Stat(files, path); err == nil && info.Size() > MaxFileSize {
			return nil, textfile.ErrTooLarge
		}
		return fs.ReadFile(files, path)
	}), nil
}

// ForFiles plans the blinding of the given files of a tree. One that cannot be
// read or parsed takes no part, and Source says why when it is asked for it.
func ForFiles(paths []string, read func(path string) ([]byte, error)) *Plan {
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

// Comments returns a file with its comments and docstrings blanked, and its names as they are.
func Comments(path string, source []byte) ([]byte, error) {
	doc, err := parse(path, source)
	if err != nil {
		return nil, err
	}
	if doc == nil {
		return source, nil
	}
	return blank([]byte(doc.text), doc.comments), nil
}

// parse returns nil for a binary file.
func parse(path string, source []byte) (*document, error) {
	language := languageOf(path)
	if len(source) > MaxFileSize {
		if bytes.IndexByte(source[:1024], 0) >= 0 {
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

var pathPart = lazyregexp.New(`[^/.]+`)

// Path returns the neutral form of a path with forward slashes.
func (p *Plan) Path(path string) string {
	if vendor := vendorFolder.FindStringIndex(path); vendor != nil {
		return p.Path(path[:vendor[0]]) + path[vendor[0]:]
	}
	return pathPart.ReplaceAllStringFunc(path, func(part string) string {
		if neutral, ok := p.neutral[part]; ok && p.project.places[part] {
			return neutral
		}
		return part
	})
}

// OriginalPath undoes Path.
func (p *Plan) OriginalPath(path string) string {
	return pathPart.ReplaceAllStringFunc(path, func(part string) string {
		if original, ok := p.original[part]; ok {
			return original
		}
		return part
	})
}

// Text replaces the plan's names wherever they stand in free text, such as a finding's message.
func (p *Plan) Text(text string) string { return replaceNames(text, p.neutral) }

// OriginalText undoes Text.
func (p *Plan) OriginalText(text string) string { return replaceNames(text, p.original) }

var hyphenatedName = lazyregexp.New(`[\pL\pN_]+(?:-[\pL\pN_]+)*`)

func replaceNames(text string, names map[string]string) string {
	if len(names) == 0 {
		return text
	}
	return hyphenatedName.ReplaceAllStringFunc(text, func(name string) string {
		if replacement, ok := names[name]; ok {
			return replacement
		}
		parts := strings.Split(name, "-")
		for i, part := range parts {
			if replacement, ok := names[part]; ok {
				parts[i] = replacement
			}
		}
		return strings.Join(parts, "-")
	})
}

// Disguise maps a finding in the original code to the blinded code.
func (p *Plan) Disguise(f *finding.Finding) { translate(f, p.Path, p.Text) }

// Restore maps a finding in blinded code back to the original.
func (p *Plan) Restore(f *finding.Finding) { translate(f, p.OriginalPath, p.OriginalText) }

func translate(f *finding.Finding, path, text func(string) string) {
	f.Location.Path, f.Message = path(f.Location.Path), text(f.Message)
	if f.BuiltAt != nil {
		f.BuiltAt.Path = path(f.BuiltAt.Path)
	}
	for i := range f.Flow {
		step := &f.Flow[i]
		step.Location.Path, step.Note = path(step.Location.Path), text(step.Note)
	}
	if f.Review != nil {
		f.Review.Reason = text(f.Review.Reason)
		for i := range f.Review.Cited {
			f.Review.Cited[i].Path = path(f.Review.Cited[i].Path)
		}
	}
}

// A Comment is the text of a comment or docstring, with its place in the decoded file.
type Comment struct {
	Line, Offset int
	Text         string
}

// ListComments returns what Comments would blank.
func ListComments(path string, source []byte) ([]Comment, error) {
	doc, err := parse(path, source)
	if doc == nil {
		return nil, err
	}
	var comments []Comment
	line, offset := 1, 0
	for _, c := range inOrder(doc.comments) {
		line += strings.Count(doc.text[offset:c.start], "\n")
		offset = c.start
		comments = append(comments, Comment{line, offset, doc.text[c.start:c.end]})
	}
	return comments, nil
}
