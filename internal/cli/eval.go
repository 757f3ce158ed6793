package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	bundled "assay/eval"
	"assay/internal/atomicfile"
	"assay/internal/config"
	"assay/internal/eval"
	"assay/internal/key"
	"assay/internal/runfile"
	"assay/internal/runner"
	"assay/internal/score"
)

const (
	// suiteDir is the corpus of suite mode, where the working folder has one.
	suiteDir = "eval"
	builtIn  = "assay"
)

func init() {
	extend(func(root *cobra.Command) {
		root.PersistentFlags().String("config", "", "read settings from `FILE` instead of assay.toml")
		root.AddCommand(newEvalCommand())
		addEvalTarget(root)
	})
}

// loadConfig reads the settings that --config or the working folder gives.
func loadConfig(cmd *cobra.Command) (*config.Config, error) {
	named, err := cmd.Flags().GetString("config")
	if err != nil {
		return nil, err
	}
	settings, err := config.Load(named)
	if err != nil {
		return nil, err
	}
	for _, warning := range settings.Warnings {
		warn(cmd, "%s", warning)
	}
	return settings, nil
}

type evalOptions struct {
	all, blind, saveJSON, skipVerify bool
	target, groundTruth              string
	findings, scanners, only, models []string
	policy, record, shard            string
	timeout                          time.Duration
	llm                              llmOptions
	gates                            gateOptions
	output                           runOutput
	// noFloor is for the one-target form, which finds its corpus as suite mode does but is no suite.
	noFloor bool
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
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(cmd, args) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&o.all, "all", false, "suite mode, as with no arguments")
	flags.StringVar(&o.groundTruth, "ground-truth", "", "score against the one key in `FILE`")
	flags.StringVar(&o.target, "target", "", "the `DIR` of the source that --ground-truth labels")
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
	o.gates.addFlags(cmd)
	o.output.addFlags(cmd)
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
	settings, err := loadConfig(cmd)
	if err != nil {
		return err
	}
	limits, err := o.gates.limits(settings)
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
	// A baseline that does not fit is an error, but the run may have taken hours and is written first.
	gateErr := o.gates.apply(cmd, file, limits)
	if o.saveJSON {
		path := filepath.Join("results", "run-"+time.Now().UTC().Format("20060102T150405.000Z")+".json")
		if err := atomicfile.WriteFunc(path, file.Write); err != nil {
			return err
		}
		cmd.PrintErrln("assay: wrote", path)
	}
	return cmp.Or(o.output.write(cmd, file, job.Corpus), gateErr, o.output.verdict(cmd, file))
}

func (o *evalOptions) evaluate(cmd *cobra.Command, job eval.Job, settings *config.Config) (*runfile.File, error) {
	if o.skipVerify && o.llm.verify {
		return nil, errors.New("name either --with-verifier or --skip-verify")
	}
	if o.llm.isOn() {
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
		job.Review = &eval.Review{Client: client, Verify: o.llm.verify, Discover: o.llm.discover, Progress: func(stage string, done, total int) {
			start()
			meter.set(stage, done, total)
		}}
	}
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
	if job.Origin, err = o.origin(args); err != nil {
		return job, err
	}
	job.Origin.Only = o.only
	job.Corpus, err = openCorpus(job.Origin)
	if job.Origin.Suite && errors.Is(err, key.ErrNoKeys) && !hasSuiteLayout() {
		job.Origin.Path = ""
		job.Corpus, err = openCorpus(job.Origin)
	}
	if err != nil {
		return job, err
	}
	scanners := o.scanners
	if len(scanners)+len(job.Findings) == 0 {
		if job.Findings = ownFindings(job.Origin.Path, job.Corpus); job.Findings == nil {
			scanners = []string{builtIn}
		}
	}
	job.Origin.Suite = job.Origin.Suite && !o.noFloor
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
	case o.timeout < 0:
		return nil, errors.New("--timeout cannot be negative")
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

// origin says which corpus the command line names.
func (o *evalOptions) origin(args []string) (runfile.Corpus, error) {
	named := o.groundTruth != "" || o.target != ""
	switch {
	case o.all && (named || len(args) > 0):
		return runfile.Corpus{}, errors.New("--all is suite mode, and takes no corpus, --target or --ground-truth")
	case named && len(args) > 0:
		return runfile.Corpus{}, errors.New("name either a corpus, or a key with --ground-truth")
	case named && o.groundTruth == "":
		return runfile.Corpus{}, errors.New("--target needs --ground-truth")
	case named && o.target == "" && (len(o.findings) == 0 || len(o.scanners) > 0):
		return runfile.Corpus{}, errors.New("--ground-truth needs --target to scan, or --findings to score")
	case named:
		return runfile.Corpus{Key: o.groundTruth, Path: o.target}, nil
	case len(args) > 0:
		return runfile.Corpus{Path: args[0]}, nil
	case isDir(suiteDir):
		return runfile.Corpus{Path: suiteDir, Suite: true}, nil
	}
	return runfile.Corpus{Suite: true}, nil
}

// hasSuiteLayout tells an empty corpus, which is an error, from a folder that only happens to be called eval.
func hasSuiteLayout() bool {
	return isDir(filepath.Join(suiteDir, "oracles")) || isDir(filepath.Join(suiteDir, "fixtures"))
}

func openCorpus(origin runfile.Corpus) (*key.Corpus, error) {
	switch {
	case origin.Key != "" && origin.Path != "" && !isDir(origin.Path):
		_, err := os.Stat(origin.Path)
		return nil, fmt.Errorf("--target: %w", cmp.Or[error](err, &fs.PathError{Op: "open", Path: origin.Path, Err: errors.New("not a folder")}))
	case origin.Key != "":
		return key.OpenKey(origin.Key, origin.Path)
	case origin.Path != "":
		return key.Open(origin.Path)
	}
	return bundled.Open()
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
