package key

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"assay/internal/textfile"
)

// maxKeySize is the largest key that is read, in bytes.
const maxKeySize = 256 << 20

// ErrNoKeys means that a folder is no corpus.
var ErrNoKeys = errors.New("the corpus is empty: it holds no oracles/<target>.json, meta.json, " +
	"expectedresults-*.csv, ground-truth.json, truth.sarif or inline markers")

// A Corpus is a set of targets, in order of name.
type Corpus struct {
	Name    string
	Targets []*Target
	// Links lists the symbolic links in it, which are not followed since they may lead anywhere.
	Links []string
}

// Open reads the corpus in a folder. A file is taken as one key with its code beside it.
//
// Where the only fault is cwe.ErrMalformed, Open and its kin return the corpus
// with the error, so that it can be checked for other problems.
func Open(dir string) (*Corpus, error) {
	info, err := os.Stat(dir)
	if err != nil {
		return nil, inFile(dir, err)
	}
	if info.IsDir() {
		return OpenFS(os.DirFS(dir), filepath.ToSlash(dir), folderName(dir))
	}
	source := filepath.Dir(dir)
	if folderName(source) == "oracles" {
		source = filepath.Join(source, "..", "fixtures", stem(filepath.Base(dir)))
	}
	return OpenKey(dir, source)
}

// OpenKey reads one key file of any format. The folder of its source may be "".
func OpenKey(keyFile, sourceDir string) (*Corpus, error) {
	text, err := textfile.Read(keyFile, maxKeySize)
	if err != nil {
		return nil, inFile(keyFile, err)
	}
	target := &Target{KeyFile: keyFile, Dir: filepath.ToSlash(sourceDir), Root: "."}
	if target.Format, err = formatOf(filepath.ToSlash(keyFile), text); err != nil {
		return nil, inFile(keyFile, err)
	}
	var links []string
	if sourceDir != "" {
		if target.Files, links, err = sourceFiles(sourceDir, keyFile); err != nil {
			return nil, err
		}
		target.source = os.DirFS(sourceDir)
	}
	labels, err := target.readKey(text)
	if err != nil {
		return nil, err
	}
	if formatNamed(filepath.Base(keyFile)) != nil {
		target.Name = cmp.Or(target.Name, folderName(filepath.Dir(keyFile)))
	}
	target.Name = cmp.Or(target.Name, stem(filepath.Base(keyFile)))
	if !fs.ValidPath(target.Name) {
		return nil, fmt.Errorf("%s: %q cannot name a target", keyFile, target.Name)
	}
	target.adopt(labels)
	corpus := &Corpus{Name: target.Name, Targets: []*Target{target}, Links: links}
	return corpus, corpus.firstMalformedCWE()
}

func (c *Corpus) firstMalformedCWE() error {
	for _, target := range c.Targets {
		if len(target.MalformedCWEs) > 0 {
			return inFile(target.KeyFile, target.MalformedCWEs[0])
		}
	}
	return nil
}

// sourceFiles lists a folder without the key, whatever that is called, and without other keys.
func sourceFiles(dir, keyFile string) (files, links []string, err error) {
	if files, links, err = listFiles(os.DirFS(dir), filepath.ToSlash(dir)); err != nil {
		return nil, nil, err
	}
	keyInfo, err := os.Stat(keyFile)
	if err != nil {
		return nil, nil, err
	}
	return slices.DeleteFunc(files, func(file string) bool {
		if path.Base(file) != keyInfo.Name() {
			return IsKeyFile(file)
		}
		info, err := os.Stat(filepath.Join(dir, file))
		return IsKeyFile(file) || err == nil && os.SameFile(info, keyInfo)
	}), links, nil
}

// OpenFS reads every key of a known layout in a tree, which messages call dir.
// Inline markers are the key only where there is no key file.
func OpenFS(tree fs.FS, dir, name string) (*Corpus, error) {
	files, links, err := listFiles(tree, dir)
	if err != nil {
		return nil, err
	}
	layout := layout{tree, dir, name, files}
	keys, err := layout.keys()
	if err != nil {
		return nil, err
	}
	corpus := &Corpus{Name: name, Links: links}
	for _, found := range keys {
		target, err := layout.read(found)
		if err != nil {
			return nil, err
		}
		corpus.Targets = append(corpus.Targets, target)
	}
	if len(keys) == 0 {
		target, err := layout.readInline()
		if err != nil {
			return nil, err
		}
		corpus.Targets = []*Target{target}
	}
	slices.SortFunc(corpus.Targets, func(a, b *Target) int { return cmp.Compare(a.Name, b.Name) })
	return corpus, corpus.firstMalformedCWE()
}

// listFiles lists a tree's regular files in order, and its links.
func listFiles(tree fs.FS, dir string) (files, links []string, err error) {
	err = fs.WalkDir(tree, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return inFile(path.Join(dir, file), err)
		case entry.IsDir() && slices.Contains([]string{".git", ".hg", ".svn"}, entry.Name()):
			return fs.SkipDir
		case entry.Type().IsRegular():
			files = append(files, file)
		case entry.Type()&fs.ModeSymlink != 0:
			links = append(links, path.Join(dir, file))
		}
		return nil
	})
	slices.Sort(files)
	return files, links, err
}

func folderName(dir string) string {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	return filepath.Base(dir)
}

func isOracle(file string) bool {
	return path.Base(path.Dir(file)) == "oracles" && strings.EqualFold(path.Ext(file), ".json") &&
		!strings.HasPrefix(path.Base(file), ".")
}

// IsKeyFile reports whether a path is named as a key is.
func IsKeyFile(file string) bool { return isOracle(file) || formatNamed(file) != nil }
