package key

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"assay/internal/textfile"
)

// A layout is the files of a corpus.
type layout struct {
	tree      fs.FS
	dir, name string
	files     []string
}

// A keyFile is a key found in a layout, with the root of its source.
type keyFile struct {
	file, root, name string
	format           *Format
}

// keys finds one key for each target. What looks like a key inside another
// target's source belongs to that source.
func (l layout) keys() ([]keyFile, error) {
	byRoot := map[string]keyFile{}
	for _, file := range l.files {
		found := keyFile{file: file, root: path.Dir(file), format: formatNamed(file)}
		if isOracle(file) {
			found.format, found.root = oracleFormat, path.Join(found.root, "..", "fixtures", stem(file))
		} else if found.format == nil {
			continue
		}
		other, taken := byRoot[found.root]
		if taken && other.format == found.format {
			return nil, fmt.Errorf("%s and %s are keys to the same code: name one with --ground-truth",
				path.Join(l.dir, other.file), path.Join(l.dir, file))
		}
		if !taken || slices.Index(formats, found.format) < slices.Index(formats, other.format) {
			byRoot[found.root] = found
		}
	}
	var keys []keyFile
	for _, root := range slices.Sorted(maps.Keys(byRoot)) {
		if !hasAncestor(byRoot, root) {
			keys = append(keys, byRoot[root])
		}
	}
	l.nameTargets(keys)
	return keys, nil
}

// nameTargets calls each target by its folder, or by its whole path where two folders share a name.
func (l layout) nameTargets(keys []keyFile) {
	uses := map[string]int{}
	for _, found := range keys {
		uses[path.Base(found.root)]++
	}
	for i, found := range keys {
		switch base := path.Base(found.root); {
		case found.root == ".":
			keys[i].name = l.name
		case uses[base] == 1:
			keys[i].name = base
		default:
			keys[i].name = found.root
		}
	}
}

func hasAncestor(roots map[string]keyFile, root string) bool {
	for root != "." {
		root = path.Dir(root)
		if _, found := roots[root]; found {
			return true
		}
	}
	return false
}

func (l layout) target(root, name string, format *Format) (*Target, error) {
	source, err := fs.Sub(l.tree, root)
	target := &Target{Name: name, Format: format, Dir: path.Join(l.dir, root), Root: root, source: source}
	prefix := strings.TrimPrefix(root+"/", "./")
	start, _ := slices.BinarySearch(l.files, prefix)
	for _, file := range l.files[start:] {
		below, inside := strings.CutPrefix(file, prefix)
		if !inside {
			break
		}
		if !IsKeyFile(below) {
			target.Files = append(target.Files, below)
		}
	}
	return target, err
}

func (l layout) read(found keyFile) (*Target, error) {
	target, err := l.target(found.root, found.name, found.format)
	if err != nil {
		return nil, err
	}
	target.KeyFile = path.Join(l.dir, found.file)
	text, err := l.text(found.file)
	if err != nil {
		return nil, err
	}
	labels, err := target.readKey(text)
	if err != nil {
		return nil, err
	}
	target.adopt(labels)
	if l.lacksCode(target) {
		target.source, target.Files = nil, nil
	}
	return target, nil
}

// lacksCode tells a key that came without its code, and can still score
// recorded findings, from one whose fixture has gone missing.
func (l layout) lacksCode(target *Target) bool {
	if target.Format == oracleFormat {
		_, err := fs.Stat(l.tree, path.Dir(target.Root))
		return err != nil
	}
	return target.Format.detached && !target.labelsAnyFile()
}

func (l layout) readInline() (*Target, error) {
	target, err := l.target(".", l.name, inlineFormat)
	if err != nil {
		return nil, err
	}
	target.KeyFile = l.dir
	var labels []Label
	for _, file := range target.Files {
		if !IsCode(file) {
			continue
		}
		text, err := l.text(file)
		if err != nil {
			return nil, err
		}
		more, err := inlineLabels(file, text)
		if err != nil {
			return nil, inFile(path.Join(l.dir, file), err)
		}
		labels = append(labels, more...)
	}
	// An "OK" alone is more likely a remark than a key.
	if !slices.ContainsFunc(labels, func(l Label) bool { return l.Flawed }) {
		return nil, inFile(l.dir, ErrNoKeys)
	}
	target.adopt(labels)
	return target, nil
}

func (l layout) text(file string) (string, error) {
	if info, err := fs.Stat(l.tree, file); err == nil && info.Size() > maxKeySize {
		return "", fmt.Errorf("%s: %w of %d MB", path.Join(l.dir, file), textfile.ErrTooLarge, maxKeySize>>20)
	}
	data, err := fs.ReadFile(l.tree, file)
	return textfile.Decode(data), inFile(path.Join(l.dir, file), err)
}
