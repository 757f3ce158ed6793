package runfile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
)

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
