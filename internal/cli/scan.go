package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"assay/internal/finding"
	"assay/internal/llm"
	"assay/internal/scan"
	"assay/internal/scanreport"
)

func init() { extend(func(root *cobra.Command) { root.AddCommand(newScanCommand()) }) }

// A scanCommand holds the flags of assay scan.
type scanCommand struct {
	options         scan.Options
	format, output  string
	failOn          string
	baseline, since string
	verbose         bool
	llm             llmOptions
}

func newScanCommand() *cobra.Command {
	c := &scanCommand{}
	cmd := &cobra.Command{
		Use:   "scan [PATH...]",
		Short: "Find security flaws in source code",
		Long: `Find security flaws in the given files and folders, or in the working folder.
The code is never built or run.

Exit codes: 0 no finding at or above --fail-on; 1 findings; 2 the scan could not be done.`,
		Example: `  assay scan
  assay scan src --format sarif --output assay.sarif
  assay scan --since origin/main --fail-on high`,
		RunE: c.run,
	}
	flags := cmd.Flags()
	choiceFlag(cmd, &c.format, "format", "the report's format", scanreport.Formats...)
	flags.StringVarP(&c.output, "output", "o", "", "write the report to `FILE` rather than standard output")
	choiceFlag(cmd, &c.failOn, "fail-on", "the least severity that exits with 1", "info", "low", "medium", "high", "critical", "never")
	flags.BoolVar(&c.options.Audit, "audit", false, "also show values that are only passed on to a dangerous call")
	flags.StringVar(&c.baseline, "baseline", "", "hide the findings of an earlier JSON or SARIF report in `FILE`")
	flags.StringVar(&c.since, "since", "", "show only what was brought in since the code forked from `GIT-REF`")
	c.llm.addFlags(cmd, "verify")
	modelsFlag(cmd, &c.options.Models)
	flags.StringArrayVar(&c.options.Exclude, "exclude", nil, "leave out paths that match a .gitignore `PATTERN` (repeatable)")
	flags.BoolVar(&c.options.Everything, "no-skip", false, "scan ignored, vendored and generated code too, but for minified and released scripts")
	flags.IntVarP(&c.options.Workers, "jobs", "j", 0, "work on `N` files at once (default: one for each CPU)")
	flags.BoolVarP(&c.verbose, "verbose", "v", false, "list every skipped and partly parsed file")
	return cmd
}

func modelsFlag(cmd *cobra.Command, dirs *[]string) {
	cmd.Flags().StringArrayVar(dirs, "models", nil, "add the rules and library models in `DIR` (repeatable)")
	cobra.CheckErr(cmd.MarkFlagDirname("models"))
}

func (c *scanCommand) run(cmd *cobra.Command, paths []string) error {
	paceCollector()
	presentation := scanreport.Options{
		Color:   isStdout(c.output) && wantsColor(cmd.OutOrStdout()),
		Verbose: c.verbose,
		Started: time.Now(),
	}
	client, err := c.client(cmd)
	if err != nil {
		return err
	}
	meter := startProgress(cmd.ErrOrStderr())
	c.options.Paths, c.options.Progress = paths, meter.set
	result, err := c.scan(cmd.Context())
	// A model that fails is an error only once the static findings are written.
	var modelErr error
	if err == nil && client != nil {
		presentation.Notes, modelErr = c.review(cmd.Context(), client, result)
	}
	meter.stop()
	if err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		warn(cmd, "%s", warning)
	}
	presentation.Known, presentation.Finished = result.known, time.Now()
	report := scanreport.New(result.Result, presentation)
	if err := c.write(cmd, report); err != nil {
		return err
	}
	if err := cmp.Or(result.Failure(), modelErr); err != nil {
		return err
	}
	if slices.ContainsFunc(report.Live(), c.fails) {
		return errGateFailed
	}
	return nil
}

// client is nil unless a flag turns the language model on. Only then is a config read.
func (c *scanCommand) client(cmd *cobra.Command) (*llm.Client, error) {
	if !c.llm.isOn() {
		return nil, nil
	}
	settings, err := loadConfig(cmd)
	if err != nil {
		return nil, err
	}
	return c.llm.client(cmd, settings)
}

// A scanned is a scan's result, with what tells old findings from new.
type scanned struct {
	*scan.Result
	baseline scanreport.Baseline
	// change is nil without --since.
	change *scan.Change
	// known holds the fingerprints of the findings that are no news.
	known map[string]bool
}

func (s scanned) applyBaseline() {
	for _, f := range s.Findings {
		if s.baseline.Has(f) {
			s.known[f.Fingerprint] = true
		}
	}
}

func (c *scanCommand) scan(ctx context.Context) (s scanned, err error) {
	// A bad baseline or ref is refused before the work starts.
	if c.baseline != "" {
		if s.baseline, err = scanreport.ReadBaseline(c.baseline); err != nil {
			return s, err
		}
	}
	if c.since != "" {
		if s.change, err = scan.ChangeSince(ctx, c.since, c.options); err != nil {
			return s, fmt.Errorf("--since: %w", err)
		}
	}
	if s.Result, err = scan.Run(ctx, c.options); err != nil {
		return s, err
	}
	s.known = map[string]bool{}
	if s.change != nil {
		if s.known, err = s.change.Older(ctx, s.Result); err != nil {
			return s, fmt.Errorf("--since: %w", err)
		}
	}
	s.applyBaseline()
	return s, nil
}

func (c *scanCommand) write(cmd *cobra.Command, report *scanreport.Report) error {
	err := writeOutput(cmd, c.output, func(w io.Writer) error { return report.Write(w, c.format) })
	if err != nil || c.format == "text" && isStdout(c.output) {
		return err
	}
	return report.WriteSummary(cmd.ErrOrStderr())
}

func (c *scanCommand) fails(f finding.Finding) bool {
	return c.failOn != "never" && f.Severity.Rank() >= finding.Severity(c.failOn).Rank()
}
