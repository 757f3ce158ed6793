package bundled_test

import (
	"context"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	bundled "assay/eval"
	"assay/internal/eval"
	"assay/internal/gate"
	"assay/internal/languages"
	"assay/internal/reader"
	"assay/internal/runfile"
	"assay/internal/runner"
	"assay/internal/scan"
)

// The locked thresholds lie just under what the scanner measures. Raise them
// as it improves; they never go below 0.95, 0.55 and 0.70.
const (
	minPrecision = 0.97
	minRecall    = 0.95
	minF1        = 0.96
)

const refresh = "go run ./cmd/assay eval --format json --output eval/baseline.json"

// gates scans the bundled corpus, with some languages' models replaced, and applies every gate.
func gates(t *testing.T, libraries map[string]fs.FS) []runfile.Gate {
	corpus, err := bundled.Open()
	if err != nil {
		t.Fatal(err)
	}
	baseline, err := runfile.Read("baseline.json")
	if err != nil {
		t.Fatal(err)
	}
	scanner := eval.Scanner{Name: "assay", Run: func(ctx context.Context, stage *runner.Stage, _ io.Writer) (*runner.Result, error) {
		result, err := scan.Run(ctx, scan.Options{Base: stage.Dir, Everything: true, Libraries: libraries})
		if err != nil {
			return nil, err
		}
		return &runner.Result{Report: reader.Report{Findings: result.Findings}}, nil
	}}
	file, err := eval.Run(t.Context(), eval.Job{Corpus: corpus, Scanners: []eval.Scanner{scanner}})
	if err != nil {
		t.Fatal(err)
	}
	limits := gate.Limits{MinPrecision: new(minPrecision), MinRecall: new(minRecall), MinF1: new(minF1), Baseline: baseline}
	if err := gate.Apply(file, limits); err != nil {
		t.Fatal(err)
	}
	return file.Runs[0].Gates
}

func TestALiveScanPassesTheGates(t *testing.T) {
	for _, result := range gates(t, nil) {
		t.Logf("%s: %s", result.Name, result.Summary)
		if !result.Passed {
			t.Errorf("the %s gate failed\n%s", result.Name, strings.Join(result.Failures, "\n"))
		}
		if len(result.Notes) > 0 {
			t.Errorf("%s\nRefresh the baseline with: %s", strings.Join(result.Notes, "\n"), refresh)
		}
	}
}

func TestRemovingAModelFailsTheGates(t *testing.T) {
	// With these models go the sources of Flask's requests.
	const removed = "flask.yaml"
	models, kept := languages.Named("python").Library(), fstest.MapFS{}
	err := fs.WalkDir(models, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || entry.Name() == removed {
			return err
		}
		data, err := fs.ReadFile(models, path)
		kept[path] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	results := gates(t, map[string]fs.FS{"python": kept})
	for _, name := range []string{"minimum recall", "baseline"} {
		if !slices.ContainsFunc(results, func(g runfile.Gate) bool { return g.Name == name && !g.Passed }) {
			t.Errorf("the %s gate passed without %s: %+v", name, removed, results)
		}
	}
}
