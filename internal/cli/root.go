// Package cli is the command line. Each command lives in its own file, which
// adds it from an init function:
//
//	func init() { extend(func(root *cobra.Command) { root.AddCommand(newScanCommand()) }) }
//
// A command writes its report to cmd.OutOrStdout() and all else to
// cmd.ErrOrStderr(). It returns nil, errGateFailed, or the reason why the job
// could not be done.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"assay/internal/termtext"
	"assay/internal/version"
)

// The exit codes.
const (
	exitPassed = 0
	exitFailed = 1
	exitError  = 2
)

// errGateFailed ends a command whose report has already said what failed.
var errGateFailed = errors.New("a gate failed")

var extensions []func(root *cobra.Command)

// extend has each new root command passed to change, which may add commands
// and flags or wrap its RunE.
func extend(change func(root *cobra.Command)) { extensions = append(extensions, change) }

// Main runs the process's command line and returns its exit code.
func Main() int {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	root := newRoot()
	checkArguments := root.PersistentPreRunE
	root.PersistentPreRunE = func(cmd *cobra.Command, args []string) error {
		watchSignals(cmd, cancel)
		return checkArguments(cmd, args)
	}
	err := root.ExecuteContext(ctx)
	switch {
	case err == nil:
		return exitPassed
	case errors.Is(err, errGateFailed):
		return exitFailed
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		err = errors.New("interrupted")
	}
	fmt.Fprintln(os.Stderr, "assay:", termtext.Lines(err.Error()))
	return exitError
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "assay",
		Short: "Find security flaws by data flow, and score any scanner against known answers",
		Long: `assay finds security flaws by data flow, and scores any scanner against known answers.

Exit codes: 0 done and passed; 1 findings, or a gate failed; 2 the job could not be done.`,
		Version:       version.String(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.SetVersionTemplate("assay {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nSee '%s --help'", err, cmd.CommandPath())
	})
	for _, change := range extensions {
		change(root)
	}
	return root
}
