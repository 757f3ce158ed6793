package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"assay/internal/compare"
	"assay/internal/evaltext"
	"assay/internal/runfile"
)

func init() { extend(func(root *cobra.Command) { root.AddCommand(newCompareCommand()) }) }

func newCompareCommand() *cobra.Command {
	var format, output string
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
			comparison, err := compareFiles(paths)
			if err != nil {
				return err
			}
			return writeOutput(cmd, output, func(w io.Writer) error {
				if format == "markdown" {
					return evaltext.Comparison(w, comparison)
				}
				encoder := json.NewEncoder(w)
				encoder.SetIndent("", "  ")
				return encoder.Encode(comparison)
			})
		},
	}
	choiceFlag(cmd, &format, "format", "the report's format", "markdown", "json")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the report to `FILE`")
	return cmd
}

func compareFiles(paths []string) (*compare.Comparison, error) {
	files, err := runfile.ReadAll(paths)
	if err != nil {
		return nil, err
	}
	uses := map[string]int{}
	for n, file := range files {
		if file.Shard != nil {
			return nil, fmt.Errorf("%s is only one shard: merge the shards with `assay report` first", paths[n])
		}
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
