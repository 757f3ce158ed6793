package runfile

import (
	"bufio"
	"bytes"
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
	if outcomes[Found] != r.Totals.TP || falseFlags != r.Totals.FP || outcomes[Missed] != r.Totals.FN || outcomes[Clean] != r.Totals.TN {
		return errors.New("its totals disagree with its labels and findings")
	}
	return nil
}

// Write stores the file as JSON with one line for each target, group, label
// and finding, so that a diff shows one line for each case that changed.
func (f *File) Write(w io.Writer) error {
	out := &writer{Writer: bufio.NewWriter(w)}
	out.object("", fileHead{File: f})
	list(out, "  ", "targets", f.Targets)
	list(out, "  ", "sources", f.Sources)
	out.text(",\n  \"runs\": [")
	for i := range f.Runs {
		run := &f.Runs[i]
		out.separate(i, "    ")
		out.object("    ", runHead{Run: run})
		const indent = "      "
		list(out, indent, "by_target", run.ByTarget)
		list(out, indent, "by_cwe", run.ByCWE)
		list(out, indent, "by_category", run.ByCategory)
		list(out, indent, "unscanned", run.Unscanned)
		list(out, indent, "labels", run.Labels)
		list(out, indent, "findings", run.Findings)
		out.text("\n    }")
	}
	out.text("\n  ]\n}\n")
	return errors.Join(out.err, out.Flush())
}

// The heads hide the lists, which are written row by row.
type (
	hidden   *struct{}
	fileHead struct {
		*File
		Targets hidden `json:"targets,omitempty"`
		Sources hidden `json:"sources,omitempty"`
		Runs    hidden `json:"runs,omitempty"`
	}
	runHead struct {
		*Run
		ByTarget   hidden `json:"by_target,omitempty"`
		ByCWE      hidden `json:"by_cwe,omitempty"`
		ByCategory hidden `json:"by_category,omitempty"`
		Unscanned  hidden `json:"unscanned,omitempty"`
		Labels     hidden `json:"labels,omitempty"`
		Findings   hidden `json:"findings,omitempty"`
	}
)

type writer struct {
	*bufio.Writer
	err error
}

// text leaves any error for Flush to return.
func (w *writer) text(s string) { _, _ = w.WriteString(s) }

func (w *writer) bytes(data []byte, err error) {
	if err != nil {
		w.err = err
	}
	_, _ = w.Write(data)
}

func (w *writer) separate(i int, indent string) {
	if i > 0 {
		w.text(",")
	}
	w.text("\n" + indent)
}

// object writes a value indented, and leaves it open for more fields.
func (w *writer) object(indent string, value any) {
	data, err := json.MarshalIndent(value, indent, "  ")
	w.bytes(bytes.TrimSuffix(data, []byte("\n"+indent+"}")), err)
}

func list[Row any](w *writer, indent, name string, rows []Row) {
	w.text(",\n" + indent + `"` + name + `": [`)
	for i := range rows {
		w.separate(i, indent+"  ")
		w.bytes(json.Marshal(&rows[i]))
	}
	if len(rows) > 0 {
		w.text("\n" + indent)
	}
	w.text("]")
}
