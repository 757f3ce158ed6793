// Command findingdiff shows how findings on real trees differ between two builds of assay.
//
//	go run ./tools/findingdiff OLD-ASSAY NEW-ASSAY TREE...
//
// It exits with 0 if they agree, 1 if they differ and 2 on an error.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"assay/internal/finding"
	"assay/internal/termtext"
)

type report struct {
	Findings []finding.Finding
	Summary  struct {
		Files int `json:"files_scanned"`
		Lines int `json:"lines_scanned"`
	}
}

func main() {
	if len(os.Args) < 4 {
		fmt.Fprintln(os.Stderr, "usage: findingdiff OLD-ASSAY NEW-ASSAY TREE...")
		os.Exit(2)
	}
	code := 0
	for _, tree := range os.Args[3:] {
		before, beforeErr := scan(os.Args[1], tree)
		after, afterErr := scan(os.Args[2], tree)
		if err := errors.Join(beforeErr, afterErr); err != nil {
			fmt.Fprintln(os.Stderr, "findingdiff:", err)
			os.Exit(2)
		}
		if diff(os.Stdout, tree, before, after) {
			code = 1
		}
	}
	os.Exit(code)
}

func scan(program, tree string) (r report, err error) {
	// The scan runs in the tree, where a relative path would not lead to the program.
	if program, err = exec.LookPath(program); err == nil {
		program, err = filepath.Abs(program)
	}
	if err != nil {
		return r, err
	}
	cmd := exec.Command(program, "scan", "--format", "json", "--fail-on", "never")
	cmd.Dir = tree
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%w\n%s", err, exit.Stderr)
	}
	if err != nil {
		return r, fmt.Errorf("%s on %s: %w", program, tree, err)
	}
	return r, json.Unmarshal(out, &r)
}

// diff prints one tree's changes, and reports whether there are any.
func diff(w io.Writer, tree string, before, after report) bool {
	lost, gained := onlyIn(before, after), onlyIn(after, before)
	fmt.Fprintf(w, "%s: %s -> %s; %d lost, %d gained\n", tree, before.totals(), after.totals(), len(lost), len(gained))
	for _, line := range lost {
		fmt.Fprintln(w, "-", line)
	}
	for _, line := range gained {
		fmt.Fprintln(w, "+", line)
	}
	return len(lost)+len(gained) > 0 || before.Summary != after.Summary
}

func (r report) totals() string {
	rate := 1000 * float64(len(r.Findings)) / float64(max(r.Summary.Lines, 1))
	return fmt.Sprintf("%d findings in %d files (%.3f per 1,000 lines)", len(r.Findings), r.Summary.Files, rate)
}

// onlyIn describes the findings that a has and b lacks.
func onlyIn(a, b report) []string {
	inB := map[string]bool{}
	for _, f := range b.Findings {
		inB[describe(f)] = true
	}
	var lines []string
	for _, f := range a.Findings {
		if !inB[describe(f)] {
			lines = append(lines, termtext.Line(describe(f)+" "+f.Message))
		}
	}
	return lines
}

func describe(f finding.Finding) string {
	return fmt.Sprintf("%s:%d:%d %s (%s)", f.Location.Path, f.Location.Line, f.Location.Column, f.Rule, f.Evidence)
}
