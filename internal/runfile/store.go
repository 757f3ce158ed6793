package runfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"assay/internal/textfile"
)

// Read loads a run file. Fields that this release does not know are ignored.
func Read(path string) (*File, error) {
	input, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = input.Close() }()
	file, err := Decode(input)
	if err != nil {
		return nil, fmt.Errorf("%s: not a usable run file of `assay eval --format json`: %w", path, err)
	}
	return file, nil
}

// Decode reads a run file and checks that it is whole.
func Decode(input io.Reader) (*File, error) {
	var file File
	var syntax *json.SyntaxError
	var wrong *json.UnmarshalTypeError
	decoder := json.NewDecoder(textfile.NewReader(input))
	switch err := decoder.Decode(&file); {
	case file.SchemaVersion > SchemaVersion:
		return nil, fmt.Errorf("its schema_version is %d and this release reads up to %d", file.SchemaVersion, SchemaVersion)
	case errors.Is(err, io.EOF):
		return nil, errors.New("the file is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the file is cut short")
	case errors.As(err, &wrong):
		return nil, fmt.Errorf("%s cannot be a JSON %s", cmp.Or(wrong.Field, "a run file"), wrong.Value)
	case errors.As(err, &syntax):
		return nil, fmt.Errorf("invalid JSON at byte %d: %w", syntax.Offset, err)
	case err != nil:
		return nil, err
	case decoder.More():
		return nil, errors.New("more text follows the run")
	}
	return &file, file.validate()
}

// ReadAll loads several run files.
func ReadAll(paths []string) ([]*File, error) {
	files := make([]*File, len(paths))
	for i, path := range paths {
		var err error
		if files[i], err = Read(path); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (f *File) validate() error {
	switch {
	case f.SchemaVersion < 1:
		return errors.New("it has no schema_version")
	case len(f.Runs) == 0 || f.Corpus.Digest == "":
		return errors.New("it holds no run on a corpus")
	case f.Shard != nil && (f.Shard.Index < 1 || f.Shard.Index > f.Shard.Count):
		return fmt.Errorf("there is no shard %d/%d", f.Shard.Index, f.Shard.Count)
	}
	for i := range f.Runs {
		run := &f.Runs[i]
		if !slices.EqualFunc(run.Labels, f.Runs[0].Labels, func(a, b Label) bool { return a.ID == b.ID }) {
			return fmt.Errorf("%s and %s have different labels", f.Runs[0].Scanner, run.Scanner)
		}
		if err := run.validate(); err != nil {
			return fmt.Errorf("%s: %w", run.Scanner, err)
		}
	}
	return nil
}

// validate catches a file that was trimmed or badly merged, which as a baseline would pass anything.
func (r *Run) validate() error {
	outcomes := map[Outcome]int{}
	for i := range r.Labels {
		label := &r.Labels[i]
		if !slices.Contains([]Outcome{Found, Missed, Flagged, Clean, Excused}, label.Outcome) {
			return fmt.Errorf("%s has the unknown outcome %q", label.ID, label.Outcome)
		}
		outcomes[label.Outcome]++
	}
	falseFlags := 0
	for i := range r.Findings {
		f := &r.Findings[i]
		if !slices.Contains(Fates, f.Fate) {
			return fmt.Errorf("the finding at %s has the unknown fate %q", f.Place(), f.Fate)
		}
		if f.FalseFlags < 0 || f.FalseFlags > max(1, len(f.CWEs)) {
			return fmt.Errorf("the finding at %s cannot be %d false flags", f.Place(), f.FalseFlags)
		}
		falseFlags += f.FalseFlags
	}
	counted := Counts{TP: outcomes[Found], FP: falseFlags, FN: outcomes[Missed], TN: outcomes[Clean]}
	if stated := r.Totals; counted != (Counts{TP: stated.TP, FP: stated.FP, FN: stated.FN, TN: stated.TN}) {
		return errors.New("its totals disagree with its labels and findings")
	}
	return r.validateHits()
}

// validateHits looks for the finding behind each hit, since a baseline is scored again from its findings.
func (r *Run) validateHits() error {
	type file struct{ target, path string }
	hasHit := map[file]bool{}
	for i := range r.Findings {
		if f := &r.Findings[i]; f.Fate == Hit {
			hasHit[file{f.Target, f.Path}] = true
		}
	}
	for i := range r.Labels {
		if label := &r.Labels[i]; label.Outcome == Found && !hasHit[file{label.Target, label.Path}] {
			return fmt.Errorf("%s was found, but its finding is missing", label.ID)
		}
	}
	return nil
}
