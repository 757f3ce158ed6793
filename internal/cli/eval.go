package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"assay/internal/atomicfile"
	"assay/internal/config"
	"assay/internal/eval"
	"assay/internal/key"
	"assay/internal/runfile"
	"assay/internal/runner"
	"assay/internal/score"
)

const builtIn = "assay"

func init() {
	extend(func(root *cobra.Command) {
		root.AddCommand(newEvalCommand())
		addEvalTarget(root)
	})
}

type evalOptions struct {
	corpus corpusChoice
	all    bool
	only   []string
	shard  string
	// noFloor is for the one-target form, which finds its corpus as suite mode does but is no suite.
	noFloor bool

	scanners []string
	findings []string
	models   []string
	timeout  time.Duration
	blind    bool
	record   string
	policy   string

	llm        llmOptions
	skipVerify bool

	gatedOutput
	saveJSON bool
}

func newEvalCommand() *cobra.Command {
	var o evalOptions
	cmd := &cobra.Command{
		Use:   "eval [CORPUS]",
		Short: "Score scanners against known answers",
		Long: `Score scanners against known answers.

With no corpus this is suite mode: it uses ./eval if that is a corpus, or else
the corpus in the binary, and passes only if the aggregate pass-rate exceeds
the floor. CORPUS is any folder that holds keys of a known layout.`,
		Example: `  assay eval
  assay eval BenchmarkPython --scanner assay --scanner bandit
  assay eval --ground-truth key.json --findings report.sarif
  assay eval --baseline eval/baseline.json
  assay eval --with-verifier`,
		Args: cobra.MaximumNArgs(1),
		RunE: o.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&o.all, "all", false, "suite mode, as with no arguments")
	flags.StringVar(&o.corpus.groundTruth, "ground-truth", "", "score against the one key in `FILE`")
	flags.StringVar(&o.corpus.target, "target", "", "the `DIR` of the source that --ground-truth labels")
	flags.StringArrayVar(&o.scanners, "scanner", nil, "run the scanner `NAME`: assay, "+strings.Join(runner.Presets(), ", ")+" or one from the config (repeatable)")
	flags.StringArrayVar(&o.findings, "findings", nil, "score the recorded report in `FILE`, or a folder of them (repeatable)")
	flags.StringArrayVar(&o.models, "models", nil, "give the built-in scanner the rules and models in `DIR` too (repeatable)")
	flags.DurationVar(&o.timeout, "timeout", 0, "stop a scanner after this long on one target, such as 10m (an hour if not configured)")
	flags.StringSliceVar(&o.only, "only", nil, "evaluate only `TARGET` (repeatable)")
	flags.StringVar(&o.policy, "policy", "", "match by the policy `NAME` and not the key's own: "+strings.Join(score.PolicyNames(), ", "))
	flags.BoolVar(&o.blind, "blind", false, "hide comments and tell-tale names from the scanners")
	flags.StringVar(&o.record, "record", "", "keep the findings in `DIR`, for --findings")
	flags.StringVar(&o.shard, "shard", "", "evaluate only part `K/N`, for 'assay report' to merge")
	o.llm.addFlags(cmd, "with-verifier")
	flags.BoolVar(&o.skipVerify, "skip-verify", false, "have no language model judge the findings, as by default")
	o.addGateAndOutputFlags(cmd)
	flags.BoolVar(&o.saveJSON, "json", false, "also write results/run-<timestamp>.json")
	completeWith(cmd, "policy", score.PolicyNames())
	completeWith(cmd, "scanner", append([]string{builtIn}, runner.Presets()...))
	return cmd
}

// addEvalTarget adds BACO's form: BACO_EVAL=1 assay --eval-target NAME.
func addEvalTarget(root *cobra.Command) {
	name := root.Flags().String("eval-target", "", "with BACO_EVAL=1, scan and score the suite's target `NAME`")
	otherwise := root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if !cmd.Flags().Changed("eval-target") {
			return otherwise(cmd, args)
		}
		if on := strings.ToLower(strings.TrimSpace(os.Getenv("BACO_EVAL"))); on != "1" && on != "true" {
			return errors.New("--eval-target needs BACO_EVAL=1; or use: assay eval --only " + *name)
		}
		o := evalOptions{only: []string{*name}, scanners: []string{builtIn}, noFloor: true}
		return o.run(cmd, nil)
	}
}

func (o *evalOptions) run(cmd *cobra.Command, args []string) error {
	if err := o.checkFlags(args); err != nil {
		return err
	}
	settings, err := o.prepare(cmd)
	if err != nil {
		return err
	}
	job, err := o.job(cmd, args, settings)
	if err != nil {
		return err
	}
	file, err := o.evaluate(cmd, job, settings)
	if err != nil {
		return err
	}
	outcome := o.finish(cmd, file, job.Corpus)
	if !o.saveJSON {
		return outcome
	}
	return cmp.Or(saveResult(cmd, file), outcome)
}

