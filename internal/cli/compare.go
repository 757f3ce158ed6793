package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"assay/internal/compare"
	"assay/internal/evaltext"
	"assay/internal/runfile"
)

func init() { extend(func(root *cobra.Command) { root.AddCommand(newCompareCommand()) }) }

func newCompareCommand() *cobra.Command {
	var output destination
	cmd := &cobra.Command{
		Use:   "compare RUN.json RUN.json...",
		Short: "Show what changed between runs, or who wins among scanners",
		Long: `Show what changed between runs, or who wins among scanners: what each alone
finds, what a union would add, and whether the difference is significant.

Every run is scored against the key and policy of the last file. One file is
enough if it holds several scanners. To fail on a change, use eval --baseline.`,
		Example: "  assay compare before.json after.json",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			output.warnOfName(cmd)
			comparison, err := compareFiles(paths)
			if err != nil {
				return err
			}
			return writeOutput(cmd, output.path, func(w io.Writer) error {
				if output.format == "markdown" {
					return evaltext.Comparison(w, comparison)
				}
				return writeJSON(w, comparison)
			})
		},
	}
	output.addFlags(cmd, "markdown", "json")
	return cmd
}

func compareFiles(paths []string) (*compare.Comparison, error) {
	files, err := runfile.ReadAll(paths)
	if err != nil {
		return nil, err
	}
	if n := slices.IndexFunc(files, func(file *runfile.File) bool { return file.Shard != nil }); n >= 0 {
		return nil, fmt.Errorf("%s is only one shard: merge the shards with `assay report` first", paths[n])
	}
	nameRunsApart(files, paths)
	aligned, notes, err := compare.Align(files...)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", strings.Join(paths, " and "), err)
	case len(aligned.Runs) < 2:
		return nil, errors.New(paths[0] + " holds one run, and a comparison needs two")
	case len(aligned.Targets) == 0:
		return nil, fmt.Errorf("%s have nothing to compare. %s", strings.Join(paths, " and "), strings.Join(notes, " "))
	}
	comparison := compare.Runs(aligned)
	comparison.Notes = notes
	return comparison, nil
}

// nameRunsApart adds its file's path to the name of a scanner that has several runs.
func nameRunsApart(files []*runfile.File, paths []string) {
	uses := map[string]int{}
	for _, file := range files {
		for i := range file.Runs {
			uses[file.Runs[i].Scanner]++
		}
	}
	for n, file := range files {
		for i := range file.Runs {
			if run := &file.Runs[i]; uses[run.Scanner] > 1 {
				run.Scanner += " (" + paths[n] + ")"
			}
		}
	}
}
