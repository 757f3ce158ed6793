package eval

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"assay/internal/atomicfile"
	"assay/internal/finding"
	"assay/internal/key"
	"assay/internal/llm"
	"assay/internal/llm/llmtest"
	"assay/internal/reader"
	"assay/internal/runner"
	"assay/internal/scan"
)

const planted = "the answer is planted here"

// plantedComments holds, by file ending, what is added to the end of each fixture.
var plantedComments = map[string]string{
	".py":  "\n# " + planted + "\ndef documented():\n    '''" + planted + "'''\n",
	".php": "\n?><?php // " + planted, ".js": "\n// " + planted, ".ts": "\n// " + planted,
	".c": "\n/* " + planted + " */", ".java": "\n/** " + planted + " */", ".go": "\n// " + planted,
}

// commentedCorpus is the bundled corpus with a comment in every program.
func commentedCorpus(t *testing.T) *key.Corpus {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../../eval")))
	corpus, err := key.Open(dir)
	must(t, err)
	for _, target := range corpus.Targets {
		for _, path := range target.Files {
			source, err := target.Original(path)
			must(t, err)
			must(t, os.WriteFile(filepath.Join(dir, target.Root, path), append(source, plantedComments[filepath.Ext(path)]...), 0o600))
		}
	}
	return corpus
}

// recordNosyFindings writes what a scanner might say that saw the original code: a finding on each program, with its name and comment.
func recordNosyFindings(t *testing.T, corpus *key.Corpus) string {
	dir := t.TempDir()
	for _, target := range corpus.Targets {
		var report reader.Report
		for _, path := range target.Files {
			if plantedComments[filepath.Ext(path)] != "" {
				report.Findings = append(report.Findings, finding.Finding{Rule: "r", Message: path + ": " + planted, Location: finding.Location{Path: path}})
			}
		}
		must(t, atomicfile.WriteFunc(filepath.Join(dir, target.Name+".json"), report.Write))
	}
	return dir
}

func TestNoRequestOnTheBundledCorpusGivesAnAnswerAway(t *testing.T) {
	corpus := commentedCorpus(t)
	server := llmtest.Start(llmtest.Say(`{"verdict": "needs_context", "reason": "r", "findings": []}`))
	defer server.Close()
	client, err := llm.New(llm.Settings{BaseURL: server.URL, Model: "m", NoCache: true, MaxRequests: 1 << 20}, t.Errorf)
	must(t, err)
	own := Scanner{Name: "assay", Run: func(ctx context.Context, stage *runner.Stage, _ io.Writer) (*runner.Result, error) {
		result, err := scan.Run(ctx, scan.Options{Base: stage.Dir, Everything: true})
		if err != nil {
			return nil, err
		}
		return &runner.Result{Report: reader.Report{Findings: result.Findings}}, nil
	}}
	file, err := Run(t.Context(), Job{
		Corpus: corpus, Scanners: []Scanner{own}, Findings: []string{recordNosyFindings(t, corpus)},
		Review: &Review{Client: client, Verify: true, Discover: true, Progress: func(string, int, int) {}},
	})
	must(t, err)
	for _, run := range file.Runs {
		if review := run.Review; review.Handlers == 0 || review.Requests < review.Handlers+len(corpus.Targets)/2 || run.Totals.Counts != review.Before.Counts {
			t.Errorf("%s: %+v", run.Scanner, review.Effort)
		}
	}

	hints := []string{planted}
	for _, target := range corpus.Targets {
		hints = append(hints, target.Name)
		for _, label := range target.Labels {
			hints = append(hints, label.ID)
		}
	}
	tellTale := regexp.MustCompile(`(?i)vulnerable|safe_?twin|innocent|oracle|meta\.json|expected_(?:findings|suppressed)|cwe_id`)
	for _, request := range server.Requests() {
		if hint := tellTale.FindString(request.Raw); hint != "" {
			t.Fatalf("%q is in:\n%s", hint, request.Prompt)
		}
		for _, hint := range hints {
			if strings.Contains(request.Prompt, hint) {
				t.Fatalf("%q is in:\n%s", hint, request.Prompt)
			}
		}
	}
}