// checkFlags refuses flags that contradict each other.
func (o *evalOptions) checkFlags(args []string) error {
	scans := len(o.findings) == 0 || len(o.scanners) > 0
	switch {
	case o.all && (o.corpus != corpusChoice{} || len(args) > 0):
		return errors.New("--all is suite mode, and takes no corpus, --target or --ground-truth")
	case scans && len(args) == 0 && o.corpus.groundTruth != "" && o.corpus.target == "":
		return errors.New("--ground-truth needs --target to scan, or --findings to score")
	case o.skipVerify && o.llm.verify:
		return errors.New("name either --with-verifier or --skip-verify")
	case o.timeout < 0:
		return errors.New("--timeout cannot be negative")
	}
	return nil
}

func saveResult(cmd *cobra.Command, file *runfile.File) error {
	path := filepath.Join("results", "run-"+time.Now().UTC().Format("20060102T150405.000Z")+".json")
	if err := atomicfile.WriteFunc(path, file.Write); err != nil {
		return err
	}
	cmd.PrintErrln("assay: wrote", path)
	return nil
}

func (o *evalOptions) evaluate(cmd *cobra.Command, job eval.Job, settings *config.Config) (*runfile.File, error) {
	if !o.llm.isOn() {
		return eval.Run(cmd.Context(), job)
	}
	client, err := o.llm.client(cmd, settings)
	if err != nil {
		return nil, err
	}
	// The meter starts with the review, since the scans write progress of their own.
	var meter *progressMeter
	start := sync.OnceFunc(func() { meter = startProgress(cmd.ErrOrStderr()) })
	defer func() {
		if meter != nil {
			meter.stop()
		}
	}()
	progress := func(stage string, done, total int) {
		start()
		meter.set(stage, done, total)
	}
	job.Review = &eval.Review{Client: client, Verify: o.llm.verify, Discover: o.llm.discover, Progress: progress}
	return eval.Run(cmd.Context(), job)
}

func (o *evalOptions) job(cmd *cobra.Command, args []string, settings *config.Config) (eval.Job, error) {
	job := eval.Job{
		Policy: o.policy, Families: settings.Families, Findings: o.findings,
		Config: settings.Runner(), Blind: o.blind, Record: o.record, Progress: cmd.ErrOrStderr(),
		Warn: func(format string, args ...any) { warn(cmd, format, args...) },
	}
	job.Config.Models = o.models
	var err error
	if o.shard != "" {
		if job.Shard, err = eval.ParseShard(o.shard); err != nil {
			return job, err
		}
	}
	if job.Origin, job.Corpus, err = o.corpus.open(args); err != nil {
		return job, err
	}
	job.Origin.Only = o.only
	job.Origin.Suite = job.Origin.Suite && !o.noFloor
	if err := checkOutput(o.output.path, keyFiles(job.Corpus)); err != nil {
		return job, err
	}
	scanners := o.scanners
	if len(scanners)+len(job.Findings) == 0 {
		if job.Findings = ownFindings(job.Origin.Path, job.Corpus); job.Findings == nil {
			scanners = []string{builtIn}
		}
	}
	job.Scanners, err = o.resolve(scanners, &job)
	return job, err
}

// ownFindings names the corpus's findings folder, if that holds any target's.
func ownFindings(dir string, corpus *key.Corpus) []string {
	folder := filepath.Join(dir, "findings")
	for _, target := range corpus.Targets {
		// Where the corpus is itself the target, such a folder is part of the source.
		if dir != "" && target.Root != "." && eval.HasRecording(folder, target.Name) {
			return []string{folder}
		}
	}
	return nil
}

func (o *evalOptions) resolve(names []string, job *eval.Job) ([]eval.Scanner, error) {
	switch {
	case o.blind && len(job.Findings) > 0:
		return nil, fmt.Errorf("--blind hides names from a scanner as it runs, so it cannot apply to %s: name only --scanner", job.Findings[0])
	case len(o.models) > 0 && !slices.Contains(names, builtIn):
		return nil, errors.New("--models is for the built-in scanner, which this run does not use: add --scanner assay")
	}
	var scanners []eval.Scanner
	for _, name := range names {
		scanner, err := runner.Resolve(name, job.Config)
		if err != nil {
			return nil, err
		}
		scanner.Timeout = cmp.Or(o.timeout, scanner.Timeout)
		scanners = append(scanners, eval.Scanner{Name: scanner.Name, Run: scanner.Run})
	}
	return scanners, nil
}
