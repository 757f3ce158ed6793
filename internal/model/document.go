package model

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"assay/internal/model/yamltree"
)

const maxDocumentBytes = 4 << 20

// A document is one YAML file, parsed but not yet understood.
type document struct {
	path, language string
	isUsers        bool
	// Each of these is nil if the file lacks that key.
	words, rules, models *node
}

func newDocument(name string, root node) (*document, error) {
	if root.Kind == yamltree.Empty {
		return nil, fmt.Errorf("%s: the file is empty", name)
	}
	doc := &document{path: name}
	d := decoder{document: doc}
	d.eachKey(&root, func(key string, value *node) {
		switch key {
		case "language":
			doc.language = d.word(value)
		case "words":
			doc.words = value
		case "rules":
			doc.rules = value
		case "models":
			doc.models = value
		default:
			d.fail(value, "unknown key %q; a file has language, rules, models and words", key)
		}
	})
	if doc.language == "" && doc.hasModels() {
		d.fail(&root, "models need a language")
	}
	return doc, d.err
}

func (doc *document) hasModels() bool {
	return doc.models != nil && (doc.models.Kind != yamltree.List || len(doc.models.Items) > 0)
}

// eachBuiltIn visits the files in an embedded folder, which errors call shownFolder.
// A document is valid only during its visit.
func eachBuiltIn(files fs.FS, folder, shownFolder string, visit func(*document) error) error {
	entries, err := fs.ReadDir(files, folder)
	if err != nil {
		return err
	}
	var parser yamltree.SimpleParser
	var buffer bytes.Buffer
	for _, entry := range entries {
		text, err := readThrough(&buffer, files, path.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
		shown := path.Join(shownFolder, entry.Name())
		root, err := parser.Parse(text)
		if err != nil {
			return fmt.Errorf("%s: %w", shown, err)
		}
		doc, err := newDocument(shown, root)
		if err != nil {
			return err
		}
		if err := visit(doc); err != nil {
			return err
		}
	}
	return nil
}

// readThrough returns a file's text. Unlike fs.ReadFile, it leaves no second copy behind.
func readThrough(buffer *bytes.Buffer, files fs.FS, name string) (string, error) {
	file, err := files.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	buffer.Reset()
	_, err = buffer.ReadFrom(file)
	return buffer.String(), err
}

// readUserDocuments parses a YAML file, or every one under a folder.
func readUserDocuments(place string) ([]*document, error) {
	info, err := os.Stat(place)
	if err != nil {
		return nil, fmt.Errorf("models: %w", err)
	}
	folder, root := place, "."
	if !info.IsDir() {
		folder, root = filepath.Split(place)
	}
	var documents []*document
	err = fs.WalkDir(os.DirFS(filepath.Clean(folder)), root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !isYAML(name) {
			return err
		}
		doc, err := readUserDocument(filepath.Join(folder, name))
		documents = append(documents, doc)
		return err
	})
	if err == nil && len(documents) == 0 {
		err = fmt.Errorf("models: %s holds no .yaml file", place)
	}
	return documents, err
}

func isYAML(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	return ending == ".yaml" || ending == ".yml"
}

func readUserDocument(name string) (*document, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > maxDocumentBytes {
		return nil, fmt.Errorf("%s: not a regular file of at most %d MB", name, maxDocumentBytes>>20)
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return parseUserDocument(name, data)
}

func parseUserDocument(name string, data []byte) (*document, error) {
	root, err := yamltree.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	doc, err := newDocument(name, root)
	if err != nil {
		return nil, err
	}
	doc.isUsers = true
	return doc, nil
}
