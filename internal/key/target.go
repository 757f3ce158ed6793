package key

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"assay/internal/cwe"
	"assay/internal/textfile"
)

// A Target is one tree of source with one key.
type Target struct {
	Name   string
	Format *Format
	// KeyFile and Dir name the key and the source's root in messages.
	KeyFile, Dir string
	// Root is the source's root relative to the corpus's.
	Root string
	// Files lists the source, without keys, in order. It is empty where the key came without its code.
	Files []string
	// Labels is in the order of Label.Compare.
	Labels []Label
	// MalformedCWEs says where the key names something that is no CWE. Such a key cannot be scored.
	MalformedCWEs []error

	source fs.FS
	// byName holds the files by what the key calls them.
	byName map[string][]string
}

// HasSource reports whether the target's code is at hand.
func (t *Target) HasSource() bool { return len(t.Files) > 0 }

// Has reports whether the source holds a file.
func (t *Target) Has(file string) bool {
	_, found := slices.BinarySearch(t.Files, file)
	return found
}

// Original returns a source file as it is stored.
func (t *Target) Original(file string) ([]byte, error) {
	if !t.Has(file) {
		return nil, &fs.PathError{Op: "read", Path: path.Join(t.Dir, file), Err: fs.ErrNotExist}
	}
	data, err := fs.ReadFile(t.source, file)
	return data, inFile(path.Join(t.Dir, file), err)
}

// ForScanner returns a source file with no answer left in it.
func (t *Target) ForScanner(file string) ([]byte, error) {
	data, err := t.Original(file)
	if err != nil || t.Format != inlineFormat || !IsCode(file) {
		return data, err
	}
	text := textfile.Decode(data)
	if stripped := withoutMarkers(text); stripped != text {
		return []byte(stripped), nil
	}
	return data, nil
}

// CasesAreIndependent reports whether each labelled file can be scanned without the others.
func (t *Target) CasesAreIndependent() bool { return t.Format.independent }

// FileName is what the key calls the file at a path, if it knows files by name alone.
func (t *Target) FileName(file string) (name string, byName bool) {
	if t.Format.fileName == nil {
		return file, false
	}
	return norm.NFC.String(t.Format.fileName(file)), true
}

// Spellings lists a path as it is, then with its accents composed and
// decomposed. Systems differ in which they store, and no one can see which.
func Spellings(file string) []string {
	return slices.Compact([]string{file, norm.NFC.String(file), norm.NFD.String(file)})
}

// stored spells a path as the source does, if that has the file.
func (t *Target) stored(file string) string {
	spellings := Spellings(file)
	return spellings[max(0, slices.IndexFunc(spellings, t.Has))]
}

// fileCalled finds the file that a key names. It returns the name itself if there is none.
func (t *Target) fileCalled(name string) (string, error) {
	if t.byName == nil {
		t.byName = map[string][]string{}
		for _, file := range t.Files {
			called, _ := t.FileName(file)
			t.byName[called] = append(t.byName[called], file)
		}
	}
	if file := t.stored(name); strings.Contains(name, "/") && t.Has(file) {
		return file, nil
	}
	fits := t.byName[norm.NFC.String(path.Base(name))]
	// A case's page or sample data may share its name; the case is the program.
	if programs := slices.DeleteFunc(slices.Clone(fits), isPageOrData); len(programs) > 0 {
		fits = programs
	}
	switch len(fits) {
	case 0:
		return name, nil
	case 1:
		return fits[0], nil
	}
	return "", fmt.Errorf("the name %q fits both %s and %s", name, fits[0], fits[1])
}

func isPageOrData(file string) bool {
	return !IsCode(file) || strings.HasPrefix(strings.ToLower(path.Ext(file)), ".htm")
}

// noteMalformedCWE sets such an error aside, so that the rest of the key is read, and returns any other.
func (t *Target) noteMalformedCWE(err error) error {
	if !errors.Is(err, cwe.ErrMalformed) {
		return err
	}
	t.MalformedCWEs = append(t.MalformedCWEs, err)
	return nil
}

// MissingFiles lists the labelled files that the source lacks.
func (t *Target) MissingFiles() []string {
	var missing []string
	for i := range t.Labels {
		if file := t.Labels[i].Path; !t.Has(file) {
			missing = append(missing, file)
		}
	}
	return slices.Compact(missing)
}

// Verify fails if the key cannot be scored against the source. A key that is
// published apart from a whole application may have drifted from it; its
// labels on missing files are then misses, as they are for its authors.
func (t *Target) Verify() error {
	missing := t.MissingFiles()
	mayHaveDrifted := t.Format.detached && !t.Format.independent
	switch {
	case t.source == nil:
		return nil
	case !t.HasSource():
		return fmt.Errorf("%s: its fixture %s is missing or holds no source", t.KeyFile, t.Dir)
	case len(missing) == 0, mayHaveDrifted && t.labelsAnyFile():
		return nil
	case len(missing) == 1:
		return fmt.Errorf("%s: the labelled file %s is not in %s", t.KeyFile, missing[0], t.Dir)
	}
	return fmt.Errorf("%s: %d labelled files are not in %s, such as %s", t.KeyFile, len(missing), t.Dir, missing[0])
}

func (t *Target) labelsAnyFile() bool {
	return slices.ContainsFunc(t.Labels, func(l Label) bool { return t.Has(l.Path) })
}

// readKey parses the text of the target's key file.
func (t *Target) readKey(text string) ([]Label, error) {
	labels, err := t.Format.parse(text, t)
	// A meta.json may rightly expect nothing.
	if err == nil && len(labels) == 0 && t.Format != metaFormat {
		err = errors.New("the key holds no labels")
	}
	return labels, inFile(t.KeyFile, err)
}

// adopt makes labels the target's own: in order, and each with a unique ID.
func (t *Target) adopt(labels []Label) {
	for i := range labels {
		labels[i].Target, labels[i].Path = t.Name, t.stored(labels[i].Path)
	}
	slices.SortStableFunc(labels, func(a, b Label) int { return a.Compare(&b) })
	uses := make(map[string]int, len(labels))
	for i := range labels {
		label := &labels[i]
		if label.ID == "" {
			label.ID = label.Place()
		}
		label.ID = t.Name + "/" + label.ID
		if uses[label.ID]++; uses[label.ID] > 1 {
			label.ID += "#" + strconv.Itoa(uses[label.ID])
		}
	}
	slices.SortStableFunc(labels, func(a, b Label) int { return a.Compare(&b) })
	t.Labels = labels
}

// inFile names the file in which an error arose, once.
func inFile(file string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", file, err)
}
