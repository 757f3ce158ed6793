package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"assay/internal/finding"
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
	meter := startProgress(cmd.ErrOrStderr())
	c.options.Paths, c.options.Progress = paths, meter.set
	result, known, err := c.scan(cmd.Context())
	meter.stop()
	if err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		warn(cmd, "%s", warning)
	}
	presentation.Known, presentation.Finished = known, time.Now()
	report := scanreport.New(result, presentation)
	if err := c.write(cmd, report); err != nil {
		return err
	}
	if err := result.Failure(); err != nil {
		return err
	}
	if slices.ContainsFunc(report.Live(), c.fails) {
		return errGateFailed
	}
	return nil
}

// scan returns the result, and the fingerprints of the findings that are no news.
func (c *scanCommand) scan(ctx context.Context) (result *scan.Result, known map[string]bool, err error) {
	// A bad baseline or ref is refused before the work starts.
	var baseline scanreport.Baseline
	if c.baseline != "" {
		if baseline, err = scanreport.ReadBaseline(c.baseline); err != nil {
			return nil, nil, err
		}
	}
	var change *scan.Change
	if c.since != "" {
		if change, err = scan.ChangeSince(ctx, c.since, c.options); err != nil {
			return nil, nil, fmt.Errorf("--since: %w", err)
		}
	}
	if result, err = scan.Run(ctx, c.options); err != nil {
		return nil, nil, err
	}
	known = map[string]bool{}
	if change != nil {
		if known, err = change.Older(ctx, result); err != nil {
			return nil, nil, fmt.Errorf("--since: %w", err)
		}
	}
	for _, f := range result.Findings {
		if baseline.Has(f) {
			known[f.Fingerprint] = true
		}
	}
	return result, known, nil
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
